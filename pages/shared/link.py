"""A `Work` as the parameters of a URL, and back. Teachers store these links: never change what a name means."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from id3core.data.catalogue import catalogue
from id3core.teach.steps import PACES
from id3core.words import LANGUAGES, InputError
from pages.shared.work import OWN, Source, Work

Parameters = Mapping[str, str]
Readers = dict[str, Callable[[str], Any]]
VALIDATION_USES = ("unused", "held_out", "stop")


def _one_of(*options: str) -> Callable[[str], str]:
    return lambda text: options[options.index(text)]


def _whole(most: int) -> Callable[[str], int]:
    return lambda text: range(most + 1).index(int(text))


def _flag(text: str) -> bool:
    return bool(_whole(1)(text))


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _choices(text: str) -> Any:
    return tuple((tuple(map(int, path)), str(name)) for path, name in json.loads(text))


def _reading(text: str) -> Any:
    return tuple((keyword, _tuples(value)) for keyword, value in dict(json.loads(text)).items())


_LARGE = 10**9
_WORK: Readers = {
    "notation": str,
    "log": str,
    "decimals": int,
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
        "min_rows": float,
        "min_leaf": float,
        "min_gain": float,
        "significance": float,
        "choices": _choices,
    },
    "holdout": {
        "kind": _one_of("random", "rows"),
        "percent": _whole(99),
        "seed": _whole(_LARGE),
        "rows": lambda text: tuple(map(int, json.loads(text))),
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
    return found


def _differences(ours: object, fresh: object, readers: Readers) -> dict[str, str]:
    values = {name: getattr(ours, name) for name in readers if getattr(ours, name) != getattr(fresh, name)}
    return {name: _written(value) for name, value in values.items()}


def _written(value: Any) -> str:
    if isinstance(value, tuple):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return str(int(value) if isinstance(value, bool) else value)


def language(link: Parameters, browser: str | None) -> str:
    asked = link.get("lang") or (browser or "")[:2].lower()
    return asked if asked in LANGUAGES else "en"


def opened(link: Parameters, language: str) -> Work:
    work = Work(language=language).opening(_source(link))
    work = _filled(work, link, _WORK | {"step": lambda text: max(0, int(text) - 1)})
    work = replace(
        work, **{part: _filled(getattr(work, part), link, readers) for part, readers in _PARTS.items()}
    )
    _ = work.display  # refuses an unknown notation, base or number of decimals
    return work


def _source(link: Parameters) -> Source:
    key = link.get("table", Source.key)
    if key == OWN:
        raise InputError("app.link.own_table")
    if key not in catalogue():
        raise InputError("app.link.damaged", name="table")
    return Source(key)


def _filled(blank: Any, link: Parameters, readers: Readers) -> Any:
    values = {}
    for name in readers.keys() & link.keys():
        try:
            values[name] = readers[name](link[name])
        except (ValueError, TypeError, OverflowError, RecursionError) as error:
            raise InputError("app.link.damaged", name=name) from error
    return replace(blank, **values)
