"""Check my homework: one figure, a whole working, or a whole tree."""

import streamlit as st

from id3core.present.homework import feedback
from pages import check_parts
from pages.check_parts import figures, trees
from pages.shared import widgets

MODES = {"figure": figures.one_figure, "sheet": figures.whole_working, "tree": trees.whole_tree}


def page() -> None:
    st.html(f"<style>{feedback.STYLE}{check_parts.STYLE}</style>")
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.table_picker()
        mode = widgets.choose("homework_mode", "homework.mode", list(MODES))
    MODES[mode]()


page()
