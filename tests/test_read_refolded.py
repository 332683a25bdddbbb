"""A table that arrives with one cell on each line."""

import csv
from pathlib import Path

import pytest

from id3core import InputError
from id3core.data.reader import read_grid, read_table

TABLES = [
    path for path in (Path(__file__).parent.parent / "datasets").glob("*.csv") if path.stat().st_size < 2000
]


@pytest.mark.parametrize("path", TABLES, ids=lambda path: path.stem)
def test_the_rows_are_found_again(path):
    header, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
    grid = read_grid("\n".join(cell or "?" for row in (header, *rows) for cell in row).encode())
    assert grid.header == tuple(header)
    assert grid.rows() == [tuple(cell or "?" for cell in row) for row in rows]
    assert [notice.name for notice in grid.notices] == ["refolded"]


@pytest.mark.parametrize(
    "cells",
    [
        "play yes no yes yes no no yes no yes no yes",
        "name Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kim",
        "age 31 45 27 31 52 45 27 31 52 45 27",
        "sky wind play sun weak no rain yes sun strong no rain weak yes sun weak no",  # a cell was lost
    ],
)
def test_a_single_column_is_still_refused(cells):
    with pytest.raises(InputError, match="Only one column"):
        read_table(cells.replace(" ", "\n").encode())
