"""What surrounds every page: the style sheet, the language switch, the sidebar and any refusal."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from id3core.present import fragments
from id3core.words import LANGUAGES
from pages.shared import sidebar, state, widgets

STYLE = fragments.STYLE + (Path(__file__).parent / "style.css").read_text(encoding="utf-8")


def show(page: Callable[[], None]) -> None:
    display = state.display()
    words = f':root {{ --settings-label: "{display.text("app.settings")}"; }}'
    st.html(f"<style>{STYLE}{words}</style>")
    with st.container(key="language"):
        st.segmented_control(
            "Language / 语言",
            list(LANGUAGES),
            format_func=LANGUAGES.__getitem__,
            required=True,
            label_visibility="collapsed",
            **state.bind(
                "language", display.language, lambda new: state.attempt(lambda old: old.in_language(new))
            ),
        )
    with st.sidebar:
        sidebar.show()
    if refusal := state.take_refusal():
        widgets.alert(refusal)
    widgets.guarded(page)
    state.write_link()
