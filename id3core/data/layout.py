"""Finding the table among a file's rows: titles, footnotes, width and header."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

import numpy as np

from id3core.data import limits
from id3core.data.cells import Cells
from id3core.data.grid import Grid, Origin, Row, Rows, body, filled, reach
from id3core.data.numerals import is_number, not_available
from id3core.data.options import Notice
from id3core.data.spelling import BLANKS, DASHES, trimmed, unpunctuated
from id3core.words import InputError

SAMPLE = 1000  # rows or values that are enough to judge by
WIDEST_FOLD = 40


def lay_out(found: Rows, header: bool | None, *, new_rows: bool = False) -> Grid:
    """`new_rows` may be so few and so bare that a column is empty, or that the last has one filled cell."""
    if not found.rows:
        raise InputError("reading.error.no_rows" if found.header else "reading.error.empty")
    if not new_rows:
        found = _refolded(found)
    notices = list(found.notices)
    names, rows, lines = found.header, found.rows, found.lines
    if names is None:
        rows, lines = _between_titles(found, new_rows, notices)
        if not (new_rows and header is False and len(set(map(len, rows))) == 1):
            rows, lines = _evened(rows, lines, found.origin, notices)
    width = len(names or rows[0])
    if width * len(rows) > limits.CELLS:
        raise InputError("reading.limit.cells", limit=limits.CELLS)
    columns = [Cells.of_texts(column) for column in np.array(rows, dtype=object).T]
    if names is not None:
        return Grid(found.origin, names, tuple(columns), lines, True, found.declared, tuple(notices))
    if not (new_rows and header is False):
        columns = [cells for cells in columns if not cells.is_empty]
    check_size(0, len(columns))
    if columns and found.origin.form == "text" and not new_rows:
        columns[-1] = _without_closing_marks(columns[-1], notices)
    if header is not False and columns and _has_headings(columns):
        notices.append(Notice("headings", "header", place=found.origin.place(lines[0])))
        columns, lines = [cells.take(slice(1, None)) for cells in columns], lines[1:]
    return _headed(columns, lines, header, found.origin, notices)


def check_size(rows: int, columns: int) -> None:
    if rows > limits.ROWS:
        raise InputError("reading.limit.rows", limit=limits.ROWS)
    if columns > limits.COLUMNS:
        raise InputError("reading.limit.columns", limit=limits.COLUMNS)


def _refolded(found: Rows) -> Rows:
    """Copied from a PDF or on a phone, a table may arrive with one cell on each line."""
    if found.origin.form != "text" or len(found.rows) > SAMPLE * 5 or max(map(len, found.rows)) > 1:
        return found
    cells = [trimmed(row[0]) for row in found.rows]
    counts = Counter(cells)

    def variety(width: int) -> int:
        return sum(len(set(cells[width + at :: width])) for at in range(width))

    def fits(width: int) -> bool:
        """The names occur once, the classes repeat, and no column holds both numbers and words."""
        rows, spare = divmod(len(cells) - width, width)
        columns = [cells[width + at :: width] for at in range(width)]
        kinds = ({cell.replace(".", "", 1).isdigit() for cell in column if cell != "?"} for column in columns)
        return (
            rows > 3
            and not spare
            and all(counts[name] == 1 and not is_number(name) for name in cells[:width])
            and min(Counter(columns[-1]).values()) > 1
            and all(len(kind) == 1 for kind in kinds)
        )

    width = min(filter(fits, range(2, WIDEST_FOLD + 1)), key=variety, default=0)
    if not width:
        return found
    rows = [tuple(cells[at : at + width]) for at in range(0, len(cells), width)]
    notices = [*found.notices, Notice("refolded", asks=True, width=width)]
    return replace(found, rows=rows, lines=found.lines[::width], notices=notices)


def _between_titles(found: Rows, new_rows: bool, notices: list[Notice]) -> tuple[list[Row], list[int]]:
    rows, inner = found.rows, body(found.rows)
    sample = [rows[i] for i in inner[:SAMPLE]]
    width = max(map(reach, sample))
    values = {(at, trimmed(cell)) for row in sample[1:] for at, cell in enumerate(row)}

    def is_data(row: Row) -> bool:
        """A row that lacks all but one cell looks like a title, but that cell is a value of its column."""
        return len(row) >= width and (reach(row) - 1, trimmed(row[reach(row) - 1])) in values

    start, stop = inner.start, inner.stop
    while start > 0 and is_data(rows[start - 1]):
        start -= 1
    while stop < len(rows) and (is_data(rows[stop]) or (new_rows and len(rows[stop]) >= width)):
        stop += 1
    for name, skipped in ("title", range(start)), ("footnote", range(stop, len(rows))):
        if skipped:
            place = found.origin.place(*(found.lines[i] for i in skipped))
            notices.append(Notice(name, place=place, text=excerpt("".join(rows[skipped[0]]))))
    return rows[start:stop], found.lines[start:stop]


def _evened(
    rows: list[Row], lines: list[int], origin: Origin, notices: list[Notice]
) -> tuple[list[Row], list[int]]:
    """The rows cut to one width. Empty cells at the end and notes beside the table go; nothing else may."""
    reaches = list(map(reach, rows))
    width = max(reaches[0], median_low(reaches[1:] or reaches))
    beside = []
    for row, cells, line in zip(rows, reaches, lines, strict=True):
        if len(row) < width or (cells > width and (trimmed(row[width]) or len(rows[0]) < cells)):
            raise _uneven(rows, reaches, lines, origin)
        if cells > width:
            beside.append(line)
    rows = [row[:width] for row in rows]
    if beside:
        notices.append(Notice("beside", place=origin.place(*beside)))
        kept = [i for i, row in enumerate(rows) if filled(row)]
        rows, lines = [rows[i] for i in kept], [lines[i] for i in kept]
    return rows, lines


def _uneven(rows: Sequence[Row], reaches: Sequence[int], lines: Sequence[int], origin: Origin) -> InputError:
    """Blames the first row that differs from most."""
    width = Counter(reaches).most_common(1)[0][0]
    at = next(i for i, row in enumerate(rows) if not reaches[i] <= width <= len(row))
    cells = reaches[at] if reaches[at] > width else len(rows[at])
    cause = "uneven_first" if at == 0 else "too_many_cells" if cells > width else "too_few_cells"
    text = excerpt((origin.separator or " | ").join(rows[at][:cells]))
    return InputError(
        f"reading.error.{cause}", place=origin.place(lines[at]), n=cells, width=width, text=text
    )


def _without_closing_marks(last: Cells, notices: list[Notice]) -> Cells:
    """An exercise may be written as a list, with a semicolon after each row and a full stop at the end."""
    if not (closed := [text for text in last.texts[:SAMPLE] if unpunctuated(text) != trimmed(text)]):
        return last
    bare = np.array(list(map(unpunctuated, last.texts)), dtype=object)
    is_closed = bare != np.array(list(map(trimmed, last.texts)), dtype=object)
    if is_closed[last.codes[1:]].sum() < max(2, 0.75 * (len(last.codes) - 1)):
        return last
    notices.append(Notice("closing_marks", text=excerpt(closed[0])))
    return Cells.of_texts(bare[last.codes])


def _has_headings(columns: Sequence[Cells]) -> bool:
    """Whether the first row only groups the columns: it has gaps or repeats, and the names are below it."""
    first = [trimmed(cells.texts[0]) for cells in columns]
    if len(columns[0].codes) < 5 or (all(first[1:]) and len(set(first)) == len(first)):
        return False
    below = [cells.take(slice(1, None)) for cells in columns]
    names = [trimmed(cells.texts[0]) for cells in below]
    classes_repeat = 2 * len(below[-1].texts) <= len(below[-1].codes) + 2
    return (
        all(names[1:]) and classes_repeat and not any(_like_data(cells, 1) for cells in (*below, columns[-1]))
    )


def _headed(
    columns: list[Cells], lines: list[int], header: bool | None, origin: Origin, notices: list[Notice]
) -> Grid:
    first = tuple(cells.texts[0] for cells in columns)
    copies = np.logical_and.reduce([cells.codes == 0 for cells in columns])
    if header is not False and not _repeats_header(columns, copies):
        copies[1:] = False
    if header is None:
        like_data = sum(_like_data(cells, int(copies.sum())) for cells in columns)
        header = 2 * like_data < len(columns) or _numbered(first)
        if not header or like_data:
            name = "doubtful_header" if header else "no_header"
            notices.append(Notice(name, "header", asks=header, place=origin.place(lines[0]), cells=first))
    if not header:
        return Grid(origin, ("",) * len(first), tuple(columns), lines, False, notices=tuple(notices))
    if again := [lines[i] for i in np.flatnonzero(copies)[1:]]:
        notices.append(Notice("header_again", "header", place=origin.place(*again)))
    data = tuple(cells.take(~copies) for cells in columns)
    return Grid(origin, first, data, np.array(lines)[~copies].tolist(), notices=tuple(notices))


def _repeats_header(columns: Sequence[Cells], copies: np.ndarray) -> bool:
    """Whether copies of the first row head the pages of a long table: they are few, and like no other row."""
    n = int(copies.sum())
    rare = n > 1 and 3 * n <= len(copies) and len(columns) > 2 and not copies[1]
    return rare and not any(_like_data(cells, n) for cells in columns)


def _like_data(cells: Cells, copies: int) -> bool:
    """Whether the first cell recurs in its column, or is a number above numbers."""
    top = trimmed(cells.texts[0])
    below = [trimmed(text) for text in cells.texts[1:SAMPLE]]
    if np.count_nonzero(cells.codes == 0) > copies or top in below:
        return True
    if not is_number(top):
        return top in BLANKS - {""}
    known = [text for text in below if text not in BLANKS | DASHES and not not_available(text)]
    return bool(known) and all(map(is_number, known))


def _numbered(first: Row) -> bool:
    """pandas heads a table that has no names with 0, 1, 2, ..."""
    return len(first) > 4 and first == tuple(map(str, range(len(first))))


def excerpt(text: str, length: int = 60) -> str:
    text = " ".join(trimmed(text)[: 2 * length].split())
    return text if len(text) <= length else text[: length - 1] + "…"
