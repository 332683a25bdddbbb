"""Nodes as flat arrays, for one level or a whole tree, and how rows pass through them."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cached_property

import numpy as np

from id3core.data.table import MISSING, UNSEEN, Bools, Floats, Ints
from id3core.learn.measures import TINY
from id3core.learn.options import Subsets, Test
from id3core.learn.reach import Reach
from id3core.words import InputError

MAX_PIECES = 20_000_000  # of rows, at one level
NO_ATTRIBUTE = -1
_KEYS_A_NODE = 2**32


class Stop(IntEnum):
    """Why a node is a leaf."""

    NONE = 0
    EMPTY = auto()
    PURE = auto()
    NO_ATTRIBUTES = auto()
    SAME_VALUES = auto()
    MAX_DEPTH = auto()
    MIN_ROWS = auto()
    MIN_LEAF = auto()
    MIN_GAIN = auto()
    NOT_SIGNIFICANT = auto()
    VALIDATION = auto()
    PRUNED = auto()


UNCONTESTED = (Stop.EMPTY, Stop.PURE, Stop.NO_ATTRIBUTES)  # leaves at which no attribute is scored


@dataclass(eq=False)
class Nodes:
    counts: Floats  # class by node
    used: Ints  # how many attributes the tests above have used up
    stop: Ints
    attribute: Ints  # the one tested, or in a leaf the one that would have been
    threshold: Floats
    width: Ints  # how many children were grown
    subsets: dict[int, Subsets] = field(default_factory=dict)

    @classmethod
    def undecided(cls, counts: Floats, used: Ints) -> "Nodes":
        classes = np.minimum((counts > 0).sum(axis=0), 2)
        stop = np.array([Stop.EMPTY, Stop.PURE, Stop.NONE], np.int8)[classes]
        size = len(stop)
        return cls(
            counts, used, stop, np.full(size, NO_ATTRIBUTE), np.full(size, np.nan), np.zeros(size, int)
        )

    @classmethod
    def joined(cls, levels: list["Nodes"]) -> "Nodes":
        names = ("counts", "used", "stop", "attribute", "threshold", "width")
        arrays = {name: np.concatenate([getattr(level, name) for level in levels], axis=-1) for name in names}
        nodes = cls(**arrays, subsets={})
        start = 0
        for level in levels:
            nodes.subsets.update((start + node, subsets) for node, subsets in level.subsets.items())
            start += len(level)
        return nodes

    def __len__(self) -> int:
        return len(self.stop)

    @property
    def is_inner(self) -> Bools:
        return np.asarray(self.stop == Stop.NONE.value)

    def ask_two_way(self, node: int, test: Test) -> None:
        self.width[node] = 2
        if test.subsets:
            self.subsets[node] = test.subsets
        else:
            self.threshold[node] = test.threshold

    def branch(self, node: Ints, cell: Floats) -> Ints:
        """The branch that each cell takes at its node, or MISSING, or UNSEEN."""
        threshold = self.threshold.take(node)
        is_category = np.isnan(threshold)
        branch = np.where(is_category, cell, cell > threshold)
        branch[np.isnan(cell)] = MISSING
        branch = branch.astype(np.intp)
        if self.subsets:  # then every test of a category has them
            keys, sides = self._sides
            asked = np.flatnonzero(is_category & (branch >= 0))
            key = node[asked] * _KEYS_A_NODE + branch[asked]
            found = np.minimum(np.searchsorted(keys, key), len(keys) - 1)
            branch[asked] = np.where(keys[found] == key, sides[found], UNSEEN)
        return branch

    @cached_property
    def _sides(self) -> tuple[Ints, Ints]:
        pairs = np.array(
            [
                (node * _KEYS_A_NODE + code, side)
                for node, subsets in self.subsets.items()
                for side, codes in enumerate(subsets)
                for code in codes
            ]
        )
        keys, sides = pairs[pairs[:, 0].argsort()].T.copy()
        return keys, sides

    def route(self, reach: Reach, cells: Floats, sizes: Floats | None = None) -> Reach:
        """Send rows from inner nodes down to their children, which are numbered from 0.

        A row whose value is missing takes every branch, in proportion to the children's `sizes`; by default,
        to the rows whose value is known. A row whose value is unseen goes no further.
        """
        width = self.width[reach.nodes]
        first, children = np.cumsum(width) - width, np.arange(width.sum())
        node = reach.nodes.take(reach.at)
        branch = self.branch(node, cells.take(self.attribute.take(node) * cells.shape[1] + reach.row))
        row, child, weight = reach.row, first.take(reach.at) + branch, reach.weight
        if (branch >= 0).all():
            return Reach(row, child, weight, children)
        known, gaps = branch >= 0, np.flatnonzero(branch == MISSING)
        if sizes is None:
            sizes = np.bincount(child[known], weight[known], len(children)).astype(float)
        gap, gap_child, share = _every_branch(reach.at[gaps], width, sizes)
        return Reach(
            np.concatenate([row[known], row[gaps[gap]]]),
            np.concatenate([child[known], gap_child]),
            np.concatenate([weight[known], weight[gaps[gap]] * share]),
            children,
        )


def _every_branch(at: Ints, width: Ints, sizes: Floats) -> tuple[Ints, Ints, Floats]:
    """Pair each row with each child of its node that has rows, and give that child's share of them."""
    filled = np.flatnonzero(sizes > 0)
    parent = np.repeat(np.arange(len(width)), width)[filled]
    share = sizes[filled] / np.maximum(np.bincount(parent, sizes[filled]), TINY)[parent]
    ways = np.bincount(parent, minlength=len(width))
    if ways[at].sum() > MAX_PIECES:
        raise InputError("learning.too_many_pieces", limit=MAX_PIECES)
    way = ranges((np.cumsum(ways) - ways)[at], ways[at])
    return np.repeat(np.arange(len(at)), ways[at]), filled[way], share[way]


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """Several ranges, one after another: starts 3 and 10 with lengths 2 and 3 give 3, 4, 10, 11, 12."""
    shifts: Ints = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)
    return shifts + np.arange(len(shifts))
