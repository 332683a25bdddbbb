"""A whole working, marked as a teacher marks it: one mistake is counted once, where it is made."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from id3core.data.spelling import trimmed
from id3core.teach.homework.answers import Answer
from id3core.teach.homework.attempt import Attempt
from id3core.teach.homework.cells import Cell
from id3core.teach.homework.checking import FURTHEST, Status, Verdict, explain, judge, rounding
from id3core.teach.homework.problem import Problem

LARGEST = 10**7  # no later line is worked out from a figure above this


@dataclass(frozen=True)
class Marks:
    verdicts: dict[Cell, Verdict]  # of the cells that are filled in, in the order of the working

    @property
    def first_wrong(self) -> Verdict | None:
        return next((verdict for verdict in self.verdicts.values() if verdict.status is Status.WRONG), None)


def cells(problem: Problem, by_ratio: bool = False, counts: bool = True, branches: bool = True) -> list[Cell]:
    """The worksheet's cells in the order of the working. A branch that has no rows has none."""
    split = problem.split
    labels = range(len(problem.classes) if counts else 0)
    found = [*(Cell("class_counts", label=label) for label in labels), Cell("before")]
    for branch in np.flatnonzero(split.sizes).tolist() if branches else ():
        found += [Cell("counts", branch, label) for label in labels]
        found += [Cell("impurities", branch), Cell("terms", branch)]
    steps = ["remainder", *["known_gain"][: bool(split.missing)], "gain"]
    return found + [Cell(step) for step in steps + ["split_info", "gain_ratio"] * by_ratio]


def mark(problem: Problem, entries: Mapping[Cell, str]) -> Marks:
    """Any cell may be empty."""
    verdicts: dict[Cell, Verdict] = {}
    sheet = cells(problem, by_ratio=True, branches=any(cell.branch is not None for cell in entries))
    for cell in sheet:
        if trimmed(entries.get(cell, "")):
            verdict = judge(problem, cell, entries[cell])
            earlier = [v for v in verdicts.values() if v.answer and v.cell.leads_to(cell)]
            if verdict.status is Status.WRONG and _is_traced(cell, sheet, {v.cell for v in earlier}):
                causes = tuple(mistake for mistake in verdict.mistakes if mistake.cause != "miscount")
                verdict = replace(verdict, mistakes=causes, is_traced=True)
            is_settled = verdict.answer is None or verdict.status is Status.RIGHT
            verdicts[cell] = verdict if is_settled or not earlier else _in_the_light_of(earlier, verdict)
    return Marks(verdicts)


def _is_traced(cell: Cell, sheet: list[Cell], filled: set[Cell]) -> bool:
    """Whether the student has entered all the figures that this one is directly made from."""
    above = [other for other in sheet if other.leads_to(cell)]
    figures = [other for other in above if not other.is_count]
    direct = [other for other in figures if not any(map(other.leads_to, figures))] or above
    return bool(direct) and filled.issuperset(direct)


def _in_the_light_of(earlier: list[Verdict], verdict: Verdict) -> Verdict:
    """The verdict on a figure, given the student's own figures that it was worked out from."""
    problem, cell, answer = verdict.problem, verdict.cell, verdict.answer
    assert answer
    faults = [v for v in earlier if v.status in (Status.WRONG, Status.CARRIED)]
    attempts = list(_own_attempts(problem, earlier))
    route = next(filter(None, (_route(attempt, cell, answer) for attempt in attempts)), None)
    if not faults:
        is_fair = route and abs(answer.value - verdict.exact) <= FURTHEST
        if is_fair and all(v.is_accepted for v in earlier):
            return replace(verdict, status=Status.ROUNDING, route=route, mistakes=())
        return (
            replace(verdict, status=Status.CARRIED, route=route, mistakes=())
            if route and not is_fair
            else verdict
        )
    if route and not verdict.is_accepted:
        return replace(verdict, status=Status.CARRIED, route=route, mistakes=())
    if verdict.status is not Status.WRONG:
        return verdict
    # With empty cells in between, the mistake itself is what was carried: base 10 all the way down.
    made = {cause for fault in faults for cause in fault.causes} - {"miscount", "decimal_slip"}
    if again := [mistake for mistake in verdict.mistakes if mistake.cause in made and mistake.factor == 1]:
        return replace(verdict, status=Status.CARRIED, route=again[0].attempt, mistakes=())
    return replace(verdict, mistakes=explain(problem, attempts[0], cell, answer) or verdict.mistakes)


def _route(attempt: Attempt, cell: Cell, answer: Answer) -> Attempt | None:
    figure = float(cell.of(attempt))
    if answer.is_rounded(figure):
        return attempt
    return rounding(attempt, cell, answer) or (attempt if answer.is_near(figure) else None)


def _own_attempts(problem: Problem, earlier: list[Verdict]) -> Iterator[Attempt]:
    """The working from the student's figures. Counts that disagree leave a choice of which were used."""
    own = {v.cell: v.answer.value for v in earlier if v.answer and abs(v.answer.value) < LARGEST}
    right = problem.split
    tables = {"counts": right.counts.copy(), "class_counts": right.class_counts.copy()}
    for cell, figure in own.items():
        if cell.is_count:
            tables[cell.step][cell.index] = max(figure, 0)
    given = {cell: figure for cell, figure in own.items() if not cell.is_count}
    attempt = replace(Attempt.of(right), counts=tables["counts"], start=tables["class_counts"], given=given)
    yield attempt
    if not np.array_equal(attempt.counts.sum(axis=0), attempt.class_counts):
        yield replace(attempt, weighing=(attempt.sizes, float(attempt.class_counts.sum())))
        yield replace(attempt, start=None)
