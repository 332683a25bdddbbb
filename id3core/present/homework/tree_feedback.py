"""What a student reads about a whole tree: the first node that is wrong, a hint, and the gains there."""

from dataclasses import replace
from html import escape

from wcwidth import ljust, width

from id3core.learn.measures import TIE, Split, commonest
from id3core.learn.options import Test
from id3core.present import fragments
from id3core.present.display import Display
from id3core.present.homework.feedback import SIGNS, Reveal, card, paragraph
from id3core.present.names import branch_name, class_counts, condition, shortened
from id3core.teach.homework.cells import QUANTITIES
from id3core.teach.homework.places import Place
from id3core.teach.homework.tree_check import Fault, TreeVerdict
from id3core.words import Message

MOST_TIES = 3
MOST_CONDITIONS = 6
ABOUT_GAINS = (
    "wrong_attribute",
    "wrong_threshold",
    "wrong_subsets",
    "stops_early",
    "stops_at_zero",
    "used",
    "left_out",
)


def place_name(place: Place, longest: int = MOST_CONDITIONS) -> Message:
    path = [shortened(condition(*step), 60) for step in place.conditions[-longest:]]
    text = " › ".join(["…"][: len(place.conditions) > longest] + path)
    return Message("common.as_is", text=text) if path else Message("tree_check.root")


def headline(verdict: TreeVerdict) -> Message:
    if verdict.fault:
        return Message("tree_check.status.wrong", place=place_name(verdict.fault.place))
    return Message(f"tree_check.status.{verdict.status}", n=verdict.undecided)


def findings(verdict: TreeVerdict) -> list[Message]:
    if fault := verdict.fault:
        return [Message(f"tree_check.fault.{fault.kind}", **_facts(fault))]
    return [
        Message(
            "tree_check.tie",
            place=place_name(place),
            names=[shortened(leader.column.name, 60) for leader in place.survey.leaders],
        )
        for place, test in verdict.ties[:MOST_TIES]
        if verdict.status == "right"
    ]


def hints(fault: Fault) -> list[Message]:
    found = [Message(f"tree_check.hint.{fault.kind}", **_facts(fault))]
    if fault.kind != "wrong_attribute" or fault.test is None:
        return found
    place, column = fault.place, fault.test.column
    gains = sorted(candidate.split.gain for candidate in place.survey.candidates if candidate.allowed)
    if len(gains) > 2 and abs(place.survey.of(column).split.gain - gains[0]) < TIE < gains[1] - gains[0]:
        found.append(Message("tree_check.hint.lowest", **_facts(fault)))
    for criterion in ("gain", "gain_ratio", "gini"):
        if replace(place, settings=replace(place.settings, criterion=criterion)).survey.of(column).leads:
            other = Message(f"tree_check.criterion.{criterion}")
            return [*found, Message("tree_check.hint.criterion", other=other, **_facts(fault))]
    return found


def answer(fault: Fault) -> list[Message]:
    """The rows at the node, and what belongs there."""
    place = fault.place if fault.place.weight else fault.place.parent or fault.place
    whose = "rows" if place is fault.place else "parent_rows"
    rows = Message(f"tree_check.answer.{whose}", counts=class_counts(place.table, place.counts))
    if fault.kind in ABOUT_GAINS and place.survey.leaders:
        names = [_test_name(leader.test) for leader in place.survey.leaders]
        return [rows, Message(f"tree_check.answer.{'tied' if len(names) > 1 else 'best'}", names=names)]
    if fault.kind in ("twice", "absent", "not_two_way"):
        return [rows]
    classes = [name for name, wins in zip(place.table.classes, commonest(place.counts), strict=True) if wins]
    return [rows, Message(f"tree_check.answer.{'classes' if len(classes) > 1 else 'class'}", names=classes)]


def gains(fault: Fault, display: Display) -> tuple[list[str], list[list[str]], list[str]]:
    """The gain table at the node: its head, its rows, and which of them are the best."""
    place, own = fault.place, fault.test
    _, remainder, gain = QUANTITIES[place.settings.impurity]
    columns = {"remainder": remainder, "gain": gain}
    columns |= {name: name for name in ("split_info", "gain_ratio") if place.settings.by_ratio}
    splits = [(c.test, c.split, c.leads) for c in place.survey.candidates]
    if own and own not in (test for test, _, _ in splits):
        splits.append((own, place.split(own), False))

    def row(test: Test, split: Split, leads: bool) -> list[str]:
        tags = [
            display.text(f"tree_check.tag.{tag}")
            for tag, holds in (("best", leads), ("yours", test == own))
            if holds
        ]
        figures = (display.figure(getattr(display.rebased(split), step)) for step in columns)
        return [_test_name(test), *figures, ", ".join(tags)]

    head = [
        display.text("tree_check.attribute"),
        *(display.text(f"common.quantity.{q}") for q in columns.values()),
        "",
    ]
    return head, [row(*line) for line in splits], ["best" * leads for _, _, leads in splits]


def tree_feedback_html(verdict: TreeVerdict, display: Display, reveal: int = Reveal.VERDICT) -> str:
    parts, fault = [paragraph(finding, display) for finding in findings(verdict)], verdict.fault
    if fault and reveal >= Reveal.HINT:
        parts.append(f'<p class="hint">{display.sentences(_as_hint(hints(fault)))}</p>')
    if fault and reveal >= Reveal.WORKING:
        parts.append(f'<p class="hint">{display.sentences(answer(fault))}</p>')
        if fault.kind in ABOUT_GAINS:
            head, rows, marks = gains(fault, display)
            parts.append(
                fragments.grid(list(map(escape, head)), [list(map(escape, row)) for row in rows], marks)
            )
    return card(verdict.status, headline(verdict), "".join(parts), display)


def tree_feedback_text(verdict: TreeVerdict, display: Display, reveal: int = Reveal.VERDICT) -> str:
    fault, messages = verdict.fault, findings(verdict)
    messages += _as_hint(hints(fault)) if fault and reveal >= Reveal.HINT else []
    messages += answer(fault) if fault and reveal >= Reveal.WORKING else []
    lines = [f"{SIGNS.get(verdict.status, '…')} {headline(verdict).text(display.language)}"]
    lines += [message.text(display.language) for message in messages]
    if fault and reveal >= Reveal.WORKING and fault.kind in ABOUT_GAINS:
        head, rows, _ = gains(fault, display)
        widths = [max(map(width, column)) for column in zip(head, *rows, strict=True)]
        lines += ["", *("  ".join(map(ljust, row, widths)).rstrip() for row in (head, *rows))]
    return "\n".join(lines)


def _as_hint(messages: list[Message]) -> list[Message]:
    return [Message("checking.hint.lead", hint=messages[0]), *messages[1:]]


def _test_name(test: Test) -> str:
    return shortened(test.column.name if test.is_multiway else condition(test, 0), 60)


def _facts(fault: Fault) -> dict[str, object]:
    test = fault.test
    facts: dict[str, object] = {
        "name": shortened(test.column.name if test else fault.claim.name or "", 60),
        "criterion": Message(f"tree_check.criterion.{fault.place.settings.criterion}"),
    }
    if test:
        facts |= {"test": _test_name(test), "n": len(fault.branches)}
        facts["branches"] = [shortened(branch_name(test, branch), 40) for branch in fault.branches]
    return facts | ({"reason": Message(f"tree_check.stop.{fault.stop.name.lower()}")} if fault.stop else {})
