"""Which nodes of a tree to draw. A large tree is folded, so that what is drawn stays legible."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from id3core.learn.tree import Node, Tree

WHOLE_SIZE, WHOLE_DEPTH = 26, 6  # the largest tree that is legible on a projector
FOLDED_SIZE = 12
MOST_ANCESTORS = 2
MOST_SIBLINGS = 5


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
    def around(cls, focus: Node, show_empty: bool = True, most_ancestors: int = MOST_ANCESTORS) -> "Outline":
        """A small tree whole. Of a large one, the way to the focus, and as much below it as fits."""
        if focus.tree.size <= WHOLE_SIZE and focus.tree.depth <= WHOLE_DEPTH:
            return cls.whole(focus.tree, show_empty=show_empty)
        way = focus.lineage[-most_ancestors - 1 :]
        nodes = [*way]
        for node in way[1:]:
            nodes += _some_children(node.parent, node.branch, MOST_SIBLINGS if node == focus else 3)
        waiting = deque([focus])
        while waiting:
            children = _some_children(node := waiting.popleft(), 0, MOST_SIBLINGS + 1)
            if node == focus or len({*nodes, *children}) <= FOLDED_SIZE and node.depth < way[0].depth + 4:
                nodes += children
                waiting += children
        return cls.of(nodes, show_empty)


def _some_children(node: Node, branch: int, most: int) -> list[Node]:
    """All of a few. Of many, the page of those with rows that holds the given branch."""
    if node.width <= most:
        return node.children
    first = node.child(0).number
    filled = np.flatnonzero(node.tree.weight[first : first + node.width])
    start = int(np.searchsorted(filled, branch)) // most * most
    return [node.child(int(branch)) for branch in filled[start : start + most]]
