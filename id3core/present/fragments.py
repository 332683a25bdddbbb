"""Small pieces of HTML that pages and documents share. `fragments.css` styles them.

A parameter named for HTML is trusted; all other text is escaped here.
"""

from collections.abc import Iterable, Sequence
from html import escape

from id3core.data.table import Floats, Role, Table
from id3core.home import beside
from id3core.learn.reach import Reach
from id3core.present.colours import FEW_CLASSES, class_colour
from id3core.present.display import Display
from id3core.present.formulas import Line
from id3core.present.markup import Math
from id3core.words.numbers import amount

STYLE = beside(__file__, "fragments.css")


def math(formula: Math) -> str:
    return f'<span class="math">{formula.html}</span>'


def working(lines: Iterable[Line], display: Display) -> str:
    """Formulas under one another, each kind captioned once."""
    cells, last = [], None
    for line in lines:
        caption = "" if line.quantity == last else line.caption.html(display.language)
        cells.append(f'<div class="caption">{caption}</div><div>{math(line.math)}</div>')
        last = line.quantity
    return f'<div class="working">{"".join(cells)}</div>'


def class_name(table: Table, code: int) -> str:
    return f'<span class="class" style="--class:{class_colour(code)}">{escape(table.classes[code])}</span>'


def class_counts(counts: Floats) -> str:
    """Such as 3 : 2, each in its class's colour. Of many classes, only those that have rows."""
    shown = [
        (code, count) for code, count in enumerate(counts.tolist()) if count or len(counts) <= FEW_CLASSES
    ]
    spans = (f'<b style="--class:{class_colour(code)}">{amount(count)}</b>' for code, count in shown)
    return f'<span class="counts">{(":" if len(shown) <= FEW_CLASSES else ":<wbr>").join(spans)}</span>'


def grid(head_html: Sequence[str], rows_html: Iterable[Sequence[str]], marks: Iterable[str] = ()) -> str:
    """A table. `marks` gives the first rows their CSS classes: "best" or "faint"."""
    marks = iter(marks)
    head = "".join(f"<th>{cell}</th>" for cell in head_html)
    body = "".join(
        f'<tr class="{next(marks, "")}">{"".join(f"<td>{cell}</td>" for cell in row)}</tr>'
        for row in rows_html
    )
    table = f'<table class="grid"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    return f'<div class="scrolls">{table}</div>'


def rows_table(table: Table, rows: Sequence[int], display: Display, weights: Sequence[float] = ()) -> str:
    """The given rows with their identifiers (or numbers), attributes and coloured classes."""
    labels = table.with_role(Role.IDENTIFIER)[:1]
    columns = (*labels, *table.attributes)
    head = [escape(column.name) for column in (*columns, table.target)]
    body = [
        [*(escape(column.cell(row)) for column in columns), class_name(table, int(table.target.codes[row]))]
        for row in rows
    ]
    if not labels:
        head, body = (
            ["#", *head],
            [[str(table.row_number(row)), *cells] for row, cells in zip(rows, body, strict=True)],
        )
    if weights:
        head.append(display.html("common.weight"))
        body = [[*cells, amount(weight)] for cells, weight in zip(body, weights, strict=True)]
    return grid(head, body)


def reach_table(table: Table, reach: Reach, display: Display, most: int) -> str:
    """The first rows at a node, with their weights where missing cells have shared them out."""
    first = reach.row.argsort(kind="stable")[:most]
    weights = [] if reach.is_whole else reach.weight[first].tolist()
    rows = rows_table(table, reach.row[first].tolist(), display, weights) if len(first) else ""
    more = display.html("lesson.first_rows", shown=most, total=len(reach)) if len(reach) > most else ""
    return f'{rows}<p class="note">{more}</p>'
