"""What surrounds every page: the style sheet, the language switch, the sidebar and any refusal."""

from collections.abc import Callable

import streamlit as st

from id3core.home import beside
from id3core.present import fragments
from id3core.words import LANGUAGES
from pages.shared import component, sidebar, state, widgets

ICON = beside(__file__, "icon.svg")
STYLE = fragments.STYLE + beside(__file__, "style.css")
# Streamlit prepares to fade each element while a page runs, which costs a tenth of a step.
NO_FADING = "<style>[data-stale] { opacity: 1 !important; transition: none !important; }</style>"


def show(page: Callable[[], None]) -> None:
    display = state.display()
    labels = "".join(f'--{name}-label: "{display.text(f"app.{name}")}";' for name in ("settings", "menu"))
    st.html(f"<style>{STYLE} :root {{ {labels} }}</style>")
    with st.container(key="language", gap=None):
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
        source = state.work().source
        facts = {"language": display.language, "unsaved": source.is_typed and not source.packed}
        component.mount(__file__, "frame", facts)
    with st.sidebar:
        sidebar.show()
    state.put("framed", _settings())
    _complete(page)


def fragment(page: Callable[[], None]) -> None:
    """Run a page so that its widgets redraw only the page itself, which makes a step quicker."""

    @st.fragment
    def alone() -> None:
        if state.get("framed", None) != _settings():
            st.rerun()
        _complete(page)

    st.html(NO_FADING)
    alone()


def _settings() -> object:
    """What the sidebar shows and a page can change."""
    return state.work().settings, state.work().validation


def _complete(page: Callable[[], None]) -> None:
    with st.empty():  # always there: a page that moves is drawn afresh, and its text boxes lose the focus
        if refusal := state.take_refusal():
            widgets.alert(refusal)
    widgets.guarded(page)
    state.write_link()
