"""Excel and OpenDocument workbooks: xlsx, xls and ods."""

import datetime
import io
import json
import os
import pickle
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from id3core.data import limits
from id3core.data.forms.collect import collect
from id3core.data.grid import Origin, Rows, filled
from id3core.data.options import Notice
from id3core.data.spelling import as_text, trimmed
from id3core.words import InputError

ZIP = b"PK\x03\x04"
SIGNATURES = (ZIP, b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
SECONDS = 30
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Merge = tuple[tuple[int, int], tuple[int, int]]  # the top left and bottom right cells, as (row, column)


def read(data: bytes, sheet: str | None) -> Rows:
    if data.startswith(ZIP):
        _check_archive(data)
    found = _load(data, sheet)
    origin = Origin("workbook", sheet=found["sheet"], sheets=tuple(found["sheets"]))
    rows = {
        at: [cell if type(cell) is str else _look(cell) for cell in row] for at, row in found["rows"].items()
    }
    merges = _ods_merges(data, found["sheet"]) if found["merges"] is None else found["merges"]
    _fill(rows, merges, found["left"])
    result = collect(origin, ((at + 1, row) for at, row in rows.items()))
    if found["several"]:
        result.notices.append(Notice("sheet", "sheet", sheet=origin.sheet, sheets=origin.sheets))
    for at, row in found["rows"].items():
        if dates := [cell for cell in row if isinstance(cell, datetime.date)]:
            result.notices.append(Notice("dates", place=origin.place(at + 1), date=as_text(dates[0])))
            break
    return result


def _check_archive(data: bytes) -> None:
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise InputError("reading.error.broken_workbook") from None
    if sum(part.file_size for part in parts) > limits.BYTES:
        raise InputError("reading.limit.unpacked", limit=limits.MEGABYTES)
    if not any("workbook" in part.filename.lower() or part.filename == "content.xml" for part in parts):
        raise InputError("reading.error.not_a_table")


def _load(data: bytes, sheet: str | None) -> Any:
    program = Path(__file__).with_name("sheet_process.py")
    command = [sys.executable, "-P", str(program), json.dumps([sheet and sheet[:200], limits.CELLS])]
    # The same places to import from, however this program was started.
    settings = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "RUST_BACKTRACE": "0"}
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS, env=settings)
    except subprocess.TimeoutExpired:
        raise InputError("reading.limit.sheet", limit=limits.CELLS) from None
    if b"memory" in done.stderr.lower() or len(done.stdout) > 4 * limits.BYTES:
        found = {"error": "too_large"}
    else:
        found = {"error": "broken_workbook"} if done.returncode else pickle.loads(done.stdout)
    if found.get("error") == "too_large":
        raise InputError("reading.limit.sheet", limit=limits.CELLS)
    if found.get("error") == "broken_workbook" and b"opendocument.spreadsheet" in data[:200]:
        raise InputError("reading.error.broken_ods")  # calamine does not tell the two causes apart
    if "error" in found:
        raise InputError(f"reading.error.{found['error']}", name=sheet, names=found.get("sheets"))
    return found


def _look(cell: object) -> str:
    """A cell as a spreadsheet shows it: TRUE, 0.3 for 0.1 + 0.2, and 07:15."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell + 0:.15g}"
    if isinstance(cell, datetime.time) and not cell.second:
        return f"{cell:%H:%M}"
    return as_text(cell)


def _fill(rows: dict[int, list[str]], merges: list[Merge], offset: int) -> None:
    """Gives every cell of a merged range its value. Titles stay one cell, and so do headings over names."""
    wide = [at for at, row in rows.items() if filled(row) > 1] if merges else []
    if not wide:
        return
    last, tiered, budget = max(rows), False, limits.CELLS
    for (top, left), (bottom, right) in merges:
        row, left, right = rows.get(top, []), left - offset, right - offset
        if not 0 <= left < len(row) or top < wide[0] or (top > wide[-1] and right > left):
            continue
        span = slice(left, min(right + 1, len(row)))
        tiered |= top == wide[0] == bottom and filled(rows.get(top + 1, [])[span]) > 1
        below = range(top, min(bottom, last) + 1)
        if (budget := budget - len(below) * (span.stop - left)) < 0:  # only if ranges overlap
            raise InputError("reading.error.broken_workbook")
        for at in below:
            if at in rows:
                rows[at][span] = [row[left]] * (span.stop - left)
    if tiered:
        headings, names = rows[wide[0]], rows[wide[0] + 1]
        names[:] = [name or heading for name, heading in zip(names, headings, strict=True)]
        headings[:] = [" ".join(dict.fromkeys(filter(trimmed, headings)))]


def _ods_merges(data: bytes, sheet: str) -> list[Merge]:
    """Calamine does not give these for OpenDocument."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, archive.open("content.xml") as part:
            content = part.read(limits.BYTES)
        if b"-spanned" not in content:
            return []
        tables = ElementTree.fromstring(content).iter(f"{TABLE}table")
        return [merge for table in tables if table.get(f"{TABLE}name") == sheet for merge in _spans(table)]
    except (zipfile.BadZipFile, ElementTree.ParseError, LookupError, ValueError, RuntimeError):
        raise InputError("reading.error.broken_workbook") from None


def _spans(table: ElementTree.Element) -> list[Merge]:
    def number(element: ElementTree.Element, name: str) -> int:
        return int(element.get(f"{TABLE}number-{name}", 1))

    merges, top = [], 0
    for row in table.iter(f"{TABLE}table-row"):
        left = 0
        for cell in row:
            corner = top + number(cell, "rows-spanned") - 1, left + number(cell, "columns-spanned") - 1
            if corner != (top, left):
                merges.append(((top, left), corner))
            left += number(cell, "columns-repeated")
        top += number(row, "rows-repeated")
    return merges
