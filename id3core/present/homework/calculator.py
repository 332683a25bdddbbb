"""Every measure of some typed counts, and the ideas behind them with those numbers put in."""

from dataclasses import replace

from id3core.home import beside
from id3core.learn.measures import Impurity
from id3core.present import fragments
from id3core.present import markup as m
from id3core.present.display import Display
from id3core.present.formulas import QUANTITIES, Working, series, share
from id3core.present.markup import EQUALS, MINUS, PLUS, Math
from id3core.teach.homework import ideas
from id3core.teach.homework.problem import Problem
from id3core.words.numbers import exact

STYLE = beside(__file__, "calculator.css")


def _working(problem: Problem, display: Display, impurity: Impurity) -> Working:
    return Working.of(problem.test, replace(problem.split, impurity=impurity), display)


def summary_html(problem: Problem, display: Display) -> str:
    """The three impurities side by side: before the split, after it, and the fall."""
    head = ["", *(display.html(f"calculator.summary.{step}") for step in ("before", "remainder", "gain"))]
    splits = [_working(problem, display, impurity).split for impurity in Impurity]
    rows = [
        [
            display.html(f"common.quantity.{split.impurity}"),
            *map(display.figure, (split.before, split.remainder, split.gain)),
        ]
        for split in splits
    ]
    marks = ["best" * (split.impurity is problem.split.impurity) for split in splits]
    return f'<div class="summary">{fragments.grid(head, rows, marks)}</div>'


def working_html(problem: Problem, display: Display, is_split: bool) -> str:
    """The working of a split in the problem's impurity; with no split, the node's three impurities."""
    if not is_split:
        return fragments.working(
            [_working(problem, display, impurity).before() for impurity in Impurity], display
        )
    working = Working.of(problem.test, problem.split, display)
    by_ratio = problem.split.impurity is Impurity.ENTROPY
    return fragments.working([working.before(), *working.lines(by_ratio)], display)


def ideas_html(problem: Problem | None, display: Display) -> str:
    """Without a problem, the words alone: they give no figure away."""
    shown = {"zero": _zero_log_zero(display), "lowest": "", "mutual": "", "divergence": ""}
    if problem:
        working = _working(problem, display, Impurity.ENTROPY)
        shown |= {"lowest": _bar(working), "mutual": _mutual(working), "divergence": _divergence(working)}
    sections = (
        f"<section><h3>{display.html(f'calculator.idea.{name}.title')}</h3>"
        f"<p>{display.html(f'calculator.idea.{name}.text')}</p>{figures}</section>"
        for name, figures in shown.items()
    )
    return f'<div class="ideas">{"".join(sections)}</div>'


def _zero_log_zero(display: Display) -> str:
    p = m.letter("p")
    term = fragments.math(m.signs("−") + p + m.logarithm(display.log) + p)
    terms = (
        replace(display, decimals=4).figure(ideas.surprise_term(p, display.base)) for p in ideas.SMALL_SHARES
    )
    return fragments.grid([fragments.math(p), *map(exact, ideas.SMALL_SHARES)], [[term, *terms]])


def _bar(working: Working) -> str:
    """The entropy, cut into what is left and what is gained."""
    split, display = working.split, working.display
    _, remainder, gain = QUANTITIES[Impurity.ENTROPY]
    parts = {remainder: split.remainder, gain: split.gain}
    bar = "".join(f'<i class="{name}" style="flex:{1000 * size:.1f}"></i>' for name, size in parts.items())

    def label(name: str, size: float) -> str:
        return f'<span class="{name}">{display.html(f"common.quantity.{name}")} {display.figure(size)}</span>'

    above, below = label("entropy", split.before), "".join(map(label, parts, parts.values()))
    picture = f'<p>{above}</p><div class="parts">{bar}</div><div class="labels">{below}</div>'
    return f'<div class="whole">{picture}</div>'


def _mutual(working: Working) -> str:
    f, split = working.formulas, working.split
    symbols = [m.template(pattern) for pattern in ("H({Y})", "H({A})", "H({Y}, {A})")]
    figures = [f.figure(figure) for figure in (split.before, split.split_info, ideas.joint_entropy(split))]
    sides = [first + PLUS + second + MINUS + third for first, second, third in (symbols, figures)]
    return _equation([m.template("I({Y}; {A})"), *sides], working)


def _divergence(working: Working) -> str:
    f, split = working.formulas, working.split
    divergences = ideas.divergences(split)
    products = [m.times(share(split.sizes[v], split.known), f.figure(divergences[v])) for v in working.filled]
    return _equation([m.template("Σ_{v} {w}_{v} KL({p}_{v} ‖ {p})"), series(PLUS, products)], working)


def _equation(sides: list[Math], working: Working) -> str:
    """Its result is the gain."""
    result = m.result(working.formulas.figure(working.split.gain))
    return f"<p>{fragments.math(EQUALS.join([*sides, result]))}</p>"
