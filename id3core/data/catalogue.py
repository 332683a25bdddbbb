"""The built-in tables, as `datasets/catalogue.toml` lists them."""

import csv
import tomllib
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from id3core.home import HOME

FOLDER = HOME / "datasets"


@dataclass(frozen=True, eq=False)
class Entry:
    file: str
    title: dict[str, str]  # by language, as are the next two
    lesson: dict[str, str]
    credit: dict[str, str]
    original: str | None = None
    notation: str = "plain"
    settings: dict[str, Any] = field(default_factory=dict)
    root: int | None = None
    validation: list[int] = field(default_factory=list)

    def is_translated(self, language: str) -> bool:
        return self.original not in (None, language)

    def data(self, language: str) -> bytes:
        return _data(self.file, language)

    def names(self, language: str) -> list[str]:
        return next(csv.reader(self.data(language).decode().splitlines()))


@cache
def catalogue() -> dict[str, Entry]:
    entries = tomllib.loads((FOLDER / "catalogue.toml").read_text(encoding="utf-8"))
    return {name: Entry(**{"file": name} | entry) for name, entry in entries.items()}


@cache
def _data(file: str, language: str) -> bytes:
    translated = FOLDER / f"{file}.{language}.csv"
    return (translated if translated.exists() else FOLDER / f"{file}.csv").read_bytes()
