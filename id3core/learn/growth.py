"""ID3. The books grow one node and recurse; this grows a whole level at once, and gets the same tree."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from id3core.data.table import Ints, Table
from id3core.learn.contest import Contest, is_multiway
from id3core.learn.nodes import Nodes
from id3core.learn.reach import Reach
from id3core.learn.settings import Path, Settings
from id3core.learn.stops import Prospects, reason_to_stop
from id3core.learn.tree import Tree
from id3core.words import InputError

MAX_NODES = 2_000_000

Progress = Callable[[float], object]  # told what share of the work is done
Choices = list[tuple[int, Path, int]]  # a node of this level, the path on from it, the attribute wanted there


def grow(
    table: Table, settings: Settings | None = None, progress: Progress | None = None, **options: Any
) -> Tree:
    """The table's decision tree. `options` are the fields of `Settings`."""
    if not isinstance(table, Table):
        raise TypeError(f"grow takes a Table, not a {type(table).__name__}: call read_table first")
    settings = replace(settings or Settings(), **options)
    if settings.missing == "value":
        table = table.with_missing_as_value()
    multiway = np.array([is_multiway(column, settings) for column in table.attributes])
    choices = [(0, path, _attribute_number(table, name)) for path, name in settings.choices]
    reach, used = Reach.of(np.arange(len(table))), np.zeros(1, int)
    levels: list[Nodes] = []
    size = 1

    while len(reach):
        level = Nodes.undecided(reach.class_counts(table.target), used)
        reach = reach.only(level.is_inner)  # pure and empty nodes are leaves already
        for batch in reach.batches(len(table.classes)):
            contest = Contest(table, batch, settings)
            best = _choose(contest, choices)
            level.attribute[batch.nodes] = best
            level.stop[batch.nodes] = reason_to_stop(_prospects(contest, best, level, len(levels)), settings)
            _set_tests(level, table, contest, best)
        levels.append(level)
        if (size := size + int(level.width.sum())) > MAX_NODES:
            raise InputError("learning.too_many_nodes", limit=MAX_NODES)
        reach = level.route(reach.only(level.is_inner[reach.nodes]), table.cells)
        used = np.repeat(used + multiway[level.attribute], level.width)
        choices = _follow(choices, level)
        if progress:
            progress(max(0.0, 1 - reach.weight.sum() / len(table)))

    return Tree(table, settings, Nodes.joined(levels), np.cumsum([0, *map(len, levels)]))


def _choose(contest: Contest, choices: Choices) -> Ints:
    best = contest.winner
    for node, path, attribute in choices:
        if not path:
            best[(contest.sample.reach.nodes == node) & contest.allowed[attribute]] = attribute
    return best


def _prospects(contest: Contest, best: Ints, level: Nodes, depth: int) -> Prospects:
    nodes = contest.sample.reach.nodes
    return Prospects(
        depth=depth,
        weight=level.counts[:, nodes].sum(axis=0),
        attributes_left=len(contest.entries) - level.used[nodes],
        can_divide=contest.divides.any(axis=0),
        may_divide=contest.allowed.any(axis=0),
        best=lambda figure: contest.figure(figure)[best, np.arange(len(nodes))],
    )


def _set_tests(level: Nodes, table: Table, contest: Contest, best: Ints) -> None:
    nodes = contest.sample.reach.nodes
    best = np.where(level.is_inner[nodes], best, -1)
    for attribute in np.unique(best[best >= 0]):
        column, wins = table.attributes[attribute], best == attribute
        if is_multiway(column, contest.settings):
            level.width[nodes[wins]] = len(column.values)
            continue
        for options in contest.entries[attribute]:
            for option in np.flatnonzero(wins[options.at]).tolist():
                level.ask_two_way(int(nodes[options.at[option]]), options.test(option))


def _follow(choices: Choices, level: Nodes) -> Choices:
    """The user's choices that lie further down, each moved one branch along its path."""
    return [
        (int(level.width[:node].sum()) + path[0], path[1:], attribute)
        for node, path, attribute in choices
        if path and 0 <= path[0] < level.width[node]
    ]


def _attribute_number(table: Table, name: str) -> int:
    column = table.column(name)
    if column not in table.attributes:
        raise InputError("learning.not_an_attribute", name=name)
    return table.attributes.index(column)
