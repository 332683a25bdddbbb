"""A tree as the nested dictionary that textbook programs print."""

from typing import Any

from id3core.learn.options import Test
from id3core.learn.tree import Tree
from id3core.words.numbers import exact

Nested = str | dict[str, dict[str, Any]]


def nested(tree: Tree) -> Nested:
    """{attribute: {branch: subtree or class}}. A lone leaf is just its class."""
    built: dict[int, Nested] = {}
    for node in reversed(list(tree.walk())):  # children first, so that a deep tree needs no recursion
        if node.is_leaf:
            built[node.number] = node.class_name
        else:
            subtrees = [built.pop(child.number) for child in node.children]
            built[node.number] = {node.test.column.name: dict(zip(_keys(node.test), subtrees, strict=True))}
    return built[0]


def _keys(test: Test) -> list[str]:
    if test.threshold is not None:
        return [sign + exact(test.threshold) for sign in ("<=", ">")]
    groups = [test.values(branch) for branch in range(test.width)]
    keys = [", ".join(values) for values in groups]
    # The values "a" and "b" on one side would hide the value "a, b" on the other.
    return keys if len(set(keys)) == len(keys) else [repr(values) for values in groups]
