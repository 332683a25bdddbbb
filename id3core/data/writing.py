"""The one place that writes CSV: it opens in Excel as it is, and no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable
from itertools import chain

import pandas as pd

from id3core.data.spelling import as_text

GUARD = "'"  # a spreadsheet takes a cell that starts with this for text

# Where lists are separated by semicolons, Excel starts a new cell at each, even inside quotes. What already
# looks guarded is guarded again, so that `unguarded` can always take one guard off.
FORMULA = r"""(?='*+(?:[\t\r\n]|[\s"]*+[-+=@－＋＝＠]))"""
NEEDS_GUARD = re.compile(rf"(?:\A|(?<=;)){FORMULA}")
HAS_GUARD = re.compile(rf"(?:\A|(?<=;))'{FORMULA}")
HARMLESS = re.compile(r"[-+]|-(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
MISLEADING = re.compile(r"[\t;|，；]|^\s*['\[({<@]|=")  # unquoted, could pass for another form of file


def csv_bytes(header: Iterable[object], rows: Iterable[Iterable[object]]) -> bytes:
    table = [tuple(map(as_text, row)) for row in chain([header], rows)]
    safe = {text: guarded(text) for text in set(chain.from_iterable(table))}
    file = io.StringIO()
    misleading = any(map(MISLEADING.search, safe.values()))
    writer = csv.writer(file, quoting=csv.QUOTE_ALL if misleading else csv.QUOTE_MINIMAL)
    writer.writerows(map(safe.__getitem__, row) for row in table)
    return file.getvalue().encode("utf-8-sig", errors="replace")


def frame_csv_bytes(frame: pd.DataFrame) -> bytes:
    return csv_bytes(frame.columns, frame.astype(object).mask(frame.isna(), "").to_numpy().tolist())


def guarded(text: str) -> str:
    return text if HARMLESS.fullmatch(text) else NEEDS_GUARD.sub(GUARD, text)


def unguarded(text: str) -> str:
    return HAS_GUARD.sub("", text)
