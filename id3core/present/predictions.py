"""Saying what a tree predicts, for one row or a file of them."""

import numpy as np
import pandas as pd

from id3core.learn.prediction import cells_of, detours, elected, votes
from id3core.learn.tree import Tree
from id3core.present.display import Display
from id3core.present.names import place
from id3core.teach.tracing import Trace
from id3core.words import Message
from id3core.words.numbers import percent


def explain_trace(trace: Trace) -> tuple[list[Message], list[Message]]:
    """The answer, and the remarks under it."""
    first = trace.ends[0]
    classes = first.tree.table.classes
    answer = Message("predicting.answer", label=classes[trace.label], target=first.tree.table.target.name)
    remarks = []
    if trace.forks:
        names = list(dict.fromkeys(node.test.column.name for node in trace.forks))
        codes = [
            code for code in np.argsort(-trace.shares, kind="stable").tolist() if trace.shares[code] > 1e-9
        ]
        shares = [
            Message("predicting.share", label=classes[code], share=percent(trace.shares[code]))
            for code in codes
        ]
        remarks.append(Message("predicting.missing", names=names, shares=shares))
    elif first.is_leaf:
        kind = "lone_leaf" if not first.number else "leaf" if first.weight else "empty_leaf"
        remarks.append(Message(f"predicting.{kind}", place=place(first, longest=8)))
    if unseen := next((node for node in trace.ends if not node.is_leaf), None):
        remarks.append(
            Message("predicting.unseen", attribute=unseen.test.column.name, label=unseen.class_name)
        )
    return [answer], remarks


def classified(tree: Tree, frame: pd.DataFrame, display: Display) -> pd.DataFrame:
    """The rows as given, then the predicted class, its share of the vote, and a note on any detour."""
    cells = cells_of(tree.table, frame)
    shares = votes(tree, cells)
    unseen, missing = detours(tree, cells)
    notes = np.array(
        ["", *(display.text(f"predicting.note.{kind}") for kind in ("missing", "unseen", "both"))]
    )
    values, place = np.unique(shares.max(axis=0), return_inverse=True)
    added = {
        display.text("predicting.column.label", target=tree.table.target.name): np.array(tree.table.classes)[
            elected(shares)
        ],
        display.text("predicting.column.share"): np.array(
            [display.figure(value) for value in values.tolist()]
        )[place],
        display.text("predicting.column.note"): notes[missing + 2 * unseen],
    }
    return pd.concat([frame, pd.DataFrame(added, index=frame.index)], axis=1)
