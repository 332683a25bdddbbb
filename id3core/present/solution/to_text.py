"""A document for a terminal."""

from collections.abc import Iterator

from wcwidth import ljust, rjust

from id3core.present.solution import document as d
from id3core.present.solution.document import one_line


def to_text(document: d.Document) -> str:
    return "\n".join(line.rstrip() for block in document.blocks for line in _lines(block)).strip("\n") + "\n"


def _lines(block: d.Block) -> list[str]:
    match block:
        case d.Heading(level, text):
            return ["", one_line(text)] if level == 4 else ["", f"== {one_line(text)} =="]
        case d.Paragraph(prose):
            return [prose.written(one_line)]
        case d.Items(items, is_numbered):
            return [
                f"{f'{n}.' if is_numbered else '-'} {i.written(one_line)}" for n, i in enumerate(items, 1)
            ]
        case d.Equations(lines):
            return [one_line(line.math.plain) for _, line in lines]
        case d.Grid():
            return ["", *_grid(block), ""]
        case d.Listing(lines):
            return ["|   " * depth + prose.written(one_line) for depth, prose in lines]
        case d.Drawing(root):
            return [
                "|   " * depth
                + " -> ".join(" ".join(words) for words in (box.branch, box.title) if words)
                + f" ({box.detail})"
                for box, _, depth in root.walk()
            ]
    return [""]


def _grid(grid: d.Grid) -> Iterator[str]:
    widths = grid.widths
    for row in ([field.name for field in grid.fields], ["-" * width for width in widths], *grid.rows):
        yield "  " + "  ".join(
            (rjust if field.is_figure else ljust)(one_line(cell), width)
            for field, cell, width in zip(grid.fields, row, widths, strict=True)
        )
