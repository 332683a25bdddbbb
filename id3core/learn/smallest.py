"""The tree of fewest nodes that fits the rows as well as any tree can, by memoised search.

A set of rows is an integer with one bit a row, so that intersecting two sets is a single `&`.
"""

from functools import cache
from math import inf, prod

import numpy as np

from id3core.data.table import Bools, Column, Ints, Table
from id3core.learn.assembly import assemble
from id3core.learn.measures import commonest
from id3core.learn.options import Test
from id3core.learn.reach import count
from id3core.learn.tree import Tree
from id3core.words import InputError

MAX_ROWS = 2000
MAX_WORK = 16_000_000  # sets of rows that tests can single out, times the branches to try at each

Rows = int
Question = tuple[
    Column, int | None, list[Rows]
]  # an attribute, its last code below a cut, each branch's rows


def smallest_tree(table: Table) -> Tree:
    """It has ID3's kinds of test. A missing category counts as a value of its own."""
    table = table.with_missing_as_value()
    _refuse_if_hard(table)
    search = _Search(table)

    def ask(rows: Rows, numbers: Ints) -> tuple[Test, list[Rows]] | None:
        if search.can_be_leaf(rows):
            return None
        column, cut, branches = search.best[rows]
        return _test(column, cut, numbers), [rows & branch for branch in branches]

    everything = (1 << len(table)) - 1
    search.size(everything, inf)
    return assemble(table, everything, ask)


class _Search:
    def __init__(self, table: Table) -> None:
        self.questions = [question for column in table.attributes for question in _questions(column)]
        self.may_say = [_as_set(rows) for rows in _best_answers(table)]
        self.best: dict[Rows, Question] = {}
        self.known: dict[Rows, float] = {}  # the size where `best` has the set, else a lower bound
        self.can_be_leaf = cache(self._can_be_leaf)

    def _can_be_leaf(self, rows: Rows) -> bool:
        return any(rows & content == rows for content in self.may_say)

    def size(self, rows: Rows, limit: float) -> float:
        """The fewest nodes for these rows if that is under `limit`; otherwise some bound that is not."""
        if self.can_be_leaf(rows):
            return 1
        if self.known.get(rows, 3) >= limit or rows in self.best:
            return self.known.get(rows, 3)
        for question in self.questions:
            parts = [rows & branch for branch in question[2]]
            if rows in parts:
                continue
            size = 1.0 + len(parts)
            for part in parts:
                if size < limit:
                    size += self.size(part, limit - size + 1) - 1
            if size < limit:
                limit, self.best[rows] = size, question
        self.known[rows] = limit
        return limit


def _best_answers(table: Table) -> Bools:
    """Class by row: whether the class is commonest among the rows that agree with that row on everything."""
    _, twins = np.unique(table.cells, axis=1, return_inverse=True)
    counts = count(table.target.codes, len(table.classes), twins, len(table), np.ones(len(table)))
    return commonest(counts)[:, twins]


def _questions(column: Column) -> list[Question]:
    if not column.is_numeric:
        return [(column, None, [_as_set(column.codes == code) for code in range(len(column.values))])]
    cuts = np.unique(column.codes)[:-1].tolist()
    return [(column, cut, [_as_set(column.codes <= cut), _as_set(column.codes > cut)]) for cut in cuts]


def _test(column: Column, cut: int | None, rows: Ints) -> Test:
    return (
        Test(column) if cut is None else Test.between(column, column.codes[rows], column.codes[rows] <= cut)
    )


def _as_set(rows: Bools) -> Rows:
    return int.from_bytes(np.packbits(rows, bitorder="little").tobytes(), "little")


def _refuse_if_hard(table: Table) -> None:
    if gappy := [column.name for column in table.attributes if column.missing]:
        raise InputError("comparing.smallest_missing", names=gappy)
    sets, branches = [], 0
    for column in table.attributes:
        values = len(column.values)
        sets.append(values * (values + 1) // 2 if column.is_numeric else values + 1)
        branches += 2 * (values - 1) if column.is_numeric else values
    if len(table) > MAX_ROWS or min(2 ** len(table), prod(sets)) * branches > MAX_WORK:
        raise InputError("comparing.smallest_too_large", rows=MAX_ROWS, work=MAX_WORK)
