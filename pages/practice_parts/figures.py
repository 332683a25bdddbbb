"""Where the student enters a node's figures."""

import streamlit as st

from id3core.learn.tree import Node
from id3core.teach.homework.cells import Cell
from id3core.teach.homework.places import Place
from id3core.teach.homework.problem import Problem
from pages.shared import state, widgets, worksheet


def show(key: str, node: Node) -> None:
    display, attributes = state.display(), node.tree.table.attributes
    # Tied attributes often have the same counts, so each needs a key of its own.
    problems = {
        f"{key}-{attributes.index(candidate.column)}": Problem.at_node(node, candidate, display.base)
        for candidate in node.survey.candidates
    }
    row = st.container(horizontal=True, vertical_alignment="center")
    with row:
        view = widgets.choose("practice_view", "practice.view", ("gains", "lines"))
    if view == "lines":
        keys = {problem.test.column.name: name for name, problem in problems.items()}
        with row:
            name = keys[
                widgets.select("practice_attribute", display.text("steps.table.attribute"), list(keys), 150)
            ]
        worksheet.show(name, problems[name])
        return
    with st.container(key="gains"):
        entropy = Problem.of_rows(Place.of_node(node), display.base)
        worksheet.one_figure(key, *entropy, display.text("practice.entropy"))
        for name, problem in problems.items():
            label = display.text(
                "practice.gain", attribute=problem.test.column.name
            )  # a theme's, not a user's
            worksheet.one_figure(name, problem, Cell("gain"), label)
