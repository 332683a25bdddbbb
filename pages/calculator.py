"""The calculator: every measure of some typed counts, beside the ideas behind them."""

from dataclasses import replace

import streamlit as st

from id3core.learn.measures import Impurity
from id3core.present.homework import calculator
from id3core.present.homework.impurity_chart import impurity_chart
from id3core.teach.homework.cells import Cell
from id3core.teach.homework.counts import Counts, read_counts
from id3core.teach.homework.problem import Problem
from id3core.words import InputError, Message
from pages.shared import state, widgets, worksheet

EXAMPLE = {"node": "[9+, 5-]", "branches": "[6+, 2-] [3+, 3-]"}
MOST_COMPLAINTS = 3


def page() -> None:
    st.html(f"<style>{calculator.STYLE}</style>")
    display = state.display()
    left, right = st.columns([11, 10], gap="medium")
    with left:
        if (counts := typed_counts()) is None:
            right.html(calculator.ideas_html(None, display))
            return
        with st.container(horizontal=True):
            impurity = Impurity(
                widgets.choose("calculator_measure", "calculator.measure", [i.value for i in Impurity])
            )
            is_shown = widgets.choose("calculator_mode", "calculator.mode", ("working", "check")) == "working"
        problem = counts.problem(impurity, display.base)
        (show_working if is_shown else show_worksheet)(problem, counts)
    with right:
        widgets.chart(impurity_chart(problem, counts.class_name(0), display, marked=is_shown), "impurities")
        remarks = ["curves", *["gap"] * (is_shown and counts.is_split), *["many"] * (len(counts.classes) > 2)]
        widgets.note(*(Message(f"calculator.chart.{remark}") for remark in remarks))
        st.html(calculator.ideas_html(problem if is_shown and counts.is_split else None, display))


def typed_counts() -> Counts | None:
    state.share_no_table()
    say, linked = state.display().text, {name: state.from_link(f"counts_{name}") for name in EXAMPLE}
    first = EXAMPLE if set(linked.values()) == {None} else linked
    typed = {}
    for column, name in zip(st.columns([2, 3]), EXAMPLE, strict=True):
        bound = state.keep(f"counts_{name}", first[name] or "")
        typed[name] = column.text_input(say(f"calculator.{name}"), autocomplete="off", **bound)
    try:
        counts = read_counts(**typed)
    except InputError as error:
        widgets.alert(error.message)
        return None
    if typed != EXAMPLE:
        state.share(**{f"counts_{name}": text for name, text in typed.items() if text})
    widgets.note(Message("calculator.how"))
    for complaint in counts.complaints()[:MOST_COMPLAINTS]:
        widgets.alert(complaint)
    return counts


def show_working(problem: Problem, counts: Counts) -> None:
    if counts.is_split:
        st.html(calculator.summary_html(problem, state.display()))
    st.html(calculator.working_html(problem, state.display(), counts.is_split))
    if counts.is_split:
        widgets.note(Message("calculator.exact"))


def show_worksheet(problem: Problem, counts: Counts) -> None:
    display = state.display()
    problem = replace(
        problem,
        classes=[counts.class_name(code).text(display.language) for code in range(len(counts.classes))],
    )
    if counts.is_split:
        by_ratio = problem.split.impurity is Impurity.ENTROPY and problem.split.divides
        worksheet.show("calculator", problem, bool(by_ratio), counts=False)
    else:
        label = display.text(f"common.quantity.{problem.split.impurity}")
        worksheet.one_figure("calculator", problem, Cell("before"), label)


page()
