"""Every attribute's best split at some nodes, and which attribute wins at each."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from id3core.data.table import Bools, Column, Floats, Ints, Table
from id3core.learn.categories import by_subset, by_value
from id3core.learn.measures import TIE, at_least
from id3core.learn.options import Options, Sample
from id3core.learn.reach import Reach
from id3core.learn.settings import Settings
from id3core.learn.thresholds import by_threshold


def two_way_options(column: Column, sample: Sample, every: bool = True) -> Iterator[Options]:
    return by_threshold(column, sample, every) if column.is_numeric else by_subset(column, sample)


def is_multiway(column: Column, settings: Settings) -> bool:
    return settings.splits == "multiway" and not column.is_numeric


def best_splits(column: Column, sample: Sample, settings: Settings) -> list[Options]:
    if is_multiway(column, settings):
        return list(by_value(column, sample))
    # A minimum leaf size may rule out the cuts that are otherwise enough to try.
    options = two_way_options(column, sample, every=settings.min_leaf > 0)
    return [some.best(settings.min_leaf) for some in options]


class Contest:
    """Its figures are tables of attribute by node."""

    def __init__(self, table: Table, reach: Reach, settings: Settings) -> None:
        self.settings = settings
        self.sample = Sample(reach, table.target, settings.impurity)
        self.entries = [best_splits(column, self.sample, settings) for column in table.attributes]

    def figure(self, name: str) -> Floats:
        """A property of `Split`, for each attribute's best split at each node."""
        figures = np.zeros((len(self.entries), self.sample.nodes))
        for line, entries in zip(figures, self.entries, strict=True):
            for options in entries:
                line[options.at] = getattr(options.split, name)
        return figures

    @cached_property
    def gain(self) -> Floats:
        return self.figure("gain")

    @cached_property
    def divides(self) -> Bools:
        return self.figure("divides") > 0

    @cached_property
    def allowed(self) -> Bools:
        if not self.settings.min_leaf:
            return self.divides
        return self.divides & at_least(self.figure("smallest_branch"), self.settings.min_leaf)

    @cached_property
    def average_gain(self) -> Floats:
        return np.asarray((self.gain * self.allowed).sum(axis=0) / np.maximum(self.allowed.sum(axis=0), 1))

    @cached_property
    def shortlisted(self) -> Bools:
        if self.settings.by_ratio and self.settings.average_gain_rule:
            return self.allowed & (self.gain >= self.average_gain - TIE)
        return self.allowed

    @cached_property
    def leaders(self) -> Bools:
        """The best attribute, and any that tie with it."""
        score = self.figure("gain_ratio") if self.settings.by_ratio else self.gain
        score = np.where(self.shortlisted, score, -1)
        return np.asarray(self.shortlisted & (score >= score.max(axis=0) - TIE))

    @property
    def winner(self) -> Ints:
        """Of the leaders, the leftmost column."""
        return np.asarray(self.leaders.argmax(axis=0))
