"""What the reader understood, as HTML. However large the table, only a little of it is shown."""

from html import escape

import numpy as np

from id3core.data.table import MISSING, Column, Role, Table
from id3core.present import fragments
from id3core.present.display import Display
from id3core.present.names import shortened
from id3core.words import Message

MOST_VALUES, MOST_ROWS, MOST_COLUMNS, LONGEST = 6, 50, 24, 30


def summary(table: Table) -> Message:
    return Message(
        "data.summary", rows=len(table), attributes=len(table.attributes), classes=len(table.classes)
    )


def column_html(table: Table, column: Column, display: Display) -> str:
    """A column's name, its values with their counts, and its missing cells."""
    values = len(column.values)
    if column.is_numeric and values:
        low, high = (shortened(column.values[code], LONGEST) for code in (0, values - 1))
        parts = [display.html("data.column.range", low=low, high=high, n=values)]
    else:
        codes = range(values if values <= MOST_VALUES else MOST_VALUES - 2)
        parts = [
            f"{_value(table, column, code)} <small>×{np.count_nonzero(column.codes == code):,}</small>"
            for code in codes
        ]
        if len(codes) < values:
            parts.append(display.html("data.column.more", n=values))
    if column.missing:
        parts.append(f'<span class="gap">{display.html("data.column.missing", n=column.missing)}</span>')
    spans = "".join(f"<span>{part}</span>" for part in parts)
    name = f'<b class="{_mark(column)}">{_text(column.name, 2 * LONGEST)}</b>'
    return f'<div class="column-facts">{name}<div>{spans}</div></div>'


def rows_html(table: Table, display: Display) -> str:
    """The first rows. Of very many columns, the first ones and the class."""
    columns = [
        column for at, column in enumerate(table.columns) if at < MOST_COLUMNS or column is table.target
    ]
    rows = range(min(len(table), MOST_ROWS))
    head = [f'<span class="{_mark(column)}">{_text(column.name)}</span>' for column in columns]
    body = [
        [
            f'<span class="{_mark(column)}">{_value(table, column, column.codes[row])}</span>'
            for column in columns
        ]
        for row in rows
    ]
    notes = [Message("data.rows.first_rows", shown=len(rows), total=len(table))] * (len(rows) < len(table))
    if len(columns) < len(table.columns):
        notes.append(Message("data.rows.first_columns", shown=len(columns), total=len(table.columns)))
    note = f'<p class="note">{display.sentences(notes)}</p>'
    return f'<div class="first-rows">{fragments.grid(head, body)}{note}</div>'


def _value(table: Table, column: Column, code: int) -> str:
    if code == MISSING:
        return '<span class="gap">?</span>'
    return fragments.class_name(table, code) if column is table.target else _text(column.values[code])


def _mark(column: Column) -> str:
    return "left-out" if column.role in (Role.IDENTIFIER, Role.IGNORED) else ""


def _text(text: str, longest: int = LONGEST) -> str:
    return escape(shortened(text, longest))
