"""Everything that one user has chosen, as a value. A change makes a new `Work`."""

from dataclasses import dataclass, field, replace
from typing import Any

from id3core.data import typed
from id3core.data.catalogue import Entry, catalogue
from id3core.data.grid import Grid
from id3core.data.options import FILE_OPTIONS, ReadOptions
from id3core.data.reader import read_grid
from id3core.learn.evaluation import Holdout
from id3core.learn.settings import Path, Settings
from id3core.present.display import Display

OWN = "own"  # in place of a catalogue key: the user's own table
BOOK = "book"  # in place of a notation: the one of the table's book


@dataclass(frozen=True)
class Source:
    """A table before it is read."""

    key: str = "badminton"
    name: str = ""  # this, `data`, `is_typed` and `packed` are for the user's own table
    data: bytes = field(default=b"", repr=False)
    reading: tuple[tuple[str, Any], ...] = ()  # keywords of read_table; lists of names are tuples
    is_typed: bool = False  # `data` holds the cells of a grid, and not a file
    packed: str = field(default="", repr=False)  # the table as it arrived in a link, if it did

    @property
    def entry(self) -> Entry | None:
        return catalogue().get(self.key)

    @property
    def options(self) -> ReadOptions:
        return ReadOptions(**dict(self.reading))

    def read_with(self, options: ReadOptions) -> "Source":
        return replace(self, reading=options.keywords())

    def cells(self) -> tuple[Any, ...]:
        """Equal for two sources that differ only in the meaning given to their cells."""
        return self.key, self.data, self.is_typed, *map(dict(self.reading).get, FILE_OPTIONS)

    def grid(self, language: str) -> Grid:
        if self.is_typed:
            return typed.grid(typed.loads(self.data))
        known = ReadOptions(encoding="utf-8")  # detecting it is a slow import
        return read_grid(self.content(language), known if self.entry else self.options)

    def content(self, language: str) -> bytes:
        return self.entry.data(language) if self.entry else self.data

    def title(self, language: str) -> str:
        return self.entry.title[language] if self.entry else self.name


@dataclass(frozen=True)
class Work:
    source: Source = field(default_factory=Source)
    shelved: Source | None = None  # the user's own table, while a built-in one is open
    settings: Settings = field(default_factory=Settings)
    holdout: Holdout = field(default_factory=Holdout)
    file_language: str = "en"  # that of a built-in table when its validation file was uploaded
    validation: str = "unused"  # or "held_out" of the tree, or also a reason to "stop"
    language: str = "en"
    notation: str = BOOK
    log: str = "2"
    decimals: int = 3
    show_empty: bool = True
    pace: str = "split"
    step: int = 0
    leaf: int = 0  # a clicked leaf that has no step of its own; 0 for none

    @property
    def display(self) -> Display:
        book = self.source.entry.notation if self.source.entry else Display.notation
        return Display(
            self.language, book if self.notation == BOOK else self.notation, self.log, self.decimals
        )

    def opening(self, source: Source) -> "Work":
        """Turn to another table. Its book's settings replace the last book's; otherwise the user's stay."""
        entry, settings = source.entry, replace(self.settings, choices=())
        if (entry and entry.settings) or settings == _book_settings(self.source):
            settings = _book_settings(source)
        if entry and entry.root is not None:
            settings = replace(settings, choices=(((), entry.names(self.language)[entry.root]),))
        rows = tuple(entry.validation) if entry else ()
        return replace(
            self,
            source=source,
            shelved=self.source if self.source.key == OWN and source.key != OWN else self.shelved,
            settings=settings,
            holdout=Holdout("rows", rows=rows) if rows else Holdout(),
            validation="held_out" if rows else "unused",
            step=0,
            leaf=0,
        )

    def rereading(self, source: Source) -> "Work":
        """The same table with other cells or roles. The user's splits belonged to the old tree."""
        return replace(self, source=source, settings=replace(self.settings, choices=()), step=0, leaf=0)

    def in_language(self, language: str) -> "Work":
        """A built-in table follows the language, and so must every choice that names its columns."""
        entry = self.source.entry
        names = dict(zip(entry.names(self.language), entry.names(language), strict=True)) if entry else {}

        def translated(value: Any) -> Any:
            return tuple(map(translated, value)) if isinstance(value, tuple) else names.get(value, value)

        reading = tuple((keyword, translated(value)) for keyword, value in self.source.reading)
        settings = replace(self.settings, choices=translated(self.settings.choices))
        return replace(
            self, language=language, source=replace(self.source, reading=reading), settings=settings
        )

    def choosing(self, path: Path, attribute: str | None) -> "Work":
        """Split a node on the user's attribute or, with None, the criterion's. The tree below regrows."""
        kept = tuple(choice for choice in self.settings.choices if choice[0][: len(path)] != path)
        choices = kept if attribute is None else (*kept, (path, attribute))
        return replace(self, settings=replace(self.settings, choices=choices), leaf=0)


def _book_settings(source: Source) -> Settings:
    return Settings(**source.entry.settings) if source.entry else Settings()
