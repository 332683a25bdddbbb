"""What a student reads about a figure. The right one stays hidden until the working is asked for."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from html import escape
from typing import Any

from id3core.home import beside
from id3core.present import fragments
from id3core.present.colours import class_colour
from id3core.present.display import Display
from id3core.present.formulas import Line
from id3core.present.homework.findings import about, cell_name, findings, headline, hints, tone
from id3core.present.homework.retraced import mistaken_lines, retraced
from id3core.teach.homework.attempt import Attempt
from id3core.teach.homework.cells import Cell
from id3core.teach.homework.checking import Status, Verdict
from id3core.words import Message
from id3core.words.numbers import amount

STYLE = beside(__file__, "feedback.css")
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


def panels(verdict: Verdict, display: Display) -> list[Panel]:
    """The student's working beside the right one. Lines that all of them share come last, and once."""
    problem, cell = verdict.problem, verdict.cell
    decimals = max(display.decimals, verdict.answer.decimals if verdict.answer else 0)
    right = retraced(Attempt.of(problem.split), problem.test, display, decimals).leading_to(cell)
    found = [
        Panel(
            about(mistake, verdict, display, "name"), mistaken_lines(mistake, display, decimals), "mistaken"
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


def others_html(verdicts: list[Verdict], display: Display) -> str:
    """The rest of a worksheet in small cards. A box's own mark says all there is to say of a count."""
    carried = [cell_name(v.problem, v.cell) for v in verdicts if v.status is Status.CARRIED]
    cards = [
        feedback_html(verdict, display, named="verdict")
        for verdict in verdicts
        if verdict.status not in (Status.RIGHT, Status.CARRIED)
        and not (verdict.cell.is_count and verdict.answer)
    ]
    if carried:
        body = paragraph(Message("checking.finding.all_carried", cells=carried, n=len(carried)), display)
        cards.insert(0, card("carried", Message("checking.status.carried"), body, display))
    return f'<div class="verdicts">{"".join(cards)}</div>' if cards else ""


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
        is_inside = verdict.route and (verdict.route.rounds_pieces or verdict.route.weighing)  # the entropies
        yield "panels", [Panel(Message("checking.panel.rounded"), lines if is_inside else lines[-2:], "own")]
    if reveal >= Reveal.HINT and not verdict.is_accepted:
        yield "hint", [Message("checking.hint.lead", hint=hint) for hint in hints(verdict, display)]
    if reveal >= Reveal.WORKING and verdict.cell.is_count:
        yield "finding", [Message("checking.finding.count", rows=amount(verdict.exact))]
    elif reveal >= Reveal.WORKING:
        yield "panels", panels(verdict, display)
        if Cell("impurities").leads_to(verdict.cell):
            yield "note", [Message("checking.panel.exact")]


def _class(kind: str, message: Message) -> str:
    """A cause stands out, but a possible miscount does not."""
    return "cause" if message.key.startswith("checking.cause.") and "miscount" not in message.key else kind


def _panel_html(panel: Panel, display: Display) -> str:
    lines = "".join(f"<div>{fragments.math(line.math)}</div>" for line in panel.lines)
    return f'<div class="panel {panel.kind}">{paragraph(panel.title, display, "title")}{lines}</div>'
