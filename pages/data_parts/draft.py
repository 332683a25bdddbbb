"""What stands in the editable grid. While it is half typed, that is not the table in use."""

from dataclasses import dataclass, field, replace
from uuid import uuid4

from id3core.data import typed
from id3core.data.grid import Grid
from id3core.data.options import ReadOptions
from id3core.words import Message

MOST_ROWS, MOST_COLUMNS, MOST_CELLS, MOST_CHARACTERS = 1000, 50, 8000, 500_000


@dataclass(frozen=True)
class Draft:
    rows: typed.Sheet  # the header first
    ids: tuple[int, ...]  # a column keeps its id when it is moved or renamed
    in_use: tuple[int, ...] = ()  # the ids of the columns of the table in use, if this grew out of it
    edition: str = field(default_factory=lambda: uuid4().hex)  # a new one makes the browser drop its cells
    serial: int = 0  # how many of the browser's edits have arrived
    problem: Message | None = None

    @classmethod
    def of(cls, cells: Grid) -> "Draft":
        ids = tuple(range(len(cells.columns)))
        return cls(typed.sheet(cells), ids, ids)

    @classmethod
    def blank(cls) -> "Draft":
        return cls((("",) * 4,) * 7, (0, 1, 2, 3), problem=Message("data.grid.too_little"))

    def used(self) -> "Draft":
        """The draft once it has become the table in use."""
        return replace(self, in_use=tuple(self.ids[at] for at in typed.used_columns(self.rows)), problem=None)

    def following(self, options: ReadOptions, names: tuple[str, ...]) -> ReadOptions:
        """What was chosen for the columns in use, which had these names, follows them through the edits."""
        now = dict(zip(self.used().in_use, typed.grid(self.rows).names, strict=True))
        before = zip(self.in_use, names, strict=False)
        return options.renamed({name: now[column] for column, name in before if column in now})


def fits(cells: Grid) -> bool:
    rows, columns = len(cells), len(cells.columns)
    small = rows <= MOST_ROWS and columns <= MOST_COLUMNS and rows * columns <= MOST_CELLS
    return small and typed.characters(cells) <= MOST_CHARACTERS
