"""The steps of a lesson: a depth-first walk over the finished tree. A step has no prose and no figures."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from id3core.learn.tree import Node, Tree

PACES = ("split", "calculation")


class Kind(StrEnum):
    SPLIT = "split"  # a whole node at once, with those of its children that are leaves
    IMPURITY = "impurity"
    ATTRIBUTE = "attribute"
    CHOICE = "choice"
    LEAF = "leaf"


@dataclass(frozen=True)
class Step:
    kind: Kind
    node: Node
    scored: int | None = None  # how many attributes have their figures so far; None for all

    @property
    def decides(self) -> bool:
        return self.kind not in (Kind.IMPURITY, Kind.ATTRIBUTE)

    def has_decided(self, node: Node) -> bool:
        """Whether the class has seen what becomes of a node."""
        place = node.tree.place
        if place[node.number] < place[self.node.number] + self.decides:
            return True
        return self.kind == Kind.SPLIT and node.is_leaf and self.has_reached(node)

    def has_reached(self, node: Node) -> bool:
        return not node.number or self.has_decided(node.parent)


class Walk:
    """The steps at one pace. Any of them is found without making the others."""

    def __init__(self, tree: Tree, pace: str = "split", show_empty: bool = True) -> None:
        self.tree, self.pace = tree, pace
        inner = tree.nodes.is_inner[tree.order]
        if pace == "split":
            steps = inner.astype(int)
            steps[0] = 1  # a lone leaf still needs its step
        else:
            attributes = len(tree.table.attributes) - tree.nodes.used[tree.order]
            steps = np.where(inner, 1 + attributes + 1, show_empty | (tree.weight[tree.order] > 0))
        self.starts = np.append(0, np.cumsum(steps))

    def __len__(self) -> int:
        return int(self.starts[-1])

    def __getitem__(self, index: int) -> Step:
        if not 0 <= index < len(self):
            raise IndexError(index)
        place = int(np.searchsorted(self.starts, index, side="right")) - 1
        node, done = Node(self.tree, int(self.tree.order[place])), index - int(self.starts[place])
        if node.is_leaf:
            return Step(Kind.LEAF, node)
        if self.pace == "split":
            return Step(Kind.SPLIT, node)
        if index == self.starts[place + 1] - 1:
            return Step(Kind.CHOICE, node)
        return Step(Kind.ATTRIBUTE if done else Kind.IMPURITY, node, done)

    def has_step(self, node: Node) -> bool:
        place = self.tree.place[node.number]
        return bool(self.starts[place + 1] > self.starts[place])

    def first_at(self, node: Node) -> int:
        """The node's first step or, for a leaf that has none, the step that draws it."""
        if not self.has_step(node):
            return self.last_at(node.parent)
        return int(self.starts[self.tree.place[node.number]])

    def last_at(self, node: Node) -> int:
        if not self.has_step(node):
            return self.last_at(node.parent)
        return int(self.starts[self.tree.place[node.number] + 1]) - 1
