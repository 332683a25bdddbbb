"""How a tree cuts the plane of two numeric attributes into rectangles."""

from collections import deque
from dataclasses import dataclass

from id3core.data.table import Column
from id3core.learn.tree import Node
from id3core.teach.steps import Step

MOST_REGIONS = 400
MARGIN = 0.06

Span = tuple[float, float]
Box = tuple[Span, Span]  # along x, along y


@dataclass(frozen=True)
class Region:
    node: Node
    box: Box
    cut: Box | None = None  # a box of no width or no height: the line that divides the region


def plane(axes: tuple[Column, Column]) -> Box:
    """All the rows, and a margin."""

    def span(column: Column) -> Span:
        assert column.numbers is not None
        low, high = float(column.numbers[0]), float(column.numbers[-1])
        margin = MARGIN * (high - low) or 1
        return low - margin, high + margin

    return span(axes[0]), span(axes[1])


def regions(step: Step, axes: tuple[Column, Column]) -> list[Region]:
    """The nodes reached so far, as far down as only these two attributes are tested."""
    found: list[Region] = []
    waiting = deque([(step.node.tree.root, plane(axes))])
    while waiting and len(found) < MOST_REGIONS:
        node, box = waiting.popleft()
        if node.is_leaf or not step.has_decided(node) or node.test.column not in axes:
            found.append(Region(node, box))
            continue
        axis, threshold = axes.index(node.test.column), node.test.threshold
        assert threshold is not None
        low, high = box[axis]
        found.append(Region(node, box, _with(box, axis, (threshold, threshold))))
        waiting.append((node.child(0), _with(box, axis, (low, threshold))))
        waiting.append((node.child(1), _with(box, axis, (threshold, high))))
    return found


def _with(box: Box, axis: int, span: Span) -> Box:
    return (span, box[1]) if axis == 0 else (box[0], span)
