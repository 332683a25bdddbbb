"""New rows, coded as a table's own rows are, so that its tree can classify them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Unpack, cast

import numpy as np
import pandas as pd

from id3core.data import spelling
from id3core.data.cells import Cells
from id3core.data.cleaning import Draft
from id3core.data.forms import read_file
from id3core.data.grid import Grid, Origin, unique_names
from id3core.data.layout import check_size, excerpt, lay_out
from id3core.data.numerals import Marks, NumberTexts, Style, not_available, read_numbers
from id3core.data.options import Keywords, ReadOptions
from id3core.data.reader import Source
from id3core.data.row_counts import read_counts, repeated
from id3core.data.spelling import BLANKS, DASHES, as_text, find_name, trimmed
from id3core.data.table import MISSING, MISSING_TEXT, UNSEEN, Column, Floats, Ints, Role, Table
from id3core.words import InputError

SAMPLE = 20  # rows that are enough to tell which column is which


def encode(table: Table, frame: pd.DataFrame) -> list[Floats]:
    """For each attribute: the numbers themselves, or a category's codes and UNSEEN; NaN where missing."""
    pairs = zip(table.attributes, _matched(table.attributes, frame), strict=True)
    return [
        _numbers(column, cells) if column.is_numeric else _floats(column, cells) for column, cells in pairs
    ]


def encode_classes(table: Table, frame: pd.DataFrame) -> Ints:
    """The code of each row's class: UNSEEN for a new one, and MISSING for none."""
    return _codes(table.target, Cells.of_series(_matched([table.target], frame)[0]))


def counted(table: Table, frame: pd.DataFrame) -> Ints:
    """Each row's position: once, or by its count where the rows have the table's column of counts."""
    name = table.counted_by
    if name is None or name not in frame:
        return np.arange(len(frame))
    cells, lines = Cells.of_series(frame[name]), range(1, len(frame) + 1)
    counter = Draft(name, cells, Origin("frame"), lines, frozenset(), Role.NUMBER)
    return repeated(read_counts(counter), len(frame.columns))


def read_rows(
    source: Source, like: Table, options: ReadOptions | None = None, **keywords: Unpack[Keywords]
) -> pd.DataFrame:
    """Rows to classify or validate on, as typed, with the columns that `like` has under its names for them.

    What the reader skipped or guessed is in the result's `attrs["notices"]`.
    """
    options = replace(options or ReadOptions(), **cast(dict[str, Any], keywords))
    if isinstance(source, pd.DataFrame):
        grid = Grid.of_frame(source)
    else:
        found = read_file(source, options)
        grid = lay_out(found, header=False, new_rows=True)
        if not grid.has_header:
            if not _layout(grid, like):  # then any empty columns are only padding
                grid = replace(grid, columns=tuple(cells for cells in grid.columns if not cells.is_empty))
            headed = _has_header(grid, like) if options.header is None else options.header
            grid = lay_out(found, header=True, new_rows=True) if headed else _named(grid, like)
    check_size(len(grid), len(grid.columns))
    if not len(grid):
        raise InputError("reading.error.no_rows")
    frame = grid.frame()
    _matched(like.attributes, frame)
    ours = [column.name for column in like.columns]
    theirs = {find_name(name, grid.names): name for name in ours if name not in grid.names}
    frame.columns = pd.Index([name if name in ours else theirs.get(name, name) for name in grid.names])
    frame.attrs["notices"] = grid.notices
    return frame


def _matched(columns: Sequence[Column], frame: pd.DataFrame) -> "list[pd.Series[Any]]":
    names = unique_names([as_text(name) for name in frame.columns.tolist()])
    ours = {column.name for column in columns}
    spare = [name for name in names if name not in ours]
    found = [c.name if c.name in names else find_name(c.name, spare) for c in columns]
    if lacking := [column.name for column, name in zip(columns, found, strict=True) if name is None]:
        raise InputError("reading.error.lacking", lacking=lacking, n=len(lacking), names=names)
    series = dict(zip(names, (cells for _, cells in frame.items()), strict=True))
    return [series[str(name)] for name in found]


def _floats(column: Column, series: "pd.Series[Any]") -> Floats:
    codes = _codes(column, Cells.of_series(series))
    return np.where(codes == MISSING, np.nan, codes)


def _codes(column: Column, cells: Cells) -> Ints:
    # A table in which missing is a value of its own has "?" among its values.
    missing = column.values.index(MISSING_TEXT) if MISSING_TEXT in column.values else MISSING
    code = _coder(column, missing)
    return np.array([*map(code, cells.texts), missing], dtype=np.intp)[cells.codes]


def _coder(column: Column, missing: int) -> Callable[[str], int]:
    """Finds a text's code, by the strictest likeness that leaves no doubt."""
    exact = {value: code for code, value in enumerate(column.values)}
    values = [value for value in column.values if value != MISSING_TEXT]
    likenesses: list[tuple[Callable[[str], object], dict[object, int]]] = []

    def code(text: str) -> int:
        if text in exact:
            return exact[text]
        if not likenesses:  # most cells are spelled as in the table, so these are rarely needed
            likes = spelling.cased_key, spelling.key, _amount, spelling.unpunctuated
            likenesses.extend((like, _index(exact, like)) for like in likes)
        for like, index in likenesses:
            if like(text) in index:
                return index[like(text)]
        text = trimmed(text)
        dash = text in DASHES and column.role is not Role.CLASS and spelling.dash_is_gap(values)
        gap = text in BLANKS or dash or (not_available(text) and read_numbers(values) is not None)
        return missing if gap else UNSEEN

    return code


def _index(codes: dict[str, int], like: Callable[[str], object]) -> dict[object, int]:
    index: dict[object, int] = {}
    for value, code in codes.items():
        index[like(value)] = UNSEEN if like(value) in index else code
    index.pop(None, None)
    return index


def _amount(text: str) -> float | None:
    """A DataFrame has 0.5 and 1 where a file has 0.50 and 01."""
    return Style().number(text)


def _numbers(column: Column, series: "pd.Series[Any]") -> Floats:
    if series.dtype.kind in "iuf":
        numbers = series.to_numpy(dtype=np.float64, na_value=np.nan)
        if not np.isinf(numbers).any():
            return numbers
    cells = Cells.of_series(series)
    cells = cells.without(np.array(list(map(_is_gap, cells.texts)), dtype=bool))
    style = _style(column)
    plain = read_numbers(cells.texts) if style.marks is Marks.POINT else None
    if plain and plain[1] == style:
        return np.append(plain[0], np.nan)[cells.codes]
    found = [style.number(text) for text in cells.texts]
    if None in found:
        code = found.index(None)
        place = Origin("frame").place(cells.first_row(code) + 1)
        raise InputError("reading.error.not_a_number", name=column.name, text=cells.texts[code], place=place)
    return np.array([*found, np.nan], dtype=np.float64)[cells.codes]


def _style(column: Column) -> Style:
    return column.values.style if isinstance(column.values, NumberTexts) else Style()


def _is_gap(text: str) -> bool:
    text = trimmed(text)
    return text in BLANKS or text in DASHES or not_available(text)


def _has_header(grid: Grid, like: Table) -> bool:
    """Whether the first row holds names: more of the table's than of its values, or none of either."""
    first = [cells.texts[0] for cells in grid.columns]
    names = [column.name for column in like.columns]
    named = sum(find_name(text, names) is not None for text in first)
    layout = _layout(grid, like)
    values = sum(_fits(c, [text]) for c, text in zip(layout, first, strict=False) if trimmed(text))
    return named >= values if layout else named > 0


def _named(grid: Grid, like: Table) -> Grid:
    layout = _layout(grid, like)
    if not layout:
        first = excerpt(", ".join(cells.texts[0] for cells in grid.columns))
        names = [column.name for column in like.attributes]
        raise InputError("reading.error.unnamed_rows", text=first, n=len(grid.columns), names=names)
    return replace(grid, header=tuple(column.name for column in layout))


def _layout(grid: Grid, like: Table) -> list[Column]:
    """Which columns unnamed rows hold. They may lack the class, the columns left out, or both."""
    omissions = ((), (like.target,), like.ignored, (like.target, *like.ignored))
    layouts = [[column for column in like.columns if column not in omitted] for omitted in omissions]

    def fit(layout: list[Column]) -> int:
        return sum(_fits(c, cells.texts[:SAMPLE]) for c, cells in zip(layout, grid.columns, strict=True))

    return max((layout for layout in layouts if len(layout) == len(grid.columns)), key=fit, default=[])


def _fits(column: Column, texts: Sequence[str]) -> int:
    """How many of the texts the column could hold."""
    if column.role in (Role.IDENTIFIER, Role.IGNORED):
        return 0
    if column.is_numeric:
        return sum(_is_gap(text) or _style(column).number(text) is not None for text in texts)
    code = _coder(column, MISSING)
    return sum(code(text) != UNSEEN for text in texts)
