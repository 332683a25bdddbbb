"""Text whose cells are separated by commas, semicolons, tabs, pipes or spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from id3core.data.forms.collect import collect
from id3core.data.grid import Origin, Rows, body, reach
from id3core.data.options import Notice
from id3core.data.writing import GUARD, unguarded
from id3core.words import InputError

SEPARATORS = ("\t", ";", "|", ",", "，", "；", " ")
PLAIN = {"，": ",", "；": ";"}
LIST_COMMA = "、"  # more often inside a cell, so it separates cells only where nothing else does
SAMPLE, SAMPLE_LINES = 30_000, 200

QUOTED = re.compile(r'(?<![^\s,;|，；])"[^"]*(?:""[^"]*)*"')
DECIMAL = re.compile(r"(?<![^\s;|])(-?\d[\d.]{0,20}),(?=\d+(?:[\s;|%]|$))")
CLOSING = re.compile(r"(?<![;；])[;；] *$", re.MULTILINE)  # ends an item of a list, and separates nothing
RULE = re.compile(r"^(?=.*[-=_]{3})[-=_ \t]+$", re.MULTILINE)  # drawn under the header of a printed table
CAPTION = re.compile(r"#|(?:table|exercise|表|习题|例题?) ?\d", re.IGNORECASE)

Way = Callable[[str], str]


def _replacing(pattern: str, new: str) -> Way:
    """Rewrites separators, but not those inside quotes."""
    either = re.compile(f"({QUOTED.pattern})|{pattern}", re.MULTILINE)
    plain = re.compile(pattern, re.MULTILINE)
    return lambda text: either.sub(lambda m: m[1] or new, text) if '"' in text else plain.sub(new, text)


def _collapsing(pattern: str, new: str) -> Way:
    return lambda text: _replacing(pattern, new)("\n".join(map(str.strip, text.split("\n"))))


def _ways(separator: str) -> Iterator[tuple[str, Way]]:
    """The readings to try, each a separator and a rewriting. The first to give even rows is right."""
    any_space = _collapsing(r"[^\S\n]+", "\t")
    wide_space = _collapsing(r"[^\S\n]{2,}|[\t\u3000]", "\t")  # so that a value may be two words
    if separator == " ":
        yield "\t", any_space
    yield separator, str
    if separator == "\t":
        yield "\t", _collapsing(r"\t+", "\t")
    if separator in " \t":
        yield "\t", wide_space
    if separator == "\t":
        yield "\t", any_space
    for wide, plain in PLAIN.items():
        if separator in (wide, plain):
            yield plain, _replacing(wide, plain)


def read(text: str, separator: str | None) -> Rows:
    if separator is not None and (len(separator) != 1 or separator in '"\n\r'):
        raise InputError("reading.error.separator", separator=separator)
    sample = _sample(text)
    origin = Origin("text", separator=separator or _sniffed(sample))
    assert origin.separator
    if origin.separator in " \t":
        text = RULE.sub("", text)
    best: tuple[int, Rows] | None = None
    for mark, rewritten in _ways(origin.separator):
        if best and len(text) > SAMPLE and _misfits(_split(rewritten(sample), mark, origin, whole=False)):
            continue
        found = _split(rewritten(text), mark, origin)
        _join_captions(found, origin.separator)
        if origin.separator == " ":
            _name_the_index(found, text)
        misfits = _misfits(found)
        if best is None or misfits < best[0]:
            best = misfits, found  # if none is even, the nearest shows which line is at fault
        if not misfits:
            break
    assert best
    return best[1]


def _sample(text: str) -> str:
    lines = text[:SAMPLE].split("\n")
    whole = lines[:-1] if len(text) > SAMPLE and len(lines) > 1 else lines
    return "\n".join([line for line in whole if line.strip()][:SAMPLE_LINES])


def _sniffed(sample: str) -> str:
    """CleverCSV chooses among the marks that most lines have, outside quotes and numbers."""
    lines = DECIMAL.sub(r"\1", CLOSING.sub("", QUOTED.sub("q", sample))).split("\n")
    shares = {mark: sum(mark in line for line in lines) / len(lines) for mark in SEPARATORS}
    shares[" "] = sum(len(line.split()) > 1 for line in lines) / len(lines)
    for wide, plain in PLAIN.items():
        if shares[plain] and shares[wide] < 1:
            shares[plain] = sum(plain in line or wide in line for line in lines) / len(lines)
            shares[wide] = 0
    most = max(shares[mark] for mark in SEPARATORS[:-1])
    if most < 0.5:
        if shares[" "] >= 0.5 and not _even_block(lines):
            return " "
        if 2 * sum(LIST_COMMA in line for line in lines) > len(lines):
            return LIST_COMMA
        if not most:
            return ","
    marks = [mark for mark in SEPARATORS[:-1] if shares[mark] >= 0.9 * most]
    if most < 1 and shares[" "] == 1 and len({len(line.split()) for line in lines}) == 1:
        inside_values = not any(re.search(rf"\t|{re.escape(mark)} ", sample) for mark in marks)
        marks = [" "] if inside_values else marks
    if len(marks) == 1:
        return marks[0]
    from clevercsv import Sniffer

    # Backslashes and apostrophes are only text here, and would multiply the dialects to try.
    dialect = Sniffer().sniff(re.sub(r"[^\w\s,;|，；.-]", "x", "\n".join(lines)), delimiters=marks)
    return str(dialect.delimiter) if dialect and dialect.delimiter in marks else marks[0]


def _even_block(lines: list[str]) -> bool:
    """Whether a short table lies under a long preamble: three lines running have the same marks."""
    for mark in SEPARATORS[:-1]:
        counts = [line.count(mark) for line in lines]
        if any(a == b == c > 1 for a, b, c in zip(counts, counts[1:], counts[2:], strict=False)):
            return True
    return False


def _split(text: str, separator: str, origin: Origin, *, whole: bool = True) -> Rows:
    """Not `whole`, the text may end inside a quoted cell."""
    notices: list[Notice] = []
    records = _records(text, _dialect(text[:SAMPLE], separator), origin, notices if whole else None)
    if GUARD in text:
        records = ((line, [unguarded(c) if GUARD in c else c for c in row]) for line, row in records)
    found = collect(origin, records)
    found.notices += notices[:1]
    return found


def _dialect(sample: str, separator: str) -> dict[str, Any]:
    mark = re.escape(separator)
    opened = re.findall(rf"(?:^|{mark}) {{0,40}}+(['\"])", sample, re.MULTILINE)
    closed = re.findall(rf"(?:^|{mark}) {{0,40}}+'[^'\n]*'(?= *(?:{mark}|$))", sample, re.MULTILINE)
    quote = "'" if opened and len(opened) == len(closed) else '"'  # Weka and Python use single quotes
    padded = separator != " " and f"{separator} {quote}" in sample
    return {"delimiter": separator, "quotechar": quote, "skipinitialspace": padded}


def _records(
    text: str, dialect: dict[str, Any], origin: Origin, notices: list[Notice] | None
) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, **dialect)
    done = 0
    try:
        for row in reader:
            if reader.line_num > done + 1 and notices is not None:
                # A stray quote would swallow the rows below it, so a cell of several lines must be flawless.
                spanned = lines[done : reader.line_num]
                next(csv.reader(spanned, strict=True, **dialect))
                if len(row) > 1 and all(line.count(dialect["delimiter"]) == len(row) - 1 for line in spanned):
                    notices.append(Notice("joined_lines", first=done + 1, last=reader.line_num))
            yield done + 1, row
            done = reader.line_num
    except csv.Error:
        cause = "open_quote" if dialect["quotechar"] in lines[done] else "long_cell"
        raise InputError(f"reading.error.{cause}", place=origin.place(done + 1)) from None


def _misfits(found: Rows) -> int:
    """How many rows differ in width from most. All do if nothing was split."""
    inner = body(found.rows)
    rows = found.rows[inner.start : inner.stop]
    widths = Counter(map(reach, rows))
    if not rows or max(widths) < 2:
        return len(found.rows)
    width = max(widths.most_common(1)[0][0], reach(rows[0]) if len(set(map(len, rows))) == 1 else 0)
    # Rows that stayed in one piece look like titles, but were perhaps split the wrong way.
    outside = found.rows[: inner.start] + found.rows[inner.stop :]
    unsplit = sum(len(re.findall(r"[,，;；]|\s+", "".join(row).strip())) == width - 1 for row in outside)
    return unsplit + sum(len(row) < width or (len(row) > width and reach(row) > width) for row in rows)


def _join_captions(found: Rows, separator: str) -> None:
    """A caption or a comment above the table is one cell, though it holds the separator."""
    rows = found.rows
    widths = Counter(map(len, rows[:SAMPLE_LINES]))
    for at, row in enumerate(rows[:SAMPLE_LINES]):
        line = separator.join(row)
        if len(row) != widths.most_common(1)[0][0] and CAPTION.match(line):
            rows[at] = (line,)
        elif reach(row) > 1:
            return


def _name_the_index(found: Rows, text: str) -> None:
    """pandas and R print row labels under an indented header that has no name for them."""
    rows = found.rows
    if len(rows) < 3 or not text.lstrip("\n").startswith(" ") or not rows[0][0]:
        return
    if {len(row) for row in rows[1:]} == {len(rows[0]) + 1} and len({row[0] for row in rows}) == len(rows):
        rows[0] = ("", *rows[0])
