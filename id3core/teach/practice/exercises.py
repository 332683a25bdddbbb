"""Exercises: small tables that can be solved by hand, each made from a seed."""

import secrets
import tomllib
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from id3core.data.reader import read_table
from id3core.data.table import Table
from id3core.data.writing import csv_bytes
from id3core.teach.practice.draw import SIZES, Row, draw
from id3core.words import InputError

EDITIONS = (1,)  # new themes or a new way to draw tables make a new edition, and the old ones stay
LARGEST_SEED = 999_999_999
MOST_EXERCISES = 100

Theme = dict[str, list[list[str]]]  # by language, each column's name and values


@dataclass(frozen=True)
class Exercise:
    seed: int
    size: str = "medium"
    ties: bool = False  # whether attributes tie at some node
    edition: int = 1

    def __post_init__(self) -> None:
        if not 0 <= self.seed <= LARGEST_SEED:
            raise InputError("practice.not_a_seed", value=self.seed, largest=LARGEST_SEED)
        for name, options in {"size": tuple(SIZES), "edition": EDITIONS}.items():
            if (value := getattr(self, name)) not in options:
                raise InputError("learning.not_an_option", name=name, value=value, options=options)

    @property
    def theme(self) -> str:
        names = list(_themes(self.edition))
        return names[self.seed % len(names)]

    @cached_property
    def drawn(self) -> tuple[list[int], list[Row]]:
        *attributes, _ = _themes(self.edition)[self.theme]["en"]
        return draw(self.seed, self.size, self.ties, [len(values) for _, *values in attributes])

    def csv(self, language: str = "en") -> bytes:
        attributes, rows = self.drawn
        columns = [_themes(self.edition)[self.theme][language][number] for number in (*attributes, -1)]
        cells = ([column[1 + code] for column, code in zip(columns, row, strict=True)] for row in rows)
        return csv_bytes([column[0] for column in columns], cells)

    def table(self, language: str = "en") -> Table:
        return replace(read_table(self.csv(language), header=True, encoding="utf-8-sig"), notices=())


def series(first: Exercise, count: int) -> list[Exercise]:
    """From this seed on, passing over any whose table is an earlier one in another order."""
    if not 1 <= count <= MOST_EXERCISES:
        raise InputError("practice.not_a_count", value=count, most=MOST_EXERCISES)
    found: dict[object, Exercise] = {}
    exercise = first
    while len(found) < count:
        attributes, rows = exercise.drawn
        content = frozenset(frozenset(zip((*attributes, -1), row, strict=True)) for row in rows)
        found.setdefault((exercise.theme, content), exercise)
        exercise = replace(exercise, seed=(exercise.seed + 1) % (LARGEST_SEED + 1))
    return list(found.values())


def fresh_seed() -> int:
    """Short enough to write on a board."""
    return 1000 + secrets.randbelow(9000)


@cache
def _themes(edition: int) -> dict[str, Theme]:
    file = Path(__file__).parent / f"themes_{edition}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))
