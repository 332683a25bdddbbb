"""Reads one sheet of the workbook on standard input. `workbook.py` runs this file as a program.

Calamine reserves memory for the whole rectangle that a sheet's cells span, and aborts if there is too little.
One far-away cell would so bring down a server with a whole class on it. Here it ends only this process.
The file imports nothing of the project's, so that it starts at once.
"""

import contextlib
import io
import json
import pickle
import sys
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MEMORY = 3 * 2**29


def read(data: bytes, wanted: str | None, most_cells: int) -> dict[str, Any]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    worksheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    worksheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
    names = [sheet.name for sheet in worksheets]
    if wanted is not None and wanted not in names:
        return {"error": "no_such_sheet", "sheets": names}
    used = [sheet for name in ([wanted] if wanted else names) if (sheet := _sheet(book, name)).height]
    if not used:
        return {"error": "empty"}
    sheet = next((s for s in used if s.height * s.width > most_cells or _has_table(s)), used[0])
    if sheet.height * sheet.width > most_cells:
        return {"error": "too_large"}
    merges = None
    with contextlib.suppress(MergedCellsNotSupported):
        merges = sheet.merged_cell_ranges
    found = {"sheet": sheet.name, "sheets": names, "several": len(used) > 1, "merges": merges}
    return found | {"rows": _rows(sheet), "left": (sheet.start or (0, 0))[1]}


def _sheet(book: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _has_table(sheet: CalamineSheet) -> bool:
    wide = (row for row in sheet.iter_rows() if len(row) - row.count("") > 1)
    return next(wide, None) is not None and next(wide, None) is not None


def _rows(sheet: CalamineSheet) -> dict[int, list[Any]]:
    """The rows that are not empty, by their position on the sheet."""
    rows: list[list[Any]] = sheet.to_python(preserve_errors=True)
    return {
        at: [cell.value if type(cell) is CellError else cell for cell in row]
        for at, row in enumerate(rows, (sheet.start or (0, 0))[0])
        if row.count("") < len(row)
    }


def main() -> None:
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # a lower limit is already set
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        found = read(sys.stdin.buffer.read(), *json.loads(sys.argv[1]))
    except PasswordError:
        found = {"error": "password"}
    except CalamineError as error:
        found = {"error": "too_large" if "limit exceeded" in str(error) else "broken_workbook"}
    pickle.dump(found, sys.stdout.buffer)


if __name__ == "__main__":
    main()
