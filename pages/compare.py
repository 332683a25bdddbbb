"""Two trees side by side."""

from functools import partial

import streamlit as st

from id3core.learn.tree import Node
from id3core.present.comparison import narrate_difference, summary_html
from id3core.teach.comparing import RIVALS, Rival, first_difference, rival
from id3core.words import InputError, Message
from pages.shared import state, tree_view, widgets

DEFAULTS = {"left": "yours", "right": "cart"}
TREE_HEIGHT = "clamp(18rem, 100vh - 24.5rem, 60rem)"


def page() -> None:
    work, say = state.work(), state.display().text
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.table_picker()
        always = work.validation != "unused"
        holds_out = always or state.get("compare_held_out", False)
        bound = state.bind("compare_held_out", holds_out, partial(state.put, "compare_held_out"))
        st.toggle(say("comparing.hold_out"), disabled=always, **bound)
    story, columns = st.container(), st.columns(2, gap="medium")
    rivals = {}
    for side, column in zip(DEFAULTS, columns, strict=True):
        with column:
            name = pick(side)
            try:
                rivals[side] = name, column, entrant(side, name, holds_out)
            except InputError as error:
                widgets.alert(error.message, "info")
    trees = tuple(found.tree for _, _, found in rivals.values())
    pair = state.remember("difference", trees, lambda: first_difference(*trees)) if len(trees) == 2 else None
    with story:
        widgets.story([narrate_difference(pair)] if len(trees) == 2 else [])
    for number, (side, (name, column, found)) in enumerate(rivals.items()):
        with column:
            show(side, name, found, pair[number] if pair else None)
    st.html(widgets.caveats_html(held_out=holds_out))


def pick(side: str) -> str:
    say = state.display().text
    name = state.chosen(side, (DEFAULTS[side], *RIVALS), linked=True)
    bound = state.bind(side, name, partial(state.put, side))
    st.selectbox(
        say(f"comparing.{side}"),
        RIVALS,
        format_func=lambda key: say(f"comparing.name.{key}"),
        label_visibility="collapsed",
        **bound,
    )
    return name


def entrant(side: str, name: str, holds_out: bool) -> Rival:
    table, validation = state.division() if holds_out else (state.table(), None)
    if name == "yours":
        tree = (
            state.tree()
            if table is state.training_table()
            else state.grown("training", table, state.work().settings)
        )
        return state.remember(f"rival.{side}", (tree, validation), lambda: Rival.of(tree, validation))
    with st.spinner(state.display().text("app.working")):
        return state.remember(
            f"rival.{side}", (name, table, validation), lambda: rival(name, table, validation)
        )


def show(side: str, name: str, found: Rival, difference: Node | None) -> None:
    st.html(summary_html(found, state.display()))
    tree_view.explore(side, found.tree, difference, height=TREE_HEIGHT)
    widgets.note(Message(f"comparing.about.{name}"))


page()
