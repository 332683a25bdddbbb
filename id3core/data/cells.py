"""A column as typed. Each distinct text is kept once, so cleaning costs no more for a million rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from id3core.data.numerals import NumberTexts
from id3core.data.spelling import as_text, trimmed
from id3core.data.table import MISSING, Bools, Ints


@dataclass(frozen=True, eq=False)
class Cells:
    """`codes[row]` indexes `texts`, or is MISSING. Every text is in use.

    Texts are in order of first appearance, except that a DataFrame's numbers are `NumberTexts`, ascending.
    """

    codes: Ints
    texts: Sequence[str]

    @classmethod
    def of_texts(cls, texts: NDArray[np.object_]) -> "Cells":
        codes, distinct = pd.factorize(texts)
        return cls(compact(codes, len(distinct)), distinct.tolist())

    @classmethod
    def of_series(cls, series: "pd.Series[Any]") -> "Cells":
        if series.dtype.kind in "iuf":
            known = series.notna().to_numpy()
            numbers, ranks = np.unique(series.array[known].to_numpy(), return_inverse=True)
            codes = np.full(len(series), MISSING, dtype=code_type(len(numbers)))
            codes[known] = ranks
            return cls(codes, NumberTexts(numbers))
        if series.dtype == object and pd.api.types.infer_dtype(series) != "string":
            # Mixed cells become text first: to Python, True and 1 are the same.
            texts = np.array([as_text(cell) for cell in series], dtype=object)
            return cls.of_texts(np.where(series.isna(), None, texts))  # type: ignore[call-overload]
        codes, distinct = series.array.factorize()
        return cls(compact(codes, len(distinct)), [as_text(cell) for cell in distinct.tolist()])

    @property
    def is_empty(self) -> bool:
        return not any(map(trimmed, self.texts))

    def counts(self) -> Ints:
        """How many rows have each text."""
        return np.bincount(self.codes.astype(np.intp) + 1, minlength=len(self.texts) + 1)[1:]

    def first_row(self, code: int) -> int:
        return int(np.argmax(self.codes == code))

    def as_typed(self) -> list[str]:
        return list(np.array([*self.texts, ""], dtype=object)[self.codes])

    def recoded(self, new_codes: Sequence[int] | Ints, texts: Sequence[str]) -> "Cells":
        """The column in which text number i has become `texts[new_codes[i]]`."""
        lookup = compact(np.append(np.asarray(new_codes, dtype=np.intp), MISSING), len(texts))
        return Cells(lookup[self.codes], texts)

    def without(self, gaps: Bools) -> "Cells":
        """The column in which the marked texts have become missing cells."""
        if not gaps.any():
            return self
        return self.recoded(
            np.where(gaps, MISSING, np.cumsum(~gaps) - 1), self._picked(np.flatnonzero(~gaps))
        )

    def take(self, rows: Bools | slice) -> "Cells":
        """Some of the rows, with only the texts that they use."""
        some = Cells(self.codes[rows], self.texts)
        return some.without(some.counts() == 0) if isinstance(self.texts, NumberTexts) else some.in_order()

    def in_order(self) -> "Cells":
        """The same cells, coded in order of first appearance."""
        order = pd.unique(self.codes[self.codes != MISSING])
        new_codes = np.full(len(self.texts), MISSING)
        new_codes[order] = np.arange(len(order))
        return self.recoded(new_codes, self._picked(order))

    def _picked(self, codes: Ints) -> Sequence[str]:
        if isinstance(self.texts, NumberTexts):
            return NumberTexts(self.texts.items[codes], self.texts.style)
        return [self.texts[code] for code in codes.tolist()]


def code_type(values: int) -> np.dtype[Any]:
    return np.min_scalar_type(-max(values, 1))


def compact(codes: Ints, values: int) -> Ints:
    return codes.astype(code_type(values), copy=False)
