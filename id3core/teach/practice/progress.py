"""How far a student has got with an exercise. Attributes go by number, so it holds in either language."""

from dataclasses import dataclass, replace

from id3core.data.table import Table
from id3core.learn.growth import grow
from id3core.learn.nodes import Stop
from id3core.learn.settings import Path
from id3core.learn.tree import Node, Tree


@dataclass(frozen=True)
class Progress:
    choices: tuple[tuple[Path, int], ...] = ()  # the splits made so far, depth first
    refused: tuple[int, ...] = ()  # the wrong choices at the current node
    misses: int = 0  # and at all nodes
    is_revealed: bool = False  # whether the student has asked for the current node's gains
    attempt: int = 1

    def tree(self, table: Table) -> Tree:
        """The finished tree, with ties broken as the student broke them."""
        return grow(table, choices=tuple((path, table.attributes[n].name) for path, n in self.choices))

    def current(self, tree: Tree) -> Node | None:
        """The node to split next; None when the tree is finished."""
        return next(iter(self._ahead(tree)), None)

    def last(self, tree: Tree) -> Node | None:
        return tree.node_at(self.choices[-1][0]) if self.choices else None

    def so_far(self, tree: Tree) -> Tree:
        """Only what the student has grown. Even the room kept for the rest would give it away."""
        return tree.cut([node.number for node in self._ahead(tree)], Stop.PRUNED, {})

    def _ahead(self, tree: Tree) -> list[Node]:
        return [node for node in tree.walk() if not node.is_leaf][len(self.choices) :]

    def choosing(self, node: Node, attribute: int) -> "Progress":
        """Any of the best attributes is accepted."""
        if node.survey.of(node.tree.table.attributes[attribute]).leads:
            choices = (*self.choices, (node.path, attribute))
            return replace(self, choices=choices, refused=(), is_revealed=False)
        return replace(self, refused=(*self.refused, attribute), misses=self.misses + 1)
