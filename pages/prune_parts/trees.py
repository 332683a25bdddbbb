"""The trees that this page's parts share."""

from id3core.learn import pruning
from id3core.learn.measures import Impurity
from id3core.learn.pruning import Link, Pruning, Trial
from id3core.learn.tree import Tree
from pages.shared import state

METHODS = ("reduced_error", "pre", "cost_complexity")
COSTS = ("error", "impurity")


def method() -> str:
    return state.chosen("method", METHODS)


def unpruned(all_rows: bool = False) -> Tree:
    if all_rows:
        return state.grown("tree", state.table(), state.work().settings)
    return state.grown("training", state.division()[0], state.work().settings)


def trials() -> Pruning[Trial]:
    tree, validation = unpruned(), state.division()[1]
    if method() == "pre":
        return state.remember("pre", (tree, validation), lambda: pruning.pre_prune(tree, validation))
    inputs = tree, validation, state.get("cut_ties", False)
    return state.remember("reduced_error", inputs, lambda: pruning.reduced_error(*inputs))


def links(all_rows: bool = False) -> Pruning[Link]:
    tree = unpruned(all_rows)
    cost = Impurity.ERROR if state.chosen("cost", COSTS) == "error" else tree.settings.impurity
    return state.remember("links", (tree, cost), lambda: pruning.cost_complexity(tree, cost))


def position(of: Pruning[Trial] | Pruning[Link]) -> int:
    """How many decisions the user has stepped past."""
    stepped, number = state.get("decision", (None, 0))
    return number if stepped is of else 0


def pruned() -> Tree:
    """The end of the chosen method; for cost complexity, the tree at the chosen alpha."""
    if method() != "cost_complexity":
        return trials().result
    sequence = links(state.get("all_rows", False))
    return state.remember(
        "at_alpha", (sequence, position(sequence)), lambda: sequence.after(position(sequence))
    )
