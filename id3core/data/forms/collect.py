"""Keeping a file's rows, within the limits."""

from collections.abc import Iterable, Sequence

from id3core.data import limits
from id3core.data.grid import Origin, Row, Rows, filled
from id3core.data.spelling import trimmed
from id3core.words import InputError

SPARE_ROWS = 1000  # for titles, a header and footnotes
WIDEST = 20_000  # Excel may pad a row with empty cells to its full width of 16,384
POOL = 20_000


def collect(origin: Origin, numbered: Iterable[tuple[int, Sequence[str]]], header: Row | None = None) -> Rows:
    """Skips the empty rows, and stops at the first one that passes a limit."""
    found = Rows(origin, [], [], header)
    pool: dict[str, str] = {}  # equal cells share one string, which saves most of the memory
    cells = 0
    for line, row in numbered:
        if not row or not (trimmed(row[0]) or trimmed("".join(row))):
            continue
        cells += len(row)
        if len(row) > limits.COLUMNS and (len(row) > WIDEST or filled(row) > limits.COLUMNS):
            raise InputError("reading.limit.columns", limit=limits.COLUMNS)
        if len(found.rows) > limits.ROWS + SPARE_ROWS:
            raise InputError("reading.limit.rows", limit=limits.ROWS)
        if cells > limits.CELLS:
            raise InputError("reading.limit.cells", limit=limits.CELLS)
        if len(pool) > POOL:
            pool.clear()
        found.rows.append(tuple(map(pool.setdefault, row, row)))
        found.lines.append(line)
    return found
