"""Weka's ARFF.

SciPy's reader takes neither text outside ASCII nor string columns, and liac-arff cuts 1.7 down to 1 in an
integer column and fails on a tab. Both lose how a number was typed, and the format is small.
"""

import re
from collections.abc import Iterator

from id3core.data.forms.collect import collect
from id3core.data.grid import Origin, Rows
from id3core.data.table import Role
from id3core.words import InputError

ORIGIN = Origin("arff")
START = re.compile(r"^[ \t]*@attribute[ \t]", re.IGNORECASE | re.MULTILINE)

WORD = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[^\s,{}%]+"""
TOKEN = re.compile(rf"{WORD}|%.*|[{{}}]")
NOT_SIMPLE = re.compile(r"""[\s'"{%]""")
ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
TYPES = {"{": Role.CATEGORY, "string": Role.CATEGORY, "date": Role.CATEGORY} | dict.fromkeys(
    ("numeric", "real", "integer"), Role.NUMBER
)

Lines = Iterator[tuple[int, str]]


def read(text: str) -> Rows:
    lines = ((number, line.strip()) for number, line in enumerate(text.split("\n"), 1))
    attributes = list(_attributes(lines))
    # A sparse row leaves out zeros, and the first value of a category.
    defaults = [_unquoted(kind[1]) if kind[0] == "{" and len(kind) > 1 else "0" for _, *kind in attributes]
    found = collect(ORIGIN, _rows(lines, defaults), tuple(_unquoted(name) for name, *_ in attributes))
    found.declared = {at: TYPES[kind.lower()] for at, (_, kind, *_) in enumerate(attributes)}
    return found


def _attributes(lines: Lines) -> Iterator[list[str]]:
    """The words of each declaration, up to @data: a name, a type and any values."""
    unclosed = False
    for number, line in lines:
        keyword, *words = _tokens(line) or ["@relation"]
        if unclosed:
            unclosed = "}" not in line
        elif keyword.lower() == "@data":
            return
        elif keyword.lower() == "@attribute" and len(words) > 1 and words[1].lower() in TYPES:
            unclosed = words[1] == "{" and "}" not in words
            yield words
        elif keyword.lower() != "@relation":
            raise InputError("reading.error.arff", place=ORIGIN.place(number))


def _rows(lines: Lines, defaults: list[str]) -> Iterator[tuple[int, list[str]]]:
    for number, line in lines:
        words = _tokens(line) if NOT_SIMPLE.search(line) or not line else line.removesuffix(",").split(",")
        if not words:
            continue
        sparse = words[0] == "{" and words[-1] == "}"
        if "{" in words[sparse:] or not defaults:  # a row's weight, which would change every count
            raise InputError("reading.error.arff", place=ORIGIN.place(number))
        row = _dense(words[1:-1], defaults, number) if sparse else words
        if len(row) != len(defaults):
            facts = {"place": ORIGIN.place(number), "n": len(row), "width": len(defaults)}
            raise InputError("reading.error.arff_width", **facts)
        yield number, list(map(_unquoted, row)) if "'" in line or '"' in line else row


def _dense(words: list[str], defaults: list[str], number: int) -> list[str]:
    row = defaults.copy()
    try:
        for position, value in zip(words[::2], words[1::2], strict=True):
            row[abs(int(position))] = value
    except (ValueError, IndexError):
        raise InputError("reading.error.arff", place=ORIGIN.place(number)) from None
    return row


def _tokens(line: str) -> list[str]:
    return [token for token in TOKEN.findall(line) if not token.startswith("%")]


def _unquoted(word: str) -> str:
    if len(word) < 2 or word[0] not in "'\"" or word[-1] != word[0]:
        return word
    return re.sub(r"\\(.)", lambda escape: ESCAPES.get(escape[1], escape[1]), word[1:-1])
