"""scikit-learn's tree for a table, prepared as a student would: one-hot categories, and medians for gaps."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from sklearn.tree import DecisionTreeClassifier

from id3core.data.table import MISSING, Column, Floats, Ints, Table
from id3core.learn.assembly import assemble
from id3core.learn.evaluation import Examples, Score
from id3core.learn.options import Test
from id3core.learn.prediction import cells_for
from id3core.words import InputError

MAX_CELLS = 50_000_000


class ScikitTree:
    def __init__(self, table: Table) -> None:
        self.table = table = replace(
            table, columns=tuple(map(_filled, table.with_missing_as_value().columns))
        )
        # Each of scikit-learn's features is a numeric attribute, or one value of a category.
        self.features = [
            (number, code)
            for number, column in enumerate(table.attributes)
            for code in ([None] if column.is_numeric else range(len(column.values)))
        ]
        if len(self.features) * len(table) > MAX_CELLS:
            raise InputError("comparing.scikit_too_large", limit=MAX_CELLS)
        self.matrix = self._one_hot(table.cells)
        self.model = DecisionTreeClassifier(criterion="entropy", random_state=0).fit(
            self.matrix, table.target.codes
        )
        self.tree = assemble(table, 0, self._ask)

    def score(self, examples: Examples) -> Score:
        """By scikit-learn's own predictions, which treat an unseen value differently from ours."""
        medians = np.median(self.table.cells, axis=1, keepdims=True)
        cells = cells_for(self.tree, examples.cells)
        predicted = self.model.predict(self._one_hot(np.where(np.isnan(cells), medians, cells)))
        return Score(int((predicted == examples.labels).sum()), len(examples))

    def _one_hot(self, cells: Floats) -> NDArray[np.float32]:
        features = [
            cells[number] if code is None else cells[number] == code for number, code in self.features
        ]
        limit = np.finfo(np.float32).max
        return np.array([np.clip(feature, -limit, limit) for feature in features], np.float32).T

    def _ask(self, node: int, rows: Ints) -> tuple[Test, list[int]] | None:
        theirs = self.model.tree_
        left, right, feature = theirs.children_left[node], theirs.children_right[node], theirs.feature[node]
        if left == right:
            return None
        number, code = self.features[feature]
        column = self.table.attributes[number]
        if code is None:
            goes_left = self.matrix[rows, feature] <= theirs.threshold[node]
            return Test.between(column, column.codes[rows], goes_left), [left, right]
        others = tuple(np.setdiff1d(column.codes[rows], [code]).tolist())
        return Test(column, subsets=((code,), others)), [right, left]


def _filled(column: Column) -> Column:
    if not (column.is_numeric and column.missing):
        return column
    known = np.sort(column.codes[column.codes != MISSING])
    return replace(
        column,
        codes=np.where(column.codes == MISSING, known[len(known) // 2] if len(known) else 0, column.codes),
    )
