"""The four ways to a table: pick, upload, paste and type."""

from dataclasses import replace
from html import escape

import streamlit as st

from id3core.data.options import FILE_OPTIONS
from id3core.present.names import shortened
from id3core.words import InputError, Message
from pages.data_parts import arrivals, editor, guesses
from pages.data_parts.arrivals import Arrival
from pages.shared import state, widgets
from pages.shared.work import OWN, Source


def show() -> str:
    """Returns the way that is open."""
    ways = {"pick": _pick, "upload": _upload, "paste": _paste, "type": editor.show}
    way = widgets.choose("way", "data.way", list(ways))
    with st.container(key="way"):
        ways[way]()
    with st.container(key="arrival"):
        arrival = arrivals.waiting()
        if arrival and not arrival.refusal:
            with st.spinner(state.display().text("data.reading")):
                arrivals.read()
            st.rerun()
        if arrival and arrival.way == way:
            _refused(arrival)
    return way


def _pick() -> None:
    work = state.work()
    widgets.table_picker(width=340)
    if entry := work.source.entry:
        st.html(f'<p class="lead">{escape(entry.lesson[work.language])}</p>')
        credit = Message("data.credit", credit=entry.credit[work.language])
        widgets.note(credit, *[Message("data.translated")] * entry.is_translated(work.language))


def _upload() -> None:
    uploads = state.get("uploads", 0)

    def arrived(name: str, data: bytes) -> None:
        # A new key empties the box. A large file stays in it, as Streamlit frees it only when it is replaced.
        state.put("uploads", uploads + (len(data) <= arrivals.SMALL))
        arrivals.receive(Arrival("upload", Source(OWN, shortened(name, 80), data)))

    widgets.upload(f"table-file-{uploads}", state.display().text("data.upload"), arrived)


def _paste() -> None:
    say = state.display().text

    def use(text: str) -> None:
        state.put("pasted", text)
        data = text.encode("utf-8-sig", errors="replace")  # the mark leaves no encoding to guess
        if text.strip() and data != state.work().source.data:
            arrivals.receive(Arrival("paste", Source(OWN, say("data.name.pasted"), data)))

    bound = state.bind("pasted", state.get("pasted", ""), use)
    st.text_area(say("data.paste.label"), height=170, placeholder=say("data.paste.example"), **bound)
    st.button(say("data.paste.use"), key="use-pasted", on_click=lambda: use(state.reported(bound["key"])))


def _refused(arrival: Arrival) -> None:
    assert arrival.refusal
    widgets.alert(arrival.refusal)
    source = arrival.source

    def retry(option: str, value: object) -> None:
        options = replace(source.options.guessing("target"), **{option: value})  # type: ignore[arg-type]
        arrivals.receive(replace(arrival, source=source.read_with(options)))

    offered = arrival.remedies - ({"encoding"} if arrival.way == "paste" else set())
    with st.container(horizontal=True):
        for option in filter(offered.__contains__, (*FILE_OPTIONS, "target")):
            names = _names(source) if option == "target" else arrival.sheets or ()
            guesses.option_menu("refused", option, source.options, names, retry)


def _names(source: Source) -> tuple[str, ...]:
    def read() -> tuple[str, ...]:
        try:
            return state.grid_of(source, state.work().language).names
        except InputError:
            return ()

    return state.remember("refused_names", source.cells(), read)
