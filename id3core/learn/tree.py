"""A grown tree. It is flat arrays, level after level; a `Node` is a light view of them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from id3core.data.table import Column, Floats, Ints, Table
from id3core.learn.candidates import Candidate, Survey, survey
from id3core.learn.measures import commonest, majority, shares
from id3core.learn.nodes import UNCONTESTED, Nodes, Stop, ranges
from id3core.learn.options import Test
from id3core.learn.reach import Reach
from id3core.learn.settings import Path, Settings
from id3core.learn.shape import Shape

MOST_REMEMBERED = 32
T = TypeVar("T")


class Tree(Shape):
    def __init__(self, table: Table, settings: Settings, nodes: Nodes, level_starts: Ints) -> None:
        super().__init__(nodes, level_starts)
        self.table = table
        self.settings = settings
        self.trials: dict[
            int, tuple[float, float]
        ] = {}  # where validation cut a node: accuracy with, without
        # Neighbouring steps share most of their path, so a step seldom routes more than one node's rows.
        self._reaches: dict[int, Reach] = {}
        self._surveys: dict[int, Survey] = {}

    @property
    def root(self) -> "Node":
        return Node(self, 0)

    def walk(self) -> Iterator["Node"]:
        """Depth first, as the books grow a tree."""
        return (Node(self, number) for number in self.order.tolist())

    def node_at(self, path: Path) -> "Node":
        """The node at the end of the path, or the last one that the path gets to."""
        node = self.root
        for branch in path:
            if not 0 <= branch < node.width:
                break
            node = node.child(branch)
        return node

    def cut(self, numbers: list[int], reason: Stop, trials: dict[int, tuple[float, float]]) -> "Tree":
        """The tree in which these nodes are leaves. Nodes keep their numbers."""
        stop = self.nodes.stop.copy()
        stop[numbers] = reason
        tree = Tree(self.table, self.settings, replace(self.nodes, stop=stop), self.level_starts)
        tree.trials = self.trials | trials
        return tree

    @cached_property
    def numeric_by_use(self) -> list[Column]:
        """The numeric attributes, those that are tested highest up first."""
        first_used = dict.fromkeys(
            [*self.nodes.attribute[self.inner].tolist(), *range(len(self.table.attributes))]
        )
        return [column for number in first_used if (column := self.table.attributes[number]).is_numeric]

    def descend(self, reach: Reach, cells: Floats) -> Reach:
        """Move rows one level down. Those at a leaf, or with an unseen value, go no further."""
        reach = reach.only(self.nodes.stop[reach.nodes] == Stop.NONE.value)
        children = ranges(self.first_child[reach.nodes], self.nodes.width[reach.nodes])
        return replace(self.nodes.route(reach, cells, self.weight[children]), nodes=children)

    def reach(self, node: "Node") -> Reach:
        lineage = node.lineage
        known = next(
            (depth for depth in reversed(range(len(lineage))) if lineage[depth].number in self._reaches), 0
        )
        reach = self._reaches[lineage[known].number] if known else Reach.of(np.arange(len(self.table)))
        for below in lineage[known + 1 :]:
            children = self.descend(reach, self.table.cells)
            reach = _keep(self._reaches, below.number, children.only(children.nodes == below.number))
        return reach

    def survey(self, node: "Node") -> Survey:
        if (known := self._surveys.get(node.number)) is not None:
            return known
        used = [above.test.column for above in node.ancestors if above.test.is_multiway]
        return _keep(self._surveys, node.number, survey(self.table, node.reach, self.settings, used))

    def class_shares(self, numbers: Ints) -> Floats:
        """Class by node."""
        return shares(self.nodes.counts[:, self.voter[numbers]])

    def predict(self, frame: pd.DataFrame) -> NDArray[np.object_]:
        """One class a row."""
        from id3core.learn.prediction import predict  # which builds on this module

        return predict(self, frame)

    def to_dict(self) -> dict[str, Any]:
        """The whole tree with every node's figures, ready for JSON."""
        from id3core.learn.record import tree_record  # which builds on this module

        return tree_record(self)


@dataclass(frozen=True)
class Node:
    tree: Tree
    number: int

    @property
    def counts(self) -> Floats:
        return self.tree.nodes.counts[:, self.number]

    @property
    def weight(self) -> float:
        return float(self.tree.weight[self.number])

    @property
    def label(self) -> int:
        """The code of the class that the node gives as a leaf."""
        return int(majority(self.tree.nodes.counts[:, self.tree.voter[self.number]]))

    @property
    def class_name(self) -> str:
        return self.tree.table.classes[self.label]

    @property
    def commonest(self) -> list[str]:
        """More than one class where the vote is tied."""
        return [self.tree.table.classes[code] for code in np.flatnonzero(commonest(self.counts)).tolist()]

    def impurity(self, base: float = 2) -> float:
        return float(self.tree.settings.impurity.of(self.counts, base))

    @property
    def stop(self) -> Stop:
        return Stop(int(self.tree.nodes.stop[self.number]))

    @property
    def is_leaf(self) -> bool:
        return self.stop != Stop.NONE

    @property
    def was_contested(self) -> bool:
        """Whether attributes were scored here."""
        return self.stop not in UNCONTESTED

    @property
    def test(self) -> Test:
        """Of an inner node."""
        nodes = self.tree.nodes
        threshold = float(nodes.threshold[self.number])
        column = self.tree.table.attributes[nodes.attribute[self.number]]
        return Test(column, None if np.isnan(threshold) else threshold, nodes.subsets.get(self.number))

    @property
    def width(self) -> int:
        return 0 if self.is_leaf else int(self.tree.nodes.width[self.number])

    def child(self, branch: int) -> "Node":
        return Node(self.tree, int(self.tree.first_child[self.number]) + branch)

    @property
    def children(self) -> list["Node"]:
        return [self.child(branch) for branch in range(self.width)]

    @property
    def parent(self) -> "Node":
        return Node(self.tree, int(self.tree.parent[self.number]))

    @property
    def branch(self) -> int:
        """Which of its parent's branches leads here."""
        return self.number - int(self.tree.first_child[self.parent.number])

    @property
    def depth(self) -> int:
        return self.tree.depth_of(self.number)

    @property
    def lineage(self) -> list["Node"]:
        """From the root to this node."""
        nodes = [self]
        while nodes[-1].number:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    @property
    def ancestors(self) -> list["Node"]:
        return self.lineage[:-1]

    @property
    def path(self) -> Path:
        return tuple(node.branch for node in self.lineage[1:])

    @property
    def reach(self) -> Reach:
        return self.tree.reach(self)

    @property
    def survey(self) -> Survey:
        return self.tree.survey(self)

    @property
    def chosen(self) -> Candidate:
        """The split that the node makes or, where a stop or pruning held it back, would have made."""
        return self.survey.of(self.test.column)


def _keep(memory: dict[int, T], number: int, value: T) -> T:
    memory[number] = value
    if len(memory) > MOST_REMEMBERED:
        del memory[next(iter(memory))]
    return value
