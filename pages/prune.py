"""Test and prune."""

import streamlit as st

from pages.prune_parts import classify, decisions, testing, validation
from pages.shared import widgets

PARTS = {"prune": decisions.show, "test": testing.show, "classify": classify.show}

with st.container(horizontal=True, vertical_alignment="center"):
    widgets.table_picker()
    part = widgets.choose("part", "pruning.part", list(PARTS), linked=True)
    st.space("stretch")
    validation.show()
PARTS[part]()
