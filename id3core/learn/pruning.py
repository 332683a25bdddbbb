"""Three ways to make a tree smaller, each as a list of decisions."""

import heapq
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from id3core.learn.evaluation import Examples, Score
from id3core.learn.measures import TIE, Impurity
from id3core.learn.nodes import Stop
from id3core.learn.scoreboard import Scoreboard
from id3core.learn.tree import Node, Tree


@dataclass(frozen=True)
class Trial:
    """The whole tree's validation score with a node split, and with it as a leaf."""

    node: int
    split: Score
    leaf: Score
    cut: bool


@dataclass(frozen=True)
class Link:
    """The weakest link of the tree so far. Costs are shares of all rows; empty leaves do not count."""

    node: int
    alpha: float  # what the cut costs for each leaf that it saves
    leaf_cost: float
    subtree_cost: float
    subtree_leaves: int
    tree_leaves: int
    cut: bool = True


Decision = TypeVar("Decision", Trial, Link)


@dataclass(frozen=True, eq=False)
class Pruning(Generic[Decision]):
    tree: Tree
    decisions: list[Decision]
    reason: Stop = Stop.PRUNED

    def after(self, decisions: int) -> Tree:
        """The tree once so many decisions have been made."""
        cuts = [decision for decision in self.decisions[:decisions] if decision.cut]
        trials = {cut.node: (cut.split.accuracy, cut.leaf.accuracy) for cut in cuts if isinstance(cut, Trial)}
        return self.tree.cut([cut.node for cut in cuts], self.reason, trials)

    def facing(self, decision: int) -> Tree:
        """The tree that a decision weighs, with its node still split."""
        if self.reason != Stop.VALIDATION:
            return self.after(decision)
        grown: list[int] = [earlier.node for earlier in self.decisions[:decision] if not earlier.cut]
        not_yet = np.setdiff1d(self.tree.inner, [*grown, self.decisions[decision].node])
        return self.tree.cut(not_yet.tolist(), Stop.PRUNED, {})

    @cached_property
    def result(self) -> Tree:
        return self.after(len(self.decisions))


def pre_prune(tree: Tree, validation: Examples) -> Pruning[Trial]:
    """Keep a split only if it raises validation accuracy.

    Validation rows never change which attribute a node picks, so walking down the full tree is the same as
    stopping while it grows.
    """
    board, trials, waiting = Scoreboard(tree, validation), [], [tree.root]
    while waiting:
        if (node := waiting.pop()).is_leaf:
            continue
        leaf, split = board.score, board.split(node.number)
        trials.append(Trial(node.number, split, leaf, cut=split.right <= leaf.right))
        if trials[-1].cut:
            board.undo()
        else:
            waiting += reversed(node.children)
    return Pruning(tree, trials, Stop.VALIDATION)


def reduced_error(tree: Tree, validation: Examples, cut_ties: bool = False) -> Pruning[Trial]:
    """From the deepest nodes up, cut where validation accuracy rises (or, with `cut_ties`, does not fall)."""
    board, trials = Scoreboard(tree, validation), []
    board.split(tree.inner)
    for node in sorted((Node(tree, number) for number in tree.inner.tolist()), key=lambda node: -node.depth):
        split, leaf = board.score, board.cut(node.number)
        cut = leaf.right >= split.right if cut_ties else leaf.right > split.right
        trials.append(Trial(node.number, split, leaf, cut))
        if not cut:
            board.undo()
    return Pruning(tree, trials)


def cost_complexity(tree: Tree, cost: Impurity = Impurity.ERROR) -> Pruning[Link]:
    """Cut the weakest link again and again, down to the root."""
    is_leaf = ~tree.nodes.is_inner
    own = cost.of(tree.nodes.counts) * tree.weight / tree.weight[0]
    below = tree.subtree_sums(own * is_leaf).tolist()
    leaves = tree.subtree_sums(is_leaf & (tree.weight > 0)).astype(int).tolist()
    own, parent, place, span = own.tolist(), tree.parent.tolist(), tree.place.tolist(), tree.span.tolist()

    def alpha(node: int) -> float:
        added: float = own[node] - below[node]
        return added / int(leaves[node] - 1) if added > TIE else 0.0

    def rank(node: int) -> tuple[float, int]:
        return round(alpha(node), 13), node  # of equally weak links, the highest

    # A cut can only raise the alphas above it, so an outdated entry surfaces early and is put back.
    heap = sorted(map(rank, tree.inner.tolist()))
    links, gone = [], np.zeros(tree.size, bool)
    while heap:
        entry = heapq.heappop(heap)
        if gone[place[node := entry[1]]]:
            continue
        if rank(node) > entry:
            heapq.heappush(heap, rank(node))
            continue
        links.append(link := Link(node, alpha(node), own[node], below[node], leaves[node], leaves[0]))
        gone[place[node] : place[node] + span[node]] = True
        while node:
            node = parent[node]
            below[node] += link.leaf_cost - link.subtree_cost
            leaves[node] -= link.subtree_leaves - 1
    return Pruning(tree, links)


def alpha_stops(pruning: Pruning[Link], most: int = 200) -> list[tuple[float, int]]:
    """Alphas for a slider, each with the number of cuts that its best tree has had."""
    alphas = np.array([link.alpha for link in pruning.decisions])
    stops = np.unique(np.append(0, alphas))
    if len(stops) > most:  # closest where the trees are small, as those are the ones worth a look
        stops = stops[len(stops) - np.unique(np.geomspace(1, len(stops), most).round().astype(int))[::-1]]
    return list(zip(stops.tolist(), np.searchsorted(alphas, stops + TIE).tolist(), strict=True))
