"""Some of a table's rows, named by conditions: a node of the tree, or one that the tree does not have."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from id3core.data.spelling import as_text, column_name
from id3core.data.table import MISSING, Column, Floats, Ints, Table
from id3core.learn.candidates import Survey, survey
from id3core.learn.categories import by_value
from id3core.learn.measures import Split
from id3core.learn.nodes import Nodes
from id3core.learn.options import Sample, Test
from id3core.learn.reach import Reach
from id3core.learn.settings import Settings
from id3core.learn.tree import Node
from id3core.teach.homework.values import (
    codes_of,
    cut,
    name_and_value,
    named_test,
    one_against_the_rest,
    texts,
)
from id3core.words import InputError

Condition = tuple[Test, int]  # a test, and the branch taken
Conditions = Mapping[str, object] | Iterable[tuple[str, object]]  # as a person names them


@dataclass(frozen=True, eq=False)
class Place:
    table: Table
    settings: Settings
    reach: Reach
    parent: "Place | None" = None
    conditions: tuple[Condition, ...] = ()

    @classmethod
    def of(cls, table: Table, at: Conditions | None = None, settings: Settings | None = None) -> "Place":
        """`at` gives each column a value, a list of values or a comparison such as "<=77.5"."""
        settings = settings or Settings()
        table = table.with_missing_as_value() if settings.missing == "value" else table
        place = cls(table, settings, Reach.of(np.arange(len(table))))
        for name, wanted in at.items() if isinstance(at, Mapping) else at or ():
            for test, branch in _conditions(place.column(name), texts(wanted)):
                place = place.below(test, branch)
        return place

    @classmethod
    def of_node(cls, node: Node) -> "Place":
        place = cls(node.tree.table, node.tree.settings, node.tree.root.reach)
        for below in node.lineage[1:]:
            place = place.below(below.parent.test, below.branch)
        return place

    @cached_property
    def root(self) -> "Place":
        place = self
        while place.parent:
            place = place.parent
        return place

    @cached_property
    def counts(self) -> Floats:
        return self.reach.class_counts(self.table.target)[:, 0]

    @property
    def weight(self) -> float:
        return float(self.counts.sum())

    @property
    def used(self) -> list[Column]:
        """The attributes that the conditions have used up."""
        return [test.column for test, _ in self.conditions if test.is_multiway]

    @cached_property
    def survey(self) -> Survey:
        return survey(self.table, self.reach, self.settings, self.used)

    def column(self, name: object) -> Column:
        """Any column but the class, one that is left out too."""
        column = self.table.column(column_name(as_text(name), [column.name for column in self.table.columns]))
        if column is self.table.target:
            raise InputError("checking.error.the_class", name=column.name)
        return column

    def test(self, attribute: object, split: object = None) -> Test:
        """The test that `split` names, or else the one that the learner would make on this attribute."""
        column = self.column(attribute)
        if split is not None:
            return named_test(column, split)
        is_two_way = column.is_numeric or self.settings.splits == "binary"
        if is_two_way and len(self.reach) and column in self.table.attributes and column not in self.used:
            return self.survey.of(column).test
        return Test(column)

    def split(self, test: Test) -> Split:
        """The counts that the test gives on these rows."""
        sides = np.empty(len(self.table), np.intp)
        sides[self.reach.row] = self._branches(test)
        asked = replace(test.column, codes=sides, values=[""] * test.width)
        return next(
            by_value(asked, Sample(self.reach, self.table.target, self.settings.impurity))
        ).split.take(0)

    def routed(self, test: Test) -> Reach:
        """The rows at each branch. As in the tree, a row with a missing cell takes them all."""
        node = Nodes.undecided(self.counts[:, None], np.zeros(1, int))
        node.attribute[0], node.width[0] = 0, test.width
        branches = self._branches(test)
        here = Reach.of(np.arange(len(self.reach)), self.reach.weight)
        below = node.route(here, np.where(branches == MISSING, np.nan, branches)[None])
        return replace(below, row=self.reach.row[below.row])

    def below(self, test: Test, branch: int, routed: Reach | None = None) -> "Place":
        routed = self.routed(test) if routed is None else routed
        reach = Reach.of(routed.row[routed.at == branch], routed.weight[routed.at == branch])
        return Place(self.table, self.settings, reach, self, (*self.conditions, (test, branch)))

    def where_known(self, column: Column) -> "Place":
        """Only the rows that have a value in the column."""
        known = column.codes[self.reach.row] != MISSING
        reach = Reach.of(self.reach.row[known], self.reach.weight[known])
        return replace(self, reach=reach, parent=self.parent and self.parent.where_known(column))

    def _branches(self, test: Test) -> Ints:
        """The branch of each row here. A value in neither subset takes the second."""
        codes = test.column.codes[self.reach.row].astype(np.intp)
        if test.is_multiway:
            return codes
        if test.subsets:
            is_second = ~np.isin(codes, test.subsets[0])
        else:
            assert test.column.numbers is not None and test.threshold is not None
            is_second = codes >= np.searchsorted(test.column.numbers, test.threshold, side="right")
        return np.where(codes == MISSING, MISSING, is_second)


def read_conditions(table: Table, typed: Iterable[str]) -> list[tuple[str, list[str]]]:
    """From texts such as "outlook = sunny". Two values of one column mean either of them."""
    conditions: list[tuple[str, list[str]]] = []
    for text in typed:
        found = name_and_value(text, [column.name for column in table.columns])
        if found is None:
            raise InputError("checking.error.not_a_condition", value=text[:80])
        name, value = found
        same = [
            values for other, values in conditions if other == name and not cut(table.column(name), value)
        ]
        if same and not cut(table.column(name), same[0][0]):
            same[0].append(value)
        else:
            conditions.append((name, [value]))
    return conditions


def _conditions(column: Column, wanted: list[str]) -> list[Condition]:
    """Several comparisons must all hold; of several values, any one will do."""
    cuts = [found for text in wanted if (found := cut(column, text))]
    if cuts and len(cuts) == len(wanted):
        return cuts
    codes = codes_of(column, wanted)
    if len(codes) == 1 and not column.is_numeric:
        return [(Test(column), codes[0])]
    return [(one_against_the_rest(column, codes), 0)]
