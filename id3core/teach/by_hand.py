"""A split worked as on paper: each figure is written down short, and the next line uses what was written."""

from dataclasses import dataclass
from decimal import ROUND_DOWN, ROUND_HALF_UP
from functools import cached_property

import numpy as np

from id3core.learn.measures import Figure, Split, entropy
from id3core.words.numbers import rounded


@dataclass(frozen=True, eq=False)
class ByHand(Split):
    """One split, not a stack. Weights stay exact, since the working prints them as fractions."""

    decimals: int | None = 3  # None keeps every digit
    cut_off: bool = False  # drop the further digits instead of rounding

    def written(self, step: str, figure: Figure) -> Figure:
        """What goes on the paper at a step: one figure, or one for each branch."""
        return shortened(figure, self.decimals, self.cut_off)

    @cached_property
    def before(self) -> Figure:
        return self.written("before", super().before)

    @cached_property
    def impurities(self) -> Figure:
        return self.written("impurities", super().impurities)

    @cached_property
    def terms(self) -> Figure:
        return self.written("terms", super().terms)

    @cached_property
    def remainder(self) -> Figure:
        return self.written("remainder", super().remainder)

    @cached_property
    def known_gain(self) -> Figure:
        return self.written("known_gain", super().known_gain)

    @cached_property
    def gain(self) -> Figure:
        return self.written("gain", super().gain)

    @cached_property
    def split_info(self) -> Figure:
        return self.written("split_info", super().split_info)

    @cached_property
    def gain_ratio(self) -> Figure:
        # A split information that is written as 0.000 leaves nothing to divide by, so the exact one serves.
        divisor: Figure = np.where(self.split_info, self.split_info, entropy(self.parts, self.base))
        return self.written("gain_ratio", self.gain / np.where(divisor, divisor, np.inf))


def by_hand(split: Split, decimals: int = 3, cut_off: bool = False) -> ByHand:
    return ByHand(split.counts, split.missing, split.impurity, split.base, decimals, cut_off)


def shortened(figure: Figure, decimals: int | None, cut_off: bool = False) -> Figure:
    """One figure or an array of them, at so many decimals."""
    if decimals is None:
        return figure
    way = ROUND_DOWN if cut_off else ROUND_HALF_UP
    short = [float(rounded(value, decimals, way)) for value in np.ravel(figure).tolist()]
    return np.reshape(short, np.shape(figure))[()]
