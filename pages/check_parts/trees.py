"""Checking a whole tree, built here node by node or pasted from a program."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape

import streamlit as st

from id3core.learn.settings import Path
from id3core.present.homework import claim_drawing
from id3core.present.homework.rows import place_rows_html
from id3core.present.homework.tree_feedback import ABOUT_GAINS, tree_feedback_html
from id3core.present.names import condition, shortened
from id3core.teach.homework.draft import MOST_SLOTS, Choice, Draft
from id3core.teach.homework.places import Place
from id3core.teach.homework.tree_check import TreeVerdict, check_tree
from id3core.words import InputError, Message
from pages.check_parts import scoped
from pages.check_parts.figures import side_menu
from pages.shared import state, widgets, worksheet


def whole_tree() -> None:
    st.html(f"<style>{claim_drawing.STYLE}</style>")
    display = state.display()
    root = Place.of(state.training_table(), settings=state.work().settings)
    left, right = st.columns([5, 6], gap="medium")
    with left:
        is_pasted = widgets.choose("homework_tree", "homework.tree", ("build", "paste")) == "paste"
        verdict = _pasted(root) if is_pasted else _built(root)
        criterion = Message(f"tree_check.criterion.{root.settings.criterion}")
        widgets.note(Message("homework.judged_by", criterion=criterion))
    with right:
        place = root
        if verdict and verdict.claim.name is not None:
            _explain(verdict)
            st.html(claim_drawing.claim_html(verdict, root.table, display))
            place = verdict.fault.place if verdict.fault else root
        st.html(place_rows_html(place, display) + widgets.caveats_html())


def _explain(verdict: TreeVerdict) -> None:
    display, fault = state.display(), verdict.fault
    subject = fault and (fault.kind, fault.place.conditions, fault.claim.name)
    reveal = worksheet.revealed("homework-tree", subject)
    st.html(tree_feedback_html(verdict, display, reveal))
    if fault:
        words = "homework.show_gains" if fault.kind in ABOUT_GAINS else "homework.show_rows"
        worksheet.reveal_button("homework-tree", subject, words)


def _pasted(root: Place) -> TreeVerdict | None:
    say = state.display().text
    with st.container(key="pasted"):
        placeholder = say("homework.example")
        typed = st.text_area(
            say("homework.paste"), height=200, placeholder=placeholder, **state.keep(scoped("pasted"), "")
        )
    st.button(say("homework.check"), type="primary")  # a click takes the focus, and that sends the text
    if not typed.strip():
        return None
    inputs = state.training_table(), typed, root.settings
    try:
        return state.remember("pasted_tree", inputs, lambda: check_tree(*inputs))
    except InputError as error:
        widgets.alert(error.message)
        return None


def _built(root: Place) -> TreeVerdict:
    name = scoped(f"choices{len(root.table.attributes)}-{len(root.table.classes)}")
    draft = Draft(root, state.get(name, dict[Path, Choice]()))
    with st.container(gap="xsmall"):
        for path, place in draft.slots.items():
            slot = "-".join(["slot", *map(str, path)]) + "-"
            with st.container(horizontal=True, vertical_alignment="center", key=slot):
                _slot(slot, place, draft.choices.get(path, Choice()), partial(_choose, name, draft, path))
    if draft.is_cut_short:
        widgets.alert(Message("homework.too_many_nodes", limit=MOST_SLOTS), "info")
    return check_tree(state.training_table(), draft.claim, root.settings)


def _choose(name: str, draft: Draft, path: Path, choice: Choice) -> None:
    state.put(name, draft.choosing(path, choice))


def _slot(name: str, place: Place, choice: Choice, choose: Callable[[Choice], None]) -> None:
    """One node: split on which attribute, or a leaf of which class?"""
    display, table = state.display(), place.table
    say = display.text
    options = {
        say("homework.split_on", name=c.name): Choice(attribute=n) for n, c in enumerate(table.attributes)
    }
    options |= {
        say("homework.leaf", name=label): Choice(label=code) for code, label in enumerate(table.classes)
    }
    chosen = next(
        (text for text, its in options.items() if its == Choice(choice.attribute, choice.label)), None
    )
    where = condition(*place.conditions[-1]) if place.conditions else say("common.root")
    depth = min(len(place.conditions), 6)
    st.html(f'<div class="slot" style="--depth:{depth}">{escape(shortened(where, 60))}</div>')
    st.selectbox(
        say("homework.choice"),
        list(options),
        index=None,
        placeholder=say("homework.choose"),
        label_visibility="collapsed",
        filter_mode="fuzzy" if len(options) > 12 else None,
        **state.bind(f"choice-{name}", chosen, lambda new: choose(options.get(new or "", Choice()))),
    )
    if choice.attribute is None:
        return
    column = table.attributes[choice.attribute]
    if column.is_numeric:
        bound = state.bind(
            f"cut-{name}", choice.threshold, lambda new: choose(replace(choice, threshold=new))
        )
        st.text_input(
            say("homework.threshold"),
            placeholder=say("homework.threshold"),
            label_visibility="collapsed",
            **bound,
        )
    elif place.settings.splits == "binary":
        side_menu(
            f"side-{name}",
            column,
            choice.side,
            lambda new: choose(replace(choice, side=new)),
            say("homework.side"),
            labelled=False,
        )
