"""The walk-through: the tree so far beside every attribute's figures."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from id3core.learn.tree import Node
from id3core.present import charts
from id3core.present.fragments import reach_table
from id3core.present.gain_table import gain_table_html, impurity_html
from id3core.present.narration import narrate
from id3core.teach.steps import PACES, Kind, Step, Walk
from pages.shared import frame, state, stepper, tree_view, widgets
from pages.steps_parts import details

TREE_HEIGHT = "clamp(19rem, 100vh - 17.4rem, 60rem)"


def page(toolbar: DeltaGenerator) -> None:
    walk, work = state.walk(), state.work()
    index = min(work.step, len(walk) - 1)
    step = walk[index]
    subject = clicked_leaf(step, work.leaf) or step
    with toolbar:
        stepper.show("steps", index, len(walk), lambda new: state.change(step=new, leaf=0))
        widgets.switch("pace", "lesson.pace", PACES, work.pace, lambda pace: change_pace(pace, step))

    widgets.story(*narrate(subject, work.display), look="steady")
    left, right = st.columns([10, 15] if is_crowded(step) else [10, 11], gap="medium")
    with left:
        marks = step_marks(step, subject.node)
        tree_view.show("steps", step.node, marks, lambda node: go_to(node, walk), TREE_HEIGHT, below=1)
    with right:
        st.html(figures_html(subject))
        if details.is_plane(step):
            x, y = step.node.tree.table.attributes
            widgets.chart(charts.scatter(step, (x, y), work.display, height=290), "plane")
    details.show(subject)


def is_crowded(step: Step) -> bool:
    """Whether the gain table has the extra columns of gain ratio or of missing cells."""
    tree = step.node.tree
    return tree.settings.by_ratio or any(column.missing for column in tree.table.attributes)


def clicked_leaf(step: Step, number: int) -> Step | None:
    leaves = (
        (child for child in step.node.children if child.number == number and child.is_leaf) if number else ()
    )
    return next((Step(Kind.LEAF, leaf) for leaf in leaves), None)


def step_marks(step: Step, current: Node) -> tree_view.Marks:
    path = set(current.lineage)

    def marks(node: Node) -> str:
        if not step.has_reached(node):
            return "hidden"
        found = {"open": not step.has_decided(node), "path": node in path, "current": node == current}
        return " ".join(mark for mark, holds in found.items() if holds)

    return marks


def figures_html(step: Step) -> str:
    node, display = step.node, state.display()
    parts = [impurity_html(node, display)] if node.weight else []
    if node.was_contested:
        parts.append(gain_table_html(node, display, step.scored))
    else:
        parts.append(reach_table(node.tree.table, node.reach, display, most=8))
    attributes = len(node.tree.table.attributes)
    size = "large" if attributes <= 4 else "medium" if attributes <= 6 else "small"
    figures = f'<div class="step-figures {size}">{"".join(parts)}</div>'
    return f'<div class="measured">{figures}{widgets.caveats_html()}</div>'


def go_to(node: Node, walk: Walk) -> None:
    state.change(step=walk.first_at(node), leaf=0 if walk.has_step(node) else node.number)


def change_pace(pace: str, step: Step) -> None:
    """Stay at the same node."""
    state.change(pace=pace, leaf=0)
    state.change(step=state.walk().first_at(step.node))


toolbar = st.container(horizontal=True, vertical_alignment="center", key="toolbar")
with toolbar:
    widgets.table_picker()  # outside the fragment, because a long menu is slow to redraw
frame.fragment(lambda: page(toolbar))
