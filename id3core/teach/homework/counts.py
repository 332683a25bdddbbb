"""An exercise that gives only counts, such as [9+, 5-] split into [6+, 2-] and [3+, 3-]."""

import re
from dataclasses import dataclass

import numpy as np

from id3core.data.spelling import narrowed
from id3core.data.table import Floats
from id3core.learn.measures import Impurity, Split
from id3core.teach.homework.problem import Problem
from id3core.words import InputError, Message
from id3core.words.numbers import amount

MOST_CHARACTERS = 5000
MOST_CLASSES = MOST_BRANCHES = 200
LARGEST_COUNT = 10**9

_BRACKETS = str.maketrans(
    {"(": "[", "{": "[", "【": "[", ")": "]", "}": "]", "】": "]", "−": "-", "–": "-", "、": ","}
)
_BRACKETED = re.compile(r"([^\[\]]*)\[([^\[\]]*)\]")
# A name is a comparison such as <=30, or ends in = or :, or is words before the first count. 6:2 has none.
_NAMED = re.compile(r"([<>≤≥]=?\s*[^\s=]+\s+(?=\d)|.*=|.*[^\d\s+-]\s*:|(?:[^\W\d]\S*\s+)+(?=\d)|)(.*)")
_COUNT = re.compile(r"(\d+(?:\.\d+)?) ?([+-]|[^\W\d]+|)(?:[\s,:]+|(?<![\d.])|$)")


@dataclass(frozen=True, eq=False)
class Counts:
    classes: list[str]  # a class or a branch that was not named has ""
    branches: list[str]
    node: Floats
    table: Floats  # branch by class; it may have no branches

    @property
    def mismatches(self) -> list[int]:
        """The classes whose rows in the branches do not add up to those at the node."""
        differs = abs(self.table.sum(axis=0) - self.node) > 1e-6
        return np.flatnonzero(differs).tolist() if len(self.table) else []

    @property
    def is_split(self) -> bool:
        return len(self.table) > 0 and not self.mismatches

    def class_name(self, code: int) -> Message:
        name = self.classes[code]
        return Message("common.as_is", text=name) if name else Message("calculator.class", n=code + 1)

    def complaints(self) -> list[Message]:
        return [
            Message(
                "calculator.mismatch",
                name=self.class_name(code),
                sum=" + ".join(map(amount, self.table[:, code].tolist())),
                total=amount(self.table[:, code].sum()),
                node=amount(self.node[code]),
            )
            for code in self.mismatches
        ]

    def problem(self, impurity: Impurity, base: float) -> Problem:
        """With no split that adds up, the node is its own single branch."""
        split = Split(self.table if self.is_split else self.node[None], 0.0, impurity, base)
        names = [
            name or str(number + 1) for number, name in enumerate(self.branches if self.is_split else [""])
        ]
        return Problem.of_counts(split, "A", names, self.classes)


def read_counts(node: str, branches: str) -> Counts:
    """Either may be empty. Without a node, its counts are the branches' totals."""
    if len(node) + len(branches) > MOST_CHARACTERS:
        raise _too_large()
    nodes, groups = _groups(node), _groups(branches)
    if len(nodes) > 1:
        raise InputError("calculator.error.one_node")
    lists = [_counts(text) for _, text in nodes + groups]
    if not lists:
        raise InputError("calculator.error.nothing")
    if len(groups) > MOST_BRANCHES or max(map(len, lists)) > MOST_CLASSES:
        raise _too_large()
    above, under = _labels(lists[: len(nodes)]), _labels(lists[len(nodes) :])
    if above and under and set(above).isdisjoint(under):
        raise InputError("calculator.error.other_names", node=above, branches=under)
    classes, table = _by_class(lists)
    below = table[len(nodes) :]
    counts = Counts(classes, [name for name, _ in groups], table[0] if nodes else below.sum(axis=0), below)
    if not counts.node.any():
        raise InputError("calculator.error.no_rows")
    return counts


def _groups(typed: str) -> list[tuple[str, str]]:
    """Each list of counts, and its name. Lists are in brackets, or apart by semicolons or lines."""
    text = narrowed(typed).translate(_BRACKETS).strip()
    if re.fullmatch(r"\[\s*\[.*\]\s*\]", text, re.DOTALL):  # a list of lists
        text = text[1:-1]
    if "[" in text or "]" in text:
        if rest := _BRACKETED.sub("", text).strip(" ,;.\n\t"):
            raise InputError("calculator.error.unreadable", text=rest[:40])
        found = _BRACKETED.findall(text)
    else:
        parts = (_NAMED.fullmatch(part.strip()) for part in re.split(r"[;|\n]", text) if part.strip())
        found = [part.groups() for part in parts if part]
    return [
        (re.sub(r"^(?:and|和|与)(?:\s+|$)", "", name.strip(" ,;:=\n\t")), counts) for name, counts in found
    ]


def _counts(text: str) -> list[tuple[str, float]]:
    """Each count, and the class that is written after it."""
    text = text.strip(" ,")
    if not text or _COUNT.sub("", text):
        raise InputError("calculator.error.unreadable", text=text[:40])
    counts = [(label, float(number)) for number, label in _COUNT.findall(text)]
    if max(count for _, count in counts) > LARGEST_COUNT:
        raise _too_large()
    return counts


def _labels(lists: list[list[tuple[str, float]]]) -> list[str]:
    return list(dict.fromkeys(label for counts in lists for label, _ in counts if label))


def _by_class(lists: list[list[tuple[str, float]]]) -> tuple[list[str], Floats]:
    """Counts go by their labels, which may come in any order or be left out; or else by their places."""
    classes = _labels(lists) or [""] * len(lists[0])
    if len(classes) > MOST_CLASSES:
        raise _too_large()
    table = np.zeros((len(lists), len(classes)))
    for line, counts in zip(table, lists, strict=True):
        labels, numbers = zip(*counts, strict=True)
        if any(labels) and not (all(labels) and len(set(labels)) == len(labels)):
            raise InputError(
                "calculator.error.labels", text=", ".join(f"{amount(n)} {c}".strip() for c, n in counts)[:60]
            )
        if not any(labels) and len(numbers) != len(classes):
            raise InputError("calculator.error.uneven", classes=len(classes), n=len(numbers))
        line[[classes.index(label) for label in labels] if any(labels) else slice(None)] = numbers
    return classes, table


def _too_large() -> InputError:
    limits = {"classes": MOST_CLASSES, "branches": MOST_BRANCHES, "characters": MOST_CHARACTERS}
    return InputError("calculator.error.too_large", count=LARGEST_COUNT, **limits)
