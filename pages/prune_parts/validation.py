"""Choosing the validation rows."""

from dataclasses import replace
from typing import Any

import streamlit as st

from id3core.learn.evaluation import row_numbers
from pages.shared import state, widgets


def show() -> None:
    holdout, say = state.work().holdout, state.display().text
    box = st.popover(
        say("pruning.holdout.label"), icon=":material/checklist:", **state.keep("open_holdout", False)
    )
    if not box.open:  # a widget that is drawn while hidden misses the value that it is given
        return
    with box:
        widgets.switch(
            "holdout",
            "pruning.holdout",
            ("random", "rows", "file"),
            holdout.kind,
            lambda kind: _set(kind=kind),
        )
        if holdout.kind == "random":
            bound = state.bind("percent", holdout.percent, lambda percent: _set(percent=percent))
            st.slider(say("pruning.holdout.percent"), 1, 99, format="%d%%", **bound)
            bound = state.bind("seed", holdout.seed, lambda seed: _set(seed=seed))
            st.number_input(say("pruning.holdout.seed"), 0, 10**9, **bound)
        elif holdout.kind == "rows":
            bound = state.bind("held_rows", ", ".join(map(str, holdout.rows)), _set_rows)
            st.text_input(say("pruning.holdout.numbers"), placeholder="4, 5, 8-13", **bound)
        else:
            widgets.upload("validation_file", say("pruning.holdout.upload"), _set_file)


def _set(**fields: Any) -> None:
    state.attempt(lambda work: replace(work, holdout=replace(work.holdout, **fields)))


def _set_file(_: str, data: bytes) -> None:
    _set(file=data)
    state.change(file_language=state.work().language)


def _set_rows(text: str) -> None:
    state.attempt(
        lambda work: replace(work, holdout=replace(work.holdout, rows=row_numbers(text, len(state.table()))))
    )
