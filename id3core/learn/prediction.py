"""Classifying rows."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from id3core.data.new_rows import encode
from id3core.data.table import MISSING_TEXT, Bools, Floats, Ints, Table
from id3core.learn.reach import Reach
from id3core.learn.tree import Tree

CLOSE_VOTE = 1e-9


@dataclass(frozen=True, eq=False)
class Visits:
    """Every node below the root that each row passes through, and with how much of its weight."""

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


def visits(tree: Tree, cells: Floats) -> Visits:
    cells = cells_for(tree, cells)
    levels = [tree.descend(Reach.of(np.arange(cells.shape[1])), cells)]
    while len(reach := levels[-1]):
        visited = np.bincount(reach.at, minlength=len(reach.nodes)) > 0
        levels.append(tree.descend(reach.only(visited), cells))
    return Visits(
        np.concatenate([level.row for level in levels]),
        np.concatenate([level.nodes[level.at] for level in levels]),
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
    rows, route = cells.shape[1], visits(tree, cells)
    changes = [np.bincount(route.row, route.weight * change[route.node], rows) for change in revisions(tree)]
    return np.clip(tree.class_shares(np.zeros(1, int)) + np.array(changes), 0, 1)


def detours(tree: Tree, cells: Floats) -> tuple[Bools, Bools]:
    """For each row: whether an unseen value stopped it early, and whether a missing one shared it out."""
    rows, route = cells.shape[1], visits(tree, cells)
    at_leaves = np.bincount(route.row, route.weight * ~tree.nodes.is_inner[route.node], rows)
    return (at_leaves < 1 - CLOSE_VOTE) & (tree.size > 1), np.bincount(route.row, route.weight < 1, rows) > 0


def elected(votes: Floats) -> Ints:
    return np.asarray((votes >= votes.max(axis=0) - CLOSE_VOTE).argmax(axis=0))


def classify(tree: Tree, cells: Floats) -> Ints:
    return elected(votes(tree, cells))


def predict(tree: Tree, frame: pd.DataFrame) -> NDArray[np.object_]:
    return np.array(tree.table.classes, object)[classify(tree, cells_of(tree.table, frame))]
