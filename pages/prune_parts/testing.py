"""Overfitting, confusion matrices and cross-validation."""

from functools import partial

import streamlit as st

from id3core.learn.evaluation import confusion, cross_validate, pooled, score
from id3core.learn.overfitting import growth_curve
from id3core.learn.tree import Tree
from id3core.present import charts
from id3core.present.pruning_panels import confusion_html, scored
from id3core.words import Message
from id3core.words.numbers import percent
from pages.prune_parts import trees
from pages.shared import state, widgets

CROSS_VALIDATED_UNASKED = 5000  # cells


def show() -> None:
    display, tree, validation = state.display(), trees.unpruned(), state.division()[1]
    points = state.remember("curve", (tree, validation), lambda: growth_curve(tree, validation))
    peak, last = max(points, key=lambda point: point.validation.right), points[-1]
    whole = Message(
        "pruning.whole",
        nodes=last.nodes,
        training=percent(last.training.accuracy),
        validation=percent(last.validation.accuracy),
    )
    key = "pruning.peak" if peak.validation.right > last.validation.right else "pruning.no_peak"
    widgets.story([whole], [Message(key, nodes=peak.nodes, validation=percent(peak.validation.accuracy))])
    left, right = st.columns([6, 5], gap="large")
    with left:
        widgets.chart(charts.overfitting(points, display), "overfitting")
        st.html(widgets.caveats_html(held_out=True))
        cross_validation()
    with right:
        matrix("unpruned", tree)
        if trees.method() != "cost_complexity" or not trees.is_on("all_rows"):
            matrix(trees.method(), trees.pruned())
            widgets.note(Message("pruning.optimistic"))


def matrix(name: str, tree: Tree) -> None:
    display, validation = state.display(), state.division()[1]
    found = state.remember(
        f"matrix.{name}", (tree, validation), lambda: (score(tree, validation), confusion(tree, validation))
    )
    title = display.html(
        "pruning.confusion.title",
        tree=Message(f"pruning.tree.{name}"),
        nodes=tree.size,
        score=scored(found[0]),
    )
    st.html(f"<p class='lead'>{title}</p>{confusion_html(tree.table, found[1], display)}")


def cross_validation() -> None:
    table, work, say = state.table(), state.work(), state.display().text
    with st.container(horizontal=True, vertical_alignment="bottom"):
        folds = min(state.get("folds", 5), len(table))
        bound = state.bind("folds", max(2, folds), partial(state.put, "folds"))
        st.number_input(say("pruning.folds"), 2, max(2, min(len(table), 50)), width=180, **bound)
        inputs = table, work.settings, folds, work.holdout.seed
        if (
            len(table) * len(table.attributes) > CROSS_VALIDATED_UNASKED
            and state.get("crossed", None) != inputs
        ):
            st.button(say("pruning.cross_validate"), on_click=state.put, args=("crossed", inputs))
            return
        scores = state.remember(
            "cross", inputs, lambda: state.with_progress(partial(cross_validate, *inputs))
        )
        low, high = (percent(pick(fold.accuracy for fold in scores)) for pick in (min, max))
        said = work.display.html("pruning.crossed", score=scored(pooled(scores)), low=low, high=high)
        st.html(f"<p class='lead'>{said}</p>")
