"""A node's gain table: which columns it has, and its HTML."""

from dataclasses import dataclass
from html import escape

from id3core.learn.candidates import Candidate
from id3core.learn.measures import shares
from id3core.learn.tree import Node
from id3core.present import fragments, markup
from id3core.present.colours import FEW_CLASSES, class_colour
from id3core.present.display import Display
from id3core.present.formulas import QUANTITIES, Formulas, Line, Working
from id3core.present.markup import Math
from id3core.present.names import shortened
from id3core.words import Message
from id3core.words.numbers import amount

MOST_BRANCHES = 6
MOST_IN_KEY = 8
# Of more attributes than this the best come first, or the winner might be out of sight.
MOST_UNRANKED, MOST_UNRANKED_IF_CROWDED = 10, 6


@dataclass(frozen=True)
class Heading:
    figure: str  # the property of `Split`
    quantity: str  # what the books call it

    @property
    def name(self) -> Message:
        return Message(f"common.quantity.{self.quantity}")

    def symbol(self, formulas: Formulas) -> Math:
        """Nothing, where the book has no symbol for it."""
        if self.quantity == "known_share":
            return markup.letter("ρ")
        if self.quantity.startswith("known_"):
            return formulas.symbol(formulas.impurity, rows=formulas.rows(known_only=True))
        return formulas.symbol(self.quantity) if getattr(formulas.display.symbols, self.quantity) else Math()

    def of(self, candidate: Candidate, display: Display) -> float:
        return float(getattr(display.rebased(candidate.split), self.figure))


def headings(node: Node) -> list[Heading]:
    """The columns of figures for the tree's criterion. The last one decides."""
    settings = node.tree.settings
    _, remainder, gain = QUANTITIES[settings.impurity]
    columns = [Heading("remainder", remainder), Heading("gain", gain)]
    if any(candidate.split.missing for candidate in node.survey.candidates):
        columns.insert(1, Heading("known_share", "known_share"))
    if settings.by_ratio:
        columns += [Heading("split_info", "split_info"), Heading("gain_ratio", "gain_ratio")]
    return columns


def impurity_html(node: Node, display: Display) -> str:
    """The node's own impurity with its working, and the key to the colours."""
    formulas = Formulas(display, node.tree.settings.impurity)
    line = formulas.impurity_line(node.counts, node.impurity(display.base))
    if node.counts.nonzero()[0].size > MOST_IN_KEY:  # the working has the whole sum
        line = Line(line.quantity, (line.sides[0], line.sides[-1]))
    table = node.tree.table
    codes = (
        range(len(table.classes))
        if len(table.classes) <= FEW_CLASSES
        else node.counts.nonzero()[0][:MOST_IN_KEY].tolist()
    )
    key = " ".join(fragments.class_name(table, code) for code in codes)
    return f'<div class="impurity">{fragments.math(line.math)}<span class="key">{key}</span></div>'


def gain_table_html(node: Node, display: Display, scored: int | None = None) -> str:
    """With `scored`, only so many attributes have their figures, and nothing gives the winner away."""
    candidates, columns = node.survey.candidates, headings(node)
    if Heading("known_share", "known_share") in columns:  # each gain then starts from an impurity of its own
        columns.insert(0, Heading("before", f"known_{node.tree.settings.impurity}"))
    shown = list(candidates[:scored])
    crowded = " crowded" * (len(columns) > 2)
    if len(candidates) > (MOST_UNRANKED_IF_CROWDED if crowded else MOST_UNRANKED):
        shown = shown[::-1] if scored else sorted(shown, key=lambda c: -round(columns[-1].of(c, display), 12))
    scale = max((columns[-1].of(candidate, display) for candidate in shown), default=0) or 1
    if scored is not None:
        scale = 1 if node.tree.settings.by_ratio else node.impurity(display.base)
    rows = [
        f'<tr class="{_mark(node, candidate, scored)}">'
        f"{_row(node, candidate, columns, scale, display, scored)}</tr>"
        for candidate in shown
    ]
    blanks = "<td></td>" + '<td class="figure">?</td>' * len(columns)
    rows += [
        f'<tr class="faint"><th>{_name(candidate)}</th>{blanks}</tr>'
        for candidate in candidates[len(shown) :]
    ]
    head = _head(node, columns, display)
    return f'<div class="scrolls"><table class="gains{crowded}">{head}{"".join(rows)}</table></div>'


def _head(node: Node, columns: list[Heading], display: Display) -> str:
    impurity = node.tree.settings.impurity
    formulas = Formulas(display, impurity)
    cells = "".join(
        f'<th class="figure">{column.name.html(display.language)}'
        f"<br>{fragments.math(column.symbol(formulas))}</th>"
        for column in columns
    )
    branches = display.html(f"steps.table.branches.{impurity}")
    return (
        f"<thead><tr><th>{display.html('steps.table.attribute')}</th><th>{branches}</th>{cells}</tr></thead>"
    )


def _mark(node: Node, candidate: Candidate, scored: int | None) -> str:
    if scored is not None:
        return "latest" if candidate is node.survey.candidates[scored - 1] else ""
    if not node.is_leaf and candidate is node.chosen:
        return "best"
    return "" if candidate.shortlisted else "faint"


def _row(
    node: Node,
    candidate: Candidate,
    columns: list[Heading],
    scale: float,
    display: Display,
    scored: int | None,
) -> str:
    figures = [column.of(candidate, display) for column in columns]
    cells = [display.figure(figure) for figure in figures]
    cells[-1] += f'<span class="bar"><span style="width:{figures[-1] / scale:.0%}"></span></span>'
    tag = "" if scored is not None or node.is_leaf else _tag(node, candidate, display)
    return f"<th>{_name(candidate)}{tag}</th><td>{_branches(candidate, display)}</td>" + "".join(
        f'<td class="figure">{cell}</td>' for cell in cells
    )


def _name(candidate: Candidate) -> str:
    return escape(shortened(candidate.column.name, 60))


def _tag(node: Node, candidate: Candidate, display: Display) -> str:
    if candidate is node.chosen:
        word = "chosen"
    elif candidate.leads:
        word = "tied" if len(node.survey.leaders) > 1 else "best"
    else:
        return ""
    return f'<span class="tag">{display.html(f"steps.table.{word}")}</span>'


def _branches(candidate: Candidate, display: Display) -> str:
    working = Working.of(candidate.test, candidate.split, display)
    split = working.split
    width = len(split.sizes)
    is_few = width <= MOST_BRANCHES and not (candidate.column.is_numeric and candidate.test.is_multiway)
    filled = split.sizes.nonzero()[0]
    shown = range(width) if is_few else filled[: MOST_BRANCHES - 1].tolist()
    chips = [_chip(working, branch) for branch in shown]
    if len(filled) > len(shown):
        chips.append(
            f'<div class="chip note">{display.html("steps.table.more", more=len(filled) - len(shown))}</div>'
        )
    return f'<div class="chips">{"".join(chips)}</div>'


def _chip(working: Working, branch: int) -> str:
    """A branch: its value, its counts and its impurity."""
    split, name = working.split, working.branches[branch]
    value = f'<span class="value" title="{escape(name[:500])}">{escape(shortened(name, 28))}</span>'
    if not split.sizes[branch]:
        return f'<div class="chip empty">{value}<span>{working.display.html("tree.empty")}</span></div>'
    counts = split.counts[branch]
    mix = "".join(
        f'<i style="flex:{share:.3f};background:{class_colour(code)}"></i>'
        for code, share in enumerate(shares(counts).tolist())
        if share
    )
    is_few = counts.nonzero()[0].size <= FEW_CLASSES
    rows = (
        fragments.class_counts(counts)
        if is_few
        else working.display.html("common.rows", rows=amount(split.sizes[branch]))
    )
    figures = f"<span>{rows}</span><span>{working.display.figure(split.impurities[branch])}</span>"
    return (
        f'<div class="chip">{value}<span class="mix">{mix}</span><span class="figures">{figures}</span></div>'
    )
