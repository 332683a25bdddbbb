"""Testing a tree on rows that did not grow it."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from id3core.data import new_rows
from id3core.data.table import MISSING, Floats, Ints, Table
from id3core.learn.growth import Progress, grow
from id3core.learn.prediction import cells_of, classify
from id3core.learn.reach import count
from id3core.learn.settings import Settings
from id3core.learn.tree import Tree
from id3core.words import InputError


@dataclass(frozen=True, eq=False)
class Examples:
    """Rows whose class is known, coded as a table codes its own."""

    cells: Floats
    labels: Ints
    row_number: Callable[[int], int] = field(default=lambda row: row + 1)

    @classmethod
    def of(cls, table: Table) -> "Examples":
        return cls(table.cells, table.target.codes, table.row_number)

    def __len__(self) -> int:
        return len(self.labels)


@dataclass(frozen=True)
class Score:
    right: int
    rows: int

    @property
    def accuracy(self) -> float:
        return self.right / self.rows


@dataclass(frozen=True)
class Holdout:
    """Where validation rows come from: a "random" share of each class, chosen "rows", or a second "file"."""

    kind: str = "random"
    percent: int = 30
    seed: int = 1
    rows: tuple[int, ...] = ()  # counted from 1
    file: bytes = b""

    def divide(self, table: Table, worded_like: Table | None = None) -> tuple[Table, Examples]:
        """The rows that grow the tree, and those that test it. A file may be `worded_like` a translation."""
        if self.kind == "file":
            return table, self._from_file(worded_like or table)
        held = np.zeros(len(table), bool)
        if self.kind == "random":
            quota = (np.arange(len(table) + 1) * self.percent + 50) // 100
            held[_dealt(table, self.seed)] = np.diff(quota) > 0
        else:
            if beyond := [row for row in self.rows if not 1 <= row <= len(table)]:
                raise InputError("learning.no_such_row", row=beyond[0], rows=len(table))
            held[np.array(self.rows, int) - 1] = True
        if held.all() or not held.any():
            raise InputError("learning.no_training_rows" if held.any() else "learning.no_validation_rows")
        return table.take(np.flatnonzero(~held)), Examples.of(table.take(np.flatnonzero(held)))

    def _from_file(self, table: Table) -> Examples:
        if not self.file:
            raise InputError("learning.no_validation_file")
        frame = new_rows.read_rows(self.file, table)
        labels = new_rows.encode_classes(table, frame)
        if len(unlabelled := np.flatnonzero(labels == MISSING)):
            raise InputError("learning.unlabelled_row", row=int(unlabelled[0]) + 1)
        rows = new_rows.counted(table, frame)
        return Examples(cells_of(table, frame)[:, rows], labels[rows], lambda row: int(rows[row]) + 1)


def row_numbers(text: str, rows: int) -> tuple[int, ...]:
    """From a list such as "4, 5, 8-13"."""
    numbers: set[int] = set()
    for part in re.findall(r"[^\s,;、]+", re.sub(r"\s*[-–~]\s*", "-", unicodedata.normalize("NFKC", text))):
        if not (match := re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", part)):
            raise InputError("learning.bad_row_numbers", text=part)
        first, last = sorted([int(match[1]), int(match[2] or match[1])])
        if first < 1 or last > rows:
            raise InputError("learning.no_such_row", row=last if first else 0, rows=rows)
        numbers.update(range(first, last + 1))
    return tuple(sorted(numbers))


def score(tree: Tree, examples: Examples) -> Score:
    return Score(int((classify(tree, examples.cells) == examples.labels).sum()), len(examples))


def confusion(tree: Tree, examples: Examples) -> Floats:
    """True class by predicted class. Any classes that the table does not have share one last line."""
    classes = len(tree.table.classes)
    truth = np.where(examples.labels < 0, classes, examples.labels)
    lines = max(classes, int(truth.max()) + 1)
    return count(truth, lines, classify(tree, examples.cells), classes, np.ones(len(examples)))


def cross_validate(
    table: Table, settings: Settings, folds: int, seed: int = 1, progress: Progress | None = None
) -> list[Score]:
    """Stratified: each fold has about the table's mix of classes."""
    if not 2 <= folds <= len(table):
        raise InputError("learning.bad_folds", rows=len(table))
    fold = np.empty(len(table), int)
    fold[_dealt(table, seed)] = np.arange(len(table)) % folds
    scores = []
    for number in range(folds):
        tree = grow(table.take(np.flatnonzero(fold != number)), settings)
        scores.append(score(tree, Examples.of(table.take(np.flatnonzero(fold == number)))))
        if progress:
            progress(len(scores) / folds)
    return scores


def pooled(scores: list[Score]) -> Score:
    return Score(sum(score.right for score in scores), sum(score.rows for score in scores))


def _dealt(table: Table, seed: int) -> Ints:
    """The rows class by class, shuffled within each. RandomState never changes, so links keep working."""
    shuffled = np.random.RandomState(seed).permutation(len(table))
    return shuffled[np.argsort(table.target.codes[shuffled], kind="stable")]
