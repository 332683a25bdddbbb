"""Accuracy as a tree grows, and as it is pruned."""

from dataclasses import dataclass

import numpy as np

from id3core.learn.evaluation import Examples, Score
from id3core.learn.pruning import Link, Pruning, alpha_stops
from id3core.learn.scoreboard import Scoreboard
from id3core.learn.tree import Tree

MOST_POINTS = 150


@dataclass(frozen=True)
class SizePoint:
    nodes: int
    training: Score
    validation: Score


def growth_curve(tree: Tree, validation: Examples) -> list[SizePoint]:
    """From a lone leaf to the whole tree, splitting the nodes with the most rows first."""
    boards = Scoreboard(tree, Examples.of(tree.table)), Scoreboard(tree, validation)
    inner = tree.inner[np.argsort(-tree.weight[tree.inner], kind="stable")]
    # The first splits matter most, so the points lie closest there.
    ends = (
        np.geomspace(1, len(inner), MOST_POINTS).round()
        if len(inner) > MOST_POINTS
        else range(1, len(inner) + 1)
    )
    points = [SizePoint(1, *(board.score for board in boards))]
    for nodes in np.split(inner, np.unique(ends).astype(int))[:-1]:
        size = points[-1].nodes + int(tree.nodes.width[nodes].sum())
        points.append(SizePoint(size, *(board.split(nodes) for board in boards)))
    return points


def scores_along(pruning: Pruning[Link], validation: Examples) -> list[Score]:
    """Of the whole tree, and after each cut."""
    board = Scoreboard(pruning.tree, validation)
    return [board.split(pruning.tree.inner), *(board.cut(link.node) for link in pruning.decisions)]


def best_cuts(pruning: Pruning[Link], scores: list[Score]) -> int:
    """CART's choice: the smallest tree of the sequence that validates best. With no scores, alpha is 0."""
    stops = [cuts for _, cuts in alpha_stops(pruning, most=None)]
    return max(stops, key=lambda cuts: (scores[cuts].right, cuts)) if scores else stops[0]
