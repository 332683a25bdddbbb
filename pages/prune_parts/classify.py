"""Classifying one new row, or a file of them."""

from functools import partial
from html import escape
from typing import Any

import pandas as pd
import streamlit as st

from id3core.data.new_rows import read_rows
from id3core.data.table import Column
from id3core.data.writing import frame_csv_bytes
from id3core.learn.prediction import cells_of
from id3core.learn.tree import Tree
from id3core.present import fragments
from id3core.present.predictions import classified, explain_trace
from id3core.teach.tracing import trace
from pages.prune_parts import trees
from pages.shared import state, tree_view, widgets

MOST_OPTIONS = 300
ROWS_PREVIEWED = 10


def show() -> None:
    story = st.container()
    left, right = st.columns([10, 11], gap="medium")
    with right:
        tree = (
            state.tree()
            if widgets.choose("classifier", "predicting.tree", ("lesson", "pruned")) == "lesson"
            else trees.pruned()
        )
        row = form(tree)
        whole_file(tree)
    way = trace(tree, cells_of(tree.table, row))
    with story:
        widgets.story(*explain_trace(way))
    with left:
        tree_view.explore("classify", tree, way.ends[0], way.weights, "clamp(19rem, 100vh - 14.5rem, 60rem)")


def form(tree: Tree) -> pd.DataFrame:
    """A field for each attribute, which starts with the table's first row."""
    st.html(f'<p class="note">{state.display().html("predicting.form")}</p>')
    with st.container(horizontal=True, gap="small"):
        return pd.DataFrame(
            [{column.name: field(number, column) for number, column in enumerate(tree.table.attributes)}]
        )


def field(number: int, column: Column) -> str:
    """A known value is kept as its code, which is the same in both languages."""
    say, name, source = state.display().text, f"cell.{number}", state.work().source
    subject = source.cells(), [other.role for other in state.table().columns]
    asked, kept = state.get(name, (subject, int(column.codes[0])))
    kept = kept if asked == subject else int(column.codes[0])
    value = (
        kept if not isinstance(kept, int) else column.values[kept] if 0 <= kept < len(column.values) else None
    )

    def changed(new: str | None) -> None:
        is_known = not column.is_numeric and new in column.values
        state.put(name, (subject, column.values.index(new) if is_known else new))

    bound = state.bind(name, value, changed)
    look: dict[str, Any] = {"placeholder": say("predicting.blank"), "label_visibility": "collapsed"}
    with st.container(width=152, gap="xxsmall"):
        # A widget's own label would be read as Markdown.
        st.html(f'<span class="note">{escape(column.name)}</span>')
        label = say("predicting.field", number=number + 1)
        if column.is_numeric:
            st.text_input(label, value=None, **look, **bound)
        else:
            options = list(dict.fromkeys([*column.values[:MOST_OPTIONS], *filter(None, [value])]))
            st.selectbox(label, options, index=None, accept_new_options=True, **look, **bound)
    return value or ""


def whole_file(tree: Tree) -> None:
    display = state.display()
    with st.container(key="predictions"), st.expander(display.text("predicting.file")):
        widgets.upload(
            "new_rows",
            display.text("predicting.upload"),
            lambda _, data: state.put("new_rows", (state.table(), data)),
        )
        meant_for, data = state.get("new_rows", (None, b""))
        if meant_for is state.table():
            widgets.guarded(partial(file_result, tree, data))


def file_result(tree: Tree, data: bytes) -> None:
    display = state.display()
    result = state.remember(
        "classified", (tree, data, display), lambda: classified(tree, read_rows(data, tree.table), display)
    )
    label = display.text("predicting.download", rows=len(result))
    st.download_button(
        label, lambda: frame_csv_bytes(result), "predictions.csv", "text/csv", icon=":material/download:"
    )
    rows = result.head(ROWS_PREVIEWED).to_numpy(object).tolist()
    st.html(
        fragments.grid(
            [escape(str(name)) for name in result.columns],
            [[escape(str(cell)) for cell in row] for row in rows],
        )
    )
