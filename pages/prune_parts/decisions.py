"""Pruning, one decision at a time."""

import streamlit as st

from id3core.learn.evaluation import score
from id3core.learn.pruning import Link, Pruning, Trial, alpha_stops, rows_right
from id3core.learn.tree import Node
from id3core.present import pruning_panels as panels
from pages.prune_parts import trees
from pages.shared import state, stepper, tree_view, widgets

TREE_HEIGHT = "clamp(19rem, 100vh - 17.5rem, 60rem)"
MOST_ROWS_NAMED = 20


def show() -> None:
    toolbar = st.container(horizontal=True, vertical_alignment="center")
    with toolbar:
        method = widgets.choose("method", "pruning.method", trees.METHODS, linked=True)
    pruning = trees.links() if method == "cost_complexity" else trees.trials()
    at = trees.position("decision", pruning, 0)
    state.share(decision=at)
    with toolbar:
        stepper.show(
            "prune", at, len(pruning.decisions) + 1, lambda new: trees.move("decision", pruning, new)
        )
    story = st.container()
    left, right = st.columns([10, 11], gap="medium")
    with left:
        draw(pruning, at)
    with right:
        said = show_link(trees.links(), at) if method == "cost_complexity" else show_trial(trees.trials(), at)
    with story:
        widgets.story(*said)


def draw(pruning: Pruning[Trial] | Pruning[Link], at: int) -> None:
    if at == len(pruning.decisions):
        return tree_view.explore("pruned", trees.pruned(), height=TREE_HEIGHT)
    decision = pruning.decisions[at]
    node = Node(pruning.facing(at), decision.node)

    def marks(other: Node) -> str:
        if other == node:
            return "current"
        return ("doomed" if decision.cut else "path") * (node in other.ancestors)

    return tree_view.show("pruned", node, marks, height=TREE_HEIGHT)


def show_trial(pruning: Pruning[Trial], at: int) -> widgets.Story:
    display, validation = state.display(), state.division()[1]
    log = panels.trials_html(pruning, at, display) if pruning.decisions else ""
    if at < len(pruning.decisions):
        right = rows_right(pruning, at, validation) if len(validation) <= MOST_ROWS_NAMED else None
        log = panels.trial_html(pruning.decisions[at], right, display) + log
        said = panels.narrate_trial(pruning, pruning.decisions[at])
    else:
        both = pruning.tree, pruning.result
        said = panels.narrate_result(*both, [score(tree, validation) for tree in both])
    st.html(log + widgets.caveats_html(held_out=True))
    if trees.method() == "reduced_error":
        trees.toggle("cut_ties")
    return said


def show_link(pruning: Pruning[Link], at: int) -> widgets.Story:
    """The cuts, and after the last one the choice of alpha."""
    display, scores, cuts = state.display(), trees.scores(), trees.cuts_at_alpha()
    if at < len(pruning.decisions):
        st.html(
            panels.link_html(pruning.decisions[at], display)
            + panels.sequence_html(pruning, scores, at, display)
        )
        said = panels.narrate_link(pruning, at, display)
    else:
        st.html(panels.sequence_html(pruning, scores, cuts, display))
        said = panels.narrate_alpha(pruning, cuts, scores, display)
    alpha_slider(pruning, cuts)
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.choose("cost", "pruning.cost_kind", trees.COSTS, linked=True)
        trees.toggle("all_rows")
    st.html(widgets.caveats_html(held_out=bool(scores)))
    return said


def alpha_slider(pruning: Pruning[Link], cuts: int) -> None:
    display = state.display()
    stops = {
        panels.small_figure(alpha, display): stop for alpha, stop in alpha_stops(pruning, including=cuts)
    }

    def moved(label: str) -> None:
        trees.move("cuts", pruning, stops[label])
        trees.move("decision", pruning, len(pruning.decisions))

    if len(stops) > 1:
        current = next(label for label, stop in stops.items() if stop >= cuts)
        st.select_slider(display.text("pruning.alpha"), list(stops), **state.bind("alpha", current, moved))
