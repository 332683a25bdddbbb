"""The forms that a table is saved in. Content decides which one a file has, never its name."""

import re
from dataclasses import replace
from pathlib import Path

from id3core.data import limits
from id3core.data.forms import arff, delimited, listed, markdown, workbook
from id3core.data.grid import Rows
from id3core.data.options import Notice, ReadOptions
from id3core.words import InputError

ENCODINGS = ("utf-8", "gb18030", "big5", "cp932", "cp1252", "cp1251", "cp1254", "utf-16")
DETECTED = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be")
HEAD = 200_000  # characters that are enough to tell the form

NOT_TEXT = re.compile("[\0-\x08\ud800-\udfff]")
MARKUP = re.compile(r"\s*(?:<!doctype|<html|<table[\s>]|<\?xml|\{\\rtf)", re.IGNORECASE)


def read_file(source: str | Path | bytes, options: ReadOptions) -> Rows:
    data = _contents(Path(source)) if isinstance(source, str | Path) else bytes(source)
    if len(data) > limits.BYTES:
        raise InputError("reading.limit.size", limit=limits.MEGABYTES)
    if data.startswith(workbook.SIGNATURES):
        return workbook.read(data, options.sheet)
    encoding = options.encoding or detected_encoding(data)
    found = _read_text(_decoded(data, encoding), options.separator)
    found.origin = replace(found.origin, encoding=encoding)
    if not options.encoding and encoding != "utf-8":
        found.notices.insert(0, Notice("encoding", "encoding", encoding=encoding.upper()))
    return found


def _contents(path: Path) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            return file.read(limits.BYTES + 1)
    except FileNotFoundError:
        raise InputError("reading.error.no_file", path=str(path)) from None
    except (OSError, ValueError, RuntimeError):
        raise InputError("reading.error.cannot_open", path=str(path)[:200]) from None


def detected_encoding(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=limits.BYTES, include_encodings=DETECTED, compat_names=False)
    if found["encoding"] is None:
        picture = (found["mime_type"] or "").startswith("image/")
        raise InputError("reading.error.picture" if picture else "reading.error.not_a_table")
    return "utf-8" if found["encoding"] in ("ascii", "utf-8-sig") else found["encoding"]


def _decoded(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("reading.error.wrong_encoding", encoding=encoding, line=line) from None
    except (LookupError, ValueError):
        raise InputError("reading.error.no_such_encoding", encoding=encoding, names=ENCODINGS) from None
    text = text.lstrip("\ufeff").rstrip("\x1a\0")  # old programs mark the end of a file
    if NOT_TEXT.search(text) or MARKUP.match(text):
        raise InputError("reading.error.not_a_table")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_text(text: str, separator: str | None) -> Rows:
    head = text[:HEAD]
    if separator is None and listed.START.search(head):
        return listed.read(text)
    if text.count("\n") > 3 * limits.ROWS:  # leaves room for an empty line after each row
        raise InputError("reading.limit.rows", limit=limits.ROWS)
    if arff.START.search(head):
        return arff.read(text)
    if separator in (None, "|") and markdown.is_table(head):
        return markdown.read(text)
    return delimited.read(text, separator)
