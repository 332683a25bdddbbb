"""Where the algorithms coincide, scikit-learn is a second reference. The estimator must also fit into it."""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.estimator_checks import parametrize_with_checks

from id3core import grow, read_table
from id3core.estimator import ID3Classifier
from id3core.learn.evaluation import Examples, Holdout, confusion, score
from id3core.learn.pruning import cost_complexity
from id3core.learn.scikit import ScikitTree

TABLES = Path(__file__).parent / "reference" / "tables"


def numbers(seed, rows=1500):
    chance = np.random.default_rng(seed)
    frame = pd.DataFrame(chance.normal(size=(rows, 4)).astype(np.float32), columns=list("abcd")).astype(float)
    signal = frame.a + frame.b * frame.c + chance.normal(scale=0.8, size=rows)
    return frame, np.digitize(signal, [-0.7, 0.7])


@pytest.mark.parametrize("seed", [0, 2, 3, 5])  # tables with no ties, which scikit-learn breaks at random
@pytest.mark.parametrize(("ours", "theirs"), [("gain", "entropy"), ("gini", "gini")])
def test_splits_and_cost_complexity_path(seed, ours, theirs):
    frame, labels = numbers(seed)
    tree = grow(read_table(frame.assign(y=labels)), criterion=ours, max_depth=4, min_leaf=30)
    model = DecisionTreeClassifier(criterion=theirs, max_depth=4, min_samples_leaf=30).fit(frame, labels)
    assert tree.size == model.tree_.node_count
    for node, feature, threshold in zip(tree.walk(), model.tree_.feature, model.tree_.threshold, strict=True):
        assert node.is_leaf == (feature < 0)
        if not node.is_leaf:
            assert len(node.survey.leaders) == 1
            assert (node.test.column.name, node.test.threshold) == ("abcd"[feature], pytest.approx(threshold))
    path = model.cost_complexity_pruning_path(frame, labels)
    pruning = cost_complexity(tree, tree.settings.impurity)
    assert [link.alpha for link in pruning.decisions] == pytest.approx(path.ccp_alphas[1:])
    added = [link.leaf_cost - link.subtree_cost for link in pruning.decisions]
    assert added == pytest.approx(np.diff(path.impurities))


def test_confusion_matrix():
    frame, labels = numbers(0, rows=300)
    table = read_table(frame.assign(y=labels))
    training, validation = Holdout("rows", rows=tuple(range(201, 301))).divide(table)
    tree = grow(training)
    expected = confusion_matrix(
        labels[200:].astype(str), tree.predict(frame[200:]), labels=list(table.classes)
    )
    assert confusion(tree, validation).tolist() == expected.tolist()


@pytest.mark.parametrize("name", ["dapaidang", "watermelon_3_0", "watermelon_2_0_alpha", "iris", "vote"])
def test_the_drawing_of_scikit_learns_tree_is_that_tree(name):
    theirs = ScikitTree(read_table(TABLES / f"{name}.csv"))
    assert sorted(node.weight for node in theirs.tree.walk()) == sorted(theirs.model.tree_.n_node_samples)
    assert score(theirs.tree, Examples.of(theirs.table)) == theirs.score(Examples.of(theirs.table))


@parametrize_with_checks([ID3Classifier()])
def test_estimator_checks(estimator, check):
    check(estimator)


def test_estimator_takes_text_numbers_and_gaps_as_they_are():
    frame = pd.read_csv(TABLES / "weather_numeric.csv")
    model = pickle.loads(pickle.dumps(ID3Classifier().fit(frame.drop(columns="play"), frame.play)))
    new = pd.DataFrame(
        {"outlook": ["sunny", "foggy", None], "temperature": 70, "humidity": [77, 90, 90], "windy": True}
    )
    assert model.predict(new).tolist() == ["yes", "yes", "no"]
    assert model.classes_.tolist() == ["no", "yes"]
    assert model.predict_proba(new)[:, 1] == pytest.approx([1, 9 / 14, 4 / 14])


def test_estimator_in_a_pipeline_and_a_grid_search():
    frame = pd.read_csv(TABLES / "vote.csv", na_values="?")
    pipeline = make_pipeline(FunctionTransformer(), ID3Classifier())
    search = GridSearchCV(pipeline, {"id3classifier__max_depth": [0, 1]}, cv=3).fit(
        frame.drop(columns="Class"), frame.Class
    )
    assert search.best_params_ == {"id3classifier__max_depth": 1}
    assert search.best_score_ > 0.94
