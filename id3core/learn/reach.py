"""The rows that arrive at some nodes, and how to count them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import prod

import numpy as np

from id3core.data.table import Bools, Column, Floats, Ints
from id3core.words import InputError

BATCH_CELLS = 2**19  # counts for this many rows times classes stay in the processor's cache
MAX_CELLS = 40_000_000


@dataclass(frozen=True, eq=False)
class Reach:
    """`row[i]` arrives at node `nodes[at[i]]` with `weight[i]`: 1, unless a value was missing above."""

    row: Ints
    at: Ints
    weight: Floats
    nodes: Ints

    @classmethod
    def of(cls, rows: Ints, weight: Floats | None = None) -> "Reach":
        """The given rows, all at one node."""
        weight = np.ones(len(rows)) if weight is None else weight
        return cls(rows, np.zeros(len(rows), np.intp), weight, np.zeros(1, np.intp))

    def __len__(self) -> int:
        return len(self.row)

    @cached_property
    def is_whole(self) -> bool:
        return bool((self.weight == 1).all())

    def only(self, keep: Bools) -> "Reach":
        """The rows at those nodes for which `keep` is true."""
        if keep.all():
            return self
        kept = np.flatnonzero(keep.take(self.at))
        place = np.cumsum(keep) - 1
        return Reach(
            self.row.take(kept), place.take(self.at.take(kept)), self.weight.take(kept), self.nodes[keep]
        )

    def batches(self, classes: int) -> Iterator["Reach"]:
        """A few nodes at a time, which bounds the memory that their counts take."""
        if len(self) * classes > BATCH_CELLS and len(self.nodes) > 1:
            first_half = np.arange(len(self.nodes)) < len(self.nodes) // 2
            yield from self.only(first_half).batches(classes)
            yield from self.only(~first_half).batches(classes)
        elif len(self):
            yield self

    def class_counts(self, target: Column) -> Floats:
        """Class by node."""
        return count(target.codes.take(self.row), len(target.values), self.at, len(self.nodes), self.weight)


def count(label: Ints, classes: int, group: Ints, groups: int, weight: Floats) -> Floats:
    """The weight of each class in each group."""
    return tally(label.astype(np.intp) * groups + group, weight, (classes, groups))


def tally(cell: Ints, weight: Floats | None, shape: tuple[int, ...]) -> Floats:
    """A table of the given shape, with each weight (or else 1) added to its cell."""
    if prod(shape) > MAX_CELLS:
        raise InputError("learning.too_many_counts", limit=MAX_CELLS)
    return np.bincount(cell, weight, prod(shape)).astype(float, copy=False).reshape(shape)
