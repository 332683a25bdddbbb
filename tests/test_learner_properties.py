"""Random tables and options: the learner must agree with the naive one, node for node."""

import random

import numpy as np
import pandas as pd
import pytest
from naive import Learner

from id3core import grow, read_table
from id3core.learn import reach
from id3core.learn.evaluation import Examples, score
from id3core.learn.prediction import cells_of
from id3core.learn.pruning import pre_prune, reduced_error

OPTIONS = {
    "criterion": ["gain", "gain_ratio", "gini", "error"],
    "average_gain_rule": [False, True],
    "splits": ["multiway", "binary"],
    "missing": ["fractional", "fractional", "value"],
    "max_depth": [None] * 6 + [0, 2, 3],
    "min_rows": [0, 0, 0, 4],
    "min_leaf": [0, 0, 0, 2, 3],
    "min_gain": [0, 0, 0, 0, 0.08],
    "significance": [None] * 6 + [0.05, 0.4],
    "choices": [(), (), (((), "a1"),), (((1,), "a0"), ((0, 1), "a1"))],
}


class Case:
    def __init__(self, seed):
        self.random = chance = random.Random(seed)
        self.kinds = {f"a{i}": chance.choice([2, 3, 3, 6, "number"]) for i in range(chance.randint(2, 4))}
        self.gaps, self.classes = chance.choice([0, 0, 0.15]), "xyz"[: chance.randint(2, 3)]
        self.options = {name: chance.choice(values) for name, values in OPTIONS.items()}
        self.rows = self.some_rows(chance.randint(6, 36))
        numeric = [name for name, kind in self.kinds.items() if kind == "number"]
        self.frame = self.as_frame(self.rows)
        self.table = read_table(self.frame, numeric=numeric, categorical=sorted(self.kinds.keys() - numeric))
        self.tree = grow(self.table, **self.options)
        self.naive = Learner(self.as_learned(self.rows), numeric, **self.options)

    def some_rows(self, count, unseen=0):
        def cell(kind):
            if self.random.random() < self.gaps:
                return None
            return (
                self.random.randint(0, 14) / 4
                if kind == "number"
                else f"v{self.random.randrange(kind + unseen)}"
            )

        return [
            ({a: cell(k) for a, k in self.kinds.items()}, self.random.choice(self.classes), 1)
            for _ in range(count)
        ]

    def as_frame(self, rows):
        return pd.DataFrame([x | {"class": label} for x, label, _ in rows])

    def as_learned(self, rows):
        """Missing is a value only in categories that have gaps, and comes after the others."""
        if self.options["missing"] != "value":
            return rows
        gappy = {a for x, _, _ in self.rows for a, v in x.items() if v is None and self.kinds[a] != "number"}
        return [({a: "?" if v is None and a in gappy else v for a, v in x.items()}, y, w) for x, y, w in rows]


def assert_same(node, naive):
    classes = node.tree.table.classes
    assert node.counts.tolist() == pytest.approx([naive["counts"][label] for label in classes])
    assert node.class_name == naive["label"]
    assert node.width == len(naive["children"])
    if node.is_leaf:
        return
    test = node.test
    assert test.column.name == naive["attribute"]
    assert node.chosen.test == test
    assert node.chosen.split.gain == pytest.approx(naive["gain"], abs=1e-9)
    for branch, (name, child) in enumerate(naive["children"].items()):
        assert name == (
            tuple(test.values(branch)) if test.threshold is None else (("<=", ">")[branch], test.threshold)
        )
        assert_same(node.child(branch), child)


@pytest.mark.parametrize("seed", range(400))
def test_tree_and_predictions_match_the_naive_learner(seed):
    case = Case(seed)
    assert_same(case.tree.root, case.naive.root)
    new = case.some_rows(15, unseen=1)
    expected = [case.naive.predict(x) for x, _, _ in case.as_learned(new)]
    assert list(case.tree.predict(case.as_frame(new))) == expected


@pytest.mark.parametrize("seed", range(400, 440))
def test_small_batches_give_the_same_tree(seed, monkeypatch):
    monkeypatch.setattr(reach, "BATCH_CELLS", 8)
    case = Case(seed)
    assert_same(case.tree.root, case.naive.root)


@pytest.mark.parametrize("seed", range(500, 620))
def test_pruning_matches_the_naive_learner(seed):
    case = Case(seed)
    held = [row for row in case.some_rows(14, unseen=1) if row[1] in case.table.classes]
    labels = np.array([case.table.classes.index(label) for _, label, _ in held])
    validation = Examples(cells_of(case.table, case.as_frame(held)), labels)
    held = case.as_learned(held)
    if seed % 3 == 2:
        pruning = pre_prune(case.tree, validation)
        case.naive.pre_prune(held)
    else:
        pruning = reduced_error(case.tree, validation, cut_ties=bool(seed % 3))
        case.naive.reduced_error(held, cut_ties=bool(seed % 3))
    assert_same(pruning.result.root, case.naive.root)
    assert score(pruning.result, validation).right == case.naive.right(held)


@pytest.mark.parametrize("seed", range(700, 740))
def test_the_record_has_the_figures_that_the_steps_show(seed):
    tree = Case(seed).tree
    waiting = [(tree.root, tree.to_dict()["root"])]
    while waiting:
        node, record = waiting.pop()
        candidates = node.survey.candidates if node.was_contested else ()
        assert [line["attribute"] for line in record["candidates"]] == [c.column.name for c in candidates]
        for line, candidate in zip(record["candidates"], candidates, strict=True):
            for figure in ("remainder", "gain", "split_info", "gain_ratio"):
                assert line[figure] == pytest.approx(getattr(candidate.split, figure), abs=1e-9)
        waiting += zip(node.children, (branch["node"] for branch in record["branches"]), strict=True)


@pytest.mark.parametrize("seed", range(6))
def test_with_two_classes_the_shortcut_finds_the_best_subset(seed):
    chance = random.Random(seed)
    rows = [
        ({"a": f"v{value}"}, chance.choice("xy"), 1)
        for value in range(13)
        for _ in range(chance.randint(2, 4))
    ]
    options = {"splits": "binary", "criterion": "gini", "max_depth": 1}
    root = grow(read_table(pd.DataFrame([x | {"class": y} for x, y, _ in rows])), **options).root
    assert root.chosen.took_shortcut
    assert root.chosen.split.gain == pytest.approx(Learner(rows, **options).root["gain"])
    assert [child.counts.tolist() for child in root.children] == root.chosen.split.counts.tolist()
