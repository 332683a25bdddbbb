"""The one place that writes CSV: it opens in Excel as it is, and no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

GUARD = "'"  # a spreadsheet takes a cell that starts with this for text

# A cell that already looks guarded is guarded again, so that `unguarded` can always take one guard off.
FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[-+=@－＋＝＠])")
HARMLESS = re.compile(r"[-+]|-(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)


def csv_bytes(header: Iterable[object], rows: Iterable[Iterable[object]]) -> bytes:
    guard = lru_cache(maxsize=10_000)(guarded)
    file = io.StringIO()
    csv.writer(file).writerows(
        ["" if cell is None else guard(str(cell)) for cell in row] for row in chain([header], rows)
    )
    return file.getvalue().encode("utf-8-sig", errors="replace")


def guarded(text: str) -> str:
    return GUARD + text if FORMULA.match(text) and not HARMLESS.fullmatch(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith(GUARD) and guarded(text[1:]) == text else text
