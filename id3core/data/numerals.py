"""Numbers as people write them: 1.5, 1,5, 12,500, 125K, $40."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from id3core.data.spelling import as_text, narrowed, trimmed
from id3core.data.table import Floats

# Missing, but only among numbers: elsewhere NA may be North America.
NOT_AVAILABLE = frozenset({"na", "n/a", "nan", "null", "#n/a", "#div/0!", "#value!", "#num!", "#ref!"})

CURRENCY = r"[A-Z]{0,2}[$€£¥₹₩₽₺₫฿₱]"
UNIT = r"(?:[^\W\d]|[$€£¥₹₩₽₺₫฿₱%‰°℃℉])(?:[^\W\d]|[/°²³]){0,9}"
NUMERAL = re.compile(
    rf"(?P<sign>[-+]?)(?:(?P<currency>{CURRENCY}) ?(?P<late_sign>-?))?"
    rf"(?P<digits>[.,]?[0-9](?:[0-9.,' ]{{0,40}}[0-9])?\.?)(?P<power>[eE][-+]?[0-9]+)? ?(?P<unit>{UNIT})?"
)


class Marks(Enum):
    """What the point and the comma mean in a column."""

    POINT = re.compile(r"(?:[0-9]*|[1-9][0-9]{0,2}(?:[,' ][0-9]{3})+)(?:\.[0-9]*)?")  # 1,234.5
    COMMA = re.compile(r"(?:[0-9]*|[1-9][0-9]{0,2}(?:[.' ][0-9]{3})+)(?:,[0-9]+)?")  # 1.234,5
    EITHER = re.compile(r"[0-9]*(?:[.,][0-9]+)?")  # 1,5 beside 2.25

    def plain(self, digits: str) -> str | None:
        """The digits as Python writes them, or None if they do not follow these marks."""
        if not self.value.fullmatch(digits):
            return None
        if self is not Marks.EITHER:
            digits = digits.replace("," if self is Marks.POINT else ".", "").replace(" ", "").replace("'", "")
        return digits.replace(",", ".")


@dataclass(frozen=True)
class Style:
    """How a column writes its numbers."""

    marks: Marks = Marks.POINT
    unit: str = ""

    def number(self, text: str) -> float | None:
        """The number in a new cell, which may leave out the unit, or use other marks where that is clear."""
        parts = _parts(text)
        if parts is None or _unit(parts).lower() not in ("", self.unit.lower()):
            return None
        readings = (_value(parts, marks) for marks in (self.marks, *Marks))
        return next((number for number in readings if number is not None), None)


class NumberTexts(Sequence[str]):
    """How each number of a column reads. Numbers that were never text are spelled only when asked for."""

    def __init__(self, items: NDArray[Any], style: Style | None = None) -> None:
        self.items = items
        self.style = style or Style()

    def __len__(self) -> int:
        return len(self.items)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        return (
            list(map(as_text, self.items[index])) if isinstance(index, slice) else as_text(self.items[index])
        )


def is_number(text: str) -> bool:
    parts = _parts(text)
    return parts is not None and any(_value(parts, marks) is not None for marks in Marks)


def not_available(text: str) -> bool:
    return trimmed(text).lower() in NOT_AVAILABLE


def strays(texts: Sequence[str]) -> Iterator[int]:
    """The positions of the texts that are not numbers with the unit that most have."""
    units = Counter(_unit(parts).lower() for parts in map(_parts, texts[:100]) if parts)
    usual = max(units, key=units.__getitem__, default="")
    for at, text in enumerate(texts):
        parts = _parts(text)
        if not (parts and is_number(text) and _unit(parts).lower() == usual) and not not_available(text):
            yield at


def read_numbers(texts: Sequence[str], *, comma_first: bool = False) -> tuple[Floats, Style] | None:
    """The numbers, if all the texts are numbers written in one style."""
    if not texts or not is_number(texts[0]):
        return None
    joined = "".join(texts)
    for marks in (Marks.COMMA, Marks.EITHER, Marks.POINT) if comma_first else Marks:
        if found := _read_plain(texts, joined, marks) or _read_all(texts, marks):
            # Without a point in the column, nothing says that a point in a new row groups thousands.
            unsure = marks is Marks.COMMA and "." not in joined
            return found[0], Style(Marks.EITHER if unsure else marks, found[1])
    return None


def _read_plain(texts: Sequence[str], joined: str, marks: Marks) -> tuple[Floats, str] | None:
    """The quick way, for numbers with neither units nor grouped digits."""
    mark = "." if marks is Marks.POINT else ","
    if re.search(f"[^-+0-9eE {mark}]", joined):
        return None
    try:
        numbers = np.array(texts if mark == "." else [text.replace(",", ".") for text in texts], dtype=float)
    except ValueError:  # such as 20-30, or 12 500
        return None
    return (numbers, "") if np.isfinite(numbers).all() else None


def _read_all(texts: Sequence[str], marks: Marks) -> tuple[Floats, str] | None:
    numbers: list[float] = []
    unit = ""
    for text in texts:
        parts = _parts(text)
        if parts is None or (number := _value(parts, marks)) is None:
            return None
        if not numbers:
            unit = _unit(parts)
        elif _unit(parts).lower() != unit.lower():
            return None
        numbers.append(number)
    return np.array(numbers), unit


def _parts(text: str) -> re.Match[str] | None:
    return NUMERAL.fullmatch(narrowed(trimmed(text)).replace("−", "-").replace("–", "-"))


def _unit(parts: re.Match[str]) -> str:
    return (parts["currency"] or "") + (parts["unit"] or "")


def _value(parts: re.Match[str], marks: Marks) -> float | None:
    digits = marks.plain(parts["digits"])
    if digits is None:
        return None
    number = float((parts["sign"] or parts["late_sign"] or "") + digits + (parts["power"] or ""))
    return number if math.isfinite(number) else None
