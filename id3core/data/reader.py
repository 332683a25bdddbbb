"""The one reader. A file, its bytes or a DataFrame becomes a `Grid` of cells as typed, and then a `Table`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack, cast

import numpy as np
import pandas as pd

from id3core.data import limits
from id3core.data.cleaning import Draft
from id3core.data.doubts import doubt_the_class, odd_rows, point_out_typos
from id3core.data.forms import read_file
from id3core.data.grid import Grid
from id3core.data.layout import check_size, lay_out
from id3core.data.numerals import NumberTexts
from id3core.data.options import COLUMN_OPTIONS, RIVALS, Keywords, Notice, ReadOptions
from id3core.data.roles import guess_roles, told_role
from id3core.data.spelling import column_name, trimmed
from id3core.data.table import MISSING, Column, Role, Table
from id3core.words import InputError, Message

Source = str | Path | bytes | pd.DataFrame

# The notices of guesses that change the tree, and the few words that stand for each beside the gains.
CAVEATS = dict.fromkeys(("id_name", "id_blank", "id_distinct", "id_count", "empty"), "left_out") | {
    name: name
    for name in ("no_header", "no_class", "numbers", "codes", "merged", "case_kept", "missing", "dash_value")
}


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
    notices = [*grid.notices, *_renamed(grid)]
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
    if options.guess and options.target is None:
        doubt_the_class(target)
    notices += _gathered(notice for draft in drafts if "ignore" not in draft.told for notice in draft.notices)
    if options.guess:
        notices += odd_rows(drafts, target)
    table = Table(columns, tuple(notices), _caveats(notices))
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
    return [frozenset(chosen) for chosen in told.values()]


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


def _renamed(grid: Grid) -> list[Notice]:
    typed = map(trimmed, grid.header)
    names = [name for name, text in zip(grid.names, typed, strict=True) if text and name != text]
    return [Notice("renamed", names=names)] if names else []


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
    columns = tuple(cells.take(kept) for cells in grid.columns)
    return _with_known_class(
        replace(grid, columns=columns, lines=lines[kept].tolist()), at, told, guess, notices
    )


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
