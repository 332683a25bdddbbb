"""Three ways to make a tree smaller, each as a list of decisions."""

import heapq
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from id3core.learn.evaluation import Examples, Score
from id3core.learn.measures import TIE, Impurity
from id3core.learn.nodes import Stop
from id3core.learn.prediction import classify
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


def alpha_stops(
    pruning: Pruning[Link], most: int | None = 200, including: int = 0
) -> list[tuple[float, int]]:
    """Each alpha at which the best tree changes, with the number of cuts that this tree has had."""
    alphas = np.array([0, *(link.alpha for link in pruning.decisions)])
    cuts = np.flatnonzero(np.diff(alphas, append=np.inf) > TIE)  # links that tie go together
    if most and len(cuts) > most:  # closest where the trees are small, as those are the ones worth a look
        cuts = np.union1d(
            cuts[-np.geomspace(1, len(cuts), most).round().astype(int)], cuts[cuts == including]
        )
    return list(zip(alphas[cuts].tolist(), cuts.tolist(), strict=True))


def equally_weak(pruning: Pruning[Link], at: int) -> bool:
    """Whether another link has the same alpha as this one."""
    neighbours = pruning.decisions[max(0, at - 1) : at + 2]
    return sum(abs(link.alpha - pruning.decisions[at].alpha) <= TIE for link in neighbours) > 1


def rows_right(pruning: Pruning[Trial], at: int, validation: Examples) -> list[list[int]]:
    """The numbers of the validation rows that a trial gets right: with the split, and with a leaf."""
    split = pruning.facing(at)
    trees = split, split.cut([pruning.decisions[at].node], Stop.PRUNED, {})
    right = (np.flatnonzero(classify(tree, validation.cells) == validation.labels) for tree in trees)
    return [[validation.row_number(row) for row in rows.tolist()] for rows in right]
