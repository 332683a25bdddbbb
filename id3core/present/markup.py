"""Mathematics, written once for three readers: a browser, LaTeX and a terminal.

The pages show the HTML. Unlike typeset LaTeX it costs a step nothing, and it wraps on a phone.
"""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass

_LATEX_TEXT = str.maketrans(
    {character: "\\" + character for character in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    # Left as they are, these would be curled, joined into dashes and quotes, or missing from the font.
    | {'"': r"\textquotedbl{}", "'": r"\textquotesingle{}", "`": r"\textasciigrave{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "−": r"\textminus{}", "²": r"\texttwosuperior{}"}
    | {"≤": r"\ensuremath{\le}", "≥": r"\ensuremath{\ge}", "≠": r"\ensuremath{\ne}", "∈": r"\ensuremath{\in}"}
    | {"ρ": r"\ensuremath{\rho}", "χ": r"\ensuremath{\chi}", "√": r"\ensuremath{\surd}"}
)
_LATEX_SIGNS = str.maketrans(
    {"−": "-", "×": r"\times ", "≤": r"\le ", "≈": r"\approx ", "∈": r"\in ", "Δ": r"\Delta ", "%": r"\%"}
    | {"ρ": r"\rho ", "χ": r"\chi ", "α": r"\alpha ", "Σ": r"\sum ", "…": r"\cdots ", "_": r"\_"}
)
_TEMPLATE_PARTS = re.compile(r"([_^]?)\{(\w)\}|([A-Za-z]+(?:_[a-z]+)?)|(.)")


@dataclass(frozen=True)
class Math:
    html: str = ""
    latex: str = ""
    plain: str = ""

    def __add__(self, other: "Math") -> "Math":
        return Math(self.html + other.html, self.latex + other.latex, self.plain + other.plain)

    def join(self, parts: Iterable["Math"]) -> "Math":
        parts = list(parts)
        return Math(
            self.html.join(part.html for part in parts),
            self.latex.join(part.latex for part in parts),
            self.plain.join(part.plain for part in parts),
        )


def latex_text(words: str) -> str:
    """Users' text, safe in LaTeX's text mode."""
    return re.sub(r"([-,])(?=\1)", r"\1\\kern0pt", " ".join(words.split()).translate(_LATEX_TEXT))


def text(words: str) -> Math:
    """Users' text: a name or a value."""
    return Math(f'<span class="name">{html.escape(words)}</span>', rf"\text{{{latex_text(words)}}}", words)


def signs(ours: str) -> Math:
    """Our own digits, brackets and operators."""
    return Math(html.escape(ours).replace("-", "−"), ours.translate(_LATEX_SIGNS), ours)


def letter(name: str) -> Math:
    return Math(f"<i>{name}</i>", name.translate(_LATEX_SIGNS), name)


def function(name: str) -> Math:
    return letter(name) if len(name) == 1 else Math(name, rf"\operatorname{{{latex_text(name)}}}", name)


def tilde(name: str) -> Math:
    return Math(f'<i class="tilde">{name}</i>', rf"\tilde{{{name}}}", name + "~")


def fraction(above: Math, below: Math) -> Math:
    return Math(
        f'<span class="fraction"><span>{above.html}</span><span>{below.html}</span></span>',
        rf"\frac{{{above.latex}}}{{{below.latex}}}",
        f"{above.plain}/{below.plain}",
    )


def lowered(part: Math) -> Math:
    return Math(f"<sub>{part.html}</sub>", f"_{{{part.latex}}}", f"[{part.plain}]")


def raised(part: Math) -> Math:
    plain = "²" if part.plain == "2" else f"[{part.plain}]"
    return Math(f"<sup>{part.html}</sup>", f"^{{{part.latex}}}", plain)


def bracketed(part: Math) -> Math:
    return Math(f"({part.html})", rf"\left({part.latex}\right)", f"({part.plain})")


def unbroken(part: Math) -> Math:
    """A browser may otherwise end a line right after a fraction."""
    return Math(f'<span style="white-space:nowrap">{part.html}</span>', part.latex, part.plain)


def times(first: Math, second: Math) -> Math:
    return unbroken(first + TIMES + second)


def result(part: Math) -> Math:
    return Math(f"<b>{part.html}</b>", part.latex, part.plain)


def logarithm(base: str) -> Math:
    if base == "e":
        return Math("&thinsp;ln&thinsp;", r"\ln ", " ln ")
    return Math(f"&thinsp;log<sub>{base}</sub>&thinsp;", rf"\log_{{{base}}} ", f" log{base} ")


def template(pattern: str, **fields: Math) -> Math:
    """A symbol such as "Info_{A}({S})". A field that is not given stands for its own letter."""
    parts = []
    for shift, field, name, other in _TEMPLATE_PARTS.findall(pattern.replace(" | ", "│")):
        if field:
            part = fields.get(field, letter(field))
            parts.append({"_": lowered, "^": raised}[shift](part) if shift else part)
        elif other == "│":
            parts.append(Math("&thinsp;|&thinsp;", r"\mid ", " | "))
        else:
            parts.append(function(name) if name else signs(other))
    return Math().join(parts)


# In HTML a line may break before an operator, but not after one.
PLUS, MINUS, EQUALS = (
    Math(f" {sign}&nbsp;", f" {sign} ".translate(_LATEX_SIGNS), f" {sign} ") for sign in "+−="
)
TIMES = Math("&nbsp;×&nbsp;", r" \times ", " × ")
