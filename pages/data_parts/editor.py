"""The editable grid. Streamlit's own cannot add or rename a column, and its menus are English only."""

from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from id3core.data import typed
from id3core.data.grid import Grid
from id3core.data.table import Table
from id3core.words import Message
from pages.data_parts import arrivals
from pages.data_parts import draft as drafting
from pages.data_parts.draft import Draft
from pages.shared import component, state, widgets
from pages.shared.work import OWN, Source

WORDS = ("add_row", "add_column", "remove_row", "remove_column", "undo", "name", "class", "cell", "full")
TOO_LITTLE = {f"reading.error.{cause}" for cause in ("empty", "no_rows", "one_column")}
LIMITS = {"rows": drafting.MOST_ROWS, "columns": drafting.MOST_COLUMNS, "cells": drafting.MOST_CELLS}


@dataclass(frozen=True)
class Shown:
    """A draft with the table that was in use when it was drawn. An edit may arrive after that has changed."""

    draft: Draft
    source: Source
    cells: Grid
    table: Table


def show() -> None:
    say, shown = state.display().text, _current()
    draft = shown and shown.draft
    if draft:
        data = {name: getattr(draft, name) for name in ("rows", "ids", "edition", "serial")}
        words = {name: say(f"data.grid.{name}", **LIMITS) for name in WORDS}
        component.mount(
            __file__,
            "sheet",
            data | {"words": words, "limits": LIMITS},
            "controls.css",
            on_edit_change=_edited,
        )
    else:
        widgets.alert(Message("data.grid.too_large", **LIMITS), "info")
    with st.container(horizontal=True, key="grid-starts"):
        st.button(say("data.grid.start_empty"), key="start-empty", on_click=_start, args=(Draft.blank(),))
        if draft and draft.problem:
            st.button(say("data.grid.start_current"), key="start-current", on_click=_start, args=(None,))
    if draft and draft.problem:
        widgets.alert(Message("data.grid.not_in_use", reason=draft.problem), "info")


def _drafts() -> dict[object, Draft]:
    """The drafts that the user has touched, by the table that each belongs to."""
    state.put("drafts", drafts := state.get("drafts", dict[object, Draft]()))
    return drafts


def _start(draft: Draft | None) -> None:
    place = state.work().source.cells()
    _drafts().pop(place, None)
    state.put("shown", None)
    if draft:
        _drafts()[place] = draft


def _current() -> Shown | None:
    source, cells, table = state.work().source, state.grid(), state.table()
    last: Shown | None = state.get("shown", None)
    draft = _drafts().get(source.cells()) or (last.draft if last and last.cells is cells else None)
    if not draft and not drafting.fits(cells):
        return None
    shown = Shown(draft or Draft.of(cells), source, cells, table)
    if shown.draft.problem and last and last.source.reading != source.reading:
        return _take_up(shown)  # another role for a column may be all that it lacked
    state.put("shown", shown)
    return shown


def _edited() -> None:
    edit: dict[str, Any] | None = state.reported("sheet")["edit"]
    shown: Shown | None = state.get("shown", None)
    if edit and shown and edit["edition"] == shown.draft.edition and edit["serial"] > shown.draft.serial:
        rows = typed.loads(typed.dumps(edit["rows"]))
        draft = replace(shown.draft, rows=rows, ids=tuple(edit["ids"]), serial=edit["serial"])
        _take_up(replace(shown, draft=draft))


def _take_up(shown: Shown) -> Shown:
    """Put the draft to use if it can be read. If not, it is kept with the reason."""
    draft, old, work = shown.draft, shown.source, state.work()
    is_edit = bool(draft.in_use)
    options = (
        old.options
        if old.is_typed or not is_edit
        else typed.same_reading(shown.cells, shown.table, old.options)
    )
    if not is_edit:
        name = work.display.text("data.name.typed")
    else:
        name = (
            old.name if old.is_typed else work.display.text("data.name.edited", name=old.title(work.language))
        )
    source = Source(OWN, name, typed.dumps(draft.rows), is_typed=True)
    source = source.read_with(draft.following(options, shown.cells.names))
    problem = arrivals.take_up(source, is_edit=is_edit, is_new=not (is_edit and old.is_typed))
    if problem:
        problem = Message("data.grid.too_little") if problem.key in TOO_LITTLE else problem
        shown = replace(shown, draft=replace(draft, problem=problem))
    else:
        _drafts().pop(old.cells(), None)
        shown = Shown(draft.used(), source, state.grid(), state.table())
    _drafts()[shown.source.cells()] = shown.draft
    state.put("shown", shown)
    return shown
