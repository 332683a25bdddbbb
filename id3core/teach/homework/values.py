"""The values that a student means by "Sunny", "low, medium", "<=77.5" or "40-70"."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from id3core.data.numerals import Style
from id3core.data.spelling import as_text, find_name, narrowed, trimmed
from id3core.data.table import MISSING_TEXT, Column
from id3core.learn.options import Test, midpoint
from id3core.words import InputError

LONGEST_NUMBER = 60
LONGEST_CONDITION = 300
MOST_LISTED = 1000

_BEFORE = {
    "<=": "≤ ⩽ =< 小于等于 不大于 不超过",
    ">=": "≥ ⩾ => 大于等于 不小于",
    "<": "小于 低于",
    ">": "大于 高于",
}
SIGNS = {word: sign for sign, words in _BEFORE.items() for word in (sign, *words.split())}
_AFTER = {"及以下": "<=", "及以上": ">=", "以下": "<=", "以上": ">=", "+": ">="}
_COMPARISON = "|".join(sorted(SIGNS, key=len, reverse=True))
_SIGN_FIRST = re.compile(rf"({_COMPARISON})(.+)")
_SIGN_LAST = re.compile(rf"(.+?)({'|'.join(map(re.escape, _AFTER))})")
_RANGE = re.compile(r"(.+?)(?:\.\.\.?|…|[-–—~]| to |至|到)(.+)")
_NEGATION = re.compile(r"(?:!=|≠|not |非|不是)(.+)", re.IGNORECASE)
_RELATION = re.compile(rf"\s*(?:({_COMPARISON}|!=|≠)|==|[=:∈]|(?<=\s)in\s)\s*")
_SEPARATORS = re.compile(r"[,;/|、或]| or ")


@dataclass(frozen=True)
class Interval:
    low: float = -inf
    high: float = inf
    strict: bool = False  # a comparison with < or >

    @property
    def is_comparison(self) -> bool:
        return inf in (-self.low, self.high)

    def holds(self, other: "Interval") -> bool:
        if self.strict and not other.strict:
            return (self.low == -inf or self.low < other.low) and (self.high == inf or other.high < self.high)
        return self.low <= other.low and other.high <= self.high


def number(text: str) -> float | None:
    """With or without a unit, as in 125K."""
    digits = re.sub(r"(?<=[0-9]) ?(?:[^\W\d]|%)+$|^[$€£¥]", "", trimmed(text)[:LONGEST_NUMBER])
    return Style().number(digits) if len(text) <= LONGEST_NUMBER else None


def interval(text: str) -> Interval | None:
    """From "84", "<=77.5", "20以下" or "40-70"."""
    text = narrowed(trimmed(text))
    if len(text) > 2 * LONGEST_NUMBER:
        return None
    sign, limit = "", None
    if found := _SIGN_FIRST.fullmatch(text):
        sign, limit = SIGNS[found[1]], number(found[2])
    elif found := _SIGN_LAST.fullmatch(text):
        sign, limit = _AFTER[found[2]], number(found[1])
    if limit is not None:
        return Interval(-inf, limit, sign == "<") if "<" in sign else Interval(limit, inf, sign == ">")
    if (point := number(text)) is not None:
        return Interval(point, point)
    ends = [number(end) for end in found.groups()] if (found := _RANGE.fullmatch(text)) else [None, None]
    return None if ends[0] is None or ends[1] is None else Interval(ends[0], ends[1])


def texts(wanted: object) -> list[str]:
    """One value or several, as text."""
    if isinstance(wanted, Iterable) and not isinstance(wanted, str | bytes):
        return [as_text(value) for value in wanted]
    return [as_text(wanted)]


def name_and_value(text: str, names: Sequence[str]) -> tuple[str, str] | None:
    """From "outlook = sunny" or "humidity<=77.5". Names and values may hold such signs themselves."""
    text = narrowed(text)
    for sign in reversed(list(_RELATION.finditer(text[:LONGEST_CONDITION]))):
        if name := find_name(text[: sign.start()], names):
            return name, (sign[1] or "") + text[sign.end() :]
    return None


def code_of(column: Column, text: str) -> int | None:
    """One value, however it is spelled."""
    if column.numbers is None and (found := find_name(text, column.values)) is not None:
        return column.values.index(found)
    if (point := number(text)) is None:
        return None
    if column.numbers is not None:
        return next(iter(np.flatnonzero(column.numbers == point).tolist()), None)
    same = [code for code, value in enumerate(column.values) if Style().number(value) == point]
    return same[0] if len(same) == 1 and Style().number(text) is not None else None


def codes_of(column: Column, wanted: Iterable[str]) -> list[int]:
    """All the values that the texts name. A text that is itself a value, such as "<=30", names only that."""
    codes: set[int] = set()
    for text in wanted:
        found = _named(column, text)
        if not found:
            problem = "missing_branch" if text == MISSING_TEXT and column.missing else "no_such_value"
            values = list(column.values[:MOST_LISTED])
            raise InputError(f"checking.error.{problem}", name=column.name, value=text[:80], values=values)
        codes.update(found)
    return sorted(codes)


def _named(column: Column, text: str) -> list[int]:
    if found := _value_or_range(column, text):
        return found
    negation = _NEGATION.fullmatch(narrowed(trimmed(text)))
    listed = narrowed(negation[1] if negation else text).strip("{}[]() =∈")
    parts = [
        _value_or_range(column, part) or _value_or_range(column, part.strip(" '\""))
        for part in _SEPARATORS.split(listed, MOST_LISTED)
    ]
    found = _value_or_range(column, listed) or (
        [code for part in parts for code in part] if all(parts) else []
    )
    return sorted(set(range(len(column.values))) - set(found)) if negation and found else found


def _value_or_range(column: Column, text: str) -> list[int]:
    if (code := code_of(column, text)) is not None:
        return [code]
    if (span := interval(text)) is None:
        return []
    spans = map(interval, column.values)
    return [code for code, inner in enumerate(spans) if inner and span.holds(inner)]


def cut(column: Column, text: str) -> tuple[Test, int] | None:
    """A comparison on a numeric column, as a threshold and the side of it that is meant."""
    span = interval(text)
    if column.numbers is None or span is None or not span.is_comparison:
        return None
    side = int(span.high == inf)
    limit = span.low if side else span.high
    # "<" and ">=" put the limit itself above the cut.
    if span.strict != bool(side) and limit in column.numbers:
        below = column.numbers[column.numbers < limit]
        limit = midpoint(below[-1] if len(below) else limit - 1, limit)
    return Test(column, threshold=limit), side


def one_against_the_rest(column: Column, codes: list[int]) -> Test:
    rest = sorted(set(range(len(column.values))) - set(codes))
    return Test(column, subsets=(tuple(codes), tuple(rest)))


def named_test(column: Column, split: object) -> Test:
    """The two-way test that a threshold, or the values of one side, names."""
    wanted = texts(split)
    if not column.is_numeric:
        point = number(wanted[0]) if len(wanted) == 1 and code_of(column, wanted[0]) is None else None
        is_threshold = point is not None and any(map(interval, column.values))
        return one_against_the_rest(column, codes_of(column, [f"<={point}"] if is_threshold else wanted))
    found = len(wanted) == 1 and (cut(column, wanted[0]) or cut(column, f"<={wanted[0]}"))
    if not found:
        raise InputError("checking.error.not_a_threshold", name=column.name, value=", ".join(wanted)[:80])
    return found[0]
