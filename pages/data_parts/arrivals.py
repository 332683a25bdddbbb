"""Taking in a table of the user's. A refused file waits for other options, and a replaced table is kept."""

from dataclasses import dataclass, replace

from id3core.data import remedies
from id3core.words import Message
from pages.shared import state
from pages.shared.work import OWN, Source

SMALL = 2**20  # bytes; a larger table came from a file that the user still has
MOST_EARLIER = 8


@dataclass(frozen=True)
class Arrival:
    """A table that is not in use: it is still to be read or, with a `refusal`, could not be."""

    way: str
    source: Source
    refusal: Message | None = None
    remedies: frozenset[str] = frozenset()
    sheets: tuple[str, ...] | None = None


def waiting() -> Arrival | None:
    return state.get("arrival", None)


def receive(arrival: Arrival) -> None:
    """The page reads a large file itself, where it can show that it is busy."""
    state.put("arrival", replace(arrival, refusal=None))
    if len(arrival.source.data) <= SMALL:
        read()


def read() -> None:
    arrival = waiting()
    assert arrival
    if (refusal := take_up(arrival.source)) is None:
        return
    data = arrival.source.data
    sheets = remedies.sheets(data) if arrival.sheets is None else arrival.sheets
    options = arrival.remedies | remedies.remedies(refusal, data) | ({"sheet"} if len(sheets) > 1 else set())
    state.put("arrival", replace(arrival, refusal=refusal, remedies=options, sheets=sheets))


def take_up(source: Source, *, is_edit: bool = False, is_new: bool = True) -> Message | None:
    """Make this the current table, or return why it cannot be.

    An edit keeps the lesson's settings. A new table puts the user's last one among the earlier ones.
    """
    work = state.work()
    last = work.source if work.source.key == OWN else work.shelved
    revised = work.rereading(source) if is_edit else work.opening(source)
    if not state.attempt(lambda _: replace(revised, shelved=None)):
        return state.take_refusal()
    if is_new:
        tables = [last] if last and len(last.data) <= SMALL else []
        others = [table for table in (*tables, *earlier()) if table.data != source.data]
        state.put("earlier", tuple(others[:MOST_EARLIER]))
    state.put("arrival", None)
    return None


def earlier() -> tuple[Source, ...]:
    return state.get("earlier", ())
