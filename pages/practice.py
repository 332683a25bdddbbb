"""Practice: the student works out each node's gains and chooses its split, and the tree grows."""

from dataclasses import replace
from functools import partial

import streamlit as st

from id3core.home import beside
from id3core.learn.nodes import Stop
from id3core.learn.tree import Node, Tree
from id3core.present import fragments, narration
from id3core.present.gain_table import gain_table_html, impurity_html
from id3core.present.rules import rules
from id3core.present.solution import handouts
from id3core.present.solution.exports import export
from id3core.present.solution.plan import Solution
from id3core.teach.practice.exercises import Exercise
from id3core.teach.practice.progress import Progress
from id3core.words import Message
from pages.practice_parts import figures, toolbar
from pages.shared import state, tree_view, widgets

STYLE = beside(toolbar.__file__, "style.css")


def page() -> None:
    st.html(f"<style>{STYLE}</style>")
    exercise, language = toolbar.show(), state.work().language
    progress = state.get(name_of(exercise), Progress())
    inputs = exercise, language, progress.choices
    tree = state.remember("practice", inputs, lambda: progress.tree(exercise.table(language)))
    node = progress.current(tree)

    tell(progress, tree, node)
    rows, middle, right = st.columns([10, 11, 10], gap="medium")
    rows.html(table_html(exercise, node or tree.root))
    with middle:
        if node:
            figures.show("-".join([name_of(exercise), *map(str, (progress.attempt, *node.path))]), node)
            reveal(exercise, progress, node)
        else:
            finish(exercise, progress, tree)
    with right:
        if node:
            choose(exercise, progress, node)
        draw(progress.so_far(tree), node)


def name_of(exercise: Exercise) -> str:
    return f"exercise{exercise.edition}-{exercise.seed}-{exercise.size}{exercise.ties:d}"


def tell(progress: Progress, tree: Tree, node: Node | None) -> None:
    """What to do now, and under it why the last choice was right."""
    display, said = state.display(), []
    if last := progress.last(tree):
        said = [
            Message("practice.right"),
            *narration.choice(last, display),
            *narration.new_leaves(last, display),
        ]
    finished = Message(
        "practice.finished_after" if progress.misses else "practice.finished", misses=progress.misses
    )
    headline = [narration.opening(node), Message("practice.ask")] if node else [finished]
    widgets.story(headline, said)


def table_html(exercise: Exercise, node: Node) -> str:
    """The rows that are not at the node are faint."""
    display, table, here = state.display(), node.tree.table, set(node.reach.row.tolist())
    faint = "".join(
        f".exercise tbody tr:nth-child({row + 1}) {{ opacity: 0.35; }}"
        for row in range(len(table))
        if row not in here
    )
    grid = f"{fragments.rows_table(table, range(len(table)), display)}<style>{faint}</style>"
    title, story = (part(exercise).html(display.language) for part in (handouts.title, handouts.story))
    return f'<div class="exercise"><p class="exercise-title"><b>{title}</b><br>{story}</p>{grid}</div>'


def choose(exercise: Exercise, progress: Progress, node: Node) -> None:
    display, attributes = state.display(), node.tree.table.attributes
    st.html(f"<b>{display.html('practice.pick')}</b>")
    with st.container(horizontal=True, gap="xsmall"):
        for candidate in node.survey.candidates:
            number = attributes.index(candidate.column)
            st.button(
                candidate.column.name,  # a theme's word, not a user's
                key=f"split-{len(progress.choices)}-{number}",
                type="primary",
                disabled=number in progress.refused,
                on_click=partial(state.put, name_of(exercise), progress.choosing(node, number)),
            )
    if progress.refused:
        widgets.alert(Message("practice.wrong", attribute=attributes[progress.refused[-1]].name))


def reveal(exercise: Exercise, progress: Progress, node: Node) -> None:
    display = state.display()
    if progress.is_revealed:
        gains = gain_table_html(node, display, scored=len(node.survey.candidates))  # which marks no winner
        st.html(f'<div class="revealed">{impurity_html(node, display)}{gains}</div>')
    else:
        record = partial(state.put, name_of(exercise), replace(progress, is_revealed=True))
        st.button(display.text("practice.reveal"), key="reveal", type="tertiary", on_click=record)


def finish(exercise: Exercise, progress: Progress, tree: Tree) -> None:
    display = state.display()
    items = "".join(f"<li>{rule.html(display.language)}</li>" for rule in rules(tree, display.language))
    st.html(f'<ol class="exercise-rules">{items}</ol>')
    solution = Solution(tree, handouts.title(exercise).text(display.language), display)
    with st.container(horizontal=True):
        toolbar.new_button(exercise, "next", type="primary")
        st.button(
            display.text("practice.again"),
            key="again",
            on_click=partial(state.put, name_of(exercise), Progress(attempt=progress.attempt + 1)),
        )
        st.download_button(
            display.text("practice.key"),
            partial(export, solution, "html"),
            f"exercise-{exercise.seed}-solution.html",
            "text/html",
            on_click="ignore",
        )


def draw(grown: Tree, current: Node | None) -> None:
    path = [node.number for node in current.lineage] if current else []

    def marks(node: Node) -> str:
        found = {
            "open": node.stop == Stop.PRUNED,
            "path": node.number in path,
            "current": node.number in path[-1:],
        }
        return " ".join(mark for mark, holds in found.items() if holds)

    tree_view.show("practice", grown.root, marks, height="27rem")


page()
