"""One step of a solution: a node's rows, each attribute's working, the choice, and its branches."""

from collections.abc import Iterator
from dataclasses import replace

from id3core.learn.candidates import Candidate
from id3core.learn.measures import TIE
from id3core.learn.tree import Node
from id3core.present import narration
from id3core.present.display import Display
from id3core.present.formulas import MOST_TERMS, Formulas, Working
from id3core.present.gain_table import headings
from id3core.present.names import class_counts, condition, place, shortened
from id3core.present.solution import tables
from id3core.present.solution.document import Block, Equations, Heading, Items, Prose, captioned, note, say
from id3core.present.solution.plan import Solution
from id3core.words import Message
from id3core.words.numbers import amount, fixed

MOST_ROWS_NAMED = 40
LONGEST_NAME = 40
FINE_DECIMALS = 8


def worked_step(solution: Solution, node: Node) -> Iterator[Block]:
    display = solution.display
    yield _heading(solution, node)
    yield say(display, _counts(node), *_members(node, display))
    yield impurity(node, display)
    for candidate in node.survey.candidates:
        yield from _attribute(node, candidate, display)
    yield Heading(4, display.text("solution.choice"))
    yield tables.gain_grid(node, display)
    yield say(display, *_choice(solution, node))
    children = solution.children(node)
    yield Items([Prose.of(display, *_outcome(solution, child)) for child in children[:MOST_TERMS]])
    if len(children) > MOST_TERMS:
        yield note(display, Message("solution.more_branches", more=len(children) - MOST_TERMS))


def brief_step(solution: Solution, node: Node) -> Iterator[Block]:
    display = solution.display
    yield _heading(solution, node)
    yield say(display, _counts(node))
    yield impurity(node, display)
    yield tables.gain_grid(node, display, with_branches=True)
    yield say(display, *_choice(solution, node))


def impurity(node: Node, display: Display) -> Equations:
    formulas = Formulas(display, node.tree.settings.impurity)
    return captioned([formulas.impurity_line(node.counts, node.impurity(display.base))], display)


def _heading(solution: Solution, node: Node) -> Heading:
    return Heading(3, solution.display.text("solution.step", number=solution.steps[node], place=place(node)))


def _counts(node: Node) -> Message:
    counts = class_counts(node.tree.table, node.counts)
    return Message("solution.counts", rows=amount(node.weight), counts=counts)


def _members(node: Node, display: Display) -> list[Message]:
    """Which rows are at a node, where they are few enough to look up."""
    reach = node.reach
    if not node.number or len(reach) > MOST_ROWS_NAMED:
        return []
    rows, weights = zip(*sorted(zip(reach.row.tolist(), reach.weight.tolist(), strict=True)), strict=True)
    names = [
        label if weight == 1 else display.text("solution.weighted_row", row=label, weight=amount(weight))
        for label, weight in zip(tables.row_labels(node.tree.table, list(rows)), weights, strict=True)
    ]
    return [Message("solution.members", rows=display.text("common.list.comma").join(names))]


def _attribute(node: Node, candidate: Candidate, display: Display) -> Iterator[Block]:
    name = shortened(candidate.column.name, LONGEST_NAME)
    yield Heading(4, display.text("solution.attribute", name=name))
    if not candidate.split.divides:
        yield say(display, *narration.scoring(node, candidate, display))
        return
    yield from tables.option_grids(node, candidate, display)
    working = replace(Working.of(candidate.test, candidate.split, display), attribute=name)
    # A branch's line is captioned with its counts, which its fractions alone do not name.
    counts = (class_counts(node.tree.table, candidate.split.counts[branch]) for branch in working.filled)
    yield Equations(
        [
            (
                display.text(
                    "common.as_is", text=next(counts) if "branch" in line.quantity else line.caption
                ),
                line,
            )
            for line in working.lines(node.tree.settings.by_ratio)
        ]
    )
    if (more := int((candidate.split.sizes > 0).sum()) - MOST_TERMS) > 0:
        yield note(display, Message("solution.more_branches", more=more))


def _choice(solution: Solution, node: Node) -> list[Message]:
    said = narration.choice(node, solution.display)
    if rivals := _blurred(solution, node):
        deciding = headings(node)[-1]
        figures = [
            f"{candidate.column.name} {fixed(deciding.of(candidate, solution.wording), FINE_DECIMALS)}"
            for candidate in (node.survey.leaders[0], *rivals)
        ]
        said.append(Message("solution.blurred", measure=deciding.name, figures=figures))
    return said


def _blurred(solution: Solution, node: Node) -> list[Candidate]:
    """The attributes that rounding shows in a false light: as good as the best, or not tied when they are."""
    deciding, display, best = headings(node)[-1], solution.display, node.survey.leaders[0]

    def behind(candidate: Candidate) -> bool:
        shown, top = (float(display.figure(deciding.of(one, display))) for one in (candidate, best))
        return abs(shown - top) > TIE if candidate.leads else shown < top

    return [rival for rival in node.survey.candidates if rival.shortlisted and rival.leads == behind(rival)]


def _outcome(solution: Solution, child: Node) -> list[Message]:
    branch = shortened(condition(child.parent.test, child.branch), 2 * LONGEST_NAME)
    counts = class_counts(child.tree.table, child.counts)
    said = Message("solution.branch" if counts else "solution.empty_branch", branch=branch, counts=counts)
    if child.is_leaf:
        return [said, *narration.leaf(child, solution.display)]
    if child in solution.steps:
        return [said, Message("solution.goes_on", number=solution.steps[child])]
    return [said, Message("solution.goes_deeper")]
