"""Entropy, Gini and error against the share of one class, with the typed counts marked."""

from html import escape
from typing import TYPE_CHECKING, Any

from id3core.learn.measures import Impurity, Split, shares
from id3core.present.colours import ACCENT, MUTED, class_colour
from id3core.present.display import Display
from id3core.present.names import shortened
from id3core.teach.homework.ideas import mixtures
from id3core.teach.homework.problem import Problem
from id3core.words import Message

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

DASHES = {Impurity.ENTROPY: "solid", Impurity.GINI: "dash", Impurity.ERROR: "dot"}
MOST_NAMED = 6  # of the branches


def impurity_chart(problem: Problem, first_class: Message, display: Display, marked: bool = True) -> "Figure":
    from id3core.present.charts import plot  # which imports Plotly

    split, mixes = problem.split, mixtures(problem.split.class_counts)
    traces: list[dict[str, Any]] = [
        {
            "x": mixes[0],
            "y": impurity.of(mixes, split.base),
            "name": display.text(f"calculator.measure.{impurity}"),
            "mode": "lines",
            "line": {"color": ACCENT if impurity is split.impurity else MUTED, "dash": dash, "width": 2.5},
            "hovertemplate": f"%{{x:.2f}}: %{{y:.{display.decimals}f}}" if marked else None,
            "hoverinfo": None if marked else "skip",
        }
        for impurity, dash in DASHES.items()
    ]
    if marked:
        traces += _branches(problem) if split.divides else []
        traces += _node(split, display)
    top = max(traces[0]["y"].max(), split.impurities.max(), 0.5)  # with room for the labels above it
    axis = display.text("calculator.axis", name=first_class)
    figure = plot(traces, escape(shortened(axis, 60), quote=False), "", height=330, legend=True)
    return figure.update_xaxes(range=[-0.03, 1.03], fixedrange=True).update_yaxes(
        range=[-0.05 * top, 1.15 * top], fixedrange=True
    )


def _branches(problem: Problem) -> list[dict[str, Any]]:
    """Spokes join each branch to their weighted average, which lies under the node."""
    split = problem.split
    filled = split.sizes.nonzero()[0]
    x, y = shares(split.counts.T)[0, filled], split.impurities[filled]
    names = [escape(shortened(problem.test.values(v)[0], 12), quote=False) for v in filled.tolist()]
    centre = shares(split.class_counts)[0]
    spokes = {
        "x": [end for share in x for end in (share, centre, None)],
        "y": [end for figure in y for end in (figure, split.remainder, None)],
        "mode": "lines",
        "line": {"color": MUTED, "width": 1},
    }
    marker = {"color": MUTED, "size": 8 + 10 * split.weights[filled]}
    text = {"text": names if len(names) <= MOST_NAMED else None, "textposition": "top center"}
    return [_mark(spokes), _mark({"x": x, "y": y, "mode": "markers+text", "marker": marker, **text})]


def _node(split: Split, display: Display) -> list[dict[str, Any]]:
    x = shares(split.class_counts)[0]
    label = {"text": [display.symbols.rows], "textposition": "top center", "mode": "markers+text"}
    node = _mark({"x": [x], "y": [split.before], "marker": {"color": ACCENT, "size": 10}, **label})
    if not split.divides:
        return [node]
    gain = f"{display.text('calculator.summary.gain')} {display.figure(split.gain)}"
    fall = {"x": [x, x], "y": [split.before, split.remainder], "line": {"color": class_colour(0), "width": 5}}
    return [node, _mark(fall) | {"mode": "lines", "name": gain, "showlegend": True}]


def _mark(trace: dict[str, Any]) -> dict[str, Any]:
    return trace | {"showlegend": False, "hoverinfo": "skip", "cliponaxis": False, "textfont": {"size": 14}}
