"""What a solution covers, and how it rounds."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property

import numpy as np

from id3core.learn.measures import Split
from id3core.learn.tree import Node, Tree
from id3core.present.display import Display
from id3core.teach.by_hand import by_hand
from id3core.words import InputError

# A working is one attribute at one node, and about five fill a page.
USUAL_WORKINGS = 200
MOST_WORKINGS = 2_000
MOST_LEVELS = 24  # that can be indented on a page


class HandDisplay(Display):
    """Every split that it shows is worked as on paper, so formulas, tables and sentences all agree."""

    def rebased(self, split: Split) -> Split:
        return by_hand(super().rebased(split), self.decimals)


@dataclass(frozen=True, eq=False)
class Solution:
    tree: Tree
    name: str  # of the table
    wording: Display
    by_hand: bool = False
    depth: int | None = None  # how many levels of splits to work out; None for all
    show_empty: bool = True

    def __post_init__(self) -> None:
        if self.depth is not None and self.depth < 1:
            raise InputError("solution.not_a_depth", value=self.depth)

    @cached_property
    def display(self) -> Display:
        return HandDisplay(**asdict(self.wording)) if self.by_hand else self.wording

    @property
    def levels(self) -> int:
        return min(self.tree.depth, self.depth or self.tree.depth)

    @cached_property
    def steps(self) -> dict[Node, int]:
        """The splits that are worked out, depth first, each with its number."""
        order = self.tree.order
        worked = order[self.tree.nodes.is_inner[order] & (order < self.tree.level_starts[self.levels])]
        return {Node(self.tree, number): step for step, number in enumerate(worked.tolist(), 1)}

    @property
    def left_out(self) -> int:
        """How many splits lie deeper."""
        return len(self.tree.inner) - len(self.steps)

    def children(self, node: Node) -> list[Node]:
        """Those that the solution shows."""
        children = node.children if node in self.steps else []
        return [child for child in children if self.show_empty or child.weight]

    def on_paper(self) -> "Solution":
        """At a depth that gives a document of a sensible length."""
        if self.depth is None:
            return replace(self, depth=usual_depth(self.tree))
        if self.levels > (deepest := greatest_depth(self.tree)):
            raise InputError("solution.too_long", depth=self.levels, deepest=deepest)
        return self


def usual_depth(tree: Tree) -> int:
    return min(MOST_LEVELS, depth_within(tree, USUAL_WORKINGS))


def greatest_depth(tree: Tree) -> int:
    return min(MOST_LEVELS, depth_within(tree, MOST_WORKINGS))


def depth_within(tree: Tree, workings: int) -> int:
    """The most levels that take no more than so many workings, but at least one."""
    splits = np.searchsorted(tree.inner, tree.level_starts[1 : tree.depth + 1])
    return max(1, int(np.count_nonzero(splits * len(tree.table.attributes) <= workings)))
