"""The panels under the tree. At most one is open, and only that one is drawn."""

import streamlit as st

from id3core.data.table import Role
from id3core.learn.candidates import Candidate
from id3core.present import charts, fragments, step_panels
from id3core.teach.steps import Kind, Step
from id3core.words import Message
from pages.shared import state, widgets
from pages.steps_parts import own_split

MOST_ROWS = 100


def show(step: Step) -> None:
    panels = {
        "rows": rows,
        "chart": chart,
        "plane": plane,
        "pseudocode": pseudocode,
        "own_split": own_split.show,
    }
    table = step.node.tree.table
    if len(table.with_role(Role.NUMBER)) < 2 or is_plane(step):
        del panels["plane"]
    with st.container(horizontal=True, vertical_alignment="center"):
        panel = pick_panel(["working", *panels])
        candidate = pick_candidate(step) if panel == "working" else None
    if panel:
        with st.container(key="panel"):  # frame.js scrolls it into view
            if candidate:
                working(step, candidate)
            else:
                panels.get(panel, nothing_scored)(step)


def pick_panel(names: list[str]) -> str | None:
    """A second click on a panel's button closes it."""
    kept = state.get("panel", "")
    panel = kept if kept in names else None
    widgets.switch("panel", "lesson.panel", names, panel, lambda new: state.put("panel", new), required=False)
    return panel


def is_plane(step: Step) -> bool:
    """Whether the table is nothing but two numbers, so that its picture belongs beside the tree."""
    return [column.is_numeric for column in step.node.tree.table.attributes] == [True, True]


def nothing_scored(step: Step) -> None:
    widgets.note(Message("lesson.nothing_scored" if step.kind == Kind.IMPURITY else "lesson.no_contest"))


def working(step: Step, candidate: Candidate) -> None:
    display = state.display()
    st.html(step_panels.working_html(step.node, candidate, display))
    if candidate.options:
        table, curve = st.columns(2, gap="medium")
        table.html(step_panels.options_html(candidate, display))
        if candidate.column.is_numeric:
            with curve:
                widgets.chart(charts.threshold_curve(candidate, display), "thresholds")


def pick_candidate(step: Step) -> Candidate | None:
    """The attribute that the step is about, until the user picks another at this step."""
    if not (candidates := step.node.survey.candidates[: step.scored] if step.node.was_contested else ()):
        return None
    named = {candidate.column.name: candidate for candidate in candidates}
    subject = candidates[-1] if step.node.is_leaf or not step.decides else step.node.chosen
    here = step.node.number, step.scored
    picked_at, name = state.get("worked", (here, ""))
    if picked_at != here or name not in named:
        name = subject.column.name
    bound = state.bind("worked", name, lambda new: state.put("worked", (here, new)))
    st.selectbox(
        state.display().text("steps.table.attribute"),
        list(named),
        width=260,
        label_visibility="collapsed",
        **bound,
    )
    return named[name]


def rows(step: Step) -> None:
    st.html(fragments.reach_table(step.node.tree.table, step.node.reach, state.display(), MOST_ROWS))


def chart(step: Step) -> None:
    if step.node.was_contested and step.kind != Kind.IMPURITY:
        widgets.chart(charts.gains(step, state.display()), "gains")
    else:
        nothing_scored(step)


def plane(step: Step) -> None:
    tree, display = step.node.tree, state.display()
    numeric = {column.name: column for column in tree.numeric_by_use}
    with st.container(horizontal=True):
        x = widgets.select("plane_x", display.text("lesson.across"), list(numeric))
        y = widgets.select("plane_y", display.text("lesson.up"), [name for name in numeric if name != x])
    widgets.chart(charts.scatter(step, (numeric[x], numeric[y]), display, height=440), "plane")
    widgets.note(Message("lesson.plane_note"))


def pseudocode(step: Step) -> None:
    st.html(step_panels.pseudocode_html(step, state.display()))
