"""A tree on the page. Graphviz lays it out in the browser; `tree_view.js` adds marks, clicks and tools.

The drawing is of the finished tree, and a step only changes its marks. So nodes never move, and a step
needs no new layout.
"""

import zlib
from collections.abc import Callable, Iterable

import streamlit as st

from id3core.learn.tree import Node, Tree
from id3core.present.colours import class_colour
from id3core.present.dot import outline_dot
from id3core.present.gain_table import MOST_IN_KEY
from id3core.present.outline import Outline
from pages.shared import component, state

Marks = Callable[[Node], str]  # any of: hidden, open, current, path, doomed, wrong


def show(
    key: str,
    focus: Node,
    marks: Marks = lambda node: "",
    on_click: Callable[[Node], object] = lambda node: None,
    height: str = "26rem",
    **levels: int,
) -> None:
    """Draw the focus's tree, folded if it is large (`levels` as in `Outline.around`). `height` is CSS."""
    display, tree = state.display(), focus.tree
    outline = Outline.around(focus, state.work().show_empty, **levels)
    dot = state.remember(f"dot.{key}", (outline, display.language), lambda: outline_dot(outline, display))
    layout = f"layout{zlib.crc32(dot.encode())}"
    actions = ("description", "zoom_in", "zoom_out", "fit", "save_svg", "save_png")
    data = {
        "layout": layout,
        "marks": {node.number: marks(node) for node in outline.nodes},
        "height": height,
        "key": [(name, class_colour(code)) for code, name in enumerate(tree.table.classes[:MOST_IN_KEY])],
        "labels": {action: display.text(f"tree.{action}") for action in actions},
    }

    def clicked(number: int) -> None:
        if 0 <= number < len(tree.nodes) and tree.is_kept[number]:
            on_click(Node(tree, number))

    with st.container(key=f"tree-{key}", gap=None):
        component.picker("tree_view", f"{key}-view", data, clicked)
        # Under its old name, the chart would spend most of a step preparing to animate from the last layout.
        st.graphviz_chart(dot.replace("{", f"{layout} {{ id={layout}", 1))


def explore(
    key: str, tree: Tree, start: Node | None = None, lit: Iterable[Node] = (), height: str = "26rem"
) -> None:
    """A finished tree that unfolds around a clicked node. `start` is ringed, and `lit` is a path."""
    opened, number = state.get(f"focus.{key}", (None, 0))
    subject, lit = (id(tree), start and start.number), set(lit)
    focus = Node(tree, number) if opened == subject and number < len(tree.nodes) else start or tree.root

    def marks(node: Node) -> str:
        return "current path" if node == start else "path" * (node in lit)

    show(
        key,
        focus,
        marks,
        lambda node: state.put(f"focus.{key}", (subject, node.number)),
        height,
        above=3 if lit else 2,
    )
