"""A tree in Graphviz's language."""

import re
from html import escape

import graphviz
from wcwidth import width as cells_wide
from wcwidth import wrap

from id3core.learn.measures import shares
from id3core.learn.tree import Node, Tree
from id3core.present.colours import FEW_CLASSES, MUTED, class_colour
from id3core.present.display import Display
from id3core.present.names import branch_name, shortened
from id3core.present.outline import Outline
from id3core.words.numbers import amount

TITLE, SMALL, EDGE = 18, 15, 16  # font sizes
LINE_WIDTH = 16  # in letters; a Chinese character is two
LONGEST_LABEL = 60
FONT = "Helvetica"


def tree_dot(tree: Tree, display: Display, max_depth: int | None = None, show_empty: bool = True) -> str:
    return outline_dot(Outline.whole(tree, max_depth, show_empty), display)


def outline_dot(outline: Outline, display: Display) -> str:
    """Node 7 has the id n7. The edge into it has the id e7, and its parent's id as its class."""
    graph = graphviz.Digraph(
        graph_attr={
            "bgcolor": "transparent",
            "nodesep": "0.3" if len(outline.nodes) < 16 else "0.1",
            "ranksep": "0.2",
            "ordering": "out",
        },
        node_attr={
            "shape": "box",
            "style": "rounded",
            "margin": "0.06,0.04",
            "width": "0",
            "color": MUTED,
            "fontname": FONT,
        },
        edge_attr={"arrowhead": "none", "color": MUTED, "fontname": FONT},
    )
    top = outline.nodes[0]
    if top.number:
        graph.node("above", _plain(display.text("tree.above", levels=top.depth)), id="above", shape="plain")
        graph.edge(
            "above", f"n{top.number}", _branch(top), id=f"e{top.number}", style="dashed", **{"class": "above"}
        )
    for node in outline.nodes:
        name = f"n{node.number}"
        style = "rounded" if node.weight else "rounded,dotted"
        graph.node(
            name, _box(node, outline.folded.get(node, 0), display), id=name, style=style, **_look(node)
        )
        if node != top:
            parent = f"n{node.parent.number}"
            graph.edge(parent, name, _branch(node), id=f"e{node.number}", **{"class": parent})
    return str(graph.source)


def title(node: Node) -> str:
    return node.class_name if node.is_leaf else node.test.column.name


def _look(node: Node) -> dict[str, str]:
    """A leaf is outlined in its class's colour."""
    if not node.is_leaf:
        return {}
    return {"color": class_colour(node.label), "class": "leaf" if node.weight else "leaf empty"}


def _box(node: Node, folded: int, display: Display) -> str:
    """The attribute or class, a bar of the class mix, the counts, and how many nodes are folded below."""
    name = title(node)
    if not node.weight:
        counts = display.text("tree.empty")
    elif len(node.counts) > FEW_CLASSES:
        counts = display.text("common.rows", rows=amount(node.weight))
    else:
        counts = ":".join(amount(round(count, 1) or count) for count in node.counts.tolist())
    lines = _lines(name)
    fold = [display.text("tree.folded", nodes=folded)] if folded else []
    width = max(38, _width(lines, TITLE), _width([counts, *fold], SMALL - 2))
    rows = [_text(lines, TITLE, width, "b"), _bar(node, width), _text([counts], SMALL, width)]
    return _table(*rows, *([_text(fold, SMALL - 2, width, "i")] if fold else []))


def _bar(node: Node, width: int) -> str:
    parts = [
        (class_colour(code), round(share * width)) for code, share in enumerate(shares(node.counts).tolist())
    ]
    cells = "".join(
        f'<td bgcolor="{colour}" width="{part}" height="6" fixedsize="true"></td>'
        for colour, part in parts
        if part
    )
    return f"<td>{_table(cells)[1:-1]}</td>" if cells else '<td height="6"></td>'


def _branch(node: Node) -> str:
    lines = _lines(branch_name(node.parent.test, node.branch))
    return _table(_text(lines, EDGE, _width(lines, EDGE) + 4).replace("<td ", '<td bgcolor="white" '))


def _plain(words: str) -> str:
    return _table(_text([words], SMALL, _width([words], SMALL)))


def _lines(words: str) -> list[str]:
    printable = "".join(letter if letter.isprintable() else " " for letter in shortened(words, LONGEST_LABEL))
    if ", " not in printable:
        return list(wrap(printable, LINE_WIDTH)) or [" "]
    lines = [""]
    for value in re.split("(?<=,) ", printable):  # a list of values breaks between them
        if lines[-1] and cells_wide(f"{lines[-1]} {value}") > LINE_WIDTH:
            lines.append("")
        lines[-1] = f"{lines[-1]} {value}".lstrip()
    return lines


def _width(lines: list[str], size: int) -> int:
    """Graphviz in a browser has no fonts to measure Chinese with, so every width is given."""
    return round(max(map(cells_wide, lines)) * size * 0.54) + 2


def _text(lines: list[str], size: int, width: int, style: str = "") -> str:
    # Graphviz reads \N and the like even here, and a backslash is safe only when doubled.
    words = "<br/>".join(escape(line).replace("\\", "\\\\") for line in lines)
    words = f"<{style}>{words}</{style}>" if style else words
    height = round(size * 1.2 * len(lines))
    return f'<td width="{width}" height="{height}"><font point-size="{size}">{words}</font></td>'


def _table(*rows: str) -> str:
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<<table border="0" cellspacing="0" cellpadding="0">{body}</table>>'
