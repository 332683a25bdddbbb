"""The one reader. A file, its bytes or a DataFrame becomes a `Grid` of cells as typed, and then a `Table`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack, cast

import numpy as np
import pandas as pd

from id3core.data import limits
from id3core.data.cleaning import Draft
from id3core.data.doubts import doubt_the_class, doubt_the_spaces, odd_rows, point_out_typos, repeated_names
from id3core.data.forms import read_file
from id3core.data.grid import Grid
from id3core.data.layout import check_size, lay_out
from id3core.data.numerals import NumberTexts
from id3core.data.options import COLUMN_OPTIONS, RIVALS, Keywords, Notice, ReadOptions
from id3core.data.roles import guess_roles, told_role
from id3core.data.row_counts import ask_about_counts, read_counts, repeated
from id3core.data.spelling import column_name
from id3core.data.table import MISSING, Bools, Column, Role, Table
from id3core.words import InputError, Message

Source = str | Path | bytes | pd.DataFrame

# The notices of guesses that change the tree, and the few words that stand for each beside the gains.
CAVEATS = {
    **dict.fromkeys(("id_name", "id_blank", "id_distinct", "id_count", "empty"), "left_out"),
    **dict.fromkeys(("id_quantities", "stray_left_out"), "left_out"),
    **{name: name for name in ("no_header", "no_class", "numbers", "codes", "merged", "case_kept")},
    **{name: name for name in ("missing", "dash_value", "row_counts", "repeated")},
    **{name: name for name in ("thousands", "decimal_comma", "decimal_point")},
}
IMPLIED = {"counts": "ignore", "odd_as_missing": "numeric"}  # the role that goes with an option


def read_table(source: Source, options: ReadOptions | None = None, **keywords: Unpack[Keywords]) -> Table:
    """Reads a path, the bytes of a file, or a DataFrame. Keywords are the fields of `ReadOptions`."""
    options = replace(options or ReadOptions(), **cast(dict[str, Any], keywords))
    return to_table(read_grid(source, options), options)


def read_grid(source: Source, options: ReadOptions | None = None) -> Grid:
    """The cells as typed. Of the options, only header, encoding, separator and sheet matter here."""
    options = options or ReadOptions()
    if isinstance(source, pd.DataFrame):
        check_size(*source.shape)
        return Grid.of_frame(source)
    grid = lay_out(read_file(source, options), options.header)
    check_size(len(grid), len(grid.columns))
    return grid


def to_table(grid: Grid, options: ReadOptions | None = None) -> Table:
    options = options or ReadOptions()
    if len(grid.columns) < 2:
        raise InputError("reading.error.one_column" if grid.columns else "reading.error.empty")
    if not len(grid):
        raise InputError("reading.error.no_rows")
    told = _told(grid.names, options)
    at = _class_position(grid, options, told)
    notices = [*grid.notices, *repeated_names(grid)]
    if counter := _counter(grid, told):
        grid = _some_rows(grid, read_counts(counter) > 0)
    rows = len(grid)
    grid, target = _with_known_class(grid, at, told, options.guess, notices)
    others = [i for i in range(len(grid.columns)) if i != at]
    drafts = [_draft(grid, i, told) for i in others]
    if options.guess:
        for draft in drafts:
            draft.clean()
        typed_names = [grid.header[i] if grid.has_header else None for i in others]
        roles = guess_roles(drafts, typed_names, drafts[0] if at else target)
    else:
        roles = [_role_by_type(draft) for draft in drafts]
    drafts.insert(at, target)
    roles.insert(at, Role.CLASS)
    columns = tuple(_column(draft, role, options.guess) for draft, role in zip(drafts, roles, strict=True))
    if options.guess:
        _doubt(drafts, target if options.target is None else None, options, rows)
    notices += _gathered(notice for draft in drafts if "ignore" not in draft.told for notice in draft.notices)
    if options.guess:
        notices += odd_rows(drafts, target)
    if counter := _counter(grid, told):  # only now, so that an identifier is still seen to have no repeats
        each = repeated(read_counts(counter), len(columns))
        columns = tuple(replace(column, codes=column.codes[each]) for column in columns)
        notices.append(Notice("repeated", columns=(counter.name,), n=len(each)))
    table = Table(columns, tuple(notices), _caveats(notices), counted_by=counter.name if counter else None)
    if not table.attributes:
        raise InputError("reading.error.no_attribute", name=target.name)
    if len(table.classes) > limits.CLASSES:
        raise InputError(
            "reading.limit.classes", name=target.name, n=len(table.classes), limit=limits.CLASSES
        )
    return table


def _told(names: Sequence[str], options: ReadOptions) -> list[frozenset[str]]:
    """For each column, the options that name it."""
    told: dict[str, set[str]] = {name: set() for name in names}
    for option in COLUMN_OPTIONS:
        for name in getattr(options, option):
            told[column_name(name, names)].add(option)
    for name, chosen in told.items():
        for group in RIVALS if len(chosen) > 1 else ():
            if len(both := [option for option in group if option in chosen and option != "ignore"]) > 1:
                raise InputError("reading.error.both", name=name, options=both)
    return [frozenset(IMPLIED.get(option, option) for option in chosen) | chosen for chosen in told.values()]


def _counter(grid: Grid, told: Sequence[frozenset[str]]) -> Draft | None:
    """The column that the user named as the rows' counts."""
    drafts = [_draft(grid, at, told) for at, options in enumerate(told) if "counts" in options]
    if len(drafts) > 1:
        raise InputError("reading.error.two_counts", names=[draft.name for draft in drafts])
    return replace(drafts[0], declared=Role.NUMBER) if drafts else None


def _doubt(drafts: Sequence[Draft], guessed_class: Draft | None, options: ReadOptions, rows: int) -> None:
    if guessed_class:
        doubt_the_class(guessed_class, rows)
    if drafts[0].origin.separator == " ":
        doubt_the_spaces(drafts)
    for draft in () if options.counts else drafts:
        if not told_role(draft) and draft.name != options.target:
            ask_about_counts(draft)


def _class_position(grid: Grid, options: ReadOptions, told: Sequence[frozenset[str]]) -> int:
    if options.target is not None:
        at = grid.names.index(column_name(str(options.target), grid.names))
        if "ignore" in told[at]:
            raise InputError("reading.error.class_ignored", name=grid.names[at])
        return at
    for at in reversed(range(len(told))):
        if "ignore" not in told[at] and (not options.guess or not grid.columns[at].is_empty):
            return at
    raise InputError("reading.error.no_class_column")


def _draft(grid: Grid, at: int, told: Sequence[frozenset[str]]) -> Draft:
    return Draft(grid.names[at], grid.columns[at], grid.origin, grid.lines, told[at], grid.declared.get(at))


def _with_known_class(
    grid: Grid, at: int, told: Sequence[frozenset[str]], guess: bool, notices: list[Notice]
) -> tuple[Grid, Draft]:
    """Leaves out the rows that have no class, before they can sway any other guess."""
    target = _draft(grid, at, told)
    if guess:
        target.clean(is_class=True)
    if not target.known:
        raise InputError("reading.error.no_class", name=target.name)
    if target.known == len(grid):
        return grid, target
    kept, lines = target.cells.codes != MISSING, np.array(grid.lines)
    place = grid.origin.place(*lines[~kept].tolist())
    notices.append(Notice("no_class", "target", name=target.name, n=len(grid) - target.known, place=place))
    return _with_known_class(_some_rows(grid, kept), at, told, guess, notices)


def _some_rows(grid: Grid, kept: Bools) -> Grid:
    if not kept.any():
        raise InputError("reading.error.no_rows")
    columns = tuple(cells.take(kept) for cells in grid.columns)
    return replace(grid, columns=columns, lines=np.array(grid.lines)[kept].tolist())


def _role_by_type(draft: Draft) -> Role:
    role = told_role(draft) or draft.declared or (Role.CATEGORY if draft.numbers is None else Role.NUMBER)
    if role is Role.NUMBER:
        draft.clean()
    return role


def _column(draft: Draft, role: Role, guess: bool) -> Column:
    if role is Role.NUMBER:
        column = draft.as_number()
    else:
        if guess and draft.numbers is not None and not isinstance(draft.cells.texts, NumberTexts):
            draft.merge_spellings()
        column = draft.as_category(role)
    if guess and role not in (Role.IDENTIFIER, Role.IGNORED):
        point_out_typos(draft)
        if draft.known < len(draft.lines):
            draft.note("missing", n=len(draft.lines) - draft.known)
    return column


def _gathered(notices: Iterable[Notice]) -> list[Notice]:
    """One notice for all the columns of which the same is said."""
    gathered: dict[object, Notice] = {}
    for notice in notices:
        general = notice.facts.keys() <= {"columns", "n"}
        first = gathered.setdefault((notice.name, notice.option) if general else notice, notice)
        if first is not notice:
            first.facts["columns"] += notice.columns
            if "n" in first.facts:
                first.facts["n"] += notice.facts["n"]
        first.facts["count"] = len(first.columns)
    return list(gathered.values())


def _caveats(notices: Iterable[Notice]) -> tuple[Message, ...]:
    caveats: dict[str, Message] = {}
    for notice in notices:
        if name := CAVEATS.get(notice.name):
            caveat = Message(f"reading.caveat.{name}", columns=(), n=notice.facts.get("n"))
            caveats.setdefault(name, caveat).facts["columns"] += notice.columns
    return tuple(caveats.values())
