"""Edition 1 of drawing an exercise from its seed. Teachers keep seeds, so what it draws may never change.

That is why it stands apart from the learner, whose rounding may differ between machines and releases. It
compares gains in whole numbers, and its only source of chance is `Random.random`, which Python keeps fixed.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, product
from math import prod
from random import Random
from typing import TypeVar

T = TypeVar("T")
Row = tuple[int, ...]  # the code of each value, and last of the class; 0 is the most in favour, and "yes"

MARGIN = 20  # a clear winner is at least 1/20 of a bit ahead
DEEPEST = 3


@dataclass(frozen=True)
class Size:
    rows: int
    attributes: int
    splits: range


SIZES = {
    "small": Size(8, 3, range(2, 3)),
    "medium": Size(12, 4, range(3, 4)),
    "large": Size(16, 4, range(4, 6)),
}


def draw(seed: int, size: str, ties: bool, widths: Sequence[int]) -> tuple[list[int], list[Row]]:
    """Which of a theme's attributes the table has, and its rows. `widths` counts each attribute's values."""
    chance, wanted = Random(seed * 10 + list(SIZES).index(size) * 2 + ties), SIZES[size]
    while True:
        attributes = _shuffled(range(len(widths)), chance)[: wanted.attributes]
        values = [widths[attribute] for attribute in attributes]
        rows = _rows(values, wanted.rows, chance)
        if len(rows) == wanted.rows and _is_balanced(rows, values):
            found = _contests(rows, values, tuple(range(len(values))))
            if found is not None and len(found) in wanted.splits and any(found) == ties:
                return attributes, rows


def _shuffled(items: Sequence[T], chance: Random) -> list[T]:
    return sorted(items, key=lambda _: chance.random())


def _rows(widths: list[int], count: int, chance: Random) -> list[Row]:
    """Different cases, each decided by weighing what speaks against it, so that the answers make sense."""
    weights = [2 + int(chance.random() * 8) for _ in widths]
    patience = sum(weights) - 3 + int(chance.random() * 7)
    cases = _shuffled(list(product(*map(range, widths))), chance)[:count]

    def against(case: Row) -> int:
        return sum(2 * w * code // (width - 1) for w, code, width in zip(weights, case, widths, strict=True))

    return [(*case, int(against(case) > patience)) for case in cases]


def _is_balanced(rows: list[Row], widths: list[int]) -> bool:
    """Each class has a quarter of the rows or more, and every value occurs."""
    has_every_value = all(len({row[a] for row in rows}) == width for a, width in enumerate(widths))
    return has_every_value and len(rows) <= 4 * sum(row[-1] for row in rows) <= 3 * len(rows)


def _contests(rows: list[Row], widths: list[int], left: tuple[int, ...]) -> list[bool] | None:
    """For each split, whether it is a tie. None, if any way to break ties gives a poor exercise."""
    if len({row[-1] for row in rows}) == 1:
        return []
    if len(left) < 2 or len(widths) - len(left) == DEEPEST:
        return None
    costs = {attribute: _cost(_branches(rows, attribute, widths)) for attribute in left}
    least = min(costs.values())
    others = [cost for cost in (*costs.values(), _cost([rows])) if cost != least]
    if least == _cost([rows]) or (min(others) / least) ** MARGIN < 2 ** len(rows):
        return None
    leaders, trees = [attribute for attribute in left if costs[attribute] == least], []
    for leader in leaders:
        branches, rest = _branches(rows, leader, widths), tuple(a for a in left if a != leader)
        if not all(branches) or not _makes_sense(branches):
            return None
        below = [found for part in branches if (found := _contests(part, widths, rest)) is not None]
        if len(below) < len(branches):
            return None
        trees.append([len(leaders) > 1, *(tie for found in below for tie in found)])
    return trees[0]


def _branches(rows: list[Row], attribute: int, widths: list[int]) -> list[list[Row]]:
    return [[row for row in rows if row[attribute] == code] for code in range(widths[attribute])]


def _cost(branches: list[list[Row]]) -> Fraction:
    """2 to the power of (rows × conditional entropy), which is a ratio of whole numbers."""
    counts = [count for rows in branches for count in Counter(row[-1] for row in rows).values()]
    return Fraction(prod(len(rows) ** len(rows) for rows in branches), prod(n**n for n in counts))


def _makes_sense(branches: list[list[Row]]) -> bool:
    """A value that is less in favour never says "yes" more often."""
    refusals = [Fraction(sum(row[-1] for row in rows), len(rows)) for rows in branches]
    return all(better <= worse for better, worse in pairwise(refusals))
