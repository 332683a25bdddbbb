"""What a node of a student's tree asks: the test, and which of its branches each subtree hangs on."""

from dataclasses import dataclass

import numpy as np

from id3core.data.spelling import find_name, key
from id3core.data.table import Column
from id3core.learn.options import Test
from id3core.teach.homework.claims import Claim
from id3core.teach.homework.places import Place
from id3core.teach.homework.values import SIGNS, codes_of, cut, name_and_value, one_against_the_rest
from id3core.words import InputError

YES = {"1", "true", "yes", "y", "t", "是", "left"}
NO = {"0", "false", "no", "n", "f", "否", "right"}
OTHERWISE = {"else", "other", "others", "otherwise", "其他", "其它", "其余"}


@dataclass(frozen=True)
class Fork:
    test: Test
    branches: list[list[int]]  # for each of the claim's subtrees; several, where equal ones were merged


def read_fork(place: Place, claim: Claim) -> Fork | None:
    """None where a two-way split is called for, and the branches do not make one."""
    column, asked = _column(place, claim.name or "")
    labels = [[_without_name(text, column) for text in texts] for texts, _ in claim.branches]
    answers = [key(texts[0]) if len(texts) == 1 else "" for texts in labels]
    if asked and set(answers) <= YES | NO:  # {"density<=0.38": {True: ..., False: ...}}
        found = cut(column, asked) or cut(column, f"<={asked}")
        test, yes = found or (one_against_the_rest(column, codes_of(column, [asked])), 0)
        if found or place.settings.splits == "binary":
            return Fork(test, [[yes if answer in YES else 1 - yes] for answer in answers])
        assert test.subsets
        return Fork(Test(column), [list(test.subsets[answer in NO]) for answer in answers])
    if column.is_numeric:
        limits = [
            text + asked if text in SIGNS else text for text in answers
        ]  # {"density:0.38": {"<=": ...}}
        return _by_threshold(place, column, limits)
    groups = _groups(column, labels)
    if place.settings.splits == "multiway":
        return Fork(Test(column), groups)
    present = set(np.unique(column.codes[place.reach.row]).tolist()) - {-1}
    if len(groups) != 2 or sorted(code for group in groups for code in group if code in present) != sorted(
        present
    ):
        return None
    return Fork(Test(column, subsets=(tuple(groups[0]), tuple(groups[1]))), [[0], [1]])


def _column(place: Place, name: str) -> tuple[Column, str]:
    """The column, and any value or threshold that is written after its name."""
    names = [column.name for column in place.table.columns]
    if find_name(name, names) is None:
        if name.isdecimal() and len(name) < 4 and int(name) < len(place.table.attributes):
            return place.table.attributes[int(name)], ""  # a program that has no names prints numbers from 0
        if found := name_and_value(name.rstrip("?？"), names):
            return place.column(found[0]), found[1]
    return place.column(name), ""


def _without_name(text: str, column: Column) -> str:
    """A branch may be labelled "humidity<=77.5" or "outlook = sunny"."""
    found = name_and_value(text, [column.name])
    return found[1] if found and (column.is_numeric or text not in column.values) else text


def _by_threshold(place: Place, column: Column, labels: list[str]) -> Fork | None:
    cuts = [found for label in labels if (found := cut(column, label))]
    if not cuts:
        raise InputError("tree_check.error.numeric", name=column.name, value=labels[0][:40])
    if len(labels) != 2 or sorted(side for _, side in cuts) != [0, 1]:
        return None
    (test, first), (other, second) = cuts
    agree = test == other or np.array_equal(place.split(test).sizes, place.split(other).sizes)
    return Fork(test, [[first], [second]]) if agree else None


def _groups(column: Column, labels: list[list[str]]) -> list[list[int]]:
    def is_rest(texts: list[str]) -> bool:
        return len(texts) == 1 and key(texts[0]) in OTHERWISE and find_name(texts[0], column.values) is None

    named = [None if is_rest(texts) else codes_of(column, texts) for texts in labels]
    rest = sorted(set(range(len(column.values))).difference(*filter(None, named)))
    return [rest if codes is None else codes for codes in named]
