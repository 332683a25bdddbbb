"""Boxes for a student's figures, and the feedback on them.

`key` names the caller. What is typed is kept for each split, so the worksheet and a single box share it.
"""

import zlib
from collections import Counter
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from id3core.home import beside
from id3core.present import fragments
from id3core.present.formulas import Working
from id3core.present.homework import feedback
from id3core.present.homework.feedback import SIGNS, Reveal, feedback_html
from id3core.present.homework.findings import tone
from id3core.present.names import shortened
from id3core.teach.homework.answers import LONGEST
from id3core.teach.homework.cells import Cell
from id3core.teach.homework.checking import Status, Verdict, judge
from id3core.teach.homework.problem import Problem
from id3core.teach.homework.worksheet import Marks, cells, mark
from id3core.words import Message
from pages.shared import state, widgets

STYLE = feedback.STYLE + beside(__file__, "worksheet.css")
MOST_CLASSES, MOST_BRANCHES = 6, 20  # past these, the sheet has no boxes for counts, or for branches


def one_figure(key: str, problem: Problem, cell: Cell, label: str) -> Verdict | None:
    """One box with its feedback under it. The label must not hold users' text."""
    sheet = _name(key, problem)
    typed = _entries(sheet).get(cell, "").strip()
    verdict = judge(problem, cell, typed) if typed else None
    _style(sheet, [verdict] if verdict else [])
    placeholder = state.display().text("worksheet.placeholder")
    st.text_input(label, placeholder=placeholder, autocomplete="off", **_bound(sheet, cell))
    if verdict:
        explain(key, verdict)
    return verdict


def show(key: str, problem: Problem, by_ratio: bool = False, counts: bool = True) -> Marks:
    """The worksheet, with its feedback under it. To lay them out apart, call `sheet` and `report`."""
    marks = sheet(key, problem, by_ratio, counts)
    report(key, marks)
    return marks


def sheet(key: str, problem: Problem, by_ratio: bool = False, counts: bool = True) -> Marks:
    """The boxes, laid out as the solution is on paper."""
    name, display = _name(key, problem), state.display()
    counts = counts and len(problem.classes) <= MOST_CLASSES
    boxes = cells(problem, by_ratio, counts, branches=problem.branches <= MOST_BRANCHES)
    entries = {cell: typed for cell, typed in _entries(name).items() if cell in boxes}
    marks = mark(problem, entries)
    widths = "minmax(2.9rem, 1fr) " * (len(problem.classes) * counts) + "repeat(2, minmax(4.6rem, 1.5fr))"
    _style(name, list(marks.verdicts.values()), f".st-key-sheet-{key} {{ --boxes: {widths}; }}")
    working = Working.of(problem.test, problem.split, display)
    with st.container(key=f"sheet-{key}"):
        _head(problem, counts)
        for before, cell in zip([None, *boxes], boxes, strict=False):
            if label := _row_label(working, before, cell):
                st.html(label)
            spoken = _spoken(problem, cell).text(display.language)
            st.text_input(spoken, label_visibility="collapsed", autocomplete="off", **_bound(name, cell))
    if problem.branches > MOST_BRANCHES:
        widgets.note(Message("worksheet.many_branches", branches=problem.branches))
    return marks


def report(key: str, marks: Marks) -> None:
    """A tally, the first wrong step, and then every other figure that is not simply right."""
    display, verdicts = state.display(), list(marks.verdicts.values())
    if not verdicts:
        widgets.note(Message("worksheet.empty"))
        return
    tones = Counter(map(tone, verdicts))
    tally = (
        f'<span class="{kind}">{SIGNS[kind]} {display.html(f"worksheet.tally.{kind}", n=tones[kind])}</span>'
        for kind in SIGNS
        if kind in tones
    )
    st.html(f'<p class="tally">{"".join(tally)}</p>')
    first = marks.first_wrong or next((verdict for verdict in verdicts if verdict.mistakes), None)
    if first:
        explain(key, first, "first" if first.status is Status.WRONG else "verdict")
    if others := feedback.others_html([verdict for verdict in verdicts if verdict is not first], display):
        st.html(others)


def explain(key: str, verdict: Verdict, named: str = "") -> None:
    """The verdict, and a button that gives first a hint and then the working."""
    name = _box(_name(key, verdict.problem), verdict.cell)
    st.html(feedback_html(verdict, state.display(), revealed(name, verdict.answer), named))
    if verdict.answer and not (verdict.is_accepted and verdict.cell.is_count):
        reveal_button(name, verdict.answer, needs_hint=not verdict.is_accepted)


def revealed(name: str, subject: object) -> Reveal:
    """How much has been asked for. A new subject, such as another answer, hides the right one again."""
    asked_about, reveal = state.get(f"reveal-{name}", (None, Reveal.VERDICT))
    return reveal if asked_about == subject else Reveal.VERDICT


def reveal_button(
    name: str, subject: object, last: str = "worksheet.show.working", needs_hint: bool = True
) -> None:
    """First a hint, then the working, whose button has the words `last`; then it hides them again."""
    following = Reveal((revealed(name, subject) + 1) % len(Reveal))
    following = Reveal.WORKING if following == Reveal.HINT and not needs_hint else following
    st.button(
        state.display().text(
            last if following == Reveal.WORKING else f"worksheet.show.{following.name.lower()}"
        ),
        key=f"reveal-{name}",
        type="secondary" if needs_hint and following != Reveal.VERDICT else "tertiary",
        on_click=partial(state.put, f"reveal-{name}", (subject, following)),
    )


def clear_button(key: str, problem: Problem) -> None:
    """A second click brings the figures back, since Tab and Enter can get here by accident."""
    name = _name(key, problem)
    entries, cleared = _entries(name), _entries(f"{name}-cleared")

    def swap() -> None:
        latest = _entries(name)  # the click may have sent one more box
        state.put(name, {} if latest else cleared)
        state.put(f"{name}-cleared", latest)

    if entries or cleared:
        label = state.display().text("worksheet.clear" if entries else "worksheet.restore")
        st.button(label, key=f"clear-{key}", type="tertiary", on_click=swap)


def _name(key: str, problem: Problem) -> str:
    """The same in either language, and in any logarithm."""
    split = problem.split
    return f"{key}-{zlib.crc32(split.counts.tobytes() + f'{split.counts.shape}{split.impurity}'.encode())}"


def _entries(sheet: str) -> dict[Cell, str]:
    return state.get(sheet, {})


def _box(sheet: str, cell: Cell) -> str:
    return "-".join(["box", sheet, cell.step, *map(str, cell.index)])


def _bound(sheet: str, cell: Cell) -> dict[str, Any]:
    def keep(typed: str) -> None:
        state.put(sheet, _entries(sheet) | {cell: typed[: LONGEST + 1]})

    return state.bind(_box(sheet, cell), _entries(sheet).get(cell, ""), keep)


def _style(sheet: str, verdicts: list[Verdict], more: str = "") -> None:
    rules = (
        f".st-key-{_box(sheet, verdict.cell)}-{state.work().language} "
        f'{{ --tone: var(--{tone(verdict)}); --sign: "{SIGNS[tone(verdict)]}"; }}'
        for verdict in verdicts
    )
    st.html(f"<style>{STYLE}{more}{''.join(rules)}</style>")


def _head(problem: Problem, counts: bool) -> None:
    language, impurity = state.work().language, problem.split.impurity
    names = [
        feedback.swatch(code, shortened(name, 16)) for code, name in enumerate(problem.classes) if counts
    ]
    names += [
        Message(f"common.quantity.{Cell(step).quantity(impurity)}").html(language)
        for step in ("before", "terms")
    ]
    st.html('<div class="sheet-corner"></div>')
    for name in names:
        st.html(f'<div class="sheet-head">{name}</div>')


def _row_label(working: Working, before: Cell | None, cell: Cell) -> str:
    """What stands to the left of a box, if it begins a line."""
    display = working.display
    if cell.branch is not None:
        is_first = before is None or before.branch != cell.branch
        name = escape(shortened(working.branches[cell.branch], 40))
        return f'<div class="sheet-row">{name}</div>' if is_first else ""
    if cell.step in ("class_counts", "before"):
        rows = display.html("worksheet.known_rows" if working.split.missing else "worksheet.all_rows")
        return f'<div class="sheet-row">{rows}</div>' if before is None else ""
    line = working.line(cell)
    symbol = fragments.math(line.sides[0]) if cell.step != "remainder" or display.symbols.remainder else ""
    return f'<div class="sheet-total">{line.caption.html(display.language)} {symbol}</div>'


def _spoken(problem: Problem, cell: Cell) -> Message:
    """A box's name for a screen reader. Labels are Markdown, so branches and classes go by number."""
    name = Message(f"common.quantity.{cell.quantity(problem.split.impurity)}")
    name = name if cell.label is None else Message("worksheet.count", n=cell.label + 1)
    return name if cell.branch is None else Message("worksheet.in_branch", name=name, n=cell.branch + 1)
