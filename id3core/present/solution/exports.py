"""A solution in each of its formats."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace

from id3core.learn.tree import Tree
from id3core.present.dot import tree_dot
from id3core.present.nested import nested
from id3core.present.rules import rules
from id3core.present.solution.composing import summary, worked_solution
from id3core.present.solution.document import Document, one_line, printable
from id3core.present.solution.plan import MOST_WORKINGS, Solution, depth_within
from id3core.present.solution.tables import gains_csv, left_out
from id3core.present.solution.to_html import to_html
from id3core.present.solution.to_latex import to_latex
from id3core.present.solution.to_markdown import to_markdown
from id3core.present.solution.to_text import to_text
from id3core.words import InputError

DEEPEST_JSON = 250  # each level nests three deep, and Python's own reader gives up near a thousand
INDENTED_UP_TO = 2_000  # nodes


@dataclass(frozen=True)
class Format:
    ending: str
    mime: str


FORMATS = {
    "text": Format("txt", "text/plain"),
    "html": Format("html", "text/html"),
    "markdown": Format("md", "text/markdown"),
    "latex": Format("tex", "application/x-tex"),
    "csv": Format("csv", "text/csv"),
    "rules": Format("txt", "text/plain"),
    "dot": Format("dot", "text/vnd.graphviz"),
    "json": Format("json", "application/json"),
    "dict": Format("json", "application/json"),
}
WRITERS: dict[str, Callable[[Document], str]] = {
    "text": to_text,
    "html": to_html,
    "markdown": to_markdown,
    "latex": to_latex,
}


def export(solution: Solution, form: str) -> bytes:
    return gains_csv(solution) if form == "csv" else printable(_written(solution, form)).encode()


def _written(solution: Solution, form: str) -> str:
    tree, display = solution.tree, solution.display
    match form:
        case "text":
            depth = solution.depth or depth_within(tree, MOST_WORKINGS)
            return to_text(summary(replace(solution, depth=depth), whole=solution))
        case "rules":
            said = [*rules(tree, display.language, solution.depth, solution.show_empty)]
            said += [left_out(solution)] * bool(solution.left_out)
            return "".join(one_line(rule.text(display.language)) + "\n" for rule in said)
        case "dot":
            return tree_dot(tree, display, solution.depth, solution.show_empty).replace("\t", "  ")
        case "json":
            check_nesting(tree)
            indent = 2 if tree.size <= INDENTED_UP_TO else None
            return json.dumps(tree.to_dict(), ensure_ascii=False, indent=indent) + "\n"
        case "dict":
            check_nesting(tree)
            return json.dumps(nested(tree), ensure_ascii=False) + "\n"
    return WRITERS[form](worked_solution(solution))


def check_nesting(tree: Tree) -> None:
    if tree.depth > DEEPEST_JSON:
        raise InputError("solution.too_deep", depth=tree.depth, limit=DEEPEST_JSON)
