"""A solution from beginning to end: the table, the method, the steps, the tree and its rules."""

from collections.abc import Iterator
from itertools import islice

from id3core.learn.settings import Settings
from id3core.learn.tree import Node
from id3core.present import narration
from id3core.present.display import Display
from id3core.present.formulas import Formulas
from id3core.present.names import condition
from id3core.present.rules import rules, support
from id3core.present.solution import steps, tables
from id3core.present.solution.document import (
    Block,
    Document,
    Drawing,
    Heading,
    Items,
    Listing,
    Prose,
    captioned,
    note,
    say,
)
from id3core.present.solution.plan import Solution
from id3core.present.solution.sketch import MOST_COUNTS, sketch
from id3core.words import Message
from id3core.words.numbers import exact

MOST_LINES = 1_000  # of a listed tree or its rules, on paper
LIMITS = ("max_depth", "min_rows", "min_leaf", "min_gain", "significance")


def worked_solution(solution: Solution) -> Document:
    solution = solution.on_paper()
    display, table = solution.display, solution.tree.table
    title = display.text("solution.title", name=solution.name)
    facts = {"rows": len(table), "attributes": len(table.attributes), "target": table.target.name}
    blocks = [
        Heading(1, title),
        *([say(display, tables.left_out(solution))] if solution.left_out else []),
        _section(display, "table"),
        say(
            display,
            Message("solution.table", **facts),
            *[Message("solution.training")] * (table.origin is not None),
        ),
        *tables.data_grids(table, display),
        *(note(display, notice) for notice in table.notices),
        *method(solution),
        *answer(solution),
    ]
    return Document(title, display, blocks)


def summary(solution: Solution, whole: Solution) -> Document:
    """For a terminal: the gain tables of `solution` without their working, and the tree of `whole`."""
    display, tree = solution.display, solution.tree
    blocks: list[Block] = [note(display, notice) for notice in tree.table.notices]
    for node in solution.steps:
        blocks += steps.brief_step(solution, node)
    if solution.left_out:
        blocks.append(note(display, tables.left_out(solution), Message("solution.ask_for_depth")))
    blocks += [_section(display, "tree"), Listing(list(_listed(whole))), note(display, _size(solution))]
    return Document(solution.name, display, blocks)


def method(solution: Solution) -> Iterator[Block]:
    display, tree = solution.display, solution.tree
    has_gaps = any(column.missing for column in tree.table.attributes)
    letter = display.symbols.rows
    yield _section(display, "method")
    yield say(display, *_rules_of_growth(solution))
    yield captioned(
        Formulas(display, tree.settings.impurity).definitions(tree.settings.by_ratio, has_gaps), display
    )
    yield note(
        display,
        Message("solution.method.symbols", rows=letter),
        *[Message("solution.method.gaps", rows=letter)] * has_gaps,
        *[Message("solution.method.split_info")] * tree.settings.by_ratio,
        Message(f"solution.method.{'by_hand' if solution.by_hand else 'exact'}", decimals=display.decimals),
    )


def answer(solution: Solution) -> Iterator[Block]:
    display, tree = solution.display, solution.tree
    yield _section(display, "working")
    if tree.root.is_leaf:
        yield say(display, narration.opening(tree.root), *narration.leaf(tree.root, display))
        yield steps.impurity(tree.root, display)
    for node in solution.steps:
        yield from steps.worked_step(solution, node)
    yield _section(display, "tree")
    yield from _tree(solution)
    yield _section(display, "rules")
    found = list(islice(rules(tree, display.language, solution.levels, solution.show_empty), MOST_LINES + 1))
    if found:
        yield Items([Prose.of(display, rule) for rule in found[:MOST_LINES]], is_numbered=True)
    if solution.left_out or len(found) > MOST_LINES:
        yield note(display, Message("solution.some_rules", shown=len(found[:MOST_LINES]), leaves=tree.leaves))


def _section(display: Display, name: str) -> Heading:
    return Heading(2, display.text(f"solution.section.{name}"))


def _rules_of_growth(solution: Solution) -> Iterator[Message]:
    settings, table = solution.tree.settings, solution.tree.table
    yield Message(f"solution.method.{settings.criterion}")
    if settings.by_ratio and settings.average_gain_rule:
        yield Message("solution.method.average_gain_rule")
    if not all(column.is_numeric for column in table.attributes):
        yield Message(f"solution.method.{settings.splits}")
    if any(column.is_numeric for column in table.attributes):
        yield Message("solution.method.numbers")
    if settings.missing == "value":
        yield Message("solution.method.missing_as_value")
    for name in LIMITS:
        if (limit := getattr(settings, name)) != getattr(Settings(), name):
            yield Message(f"solution.method.{name}", limit=exact(limit))


def _tree(solution: Solution) -> Iterator[Block]:
    """A drawing of as much as fits on a page and, if that is not all, a listing."""
    display, classes = solution.display, solution.tree.table.classes
    root, levels = sketch(solution)
    said = [_size(solution)]
    if root:
        yield Drawing(root)
        said += [Message("solution.counts_key", classes=" : ".join(classes))] * (len(classes) <= MOST_COUNTS)
        said += [Message("solution.top_levels", levels=levels)] * (levels < solution.tree.depth)
    yield note(display, *said)
    if levels < solution.levels:
        lines = list(islice(_listed(solution), MOST_LINES + 1))
        yield Listing(lines[:MOST_LINES])
        if len(lines) > MOST_LINES:
            yield note(display, Message("solution.first_lines", shown=MOST_LINES))


def _size(solution: Solution) -> Message:
    return Message("solution.size", leaves=solution.tree.leaves, depth=solution.tree.depth)


def _listed(solution: Solution) -> Iterator[tuple[int, Prose]]:
    root = solution.tree.root
    waiting = [(0, node) for node in reversed(solution.children(root) or [root])]
    while waiting:
        depth, node = waiting.pop()
        yield depth, Prose.of(solution.display, _line(solution, node))
        waiting += [(depth + 1, child) for child in reversed(solution.children(node))]


def _line(solution: Solution, node: Node) -> Message:
    branch = condition(node.parent.test, node.branch) if node.number else Message("common.root")
    if node.is_leaf:
        return Message("solution.listed.leaf", branch=branch, label=node.class_name, support=support(node))
    if node in solution.steps:
        return Message("common.as_is", text=branch)
    return Message("solution.listed.folded", branch=branch, nodes=int(node.tree.span[node.number]) - 1)
