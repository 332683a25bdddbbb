"""A `Work` as the parameters of a URL, and back. Teachers store links: never change what a name means."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar, cast
from urllib.parse import urlencode

from id3core.data import typed
from id3core.data.catalogue import catalogue
from id3core.data.grid import Grid
from id3core.data.options import COLUMN_OPTIONS, ReadOptions
from id3core.data.reader import to_table
from id3core.data.table import Table
from id3core.present.display import OPTIONS
from id3core.teach.steps import PACES
from id3core.words import LANGUAGES, InputError
from pages.shared import packing
from pages.shared.work import BOOK, OWN, Source, Work

T = TypeVar("T")
Parameters = Mapping[str, str]
Readers = dict[str, Callable[[str], Any]]
VALIDATION_USES = ("unused", "held_out", "stop")
LONGEST = 7_800  # characters after the "?"
_LARGE = 10**9


def _one_of(*options: str) -> Callable[[str], str]:
    return lambda text: options[options.index(text)]


def _whole(most: int) -> Callable[[str], int]:
    return lambda text: range(most + 1).index(int(text))


def _flag(text: str) -> bool:
    return bool(_whole(1)(text))


def _size(text: str) -> float:
    if not 0 <= float(text) <= _LARGE:
        raise ValueError(text)
    return float(text)


def _listed(items: object, kind: type[T]) -> tuple[T, ...]:
    if not isinstance(items, list) or any(type(item) is not kind for item in items):
        raise TypeError(kind)
    return tuple(items)


def _numbers(items: object) -> tuple[int, ...]:
    return tuple(map(range(_LARGE).index, _listed(items, int)))


def _choices(text: str) -> Any:
    return tuple((_numbers(path), *_listed([name], str)) for path, name in _listed(json.loads(text), list))


def _reading(text: str) -> Any:
    """Only the options that name columns: a link's table has no file to decode."""
    (given,) = _listed([json.loads(text)], dict)
    target = _listed([given.pop("target")], str)[0] if "target" in given else None
    lists: dict[str, Any] = {_one_of(*COLUMN_OPTIONS)(name): _listed(given[name], str) for name in given}
    return ReadOptions(target, **lists).keywords()


_WORK: Readers = {
    "notation": _one_of(BOOK, *OPTIONS["notation"]),
    "log": _one_of(*OPTIONS["log"]),
    "decimals": lambda text: int(_one_of(*map(str, OPTIONS["decimals"]))(text)),
    "show_empty": _flag,
    "pace": _one_of(*PACES),
    "leaf": _whole(_LARGE),
    "validation": _one_of(*VALIDATION_USES),
}
_PARTS: dict[str, Readers] = {
    "source": {"reading": _reading},
    "settings": {
        "criterion": str,
        "average_gain_rule": _flag,
        "splits": str,
        "missing": str,
        "max_depth": _whole(_LARGE),
        "min_rows": _size,
        "min_leaf": _size,
        "min_gain": _size,
        "significance": float,
        "choices": _choices,
    },
    "holdout": {
        "kind": _one_of("random", "rows"),
        "percent": lambda text: range(1, 100).index(int(text)) + 1,
        "seed": _whole(_LARGE),
        "rows": lambda text: _numbers(json.loads(text)),
    },
}


def parameters(work: Work) -> dict[str, str]:
    """The table, language and step, and whatever else differs from a fresh start on that table."""
    fresh = Work(language=work.language).opening(Source(work.source.key))
    found = {"table": work.source.key, "lang": work.language, "step": str(work.step + 1)}
    found |= _differences(work, fresh, _WORK)
    for part, readers in _PARTS.items():
        found |= _differences(getattr(work, part), getattr(fresh, part), readers)
    if work.holdout.kind == "file":  # a link cannot carry the file
        found.pop("kind")
        found["validation"] = "unused"
    if work.source.packed:
        found["data"] = work.source.packed
    elif work.source.key == OWN:  # these name its columns, and nothing of it is in a URL unasked
        found = {name: text for name, text in found.items() if name not in ("reading", "choices")}
    return found


def _differences(ours: object, fresh: object, readers: Readers) -> dict[str, str]:
    values = {name: getattr(ours, name) for name in readers if getattr(ours, name) != getattr(fresh, name)}
    return {name: _written(dict(value) if name == "reading" else value) for name, value in values.items()}


def _written(value: Any) -> str:
    if isinstance(value, tuple | dict):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return str(int(value) if isinstance(value, bool) else value)


def language(link: Parameters, browser: str | None) -> str:
    asked = link.get("lang") or (browser or "")[:2].lower()
    return asked if asked in LANGUAGES else "en"


def carrying(work: Work, cells: Grid, table: Table) -> str:
    """The query of a link that opens this work anywhere. The user's own table is packed into it."""
    if work.source.key == OWN and not work.source.packed:
        source = packing.unpack(packing.pack(work.source.name, cells))
        work = replace(work, source=source.read_with(typed.same_reading(cells, table, work.source.options)))
    query = urlencode(parameters(work))
    if len(query) > LONGEST:
        raise InputError("app.link.too_large")
    return query


def opened(link: Parameters, language: str) -> Work:
    work = Work(language=language).opening(_source(link))
    work = _filled(work, link, _WORK | {"step": lambda text: max(0, _whole(_LARGE)(text) - 1)})
    work = replace(
        work, **{part: _filled(getattr(work, part), link, readers) for part, readers in _PARTS.items()}
    )
    _check_against_table(work)
    return work


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, RecursionError) as error:  # an InputError is a ValueError
        raise InputError("app.link.damaged", name=name) from error


def _source(link: Parameters) -> Source:
    key = link.get("table", OWN if "data" in link else Source.key)
    if key != OWN:
        with _blaming("table"):
            return Source(_one_of(*catalogue())(key))
    if "data" not in link:
        raise InputError("app.link.own_table")
    with _blaming("data"):
        return packing.unpack(link["data"])


def _filled(blank: T, link: Parameters, readers: Readers) -> T:
    for name in filter(link.__contains__, readers):
        with _blaming(name):
            if len(link[name]) > LONGEST:
                raise ValueError("too long")
            blank = replace(cast(Any, blank), **{name: readers[name](link[name])})
    return blank


def _check_against_table(work: Work) -> None:
    """A link must not name a column that its table lacks."""
    source = work.source
    if not (source.packed or source.reading or work.settings.choices):
        return
    with _blaming("reading" if source.reading else "data"):
        cells = source.grid(work.language)
        table = to_table(cells, source.options)
        if source.options != source.options.renamed({name: name for name in cells.names}):
            raise ValueError("not the exact name")
    if {name for _, name in work.settings.choices} - {column.name for column in table.attributes}:
        raise InputError("app.link.damaged", name="choices")
