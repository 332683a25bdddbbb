"""How a cell reads as text, and when two texts are one value."""

import datetime
import re
import unicodedata
from collections.abc import Collection, Sequence

import numpy as np

from id3core.words import InputError

SPACES = " \t\n\r\v\f\xa0\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff"
BLANKS = frozenset({"", "?", "？"})
DASHES = frozenset("-－–—−")
CLOSING_MARKS = ".,;。．，；、"

# NFKC on everything would go too far: it turns 10² into 102.
WIDE = re.compile("[\uff00-\uffef\u3000\xa0\u2009\u202f]+")
POINT_ZERO = re.compile(r"(-?\d+)\.00?")


def as_text(cell: object) -> str:
    """A cell of a workbook, a program or a DataFrame, as a person would type it."""
    if isinstance(cell, str):
        return str(cell)
    if isinstance(cell, float | np.floating):
        return "" if np.isnan(cell) else str(cell + 0).removesuffix(".0")  # adding 0 drops the sign of -0.0
    if isinstance(cell, datetime.datetime):
        return str(cell).removesuffix(" 00:00:00")
    return "" if cell is None else str(cell)


def trimmed(text: str) -> str:
    return text.strip(SPACES)


def all_trimmed(texts: Sequence[str]) -> list[str]:
    return [text.strip(SPACES) for text in texts]


def narrowed(text: str) -> str:
    """Full-width letters, digits and signs as plain ones, and an accent as part of its letter."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text))


def cased_key(text: str) -> str:
    """The same for spellings that differ only in outer spaces or width, and for 1 and 1.0."""
    text = narrowed(text.strip(SPACES))
    whole = POINT_ZERO.fullmatch(text) if text.endswith((".0", ".00")) else None
    return whole[1] if whole else text


def key(text: str) -> str:
    """The same for all spellings of one value."""
    return cased_key(text).lower()


def unpunctuated(text: str) -> str:
    """Without the punctuation that closes an item of a list, unless that is all there is."""
    return trimmed(trimmed(text).rstrip(CLOSING_MARKS)) or trimmed(text)


def dash_is_gap(values: Collection[str]) -> bool:
    """Whether a dash among these other values is a missing cell, and not "no" or the opposite of a plus."""
    return len(values) >= 2 and not has_plus(values)


def has_plus(values: Collection[str]) -> bool:
    return any("+" in value or "＋" in value for value in values)


def one_letter_apart(first: str, second: str) -> bool:
    """Whether a slip of the keyboard turns one into the other: a letter added, changed or swapped."""
    short, long = sorted((first.lower(), second.lower()), key=len)
    if len(long) < 3 or len(long) - len(short) > 1 or short == long:
        return False
    at = next((i for i, letter in enumerate(short) if letter != long[i]), len(short))
    # Another digit, sign or Chinese character makes another value.
    if not all(letter.islower() or letter == " " for letter in short[at : at + 1] + long[at]):
        return False
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    swapped = short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
    return swapped or short[at + 1 :] == long[at + 1 :]


def find_name(name: str, names: Sequence[str]) -> str | None:
    """The name itself, or else the only one that is another spelling of it."""
    if name in names:
        return name
    alike = [other for other in names if key(other) == key(name)]
    return alike[0] if len(alike) == 1 else None


def column_name(name: str, names: Sequence[str]) -> str:
    found = find_name(name, names)
    if found is None:
        raise InputError("common.no_such_column", name=name, names=list(names))
    return found
