"""A table as typed, before any cell is given a meaning."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd

from id3core.data.cells import Cells
from id3core.data.options import Notice
from id3core.data.spelling import as_text, trimmed
from id3core.data.table import Role
from id3core.words import Message

Row = tuple[str, ...]


@dataclass(frozen=True)
class Origin:
    """How the file was read, whether guessed or told. What does not apply to its form is None."""

    form: str  # "text", "markdown", "workbook", "arff", "list" or "frame"
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()

    def place(self, *numbers: int) -> Message:
        """Where something is: text files have lines, and the other forms have rows."""
        unit = "line" if self.form in ("text", "markdown", "arff") else "row"
        return Message(f"reading.place.{unit}", numbers=numbers, n=len(numbers))


@dataclass(eq=False)
class Rows:
    """What a file holds, title and all: its rows that are not empty, and the line that each is on."""

    origin: Origin
    rows: list[Row]
    lines: list[int]
    header: Row | None = None  # in the forms that keep names apart from data
    declared: Mapping[int, Role] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Grid:
    origin: Origin
    header: Row  # as typed; all blank if there was none
    columns: tuple[Cells, ...]
    lines: Sequence[int]
    has_header: bool = True
    declared: Mapping[int, Role] = field(default_factory=dict)  # by position, where the form has types
    notices: tuple[Notice, ...] = ()

    @classmethod
    def of_frame(cls, frame: pd.DataFrame) -> "Grid":
        series = [cells for _, cells in frame.items()]
        declared = {
            i: Role.CATEGORY for i, s in enumerate(series) if isinstance(s.dtype, pd.CategoricalDtype)
        }
        header = tuple(map(as_text, frame.columns.tolist()))
        columns = tuple(map(Cells.of_series, series))
        return cls(Origin("frame"), header, columns, range(1, len(frame) + 1), declared=declared)

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return unique_names(self.header)

    def rows(self) -> list[Row]:
        return list(zip(*(cells.as_typed() for cells in self.columns), strict=True))

    def frame(self) -> pd.DataFrame:
        """The cells as text, under the names that the `Table` has."""
        texts = {name: cells.as_typed() for name, cells in zip(self.names, self.columns, strict=True)}
        return pd.DataFrame(texts, dtype=str)


def unique_names(header: Sequence[str]) -> tuple[str, ...]:
    """A column with no name is A1, A2, ... in any language; a second Wind is "Wind (2)"."""
    typed = [trimmed(name) for name in header]
    taken, seen = set(typed), Counter[str]()
    names = []
    for position, text in enumerate(typed, 1):
        seen[text] += 1
        name = stem = text or f"A{position}"
        if not text or seen[text] > 1:
            copy = 1
            while name in taken:
                copy += 1
                name = f"{stem} ({copy})"
        taken.add(name)
        names.append(name)
    return tuple(names)


def filled(row: Sequence[str]) -> int:
    return sum(map(bool, map(trimmed, row)))


def reach(row: Row) -> int:
    """The number of cells, not counting empty ones at the end."""
    if row and trimmed(row[-1]):
        return len(row)
    return len(bytes(map(bool, map(trimmed, row))).rstrip(b"\0"))


def body(rows: Sequence[Row]) -> range:
    """The rows between any titles and footnotes, which have one filled cell. A lone column has neither."""
    first = next((i for i, row in enumerate(rows) if filled(row) > 1), None)
    if first is None:
        return range(len(rows))
    return range(first, next(i for i in reversed(range(len(rows))) if filled(rows[i]) > 1) + 1)
