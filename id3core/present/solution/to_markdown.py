"""A document as Markdown, with $maths$ and a Mermaid tree."""

import re

from id3core.present.formulas import Line
from id3core.present.markup import Math
from id3core.present.solution import document as d
from id3core.present.solution.sketch import Box

# What Markdown reads as markup anywhere, at the start of a line, or as the start of a link.
_MARKUP = re.compile(r"[\\`*_{}\[\]<|$&~#@^]|^[-+>=]|(?<=\d)[.)](?=\s|$)|:(?=\S)|(?<=www)\.")
# GitHub, KaTeX and MathJax disagree on how to escape these inside a formula.
_UNPORTABLE = re.compile(r"""\\text\{[^}]*[\\<>"|*`\[\]{]|\\_""")
_PORTABLE = {
    r"\operatorname": r"\mathrm",
    r"\text{\textgreater{} ": r"\gt \text{",
    r"\text{\ensuremath{\le} ": r"\le \text{",
}


def to_markdown(document: d.Document) -> str:
    return "\n\n".join(map(_block, document.blocks)) + "\n"


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", d.one_line(text))


def _prose(prose: d.Prose) -> str:
    # Asterisks make bold only beside a letter, and a user's value may end in a sign.
    safe = all(run[:1].isalnum() and run[-1].isalnum() for run in prose.runs[1::2])
    return prose.written(escape, "**{}**" if safe else "<b>{}</b>")


def _block(block: d.Block) -> str:
    match block:
        case d.Heading(level, text):
            return f"{'#' * level} {escape(text)}"
        case d.Paragraph(prose):
            return _prose(prose)
        case d.Items(items, is_numbered):
            return "\n".join(f"{f'{n}.' if is_numbered else '-'} {_prose(i)}" for n, i in enumerate(items, 1))
        case d.Equations(lines):
            return "\n".join(f"- {escape(caption)}: {_equation(line)}" for caption, line in lines)
        case d.Grid():
            return _grid(block)
        case d.Listing(lines):
            return "\n".join(f"{'  ' * depth}- {_prose(prose)}" for depth, prose in lines)
        case d.Drawing(root):
            return _mermaid(root)
    return "---"


def _equation(line: Line) -> str:
    """A symbol with an awkward name in it is written as text, before the rest."""
    symbol, *sides = line.sides
    rest = " = ".join(map(_latex, sides))
    if _UNPORTABLE.search(_latex(symbol)):
        return f"{escape(symbol.plain)} = ${rest}$"
    return f"${_latex(symbol)} = {rest}$"


def _latex(math: Math) -> str:
    latex = math.latex.strip()
    for ours, portable in _PORTABLE.items():
        latex = latex.replace(ours, portable)
    return d.one_line(re.sub(r"(?<![\w\\])_", " _ ", latex))  # or a pair of them would make italics


def _grid(grid: d.Grid) -> str:
    rows = [
        [escape(field.name) for field in grid.fields],
        ["--:" if f.is_figure else ":--" for f in grid.fields],
    ]
    rows += [
        [_prose(d.Prose(("", cell))) if number == grid.best and cell else escape(cell) for cell in row]
        for number, row in enumerate(grid.rows)
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _mermaid(root: Box) -> str:
    lines, way = ["```mermaid", "flowchart TD"], {}
    for number, (box, _, depth) in enumerate(root.walk()):
        way[depth] = name = f"n{number}"
        label = _label([*box.title, box.detail])
        shape = f"([{label}])" if box.colour else f"[{label}]"
        edge = f"{way[depth - 1]} {'-.-' if box.is_dashed else '---'}|{_label(box.branch)}| " if depth else ""
        lines.append(f"  {edge}{name}{shape}")
    return "\n".join([*lines, "```"])


def _label(lines: list[str]) -> str:
    """Mermaid reads its labels as Markdown and HTML, so every ASCII sign goes in by its number."""
    coded = (re.sub(r"[!-/:-@\[-`{-~]", lambda sign: f"#{ord(sign[0])};", line) for line in lines)
    return f'"{"<br>".join(coded)}"'
