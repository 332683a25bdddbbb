"""A tree laid out for paper, where there is no Graphviz to do it. Lengths are in CSS pixels."""

from collections.abc import Iterator
from dataclasses import dataclass

from wcwidth import width, wrap

from id3core.learn.tree import Node
from id3core.present.colours import class_colour
from id3core.present.dot import title
from id3core.present.names import branch_name, shortened
from id3core.present.solution.plan import Solution
from id3core.words.numbers import amount

LETTER = 7.6  # a generous width; a Chinese character is two
PADDING, GAP = 18, 10
LINE_WIDTH, LONGEST_LABEL = 18, 54  # in letters
MOST_COUNTS = 4
WIDEST = 1100  # shrunk to a page, a wider drawing would be too small to read
MOST_LEVELS, MOST_NODES = 8, 120


@dataclass
class Box:
    branch: list[str]  # the lines of the label above it
    title: list[str]
    detail: str
    colour: str | None  # of a leaf's class
    is_dashed: bool  # it has no rows, or what is below it is not drawn
    children: list["Box"]
    shift: float = 0  # of its middle, from its parent's

    @property
    def width(self) -> float:
        return PADDING + LETTER * max(3, *map(width, self.title), 0.8 * width(self.detail))

    def walk(self, x: float = 0, depth: int = 0) -> Iterator[tuple["Box", float, int]]:
        """Each box, with its middle and its depth."""
        yield self, x, depth
        for child in self.children:
            yield from child.walk(x + child.shift, depth + 1)

    @property
    def reach(self) -> float:
        """How far it stretches to either side, with its label."""
        return max([self.width, *(LETTER * width(line) for line in self.branch)]) / 2

    @property
    def extent(self) -> tuple[float, float]:
        """The left and right edges of all that is below it."""
        edges = [x + side * box.reach for box, x, _ in self.walk() for side in (-1, 1)]
        return min(edges), max(edges)


def sketch(solution: Solution) -> tuple[Box | None, int]:
    """As many levels as fit on a page, and how many that is. No box, where not even the first does."""
    best, drawn = None, 0
    for levels in range(min(solution.levels, 1), min(solution.levels, MOST_LEVELS) + 1):
        if solution.tree.is_kept[: solution.tree.level_starts[levels + 1]].sum() > MOST_NODES:
            break
        root = _box(solution, solution.tree.root, levels)
        _spread(root)
        left, right = root.extent
        if right - left > WIDEST:
            break
        best, drawn = root, levels
    return best, drawn


def _box(solution: Solution, node: Node, levels: int) -> Box:
    children = [_box(solution, child, levels - 1) for child in solution.children(node)] if levels else []
    return Box(
        _lines(branch_name(node.parent.test, node.branch)) if node.number else [],
        _lines(title(node)),
        _counts(solution, node),
        class_colour(node.label) if node.is_leaf else None,
        not node.weight or not (node.is_leaf or children),
        children,
    )


def _counts(solution: Solution, node: Node) -> str:
    if not node.weight:
        return solution.display.text("tree.empty")
    if len(node.counts) > MOST_COUNTS:
        return solution.display.text("common.rows", rows=amount(node.weight))
    return " : ".join(map(amount, node.counts.tolist()))


def _lines(words: str) -> list[str]:
    plain = "".join(letter if letter.isprintable() else " " for letter in shortened(words, LONGEST_LABEL))
    return list(wrap(plain, LINE_WIDTH)) or [" "]


def _spread(box: Box) -> list[tuple[float, float]]:
    """Pack the subtrees as closely as their outlines allow. Gives the left and right edge of each level."""
    outline: list[tuple[float, float]] = []
    for child in box.children:
        edges = _spread(child)
        beside = list(zip(outline, edges, strict=False))
        child.shift = max((right - left + GAP for (_, right), (left, _) in beside), default=0)
        moved = [(left + child.shift, right + child.shift) for left, right in edges]
        shared = [(left, right) for (left, _), (_, right) in zip(outline, moved, strict=False)]
        outline = shared + outline[len(shared) :] + moved[len(shared) :]
    middle = box.children[-1].shift / 2 if box.children else 0
    for child in box.children:
        child.shift -= middle
    return [(-box.reach, box.reach), *((left - middle, right - middle) for left, right in outline)]
