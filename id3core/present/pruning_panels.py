"""Sentences and tables for pruning and testing."""

from collections.abc import Sequence
from html import escape

from id3core.data.table import Floats, Table
from id3core.learn.evaluation import Score
from id3core.learn.nodes import Stop
from id3core.learn.overfitting import best_cuts
from id3core.learn.pruning import Link, Pruning, Trial, equally_weak
from id3core.learn.tree import Node, Tree
from id3core.present import fragments, markup
from id3core.present.colours import FEW_CLASSES
from id3core.present.display import Display
from id3core.present.markup import EQUALS, MINUS
from id3core.present.names import place, shortened
from id3core.words import Message
from id3core.words.numbers import amount, fixed, percent

LOG_LINES = 7
MOST_CLASSES = 25


def scored(score: Score) -> str:
    return f"{score.right}/{score.rows} = {percent(score.accuracy)}"


def small_figure(value: float, display: Display) -> str:
    """Alphas and costs are small, and on a large table tiny: they need more decimals than a gain."""
    return fixed(value, display.decimals + (4 if 0 < value < 0.001 else 1))


def _method(pruning: Pruning[Trial]) -> str:
    return "pre" if pruning.reason == Stop.VALIDATION else "reduced_error"


def narrate_trial(pruning: Pruning[Trial], trial: Trial) -> tuple[list[Message], list[Message]]:
    node = Node(pruning.tree, trial.node)
    method = _method(pruning)
    facts = {"place": place(node), "attribute": node.test.column.name, "label": node.class_name}
    change = (trial.split.right > trial.leaf.right) - (trial.split.right < trial.leaf.right)
    verdict = {1: "split_better", -1: "leaf_better", 0: "equal_cut" if trial.cut else "equal_kept"}[change]
    accuracies = {"split": percent(trial.split.accuracy), "leaf": percent(trial.leaf.accuracy)}
    return [Message(f"pruning.{method}.question", **facts)], [
        Message(f"pruning.{method}.{verdict}", **accuracies)
    ]


def narrate_link(pruning: Pruning[Link], at: int, display: Display) -> tuple[list[Message], list[Message]]:
    node, alpha = (
        Node(pruning.tree, pruning.decisions[at].node),
        small_figure(pruning.decisions[at].alpha, display),
    )
    facts = {"attribute": node.test.column.name, "label": node.class_name, "alpha": alpha}
    remarks = [
        Message("pruning.cost.verdict", **facts),
        *[Message("pruning.cost.tie")] * equally_weak(pruning, at),
    ]
    return [Message("pruning.cost.question", place=place(node), **facts)], remarks


def narrate_alpha(
    pruning: Pruning[Link], cuts: int, scores: list[Score], display: Display
) -> tuple[list[Message], list[Message]]:
    alpha = small_figure(pruning.decisions[cuts - 1].alpha if cuts else 0, display)
    sizes = {"before": pruning.tree.size, "after": pruning.after(cuts).size}
    headline = [Message("pruning.cost.at_alpha", alpha=alpha, tree=cuts, **sizes)]
    if not scores:
        return headline, [Message("pruning.cost.slide")]
    key = "pruning.cost.best" if cuts == best_cuts(pruning, scores) else "pruning.cost.scores"
    return headline, [Message(key, score=scored(scores[cuts])), Message("pruning.cost.slide")]


def narrate_result(before: Tree, after: Tree, scores: Sequence[Score]) -> tuple[list[Message], list[Message]]:
    """`scores` has the validation score before and after."""
    headline = Message("pruning.done", before=before.size, after=after.size)
    return [headline], [Message("pruning.done_accuracy", before=scored(scores[0]), after=scored(scores[-1]))]


def trial_html(trial: Trial, rows_right: list[list[int]] | None, display: Display) -> str:
    sides = []
    for score, rows in zip((trial.split, trial.leaf), rows_right or ([], []), strict=True):
        named = display.html("pruning.right_rows", rows=", ".join(map(str, rows))) if rows else ""
        sides.append((percent(score.accuracy), display.html("pruning.right", **vars(score)) + named))
    return _scales(sides, trial.cut, display)


def link_html(link: Link, display: Display) -> str:
    costs = [small_figure(cost, display) for cost in (link.subtree_cost, link.leaf_cost)]
    sides = [
        (cost, display.html("pruning.cost.of", leaves=n))
        for cost, n in zip(costs, (link.subtree_leaves, 1), strict=True)
    ]
    saved = markup.signs(str(link.subtree_leaves)) + MINUS + markup.signs("1")
    ratio = markup.fraction(markup.signs(costs[1]) + MINUS + markup.signs(costs[0]), saved)
    alpha = EQUALS.join(
        [markup.letter("α"), ratio, markup.result(markup.signs(small_figure(link.alpha, display)))]
    )
    return f'{_scales(sides, link.cut, display)}<div class="impurity">{fragments.math(alpha)}</div>'


def _scales(sides: list[tuple[str, str]], cut: bool, display: Display) -> str:
    """The subtree against the leaf, with the winner marked."""
    cards = (
        f'<div class="{"best" * wins}"><span>{display.html(f"pruning.side.{side}")}{" ✓" * wins}</span>'
        f"<b>{figure}</b><span>{detail}</span></div>"
        for side, wins, (figure, detail) in zip(("split", "leaf"), (not cut, cut), sides, strict=True)
    )
    return f'<div class="scales">{"".join(cards)}</div>'


def trials_html(pruning: Pruning[Trial], current: int, display: Display) -> str:
    """The latest decisions."""
    shown = range(len(pruning.decisions))[: current + 1][-LOG_LINES:]
    rows = []
    for number in shown:
        trial = pruning.decisions[number]
        verdict = display.html(f"pruning.{_method(pruning)}.{'cut' if trial.cut else 'kept'}")
        where = escape(shortened(place(Node(pruning.tree, trial.node), longest=2).text(display.language), 44))
        rows.append([where, percent(trial.split.accuracy), percent(trial.leaf.accuracy), verdict])
    head = [display.html(f"pruning.{key}") for key in ("log.node", "side.split", "side.leaf", "log.verdict")]
    return fragments.grid(head, rows, ["best" * (number == current) for number in shown])


def sequence_html(pruning: Pruning[Link], scores: Sequence[Score], current: int, display: Display) -> str:
    """The trees of the alpha sequence that lie around the current one."""
    trees = len(pruning.decisions) + 1
    shown = range(trees)[max(0, min(current - 2, trees - 5)) :][:5]
    rows = [
        [
            f"T<sub>{number}</sub>",
            small_figure(pruning.decisions[number - 1].alpha if number else 0, display),
            str(pruning.decisions[number].tree_leaves if number < trees - 1 else 1),
            *([percent(scores[number].accuracy)] if scores else []),
        ]
        for number in shown
    ]
    head = [display.html(f"pruning.sequence.{key}") for key in ("tree", "alpha", "leaves", "accuracy")]
    return fragments.grid(head[: len(rows[0])], rows, ["best" * (number == current) for number in shown])


def confusion_html(table: Table, counts: Floats, display: Display) -> str:
    """Of very many classes, the first that occur."""
    classes = len(table.classes)
    codes = [code for code in range(classes) if counts[code].any() or counts[:, code].any()][:MOST_CLASSES]
    names = {code: fragments.class_name(table, code) for code in codes}
    head = list(names.values())
    if len(codes) > FEW_CLASSES:  # the names would not fit across
        head = [str(number) for number in range(1, len(codes) + 1)]
        names = {code: f"{number} {name}" for number, (code, name) in zip(head, names.items(), strict=True)}
    lines = names | ({classes: display.html("pruning.confusion.other")} if len(counts) > classes else {})
    rows = [
        [
            name,
            *(
                f'<span class="{"hit" * (true == code)}">{amount(counts[true, code])}</span>'
                for code in codes
            ),
        ]
        for true, name in lines.items()
    ]
    grid = fragments.grid([display.html("pruning.confusion.corner"), *head], rows)
    return f'<div class="confusion{" many" * (len(codes) > FEW_CLASSES)}">{grid}</div>'
