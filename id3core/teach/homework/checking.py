"""Is this figure right? If it is not, which mistake gives it?"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from typing import Any

from id3core.data.table import Table
from id3core.learn.measures import Impurity
from id3core.learn.settings import CRITERIA, Settings
from id3core.teach.homework.answers import FEWEST_DECIMALS, Answer, read_answer
from id3core.teach.homework.attempt import IMPURITIES, Attempt
from id3core.teach.homework.cells import QUANTITIES, Cell
from id3core.teach.homework.mistakes import Mistake, miscounts, mistakes
from id3core.teach.homework.places import Conditions, Place
from id3core.teach.homework.problem import Problem
from id3core.words import InputError

FURTHEST = 0.02  # no rounding excuses a figure that is further than this from the truth
SAME = 1e-9  # a mistake that moves a figure less than this has not changed it

# Each quantity that may be asked for, with its impurity and its step.
ASKED: dict[str, tuple[Impurity | None, str]] = {
    name: (impurity, step)
    for impurity, names in QUANTITIES.items()
    for name, step in zip(names, ("before", "remainder", "gain"), strict=True)
} | {name: (Impurity.ENTROPY, name) for name in ("split_info", "gain_ratio")}
ASKED["weighted_term"] = (None, "terms")  # of the impurity that the settings choose
OF_THE_ROWS = ("before", "terms")  # these need no attribute


class Status(StrEnum):
    RIGHT = "right"
    ROUNDING = "rounding"
    WRONG = "wrong"
    UNREADABLE = "unreadable"
    CARRIED = "carried"  # on a worksheet: it follows correctly from an earlier wrong figure

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True, eq=False, repr=False)
class Verdict:
    status: Status
    problem: Problem
    cell: Cell
    answer: Answer | None = None
    mistakes: tuple[Mistake, ...] = ()  # each one reproduces the answer
    route: Attempt | None = None  # the rounding, or the student's own earlier figures, that lead to it
    is_traced: bool = False  # the figures one step earlier are known, so a slip is in this very line

    @property
    def causes(self) -> list[str]:
        return list(dict.fromkeys(mistake.cause for mistake in self.mistakes))

    @property
    def exact(self) -> float:
        return float(self.cell.of(self.problem.split))

    @property
    def is_accepted(self) -> bool:
        """Right, or only rounded differently with no mistake that would give the same figure."""
        return self.status in (Status.RIGHT, Status.ROUNDING) and not self.mistakes

    @property
    def is_unexplained(self) -> bool:
        """A miscount fits too many figures by chance to count as an explanation."""
        return self.status is Status.WRONG and self.causes in ([], ["miscount"])

    def __repr__(self) -> str:
        return f"Verdict(status={self.status!r}, causes={self.causes}, exact={self.exact})"


def check(
    table: Table,
    quantity: str,
    answer: object,
    *,
    attribute: str | None = None,
    at: Conditions | None = None,
    split: object = None,
    base: float = 2,
    settings: Settings | None = None,
    **options: Any,
) -> Verdict:
    """Judge one figure.

    `at` names the rows, as in {"outlook": "sunny", "humidity": "<=77.5"}. `split` is a threshold, or the
    values on one side of a two-way split; without it the attribute is split as the learner would split it.
    `base` is the logarithm's, and `options` are the fields of `Settings`.
    """
    settings = replace(settings or Settings(), **options)
    return judge(*question(table, quantity, attribute, at, split, base, settings), answer)


def question(
    table: Table,
    quantity: str,
    attribute: str | None,
    at: Conditions | None,
    split: object,
    base: float,
    settings: Settings,
) -> tuple[Problem, Cell]:
    """The split in which a quantity lies, and its cell there."""
    if quantity not in ASKED:
        raise InputError("learning.not_an_option", name="quantity", value=quantity, options=", ".join(ASKED))
    if not (isinstance(base, int | float) and 1 < base < inf):
        raise InputError("checking.error.not_a_base", value=base)
    impurity, step = ASKED[quantity]
    place = Place.of(table, at, measuring(settings, impurity or settings.impurity))
    if step not in OF_THE_ROWS:
        if attribute is None:
            raise InputError("checking.error.no_attribute")
        return Problem.at(place, place.test(attribute, split), base), Cell(step)
    if step == "terms" and place.parent is None:
        raise InputError("checking.error.term_at_root")
    # On the way to an attribute's gain, the books take entropies over the rows where it is known.
    problem, cell = Problem.of_rows(place.where_known(place.column(attribute)) if attribute else place, base)
    return problem, replace(cell, step=step) if step == "terms" else cell


def measuring(settings: Settings, impurity: Impurity) -> Settings:
    """The settings, with a criterion that uses this impurity."""
    criterion = next(name for name, its in CRITERIA.items() if its is impurity)
    return settings if settings.impurity is impurity else replace(settings, criterion=criterion)


def judge(problem: Problem, cell: Cell, typed: object) -> Verdict:
    """Judge a figure in any cell of a split's working. For a bare `Split`, see `Problem.of_counts`."""
    answer = read_answer(typed)
    if answer is None:
        return Verdict(Status.UNREADABLE, problem, cell)
    verdict, right = Verdict(Status.WRONG, problem, cell, answer), Attempt.of(problem.split)
    if answer.is_rounded(verdict.exact):
        return replace(verdict, status=Status.RIGHT)
    verdict = replace(
        verdict, is_traced=problem.place is None and cell.step in IMPURITIES
    )  # counts are given
    if cell.is_count:
        return replace(verdict, status=Status.ROUNDING) if answer.is_near(verdict.exact) else verdict
    route = rounding(right, cell, answer)
    if route or answer.is_near(verdict.exact):
        verdict = replace(verdict, status=Status.ROUNDING, route=route)
    found = explain(problem, right, cell, answer)
    if not found and verdict.status is Status.WRONG:
        found = _reproducing(miscounts(problem, right, cell, answer), verdict.exact, answer)[:1]
    return replace(verdict, mistakes=found)


def rounding(attempt: Attempt, cell: Cell, answer: Answer) -> Attempt | None:
    """The way of rounding that takes the attempt to the answer, if there is one."""
    if abs(cell.of(attempt) - answer.value) > FURTHEST:
        return None
    return next(
        (way for way in attempt.roundings(cell.step, answer.decimals) if answer.is_rounded(cell.of(way))),
        None,
    )


def explain(problem: Problem, attempt: Attempt, cell: Cell, answer: Answer) -> tuple[Mistake, ...]:
    """The mistakes that would turn the attempt's figure into the answer."""
    known = mistakes(problem, attempt, cell)
    if not answer.units and answer.decimals == FEWEST_DECIMALS:  # nobody gets a plain 0 by moving the point
        known = (mistake for mistake in known if mistake.cause != "decimal_slip")
    return _reproducing(known, float(cell.of(attempt)), answer)


def _reproducing(known: Iterable[Mistake], right: float, answer: Answer) -> tuple[Mistake, ...]:
    """One working for each cause; but of `other_attribute`, one for each attribute."""
    found: dict[tuple[str, str], Mistake] = {}
    for mistake in known:
        kind = mistake.cause, mistake.test.column.name
        if kind not in found and abs(mistake.value - right) > SAME and (way := mistake.leading_to(answer)):
            found[kind] = way
    return tuple(found.values())
