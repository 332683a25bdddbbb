"""A table as the learner sees it: every cell is a small whole number, the code of its value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from id3core.words import InputError, Message

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

MISSING = -1  # the code of a missing cell
UNSEEN = -2  # in a new row, the code of a value that the table does not have
MISSING_TEXT = "?"


class Role(StrEnum):
    CLASS = "class"
    CATEGORY = "category"
    NUMBER = "number"
    IDENTIFIER = "identifier"  # left out, but labels the rows
    IGNORED = "ignored"


@dataclass(frozen=True, eq=False)
class Column:
    """`codes[row]` indexes `values`: texts in order of first appearance, or `numbers` in ascending order."""

    name: str
    role: Role
    codes: Ints
    values: Sequence[str]
    numbers: Floats | None = None  # only where the role is NUMBER

    @property
    def is_numeric(self) -> bool:
        return self.numbers is not None

    @cached_property
    def missing(self) -> int:
        return int(np.count_nonzero(self.codes == MISSING))

    @property
    def has_many_values(self) -> bool:
        """So many that information gain is biased towards this category."""
        values, known = len(self.values), len(self.codes) - self.missing
        return not self.is_numeric and values >= min(50, max(5, 0.6 * known))

    def cell(self, row: int) -> str:
        code = int(self.codes[row])
        return MISSING_TEXT if code == MISSING else self.values[code]


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    notices: tuple[Message, ...] = ()  # every guess that the reader made
    caveats: tuple[Message, ...] = ()  # in a few words each, the guesses that change the tree
    origin: Ints | None = None  # in a part of a table, each row's place in the whole
    counted_by: str | None = None  # the column of counts by which the rows were repeated

    def __len__(self) -> int:
        return len(self.target.codes)

    @cached_property
    def target(self) -> Column:
        return self.with_role(Role.CLASS)[0]

    @cached_property
    def attributes(self) -> tuple[Column, ...]:
        return self.with_role(Role.CATEGORY, Role.NUMBER)

    @property
    def ignored(self) -> tuple[Column, ...]:
        return self.with_role(Role.IDENTIFIER, Role.IGNORED)

    @property
    def classes(self) -> Sequence[str]:
        return self.target.values

    @cached_property
    def cells(self) -> Floats:
        """What a tree tests, attribute by row: a category's code, a number itself, or NaN where missing."""
        cells = np.empty((len(self.attributes), len(self)))
        for line, column in zip(cells, self.attributes, strict=True):
            line[:] = column.codes if column.numbers is None else np.append(column.numbers, 0)[column.codes]
            if column.missing:
                line[column.codes == MISSING] = np.nan
        return cells

    def with_role(self, *roles: Role) -> tuple[Column, ...]:
        return tuple(column for column in self.columns if column.role in roles)

    def column(self, name: str) -> Column:
        """Any column by its name, one that is left out too."""
        for column in self.columns:
            if column.name == name:
                return column
        raise InputError("common.no_such_column", name=name, names=[column.name for column in self.columns])

    def take(self, rows: Ints) -> "Table":
        """Some of the rows. Values keep their codes, so a tree of one part can classify another."""
        columns = tuple(replace(column, codes=column.codes[rows]) for column in self.columns)
        return replace(self, columns=columns, origin=rows if self.origin is None else self.origin[rows])

    def row_number(self, row: int) -> int:
        """As a person counts the rows of the whole table."""
        return 1 + (row if self.origin is None else int(self.origin[row]))

    def with_missing_as_value(self) -> "Table":
        """The table in which "?" is one more value of each category that has missing cells."""

        def filled(column: Column) -> Column:
            if column.role != Role.CATEGORY or not column.missing:
                return column
            codes = np.where(column.codes == MISSING, np.int32(len(column.values)), column.codes)
            return replace(column, codes=codes, values=(*column.values, MISSING_TEXT))

        return replace(self, columns=tuple(map(filled, self.columns)))
