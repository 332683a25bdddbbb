"""Taking the table away: as a file, or in a link."""

import re

import streamlit as st

from id3core.data.writing import csv_bytes
from id3core.words import Message
from pages.shared import component, link, state, widgets


def show() -> None:
    work, cells, say = state.work(), state.grid(), state.display().text
    stem = re.sub(r"\.\w{1,5}$", "", work.source.title(work.language))
    with st.container(horizontal=True, key="sharing"):
        st.download_button(
            say("data.download"),
            lambda: csv_bytes(cells.names, cells.rows()),
            file_name=re.sub(r"[^\w .()（）-]", "_", stem) + ".csv",
            mime="text/csv",
            on_click="ignore",
            icon=":material/download:",
        )
        box = st.popover(say("data.link.open"), icon=":material/link:", key="link-box", on_change="rerun")
    if box.open:
        with box:
            widgets.guarded(_link)


def _link() -> None:
    work = state.work()
    query = link.carrying(work, state.grid(), state.table())
    words = {
        name: work.display.text(f"data.link.{name}")
        for name in ("label", "copy", "copied", "by_hand", "local")
    }
    component.mount(__file__, "copy_link", {"query": query, "words": words}, "controls.css")
    notes = [Message("data.link.opens", step=work.step + 1)]
    notes += [Message("data.link.carries")] * (not work.source.entry)
    notes += [Message("data.link.no_file")] * (work.holdout.kind == "file")
    widgets.note(*notes)
