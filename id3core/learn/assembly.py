"""A `Tree` whose tests were chosen elsewhere, so that it can be drawn and scored like ours."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from id3core.data.table import Ints, Table
from id3core.learn.nodes import Nodes, Stop
from id3core.learn.options import Test
from id3core.learn.reach import Reach
from id3core.learn.settings import Settings
from id3core.learn.tree import Tree

Key = TypeVar("Key")  # how the other tree names its nodes


def assemble(table: Table, root: Key, ask: Callable[[Key, Ints], tuple[Test, Sequence[Key]] | None]) -> Tree:
    """`ask(node, rows)` gives a node's test and children, or None for a leaf."""
    reach, keys, levels = Reach.of(np.arange(len(table))), [root], []
    while keys:
        level = Nodes.undecided(reach.class_counts(table.target), np.zeros(len(keys), int))
        ends = np.cumsum(np.bincount(reach.at, minlength=len(keys)))
        rows = np.split(reach.row[np.argsort(reach.at)], ends)
        children: list[Key] = []
        for node in np.flatnonzero(level.is_inner).tolist():
            if (answer := ask(keys[node], rows[node])) is None:
                level.stop[node] = Stop.PRUNED
                continue
            test, below = answer
            level.attribute[node], level.width[node] = table.attributes.index(test.column), test.width
            if not test.is_multiway:
                level.ask_two_way(node, test)
            children += below
        levels.append(level)
        reach, keys = level.route(reach.only(level.is_inner), table.cells), children
    return Tree(table, Settings(missing="value"), Nodes.joined(levels), np.cumsum([0, *map(len, levels)]))
