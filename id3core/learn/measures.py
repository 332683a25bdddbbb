"""The textbook's formulas, each written once.

Counts have the class on their first axis. Any further axes hold a stack of such counts, so the formula that
prints one node's working also scores a hundred thousand splits at once.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import log2
from typing import Any

import numpy as np

from id3core.data.table import Bools, Floats, Ints

TIE = 1e-12  # figures this close are equal
TINY = 1e-300  # stands in for 0 in a divisor or a logarithm, so that 0/0 and 0 log 0 are 0

Figure = Any  # a float for one split, an array for a stack


def shares(counts: Floats) -> Floats:
    total: Floats = np.maximum(counts.sum(axis=0), TINY)
    return counts / total


def entropy(counts: Floats, base: float = 2) -> Figure:
    p = shares(counts)
    return 0.0 - (p * np.log2(np.maximum(p, TINY))).sum(axis=0) / log2(base)


def gini(counts: Floats) -> Figure:
    p = shares(counts)
    return (p * (1 - p)).sum(axis=0)


def error(counts: Floats) -> Figure:
    p = shares(counts)
    return p.sum(axis=0) - p.max(axis=0)


def at_least(weight: Floats, limit: Figure) -> Bools:
    """Three thirds of a row are at least one row, whatever floating point says."""
    return np.asarray(weight >= limit * (1 - TIE))


def commonest(counts: Floats) -> Bools:
    """Which classes have the most rows. There are several when they tie."""
    return at_least(counts, counts.max(axis=0))


def majority(counts: Floats) -> Any:
    """The commonest class; in a tie, the one that comes first in the table."""
    return commonest(counts).argmax(axis=0)


class Impurity(StrEnum):
    ENTROPY = "entropy"
    GINI = "gini"
    ERROR = "error"

    def of(self, counts: Floats, base: float = 2) -> Figure:
        if self is Impurity.ENTROPY:
            return entropy(counts, base)
        return gini(counts) if self is Impurity.GINI else error(counts)


@dataclass(frozen=True, eq=False)
class Split:
    """`counts[branch, class]` of the rows whose value is known, and the weight of the `missing` ones."""

    counts: Floats
    missing: Figure = 0.0
    impurity: Impurity = Impurity.ENTROPY
    base: float = 2

    def take(self, index: int | Ints) -> "Split":
        """One split of a stack, or a smaller stack."""
        return replace(self, counts=self.counts[..., index], missing=self.missing[index])

    @cached_property
    def class_counts(self) -> Floats:
        return np.asarray(self.counts.sum(axis=0))

    @cached_property
    def sizes(self) -> Floats:
        return np.asarray(self.counts.sum(axis=1))

    @cached_property
    def known(self) -> Figure:
        return self.sizes.sum(axis=0)

    @cached_property
    def known_share(self) -> Figure:
        return self.known / np.maximum(self.known + self.missing, TINY)

    @cached_property
    def before(self) -> Figure:
        return self.impurity.of(self.class_counts, self.base)

    @cached_property
    def weights(self) -> Floats:
        return shares(self.sizes)

    @cached_property
    def impurities(self) -> Floats:
        return np.asarray(self.impurity.of(self.counts.swapaxes(0, 1), self.base))

    @cached_property
    def terms(self) -> Floats:
        return self.weights * self.impurities

    @cached_property
    def remainder(self) -> Figure:
        return self.terms.sum(axis=0)

    @cached_property
    def known_gain(self) -> Figure:
        fall = self.before - self.remainder
        return np.where(abs(fall) < TIE, 0.0, fall)[
            ()
        ]  # floating point leaves crumbs where it should leave 0

    @cached_property
    def gain(self) -> Figure:
        return self.known_share * self.known_gain

    @cached_property
    def parts(self) -> Floats:
        """The sizes behind the split information, where the missing rows are one more branch."""
        return np.concatenate([self.sizes, np.broadcast_to(self.missing, self.sizes[:1].shape)])

    @cached_property
    def split_info(self) -> Figure:
        return entropy(self.parts, self.base)

    @cached_property
    def gain_ratio(self) -> Figure:
        return self.gain / np.maximum(self.split_info, TINY)

    @property
    def divides(self) -> Figure:
        """Whether the rows take more than one branch."""
        return (self.sizes > 0).sum(axis=0) > 1

    @property
    def smallest_branch(self) -> Figure:
        """The weight of the lightest branch that has rows, with its part of the missing ones."""
        return np.where(self.sizes > 0, self.sizes, np.inf).min(axis=0) / np.maximum(self.known_share, TINY)

    @cached_property
    def chi_square(self) -> Figure:
        expected = self.weights[:, None] * self.class_counts[None, :]
        return ((self.counts - expected) ** 2 / np.maximum(expected, TINY)).sum(axis=(0, 1))

    @property
    def degrees_of_freedom(self) -> Figure:
        branches, classes = (self.sizes > 0).sum(axis=0), (self.class_counts > 0).sum(axis=0)
        return (branches - 1) * (classes - 1)

    @property
    def p_value(self) -> Figure:
        """The chance of so large a chi-square, were branch and class independent."""
        from scipy.special import chdtrc  # SciPy is slow to import, and few lessons need it

        return chdtrc(np.maximum(self.degrees_of_freedom, 1), self.chi_square)
