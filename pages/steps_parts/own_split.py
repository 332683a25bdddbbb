"""Splitting a node on an attribute of the user's choice."""

from dataclasses import replace

import streamlit as st

from id3core.learn.tree import Node
from id3core.present.narration import cost_of_choice
from id3core.teach.steps import Step
from id3core.words import Message
from pages.shared import state, widgets


def show(step: Step) -> None:
    node, work, say = step.node, state.work(), state.display().text
    is_own = node.path in dict(work.settings.choices)
    names = (
        [candidate.column.name for candidate in node.survey.candidates if candidate.allowed]
        if node.was_contested
        else []
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if names:
            bound = state.bind("own_split", node.test.column.name, lambda name: choose(node, name))
            st.selectbox(say("lesson.split_on"), names, width=260, **bound)
        else:
            widgets.note(Message("lesson.no_contest"))
        if is_own:
            st.button(say("lesson.undo"), icon=":material/undo:", on_click=choose, args=(node, None))
        if len(work.settings.choices) > is_own:
            st.button(say("lesson.undo_all"), on_click=state.change_settings, kwargs={"choices": ()})
    if is_own and names:
        usual = state.tree("usual", work.choosing(node.path, None).settings)
        widgets.story(cost_of_choice(node, usual, work.display))


def choose(node: Node, attribute: str | None) -> None:
    """Regrow the tree, and stay at this node's choice."""
    state.attempt(lambda work: work.choosing(node.path, attribute))

    def stay() -> int:
        return state.walk().last_at(state.tree().node_at(node.path))

    state.attempt(lambda work: replace(work, step=stay()))
