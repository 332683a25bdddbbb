"""What to call a branch, a node and its rows."""

from id3core.data.table import Floats, Table
from id3core.learn.options import Test
from id3core.learn.tree import Node
from id3core.words import Message
from id3core.words.numbers import amount, exact


def branch_name(test: Test, branch: int) -> str:
    """Such as "sunny", "≤ 77.5" or "low, medium"."""
    if test.threshold is not None:
        return f"{'≤>'[branch]} {exact(test.threshold)}"
    return ", ".join(test.values(branch))


def condition(test: Test, branch: int) -> str:
    """Such as "outlook = sunny", "humidity ≤ 77.5" or "income ∈ {low, medium}"."""
    name = branch_name(test, branch)
    if test.threshold is None:
        name = f"= {name}" if len(test.values(branch)) == 1 else f"∈ {{{name}}}"
    return f"{test.column.name} {name}"


def conditions(node: Node) -> list[str]:
    """From the root to the node."""
    return [condition(below.parent.test, below.branch) for below in node.lineage[1:]]


def place(node: Node, longest: int = 3) -> Message:
    """Where a node is: the last few conditions on the way to it."""
    if not node.number:
        return Message("common.root")
    path = [shortened(step, 60) for step in conditions(node)]
    return Message("common.as_is", text=" › ".join(["…"][: len(path) > longest] + path[-longest:]))


def class_counts(table: Table, counts: Floats) -> list[Message]:
    """Such as "5 no" and "9 yes". Classes that have no rows go unmentioned."""
    pairs = zip(table.classes, counts.tolist(), strict=True)
    return [Message("common.class_count", name=name, rows=amount(count)) for name, count in pairs if count]


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
