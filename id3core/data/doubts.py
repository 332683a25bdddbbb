"""What looks like a slip in a table. It is pointed out, and never changed."""

from collections.abc import Sequence

import numpy as np

from id3core.data.cleaning import Draft
from id3core.data.numerals import is_number, strays
from id3core.data.options import Notice
from id3core.data.spelling import one_letter_apart
from id3core.data.table import MISSING

FEW = 50  # values; among more, near-twins are to be expected
SAMPLE = 1000


def point_out_strays(draft: Draft) -> None:
    """One word among numbers keeps the whole column from being numbers."""
    sample = draft.cells.texts[:SAMPLE]
    if len(sample) > 5 and any(map(is_number, sample[:3])) and 4 * len(list(strays(sample))) <= len(sample):
        draft.note("stray", asks=True, reason=draft.not_numbers().message)


def point_out_typos(draft: Draft) -> None:
    """A rare value that is one letter away from a common one."""
    texts = draft.cells.texts
    if draft.numbers is not None or not 1 < len(texts) <= FEW or max(map(len, texts)) < 2:
        return
    counts = draft.cells.counts().tolist()
    for code, rare in enumerate(counts):
        for other, common in enumerate(counts if rare <= 2 else ()):
            if common >= 3 * rare**2 and one_letter_apart(texts[code], texts[other]):
                draft.note("typo", rare=texts[code], common=texts[other], place=draft.place(code))
                break


def doubt_the_class(target: Draft) -> None:
    """The last column is the class by convention only. It may be a note or a name."""
    classes = len(target.cells.texts)
    if classes == target.known > 5:
        target.note("all_classes_differ", "target", asks=True)
    elif classes == 1 and target.known > 5:
        target.note("one_class", "target", asks=True)


def odd_rows(drafts: Sequence[Draft], target: Draft) -> list[Notice]:
    """A second header or a line of totals is at one end of the table, and shares no value with any row."""
    rows = len(target.lines)
    if rows < 5 or 2 * len(target.cells.texts) > rows + 1:
        return []
    texts = [draft for draft in drafts if draft.numbers is None and draft is not target]

    def alone(draft: Draft, row: int) -> bool:
        codes = draft.cells.codes
        return bool(codes[row] == MISSING or np.count_nonzero(codes == codes[row]) == 1)

    odd = [row for row in (0, rows - 1) if texts and all(alone(draft, row) for draft in (target, *texts))]
    return [Notice("odd_row", asks=True, place=target.origin.place(target.lines[row])) for row in odd]
