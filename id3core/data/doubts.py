"""What looks like a slip in a table. It is pointed out, and never changed."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from id3core.data.cleaning import Draft
from id3core.data.grid import Grid
from id3core.data.numerals import is_number, strays
from id3core.data.options import Notice
from id3core.data.spelling import narrowed, one_letter_apart, trimmed, unpunctuated
from id3core.data.table import MISSING

FEW = 50  # values; among more, near-twins are to be expected
SAMPLE = 1000
ID_NAME = re.compile(
    r"(?i:|#|№|r?id|tid|no\.?|nr\.?|s\.? ?no\.?|index|row|day|instance|example|sample|unnamed: 0|.+[ _.]id)"
    r"|.*[a-z]I[dD]|.*(?:编号|序号|編號|序號|学号|學號)|样本|样例"
)
SYNONYMS = ({"y", "yes"}, {"n", "no"}, {"t", "true"}, {"f", "false"})
HALF_VALUES = frozenset({"very", "extra", "quite", "fairly", "slightly"})  # words that need another


def is_id_name(name: str) -> bool:
    return bool(ID_NAME.fullmatch(narrowed(trimmed(name))[-40:]))


def point_out_strays(draft: Draft, notice: str) -> bool:
    """One word among numbers keeps the whole column from being numbers. Tells whether that is so here."""
    sample = draft.cells.texts[:SAMPLE]
    if not any(map(is_number, sample[:3])) or 4 * (odd := len(list(strays(sample)))) > len(sample):
        return False
    draft.note(notice, "odd_as_missing" if odd else None, asks=True, reason=draft.not_numbers().message)
    return True


def point_out_typos(draft: Draft) -> None:
    """A rare value that is one letter away from a common one."""
    texts = draft.cells.texts
    if draft.numbers is not None or not 1 < len(texts) <= FEW or max(map(len, texts)) < 2:
        return
    _point_out_twins(draft)
    counts = draft.cells.counts().tolist()
    for code, rare in enumerate(counts):
        for other, common in enumerate(counts if rare <= 2 else ()):
            if common >= 3 * rare**2 and one_letter_apart(texts[code], texts[other]):
                draft.note("typo", rare=texts[code], common=texts[other], place=draft.place(code))
                break


def _point_out_twins(draft: Draft) -> None:
    """Two ways to write one value, however common each is: Y and Yes, or yes with a full stop and without."""
    texts = draft.cells.texts
    shortest: dict[str, str] = {}
    for text in sorted(texts, key=len):
        other = shortest.setdefault(unpunctuated(text).lower(), text)
        if text.lower() != other.lower():
            draft.note("punctuated", asks=True, text=text, other=other, place=draft.place(texts.index(text)))
    if alike := {word for pair in SYNONYMS if pair <= shortest.keys() for word in pair}:
        draft.note("synonyms", asks=True, values=[text for text in texts if text.lower() in alike])


def doubt_the_class(target: Draft, rows: int) -> None:
    """The last column is the class by convention only. It may be a note or a name. `rows` are as typed."""
    classes = len(target.cells.texts)
    if 2 * target.known < rows:
        target.note("class_mostly_empty", "target", asks=True)
    elif classes == target.known > (1 if is_id_name(target.name) else 3):
        target.note("all_classes_differ", "target", asks=True)
    elif classes == 1 and target.known > 2:
        target.note("one_class", "target", asks=True)


def doubt_the_spaces(drafts: Sequence[Draft]) -> None:
    """Values of two words may be cut in two and still line up: 125 K, very high."""
    for before, draft in pairwise(drafts):
        texts = draft.cells.texts
        if before.numbers is not None and draft.numbers is None and len(texts) == 1 and draft.known > 2:
            return draft.note("cut_at_spaces", asks=True, text=texts[0])
        halves = [text for text in before.cells.texts[:FEW] if text.lower() in HALF_VALUES]
        if halves and draft is not drafts[-1]:  # before the class, "very" is an answer: Windy? Very
            return before.note("cut_at_spaces", asks=True, text=halves[0])
    return None


def repeated_names(grid: Grid) -> list[Notice]:
    """Names repeat where a long table is printed in parts, and where the examples run across."""
    typed = [trimmed(name) for name in grid.header]
    names = [name for name, text in zip(grid.names, typed, strict=True) if text and name != text]
    if not names:
        return []
    width = len(set(typed))
    if width > 1 and typed == typed[:width] * (len(typed) // width):
        return [Notice("renamed_halves", asks=True, names=names)]
    if len(names) > 1 and len(typed) > len(grid) == len(grid.columns[0].texts):
        return [Notice("renamed_sideways", asks=True, names=names)]
    return [Notice("renamed", names=names)]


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
