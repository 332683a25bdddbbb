"""What a column's cells mean: which are missing, which are one value, and whether they are numbers."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from id3core.data import spelling
from id3core.data.cells import Cells
from id3core.data.grid import Origin
from id3core.data.numerals import Marks, NumberTexts, Style, is_number, not_available, read_numbers, strays
from id3core.data.options import Notice
from id3core.data.spelling import BLANKS, DASHES, all_trimmed, trimmed
from id3core.data.table import MISSING, Column, Floats, Role
from id3core.words import InputError, Message

SHOWN = 6
GAPS = BLANKS | DASHES
POINT_CURRENCIES = frozenset({"$", "US$", "£", "¥"})  # where these are spent, a comma groups thousands


@dataclass(eq=False)
class Draft:
    """A column on its way into a table. `told` holds the options that name it."""

    name: str
    cells: Cells
    origin: Origin
    lines: Sequence[int]
    told: frozenset[str] = frozenset()
    declared: Role | None = None
    numbers: Floats | None = None  # one for each text, if all are numbers
    style: Style = field(default_factory=Style)
    notices: list[Notice] = field(default_factory=list)

    def __post_init__(self) -> None:
        if isinstance(self.cells.texts, NumberTexts):
            self.numbers = self.cells.texts.items.astype(np.float64, copy=False)

    @cached_property
    def known(self) -> int:
        return int(np.count_nonzero(self.cells.codes != MISSING))

    def note(self, name: str, option: str | None = None, *, asks: bool = False, **facts: object) -> None:
        self.notices.append(Notice(name, option, asks=asks, columns=(self.name,), **facts))

    def place(self, code: int) -> Message:
        return self.origin.place(self.lines[self.cells.first_row(code)])

    def clean(self, *, is_class: bool = False) -> None:
        if self.numbers is not None:
            return
        texts = all_trimmed(self.cells.texts)
        if not GAPS.isdisjoint(texts):
            gaps = BLANKS if is_class or not self._dash_is_gap(texts) else GAPS
            self.cells = self.cells.without(np.array([text in gaps for text in texts]))
        if "odd_as_missing" in self.told:
            odd = np.isin(np.arange(len(self.cells.texts)), list(strays(self.cells.texts)))
            self.cells = self.cells if odd.all() else self.cells.without(odd)
        if self.declared is not Role.CATEGORY or "numeric" in self.told:
            self._find_numbers()
        if self.numbers is None:
            self.merge_spellings()

    def _dash_is_gap(self, texts: list[str]) -> bool:
        if DASHES.isdisjoint(texts) or "dash_is_value" in self.told:
            return False
        if self.told & {"dash_is_missing", "numeric"} or self.declared is Role.NUMBER:
            return True
        others = {spelling.key(text) for text in texts if text not in GAPS}
        if self.declared or spelling.has_plus(others):
            return False
        if spelling.dash_is_gap(others):
            self.note("dash_missing", "dash_is_value")
            return True
        self.note("dash_value", "dash_is_missing")
        return False

    def _find_numbers(self) -> None:
        texts = self.cells.texts
        if not texts or not (is_number(texts[0]) or not_available(texts[0])):
            return
        cells = self.cells
        if "n" in (letters := "".join(texts).lower()) or "#" in letters:  # spares a million plain numbers
            cells = cells.without(np.array(list(map(not_available, texts))))
        found = read_numbers(cells.texts, comma_first="decimal_comma" in self.told)
        if found:
            self.cells, (self.numbers, self.style) = cells, found
            if not self.told & {"decimal_comma", "decimal_point"}:
                self._doubt_the_marks()

    def _doubt_the_marks(self) -> None:
        """12,500 is two different numbers. Semicolons separate cells where the comma is a decimal mark."""
        texts, european = self.cells.texts, self.origin.separator == ";"
        if self.style.marks is not Marks.POINT:
            return
        comma = next((text for text in texts if "," in text), None)
        example = comma or (next((text for text in texts if "." in text), None) if european else None)
        other = read_numbers(texts, comma_first=True) if example else None
        if other is None or (other[1].marks is Marks.POINT):
            return
        if european and comma and not self._suggests_thousands(other[0]):
            self.numbers, self.style = other
            self.note("decimal_comma", "decimal_point", asks=True, text=example)
        else:
            self.note("thousands" if comma else "decimal_point", "decimal_comma", asks=True, text=example)

    def _suggests_thousands(self, as_decimals: Floats) -> bool:
        """A dollar sign does, and so does a plain 750, beside which 1.2 would be out of scale."""
        plain = ["," not in text for text in self.cells.texts]
        return self.style.unit in POINT_CURRENCIES or bool((abs(as_decimals[plain]) >= 100).any())

    def merge_spellings(self) -> None:
        texts = self.cells.texts
        keys = list(map(self._spelling_key(), texts))
        if len(set(keys)) == len(keys):
            self.cells = Cells(self.cells.codes, all_trimmed(texts))
            return
        groups = defaultdict(list)
        for code, key in enumerate(keys):
            groups[key].append(code)
        counts = self.cells.counts().tolist()
        values = [trimmed(texts[max(group, key=counts.__getitem__)]) for group in groups.values()]
        merged = [
            Message(
                "reading.spellings",
                value=value,
                others=[_quoted(texts[i]) for i in group if texts[i] != value],
            )
            for group, value in zip(groups.values(), values, strict=True)
            if len(group) > 1
        ]
        if "keep_spellings" not in self.told:
            self.note("merged", "keep_spellings", groups=merged)
        new_codes = {key: code for code, key in enumerate(groups)}
        self.cells = self.cells.recoded([new_codes[key] for key in keys], values)

    def _spelling_key(self) -> Callable[[str], str]:
        if "keep_spellings" in self.told:
            return trimmed
        texts = self.cells.texts
        if "merge_case" not in self.told and all(len(trimmed(text)) <= 2 for text in texts):
            codes = list(dict.fromkeys(map(spelling.cased_key, texts)))
            if codes and 2 * len({code.lower() for code in codes}) <= len(codes):
                self.note("case_kept", "merge_case", asks=True, values=codes)
                return spelling.cased_key
        return spelling.key

    def as_category(self, role: Role) -> Column:
        cells = self.cells.in_order() if isinstance(self.cells.texts, NumberTexts) else self.cells
        lazy = isinstance(cells.texts, NumberTexts) and role in (Role.IDENTIFIER, Role.IGNORED)
        return Column(self.name, role, cells.codes, cells.texts if lazy else tuple(cells.texts))

    def as_number(self) -> Column:
        texts = self.cells.texts
        if self.numbers is None and not texts:
            return Column(self.name, Role.NUMBER, self.cells.codes, (), np.empty(0))
        if self.numbers is None or not np.isfinite(self.numbers).all():
            raise self.not_numbers()
        if isinstance(texts, NumberTexts) and (self.numbers[1:] > self.numbers[:-1]).all():
            return Column(self.name, Role.NUMBER, self.cells.codes, texts, self.numbers)
        numbers, first, ranks = np.unique(self.numbers + 0, return_index=True, return_inverse=True)
        values = NumberTexts(np.array(all_trimmed(texts), dtype=object)[first], self.style)
        return Column(self.name, Role.NUMBER, self.cells.recoded(ranks, values).codes, values, numbers)

    def not_numbers(self) -> InputError:
        """Why the column cannot be numbers."""
        texts = self.cells.texts
        code = next(strays(texts), None)
        if code is None:
            return InputError("reading.error.mixed_numbers", name=self.name, values=list(texts[:SHOWN]))
        return InputError(
            "reading.error.not_a_number", name=self.name, text=texts[code], place=self.place(code)
        )


def _quoted(text: str) -> Message:
    return Message("reading.quoted", text=text)
