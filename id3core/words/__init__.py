"""Sentences in the reader's language.

A `Message` is a key and its facts. The key "steps.split" names the entry `split` in `en/steps.toml` and in
`zh/steps.toml`. An entry is a whole sentence with `str.format` fields, and four additions:

    {name!b}        bold, where the sentence is shown as HTML
    {n:row|rows}    the first word when n is 1, the second otherwise
    {names:quoted}  each in quotation marks, which in Chinese set a name off from the words around it
    {names}         a list is joined as the language joins one; a message inside a message is translated too
"""

import html
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

LANGUAGES = {"en": "English", "zh": "中文"}
LONGEST_LIST = 6


class Message:
    """Something to say, not yet in any language."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        self.key = key
        self.facts = facts

    def text(self, language: str = "en") -> str:
        return _Wording(language, str, "{}").sentence(self)

    def html(self, language: str = "en") -> str:
        return _Wording(language, html.escape, "<b>{}</b>").sentence(self)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.facts!r})"


class InputError(ValueError):
    """A refusal. `str()` gives it in English, and `.message` in any language."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        super().__init__(key)
        self.message = Message(key, **facts)

    def __str__(self) -> str:
        return self.message.text()


class _Wording(NamedTuple):
    language: str
    escape: Callable[[str], str]
    bold: str

    def sentence(self, message: Message) -> str:
        return "".join(
            self.escape(literal)
            + (self.fact(message.facts[field], spec or "", self.bold if mark else "{}") if field else "")
            for literal, field, spec, mark in Formatter().parse(entry(message.key, self.language))
        )

    def fact(self, fact: Any, spec: str, emphasis: str) -> str:
        if isinstance(fact, Message):
            return emphasis.format(self.sentence(fact))
        if isinstance(fact, list | tuple):
            return _joined([self.fact(item, spec, emphasis) for item in fact], self.language)
        if spec == "quoted":
            return f"“{self.fact(fact, '', emphasis)}”"
        if "|" in spec:
            return spec.split("|")[str(fact) != "1"]
        return emphasis.format(self.escape(format(fact, spec)))


def entry(key: str, language: str) -> str:
    file, *path = key.split(".")
    found = _entries(language, file)
    for name in path:
        found = found[name]
    return str(found)


@cache
def _entries(language: str, file: str) -> Any:
    return tomllib.loads((Path(__file__).parent / language / f"{file}.toml").read_text(encoding="utf-8"))


def _joined(items: list[str], language: str) -> str:
    comma = entry("common.list.comma", language)
    if len(items) > LONGEST_LIST:
        shown = LONGEST_LIST - 1
        more = entry("common.list.more", language)
        return more.format(items=comma.join(items[:shown]), more=len(items) - shown, total=len(items))
    if len(items) < 2:
        return "".join(items)
    return comma.join(items[:-1]) + entry("common.list.and", language) + items[-1]
