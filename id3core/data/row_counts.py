"""A column that says how many examples each row stands for."""

import re

import numpy as np

from id3core.data import limits
from id3core.data.cleaning import Draft
from id3core.data.layout import check_size
from id3core.data.table import MISSING, Bools, Ints
from id3core.words import InputError

COUNT_NAME = re.compile(
    r"counts?|freq\.?|frequency|(?:number|no\.?|#) of (?:rows|cases|examples|instances|samples|records)"
    r"|计数|計數|人数|人數|频数|頻數|样本数量?|樣本數",
    re.IGNORECASE,
)


def ask_about_counts(draft: Draft) -> None:
    if COUNT_NAME.fullmatch(draft.name) and _are_counts(draft).all():
        draft.note("row_counts", "counts", asks=True)


def read_counts(draft: Draft) -> Ints:
    """Each row's count."""
    typed = draft.cells
    draft.clean()
    if not (fits := _are_counts(draft)).all():
        if draft.numbers is None and draft.cells.texts:
            raise draft.not_numbers()
        row = int(np.argmin(fits))
        text, place = typed.as_typed()[row], draft.origin.place(draft.lines[row])
        raise InputError("reading.error.not_a_count", name=draft.name, text=text, place=place)
    assert draft.numbers is not None
    counts: Ints = np.minimum(draft.numbers, limits.ROWS + 1).astype(np.int64)[draft.cells.codes]
    return counts


def repeated(counts: Ints, columns: int) -> Ints:
    """Each row's position, as often as its count says."""
    rows = int(counts.sum())
    if not rows:
        raise InputError("reading.error.no_rows")
    check_size(rows, columns)
    if rows * columns > limits.CELLS:
        raise InputError("reading.limit.cells", limit=limits.CELLS)
    return np.repeat(np.arange(len(counts)), counts)


def _are_counts(draft: Draft) -> Bools:
    numbers, codes = draft.numbers, draft.cells.codes
    if numbers is None or not len(numbers):
        return np.zeros(len(codes), dtype=bool)
    fits: Bools = ((numbers >= 0) & (numbers == np.floor(numbers)))[codes] & (codes != MISSING)
    return fits
