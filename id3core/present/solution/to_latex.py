"""A document as LaTeX. XeLaTeX compiles all of them, and pdfLaTeX those in Latin letters."""

import re
from math import ceil

from wcwidth import width

from id3core.home import beside
from id3core.present.colours import CLASS_COLOURS
from id3core.present.markup import latex_text
from id3core.present.solution import document as d
from id3core.present.solution.sketch import Box
from id3core.present.solution.tables import COLUMN_GAP, PAGE_WIDTH

PREAMBLE = beside(__file__, "preamble.tex")
SECTIONS = {2: "section", 3: "subsection", 4: "subsubsection"}
LONGEST_WORD = 24
TABLE_LINES = 40

LATIN = r"\ifPDFTeX\usepackage[T1]{fontenc}\usepackage{lmodern}\else\usepackage{fontspec}\fi"
# Latin Modern has no Greek or Cyrillic.
OTHER_ALPHABETS = r"""\IfFontExistsTF{DejaVu Serif}{\setmainfont{DejaVu Serif}[Scale=0.88]}
  {\IfFontExistsTF{Times New Roman}{\setmainfont{Times New Roman}}{}}"""
# ctex's own fonts lack rare characters and Korean.
CHINESE = r"""\usepackage[scheme=plain,space=true,linespread=1.15]{ctex}
\ifXeTeX\IfFontExistsTF{Noto Serif CJK SC}
  {\xeCJKsetup{AutoFallBack}\setCJKfallbackfamilyfont{\CJKrmdefault}{Noto Serif CJK SC}}{}\fi"""
NARROW_QUOTES = r"""\ifXeTeX\xeCJKDeclareCharClass{Default}{"2018,"2019,"201C,"201D}\fi"""


def to_latex(document: d.Document) -> str:
    body = "\n\n".join(map(_block, document.blocks))
    colours = [rf"\definecolor{{c{colour[1:]}}}{{HTML}}{{{colour[1:]}}}" for colour in CLASS_COLOURS]
    lines = [
        "% !TEX program = xelatex",
        r"\documentclass[a4paper]{article}",
        r"\usepackage{iftex}",
        *_fonts(set(body), document.display.language),
        PREAMBLE + "\n".join(colours),
        "\\begin{document}\n",
        body,
        "\n\\end{document}\n",
    ]
    return "\n".join(lines)


def _fonts(letters: set[str], language: str) -> list[str]:
    has_chinese = any(width(letter) == 2 for letter in letters)
    lines = [CHINESE, *[NARROW_QUOTES] * (language != "zh")] if has_chinese else [LATIN]
    return lines + [OTHER_ALPHABETS] * any("\u0370" <= letter <= "\u052f" for letter in letters)


def escape(text: str) -> str:
    """Spaces at the ends are kept, since a sentence comes in runs, and a very long word may break."""
    text = d.one_line(text)
    pieces = re.sub(rf"\S{{{LONGEST_WORD},}}", lambda word: _breakable(word[0]), text).split("\0")
    words = r"\allowbreak{}".join(map(latex_text, pieces))
    return " " * text[:1].isspace() + words + " " * (bool(words) and text[-1].isspace())


def _breakable(word: str) -> str:
    return re.sub(r"[!-~]{8}(?=[!-~])", "\\g<0>\0", word)


def _prose(prose: d.Prose) -> str:
    return prose.written(escape, r"\textbf{{{}}}")


def _environment(name: str, lines: list[str], options: str = "") -> str:
    return "\n".join([rf"\begin{{{name}}}{options}", *lines, rf"\end{{{name}}}"])


def _block(block: d.Block) -> str:
    match block:
        case d.Heading(1, text):
            return rf"{{\LARGE\bfseries\raggedright {escape(text)}\par}}"
        case d.Heading(level, text):
            return rf"\needspace{{7\baselineskip}}\{SECTIONS[level]}{{{escape(text)}}}"
        case d.Paragraph(prose, is_note):
            return rf"\aside{{{_prose(prose)}}}" if is_note else _prose(prose)
        case d.Items(items, is_numbered):
            entries = [rf"\item{{}} {_prose(item)}" for item in items]
            return _environment(
                "enumerate" if is_numbered else "itemize", entries, r"\itemsep=0pt\raggedright"
            )
        case d.Equations(lines):
            return ("\\nopagebreak\n" if len(lines) <= d.SHORT else "\n").join(
                rf"\working{{{escape(caption)}}}{{{_math(line.math.latex)}}}" for caption, line in lines
            )
        case d.Grid():
            return _grid(block)
        case d.Listing(lines):
            return "\n".join(rf"\listed{{{depth}}}{{{_prose(prose)}}}" for depth, prose in lines)
        case d.Drawing(root):
            forest = _environment("forest", ["decision tree", _subtree(root, 0)])
            size = r"{max width=\linewidth, max totalheight=0.75\textheight, center}"
            return "\\nopagebreak\n" + _environment("adjustbox", [forest], size) + r"\par\nopagebreak"
    return r"\clearpage"


def _math(latex: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in latex)


def _grid(grid: d.Grid) -> str:
    def row(cells: list[str]) -> str:
        return " & ".join(cells) + r" \tabularnewline"

    head = [row([rf"\textbf{{{escape(field.name)}}}" for field in grid.fields])]
    symbols = [field.symbol.latex if field.symbol else "" for field in grid.fields]
    if any(symbols):
        head.append(row([symbol and f"${symbol}$" for symbol in symbols]))
    rows = [
        r"\rowcolor{black!8}" + row([rf"\textbf{{{escape(cell)}}}" for cell in cells])
        if number == grid.best
        else row([f"{{{escape(cell)}}}" for cell in cells])
        for number, cells in enumerate(grid.rows)
    ]
    # In pieces that fit a page. A longtable would need a second run of LaTeX to line up with its head.
    widest = _widest(grid)
    step = max(1, TABLE_LINES // ceil(max(grid.widths) / widest))
    pieces = (
        [r"\toprule", *head, r"\midrule", *rows[start : start + step], r"\bottomrule"]
        for start in range(0, len(rows), step)
    )
    tables = (_environment("tabular", piece, f"{{{_columns(grid, widest)}}}") for piece in pieces)
    return "\n\n".join(rf"\fitted{{{table}}}" for table in tables)


def _widest(grid: d.Grid) -> int:
    """How wide a column may be, if the table is to fit the page."""
    widths = grid.widths
    widest = max(1, *widths)
    while widest > 1 and sum(min(width, widest) + COLUMN_GAP for width in widths) > PAGE_WIDTH:
        widest -= 1
    return widest


def _columns(grid: d.Grid, widest: int) -> str:
    share = rf"p{{{widest / PAGE_WIDTH:.3f}\linewidth}}"
    wrapped = {False: rf">{{\raggedright}}{share}", True: rf">{{\raggedleft}}{share}"}
    return "".join(
        "lr"[field.is_figure] if width <= widest else wrapped[field.is_figure]
        for field, width in zip(grid.fields, grid.widths, strict=True)
    )


def _subtree(box: Box, depth: int) -> str:
    def stacked(lines: list[str]) -> str:
        return r"{\stacked{" + r"\\".join(f"{{{line}}}" for line in lines) + "}}"

    title = [rf"\bfseries {escape(line)}" for line in box.title]
    styles = [f"leaf=c{box.colour[1:]}"] if box.colour else []
    node = ", ".join(
        [stacked([*title, rf"\scriptsize {escape(box.detail)}"]), *styles, *["dashed"] * box.is_dashed]
    )
    below = "".join("\n" + _subtree(child, depth + 1) for child in box.children)
    if not depth:
        return f"[{node}{below}]"
    return f"{'  ' * depth}[{stacked([*map(escape, box.branch)])}, branch [{node}{below}]]"
