"""A figure as a student types it. It is matched against a pattern, and never evaluated."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from id3core.data.spelling import narrowed, trimmed
from id3core.words.numbers import rounded

FEWEST_DECIMALS, MOST_DECIMALS = 2, 10
FRACTION_DECIMALS = 3
LONGEST = 80
LARGEST = 10**12

_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "。": ".", ",": ".", "⁄": "/", "÷": "/"})
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
_ANSWER = re.compile(
    rf"[=≈]?\s*(?P<sign>[-+]?)\s*(?P<number>{_NUMBER})"
    rf"(?:e(?P<power>[-+]?[0-9]{{1,2}})|\s*(?P<percent>%)|\s*/\s*(?P<divisor>{_NUMBER}))?"
    r"\s*(?:bits?|nats?|比特)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Answer:
    """0.247 is 247 units of the third decimal place. Whole units compare without floating point's errors."""

    units: int
    decimals: int

    @property
    def value(self) -> float:
        return float(self.units / 10**self.decimals)

    def is_rounded(self, figure: float) -> bool:
        """Whether this is the figure, rounded."""
        return abs(figure) < LARGEST and rounded(figure, self.decimals).scaleb(self.decimals) == self.units

    def is_near(self, figure: float) -> bool:
        """Whether this is less than one unit of its last place from the figure."""
        return abs(figure) < LARGEST and abs(rounded(figure, 12).scaleb(self.decimals) - self.units) < 1


def read_answer(typed: object) -> Answer | None:
    """From 0.247, .247, 0,247, 24.7% or 5/14, in plain or full-width digits. None if it is no number."""
    text = trimmed(str(typed))
    found = _ANSWER.fullmatch(narrowed(text).translate(_SIGNS)) if len(text) <= LONGEST else None
    if found is None or (found["divisor"] and not Fraction(found["divisor"])):
        return None
    shift = 2 if found["percent"] else -int(found["power"] or 0)
    size = Fraction(found["number"]) / Fraction(10) ** shift / Fraction(found["divisor"] or 1)
    typed_decimals = FRACTION_DECIMALS if found["divisor"] else len(found["number"].partition(".")[2]) + shift
    decimals = min(max(typed_decimals, FEWEST_DECIMALS), MOST_DECIMALS)
    units = floor(size * 10**decimals + Fraction(1, 2))
    return Answer(-units if found["sign"] == "-" else units, decimals)
