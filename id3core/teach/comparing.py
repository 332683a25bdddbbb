"""Two trees for one table."""

from collections import deque
from dataclasses import dataclass

from id3core.data.table import Table
from id3core.learn.evaluation import Examples, Score, score
from id3core.learn.growth import Progress, grow
from id3core.learn.settings import PRESETS
from id3core.learn.smallest import smallest_tree
from id3core.learn.tree import Node, Tree

RIVALS = ("yours", *PRESETS, "scikit", "smallest")


@dataclass(frozen=True, eq=False)
class Rival:
    tree: Tree
    training: Score
    validation: Score | None

    @classmethod
    def of(cls, tree: Tree, validation: Examples | None) -> "Rival":
        return cls(
            tree, score(tree, Examples.of(tree.table)), score(tree, validation) if validation else None
        )


def rival(name: str, table: Table, validation: Examples | None, progress: Progress | None = None) -> Rival:
    """Any of the `RIVALS` but the user's own."""
    if name == "scikit":
        from id3core.learn.scikit import ScikitTree  # scikit-learn takes a second to import

        theirs = ScikitTree(table)
        return Rival(
            theirs.tree,
            theirs.score(Examples.of(theirs.table)),
            theirs.score(validation) if validation else None,
        )
    return Rival.of(
        smallest_tree(table) if name == "smallest" else grow(table, PRESETS[name], progress), validation
    )


def first_difference(one: Tree, other: Tree) -> tuple[Node, Node] | None:
    """The highest pair of nodes that have the same rows, yet divide or label them differently."""
    waiting = deque([(one.root, other.root)])
    while waiting:
        pair = waiting.popleft()
        ours, theirs = map(_branches, pair)
        if ours.keys() != theirs.keys() or (not ours and pair[0].label != pair[1].label):
            return pair
        waiting += ((child, theirs[key]) for key, child in ours.items())
    return None


def _branches(node: Node) -> dict[object, Node]:
    """The children that have rows, by their condition; so the order of branches makes no difference."""
    if node.is_leaf:
        return {}
    test = node.test
    return {
        (
            test.column.name,
            test.threshold,
            branch if test.column.is_numeric else frozenset(test.values(branch)),
        ): child
        for branch, child in enumerate(node.children)
        if child.weight
    }
