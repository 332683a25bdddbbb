"""The choices that change how a tree reads, and never the tree."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from id3core.learn.measures import Split
from id3core.present.notation import NOTATIONS, Notation
from id3core.words import LANGUAGES, InputError, Message
from id3core.words.numbers import fixed

BASES = {"2": 2.0, "e": math.e, "10": 10.0}
OPTIONS: dict[str, tuple[Any, ...]] = {
    "language": tuple(LANGUAGES),
    "notation": tuple(NOTATIONS),
    "log": tuple(BASES),
    "decimals": (2, 3, 4, 5, 6),
}


@dataclass(frozen=True)
class Display:
    language: str = "en"
    notation: str = "plain"
    log: str = "2"
    decimals: int = 3

    def __post_init__(self) -> None:
        for name, options in OPTIONS.items():
            if (value := getattr(self, name)) not in options:
                raise InputError("learning.not_an_option", name=name, value=value, options=options)

    @property
    def symbols(self) -> Notation:
        return NOTATIONS[self.notation]

    @property
    def base(self) -> float:
        return BASES[self.log]

    @property
    def bit(self) -> float:
        """One bit, in the chosen logarithm's unit."""
        return math.log(2, self.base)

    def rebased(self, split: Split) -> Split:
        """The learner works in bits. This is the same split in the chosen logarithm."""
        return split if split.base == self.base else replace(split, base=self.base)

    def figure(self, value: float) -> str:
        return fixed(value, self.decimals)

    def text(self, key: str, /, **facts: Any) -> str:
        return Message(key, **facts).text(self.language)

    def sentences(self, messages: Iterable[Message]) -> str:
        """As HTML, one after another."""
        return self.text("common.between_sentences").join(message.html(self.language) for message in messages)

    def html(self, key: str, /, **facts: Any) -> str:
        return Message(key, **facts).html(self.language)
