"""How the nodes of a tree hang together. They are numbered level by level, and siblings lie side by side."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from id3core.data.table import Bools, Floats, Ints
from id3core.learn.nodes import Nodes


class Shape:
    def __init__(self, nodes: Nodes, level_starts: Ints) -> None:
        self.nodes = nodes
        self.level_starts = level_starts

    @cached_property
    def first_child(self) -> Ints:
        return np.cumsum(self.nodes.width) - self.nodes.width + 1

    @cached_property
    def parent(self) -> Ints:
        """The root is given as its own parent."""
        return np.append(0, np.repeat(np.arange(len(self.nodes)), self.nodes.width))

    @cached_property
    def levels(self) -> list[slice]:
        """Below the root."""
        return [slice(start, end) for start, end in pairwise(self.level_starts[1:].tolist())]

    @cached_property
    def is_kept(self) -> Bools:
        """False below a node that was cut."""
        kept = self.nodes.is_inner[self.parent]
        kept[0] = True
        for level in self.levels:
            kept[level] &= kept[self.parent[level]]
        return kept

    def subtree_sums(self, values: Floats | Bools) -> Floats:
        """For each node, the sum of `values` over it and all below it."""
        sums: Floats = np.where(self.is_kept, values, 0.0)
        for level in reversed(self.levels):
            np.add.at(sums, self.parent[level], sums[level].copy())
        return sums

    @cached_property
    def span(self) -> Ints:
        """How many nodes each node's subtree has."""
        return self.subtree_sums(self.is_kept).astype(int)

    @cached_property
    def filled_span(self) -> Ints:
        """The same, without the empty leaves."""
        return self.subtree_sums(self.weight > 0).astype(int)

    @cached_property
    def place(self) -> Ints:
        """Each node's place in the depth-first walk."""
        before = np.cumsum(self.span) - self.span
        place: Ints = 1 + before - before[np.minimum(self.first_child[self.parent], len(before) - 1)]
        place[0] = 0
        for level in self.levels:
            place[level] += place[self.parent[level]]
        return place

    @cached_property
    def order(self) -> Ints:
        kept = np.flatnonzero(self.is_kept)
        order = np.empty_like(kept)
        order[self.place[kept]] = kept
        return order

    @property
    def inner(self) -> Ints:
        """The nodes that are not leaves, level by level."""
        return np.flatnonzero(self.is_kept & self.nodes.is_inner)

    @cached_property
    def weight(self) -> Floats:
        return np.asarray(self.nodes.counts.sum(axis=0))

    @cached_property
    def voter(self) -> Ints:
        """The node whose rows give each node its class: itself or, when it has none, its parent."""
        return np.where(self.weight > 0, np.arange(len(self.nodes)), self.parent)

    @property
    def size(self) -> int:
        return int(self.span[0])

    @cached_property
    def leaves(self) -> int:
        return int((self.is_kept & ~self.nodes.is_inner).sum())

    @cached_property
    def depth(self) -> int:
        return self.depth_of(int(np.flatnonzero(self.is_kept)[-1]))

    def depth_of(self, number: int) -> int:
        return int(np.searchsorted(self.level_starts, number, side="right")) - 1
