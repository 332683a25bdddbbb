"""Where a table comes from, how it was understood, and its first gains."""

import streamlit as st

from id3core.home import beside
from id3core.present import preview
from pages.data_parts import columns, guesses, results, sharing, sources
from pages.shared import state, widgets


def page() -> None:
    st.html(f"<style>{beside(sources.__file__, 'style.css')}</style>")
    left, right = st.columns(2, gap="large")
    with left:
        way = sources.show()
        results.heading()
        guesses.show()
        results.ways_on()
        columns.show()
        guesses.file_settings()
    with right:
        widgets.guarded(results.gains)
        sharing.show()
        if way != "type":
            st.html(preview.rows_html(state.table(), state.display()))


page()
