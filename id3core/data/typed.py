"""A table as the cells of a grid. The first row is the header, so there is no layout to guess."""

import json
from collections.abc import Sequence
from itertools import chain

import numpy as np

from id3core.data.cells import Cells
from id3core.data.grid import Grid, Origin, Row, filled
from id3core.data.layout import check_size
from id3core.data.options import FILE_OPTIONS, ReadOptions
from id3core.data.reader import to_table
from id3core.data.table import Column, Role, Table

Sheet = Sequence[Row]
ROLE_OPTIONS = {
    Role.CATEGORY: "categorical",
    Role.NUMBER: "numeric",
    Role.IDENTIFIER: "ignore",
    Role.IGNORED: "ignore",
}


def sheet(cells: Grid) -> Sheet:
    return (cells.header, *cells.rows())


def dumps(rows: Sheet) -> bytes:
    return json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def loads(data: bytes) -> Sheet:
    return checked(json.loads(data))


def checked(rows: object) -> Sheet:
    """Raises ValueError unless these are rows of text, all of one length."""
    if not (isinstance(rows, list) and all(isinstance(row, list) for row in rows)):
        raise ValueError("not a list of rows")
    if len(set(map(len, rows))) != 1 or set(map(type, chain.from_iterable(rows))) != {str}:
        raise ValueError("not a rectangle of text")
    return tuple(map(tuple, rows))


def characters(cells: Grid) -> int:
    """At least how long the sheet is, found without writing it out."""
    return len(cells) * len(cells.columns) + sum(
        len(text) for texts in (cells.header, *(column.texts for column in cells.columns)) for text in texts
    )


def used_columns(rows: Sheet) -> list[int]:
    return [at for at, column in enumerate(zip(*rows, strict=True)) if filled(column)]


def grid(rows: Sheet) -> Grid:
    """Blank rows and columns are room to type in. Rows keep the numbers that they have on screen."""
    used = used_columns(rows)
    lines = [line for line in range(1, len(rows)) if filled(rows[line])]
    check_size(len(lines), len(used))
    header = tuple(rows[0][at] for at in used)
    columns = (Cells.of_texts(np.array([rows[line][at] for line in lines], dtype=object)) for at in used)
    return Grid(Origin("frame"), header, tuple(columns), lines, has_header=bool(filled(header)))


def same_reading(cells: Grid, table: Table, options: ReadOptions) -> ReadOptions:
    """Options under which the cells alone give `table`, though its file told of types or a decimal comma."""
    rows = sheet(cells)
    bare, used = grid(rows), used_columns(rows)
    names = {cells.names[at]: name for at, name in zip(used, bare.names, strict=True)}
    options = options.renamed(names)
    for option in FILE_OPTIONS:
        options = options.guessing(option)
    for option_for in _dash_option, _role_option, _decimal_option:
        for at, column in zip(used, to_table(bare, options).columns, strict=True):
            if needed := option_for(table.columns[at], column):
                options = options.choosing(needed, column.name)
    return options


def _dash_option(wanted: Column, found: Column) -> str | None:
    if wanted.missing == found.missing:
        return None
    return "dash_is_missing" if wanted.missing > found.missing else "dash_is_value"


def _role_option(wanted: Column, found: Column) -> str | None:
    return None if wanted.role is found.role else ROLE_OPTIONS[wanted.role]


def _decimal_option(wanted: Column, found: Column) -> str | None:
    if wanted.numbers is None or found.numbers is None or np.array_equal(wanted.numbers, found.numbers):
        return None
    return "decimal_comma"
