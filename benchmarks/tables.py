"""Random tables to time."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

NOISE = 0.05


def text_table(rows: int, columns: int = 20, seed: int = 0, gaps: float = 0) -> pd.DataFrame:
    """Attributes of 2 to 6 values. Four of them decide the class."""
    chance = np.random.default_rng(seed)
    codes = [chance.integers(2 + number % 5, size=rows, dtype=np.int8) for number in range(columns)]
    frame = pd.DataFrame({f"a{number}": _words(column) for number, column in enumerate(codes)})
    if gaps:
        frame = frame.mask(chance.random(frame.shape) < gaps)
    return _with_class(frame, codes[1] + codes[2] * codes[0] > codes[3], chance)


def numeric_table(rows: int, columns: int = 10, seed: int = 0) -> pd.DataFrame:
    chance = np.random.default_rng(seed)
    frame = pd.DataFrame(chance.normal(size=(rows, columns))).add_prefix("x")
    return _with_class(frame, (frame["x0"] + frame["x1"] * frame["x2"] > 0).to_numpy(), chance)


def _words(codes: NDArray[np.int8]) -> "pd.Series[str]":
    return pd.Series(["none", "low", "medium", "high", "higher", "top"]).take(codes).reset_index(drop=True)


def _with_class(frame: pd.DataFrame, truth: NDArray[np.bool_], chance: np.random.Generator) -> pd.DataFrame:
    return frame.assign(label=np.where(truth ^ (chance.random(len(frame)) < NOISE), "yes", "no"))
