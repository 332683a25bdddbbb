"""A sketched tree as SVG."""

from collections.abc import Iterator
from html import escape

from id3core.present.solution.sketch import Box

LINE, DETAIL, PADDING, STEM = 17, 14, 5, 14  # heights
MARGIN = 4


def svg(root: Box) -> str:
    boxes = list(root.walk())
    label_height = LINE * max(len(box.branch) for box, _, _ in boxes)
    tallest = max(_height(box) for box, _, _ in boxes)
    pitch = tallest + 2 * STEM + label_height + STEM / 2
    parts: list[str] = []
    for box, x, depth in boxes:
        top = depth * pitch
        parts += _box(box, x, top)
        for child in box.children:
            label_top = top + pitch - STEM / 2 - LINE * len(child.branch)
            middle, fork = x + child.shift, top + tallest + STEM
            route = f"M{x:.1f} {top + _height(box)}V{fork}H{middle:.1f}V{label_top}"
            parts.append(f'<path d="{route}M{middle:.1f} {top + pitch - STEM / 3:.1f}V{top + pitch}"/>')
            parts += _lines(child.branch, middle, label_top, "branch")
    left, right = root.extent
    width, height = right - left + 2 * MARGIN, max(d for _, _, d in boxes) * pitch + tallest + 2 * MARGIN
    frame = f'viewBox="{left - MARGIN:.0f} {-MARGIN} {width:.0f} {height:.0f}" width="{width:.0f}"'
    return f'<svg {frame} role="img">{"".join(parts)}</svg>'


def _height(box: Box) -> int:
    return LINE * len(box.title) + DETAIL + 2 * PADDING


def _box(box: Box, x: float, top: float) -> Iterator[str]:
    """A test has corners and a leaf is round, so that they differ in black and white too."""
    look = f'rx="16" style="--class:{box.colour}"' if box.colour else 'rx="3"'
    dashes = ' stroke-dasharray="4 3"' * box.is_dashed
    size = f'width="{box.width:.1f}" height="{_height(box)}"'
    yield f'<rect x="{x - box.width / 2:.1f}" y="{top}" {size} {look}{dashes}/>'
    yield from _lines(box.title, x, top + PADDING, "title")
    yield from _lines([box.detail], x, top + PADDING + LINE * len(box.title) - 2, "detail")


def _lines(lines: list[str], x: float, top: float, kind: str) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        yield f'<text x="{x:.1f}" y="{top + LINE * number - 4}" class="{kind}">{escape(line)}</text>'
