"""Which nodes of a tree to draw. A large tree is folded, so that what is drawn stays legible."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from id3core.learn.tree import Node, Tree

WHOLE_LEAVES, WHOLE_DEPTH = 15, 6  # the largest tree that is legible on a projector
MOST_LEVELS, MOST_IN_A_LEVEL = 4, 5  # of a folded tree


@dataclass(frozen=True)
class Outline:
    nodes: list[Node]  # parents before children, and siblings in order
    folded: dict[Node, int]  # how many nodes are not drawn, below each node that is

    @classmethod
    def of(cls, nodes: Sequence[Node], show_empty: bool = True) -> "Outline":
        tree = nodes[0].tree
        nodes = sorted(
            (node for node in set(nodes) if show_empty or node.weight), key=lambda node: node.number
        )
        span = tree.span if show_empty else tree.filled_span
        hidden = {node: int(span[node.number]) - 1 for node in nodes}
        for node in nodes[1:]:
            hidden[node.parent] -= int(span[node.number])
        return cls(nodes, {node: count for node, count in hidden.items() if count})

    @classmethod
    def whole(cls, tree: Tree, max_depth: int | None = None, show_empty: bool = True) -> "Outline":
        return cls.of(
            [node for node in tree.walk() if max_depth is None or node.depth <= max_depth], show_empty
        )

    @classmethod
    def around(cls, focus: Node, show_empty: bool = True, above: int = 2, below: int = 2) -> "Outline":
        """A small tree whole. Of a large one, the levels near the focus, and only as many nodes as fit."""
        if focus.tree.leaves <= WHOLE_LEAVES and focus.tree.depth <= WHOLE_DEPTH:
            return cls.whole(focus.tree, show_empty=show_empty)
        way = focus.lineage[-above - 1 :]
        nodes = [*way]
        for node in way[1:]:
            nodes += _some_children(node.parent, node.branch, MOST_IN_A_LEVEL if node == focus else 3)
        level = [focus]
        for _ in range(max(1, min(below, MOST_LEVELS - len(way)))):
            parents, level = level, []
            for parent in parents:
                children = _some_children(parent, 0, MOST_IN_A_LEVEL)
                level += children if len(level) + len(children) <= MOST_IN_A_LEVEL else []
            nodes += level
        return cls.of(nodes, show_empty)


def _some_children(node: Node, branch: int, most: int) -> list[Node]:
    """All of a few. Of many, the page of those with rows that holds the given branch."""
    if node.width <= most + 1:  # folding away a single node would save nothing
        return node.children
    first = node.child(0).number
    filled = np.flatnonzero(node.tree.weight[first : first + node.width])
    start = int(np.searchsorted(filled, branch)) // most * most
    return [node.child(int(branch)) for branch in filled[start : start + most]]
