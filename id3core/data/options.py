"""What the user can tell the reader, and what the reader tells back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, TypedDict

from id3core.words import Message

Names = str | Sequence[str] | None

# Options that list columns. Those in one group are different answers to one question.
RIVALS = (
    ("ignore", "numeric", "categorical", "odd_as_missing", "counts"),
    ("keep_spellings", "merge_case"),
    ("dash_is_value", "dash_is_missing"),
    ("decimal_comma", "decimal_point"),
)
COLUMN_OPTIONS = tuple(option for group in RIVALS for option in group)
FILE_OPTIONS = ("header", "separator", "encoding", "sheet")  # these alone decide what the cells are


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left unset is guessed."""

    target: str | None = None
    header: bool | None = None
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    ignore: tuple[str, ...] = ()
    numeric: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()
    keep_spellings: tuple[str, ...] = ()
    merge_case: tuple[str, ...] = ()
    dash_is_value: tuple[str, ...] = ()
    dash_is_missing: tuple[str, ...] = ()
    decimal_comma: tuple[str, ...] = ()
    decimal_point: tuple[str, ...] = ()
    odd_as_missing: tuple[str, ...] = ()  # numbers, where a cell that is not one is missing
    counts: tuple[str, ...] = ()  # the one column that says how many times each row occurs
    guess: bool = (
        True  # False takes a DataFrame as it is: its types decide, and only NaN and None are missing
    )

    def __post_init__(self) -> None:
        for option in COLUMN_OPTIONS:
            object.__setattr__(self, option, _as_names(getattr(self, option)))

    def choosing(self, option: str, columns: Names) -> "ReadOptions":
        """These options, with the columns listed under `option` and no longer under its rivals."""
        names = _as_names(columns)
        group = next(group for group in RIVALS if option in group)
        lists: dict[str, Any] = {
            rival: tuple(name for name in getattr(self, rival) if name not in names) for rival in group
        }
        lists[option] += names
        return replace(self, **lists)

    def with_class(self, name: str) -> "ReadOptions":
        """Whatever role the column was given before no longer holds."""
        roles: dict[str, Any] = {
            role: tuple(other for other in getattr(self, role) if other != name) for role in RIVALS[0]
        }
        return replace(self, target=name, **roles)

    def guessing(self, option: str) -> "ReadOptions":
        """These options, with one left to the reader again."""
        return replace(self, **{option: getattr(ReadOptions, option)})

    def renamed(self, names: Mapping[str, str]) -> "ReadOptions":
        """These options for columns that have new names. A column that `names` lacks is forgotten."""
        lists: dict[str, Any] = {
            option: tuple(names[name] for name in getattr(self, option) if name in names)
            for option in COLUMN_OPTIONS
        }
        return replace(self, target=None if self.target is None else names.get(self.target), **lists)

    def keywords(self) -> tuple[tuple[str, Any], ...]:
        """The options that are set, and their values."""
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return tuple((field.name, value) for field, value in values if value != field.default)


class Keywords(TypedDict, total=False):
    """`ReadOptions` as keywords, where one name will do for a list."""

    target: str | None
    header: bool | None
    encoding: str | None
    separator: str | None
    sheet: str | None
    ignore: Names
    numeric: Names
    categorical: Names
    keep_spellings: Names
    merge_case: Names
    dash_is_value: Names
    dash_is_missing: Names
    decimal_comma: Names
    decimal_point: Names
    odd_as_missing: Names
    counts: Names
    guess: bool


class Notice(Message):
    """Something that the reader decided.

    `option` names the option that would decide it otherwise, if there is one. Where that option lists
    columns, `options.choosing(notice.option, notice.columns)` overturns the guess. `asks` marks a toss-up
    that the user should look at.
    """

    def __init__(self, name: str, option: str | None = None, /, *, asks: bool = False, **facts: Any) -> None:
        super().__init__(f"reading.notice.{name}", **facts)
        self.name = name
        self.option = option
        self.asks = asks

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(self.facts.get("columns", ()))


def _as_names(names: object) -> tuple[str, ...]:
    if isinstance(names, Iterable) and not isinstance(names, str):
        return tuple(map(str, names))
    return () if names is None else (str(names),)
