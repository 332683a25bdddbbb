"""Widgets that several pages use."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import streamlit as st
from plotly.graph_objects import Figure

from id3core.data import limits
from id3core.data.catalogue import catalogue
from id3core.home import beside
from id3core.words import InputError, Message
from pages.shared import state
from pages.shared.work import OWN, Source

Story = tuple[list[Message], list[Message]]
UPLOAD_STYLE = beside(__file__, "upload.css")


def alert(message: Message, kind: str = "error") -> None:
    """An "error" or an "info". Streamlit's own alerts would read the user's text as Markdown."""
    st.html(f'<div class="alert {kind}" role="alert">{message.html(state.work().language)}</div>')


def guarded(part: Callable[[], object]) -> None:
    """Draw a part of a page or, if it is refused, the reason."""
    try:
        part()
    except InputError as error:
        alert(error.message)


def note(*messages: Message) -> None:
    st.html(f'<p class="note">{state.display().sentences(messages)}</p>')


def story(headline: Iterable[Message], remarks: Iterable[Message] = (), look: str = "") -> None:
    """The sentence that a class reads, with smaller ones under it."""
    sentences = state.display().sentences
    lines = f"<p>{sentences(headline)}</p><p>{sentences(remarks)}</p>"
    st.html(f'<div class="story {look}" aria-live="polite">{lines}</div>')


def caveats_html(held_out: bool | None = None) -> str:
    """One line on whatever makes the figures differ from those of the table as it was typed."""
    work = state.work()
    caveats = list(state.table().caveats)
    if names := work.source.options.ignore:
        caveats.append(Message("app.left_out", names=names))
    if (work.validation != "unused" if held_out is None else held_out) and work.holdout.kind != "file":
        caveats.append(Message("app.held_out", rows=len(state.division()[1])))
    words = " · ".join(caveat.html(work.language) for caveat in caveats)
    return f'<p class="note caveats">{words}</p>'


def table_picker(width: int = 230) -> None:
    work = state.work()
    sources = {key: Source(key) for key in catalogue()}
    if own := work.source if work.source.key == OWN else work.shelved:
        sources = {OWN: own} | sources

    st.selectbox(
        work.display.text("app.table"),
        list(sources),
        format_func=lambda key: sources[key].title(work.language),
        label_visibility="collapsed",
        width=width,
        **state.bind(
            "table", work.source.key, lambda key: state.attempt(lambda old: old.opening(sources[key]))
        ),
    )


def switch(
    name: str,
    prefix: str,
    options: Sequence[str],
    value: str | None,
    on_change: Callable[[Any], object],
    required: bool = True,
) -> None:
    """A row of buttons of which one is down, or none if not `required`.

    Its words are `prefix`.label and `prefix`.<option>.
    """
    say = state.display().text
    st.segmented_control(
        say(f"{prefix}.label"),
        options,
        format_func=lambda option: say(f"{prefix}.{option}"),
        required=required,
        label_visibility="collapsed",
        **state.bind(name, value, on_change),
    )


def choose(name: str, prefix: str, options: Sequence[str], linked: bool = False) -> str:
    """A `switch` for one of the page's own values."""
    value = state.chosen(name, options, linked)
    switch(name, prefix, options, value, lambda new: state.put(name, new))
    return value


def select(name: str, label: str, options: Sequence[str], width: int = 220) -> str:
    """A menu for one of the page's own values. Its options may be the user's text."""
    value = state.chosen(name, options)
    st.selectbox(label, options, width=width, **state.bind(name, value, lambda new: state.put(name, new)))
    return value


def upload(key: str, label: str, on_file: Callable[[str, bytes], object]) -> None:
    """Reports the name and content of each file that arrives."""

    def arrived() -> None:
        if file := state.reported(key):
            on_file(file.name, file.getvalue())

    say = state.display().text
    words = (
        f'--upload-{name}: "{say(f"app.upload.{name}", limit=limits.MEGABYTES)}";'
        for name in ("button", "hint", "drop", "failed")
    )
    st.html(f"<style>:root {{ {' '.join(words)} }}{UPLOAD_STYLE}</style>")
    st.file_uploader(label, key=key, on_change=arrived)


def chart(figure: Figure, key: str) -> None:
    st.plotly_chart(figure, key=key, config={"displayModeBar": False})
