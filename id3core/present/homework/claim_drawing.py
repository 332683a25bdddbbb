"""A student's tree as the student has it, with a mark on each node that has been checked."""

from functools import cache
from html import escape

from id3core.data.table import Table
from id3core.home import beside
from id3core.present.display import Display
from id3core.present.homework.feedback import SIGNS, swatch
from id3core.present.names import shortened
from id3core.teach.homework.claims import Claim
from id3core.teach.homework.tree_check import TreeVerdict
from id3core.teach.homework.values import code_of

STYLE = beside(__file__, "claim_drawing.css")
WHOLE_UP_TO = 60  # nodes; of a larger tree, only the way to the fault unfolds
TOP_DOWN_UP_TO = 9  # leaves; a wider tree is drawn as an indented list
MOST_BRANCHES = 40


def claim_html(verdict: TreeVerdict, table: Table, display: Display) -> str:
    wrong = verdict.fault and verdict.fault.claim

    @cache
    def nodes(claim: Claim) -> frozenset[Claim]:
        return frozenset([claim]).union(*(nodes(subtree) for _, subtree in claim.branches))

    def box(claim: Claim) -> str:
        mark = "wrong" if claim is wrong else "right" if claim in verdict.passed else ""
        code = None if claim.branches or claim.name is None else code_of(table.target, claim.name)
        name = shortened(claim.name or "?", 40)
        words = escape(name) if code is None else swatch(code, name)
        kind = "test" if claim.branches else "open" if claim.name is None else "leaf"
        return f'<span class="box {kind} {mark}">{words}{f"<i>{SIGNS[mark]}</i>" if mark else ""}</span>'

    def drawn(claim: Claim, label: str = "") -> str:
        unfolds = len(nodes(verdict.claim)) <= WHOLE_UP_TO or claim is verdict.claim or wrong in nodes(claim)
        shown = [
            branch
            for number, branch in enumerate(claim.branches)
            if unfolds and (number < MOST_BRANCHES or wrong in nodes(branch[1]))
        ]
        below = "".join(drawn(subtree, shortened(", ".join(values), 30) or " ") for values, subtree in shown)
        hidden = len(nodes(claim)) - 1 - sum(len(nodes(subtree)) for _, subtree in shown)
        folded = f'<span class="note">{display.html("tree.folded", nodes=hidden)}</span>' if hidden else ""
        edge = f'<span class="edge">{escape(label)}</span>' if label else ""
        return f"<li>{edge}{box(claim)}{folded}{f'<ul>{below}</ul>' if below else ''}</li>"

    leaves = sum(not claim.branches for claim in nodes(verdict.claim))
    layout = "top-down" if leaves <= TOP_DOWN_UP_TO else ""
    return f'<div class="scrolls"><ul class="claim {layout}">{drawn(verdict.claim)}</ul></div>'
