"""The table in use, the gains at its root, and the ways on from here."""

from dataclasses import replace
from html import escape

import streamlit as st

from id3core.present import preview
from id3core.present.gain_table import gain_table_html, impurity_html
from id3core.present.names import shortened
from id3core.words import Message
from pages.data_parts import arrivals
from pages.shared import state, widgets


def heading() -> None:
    work = state.work()
    with st.container(horizontal=True, vertical_alignment="bottom", key="in-use"):
        title, summary = escape(work.source.title(work.language)), preview.summary(state.table())
        st.html(f'<div class="in-use"><h3>{title}</h3><span>{summary.html(work.language)}</span></div>')
        if arrivals.earlier():
            _earlier_menu()


def _earlier_menu() -> None:
    label, tables = state.display().text("data.earlier"), arrivals.earlier()
    names = [label, *(f"{at}. {shortened(table.name, 30)}" for at, table in enumerate(tables, 1))]
    st.selectbox(
        label,
        names,
        label_visibility="collapsed",
        filter_mode=None,
        width=170,
        **state.bind("earlier", label, lambda name: arrivals.take_up(tables[names.index(name) - 1])),
    )


def ways_on() -> None:
    say = state.display().text
    with st.container(horizontal=True, key="ways-on"):
        st.page_link("pages/steps.py", label=say("data.on.steps"), icon=":material/account_tree:")
        st.page_link("pages/check.py", label=say("data.on.check"), icon=":material/task_alt:")


def gains() -> None:
    """Only the root is grown, so that a large table shows at once."""
    display, settings = state.display(), state.work().settings
    root = state.tree("root", replace(settings, max_depth=0 if settings.max_depth == 0 else 1)).root

    def figures() -> str:
        return impurity_html(root, display) + (gain_table_html(root, display) if root.was_contested else "")

    html = state.remember("root_gains", (root.tree, display), figures)
    st.html(
        f'<div class="root-gains"><h3>{display.html("data.gains")}</h3>{html}</div>{widgets.caveats_html()}'
    )
    if not root.was_contested:
        widgets.note(Message("data.one_class"))
    elif not root.is_leaf and (column := root.chosen.column).has_many_values:
        trap = Message("steps.many_values", attribute=column.name, values=len(column.values))
        widgets.alert(trap, "info")
