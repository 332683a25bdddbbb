"""The contest at a single node, attribute by attribute: what a gain table shows."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from id3core.data.table import Column, Table
from id3core.learn.categories import MOST_VALUES_TRIED, by_value
from id3core.learn.contest import Contest, two_way_options
from id3core.learn.measures import Split
from id3core.learn.options import Options, Sample, Test
from id3core.learn.reach import Reach
from id3core.learn.settings import Settings


@dataclass(frozen=True, eq=False)
class Candidate:
    """An attribute's best split of a node's rows."""

    test: Test
    split: Split
    sample: Sample
    allowed: bool  # it divides the rows, and leaves no branch too small
    shortlisted: bool  # and it passes C4.5's average-gain rule, where that applies
    leads: bool  # and no other attribute is better

    @property
    def column(self) -> Column:
        return self.test.column

    @property
    def took_shortcut(self) -> bool:
        return self.test.subsets is not None and sum(map(len, self.test.subsets)) > MOST_VALUES_TRIED

    @cached_property
    def options(self) -> Options | None:
        """Every threshold or subset that was open to a two-way split."""
        return None if self.test.is_multiway else next(two_way_options(self.column, self.sample))

    @cached_property
    def option(self) -> int:
        """Which of the `options` this is."""
        assert self.options
        same = (abs(self.options.split.counts - self.split.counts[..., None]) < 1e-9).all(axis=(0, 1))
        return int(same.argmax())


@dataclass(frozen=True, eq=False)
class Survey:
    candidates: tuple[Candidate, ...]
    average_gain: float

    @property
    def leaders(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.leads]

    def of(self, column: Column) -> Candidate:
        return next(candidate for candidate in self.candidates if candidate.column is column)


def survey(table: Table, reach: Reach, settings: Settings, used: Collection[Column] = ()) -> Survey:
    """Score the attributes, other than those `used` up, on rows that are all at one node."""
    contest = Contest(table, reach, settings)
    candidates = []
    for number, (column, entries) in enumerate(zip(table.attributes, contest.entries, strict=True)):
        if column not in used:
            best = entries[0] if entries else next(by_value(column, contest.sample))  # it has one value here
            marks = (
                bool(mark[number, 0]) for mark in (contest.allowed, contest.shortlisted, contest.leaders)
            )
            candidates.append(Candidate(best.test(0), best.split.take(0), contest.sample, *marks))
    return Survey(tuple(candidates), float(np.squeeze(contest.average_gain)))
