"""Pruning, one decision at a time."""

from collections.abc import Sequence

import streamlit as st

from id3core.learn.evaluation import Score, score
from id3core.learn.overfitting import scores_along
from id3core.learn.pruning import Link, Pruning, Trial, alpha_stops
from id3core.learn.tree import Node
from id3core.present import pruning_panels as panels
from pages.prune_parts import trees
from pages.shared import state, stepper, tree_view, widgets

TREE_HEIGHT = "clamp(19rem, 100vh - 17.5rem, 60rem)"


def show() -> None:
    toolbar = st.container(horizontal=True, vertical_alignment="center")
    with toolbar:
        method = widgets.choose("method", "pruning.method", trees.METHODS, linked=True)
    state.share(method=method)
    is_cost = method == "cost_complexity"
    pruning = trees.links(state.get("all_rows", False)) if is_cost else trees.trials()
    at = trees.position(pruning)
    with toolbar:
        stepper.show(
            "prune", at, len(pruning.decisions) + 1, lambda new: state.put("decision", (pruning, new))
        )
    story = st.container()
    left, right = st.columns([10, 11], gap="medium")
    with left:
        draw(pruning, at)
    with right:
        said = show_link(pruning, at) if is_cost else show_trial(pruning, at)  # type: ignore[arg-type]
    with story:
        widgets.story(*said)


def draw(pruning: Pruning[Trial] | Pruning[Link], at: int) -> None:
    if at == len(pruning.decisions):
        return tree_view.explore("pruned", pruning.result, height=TREE_HEIGHT)
    decision = pruning.decisions[at]
    node = Node(pruning.facing(at), decision.node)

    def marks(other: Node) -> str:
        if other == node:
            return "current"
        return ("doomed" if decision.cut else "path") * (node in other.ancestors)

    return tree_view.show("pruned", node, marks, height=TREE_HEIGHT)


def show_trial(pruning: Pruning[Trial], at: int) -> widgets.Story:
    display, validation = state.display(), state.division()[1]
    trial = pruning.decisions[at] if at < len(pruning.decisions) else None
    log = panels.trials_html(pruning, at, display) if pruning.decisions else ""
    st.html((panels.trial_html(trial, display) if trial else "") + log + widgets.caveats_html(held_out=True))
    if trees.method() == "reduced_error":
        st.toggle(display.text("pruning.cut_ties"), **state.keep("cut_ties", False))
    if trial:
        return panels.narrate_trial(pruning, trial)
    return panels.narrate_result(
        pruning.tree, pruning.result, [score(t, validation) for t in (pruning.tree, pruning.result)]
    )


def show_link(pruning: Pruning[Link], at: int) -> widgets.Story:
    display, all_rows = state.display(), state.get("all_rows", False)
    scores: Sequence[Score] = ()
    if not all_rows:
        inputs = pruning, state.division()[1]
        scores = state.remember("scores_along", inputs, lambda: scores_along(*inputs))
    link = pruning.decisions[at] if at < len(pruning.decisions) else None
    st.html(
        (panels.link_html(link, display) if link else "") + panels.sequence_html(pruning, scores, at, display)
    )
    alpha_slider(pruning, at)
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.choose("cost", "pruning.cost_kind", trees.COSTS)
        st.toggle(display.text("pruning.all_rows"), **state.keep("all_rows", False))
    st.html(widgets.caveats_html(held_out=not all_rows))
    return (
        panels.narrate_link(pruning, link, display)
        if link
        else panels.narrate_result(pruning.tree, pruning.result, scores)
    )


def alpha_slider(pruning: Pruning[Link], at: int) -> None:
    display = state.display()
    stops = {panels.small_figure(alpha, display): cuts for alpha, cuts in alpha_stops(pruning)}
    if len(stops) > 1:
        current = next(label for label, cuts in stops.items() if cuts >= at)
        bound = state.bind("alpha", current, lambda label: state.put("decision", (pruning, stops[label])))
        st.select_slider(display.text("pruning.alpha"), list(stops), **bound)
