"""The HTML of what a step shows on demand: working, two-way options and pseudocode."""

from html import escape

import numpy as np

from id3core.learn.candidates import Candidate
from id3core.learn.nodes import Stop
from id3core.learn.tree import Node
from id3core.present import fragments
from id3core.present.display import Display
from id3core.present.formulas import QUANTITIES, Formulas, Working
from id3core.present.names import branch_name, shortened
from id3core.teach.steps import Kind, Step
from id3core.words.numbers import exact

MOST_OPTIONS = 40

# Each line's entry in lesson.toml, and its indent.
PSEUDOCODE = {
    "grow": 0,
    "empty": 1,
    "pure": 1,
    "stop": 1,
    "impurity": 1,
    "each": 1,
    "score": 2,
    "choose": 1,
    "recurse": 1,
}
LIT = {
    Kind.SPLIT: ("impurity", "each", "score", "choose"),
    Kind.IMPURITY: ("impurity",),
    Kind.ATTRIBUTE: ("score",),
    Kind.CHOICE: ("choose",),
}


def working_html(node: Node, candidate: Candidate, display: Display) -> str:
    settings = node.tree.settings
    formulas = Formulas(display, settings.impurity)
    general = formulas.definitions(settings.by_ratio, missing=bool(candidate.split.missing))
    own = (
        [] if candidate.split.missing else [formulas.impurity_line(node.counts, node.impurity(display.base))]
    )
    lines = own + Working.of(candidate.test, candidate.split, display).lines(settings.by_ratio)
    definitions = "".join(f"<div>{fragments.math(line.math)}</div>" for line in general)
    note = f'<p class="note">{display.html("lesson.unrounded")}</p>'
    return f'<div class="definitions">{definitions}</div>{fragments.working(lines, display)}{note}'


def options_html(candidate: Candidate, display: Display) -> str:
    """Every threshold or subset with its figures; of very many, the best."""
    options = candidate.options
    assert options
    best_first = np.argsort(-options.split.gain, kind="stable")[: MOST_OPTIONS - 1]
    shown = np.union1d(best_first, [candidate.option]).tolist()
    rows = []
    for option in shown:
        test, split = options.test(option), display.rebased(options.split.take(option))
        sides = " | ".join(shortened(branch_name(test, side), 50) for side in (0, 1))
        name = escape(sides) if test.threshold is None else exact(test.threshold)
        counts = [fragments.class_counts(side) for side in split.counts]
        rows.append([name, *counts, display.figure(split.remainder), display.figure(split.gain)])
    kind = "thresholds" if candidate.column.is_numeric else "subsets"
    head = [display.html(f"lesson.{kind}.{column}") for column in ("name", "left", "right")]
    head += [display.html(f"common.quantity.{name}") for name in QUANTITIES[candidate.split.impurity][1:]]
    table = fragments.grid(head, rows, ["best" * (option == candidate.option) for option in shown])
    notes = [display.html("lesson.best_options", shown=len(shown), total=len(options.at))] * (
        len(shown) < len(options.at)
    )
    notes += [display.html("steps.shortcut", attribute=candidate.column.name)] * candidate.took_shortcut
    return table + "".join(f'<p class="note">{note}</p>' for note in notes)


def pseudocode_html(step: Step, display: Display) -> str:
    lit = LIT.get(step.kind) or ({Stop.EMPTY: "empty", Stop.PURE: "pure"}.get(step.node.stop, "stop"),)
    settings = step.node.tree.settings
    impurity, _, gain = QUANTITIES[settings.impurity]
    score = "gain_ratio" if settings.by_ratio else gain
    facts = {
        "impurity": display.text(f"lesson.term.{impurity}"),
        "score": display.text(f"lesson.term.{score}"),
        "S": display.symbols.rows,
        "A": display.symbols.attribute,
    }
    lines = (
        f'<div class="{"lit" * (name in lit)}" style="--indent:{indent}">'
        f"{display.html(f'lesson.code.{name}', **facts)}</div>"
        for name, indent in PSEUDOCODE.items()
    )
    return f'<div class="pseudocode">{"".join(lines)}</div>'
