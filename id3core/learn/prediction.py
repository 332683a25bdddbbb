"""Classifying rows."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from id3core.data.new_rows import encode
from id3core.data.table import MISSING_TEXT, Bools, Floats, Ints, Table
from id3core.learn.reach import Reach
from id3core.learn.tree import Tree
from id3core.words import InputError

CLOSE_VOTE = 1e-9
MAX_VISITS = 30_000_000


@dataclass(frozen=True, eq=False)
class Visits:
    """Nodes below the root that rows pass through, and with how much of its weight."""

    row: Ints
    node: Ints
    weight: Floats


def cells_for(tree: Tree, cells: Floats) -> Floats:
    """Cells as this tree reads them: where it learned "?" as a value, a missing cell has that value."""
    if tree.settings.missing != "value":
        return cells
    gap = [
        len(column.values) - 1 if len(column.values) and column.values[-1] == MISSING_TEXT else np.nan
        for column in tree.table.attributes
    ]
    return np.where(np.isnan(cells), np.array(gap, float)[:, None], cells)


def cells_of(table: Table, frame: pd.DataFrame) -> Floats:
    return np.array(encode(table, frame))


def descent(tree: Tree, cells: Floats) -> Iterator[Visits]:
    """A level at a time, because all the visits to a very deep tree would not fit in memory."""
    cells, reach = cells_for(tree, cells), Reach.of(np.arange(cells.shape[1]))
    while len(reach):
        reach = tree.descend(reach, cells)
        yield Visits(reach.row, reach.nodes[reach.at], reach.weight)
        reach = reach.only(np.bincount(reach.at, minlength=len(reach.nodes)) > 0)


def visits(tree: Tree, cells: Floats) -> Visits:
    levels, total = [], 0
    for level in descent(tree, cells):
        levels.append(level)
        if (total := total + len(level.row)) > MAX_VISITS:
            raise InputError("learning.too_many_visits", limit=MAX_VISITS)
    return Visits(
        np.concatenate([level.row for level in levels]),
        np.concatenate([level.node for level in levels]),
        np.concatenate([level.weight for level in levels]),
    )


def revisions(tree: Tree) -> Floats:
    """Class by node: how going down into a node changes a row's class shares.

    Along a path these add up to the shares of the node where the walk stops, at a leaf or at an unseen value.
    """
    shares = tree.class_shares(np.arange(len(tree.nodes)))
    return shares - shares[:, tree.parent]


def votes(tree: Tree, cells: Floats) -> Floats:
    """Class by row: the share of each class."""
    shares, changes = np.repeat(tree.class_shares(np.zeros(1, int)), cells.shape[1], axis=1), revisions(tree)
    for level in descent(tree, cells):
        for share, change in zip(shares, changes, strict=True):
            np.add.at(share, level.row, level.weight * change[level.node])
    return np.clip(shares, 0, 1)


def detours(tree: Tree, cells: Floats) -> tuple[Bools, Bools]:
    """For each row: whether an unseen value stopped it early, and whether a missing one shared it out."""
    is_leaf = ~tree.nodes.is_inner
    at_leaves, shared = np.full(cells.shape[1], float(is_leaf[0])), np.zeros(cells.shape[1], bool)
    for level in descent(tree, cells):
        np.add.at(at_leaves, level.row, level.weight * is_leaf[level.node])
        shared[level.row[level.weight < 1]] = True
    return at_leaves < 1 - CLOSE_VOTE, shared


def elected(votes: Floats) -> Ints:
    return np.asarray((votes >= votes.max(axis=0) - CLOSE_VOTE).argmax(axis=0))


def classify(tree: Tree, cells: Floats) -> Ints:
    return elected(votes(tree, cells))


def predict(tree: Tree, frame: pd.DataFrame) -> NDArray[np.object_]:
    return np.array(tree.table.classes, object)[classify(tree, cells_of(tree.table, pd.DataFrame(frame)))]
