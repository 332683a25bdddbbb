"""A Markdown table, or one that a database drew with the same strokes."""

import re
from collections.abc import Iterator

from id3core.data.forms.collect import collect
from id3core.data.grid import Origin, Rows

RULE = re.compile(r"(?=[^-=]*[-=])(?=[^|+]*[|+])[-=:|+ \t]+")
PIPE = re.compile(r"(?<!\\)\|")
EMPHASIS = re.compile(r"(\*\*|`)([^*`]+)\1")


def is_table(text: str) -> bool:
    """Whether a rule follows the first line that has a pipe."""
    lines = [line for line in text.split("\n") if line.strip()]
    at = next((i for i, line in enumerate(lines[:-1]) if "|" in line), None)
    return at is not None and _is_rule(lines[at + 1], under_header=True)


def read(text: str) -> Rows:
    return collect(Origin("markdown", separator="|"), _rows(text))


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    piped = 0
    for number, line in enumerate(text.split("\n"), 1):
        piped += "|" in line
        if not _is_rule(line, under_header=piped == 2) and not line.startswith("```"):
            line = line.strip().removeprefix("|")
            yield number, [_cell(cell) for cell in PIPE.split(line)]


def _is_rule(line: str, *, under_header: bool) -> bool:
    """Further down, `| - | - |` is a row of dashes."""
    long = "---" in line or "===" in line
    return (long or (under_header and "+" not in line)) and bool(RULE.fullmatch(line))


def _cell(text: str) -> str:
    text = text.strip().replace("\\|", "|")
    emphasised = EMPHASIS.fullmatch(text)
    return emphasised[2] if emphasised else text
