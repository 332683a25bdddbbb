"""The learner as a scikit-learn classifier."""

from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_consistent_length, check_is_fitted, column_or_1d, validate_data

from id3core.data.reader import read_table
from id3core.data.table import Floats
from id3core.learn.growth import grow
from id3core.learn.prediction import cells_of, elected, votes


class ID3Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A decision tree on text and numbers as they are: no encoding, and no filling of gaps.

    Columns of a numeric type are split at thresholds and all others as categories; NaN and None are missing.
    The parameters are those of `id3core.grow`. After `fit`, `tree_` is the tree and `classes_` the classes.
    """

    def __init__(
        self,
        criterion: str = "gain",
        *,
        average_gain_rule: bool = False,
        splits: str = "multiway",
        missing: str = "fractional",
        max_depth: int | None = None,
        min_rows: float = 0,
        min_leaf: float = 0,
        min_gain: float = 0,
        significance: float | None = None,
    ) -> None:
        self.criterion = criterion
        self.average_gain_rule = average_gain_rule
        self.splits = splits
        self.missing = missing
        self.max_depth = max_depth
        self.min_rows = min_rows
        self.min_leaf = min_leaf
        self.min_gain = min_gain
        self.significance = significance

    def fit(self, X: ArrayLike | pd.DataFrame, y: ArrayLike) -> Self:
        frame = self._frame(X, reset=True)
        labels = column_or_1d(y, warn=True)
        check_consistent_length(frame, labels)
        if pd.isna(labels).any():
            raise ValueError("Input y contains NaN: every row needs a class.")
        codes, found = pd.factorize(labels)  # in order of first appearance, as the tree has them
        check_classification_targets(
            found.repeat(3)
        )  # repeated, or it takes so many classes for a regression
        self.classes_, self._places = np.unique(found, return_inverse=True)
        target = "class"
        while target in frame.columns:
            target += "_"
        frame[target] = pd.Categorical.from_codes(codes, pd.Index([str(label) for label in found]))
        self.tree_ = grow(read_table(frame, guess=False), **self.get_params())
        return self

    def predict_proba(self, X: ArrayLike | pd.DataFrame) -> Floats:
        """Each class's share of the training rows where a row's walk ends, in the order of `classes_`."""
        return self._votes(X)[np.argsort(self._places)].T

    def predict(self, X: ArrayLike | pd.DataFrame) -> NDArray[Any]:
        """A tied vote goes to the class that came first in `y`, as it does everywhere in id3core."""
        winners = elected(self._votes(X))
        return np.asarray(self.classes_[self._places[winners]])

    def _votes(self, X: ArrayLike | pd.DataFrame) -> Floats:
        check_is_fitted(self)
        frame = self._frame(X, reset=False)
        frame.columns = pd.Index([column.name for column in self.tree_.table.attributes])
        return votes(self.tree_, cells_of(self.tree_.table, frame))

    def _frame(self, X: ArrayLike | pd.DataFrame, reset: bool) -> pd.DataFrame:
        if isinstance(X, pd.DataFrame):
            return pd.DataFrame(validate_data(self, X, reset=reset, skip_check_array=True)).copy(deep=False)
        cells = validate_data(self, X, reset=reset, dtype=None, ensure_all_finite="allow-nan")
        if (
            isinstance(X, list) and cells.dtype.kind == "U"
        ):  # NumPy turns the numbers in a mixed list into text
            cells = np.array(X, object)
        return pd.DataFrame(cells).infer_objects().add_prefix("x")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = tags.input_tags.categorical = True
        return tags
