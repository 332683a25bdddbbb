"""Plotly charts of a step, and of pruning."""

from collections.abc import Sequence
from html import escape
from typing import Any

import numpy as np
from plotly.graph_objects import Figure

from id3core.data.table import Column, Ints
from id3core.learn.candidates import Candidate
from id3core.learn.overfitting import SizePoint
from id3core.present.colours import ACCENT, MUTED, class_colour
from id3core.present.display import Display
from id3core.present.formulas import QUANTITIES
from id3core.present.gain_table import headings
from id3core.present.names import shortened
from id3core.teach.regions import Box, plane, regions
from id3core.teach.steps import Step

MOST_POINTS = 2000
MARKERS = (
    "circle",
    "square",
    "diamond",
    "triangle-up",
    "cross",
    "x",
    "star",
)  # so colour is not the only signal
FONT = {"size": 15}

Trace = dict[str, Any]


def gains(step: Step, display: Display) -> Figure:
    node, heading = step.node, headings(step.node)[-1]
    candidates = node.survey.candidates[: step.scored]
    values = [heading.of(candidate, display) for candidate in candidates]
    winner = node.chosen if step.decides and not node.is_leaf else None
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "text": [display.figure(value) for value in values],
        "textposition": "outside",
        "textfont": FONT,
        "cliponaxis": False,
        "hoverinfo": "skip",
        "marker": {"color": [ACCENT if candidate is winner else MUTED for candidate in candidates]},
    }
    names = {"tickvals": list(range(len(values))), "ticktext": [_label(c.column.name) for c in candidates]}
    figure = plot([bars], heading.name.text(display.language), "", height=110 + 36 * len(values))
    return (
        figure.update_layout(margin_r=60)
        .update_yaxes(autorange="reversed", **names)
        .update_xaxes(rangemode="nonnegative")
    )


def threshold_curve(candidate: Candidate, display: Display) -> Figure:
    """The gain at every candidate threshold, with the best one marked."""
    assert candidate.options
    shown = np.union1d(_sample(np.arange(len(candidate.options.at))), [candidate.option])
    thresholds = [candidate.options.test(option).threshold for option in shown.tolist()]
    curve = {"x": thresholds, "y": display.rebased(candidate.options.split.take(shown)).gain}
    mode = "lines+markers" if len(shown) <= 60 else "lines"
    best = {"x": [candidate.test.threshold], "y": [display.rebased(candidate.split).gain]}
    hover = {"hovertemplate": f"%{{x}}: %{{y:.{display.decimals}f}}<extra></extra>"}
    traces = [
        curve | hover | {"mode": mode, "line": {"color": MUTED}},
        best | hover | {"mode": "markers", "marker": {"color": ACCENT, "size": 15}},
    ]
    gain = display.text(f"common.quantity.{QUANTITIES[candidate.split.impurity][2]}")
    return plot(traces, _label(candidate.column.name), gain)


def scatter(step: Step, axes: tuple[Column, Column], display: Display, height: int) -> Figure:
    """The rows in the plane of two attributes. Those at other nodes are pale."""
    table = step.node.tree.table
    rows = _sample(np.arange(len(table)))
    x, y = (table.cells[table.attributes.index(column), rows] for column in axes)
    opacity = np.where(np.isin(rows, step.node.reach.row), 1, 0.3)
    traces = []
    for code, name in enumerate(table.classes):
        own = table.target.codes[rows] == code
        look = {"color": class_colour(code), "symbol": MARKERS[code % len(MARKERS)], "opacity": opacity[own]}
        marker = look | {"size": 11 if len(rows) < 100 else 7, "line": {"width": 0}}
        traces.append({"x": x[own], "y": y[own], "name": _label(name), "mode": "markers", "marker": marker})
    shapes = []
    for region in regions(step, axes):
        if region.cut:
            line = {"color": ACCENT, "width": 4} if region.node == step.node else {"color": MUTED, "width": 2}
            shapes.append(_shape("line", region.cut, line=line))
        elif region.node.is_leaf and step.has_decided(region.node):
            fill = {"fillcolor": class_colour(region.node.label), "opacity": 0.16, "line": {"width": 0}}
            shapes.append(_shape("rect", region.box, layer="below", **fill))
    figure = plot(traces, _label(axes[0].name), _label(axes[1].name), height, legend=True)
    x_range, y_range = plane(axes)
    return figure.update_layout(shapes=shapes, xaxis_range=x_range, yaxis_range=y_range, yaxis_showgrid=False)


def overfitting(points: Sequence[SizePoint], display: Display) -> Figure:
    nodes = [point.nodes for point in points]
    traces = [
        {
            "x": nodes,
            "y": [getattr(point, rows).accuracy for point in points],
            "name": display.text(f"pruning.rows.{rows}"),
            "mode": "lines+markers" if len(points) <= 30 else "lines",
            "line": line,
            "hovertemplate": "%{x}: %{y:.1%}",
        }
        for rows, line in {
            "training": {"color": MUTED, "dash": "dash"},
            "validation": {"color": ACCENT, "width": 3},
        }.items()
    ]
    figure = plot(traces, display.text("pruning.size"), display.text("pruning.accuracy"), 380, legend=True)
    return figure.update_yaxes(tickformat=".0%")


def plot(traces: list[Trace], x: str, y: str, height: int = 320, legend: bool = False) -> Figure:
    def axis(title: str) -> dict[str, Any]:
        return {"title": {"text": title, "font": FONT}, "tickfont": FONT, "zeroline": False}

    layout = {
        "height": height,
        "margin": {"l": 0, "r": 10, "t": 10, "b": 0},
        "xaxis": axis(x),
        "yaxis": axis(y),
        "showlegend": legend,
        "legend": {"orientation": "h", "y": 1, "yanchor": "bottom", "font": FONT},
    }
    return Figure(traces, layout)


def _shape(kind: str, box: Box, **look: Any) -> dict[str, Any]:
    (x0, x1), (y0, y1) = box
    return {"type": kind, "x0": x0, "x1": x1, "y0": y0, "y1": y1, **look}


def _label(words: str) -> str:
    """Plotly reads tags such as <b> and <a>."""
    return escape(shortened(words, 40), quote=False)


def _sample(numbers: Ints) -> Ints:
    return numbers[:: -(-len(numbers) // MOST_POINTS)]
