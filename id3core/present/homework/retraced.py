"""A student's working, printed by the formatter that prints the right one."""

from dataclasses import dataclass, replace

import numpy as np

from id3core.data.table import Floats
from id3core.learn.options import Test
from id3core.present import markup as m
from id3core.present.display import BASES, Display
from id3core.present.formulas import Formulas, Line, Working, series, share
from id3core.present.markup import EQUALS, MINUS, PLUS, Math, times
from id3core.teach.homework.attempt import PIECES, Attempt
from id3core.teach.homework.cells import Cell
from id3core.teach.homework.mistakes import Mistake
from id3core.words.numbers import fixed


@dataclass(frozen=True, kw_only=True)
class AsWritten(Formulas):
    """Figures with the decimals that they were written with."""

    attempt: Attempt
    fewest: int
    most: int

    def figure(self, value: float) -> Math:
        whole, _, digits = fixed(value, self.most).partition(".")
        return m.signs(f"{whole}.{digits.rstrip('0'):0<{self.fewest}}")

    def substituted(self, counts: Floats) -> Math:
        if self.attempt.bare:
            return series(PLUS, self.summands(counts))
        if not self.attempt.rounds_pieces or np.count_nonzero(counts) < 2:
            return super().substituted(counts)
        logs, summands = (pieces[counts > 0] for pieces in self.attempt.pieces(counts))
        written = [self.figure(summand) for summand in summands]
        if places := self.attempt.places.get("logs"):
            pairs = zip(counts[counts > 0], logs, strict=True)
            written = [times(share(count, counts.sum()), m.signs(fixed(log, places))) for count, log in pairs]
        return super().substituted(counts) + EQUALS + series(PLUS, written)


@dataclass(frozen=True)
class Retraced(Working):
    split: Attempt
    decimals: int = 3  # of the figures that the attempt has not rounded

    @property
    def formulas(self) -> Formulas:
        written = {self.split.decimals, *(n for step, n in self.split.places.items() if step not in PIECES)}
        fewest = min((places for places in written if places is not None), default=self.decimals)
        most = self.decimals if written == {None} else max(places or fewest + 2 for places in written)
        return AsWritten(self.display, self.split.impurity, attempt=self.split, fewest=fewest, most=most)

    def leading_to(self, cell: Cell) -> list[Line]:
        lines = super().leading_to(cell)
        return lines[1:] if "before" not in self.split.fall and Cell("before").leads_to(cell) else lines

    def product(self, branch: int) -> Math:
        if self.split.weighing is None:
            return super().product(branch)
        parts, whole = self.split.weighing
        figure = self.formulas.operand(self.split.impurities[branch])
        return figure if parts[branch] == whole == 1 else times(share(parts[branch], whole), figure)

    def difference(self) -> Math:
        first, *others = (getattr(self.split, step) for step in self.split.fall)
        return MINUS.join([self.formulas.figure(first), *map(self.formulas.operand, others)])


def retraced(attempt: Attempt, test: Test, display: Display, decimals: int) -> Retraced:
    """In the attempt's own logarithm."""
    log = next((name for name, base in BASES.items() if base == attempt.base), display.log)
    display = replace(display, log=log)
    names = Working.of(test, attempt, display)
    return Retraced(attempt, names.attribute, names.branches, display, decimals)


def mistaken_lines(mistake: Mistake, display: Display, decimals: int) -> list[Line]:
    """The working that a mistake leads to. Its last figure is the student's."""
    working = retraced(mistake.attempt, mistake.test, display, decimals)
    lines = [_without_repeats(line) for line in working.leading_to(mistake.cell)]
    if mistake.factor == 1:
        return lines
    figure = working.formulas.figure(float(mistake.cell.of(mistake.attempt)))
    moved = {10: times(figure, m.signs("10")), -1: m.signs("−") + m.bracketed(figure)}
    side = moved.get(int(mistake.factor), m.fraction(figure, m.signs("10")))
    return [*lines, Line(lines[-1].quantity, (side, m.result(m.signs(fixed(mistake.value, decimals)))))]


def _without_repeats(line: Line) -> Line:
    """Not "= 0.694 = 0.694"."""
    *sides, result = line.sides
    return replace(line, sides=(*(side for side in sides if side.plain != result.plain), result))
