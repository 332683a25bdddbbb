"""The way of one new row through a tree."""

from dataclasses import dataclass

import numpy as np

from id3core.data.table import Floats
from id3core.learn.prediction import cells_for, elected, visits, votes
from id3core.learn.tree import Node, Tree


@dataclass(frozen=True)
class Trace:
    weights: dict[Node, float]  # how much of the row gets to each node that it visits
    ends: list[Node]  # where its parts stop, the heaviest first: leaves, or tests that have no branch for it
    forks: list[Node]  # where its value is missing, so that it takes every branch
    shares: Floats
    label: int


def trace(tree: Tree, cells: Floats) -> Trace:
    """`cells` is attribute by row, with one row."""
    route, shares = visits(tree, cells), votes(tree, cells)
    weights = {tree.root: 1.0} | {
        Node(tree, n): w for n, w in zip(route.node.tolist(), route.weight.tolist(), strict=True)
    }
    passed = {node.parent for node in weights if node.number}
    is_missing = np.isnan(cells_for(tree, cells)[:, 0])
    forks = [node for node in weights if node in passed and is_missing[tree.nodes.attribute[node.number]]]
    ends = sorted((node for node in weights if node not in passed), key=lambda node: -weights[node])
    return Trace(weights, ends, forks, shares[:, 0], int(elected(shares)[0]))
