"""One user's state: the only module that touches `st.session_state` and the URL.

Tables and trees are kept in the session, one of each kind, and never in a cache that sessions share. So
nobody can see another's data, and the memory is freed when the tab is closed.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import streamlit as st

from id3core.data.grid import Grid
from id3core.data.reader import to_table
from id3core.data.table import Table
from id3core.learn.evaluation import Examples
from id3core.learn.growth import Progress, grow
from id3core.learn.pruning import pre_prune
from id3core.learn.settings import Settings
from id3core.learn.tree import Tree
from id3core.present.display import OPTIONS, Display
from id3core.teach.steps import Walk
from id3core.words import InputError, Message
from pages.shared import link
from pages.shared.work import OWN, Source, Work

T = TypeVar("T")
PATIENCE = 0.3  # seconds of work before a progress bar appears


# What the user has chosen


def work() -> Work:
    if "work" not in st.session_state:
        put("link", arrived := st.query_params.to_dict())
        st.session_state["work"] = Work(language=link.language(arrived, st.context.locale))
        attempt(lambda old: link.opened(arrived, old.language))
    current: Work = st.session_state["work"]
    return current


def display() -> Display:
    return work().display


def attempt(revise: Callable[[Work], Work]) -> bool:
    """Make a change, unless it leaves the table unreadable: then nothing is lost, and the page says why."""
    try:
        revised = revise(work())
        _read(revised)
    except InputError as error:
        put("refusal", error.message)
        return False
    st.session_state["work"] = revised
    return True


def change(**fields: Any) -> None:
    attempt(lambda old: replace(old, **fields))


def change_settings(**fields: Any) -> None:
    attempt(lambda old: replace(old, settings=replace(old.settings, **fields), leaf=0))


def take_refusal() -> Message | None:
    refusal: Message | None = st.session_state.pop("kept.refusal", None)
    return refusal


# A page's own values. Unlike a widget's, they outlive a switch of page or language.


def get(name: str, default: T) -> T:
    value: T = st.session_state.get(f"kept.{name}", default)
    return value


def put(name: str, value: Any) -> None:
    st.session_state[f"kept.{name}"] = value


def chosen(name: str, options: Sequence[str], linked: bool = False) -> str:
    """The page's own value if it is an option, else the first. A `linked` one also lives in the URL."""
    kept = get(name, from_link(name) if linked else None)
    value = kept if kept is not None and kept in options else options[0]
    if linked:
        share(**{name: value})
    return value


def bind(name: str, value: T, on_change: Callable[[T], object]) -> dict[str, Any]:
    """Keywords that make a widget show `value` and report a new one."""
    key = f"{name}-{work().language}"  # or a widget with translated options would forget its value
    # The browser misses a value when the next run overtakes this one, and would then report the widget's
    # default as the user's choice. So the value is sent on every run, unless it is a blank that stays blank.
    if value not in ("", None) or st.session_state.get(key, "unset") != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def keep(name: str, default: Any) -> dict[str, Any]:
    """Keywords that make a widget show and set the page's own value of that name."""
    return bind(name, get(name, default), lambda value: put(name, value))


def reported(key: str) -> Any:
    """In a callback, the value of a widget that cannot be bound: an upload, a grid or a component."""
    return st.session_state[key]


# The URL


def from_link(name: str) -> str | None:
    """A page's own parameter, as it was when the user arrived."""
    return get("link", dict[str, str]()).get(name)


def share(**parameters: object) -> None:
    """Put a page's own parameters into the URL, for this run."""
    put("shared", get("shared", dict[str, str]()) | {name: str(value) for name, value in parameters.items()})


def share_no_table() -> None:
    """For a page that does not use the table, whose link should open for anybody."""
    put("no_table", True)


def write_link() -> None:
    parameters = link.parameters(work())
    if st.session_state.pop("kept.no_table", False) and work().source.key == OWN:
        parameters = {name: text for name, text in parameters.items() if name in ("lang", *OPTIONS)}
    parameters |= st.session_state.pop("kept.shared", {})
    if parameters != st.query_params.to_dict():
        st.query_params.from_dict(parameters)


# What follows from the choices


def remember(name: str, inputs: object, compute: Callable[[], T]) -> T:
    """`compute()`, which runs again only when `inputs` differ from last time."""
    kept: tuple[object, T] | None = st.session_state.get(f"memo.{name}")
    if kept is None or kept[0] != inputs:
        kept = st.session_state[f"memo.{name}"] = inputs, compute()
    return kept[1]


def with_progress(compute: Callable[[Progress], T]) -> T:
    """Long work shows a bar; short work shows nothing."""
    due, bar = time.monotonic() + PATIENCE, None

    def report(done: float) -> None:
        nonlocal bar
        if time.monotonic() > due:
            bar = bar or st.empty()
            bar.progress(min(done, 1.0), display().text("app.working"))

    result = compute(report)
    if bar:
        bar.empty()
    return result


def table() -> Table:
    """The whole of the current table."""
    return _read(work())[1]


def grid() -> Grid:
    """The current table's cells, as they were typed."""
    return _read(work())[0]


def grid_of(source: Source, language: str) -> Grid:
    """A file is read once: a change of roles starts from these cells."""
    return remember("grid", (source.cells(), source.content(language)), lambda: source.grid(language))


def _read(work: Work) -> tuple[Grid, Table]:
    source = work.source

    def read() -> tuple[Grid, Table]:
        cells = grid_of(source, work.language)
        return cells, to_table(cells, source.options)

    return remember("table", (source.cells(), source.content(work.language), source.reading), read)


def division() -> tuple[Table, Examples]:
    """The training rows and the validation rows."""
    whole, holdout = table(), work().holdout

    def divide() -> tuple[Table, Examples]:
        if holdout.kind != "file" or not work().source.entry:
            return holdout.divide(whole)
        then = work().in_language(work().file_language)
        return holdout.divide(whole, to_table(then.source.grid(then.language), then.source.options))

    return remember("division", (whole, holdout), divide)


def training_table() -> Table:
    """The rows that the lesson's tree is grown on: all, unless validation rows are held out."""
    return table() if work().validation == "unused" else division()[0]


def grown(name: str, rows: Table, settings: Settings) -> Tree:
    return remember(
        name, (rows, settings), lambda: with_progress(lambda report: grow(rows, settings, report))
    )


def tree(name: str = "tree", settings: Settings | None = None) -> Tree:
    """The lesson's tree or, under another name, the one that other settings would give."""
    full = grown(name, training_table(), settings or work().settings)
    if work().validation != "stop":
        return full
    validation = division()[1]
    return remember(f"{name}.stopped", (full, validation), lambda: pre_prune(full, validation).result)


def walk() -> Walk:
    inputs = tree(), work().pace, work().show_empty
    return remember("walk", inputs, lambda: Walk(*inputs))
