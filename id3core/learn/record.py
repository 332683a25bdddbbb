"""A tree as plain dictionaries and lists."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from id3core.learn.categories import by_value
from id3core.learn.contest import Contest, is_multiway
from id3core.learn.nodes import UNCONTESTED
from id3core.learn.reach import Reach
from id3core.learn.tree import Node, Tree

FIGURES = ("remainder", "gain", "split_info", "gain_ratio")

Record = dict[str, Any]


def tree_record(tree: Tree) -> Record:
    table = tree.table
    records = {node.number: _node_record(node) for node in tree.walk()}
    for node in tree.walk():
        records[node.number]["branches"] = [
            _branch_record(node, branch) | {"node": records[child.number]}
            for branch, child in enumerate(node.children)
        ]
    for contest in _contests(tree):
        _add_candidates(tree, contest, records)
    return {
        "rows": len(table),
        "target": table.target.name,
        "attributes": [column.name for column in table.attributes],
        "ignored": [column.name for column in table.ignored],
        "notices": [notice.text() for notice in table.notices],
        "root": records[0],
    }


def _node_record(node: Node) -> Record:
    counts = [int(count) if count.is_integer() else count for count in node.counts.tolist()]
    test = None if node.is_leaf else node.test
    return {
        "counts": dict(zip(node.tree.table.classes, counts, strict=True)),
        "label": node.class_name,
        "impurity": node.impurity(),
        "candidates": [],
        "attribute": test and test.column.name,
        "threshold": test and test.threshold,
        "tied": [],
        "stop": node.stop.name.lower() if node.is_leaf else None,
    }


def _branch_record(node: Node, branch: int) -> Record:
    test = node.test
    if test.threshold is not None:
        return {"value": ("<=", ">")[branch]}
    values = test.values(branch)
    return {"value": ", ".join(values)} | ({"values": values} if test.subsets else {})


def _contests(tree: Tree) -> Iterator[Contest]:
    """The contests that grew the tree, held again a level at a time."""
    reach = Reach.of(np.arange(len(tree.table)))
    while len(reach := reach.only(~np.isin(tree.nodes.stop[reach.nodes], UNCONTESTED))):
        for batch in reach.batches(len(tree.table.classes)):
            contest = Contest(tree.table, batch, tree.settings)
            for column, entries in zip(tree.table.attributes, contest.entries, strict=True):
                if column.is_numeric:  # where it has one value it has no cut, but it is still listed
                    entries[:0] = islice(by_value(column, contest.sample), 1)
            yield contest
        reach = tree.descend(reach, tree.table.cells)


def _add_candidates(tree: Tree, contest: Contest, records: dict[int, Record]) -> None:
    numbers, columns = contest.sample.reach.nodes.tolist(), tree.table.attributes
    figures = np.stack([contest.figure(name) for name in FIGURES], axis=-1).swapaxes(0, 1).tolist()
    for number, lines, leads in zip(numbers, figures, contest.leaders.T.tolist(), strict=True):
        node, record = Node(tree, number), records[number]
        above = [columns[tree.nodes.attribute[ancestor.number]] for ancestor in node.ancestors]
        for column, line, leading in zip(columns, lines, leads, strict=True):
            if not (column in above and is_multiway(column, tree.settings)):
                record["candidates"].append(
                    {"attribute": column.name, **dict(zip(FIGURES, line, strict=True))}
                )
            if leading and not node.is_leaf and column is not node.test.column:
                record["tied"].append(column.name)
        if not node.is_leaf and not leads[tree.nodes.attribute[number]]:
            record["tied"] = []  # the user chose an attribute that was not among the best
