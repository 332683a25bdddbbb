"""The worked solution, ready to print or to take away."""

from dataclasses import replace
from functools import partial

import streamlit as st

from id3core.learn.tree import Tree
from id3core.present.solution.exports import DEEPEST_JSON, FORMATS, export
from id3core.present.solution.plan import Solution, greatest_depth, usual_depth
from pages.shared import state, widgets

ROUNDINGS = ("exact", "by_hand")
OF_THE_WORKING, OF_THE_TREE = ("html", "markdown", "latex", "csv"), ("rules", "dot", "json")


def page() -> None:
    toolbar = st.container(horizontal=True, vertical_alignment="center", key="toolbar")
    with toolbar:
        widgets.table_picker()
    tree, work = state.tree(), state.work()
    with toolbar:
        rounding = widgets.choose("rounding", "solution.rounding", ROUNDINGS, linked=True)
        depth = pick_depth(tree)
        choices = (
            work.source.title(work.language),
            work.display,
            rounding == "by_hand",
            depth,
            work.show_empty,
        )
        solution = Solution(tree, *choices)
        downloads(solution)
    state.share(**{"levels": depth} if depth else {})
    printed = state.remember("solution", (tree, choices), lambda: export(solution, "html").decode())
    st.iframe(printed, alt=work.display.text("solution.page.preview"))


def pick_depth(tree: Tree) -> int | None:
    """Only a tree too large to write out has a depth to choose."""
    if usual_depth(tree) >= tree.depth:
        return None
    say, options = state.display().text, [str(depth) for depth in range(1, greatest_depth(tree) + 1)]
    wanted = state.get("levels", state.from_link("levels"))
    depth = wanted if wanted in options else str(usual_depth(tree))
    st.selectbox(
        say("solution.page.depth"),
        options,
        format_func=lambda levels: say("solution.page.levels", levels=levels, depth=tree.depth),
        label_visibility="collapsed",
        width=210,
        **state.bind("levels", depth, partial(state.put, "levels")),
    )
    return int(depth)


def downloads(solution: Solution) -> None:
    say, depth = state.display().text, solution.tree.depth
    with st.popover(say("solution.page.download"), icon=":material/download:"), st.container(gap=None):
        for form in (*OF_THE_WORKING, *OF_THE_TREE):
            if form == "json" and depth > DEEPEST_JSON:
                st.caption(say("solution.too_deep", depth=depth, limit=DEEPEST_JSON), width=300)
                continue
            st.download_button(
                say(f"solution.download.{form}"),
                partial(export, solution if form in OF_THE_WORKING else replace(solution, depth=None), form),
                f"{state.work().source.key}-solution.{FORMATS[form].ending}",
                FORMATS[form].mime,
                on_click="ignore",
                type="tertiary",
            )


page()
