"""The trees that this page's parts share, and the user's place among them."""

import streamlit as st

from id3core.learn import pruning
from id3core.learn.evaluation import Score
from id3core.learn.measures import Impurity
from id3core.learn.overfitting import best_cuts, scores_along
from id3core.learn.pruning import Link, Pruning, Trial
from id3core.learn.tree import Tree
from pages.shared import state

METHODS = ("reduced_error", "pre", "cost_complexity")
COSTS = ("error", "impurity")


def method() -> str:
    return state.chosen("method", METHODS, linked=True)


def is_on(name: str) -> bool:
    on = state.get(name, state.from_link(name) == "1")
    state.share(**{name: 1} if on else {})
    return on


def toggle(name: str) -> None:
    st.toggle(state.display().text(f"pruning.{name}"), **state.keep(name, is_on(name)))


def unpruned(all_rows: bool = False) -> Tree:
    if all_rows:
        return state.grown("tree", state.table(), state.work().settings)
    return state.grown("training", state.division()[0], state.work().settings)


def trials() -> Pruning[Trial]:
    tree, validation = unpruned(), state.division()[1]
    if method() == "pre":
        return state.remember("pre", (tree, validation), lambda: pruning.pre_prune(tree, validation))
    inputs = tree, validation, is_on("cut_ties")
    return state.remember("reduced_error", inputs, lambda: pruning.reduced_error(*inputs))


def links() -> Pruning[Link]:
    tree, name = unpruned(is_on("all_rows")), state.chosen("cost", COSTS, linked=True)
    cost = Impurity.ERROR if name == "error" else tree.settings.impurity
    return state.remember("links", (tree, cost), lambda: pruning.cost_complexity(tree, cost))


def scores() -> list[Score]:
    """Along the alpha sequence, unless it was grown on all rows and has none to test it."""
    if is_on("all_rows"):
        return []
    inputs = links(), state.division()[1]
    return state.remember("scores_along", inputs, lambda: scores_along(*inputs))


def cuts_at_alpha() -> int:
    """Until the user picks an alpha, it is the one that validates best."""
    cuts = position("cuts", links(), best_cuts(links(), scores()))
    state.share(cuts=cuts)
    return cuts


def position(name: str, of: Pruning[Trial] | Pruning[Link], default: int) -> int:
    """A number of decisions. It holds while the decisions stay the same, as they do in another language."""
    if (kept := state.get(name, None)) is None:
        linked = state.from_link(name) or ""
        kept = _identity(of), int(linked) if linked.isdecimal() and len(linked) < 9 else None
        state.put(name, kept)
    identity, number = kept
    return min(number, len(of.decisions)) if identity == _identity(of) and number is not None else default


def move(name: str, of: Pruning[Trial] | Pruning[Link], number: int) -> None:
    state.put(name, (_identity(of), number))


def _identity(of: Pruning[Trial] | Pruning[Link]) -> object:
    return state.work().source.key, of.reason, of.decisions


def pruned() -> Tree:
    """The end of the chosen method; for cost complexity, the tree at the chosen alpha."""
    if method() != "cost_complexity":
        return trials().result
    sequence, cuts = links(), cuts_at_alpha()
    return state.remember("at_alpha", (sequence, cuts), lambda: sequence.after(cuts))
