"""A student's tree, read from the nested dictionary that a program prints. It is parsed, and never run."""

import ast
import json
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass

from id3core.data.spelling import as_text, narrowed
from id3core.teach.homework.values import texts
from id3core.words import InputError

MOST_CHARACTERS = 500_000
MOST_NODES = 10_000
MOST_LEVELS = 90  # Python's parser stops at 200 brackets, and a level takes two

_QUOTES = str.maketrans(dict.fromkeys("‘’`", "'") | dict.fromkeys("“”", '"'))
_DEFAULTDICT = re.compile(r"defaultdict\((?:<[^<>]{0,200}(?:<\w+>[^<>]{0,200}){0,4}>|None), *")
_CONSTANTS = {"True_": "True", "False_": "False", "null": "None"}


@dataclass(frozen=True, eq=False)
class Claim:
    """A node as the student has it: an attribute with branches, or a class. An open node has no name."""

    name: str | None = None
    branches: tuple[tuple[tuple[str, ...], "Claim"], ...] = ()  # the values that label each, and its subtree


class _Pairs(list[tuple[object, object]]):
    """A dictionary as it was written, in which a key may come twice."""


def read_claim(tree: object) -> Claim:
    """From {attribute: {branch: subtree or class}}: a dictionary, or its text in Python or JSON."""
    nodes = 0

    def claim(part: object, level: int) -> Claim:
        nonlocal nodes
        nodes += 1
        if nodes > MOST_NODES or level > MOST_LEVELS:
            raise _too_large()
        if not isinstance(part, Mapping | _Pairs):
            return Claim(_word(part))
        tests = _pairs(part)
        if len(tests) != 1 or not _pairs(tests[0][1]):
            raise InputError("tree_check.error.shape", keys=[_word(key)[:40] for key, _ in tests] or ["{}"])
        name, branches = tests[0]
        return Claim(_word(name), tuple((_words(k), claim(v, level + 1)) for k, v in _pairs(branches)))

    return claim(_parsed(tree) if isinstance(tree, str) else tree, 0)


def _pairs(part: object) -> list[tuple[object, object]]:
    return list(part.items()) if isinstance(part, Mapping) else part if isinstance(part, _Pairs) else []


def _words(part: object) -> tuple[str, ...]:
    return ("None",) if part is None else tuple(texts(part))


def _word(part: object) -> str:
    return ", ".join(_words(part))


def _parsed(text: str) -> object:
    if len(text) > MOST_CHARACTERS:
        raise _too_large()
    opening, closing = re.search("[{｛]", text), max(map(text.rfind, "}｝"))
    if opening is None and re.search(r"\n|->|→|\|-|\|  |[├└]", text.strip()):
        raise InputError("tree_check.error.not_nested")
    if opening is None:  # a tree that is one leaf
        return as_text(text).strip().translate(_QUOTES).strip("'\"")
    text = text[opening.start() : closing + 1 if closing > opening.start() else None]  # without "myTree = "
    try:
        return json.loads(text, object_pairs_hook=_Pairs)
    except (ValueError, RecursionError):
        text = _DEFAULTDICT.sub("(", text)
    try:
        return _python(text)
    except InputError:  # only now, since a value may itself hold such quotes
        return _python(narrowed(text).translate(_QUOTES))


def _python(text: str) -> object:
    try:
        with warnings.catch_warnings(action="ignore"):  # about a backslash in a value
            return _literal(ast.parse(text, mode="eval").body, text)
    except SyntaxError as error:
        if "too many nested" in error.msg:
            raise _too_large() from None
        if text.count("{") != text.count("}"):
            raise InputError(
                "tree_check.error.braces", opened=text.count("{"), closed=text.count("}")
            ) from None
        raise _unreadable((error.text or text)[max(0, (error.offset or 1) - 12) :]) from None
    except (RecursionError, MemoryError):
        raise _too_large() from None
    except UnicodeError:
        raise _unreadable(ascii(text)) from None


def _literal(node: ast.expr | None, source: str) -> object:
    """Values, and the wrappers that NumPy and Python print around them. A bare word stands for itself."""
    match node:
        case ast.Dict(keys, values):
            return _Pairs(
                (_literal(k, source), _literal(v, source)) for k, v in zip(keys, values, strict=True)
            )
        case ast.Constant(bytes() as value):
            return value.decode(errors="replace")
        case ast.Constant(value) if not (isinstance(value, int) and value.bit_length() > 64):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float()) as size):
            return f"-{_literal(size, source)}"
        case ast.Name(word) | ast.Attribute(ast.Name("np" | "numpy"), word):
            return _CONSTANTS.get(word, word)
        case ast.Tuple(items) | ast.List(items) | ast.Set(items):
            return tuple(_literal(item, source) for item in items)
        case ast.Call(
            ast.Attribute(ast.Name("np" | "numpy")) | ast.Name("frozenset" | "OrderedDict"), [inner], []
        ):
            return _literal(inner, source)
    raise _unreadable(source if node is None else ast.get_source_segment(source, node) or source)


def _unreadable(near: str) -> InputError:
    return InputError("tree_check.error.syntax", near=near[:40].strip())


def _too_large() -> InputError:
    return InputError(
        "tree_check.error.too_large", characters=MOST_CHARACTERS, nodes=MOST_NODES, levels=MOST_LEVELS
    )
