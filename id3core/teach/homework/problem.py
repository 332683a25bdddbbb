"""What a student is working out: one split, and the surroundings in which a mistake could be made."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from id3core.data.table import Column, Floats, Role
from id3core.learn.candidates import Candidate
from id3core.learn.measures import Split
from id3core.learn.options import Test
from id3core.learn.tree import Node
from id3core.teach.homework.cells import Cell
from id3core.teach.homework.places import Place
from id3core.words import InputError


@dataclass(frozen=True, eq=False)
class Problem:
    split: Split  # in the logarithm that the student uses
    test: Test
    classes: Sequence[str]
    place: Place | None = None  # None where the exercise gives only counts

    @classmethod
    def at(cls, place: Place, test: Test, base: float = 2) -> "Problem":
        _need_rows(place)
        return cls(replace(place.split(test), base=base), test, place.table.classes, place)

    @classmethod
    def at_node(cls, node: Node, candidate: Candidate, base: float = 2) -> "Problem":
        """One of the candidates at a node of a tree."""
        return cls.at(Place.of_node(node), candidate.test, base)

    @classmethod
    def of_counts(
        cls, split: Split, attribute: str = "A", branches: Sequence[str] = (), classes: Sequence[str] = ()
    ) -> "Problem":
        """Branches and classes that have no names are numbered."""
        names = [[str(number + 1) for number in range(size)] for size in split.counts.shape]
        return cls(split, _named_test(attribute, branches or names[0]), classes or names[1])

    @classmethod
    def of_rows(cls, place: Place, base: float = 2) -> tuple["Problem", Cell]:
        """The rows' own impurity. Below the root they are a branch, which has a weighted term too."""
        _need_rows(place)
        impurity, classes = place.settings.impurity, place.table.classes
        if place.parent is None:
            whole = Split(place.counts[None], 0.0, impurity, base)
            return cls(whole, _named_test("", [""]), classes, place), Cell("before")
        test, branch = place.conditions[-1]
        counts: Floats = place.parent.routed(test).class_counts(place.table.target).T
        return cls(Split(counts, 0.0, impurity, base), test, classes, place.parent), Cell(
            "impurities", branch
        )

    @property
    def branches(self) -> int:
        """How many have rows."""
        return int(np.count_nonzero(self.split.sizes))

    @property
    def root(self) -> Place | None:
        """The whole table, where the problem lies below it."""
        return self.place.root if self.place and self.place.parent else None

    @cached_property
    def on_whole_table(self) -> list["Problem"]:
        """The same test on all the rows, and the attribute's best test there if that is another."""
        if self.root is None:
            return []
        tests = dict.fromkeys([self.test, self.root.test(self.test.column.name)])
        alike = [test for test in tests if test.is_multiway == self.test.is_multiway]
        return [Problem.at(self.root, test, self.split.base) for test in alike]

    @cached_property
    def rivals(self) -> list["Problem"]:
        """The other attributes on the same rows."""
        return [
            replace(self, split=replace(rival.split, base=self.split.base), test=rival.test)
            for rival in (self.place.survey.candidates if self.place else ())
            if rival.column is not self.test.column and rival.split.divides
        ]


def _named_test(attribute: str, branches: Sequence[str]) -> Test:
    return Test(Column(attribute, Role.CATEGORY, np.zeros(0, np.intp), branches))


def _need_rows(place: Place) -> None:
    if not place.weight:
        raise InputError("checking.error.no_rows")
