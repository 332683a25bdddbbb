"""A tree that a student builds by choosing, node by node."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from id3core.learn.options import Test
from id3core.learn.settings import Path
from id3core.teach.homework.claims import Claim
from id3core.teach.homework.places import Place
from id3core.teach.homework.values import cut, one_against_the_rest
from id3core.words.numbers import exact

MOST_SLOTS = 60


@dataclass(frozen=True)
class Choice:
    """By number, so that it holds in either language."""

    attribute: int | None = None
    label: int | None = None  # the class of a leaf
    threshold: str = ""  # as typed
    side: tuple[int, ...] = ()  # the values that take the first of two branches

    def test(self, place: Place) -> Test | None:
        """None until the choice is complete."""
        if self.attribute is None:
            return None
        column = place.table.attributes[self.attribute]
        if column.is_numeric:
            found = cut(column, self.threshold) or cut(column, f"<={self.threshold}")
            return found and found[0]
        if place.settings.splits == "multiway":
            return Test(column)
        return (
            one_against_the_rest(column, list(self.side)) if 0 < len(self.side) < len(column.values) else None
        )


class Draft:
    """The choices as a `Claim`, and the nodes at which there is a choice to make, depth first."""

    def __init__(self, root: Place, choices: Mapping[Path, Choice]) -> None:
        self.choices = choices
        self.slots: dict[Path, Place] = {}
        self.is_cut_short = False
        self.claim = self._claim((), root)

    def choosing(self, path: Path, choice: Choice) -> dict[Path, Choice]:
        """The choices after a change, without those that lay below the node."""
        return {other: old for other, old in self.choices.items() if other[: len(path)] != path} | {
            path: choice
        }

    def _claim(self, path: Path, place: Place) -> Claim:
        self.slots[path] = place
        choice = self.choices.get(path, Choice())
        if choice.label is not None:
            return Claim(place.table.classes[choice.label])
        if (test := choice.test(place)) is None:
            return Claim()
        routed = place.routed(test)
        branches = np.unique(routed.at).tolist() if test.is_multiway else [0, 1]
        if not branches or len(self.slots) + len(branches) > MOST_SLOTS:
            self.is_cut_short = bool(branches)
            return Claim()
        below = (self._claim((*path, branch), place.below(test, branch, routed)) for branch in branches)
        return Claim(test.column.name, tuple(zip((_label(test, b) for b in branches), below, strict=True)))


def _label(test: Test, branch: int) -> tuple[str, ...]:
    return (
        tuple(test.values(branch)) if test.threshold is None else (f"{'≤>'[branch]} {exact(test.threshold)}",)
    )
