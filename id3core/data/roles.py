"""Which columns are identifiers, which are numbers, and which are categories."""

import re
from collections.abc import Sequence

import numpy as np

from id3core.data.cleaning import Draft
from id3core.data.doubts import FEW, is_id_name, point_out_strays
from id3core.data.spelling import narrowed, trimmed
from id3core.data.table import Role

QUANTITY = re.compile(r"[-+$€£¥]?\d[\d.,:/ ]*\D{0,6}")  # such as 7:30, or 1.2万 beside 8000
MOST_CODES = 5  # a few whole numbers that repeat are codes, not measurements
LONG_COUNT = 10  # a shorter run of 1, 2, 3, ... may well be hours or years


def told_role(draft: Draft) -> Role | None:
    for option, role in ("ignore", Role.IGNORED), ("numeric", Role.NUMBER), ("categorical", Role.CATEGORY):
        if option in draft.told:
            return role
    return None


def guess_roles(drafts: Sequence[Draft], typed_names: Sequence[str | None], first: Draft) -> list[Role]:
    """The role of each column but the class. `typed_names` are None where the table had no header."""
    reasons = [
        None if told_role(draft) else _reason_to_leave_out(draft, name, draft is first)
        for draft, name in zip(drafts, typed_names, strict=True)
    ]
    if all(reason or "ignore" in draft.told for draft, reason in zip(drafts, reasons, strict=True)):
        # Something must be left to split on: the column that is least surely an identifier.
        identifiers = [at for at, reason in enumerate(reasons) if reason and reason != "empty"]
        if identifiers:
            reasons[max(identifiers, key=lambda at: (reasons[at] not in ("id_name", "id_blank"), at))] = None
    return [
        _left_out(draft, reason) if reason else told_role(draft) or _attribute(draft, draft is first)
        for draft, reason in zip(drafts, reasons, strict=True)
    ]


def _reason_to_leave_out(draft: Draft, typed_name: str | None, is_first: bool) -> str | None:
    rows, distinct = len(draft.lines), len(draft.cells.texts)
    if not distinct:
        return "empty"
    named = typed_name is not None and is_id_name(typed_name)
    if named and distinct == draft.known and 2 * distinct > rows and not _has_fraction(draft):
        return "id_name" if trimmed(typed_name or "") else "id_blank"
    if draft.numbers is None and rows >= 4 and 10 * distinct >= 9 * rows:
        return "id_distinct"
    return "id_count" if is_first and rows >= LONG_COUNT and _counts_up(draft) else None


def _left_out(draft: Draft, reason: str) -> Role:
    draft.notices.clear()  # how it was cleaned no longer matters
    sample = draft.cells.texts[:FEW]
    if reason == "id_distinct" and point_out_strays(draft, "stray_left_out"):
        return Role.IDENTIFIER
    if reason == "id_distinct" and 2 * sum(bool(QUANTITY.fullmatch(narrowed(t))) for t in sample) > len(
        sample
    ):
        draft.note("id_quantities", "categorical", asks=True, values=list(sample[:3]))
    else:
        draft.note(reason, None if reason == "empty" else "categorical")
    return Role.IGNORED if reason == "empty" else Role.IDENTIFIER


def _attribute(draft: Draft, is_first: bool) -> Role:
    if is_first and len(draft.lines) > 2 and _counts_up(draft):
        draft.note("counts_up", "ignore", asks=True)
    if draft.declared:
        return draft.declared
    if draft.numbers is None:
        if len(draft.cells.texts) > MOST_CODES:
            point_out_strays(draft, "stray")
        return Role.CATEGORY
    if (
        _has_fraction(draft)
        or (values := len(np.unique(draft.numbers))) > MOST_CODES
        or values == draft.known
    ):
        draft.note("numbers", "categorical")
        return Role.NUMBER
    if values > 2:  # with two values, a threshold would make the same split
        draft.note("codes", "numeric")
    return Role.CATEGORY


def _has_fraction(draft: Draft) -> bool:
    return draft.numbers is not None and bool((draft.numbers != np.floor(draft.numbers)).any())


def _counts_up(draft: Draft) -> bool:
    if draft.numbers is None or len(draft.numbers) < len(draft.lines) or _has_fraction(draft):
        return False
    numbers = draft.numbers[draft.cells.codes]
    return bool((numbers[1:] == numbers[:-1] + 1).all())
