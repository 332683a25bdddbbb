"""A table written for a program, in JSON or Python: a list of rows or of records, or columns by name.

Python is only parsed. Nothing is ever run.
"""

import ast
import json
import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from id3core.data import limits
from id3core.data.forms.collect import collect
from id3core.data.grid import Origin, Row, Rows
from id3core.data.layout import check_size
from id3core.data.options import Notice
from id3core.data.spelling import as_text
from id3core.words import InputError

ORIGIN = Origin("list")
OPENING = r"""(?:[\[(]\s*+(?:#.*+\s*+)?[\[({]|\{\s*["']|\[\s*["'])"""
START = re.compile(
    rf"\A(?:\s*+(?:```|//|#).*+)*+\s*+(?:{OPENING}|\[\s*\]\s*\Z)|^[ \t]*\w+ *= *(?:[\w.]+\()?{OPENING}",
    re.MULTILINE,
)
ASIDE = re.compile(r"^[ \t]*+(?:```|//|#).*", re.MULTILINE)  # a comment, or the fence of a Markdown block
NAMES = re.compile(r"label|feat|col|attr|name|head", re.IGNORECASE)
NOT_TEXT = re.compile("[\0\ud800-\udfff]")
SCALARS = (str, int, float, type(None))
JSON_WORDS = {True: "true", False: "false", None: ""}


def read(text: str) -> Rows:
    if text.count("[") + text.count("{") > 2 * limits.ROWS:
        raise InputError("reading.limit.rows", limit=limits.ROWS)
    text = ASIDE.sub("", text)
    notices: list[Notice] = []
    try:
        value = _json(text)
        spell = JSON_WORDS.__getitem__ if value is not None else as_text
        header, rows = _shaped(_python(text, notices) if value is None else value)
    except (RecursionError, MemoryError):  # how the parsers refuse very deep brackets
        raise InputError("reading.error.list_shape") from None
    found = collect(ORIGIN, ((at, _texts(row, at, spell)) for at, row in enumerate(rows, 1)), header)
    for row, number in zip(found.rows, found.lines, strict=True):
        if len(row) != (width := len(header or found.rows[0])):
            raise InputError("reading.error.list_width", place=ORIGIN.place(number), n=len(row), width=width)
    found.notices += notices
    return found


def _json(text: str) -> Any:
    """None if the text is not JSON. Numbers stay as typed, so that 0.460 keeps its zero."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_record)
    try:
        try:
            return decoder.decode(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            return [decoder.decode(line) for line in text.split("\n") if line.strip()]  # a record a line
    except json.JSONDecodeError as error:
        if len(text) > limits.PYTHON_MEGABYTES * 2**20:
            limit = limits.PYTHON_MEGABYTES
            raise InputError("reading.limit.python", line=error.lineno, limit=limit) from None
    return None


def _record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        twice = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise InputError("reading.error.name_twice", name=_texts([twice], 1)[0])
    return record


def _python(text: str, notices: list[Notice]) -> Any:
    try:
        program = ast.parse(textwrap.dedent(text))
    except SyntaxError as error:
        raise InputError("reading.error.list_syntax", line=error.lineno or 1) from None
    except ValueError:
        raise InputError("reading.error.list_shape") from None
    if all(isinstance(statement, ast.Expr) for statement in program.body):
        rows = [_literal(statement.value) for statement in program.body if isinstance(statement, ast.Expr)]
        if len(rows) == 1:
            return rows[0]
        return [row[0] if isinstance(row, tuple) and len(row) == 1 else row for row in rows]  # no outer [ ]
    tables = [node for node in _outermost(program) if any(map(_is_list, _items(node)))]
    if not tables:
        raise InputError("reading.error.list_shape")
    table = _literal(tables[0])
    names = _names_beside(program, table)
    if sum(len(_items(node)) > 2 for node in _outermost(program)) > 1 + bool(names):
        notices.append(Notice("first_list", line=tables[0].lineno))
    return {"columns": names, "data": table} if names else table


def _is_list(node: ast.AST) -> bool:
    return isinstance(node, ast.List | ast.Tuple | ast.Dict)


def _items(node: ast.AST) -> list[ast.expr]:
    return list(getattr(node, "elts", None) or getattr(node, "values", ()))


def _outermost(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.expr) and _is_list(node):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _outermost(child)


def _literal(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError, OverflowError):
        raise InputError("reading.error.list_syntax", line=node.lineno) from None


def _names_beside(program: ast.Module, table: Any) -> list[str] | None:
    """Textbook programs keep the names in a list of their own, often without one for the class."""
    if isinstance(table, dict) or not isinstance(table[0], list | tuple):
        return None
    for node in ast.walk(program):
        if isinstance(node, ast.Assign | ast.keyword) and isinstance(node.value, ast.List):
            variable = ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else node.arg or ""
            items = [getattr(item, "value", None) for item in node.value.elts]
            names = list(dict.fromkeys(item for item in items if isinstance(item, str)))
            lacking = len(table[0]) - len(names)
            if NAMES.search(variable) and len(names) == len(items) and lacking in (0, 1):
                return names + [""] * lacking
    return None


def _shaped(value: Any) -> tuple[Row | None, Any]:
    """The header, where there is one apart from the rows, and the rows."""
    if isinstance(value, dict):
        return _shaped_by_name(value)
    if isinstance(value, list | tuple) and all(isinstance(row, list | tuple) for row in value):
        return None, value
    if isinstance(value, list | tuple) and not any(map(_is_row, value)):
        return None, [value]
    if not isinstance(value, list | tuple) or not all(isinstance(row, dict) for row in value):
        raise InputError("reading.error.list_shape")
    # The fullest record gives the order, so that a gap in the first one does not move the class.
    names = list(dict.fromkeys(chain(max(value, key=len), chain.from_iterable(value))))
    check_size(len(value), len(names))
    return tuple(_texts(names, 1)), (list(map(record.get, names)) for record in value)


def _shaped_by_name(value: dict[Any, Any]) -> tuple[Row | None, Any]:
    inner = [item for item in value.values() if isinstance(item, list) and item and _is_row(item[0])]
    if len(inner) == 1:  # the table, in a wrapping such as {"columns": [...], "data": [...]}
        header, rows = _shaped(inner[0])
        names = value.get("columns")
        return header or (tuple(_texts(names, 1)) if isinstance(names, list) else None), rows
    columns = list(value.values())
    if not any(map(_is_row, columns)):
        return _shaped([value])
    if all(isinstance(column, dict) for column in columns):  # as pandas saves: cells by column, then by row
        if all(str(name).isdigit() for name in value):
            return _shaped(columns)
        labels = dict.fromkeys(chain.from_iterable(columns))
        check_size(len(labels), len(columns))
        return tuple(_texts(list(value), 1)), ([column.get(at) for column in columns] for at in labels)
    if not all(isinstance(column, list | tuple) for column in columns) or len(set(map(len, columns))) > 1:
        raise InputError("reading.error.list_shape")
    return tuple(_texts(list(value), 1)), zip(*columns, strict=True)


def _is_row(value: Any) -> bool:
    return isinstance(value, list | tuple | dict)


def _texts(row: Any, number: int, spell: Callable[[Any], str] = as_text) -> list[str]:
    with suppress(ValueError):  # Python will not spell a number of thousands of digits
        if all(isinstance(cell, SCALARS) for cell in row):
            texts = [cell if type(cell) is str else spell(cell) for cell in row]
            if not NOT_TEXT.search("".join(texts)):
                return texts
    raise InputError("reading.error.list_cell", place=ORIGIN.place(number))
