"""Each column's role, values and missing cells."""

from functools import partial

import streamlit as st

from id3core.data.table import Column, Role
from id3core.data.typed import ROLE_OPTIONS
from id3core.present import preview
from pages.data_parts import guesses
from pages.shared import state

A_PAGE = 12
ROLES = (Role.CATEGORY, Role.NUMBER, Role.IGNORED, Role.CLASS)


def show() -> None:
    table, say = state.table(), state.display().text
    with st.container(horizontal=True, vertical_alignment="bottom", key="columns-head"):
        st.selectbox(
            say("data.column.class"),
            [column.name for column in table.columns],
            width=240,
            **state.bind("class", table.target.name, partial(_give, role=Role.CLASS)),
        )
        first = _first_shown(len(table.columns))
    with st.container(key="columns", gap=None):
        for at, column in enumerate(table.columns[first : first + A_PAGE], first):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.html(preview.column_html(table, column, state.display()))
                _role_menu(at, column)


def _first_shown(columns: int) -> int:
    if columns <= A_PAGE:
        return 0
    say = state.display().text
    starts = [str(start) for start in range(0, columns, A_PAGE)]
    start = state.chosen("first_column", starts)
    st.selectbox(
        say("data.column.page"),
        starts,
        format_func=lambda at: say(
            "data.column.span", first=int(at) + 1, last=min(int(at) + A_PAGE, columns), total=columns
        ),
        width=200,
        **state.bind("first_column", start, partial(state.put, "first_column")),
    )
    return int(start)


def _role_menu(at: int, column: Column) -> None:
    say = state.display().text
    st.selectbox(
        say("data.column.role", n=at + 1),
        [str(role) for role in dict.fromkeys((*ROLES, column.role))],
        format_func=lambda role: say(f"data.role.{role}"),
        disabled=column.role is Role.CLASS,
        label_visibility="collapsed",
        filter_mode=None,  # or a phone would bring up its keyboard
        width=140,
        **state.bind(f"role-{at}", str(column.role), lambda role: _give(column.name, Role(role))),
    )


def _give(name: str, role: Role) -> None:
    guesses.revise(
        lambda options: (
            options.with_class(name) if role is Role.CLASS else options.choosing(ROLE_OPTIONS[role], name)
        )
    )
