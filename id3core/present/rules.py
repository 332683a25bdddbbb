"""A tree as IF-THEN rules, one for each leaf."""

from collections.abc import Iterator
from dataclasses import dataclass

from id3core.learn.tree import Node, Tree
from id3core.present.names import condition
from id3core.words import Message
from id3core.words.numbers import amount, exact


@dataclass(frozen=True)
class Demand:
    """All that the way to a node asks of one attribute."""

    words: str = ""
    above: float | None = None
    at_most: float | None = None

    def narrowed(self, node: Node) -> "Demand":
        """A later test asks more than an earlier one, so only the last of each kind is kept."""
        test = node.parent.test
        above, at_most = (test.threshold, self.at_most) if node.branch else (self.above, test.threshold)
        if above is None or at_most is None:
            return Demand(condition(test, node.branch), above, at_most)
        return Demand(f"{exact(above)} < {test.column.name} ≤ {exact(at_most)}", above, at_most)


def rules(
    tree: Tree, language: str, max_depth: int | None = None, show_empty: bool = True
) -> Iterator[Message]:
    """In the order of the leaves, from left to right."""
    joint = Message("solution.rule.and").text(language)
    waiting: list[tuple[Node, dict[str, Demand]]] = [(tree.root, {})]
    while waiting:
        node, demands = waiting.pop()
        if node.is_leaf:
            yield _rule(node, joint.join(demand.words for demand in demands.values()))
        elif node.depth != max_depth:
            name = node.test.column.name
            waiting += [
                (child, demands | {name: demands.get(name, Demand()).narrowed(child)})
                for child in reversed(node.children)
                if show_empty or child.weight
            ]


def support(leaf: Node) -> Message:
    """How many rows reach a leaf, and how many of them it gets right."""
    rows, right = amount(leaf.weight), amount(float(leaf.counts[leaf.label]))
    key = "none" if not leaf.weight else "all" if right == rows else "some"
    return Message(f"solution.support.{key}", rows=rows, right=right)


def _rule(leaf: Node, conditions: str) -> Message:
    outcome = f"{leaf.tree.table.target.name} = {leaf.class_name}"
    key = "solution.rule.if" if conditions else "solution.rule.always"
    return Message(key, conditions=conditions, outcome=outcome, support=support(leaf))
