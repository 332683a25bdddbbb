"""What a student reads about a figure. The right one stays hidden until the working is asked for."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from html import escape
from pathlib import Path
from typing import Any

from id3core.present import fragments
from id3core.present.colours import class_colour
from id3core.present.display import Display
from id3core.present.formulas import Line
from id3core.present.markup import logarithm
from id3core.present.names import condition, shortened
from id3core.present.retraced import mistaken_lines, retraced
from id3core.teach.attempt import Attempt
from id3core.teach.cells import AFTER_SUBTRACTING, Cell
from id3core.teach.checking import Status, Verdict
from id3core.teach.mistakes import Mistake
from id3core.teach.problem import Problem
from id3core.words import Message
from id3core.words.numbers import amount, fixed

STYLE = (Path(__file__).parent / "feedback.css").read_text(encoding="utf-8")
SIGNS = {"right": "✓", "rounding": "≈", "doubtful": "?", "wrong": "✗", "carried": "↳", "unreadable": "?"}
MOST_WORKINGS = 3  # of the mistakes that fit one figure


class Reveal(IntEnum):
    VERDICT = 0
    HINT = 1
    WORKING = 2


@dataclass(frozen=True)
class Panel:
    title: Message
    lines: list[Line]
    kind: str  # "shared", "mistaken", "own" or "right"


def tone(verdict: Verdict) -> str:
    """The status; or "doubtful", for a figure that both rounding and a mistake would give."""
    return "doubtful" if verdict.status is Status.ROUNDING and verdict.mistakes else verdict.status.value


def headline(verdict: Verdict) -> Message:
    return Message(f"checking.status.{tone(verdict)}")


def cell_name(problem: Problem, cell: Cell) -> Message:
    """Such as "Branch entropy, outlook = sunny"."""
    name = Message(f"common.quantity.{cell.quantity(problem.split.impurity)}")
    if cell.label is not None:
        name = Message("checking.cell.count", name=shortened(problem.classes[cell.label], 40))
    if cell.branch is None:
        return name
    return Message(
        "checking.cell.in_branch", name=name, branch=shortened(condition(problem.test, cell.branch), 60)
    )


def findings(verdict: Verdict, display: Display) -> list[Message]:
    """Why the figure got its verdict. Only an accepted figure has the exact one beside it."""
    if verdict.answer is None:
        return [Message("checking.finding.unreadable")]
    if verdict.status is Status.CARRIED:
        return [Message("checking.finding.carried")]
    if verdict.cell.is_count:
        return [Message("checking.finding.recount")] if verdict.status is Status.WRONG else []
    if verdict.is_accepted:
        exact = Message("checking.finding.exact", exact=_more_exactly(verdict.exact, verdict.answer.decimals))
        if verdict.status is Status.RIGHT:
            return [] if abs(verdict.exact - verdict.answer.value) < 1e-12 else [exact]
        return [_rounding(verdict), exact]
    causes = [_cause(mistake, verdict, display, "cause") for mistake in verdict.mistakes]
    if verdict.status is Status.ROUNDING:
        return [Message("checking.finding.doubtful"), *causes, Message("checking.finding.another_decimal")]
    if verdict.causes in ([], ["miscount"]):
        is_first = verdict.cell.step in ("before", "impurities", "split_info")
        earlier = Message(f"checking.finding.{'ask_counts' if is_first else 'ask_earlier'}")
        return [Message("checking.finding.unknown"), *causes, earlier]
    return [Message("checking.finding.several"), *causes] if len(causes) > 1 else causes


def hints(verdict: Verdict, display: Display) -> list[Message]:
    """What to do about it, with no figure of the right working."""
    cell, impurity = verdict.cell, verdict.problem.split.impurity
    if verdict.status is Status.CARRIED:
        return [Message("checking.hint.carried")]
    one_each = {mistake.cause: mistake for mistake in verdict.mistakes}.values()
    fixes = [_cause(mistake, verdict, display, "fix") for mistake in one_each]
    step = (
        "counts" if cell.is_count else impurity.value if cell.step in ("before", "impurities") else cell.step
    )
    if step == "gain" and verdict.problem.split.missing:
        step = "scaled_gain"
    facts = {
        "impurity": Message(f"checking.impurity.{impurity}"),
        "log": logarithm(display.log).plain.strip(),
    }
    return fixes or [Message(f"checking.hint.{step.replace('known_', '')}", **facts)]


def panels(verdict: Verdict, display: Display) -> list[Panel]:
    """The student's working beside the right one. Lines that all of them share come last, and once."""
    problem, cell = verdict.problem, verdict.cell
    decimals = max(display.decimals, verdict.answer.decimals if verdict.answer else 0)
    right = retraced(Attempt.of(problem.split), problem.test, display, decimals).leading_to(cell)
    found = [
        Panel(
            _cause(mistake, verdict, display, "name"), mistaken_lines(mistake, display, decimals), "mistaken"
        )
        for mistake in verdict.mistakes[:MOST_WORKINGS]
    ]
    if verdict.status is Status.CARRIED and verdict.route:
        own = retraced(verdict.route, problem.test, display, decimals).line(cell)
        found.append(Panel(Message("checking.panel.own"), [own], "mistaken"))
    if rounded := rounding_lines(verdict, display):
        found.append(Panel(Message("checking.panel.rounded"), rounded, "own"))
    shared = [line for line in right[:-1] if found and all(line in panel.lines[:-1] for panel in found)]
    found.append(Panel(Message("checking.panel.right"), right, "right"))
    apart = [Panel(p.title, [line for line in p.lines if line not in shared], p.kind) for p in found]
    return [*apart, Panel(Message("checking.panel.shared"), shared, "shared")] if shared else apart


def rounding_lines(verdict: Verdict, display: Display) -> list[Line]:
    """The arithmetic that gives an accepted figure which is not the exact one."""
    if not (verdict.is_accepted and verdict.route and verdict.answer):
        return []
    if verdict.route.cut_off and verdict.route.decimals is None:  # all was exact but the last figure
        return []
    working = retraced(verdict.route, verdict.problem.test, display, verdict.answer.decimals + 1)
    lines = working.leading_to(verdict.cell)
    return lines[-1:] if verdict.route.given else lines


def feedback_html(verdict: Verdict, display: Display, reveal: int = Reveal.VERDICT, named: str = "") -> str:
    """With `named` the headline names the cell: "verdict", or "first" for the first wrong step."""
    title = headline(verdict)
    if named:
        title = Message(f"checking.cell.{named}", cell=cell_name(verdict.problem, verdict.cell), status=title)
    parts = []
    for kind, content in _blocks(verdict, display, reveal):
        if kind == "panels":
            parts.append(f'<div class="panels">{"".join(_panel_html(p, display) for p in content)}</div>')
        else:
            parts += [paragraph(message, display, _class(kind, message)) for message in content]
    return card(tone(verdict), title, "".join(parts), display)


def carried_html(verdicts: list[Verdict], display: Display) -> str:
    """All the figures of a worksheet that follow from an earlier wrong one."""
    names = [cell_name(verdict.problem, verdict.cell) for verdict in verdicts]
    body = paragraph(Message("checking.finding.all_carried", cells=names, n=len(names)), display)
    return card("carried", headline(verdicts[0]), body, display)


def card(tone: str, title: Message, body_html: str, display: Display) -> str:
    """`STYLE` goes with it."""
    sign = f'<span class="sign" aria-hidden="true">{SIGNS.get(tone, "…")}</span>'
    head = f'<p class="headline">{sign}{title.html(display.language)}</p>'
    return f'<div class="verdict {tone}" role="status">{head}{body_html}</div>'


def paragraph(message: Message, display: Display, kind: str = "") -> str:
    return f'<p class="{kind}">{message.html(display.language)}</p>'


def swatch(code: int, name: str) -> str:
    """A class's name beside its colour, where there may be no table."""
    return f'<span class="class" style="--class:{class_colour(code)}">{escape(name)}</span>'


def feedback_text(verdict: Verdict, display: Display, reveal: int = Reveal.VERDICT) -> str:
    language = display.language
    lines = [f"{SIGNS[tone(verdict)]} {headline(verdict).text(language)}"]
    for kind, content in _blocks(verdict, display, reveal):
        for part in content:
            if kind == "panels":
                lines += ["", part.title.text(language), *(f"  {line.math.plain}" for line in part.lines)]
            else:
                lines.append(part.text(language) if kind == "finding" else "\n" + part.text(language))
    return "\n".join(lines)


def _blocks(verdict: Verdict, display: Display, reveal: int) -> Iterator[tuple[str, list[Any]]]:
    yield "finding", findings(verdict, display)
    if reveal < Reveal.WORKING and (lines := rounding_lines(verdict, display)):
        yield "panels", [Panel(Message("checking.panel.rounded"), lines[-2:], "own")]
    if reveal >= Reveal.HINT and not verdict.is_accepted:
        yield "hint", [Message("checking.hint.lead", hint=hint) for hint in hints(verdict, display)]
    if reveal >= Reveal.WORKING and verdict.cell.is_count:
        yield "finding", [Message("checking.finding.count", rows=amount(verdict.exact))]
    elif reveal >= Reveal.WORKING:
        yield "panels", panels(verdict, display)
        if Cell("impurities").leads_to(verdict.cell):
            yield "note", [Message("checking.panel.exact")]


def _class(kind: str, message: Message) -> str:
    return "cause" if message.key.startswith("checking.cause.") else kind


def _panel_html(panel: Panel, display: Display) -> str:
    lines = "".join(f"<div>{fragments.math(line.math)}</div>" for line in panel.lines)
    return f'<div class="panel {panel.kind}">{paragraph(panel.title, display, "title")}{lines}</div>'


def _cause(mistake: Mistake, verdict: Verdict, display: Display, part: str) -> Message:
    """`part` is the cause's "name", its "cause" sentence or its "fix"."""
    problem, cause = verdict.problem, mistake.cause
    facts: dict[str, object] = {
        "attribute": shortened(mistake.test.column.name, 60),
        "asked": shortened(problem.test.column.name, 60),
        "impurity": Message(f"checking.impurity.{problem.split.impurity}"),
        "base": display.log,
    }
    if cause == "miscount":
        facts |= {side: shortened(problem.classes[mistake.facts[side]], 40) for side in ("source", "target")}
        facts["branch"] = shortened(condition(problem.test, mistake.facts["branch"]), 60)
        cause = (
            "miscount_in_branch" if len(problem.split.sizes) > 1 and verdict.cell.step != "before" else cause
        )
    elif cause == "weighted_for_plain" and verdict.cell.step == "terms":
        cause = "plain_for_weighted"
    elif cause == "sign" and verdict.cell.step in AFTER_SUBTRACTING:
        cause = "subtraction"
    return Message(f"checking.{part}.{cause}", **facts)


def _more_exactly(figure: float, decimals: int) -> str:
    """With enough further digits to show which way it rounds: 0.01997, not 0.0200."""
    texts = [fixed(figure, min(decimals + more, 12)) for more in (1, 2, 3)]
    return next((text for text in texts if text[-1] not in "05"), texts[0])


def _rounding(verdict: Verdict) -> Message:
    route = verdict.route
    if route is None:
        way = "near"
    elif route.given:
        way = "own"
    elif route.weighing:
        way = "shares"
    elif route.cut_off:
        way = "cut_off" if route.decimals else "cut_short"
    else:
        way = "lines"
    return Message(f"checking.rounding.{way}")
