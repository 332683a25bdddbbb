"""Splits on a number: at the midpoints of neighbouring values."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from id3core.data.table import Bools, Column, Floats, Ints
from id3core.learn.measures import Split
from id3core.learn.options import Options, Sample, Sorted, Test, midpoint


def by_threshold(column: Column, sample: Sample, every: bool = True) -> Iterator[Options]:
    """The cuts at each node that has two or more values: `every` one, or those that could be the best."""
    rows = sample.sorted_by(column)
    if len(rows.last) < 2:
        return
    ends_node = np.append(rows.at[1:] != rows.at[:-1], True)
    runs = np.arange(len(rows.last)) if every else np.flatnonzero(ends_node | _worth_trying(rows, ends_node))
    at, ends_node = rows.at[runs], ends_node[runs]
    cuts = np.flatnonzero(~ends_node)
    if not len(cuts):
        return
    node = np.cumsum(ends_node) - ends_node
    ends = np.flatnonzero(ends_node)
    totals = _running_totals(rows.counts(rows.last[runs]), node, ends, sample.reach.is_whole)
    below = totals.take(cuts, axis=1)
    above = np.maximum(totals.take(ends[node[cuts]], axis=1) - below, 0)
    keys = rows.key.take(runs[cuts]), rows.key.take(runs[cuts] + 1)

    def test(option: int) -> Test:
        assert column.numbers is not None
        low, high = (column.numbers[key[option] % len(column.numbers)] for key in keys)
        return Test(column, threshold=midpoint(low, high))

    yield Options(at[cuts], Split(np.stack([below, above]), rows.missing[at[cuts]], sample.impurity), test)


def _worth_trying(rows: Sorted, ends_node: Bools) -> Bools:
    """Whether to cut after each run.

    The best cut never lies among rows of one class (Fayyad and Irani, 1992), unless all cuts tie and the
    node's lowest wins.
    """
    changes = np.cumsum(np.append(False, rows.label[1:] != rows.label[:-1]), dtype=np.int32)
    first = np.append(0, rows.last[:-1] + 1)
    mixed = np.append(changes.take(rows.last[1:]) != changes.take(first[:-1]), False)
    worth: Bools = mixed | np.append(True, ends_node[:-1])
    return worth


def _running_totals(counts: Floats, node: Ints, ends: Ints, whole: bool) -> Floats:
    """Cumulative sums that start again at each node."""
    if not whole:  # one sum through all the nodes would drown a light node's fractions in rounding error
        return pd.DataFrame(counts.T).groupby(node, sort=False).cumsum().to_numpy().T
    totals = counts.cumsum(axis=1)
    earlier = np.insert(totals[:, ends[:-1]], 0, 0, axis=1)
    totals -= earlier.take(node, axis=1)
    return totals
