"""A split's working, line by line. Every figure is read from the `Split`; none is calculated here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from id3core.data.table import Floats
from id3core.learn.measures import Impurity, Split
from id3core.learn.options import Test
from id3core.present import markup as m
from id3core.present.display import Display
from id3core.present.markup import EQUALS, MINUS, PLUS, TIMES, Math
from id3core.present.names import branch_name, shortened
from id3core.teach.homework.cells import QUANTITIES as QUANTITIES
from id3core.teach.homework.cells import Cell
from id3core.words import Message
from id3core.words.numbers import amount

MOST_TERMS = 24  # of a longer sum, the first terms and an ellipsis


@dataclass(frozen=True)
class Line:
    """Things that are equal: a symbol, the numbers put in, and the result."""

    quantity: str
    sides: tuple[Math, ...]

    @property
    def caption(self) -> Message:
        return Message(f"common.quantity.{self.quantity}")

    @property
    def math(self) -> Math:
        return EQUALS.join(self.sides)


@dataclass(frozen=True)
class Formulas:
    """Symbols and lines in one notation, for one impurity."""

    display: Display
    impurity: Impurity = Impurity.ENTROPY

    def figure(self, value: float) -> Math:
        return m.signs(self.display.figure(value))

    def operand(self, value: float) -> Math:
        """After an operator, a negative figure needs brackets."""
        figure = self.figure(value)
        return m.bracketed(figure) if figure.plain.startswith("-") else figure

    def line(self, quantity: str, *sides: Math, value: float) -> Line:
        return Line(quantity, (*sides, m.result(self.figure(value))))

    def rows(self, known_only: bool = False) -> Math:
        return (m.tilde if known_only else m.letter)(self.display.symbols.rows)

    def branch_rows(self, value: Math, rows: Math | None = None) -> Math:
        return m.template(self.display.symbols.branch, S=rows or self.rows(), A=value)

    def symbol(self, quantity: str, attribute: str | None = None, rows: Math | None = None) -> Math:
        """The symbol of a quantity; with no attribute named, the general one."""
        rows, symbols = rows or self.rows(), self.display.symbols
        pattern = getattr(symbols, quantity)
        if pattern is None:
            return self.weighted_sum(rows)
        name = m.letter(symbols.attribute) if attribute is None else m.text(attribute)
        return m.template(pattern, S=rows, A=name, n=rows)

    def weighted_sum(self, rows: Math) -> Math:
        branch, bar = self.branch_rows(m.letter("v"), rows), m.signs("|")
        weight = m.fraction(bar + branch + bar, bar + rows + bar)
        return _sum_over("v") + weight + self.symbol(QUANTITIES[self.impurity][0], rows=branch)

    def impurity_line(self, counts: Floats, value: float, rows: Math | None = None) -> Line:
        """H(S) = −5/14 log2 5/14 − 9/14 log2 9/14 = 0.940"""
        quantity = QUANTITIES[self.impurity][0]
        numbers = m.signs(", ".join(map(amount, counts.tolist())))
        symbol = m.template(getattr(self.display.symbols, quantity), S=rows or self.rows(), n=numbers)
        return self.line(quantity, symbol, self.substituted(counts), value=value)

    def substituted(self, counts: Floats) -> Math:
        """The impurity's formula with the real fractions in it. A class with no rows adds nothing."""
        if self.impurity is Impurity.ERROR:
            return m.signs("1") + MINUS + share(counts.max(), counts.sum())
        lead = m.signs("1") + MINUS if self.impurity is Impurity.GINI else m.signs("−")
        return lead + series(MINUS, self.summands(counts))

    def summands(self, counts: Floats) -> list[Math]:
        """For each class that has rows: p² for Gini, p log p for entropy."""
        shares = [share(count, counts.sum()) for count in counts[counts > 0][: MOST_TERMS + 1]]
        if self.impurity is Impurity.GINI:
            return [m.bracketed(p) + m.raised(m.signs("2")) for p in shares]
        return [m.unbroken(p + m.logarithm(self.display.log) + p) for p in shares]

    def definitions(self, by_ratio: bool = False, missing: bool = False) -> list[Line]:
        """The general formulas, before any numbers."""
        impurity, _, gain = QUANTITIES[self.impurity]
        p, one, rows = m.template("p_{k}"), m.signs("1"), self.rows(known_only=missing)
        formula = {
            Impurity.ENTROPY: m.signs("−") + _sum_over("k") + p + m.logarithm(self.display.log) + p,
            Impurity.GINI: one + MINUS + _sum_over("k") + p + m.raised(m.signs("2")),
            Impurity.ERROR: one + MINUS + m.template("max_{k} ") + p,
        }[self.impurity]
        fall = self.symbol(impurity, rows=rows) + MINUS + self.weighted_sum(rows)
        lines = [
            Line(impurity, (self.symbol(impurity), formula)),
            Line(gain, (self.symbol(gain), m.letter("ρ") + TIMES + m.bracketed(fall) if missing else fall)),
        ]
        if by_ratio:
            ratio = m.fraction(self.symbol("gain"), self.symbol("split_info"))
            lines.append(Line("gain_ratio", (self.symbol("gain_ratio"), ratio)))
        return lines


@dataclass(frozen=True)
class Working:
    """The lines for one split. Its figures print as they are, so rebase it first (`Display.rebased`)."""

    split: Split
    attribute: str
    branches: Sequence[str]
    display: Display

    @classmethod
    def of(cls, test: Test, split: Split, display: Display) -> "Working":
        names = test.column.values if test.is_multiway else [branch_name(test, side) for side in (0, 1)]
        return cls(display.rebased(split), test.column.name, names, display)

    @property
    def formulas(self) -> Formulas:
        return Formulas(self.display, self.split.impurity)

    @property
    def rows(self) -> Math:
        return self.formulas.rows(known_only=bool(self.split.missing))

    @property
    def filled(self) -> list[int]:
        """The branches that have rows; of very many, one more than a sum shows."""
        return [int(branch) for branch in self.split.sizes.nonzero()[0][: MOST_TERMS + 1]]

    def lines(self, by_ratio: bool = False) -> list[Line]:
        """All that follows the node's own impurity."""
        lines = [self.known_share(), self.before()] if self.split.missing else []
        if not self.split.known:
            return lines[:1]
        lines += [*map(self.branch, self.filled[:MOST_TERMS]), self.remainder(), self.gain()]
        return [*lines, self.split_info(), self.gain_ratio()] if by_ratio and self.split.divides else lines

    def leading_to(self, cell: Cell) -> list[Line]:
        """The cell's own line, after all the lines that it is worked out from."""
        above = [Cell("before"), *(Cell("impurities", branch) for branch in self.filled[:MOST_TERMS])]
        above += map(Cell, ("remainder", "gain", "split_info"))
        return [self.line(some) for some in (*above, cell) if some is cell or some.leads_to(cell)]

    def line(self, cell: Cell) -> Line:
        if cell.branch is not None:
            return self.term(cell.branch) if cell.step == "terms" else self.branch(cell.branch)
        line: Line = getattr(self, cell.step)()
        return line

    def known_share(self) -> Line:
        return self.formulas.line("known_share", m.letter("ρ"), self.scale(), value=self.split.known_share)

    def before(self) -> Line:
        return self.formulas.impurity_line(self.split.class_counts, self.split.before, self.rows)

    def branch(self, branch: int) -> Line:
        rows = self.formulas.branch_rows(m.text(shortened(self.branches[branch], 40)), self.rows)
        line = self.formulas.impurity_line(self.split.counts[branch], self.split.impurities[branch], rows)
        return Line(f"branch_{line.quantity}", line.sides)

    def term(self, branch: int) -> Line:
        return self.formulas.line("weighted_term", self.product(branch), value=self.split.terms[branch])

    def remainder(self) -> Line:
        f, split, quantity = self.formulas, self.split, QUANTITIES[self.split.impurity][1]
        products = [self.product(v) for v in self.filled]
        terms = [f.operand(split.terms[v]) for v in self.filled]
        sums = [series(PLUS, parts) for parts in (products, terms)][: len(terms) if products != terms else 1]
        return f.line(quantity, f.symbol(quantity, self.attribute, self.rows), *sums, value=split.remainder)

    def known_gain(self) -> Line:
        f = self.formulas
        symbol = f.symbol(QUANTITIES[self.split.impurity][2], self.attribute, self.rows)
        return f.line("known_gain", symbol, self.difference(), value=self.split.known_gain)

    def gain(self) -> Line:
        f, split, quantity = self.formulas, self.split, QUANTITIES[self.split.impurity][2]
        sides = [self.difference()]
        if split.missing:
            sides = [
                self.scale() + TIMES + side for side in (m.bracketed(sides[0]), f.operand(split.known_gain))
            ]
        return f.line(quantity, f.symbol(quantity, self.attribute), *sides, value=split.gain)

    def split_info(self) -> Line:
        f = replace(self.formulas, impurity=Impurity.ENTROPY)
        symbol = f.symbol("split_info", self.attribute)
        return f.line("split_info", symbol, f.substituted(self.split.parts), value=self.split.split_info)

    def gain_ratio(self) -> Line:
        f, split = self.formulas, self.split
        ratio = m.fraction(f.figure(split.gain), f.figure(split.split_info))
        return f.line("gain_ratio", f.symbol("gain_ratio", self.attribute), ratio, value=split.gain_ratio)

    # Parts of lines. A student's working may have others in their place.

    def scale(self) -> Math:
        return share(self.split.known, self.split.known + self.split.missing)

    def product(self, branch: int) -> Math:
        split = self.split
        return m.times(
            share(split.sizes[branch], split.known), self.formulas.operand(split.impurities[branch])
        )

    def difference(self) -> Math:
        return self.formulas.figure(self.split.before) + MINUS + self.formulas.operand(self.split.remainder)


def share(part: float, whole: float) -> Math:
    """A fraction; but a part of 1 is its own share."""
    if amount(whole) == "1" != amount(part):
        return m.signs(amount(part))
    return m.fraction(m.signs(amount(part)), m.signs(amount(whole)))


def series(operator: Math, terms: list[Math]) -> Math:
    return operator.join([*terms[:MOST_TERMS], m.signs("…")] if len(terms) > MOST_TERMS else terms)


def _sum_over(index: str) -> Math:
    return m.signs("Σ") + m.lowered(m.letter(index)) + m.signs(" ")
