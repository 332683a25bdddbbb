"""What all three kinds of split have in common: a test, and a stack of splits to choose from."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

import numpy as np

from id3core.data.table import MISSING, Bools, Column, Floats, Ints
from id3core.learn.measures import TIE, Impurity, Split, at_least
from id3core.learn.reach import Reach, count

Subsets = tuple[tuple[int, ...], tuple[int, ...]]  # the codes that take each of two branches


@dataclass(frozen=True)
class Test:
    """The question at a node. With neither a threshold nor subsets, each value has its own branch."""

    column: Column
    threshold: float | None = None
    subsets: Subsets | None = None

    __test__ = False  # not for pytest, despite the name

    @classmethod
    def between(cls, column: Column, codes: Ints, is_below: Bools) -> "Test":
        """The threshold that has the marked codes on one side and the rest on the other."""
        assert column.numbers is not None
        return cls(
            column, midpoint(column.numbers[codes[is_below].max()], column.numbers[codes[~is_below].min()])
        )

    @property
    def is_multiway(self) -> bool:
        return self.threshold is None and self.subsets is None

    @property
    def width(self) -> int:
        return len(self.column.values) if self.is_multiway else 2

    def values(self, branch: int) -> list[str]:
        """The values of a category that take this branch."""
        codes = self.subsets[branch] if self.subsets else (branch,)
        return [self.column.values[code] for code in codes]


def midpoint(low: float, high: float) -> float:
    """Halfway in decimal, as on paper: in binary, 0.360 and 0.403 do not give 0.3815."""
    middle = float((Decimal(str(low)) + Decimal(str(high))) / 2)
    return middle if middle < high else float(low)


@dataclass(frozen=True, eq=False)
class Options:
    """A stack of splits on one attribute: the i-th is at node `at[i]` and asks `test(i)`.

    A node's options lie side by side, in the order in which they win ties.
    """

    at: Ints
    split: Split
    test: Callable[[int], Test]

    def best(self, min_leaf: float) -> "Options":
        """Each node's first option of the highest gain."""
        is_first = np.diff(self.at, prepend=-1) != 0
        first, group = np.flatnonzero(is_first), np.cumsum(is_first) - 1
        gain = self.split.gain
        if min_leaf:
            gain = np.where(at_least(self.split.smallest_branch, min_leaf), gain, gain - np.ptp(gain) - 1)
        good = np.flatnonzero(gain >= np.maximum.reduceat(gain, first)[group] - TIE)
        best, test = good[np.searchsorted(good, first)], self.test
        return Options(self.at[best], self.split.take(best), lambda i: test(int(best[i])))


@dataclass(frozen=True, eq=False)
class Sample:
    """Rows to split, with what every attribute needs to know of them."""

    reach: Reach
    target: Column
    impurity: Impurity

    @property
    def nodes(self) -> int:
        return len(self.reach.nodes)

    @property
    def classes(self) -> int:
        return len(self.target.values)

    @cached_property
    def label(self) -> Ints:
        return self.codes(self.target)

    @cached_property
    def cell(self) -> Ints:
        """Each row's place in a table of value by class by node, for code 0. Missing cells come first."""
        return (self.label.astype(np.intp) + self.classes) * self.nodes + self.reach.at

    def codes(self, column: Column) -> Ints:
        return column.codes.take(self.reach.row)  # `take` is much faster than indexing

    def sorted_by(self, column: Column) -> "Sorted":
        reach, values = self.reach, len(column.values)
        code = self.codes(column)
        # Sorting numbers that carry their own position is several times as fast as an argsort.
        bits = len(reach).bit_length()
        keys = (reach.at * values + code) << bits | np.arange(len(reach))
        missing = np.zeros(self.nodes)
        if column.missing:
            gaps = code == MISSING
            missing += np.bincount(reach.at[gaps], reach.weight[gaps], self.nodes)
            keys = keys[~gaps]
        keys.sort()
        order, keys = keys & ((1 << bits) - 1), keys >> bits
        last = np.flatnonzero(np.append(keys[1:] != keys[:-1], True)[: len(keys)])
        return Sorted(
            self, keys.take(last), values, last, self.label.take(order), reach.weight.take(order), missing
        )


@dataclass(frozen=True, eq=False)
class Sorted:
    """The rows whose value is known, by node and then by value. A run is the rows that share both."""

    sample: Sample
    key: Ints  # of each run: node * values + code
    values: int
    last: Ints  # each run's last row
    label: Ints
    weight: Floats
    missing: Floats  # by node

    @cached_property
    def at(self) -> Ints:
        return self.key // max(self.values, 1)

    def code(self, run: Ints) -> Ints:
        return self.key[run] % self.values

    def counts(self, last: Ints) -> Floats:
        """Class by stretch, for the stretches of rows that end at the given rows."""
        stretch = np.repeat(np.arange(len(last)), np.diff(last, prepend=-1))
        return count(self.label, self.sample.classes, stretch, len(last), self.weight)
