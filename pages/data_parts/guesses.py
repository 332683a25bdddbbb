"""The reader's guesses and the user's corrections, each with the control that changes it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from id3core.data.forms import ENCODINGS
from id3core.data.options import COLUMN_OPTIONS, FILE_OPTIONS, Notice, ReadOptions
from id3core.words import Message
from pages.shared import state, widgets
from pages.shared.work import Work

IN_VIEW, MOST = 5, 40
HEADERS = {True: "yes", False: "no"}
SEPARATORS = {
    ",": "comma",
    ";": "semicolon",
    "\t": "tab",
    " ": "space",
    "|": "pipe",
    "，": "wide_comma",
    "、": "list_comma",
}
# What overturning a guess about 1,200 does depends on the mark that was in doubt.
BUTTONS = {"thousands": "as_decimals", "decimal_comma": "as_thousands", "decimal_point": "as_thousands"}


def revise(change: Callable[[ReadOptions], ReadOptions]) -> None:
    state.attempt(lambda work: work.rereading(work.source.read_with(change(work.source.options))))


def show() -> None:
    options = state.work().source.options
    notices = [notice for notice in state.table().notices if isinstance(notice, Notice)]
    notices.sort(key=lambda notice: not notice.asks)
    with st.container(key="notices", gap="xsmall"):
        for number, notice in enumerate(notices[:IN_VIEW]):
            _notice(number, notice)
        if len(notices) > IN_VIEW:
            _more(notices)
        for option, value in options.keywords():
            if option != "target":
                _correction(option, value)


def _more(notices: Sequence[Notice]) -> None:
    label = state.display().text("data.notices.more", n=len(notices) - IN_VIEW)
    box = st.expander(label, **state.keep("more_notices", False))
    if box.open:
        with box:
            for number, notice in enumerate(notices[IN_VIEW:MOST], IN_VIEW):
                _notice(number, notice)
            if len(notices) > MOST:
                widgets.note(Message("data.notices.unseen", n=len(notices) - MOST))


def _row(key: str, message: Message) -> Any:
    row = st.container(key=key, horizontal=True, vertical_alignment="center", gap="xsmall")
    row.html(f'<p class="notice">{message.html(state.work().language)}</p>')
    return row


def _notice(number: int, notice: Notice) -> None:
    option, say = notice.option, state.display().text
    with _row(f"notice-{'asks' if notice.asks else 'tells'}-{number}", notice):
        if option in COLUMN_OPTIONS:
            word = "put_back" if notice.name.startswith("id_") else BUTTONS.get(notice.name, option)
            overturn = partial(revise, lambda options: options.choosing(option, notice.columns))
            st.button(say(f"data.overturn.{word}"), key=f"overturn-{number}", on_click=overturn)
        elif option == "header":
            header = notice.name == "no_header"
            label = say(f"data.overturn.header_{HEADERS[header]}")
            st.button(label, key=f"overturn-{number}", on_click=_reread, args=("header", header))
        elif option in FILE_OPTIONS:
            _file_menu("notice", option)
        elif option == "target" and notice.asks:
            option_menu("notice", option, state.work().source.options, state.grid().names, _choose_class)


def _choose_class(option: str, name: str | None) -> None:
    revise(lambda options: options.guessing(option) if name is None else options.with_class(name))


def _correction(option: str, value: Any) -> None:
    say = state.display().text
    if option in COLUMN_OPTIONS:
        message = Message(f"data.chosen.{option}", columns=value, count=len(value))
        undo = partial(revise, lambda options: options.guessing(option))
    else:
        message = Message(f"data.chosen.{option}", value=_worded(option, value))
        undo = partial(_reread, option, None)
    with _row(f"notice-chosen-{option}", message):
        if option in ("encoding", "sheet"):
            _file_menu("chosen", option)
        st.button(say("data.undo"), key=f"undo-{option}", on_click=undo)


def file_settings() -> None:
    """For a guess that was too sure of itself to leave a notice."""
    source, origin = state.work().source, state.grid().origin
    applies = {
        "header": origin.form != "arff",
        "separator": origin.form == "text",
        "encoding": origin.encoding is not None,
        "sheet": len(origin.sheets) > 1,
    }
    if source.entry or source.is_typed:
        return
    box = st.expander(state.display().text("data.file.title"), **state.keep("file_settings", False))
    if box.open:
        with box, st.container(horizontal=True):
            for option in filter(applies.__getitem__, FILE_OPTIONS):
                _file_menu("file", option)


def _file_menu(place: str, option: str) -> None:
    option_menu(place, option, state.work().source.options, state.grid().origin.sheets, _reread)


def option_menu(
    place: str, option: str, options: ReadOptions, names: Sequence[str], change: Callable[[str, Any], object]
) -> None:
    """`names` are those of the sheets, or for the option "target" of the columns."""
    say, value = state.display().text, getattr(options, option)
    known: dict[str, Any] = {"header": HEADERS, "separator": SEPARATORS, "encoding": ENCODINGS}
    values = [None, *known.get(option, names)]
    labels = [say("data.file.guess"), *(_worded(option, value) for value in values[1:])]
    st.selectbox(
        say(f"data.file.{option}.label"),
        range(len(values)),
        format_func=labels.__getitem__,
        width=190,
        label_visibility="collapsed" if place in ("notice", "chosen") else "visible",
        **state.bind(
            f"{place}-{option}",
            values.index(value) if value in values else 0,
            lambda at: change(option, values[at]),
        ),
    )


def _worded(option: str, value: Any) -> str:
    words: dict[str, dict[Any, str]] = {"header": HEADERS, "separator": SEPARATORS}
    if option in words:
        return state.display().text(f"data.file.{option}.{words[option][value]}")
    return state.display().text(f"data.file.encoding.{value}") if option == "encoding" else str(value)


def _reread(option: str, value: Any) -> None:
    """The columns may get other names. What was chosen for them follows, if they are the same columns."""

    def revised(work: Work) -> Work:
        options = replace(work.source.options, **{option: value})
        old, new = state.grid().names, state.grid_of(work.source.read_with(options), work.language).names
        in_place = option != "sheet" and len(old) == len(new)
        names = dict(zip(old if in_place else new, new, strict=True))
        return work.rereading(work.source.read_with(options.renamed(names)))

    state.attempt(revised)
