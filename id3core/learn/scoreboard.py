"""A tree's score on some examples, kept up to date while nodes are split or cut one at a time."""

import numpy as np

from id3core.data.table import Ints
from id3core.learn.evaluation import Examples, Score
from id3core.learn.nodes import ranges
from id3core.learn.prediction import elected, revisions, visits
from id3core.learn.tree import Tree


class Scoreboard:
    """It starts with the root as a leaf. A change touches only the rows that get to the node."""

    def __init__(self, tree: Tree, examples: Examples) -> None:
        self.tree, self.labels = tree, examples.labels
        route = visits(tree, examples.cells)
        # Ordered by the walk's place of the node that they leave, a subtree's visits lie side by side.
        left = tree.place[tree.parent[route.node]]
        order = np.argsort(left, kind="stable")
        self.starts = np.searchsorted(left[order], np.arange(tree.size + 1))
        self.row, self.node, self.weight = route.row[order], route.node[order], route.weight[order]
        self.counted = np.zeros(len(order), bool)
        self.revisions = revisions(tree)
        self.votes = np.repeat(tree.class_shares(np.zeros(1, int)), len(examples), axis=1)
        self.is_right = elected(self.votes) == self.labels
        self.right = int(self.is_right.sum())
        self.last = np.zeros(0, np.intp)

    @property
    def score(self) -> Score:
        return Score(self.right, len(self.labels))

    def split(self, nodes: Ints | int) -> Score:
        """Let rows go on from these leaves to their children."""
        place = np.atleast_1d(self.tree.place[nodes])
        self._toggle(ranges(self.starts[place], self.starts[place + 1] - self.starts[place]))
        return self.score

    def cut(self, node: int) -> Score:
        place = self.tree.place[node]
        start, end = self.starts[place], self.starts[place + self.tree.span[node]]
        self._toggle(start + np.flatnonzero(self.counted[start:end]))
        return self.score

    def undo(self) -> None:
        self._toggle(self.last)

    def _toggle(self, changed: Ints) -> None:
        self.last = changed
        if not len(changed):
            return
        self.counted[changed] ^= True
        weight = np.where(self.counted[changed], 1, -1) * self.weight[changed]
        for votes, revision in zip(self.votes, self.revisions, strict=True):
            np.add.at(votes, self.row[changed], weight * revision[self.node[changed]])
        rows = np.unique(self.row[changed])
        is_right = elected(self.votes[:, rows]) == self.labels[rows]
        self.right += int(np.count_nonzero(is_right) - np.count_nonzero(self.is_right[rows]))
        self.is_right[rows] = is_right
