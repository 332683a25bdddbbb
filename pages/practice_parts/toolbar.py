"""Which exercise is open: from the link at first, and then from the toolbar."""

from dataclasses import replace
from typing import Any

import streamlit as st

from id3core.present.solution.handouts import Handout
from id3core.teach.practice.draw import SIZES
from id3core.teach.practice.exercises import LARGEST_SEED, MOST_EXERCISES, Exercise, fresh_seed, series
from id3core.words import Message
from pages.shared import state, widgets

FORMATS = ("html", "markdown", "latex")
CLASS_SIZE = 30


def show() -> Exercise:
    say = state.display().text
    exercise = state.get("exercise", None) or _from_link()
    state.put("exercise", exercise)
    state.share_no_table()
    state.share(seed=exercise.seed, size=exercise.size, ties=int(exercise.ties), edition=exercise.edition)
    with st.container(horizontal=True, vertical_alignment="center", key="toolbar"):
        st.number_input(
            say("practice.seed"),
            0,
            LARGEST_SEED,
            label_visibility="collapsed",
            icon=":material/tag:",
            width=170,
            **state.bind("seed", exercise.seed, lambda seed: _change(exercise, seed=seed)),
        )
        new_button(exercise, "new")
        widgets.switch(
            "size", "practice.size", list(SIZES), exercise.size, lambda s: _change(exercise, size=s)
        )
        st.toggle(
            say("practice.ties"), **state.bind("ties", exercise.ties, lambda on: _change(exercise, ties=on))
        )
        st.space("stretch")
        # Drawn only while open: a widget in a closed popover misses the value that it is given.
        label, bound = say("practice.teachers.label"), state.keep("open_teachers", False)
        if (box := st.popover(label, icon=":material/print:", **bound)).open:
            with box:
                _for_teachers(exercise)
    return exercise


def new_button(exercise: Exercise, key: str, **look: Any) -> None:
    label = state.display().text("practice.new")
    st.button(label, key=key, on_click=lambda: _change(exercise, seed=fresh_seed()), **look)


def _change(exercise: Exercise, **fields: Any) -> None:
    state.put("exercise", replace(exercise, **fields))


def _from_link() -> Exercise:
    """Teachers store these links: never change what a name, or its absence, means."""
    readers: dict[str, Any] = {
        "seed": int,
        "size": str,
        "ties": lambda t: bool(["0", "1"].index(t)),
        "edition": int,
    }
    exercise = Exercise(fresh_seed())
    for name, read in readers.items():
        if (text := state.from_link(name)) is not None:
            try:
                exercise = replace(exercise, **{name: read(text)})
            except ValueError:
                widgets.alert(Message("app.link.damaged", name=name))
                return Exercise(fresh_seed())
    return exercise


def _for_teachers(first: Exercise) -> None:
    display = state.display()
    st.caption(display.text("practice.teachers.about"), width=340)
    count = st.number_input(
        display.text("practice.teachers.count"), 1, MOST_EXERCISES, **state.keep("exercises", CLASS_SIZE)
    )
    form = widgets.choose("handout", "practice.format", FORMATS)
    by_hand = widgets.choose("rounding", "solution.rounding", ("exact", "by_hand")) == "by_hand"
    st.download_button(
        display.text("practice.teachers.download"),
        lambda: Handout(series(first, count), display, by_hand).bundle(form),
        f"exercises-{first.seed}.zip",
        "application/zip",
        on_click="ignore",
        type="primary",
    )
