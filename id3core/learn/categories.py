"""Splits on a category: a branch for each value, or two subsets of the values."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations

import numpy as np

from id3core.data.table import Bools, Column, Floats, Ints
from id3core.learn.measures import Split, majority, shares
from id3core.learn.options import Options, Sample, Test
from id3core.learn.reach import BATCH_CELLS, tally

MOST_VALUES_TRIED = 12  # which have 2,047 divisions into two subsets


def by_value(column: Column, sample: Sample) -> Iterator[Options]:
    """ID3's split, at every node."""
    test, values = Test(column), len(column.values)
    if sample.nodes == 1 or values * sample.nodes <= 4 * len(sample.reach):
        cell = sample.codes(column).astype(np.intp)
        cell *= sample.classes * sample.nodes
        cell += sample.cell
        weight = None if sample.reach.is_whole else sample.reach.weight
        counts = tally(cell, weight, (1 + values, sample.classes, sample.nodes))
        split = Split(counts[1:], counts[0].sum(axis=0), sample.impurity)
        yield Options(np.arange(sample.nodes), split, lambda _: test)
    else:  # most branches would be empty, and an empty branch changes no figure
        for at, _, split in values_present(column, sample):
            yield Options(at, split, lambda _: test)


def by_subset(column: Column, sample: Sample) -> Iterator[Options]:
    """CART's splits."""
    for at, codes, split in values_present(column, sample):
        if len(codes) == 1:
            yield Options(at, split, lambda _: Test(column))
            continue
        divide = _every_division if len(codes) <= MOST_VALUES_TRIED else _ordered_divisions
        step = max(1, BATCH_CELLS // (sample.classes << min(len(codes), MOST_VALUES_TRIED)))
        for start in range(0, len(at), step):
            some = np.arange(start, min(start + step, len(at)))
            yield divide(column, at[some], codes[:, some], split.take(some))


def values_present(column: Column, sample: Sample) -> Iterator[tuple[Ints, Ints, Split]]:
    """Nodes that have equally many values, their codes, and their splits over those values."""
    rows = sample.sorted_by(column)
    counts = rows.counts(rows.last)
    widths = np.bincount(rows.at, minlength=sample.nodes)
    first = np.cumsum(widths) - widths
    for width in np.unique(widths[widths > 0]):
        at = np.flatnonzero(widths == width)
        runs = first[at] + np.arange(width)[:, None]
        yield at, rows.code(runs), Split(counts[:, runs].swapaxes(0, 1), rows.missing[at], sample.impurity)


def _every_division(column: Column, at: Ints, codes: Ints, split: Split) -> Options:
    inside = _subsets(len(codes))
    sides = [np.tensordot(split.counts, side, axes=(0, 1)) for side in (inside, ~inside)]
    return _options(at, split, sides, partial(_listed_test, column, codes, inside))


def _listed_test(column: Column, codes: Ints, inside: Bools, option: int) -> Test:
    node, subset = divmod(option, len(inside))
    return _test(column, codes[inside[subset], node], codes[~inside[subset], node])


def _ordered_divisions(column: Column, at: Ints, codes: Ints, split: Split) -> Options:
    """Breiman's shortcut: line the values up by their share of the commonest class, and cut the line.

    With two classes the best division is among these. With more it usually is.
    """
    share = shares(split.counts.swapaxes(0, 1))[majority(split.class_counts), :, np.arange(len(at))].T
    order = np.argsort(share, axis=0, kind="stable")
    counts = np.take_along_axis(split.counts, order[:, None], axis=0).transpose(1, 2, 0)
    sides = [counts.cumsum(axis=2)[..., :-1], counts[..., ::-1].cumsum(axis=2)[..., -2::-1]]
    cut = np.arange(1, len(codes))
    smaller_first = [np.where(2 * cut <= len(codes), *pair) for pair in (sides, sides[::-1])]
    lined_up = np.take_along_axis(codes, order, axis=0)
    return _options(at, split, smaller_first, partial(_ordered_test, column, lined_up))


def _ordered_test(column: Column, codes: Ints, option: int) -> Test:
    node, cut = divmod(option, len(codes) - 1)
    return _test(column, *sorted(np.split(codes[:, node], [cut + 1]), key=len))


def _options(at: Ints, split: Split, sides: list[Floats], test: partial[Test]) -> Options:
    """`sides` has each branch's counts: class by node by division."""
    classes, _, divisions = sides[0].shape
    counts = np.stack(sides).reshape(2, classes, -1)
    missing = np.repeat(split.missing, divisions)
    return Options(np.repeat(at, divisions), Split(counts, missing, split.impurity), test)


def _test(column: Column, inside: Ints, outside: Ints) -> Test:
    return Test(column, subsets=(tuple(sorted(inside.tolist())), tuple(sorted(outside.tolist()))))


@cache
def _subsets(values: int) -> Bools:
    """One side of every division: the smallest first, then those of the earliest values."""
    return np.array(
        [
            [value in subset for value in range(values)]
            for size in range(1, values // 2 + 1)
            for subset in combinations(range(values), size)
            if 2 * size < values or 0 in subset
        ]
    )
