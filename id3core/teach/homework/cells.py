"""The figures of a split's working, each with its place on the paper and its name in the books."""

from dataclasses import dataclass

import numpy as np

from id3core.learn.measures import Figure, Impurity, Split

# For each impurity, the books' names for it, for what is left of it after a split, and for its fall.
QUANTITIES = {
    Impurity.ENTROPY: ("entropy", "remainder", "gain"),
    Impurity.GINI: ("gini", "gini_index", "gini_gain"),
    Impurity.ERROR: ("error", "error_index", "error_gain"),
}
COUNTS = ("class_counts", "counts")
AFTER_WEIGHING = ("remainder", "known_gain", "gain", "gain_ratio")
AFTER_SUBTRACTING = AFTER_WEIGHING[1:]

# The lines above from which each step takes its figures.
_USES = {
    "before": ("class_counts",),
    "impurities": ("counts",),
    "terms": ("impurities", *COUNTS),
    "remainder": ("terms",),
    "known_gain": ("before", "remainder"),
    "gain": ("known_gain",),
    "split_info": COUNTS,
    "gain_ratio": ("gain", "split_info"),
}


@dataclass(frozen=True)
class Cell:
    step: str  # a property of `Split`
    branch: int | None = None
    label: int | None = None  # the class, for a count

    @property
    def index(self) -> tuple[int, ...]:
        return tuple(place for place in (self.branch, self.label) if place is not None)

    @property
    def is_count(self) -> bool:
        return self.step in COUNTS

    def of(self, split: Split) -> Figure:
        return np.asarray(getattr(split, self.step))[self.index]

    def leads_to(self, later: "Cell") -> bool:
        """Whether the later figure is worked out from this one."""
        is_elsewhere = None not in (self.branch, later.branch) and self.branch != later.branch
        if is_elsewhere and (self.step, later.step) != ("counts", "terms"):  # any count may change a weight
            return False
        return any(self.step == step or self.leads_to(Cell(step)) for step in _USES.get(later.step, ()))

    def quantity(self, impurity: Impurity) -> str:
        own, remainder, gain = QUANTITIES[impurity]
        names = {"before": own, "impurities": f"branch_{own}", "terms": "weighted_term"}
        return (names | {"remainder": remainder, "gain": gain}).get(self.step, self.step)
