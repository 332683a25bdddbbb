"""The sentences about a figure: its verdict, what gives it, and a hint."""

from id3core.present.display import Display
from id3core.present.markup import logarithm
from id3core.present.names import condition, shortened
from id3core.teach.homework.attempt import IMPURITIES
from id3core.teach.homework.cells import AFTER_SUBTRACTING, Cell
from id3core.teach.homework.checking import Status, Verdict
from id3core.teach.homework.mistakes import Mistake
from id3core.teach.homework.problem import Problem
from id3core.words import Message
from id3core.words.numbers import fixed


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
    causes = [about(mistake, verdict, display, "cause") for mistake in verdict.mistakes]
    if verdict.status is Status.ROUNDING:
        return [Message("checking.finding.doubtful"), *causes, Message("checking.finding.another_decimal")]
    if verdict.is_unexplained:
        ask = "ask_counts" if verdict.cell.step in IMPURITIES else "ask_earlier"
        earlier = Message(f"checking.finding.{'arithmetic' if verdict.is_traced else ask}")
        return [Message("checking.finding.unknown"), *causes, earlier]
    return [Message("checking.finding.several"), *causes] if len(causes) > 1 else causes


def hints(verdict: Verdict, display: Display) -> list[Message]:
    """What to do about it, with no figure of the right working."""
    cell, impurity = verdict.cell, verdict.problem.split.impurity
    if verdict.status is Status.CARRIED:
        return [Message("checking.hint.carried")]
    one_each = {mistake.cause: mistake for mistake in verdict.mistakes}.values()
    fixes = [about(mistake, verdict, display, "fix") for mistake in one_each]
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


def about(mistake: Mistake, verdict: Verdict, display: Display, part: str) -> Message:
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
    elif "logs" in route.places:
        way = "logs"
    elif route.weighing:
        way = "shares"
    elif route.cut_off:
        way = "cut_off" if route.decimals else "cut_short"
    else:
        way = "lines"
    return Message(f"checking.rounding.{way}")
