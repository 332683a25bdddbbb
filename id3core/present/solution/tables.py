"""The tables of a solution: the rows, each node's gains, and an attribute's thresholds."""

from collections.abc import Iterator

import numpy as np

from id3core.data.table import Role, Table
from id3core.data.writing import csv_bytes
from id3core.learn.candidates import Candidate
from id3core.learn.tree import Node
from id3core.present.display import Display
from id3core.present.formulas import Formulas, Working
from id3core.present.gain_table import Heading, headings
from id3core.present.names import branch_name, condition, conditions, shortened
from id3core.present.solution.document import Block, Field, Grid, note
from id3core.present.solution.plan import Solution
from id3core.words import Message
from id3core.words.numbers import amount, exact

PAGE_WIDTH, WIDEST_COLUMN, COLUMN_GAP = 104, 24, 3  # in letters
WHOLE_UP_TO, FIRST_ROWS = 160, 30
LONGEST_CELL = 120
MOST_CUTS, MOST_SUBSETS = 20, 7
MOST_BRANCHES = 6


def row_labels(table: Table, rows: list[int]) -> list[str]:
    if identifiers := table.with_role(Role.IDENTIFIER):
        return [shortened(identifiers[0].cell(row), WIDEST_COLUMN) for row in rows]
    return [str(table.row_number(row)) for row in rows]


def data_grids(table: Table, display: Display) -> Iterator[Block]:
    rows = list(range(len(table) if len(table) <= WHOLE_UP_TO else FIRST_ROWS))
    columns, identifiers = (*table.attributes, table.target), table.with_role(Role.IDENTIFIER)
    fields = [Field(identifiers[0].name if identifiers else display.text("solution.row"))]
    fields += [Field(shortened(column.name, LONGEST_CELL), column.is_numeric) for column in columns]
    cells = [
        [label, *(shortened(column.cell(row), LONGEST_CELL) for column in columns)]
        for row, label in zip(rows, row_labels(table, rows), strict=True)
    ]
    yield from _page_wide(Grid(fields, cells))
    if len(rows) < len(table):
        yield note(display, Message("solution.first_rows", shown=len(rows), rows=len(table)))


def _page_wide(grid: Grid) -> Iterator[Grid]:
    """A wide table in parts that fit a page, each with the first column again."""
    first, *widths = (min(width, WIDEST_COLUMN) + COLUMN_GAP for width in grid.widths)
    parts, room = [[0]], PAGE_WIDTH - first
    for column, width in enumerate(widths, 1):
        if width > room:
            parts, room = [*parts, [0]], PAGE_WIDTH - first
        parts[-1].append(column)
        room -= width
    for part in parts:
        yield Grid([grid.fields[i] for i in part], [[row[i] for i in part] for row in grid.rows])


def gain_grid(node: Node, display: Display, with_branches: bool = False) -> Grid:
    columns, candidates = headings(node), node.survey.candidates
    formulas = Formulas(display, node.tree.settings.impurity)
    fields = [
        Field(display.text("steps.table.attribute")),
        *(Field(column.name.text(display.language), True, column.symbol(formulas)) for column in columns),
        Field(""),
    ]
    rows = [
        [
            shortened(_question(candidate), LONGEST_CELL // 2),
            *(display.figure(column.of(candidate, display)) for column in columns),
            _mark(node, candidate, display),
        ]
        for candidate in candidates
    ]
    if with_branches:
        fields.append(Field(display.text("solution.branches", classes=_class_order(node.tree.table))))
        for row, candidate in zip(rows, candidates, strict=True):
            row.append(_branches(candidate, display))
    return Grid(fields, rows, candidates.index(node.chosen))


def _question(candidate: Candidate) -> str:
    return candidate.column.name if candidate.test.is_multiway else condition(candidate.test, 0)


def _mark(node: Node, candidate: Candidate, display: Display) -> str:
    if candidate is node.chosen:
        return display.text("solution.chosen")
    if candidate.leads:
        return display.text("steps.table.tied" if len(node.survey.leaders) > 1 else "steps.table.best")
    return ""


def _class_order(table: Table) -> str:
    return shortened(":".join(table.classes), LONGEST_CELL // 2)


def _branches(candidate: Candidate, display: Display) -> str:
    working = Working.of(candidate.test, candidate.split, display)
    filled, counts = working.filled, candidate.split.counts
    parts = [
        f"{shortened(working.branches[v], WIDEST_COLUMN)} [{':'.join(map(amount, counts[v].tolist()))}]"
        for v in filled[:MOST_BRANCHES]
    ]
    return "  ".join(parts + ["…"] * (len(filled) > MOST_BRANCHES))


def option_grids(node: Node, candidate: Candidate, display: Display) -> Iterator[Block]:
    """The thresholds or subsets that were tried, and what each gains. Of very many, the best."""
    options = candidate.options
    if options is None or len(options.at) < 2:
        return
    kind = "thresholds" if candidate.column.is_numeric else "subsets"
    most = MOST_CUTS if candidate.column.is_numeric else MOST_SUBSETS
    shown = np.sort(np.argsort(-options.split.gain.round(12), kind="stable")[:most]).tolist()
    tests = [options.test(option) for option in shown]
    names = [
        shortened(f"{{{branch_name(test, 0)}}}", LONGEST_CELL)
        if test.threshold is None
        else exact(test.threshold)
        for test in tests
    ]
    splits = [display.rebased(options.split.take(option)) for option in shown]
    rows = [
        [column.name.text(display.language), *(display.figure(getattr(s, column.figure)) for s in splits)]
        for column in headings(node)
        if column.figure in ("remainder", "gain")
    ]
    key = f"solution.{kind}.{'all' if len(shown) == len(options.at) else 'best'}"
    best = condition(candidate.test, 0)
    yield note(display, Message(key, tried=len(options.at), shown=len(shown), best=shortened(best, 80)))
    fields = [Field(display.text(f"solution.{kind}.name")), *(Field(name, True) for name in names)]
    yield from _page_wide(Grid(fields, rows))


def gains_csv(solution: Solution) -> bytes:
    """Every gain table in one sheet, with a row for each attribute at each node."""
    display, tree = solution.display, solution.tree
    columns = headings(tree.root)  # a cell that is missing at any node is missing at the root too
    impurity = Heading("before", tree.settings.impurity)
    names = [display.text(f"solution.csv.{name}") for name in ("step", "node", "rows", "attribute", "split")]
    names += [column.name.text(display.language) for column in (impurity, *columns)]
    joint = display.text("solution.rule.and")
    rows: list[list[object]] = []
    for node, step in solution.steps.items():
        where = [step, joint.join(conditions(node)) or display.text("common.root"), amount(node.weight)]
        for candidate in node.survey.candidates:
            question = "" if candidate.test.is_multiway else _question(candidate)
            figures = [display.figure(column.of(candidate, display)) for column in (impurity, *columns)]
            rows.append([*where, candidate.column.name, question, *figures, _mark(node, candidate, display)])
    if solution.left_out:
        rows.append([left_out(solution).text(display.language), *[""] * len(names)])
    return csv_bytes([*names, display.text("solution.csv.choice")], rows)


def left_out(solution: Solution) -> Message:
    facts = {"levels": solution.levels, "depth": solution.tree.depth, "splits": solution.left_out}
    return Message("solution.left_out", **facts)
