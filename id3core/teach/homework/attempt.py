"""A student's way through a split: the same `Split`, with a step replaced or rounded differently."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from id3core.data.table import Floats
from id3core.learn.measures import TINY, Figure, Impurity, Split, shares
from id3core.teach.by_hand import ByHand, shortened
from id3core.teach.homework.answers import FEWEST_DECIMALS
from id3core.teach.homework.cells import Cell

IMPURITIES = ("before", "impurities", "split_info")  # the steps that are sums over shares
MOST_ON_PAPER = 2000  # counts; nobody works a larger split by hand
PIECES = ("logs", "summands")  # inside an entropy, which `places` may round too


@dataclass(frozen=True, eq=False)
class Attempt(ByHand):
    """With no field set, it is the exact working."""

    decimals: int | None = None
    places: Mapping[str, int | None] = field(default_factory=dict)  # steps that have other decimals
    given: Mapping[Cell, float] = field(default_factory=dict)  # the student's own earlier figures
    start: Floats | None = None  # the class counts before the split
    weighing: tuple[Floats, float] | None = None  # the weights' numerators, and their denominator
    fall: tuple[str, ...] = ("before", "remainder")  # the gain is the first of these, less the other
    divisor: Floats | None = None  # the sizes behind the split information
    bare: bool = False  # an impurity is only its sum: entropy has no minus, and Gini no "1 −"

    @classmethod
    def of(cls, split: Split) -> "Attempt":
        return cls(split.counts, split.missing, split.impurity, split.base)

    def written(self, step: str, figure: Figure) -> Figure:
        if step in IMPURITIES and self.rounds_pieces:
            counts = {"before": self.class_counts, "impurities": self.counts.T, "split_info": self.parts}
            figure = self.pieces(counts[step])[1].sum(axis=0)
        if self.bare and step in IMPURITIES:
            figure = (0 if step == "split_info" or self.impurity is Impurity.ENTROPY else 1) - figure
        figure = np.array(shortened(figure, self.places.get(step, self.decimals), self.cut_off))
        for cell, own in self.given.items():
            if cell.step == step:
                figure[cell.index] = own
        return figure[()]

    @property
    def rounds_pieces(self) -> bool:
        return any(piece in self.places for piece in PIECES)

    def pieces(self, counts: Floats) -> tuple[Floats, Floats]:
        """For each class, −log p and −p log p as they were written."""
        p = shares(counts)
        logs = shortened(-np.log(np.where(p > 0, p, 1)) / np.log(self.base), self.places.get("logs"))
        return logs, shortened(p * logs, self.places.get("summands"))

    @cached_property
    def class_counts(self) -> Floats:
        return super().class_counts if self.start is None else self.start

    @cached_property
    def weights(self) -> Floats:
        return super().weights if self.weighing is None else self.weighing[0] / max(self.weighing[1], TINY)

    @cached_property
    def known_gain(self) -> Figure:
        first, *others = (getattr(self, step) for step in self.fall)
        return self.written("known_gain", first - sum(others))

    @cached_property
    def parts(self) -> Floats:
        return super().parts if self.divisor is None else self.divisor

    def on_paper(self, decimals: int) -> Iterator["Attempt"]:
        """The usual ways to work at so many decimals: write every line down, or only the impurities."""
        yield replace(self, decimals=decimals)
        yield replace(self, decimals=decimals, places={"terms": None})
        yield replace(self, places=dict.fromkeys(IMPURITIES, decimals))

    def shortenings(self, step: str, decimals: int) -> Iterator["Attempt"]:
        """The same, and then with digits cut off: on every line, or only from the step's own figure."""
        if self.counts.size > MOST_ON_PAPER:
            return
        yield from self.on_paper(decimals)
        yield replace(self, decimals=decimals, cut_off=True)
        yield replace(self, places={step: decimals}, cut_off=True)
        yield replace(self, places={step: decimals})  # these two differ only if the figure is scaled later
        yield replace(self, decimals=decimals, places={step: None})

    def roundings(self, step: str, decimals: int) -> Iterator["Attempt"]:
        """Every way of rounding that may give a step's figure at so many decimals, the commonest first."""
        if self.counts.size > MOST_ON_PAPER:
            return
        yield from self.shortenings(step, decimals)
        yield replace(self, decimals=decimals, cut_off=True, places={"terms": None})
        for fewer in range(decimals - 1, FEWEST_DECIMALS - 1, -1):
            yield from self.on_paper(fewer)
            yield replace(self, decimals=decimals, places=dict.fromkeys(IMPURITIES, fewer))
        shorter = [short for short in (3, 2) if short <= decimals]
        if self.impurity is Impurity.ENTROPY:
            yield replace(self, decimals=decimals, places={"summands": decimals})
            yield from (replace(self, decimals=decimals, places={"logs": short}) for short in shorter)
        for short in shorter:
            for attempt in self._with_decimal_shares(short):
                yield from attempt.on_paper(decimals)

    def _with_decimal_shares(self, decimals: int) -> Iterator["Attempt"]:
        """0.36 for 5/14: in the weights, and then inside the logarithms too."""
        weighed = replace(self, weighing=(shortened(self.weights, decimals), 1.0))
        yield weighed
        if not self.missing:
            yield replace(
                weighed,
                counts=np.array([_decimal_shares(counts, decimals) for counts in self.counts]),
                start=_decimal_shares(self.class_counts, decimals),
                divisor=_decimal_shares(self.parts, decimals),
            )


def _decimal_shares(counts: Floats, decimals: int) -> Floats:
    """The counts stay as they are where their rounded shares would not add up to 1."""
    short: Floats = shortened(shares(counts), decimals)
    return short if np.isclose(short.sum(), 1) else counts
