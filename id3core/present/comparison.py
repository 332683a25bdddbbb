"""Words and figures for two trees side by side."""

from id3core.learn.tree import Node
from id3core.present.display import Display
from id3core.present.names import condition, place, shortened
from id3core.teach.comparing import Rival
from id3core.words import Message
from id3core.words.numbers import percent


def narrate_difference(pair: tuple[Node, Node] | None) -> Message:
    if pair is None:
        return Message("comparing.same")
    where = place(pair[0]) if pair[0].number else Message("comparing.root")
    return Message("comparing.differ", place=where, left=_action(pair[0]), right=_action(pair[1]))


def _action(node: Node) -> Message:
    if node.is_leaf:
        return Message("comparing.stops", label=node.class_name)
    if node.test.is_multiway:
        return Message("comparing.splits", attribute=node.test.column.name)
    return Message("comparing.asks", condition=shortened(condition(node.test, 0), 60))


def summary_html(rival: Rival, display: Display) -> str:
    tree = rival.tree
    figures = {"nodes": f"{tree.size:,}", "leaves": f"{tree.leaves:,}", "depth": str(tree.depth)}
    figures["training"] = percent(rival.training.accuracy)
    if rival.validation:
        figures["validation"] = percent(rival.validation.accuracy)
    parts = (
        f"<div><span>{display.html(f'comparing.figure.{name}')}</span><b>{value}</b></div>"
        for name, value in figures.items()
    )
    return f'<div class="summary">{"".join(parts)}</div>'
