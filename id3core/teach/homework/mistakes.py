"""The mistakes that students make, each as the working that it leads to."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from id3core.learn.measures import TINY, Impurity
from id3core.learn.options import Test
from id3core.teach.homework.answers import FEWEST_DECIMALS, Answer
from id3core.teach.homework.attempt import IMPURITIES, Attempt
from id3core.teach.homework.cells import AFTER_SUBTRACTING, AFTER_WEIGHING, Cell
from id3core.teach.homework.problem import Problem

LOGARITHMS = {"log10": 10.0, "ln": math.e, "log2": 2.0}
MOST_RECOUNTS = 2_000_000  # cells in the stack of miscounted tables
WORTH_ROUNDING = 0.05  # rounding on the way moves no figure further than this


@dataclass(frozen=True, eq=False)
class Mistake:
    """The student wrote `factor` times what `attempt` has in `cell`."""

    cause: str
    attempt: Attempt
    cell: Cell
    test: Test
    factor: float = 1
    facts: dict[str, int] = field(default_factory=dict)

    @property
    def value(self) -> float:
        return float(self.factor * self.cell.of(self.attempt))

    def leading_to(self, answer: Answer) -> "Mistake | None":
        """This mistake, worked exactly or on paper, if that gives the answer."""
        if abs(self.value - answer.value) > WORTH_ROUNDING:
            return None
        # A point may have moved before the figure was rounded, or after: 2.47 or 2.470 from 0.247.
        moved = max(answer.decimals + round(math.log10(abs(self.factor))), FEWEST_DECIMALS)
        places = dict.fromkeys([moved, answer.decimals])
        papers = (
            paper for decimals in places for paper in self.attempt.shortenings(self.cell.step, decimals)
        )
        ways = chain([self], (replace(self, attempt=paper) for paper in papers))
        return next((way for way in ways if answer.is_rounded(way.value)), None)


def mistakes(problem: Problem, right: Attempt, cell: Cell) -> Iterator[Mistake]:
    """Every known mistake, the commonest first. Some change nothing in a given cell."""

    def slip(cause: str, attempt: Attempt = right, read: Cell = cell, factor: float = 1) -> Mistake:
        return Mistake(cause, attempt, read, problem.test, factor)

    if right.impurity is Impurity.ENTROPY:
        yield from (slip(cause, replace(right, base=base)) for cause, base in LOGARITHMS.items())
    yield from (slip(cause, attempt) for cause, attempt in _in_the_method(right, cell))
    yield slip("sign", factor=-1)
    yield from _of_the_whole_table(problem, right, cell)
    if cell.step in ("impurities", "terms"):
        yield slip(
            "weighted_for_plain", read=replace(cell, step="terms" if cell.step != "terms" else "impurities")
        )
    if cell.step in (*AFTER_WEIGHING, "split_info"):
        yield from (Mistake("other_attribute", Attempt.of(r.split), cell, r.test) for r in problem.rivals)
    if cell.step == "gain_ratio":
        yield slip("ratio_by_class_entropy", replace(right, divisor=right.class_counts))
    if cell.step == "gain":
        yield slip("unscaled_gain", read=Cell("known_gain"))
    if right.impurity is Impurity.GINI and cell.step not in AFTER_SUBTRACTING:
        yield slip("sum_of_squares", replace(right, bare=True))
    yield from (slip("decimal_slip", factor=factor) for factor in (10, 0.1))


def _in_the_method(right: Attempt, cell: Cell) -> Iterator[tuple[str, Attempt]]:
    filled = (right.sizes > 0).astype(float)
    yield "remainder_as_gain", replace(right, fall=("remainder",))
    if cell.step in AFTER_WEIGHING:
        yield "unweighted_sum", replace(right, weighing=(filled, 1.0))
    for branches in dict.fromkeys(
        [filled.sum(), len(filled)]
    ):  # the empty branches may have been counted too
        yield "unweighted_mean", replace(right, weighing=(filled, branches))
    if cell.step in AFTER_SUBTRACTING:
        yield "sign", replace(right, fall=("remainder", "before"))
    elif right.impurity is Impurity.ENTROPY:
        yield "sign", replace(right, bare=True)


def _of_the_whole_table(problem: Problem, right: Attempt, cell: Cell) -> Iterator[Mistake]:
    test, root = problem.test, problem.root
    if root and cell.step in AFTER_SUBTRACTING:
        yield Mistake("root_entropy", replace(right, start=root.counts), cell, test)
    if root:
        yield Mistake("root_weights", replace(right, weighing=(right.sizes, root.weight)), cell, test)
    for whole in problem.on_whole_table:
        yield Mistake("whole_table", Attempt.of(whole.split), cell, whole.test)
    if problem.place and cell.step in IMPURITIES[:2]:
        all_rows = replace(Attempt.of(problem.split), start=problem.place.root.counts)
        yield Mistake("whole_table", all_rows, Cell("before"), test)


def miscounts(problem: Problem, right: Attempt, cell: Cell, answer: Answer) -> Iterator[Mistake]:
    """One row counted in the wrong class, wherever that comes close to the answer."""
    counts, classes = right.counts, right.counts.shape[1]
    if np.count_nonzero(counts) * classes * counts.size > MOST_RECOUNTS:
        return
    moves = [
        (branch, source, target)
        for branch, source in np.argwhere(counts >= 1 - TINY).tolist()
        for target in range(classes)
        if target != source and cell.branch in (None, branch)
    ]
    stack = np.repeat(counts[..., None], len(moves), axis=2)
    for number, (branch, source, target) in enumerate(moves):
        stack[branch, [source, target], number] += -1, 1
    # The row may have been miscounted in its branch alone, or at the node as well.
    for start in (right.class_counts, None):
        stacked = replace(right, counts=stack, start=None if start is None else start[:, None])
        distance = abs(np.broadcast_to(cell.of(stacked), len(moves)) - answer.value)
        for number in np.argsort(distance, kind="stable")[:4].tolist():
            facts = dict(zip(("branch", "source", "target"), moves[number], strict=True))
            attempt = replace(right, counts=stack[..., number], start=start)
            yield Mistake("miscount", attempt, cell, problem.test, facts=facts)
