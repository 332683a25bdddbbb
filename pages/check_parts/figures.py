"""Checking figures: choose the node and the attribute, then type one figure or fill in the worksheet."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from id3core.data.table import Column, Role, Table
from id3core.learn.measures import Impurity
from id3core.present.homework.rows import condition_menu, place_rows_html
from id3core.teach.homework.checking import ASKED, OF_THE_ROWS, question
from id3core.teach.homework.places import Place, read_conditions
from id3core.teach.homework.problem import Problem
from pages.check_parts import scoped
from pages.shared import state, widgets, worksheet

QUANTITIES = (
    *("gain", "entropy", "weighted_term", "remainder", "split_info", "gain_ratio"),
    *("gini", "gini_index", "gini_gain", "error", "error_index", "error_gain"),
)
MEASURES = {"gain": "gain", "gain_ratio": "gain_ratio", "gini": "gini_gain", "error": "error_gain"}
MOST_VALUES = 200  # offered for one side of a split


def one_figure() -> None:
    work, table, say = state.work(), state.training_table(), state.display().text
    left, right = st.columns([3, 2], gap="medium")
    with left:
        with st.container(horizontal=True, key="question"):
            first = QUANTITIES.index(MEASURES[work.settings.criterion])
            names = [say(f"common.quantity.{name}") for name in QUANTITIES]
            quantity = QUANTITIES[_menu("homework-quantity", say("homework.quantity"), names, first)]
            impurity, step = ASKED[quantity]
            attribute, split = (None, None) if step in OF_THE_ROWS else _attribute(table, impurity)
            at = _conditions(table)
        problem, cell = question(table, quantity, attribute, at, split, work.display.base, work.settings)
        with st.container(key="answer"):
            verdict = worksheet.one_figure("homework", problem, cell, say("homework.answer"))
        if verdict and verdict.is_unexplained and step != "terms":  # a term is on its parent's sheet
            st.button(say("homework.to_sheet"), on_click=partial(_open_sheet, quantity, problem))
    with right:
        st.html(place_rows_html(Place.of(table, at, work.settings), work.display) + widgets.caveats_html())


def whole_working() -> None:
    work, table, say = state.work(), state.training_table(), state.display().text
    left, right = st.columns([6, 5], gap="medium")
    with left:
        with st.container(horizontal=True, key="question"):
            names = [say(f"common.quantity.{name}") for name in MEASURES.values()]
            first = list(MEASURES).index(work.settings.criterion)
            quantity = list(MEASURES.values())[
                _menu("homework-measure", say("homework.measure"), names, first)
            ]
            attribute, split = _attribute(table, ASKED[quantity][0])
            at = _conditions(table)
        problem, _ = question(table, quantity, attribute, at, split, work.display.base, work.settings)
        marks = worksheet.sheet("homework", problem, by_ratio=quantity == "gain_ratio")
        worksheet.clear_button("homework", problem)
    with right:
        worksheet.report("homework", marks)
        assert problem.place
        st.html(place_rows_html(problem.place, work.display) + widgets.caveats_html())


def _open_sheet(quantity: str, problem: Problem) -> None:
    """The worksheet of the same split, with the figure in its box."""
    impurity = problem.split.impurity
    measure = "gain" if impurity is Impurity.ENTROPY else impurity.value
    measure = "gain_ratio" if quantity in ("split_info", "gain_ratio") else measure
    state.put("homework-measure", list(MEASURES).index(measure))
    state.put("homework_mode", "sheet")


def _menu(name: str, label: str, options: Sequence[str], first: int = 0) -> int:
    """The choice is kept by its number, so it outlives a change of language."""
    chosen = state.get(name, first)
    chosen = chosen if chosen < len(options) else 0
    bound = state.bind(name, options[chosen], lambda new: state.put(name, options.index(new)))
    st.selectbox(label, options, filter_mode="fuzzy" if len(options) > 12 else None, **bound)
    return chosen


def _attribute(table: Table, impurity: Impurity | None) -> tuple[str, object]:
    """The attribute, and the threshold or the subset where the student names one."""
    say, columns = state.display().text, (*table.attributes, *table.with_role(Role.IDENTIFIER))
    number = _menu(scoped("attribute"), say("homework.attribute"), [column.name for column in columns])
    column, name = columns[number], scoped(f"split{number}")
    if column.is_numeric:
        placeholder = say("homework.best")
        typed = st.text_input(
            say("homework.threshold"), placeholder=placeholder, **state.keep(f"{name}-cut", "")
        )
        return column.name, typed.strip() or None
    is_binary = state.work().settings.splits == "binary"
    if (is_binary or impurity is Impurity.GINI) and 2 < len(column.values) <= MOST_VALUES:
        placeholder = say("homework.best" if is_binary else "homework.each_value")
        chosen = side_menu(name, column, state.get(name, ()), partial(state.put, name), placeholder)
        return column.name, [column.values[code] for code in chosen] or None
    return column.name, None


def side_menu(
    name: str,
    column: Column,
    codes: Sequence[int],
    on_change: Callable[[tuple[int, ...]], object],
    placeholder: str,
    labelled: bool = True,
) -> list[int]:
    """The values that take the first branch of a two-way split."""
    options = list(column.values[:MOST_VALUES])
    codes = [code for code in codes if code < len(options)]
    st.multiselect(
        state.display().text("homework.side"),
        options,
        placeholder=placeholder,
        select_all=False,
        label_visibility="visible" if labelled else "collapsed",
        **state.bind(
            name, [options[code] for code in codes], lambda new: on_change(tuple(map(options.index, new)))
        ),
    )
    return codes


def _conditions(table: Table) -> list[tuple[str, list[str]]]:
    """Those from the menu are kept by number, and those that were typed as text."""
    say, name = state.display().text, scoped("at")
    options = state.remember("condition_menu", table, lambda: condition_menu(table))
    count, kept = state.get(name, (0, list[int | str]()))
    chosen = (
        [options[item] if isinstance(item, int) else item for item in kept] if count == len(options) else []
    )

    def keep(new: list[str]) -> None:
        state.put(name, (len(options), [options.index(text) if text in options else text for text in new]))

    st.multiselect(
        say("homework.node"),
        options,
        placeholder=say("homework.root"),
        accept_new_options=True,
        select_all=False,
        **state.bind(name, chosen, keep),
    )
    return read_conditions(table, chosen)
