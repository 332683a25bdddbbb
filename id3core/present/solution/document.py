"""What a document is made of. Every `str` here is plain text, which the writers escape."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from wcwidth import width

from id3core.present.display import Display
from id3core.present.formulas import Line
from id3core.present.markup import Math
from id3core.present.solution.sketch import Box
from id3core.words import Message

SHORT = 12  # so few rows or equations are kept together on one page

# Control characters, and those that reverse the direction of what follows them.
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True)
class Prose:
    runs: tuple[str, ...]  # ordinary and bold by turns

    @classmethod
    def of(cls, display: Display, *messages: Message) -> "Prose":
        return cls(tuple(map(html.unescape, re.split("</?b>", display.sentences(messages)))))

    def written(self, escape: Callable[[str], str], bold: str = "{}") -> str:
        return "".join(
            (bold if number % 2 else "{}").format(escape(run)) for number, run in enumerate(self.runs) if run
        )


@dataclass(frozen=True)
class Heading:
    level: int  # from 1, the title, to 4
    text: str


@dataclass(frozen=True)
class Paragraph:
    prose: Prose
    is_note: bool = False


@dataclass(frozen=True)
class Items:
    items: Sequence[Prose]
    is_numbered: bool = False


@dataclass(frozen=True)
class Equations:
    lines: Sequence[tuple[str, Line]]  # each with its caption


@dataclass(frozen=True)
class Field:
    """The head of a column."""

    name: str
    is_figure: bool = False
    symbol: Math | None = None


@dataclass(frozen=True)
class Grid:
    fields: Sequence[Field]
    rows: Sequence[Sequence[str]]
    best: int | None = None  # the row that stands out

    @property
    def widths(self) -> list[int]:
        """Of each column, in letters. A Chinese character is two."""
        columns = zip([field.name for field in self.fields], *self.rows, strict=True)
        return [max(width(one_line(cell)) for cell in column) for column in columns]


@dataclass(frozen=True)
class Drawing:
    root: Box


@dataclass(frozen=True)
class Listing:
    """A tree as indented lines."""

    lines: Sequence[tuple[int, Prose]]  # each with its depth


@dataclass(frozen=True)
class PageBreak:
    pass


Block = Heading | Paragraph | Items | Equations | Grid | Drawing | Listing | PageBreak


@dataclass(frozen=True)
class Document:
    title: str
    display: Display
    blocks: Sequence[Block]


def say(display: Display, *messages: Message) -> Paragraph:
    return Paragraph(Prose.of(display, *messages))


def note(display: Display, *messages: Message) -> Paragraph:
    return Paragraph(Prose.of(display, *messages), is_note=True)


def captioned(lines: Iterable[Line], display: Display) -> Equations:
    return Equations([(line.caption.text(display.language), line) for line in lines])


def printable(text: str) -> str:
    """With each character that could command a terminal spelt out, as JSON spells it. Line ends stay."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    return printable(re.sub(r"[\t\r\n]+", " ", text))
