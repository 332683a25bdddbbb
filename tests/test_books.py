"""The figures and trees that the textbooks print."""

import json
import operator
from pathlib import Path

import numpy as np
import pytest

from id3core import grow, read_table
from id3core.learn.evaluation import Holdout, score
from id3core.learn.nodes import Stop
from id3core.learn.pruning import pre_prune, reduced_error
from id3core.present.nested import nested

REFERENCE = Path(__file__).parent / "reference"
FIGURES = json.loads((REFERENCE / "figures.json").read_text(encoding="utf-8"))
TREES = json.loads((REFERENCE / "trees.json").read_text(encoding="utf-8"))


def table(name, **options):
    return read_table(REFERENCE / "tables" / f"{name}.csv", **options)


def named(entry):
    return "-".join(str(entry.get(key)) for key in ("table", "quantity", "printed"))


@pytest.mark.parametrize("entry", TREES, ids=named)
def test_tree(entry):
    choices = (((), entry["root"]),) if "root" in entry else ()
    tree = grow(table(entry["table"]), criterion=entry.get("criterion", "gain"), choices=choices)
    assert nested(tree) == entry["tree"]


def rows_at(whole, conditions):
    keep = np.ones(len(whole), bool)
    for name, value in conditions.items():
        column = whole.column(name)
        if column.is_numeric:
            keep &= {"<": operator.lt, ">": operator.gt}[value[0]](
                column.numbers[column.codes], float(value[1:])
            )
        else:
            keep &= column.codes == column.values.index(value)
    return whole.take(np.flatnonzero(keep))


def computed(entry):
    quantity, attribute, cut = entry["quantity"], entry["attribute"], entry.get("split")
    whole = table(entry["table"], categorical=["编号"] if attribute == "编号" else None)
    is_gini = "gini" in quantity + entry.get("kind", "")
    splits = "binary" if isinstance(cut, list) else "multiway"
    root = grow(rows_at(whole, entry["at"]), criterion="gini" if is_gini else "gain", splits=splits).root
    if attribute is None:
        return root.impurity() * (root.weight / len(whole) if quantity == "weighted_term" else 1)
    candidate = root.survey.of(root.tree.table.column(attribute))
    if quantity == "threshold":
        return candidate.test.threshold
    split = candidate.split
    if cut is not None:
        tests = [candidate.options.test(option) for option in range(len(candidate.options.at))]
        matches = [
            t.threshold == cut or (splits == "binary" and set(cut) in (set(t.values(0)), set(t.values(1))))
            for t in tests
        ]
        split = candidate.options.split.take(matches.index(True))
    if entry.get("kind") == "known_rows_only":
        return split.before if quantity == "entropy" else split.known_gain
    return getattr(split, {"gini_index": "remainder", "gini_gain": "gain"}.get(quantity, quantity))


@pytest.mark.parametrize("entry", [entry for entry in FIGURES if entry["quantity"] != "accuracy"], ids=named)
def test_figure(entry):
    assert computed(entry) == pytest.approx(entry["exact"], abs=1e-11)


@pytest.fixture(params=["rows", "file"])
def watermelon(request):
    """周志华 §4.3: the tree on the training rows with 脐部 at its root, and the validation rows."""
    if request.param == "rows":
        training, validation = Holdout("rows", rows=(4, 5, 8, 9, 11, 12, 13)).divide(table("watermelon_2_0"))
    else:
        file = (REFERENCE / "tables" / "watermelon_2_0_validation.csv").read_bytes()
        training, validation = Holdout("file", file=file).divide(table("watermelon_2_0_train"))
    return grow(training, choices=(((), "脐部"),)), validation


def test_watermelon_pruning_ends_in_the_books_trees(watermelon):
    tree, validation = watermelon
    book = next(entry for entry in TREES if "pre_pruned" in entry)
    assert [leader.column.name for leader in tree.root.survey.leaders] == ["色泽", "脐部"]
    assert nested(pre_prune(tree, validation).result) == book["pre_pruned"]
    assert nested(reduced_error(tree, validation).result) == book["post_pruned"]


def test_watermelon_accuracies_come_in_the_books_order(watermelon):
    tree, validation = watermelon
    before, after = pre_prune(tree, validation), reduced_error(tree, validation)
    ours = [
        before.decisions[0].leaf,
        *(trial.split for trial in before.decisions),
        score(before.result, validation),
    ]
    ours += [
        score(tree, validation),
        *(trial.leaf for trial in after.decisions),
        score(after.result, validation),
    ]
    book = [entry["exact"] for entry in FIGURES if entry["quantity"] == "accuracy"]
    assert [found.accuracy for found in ours] == pytest.approx(book)


def test_dapaidang_has_a_tie_and_an_empty_branch():
    root = grow(table("dapaidang")).to_dict()["root"]
    assert [round(line["gain"], 3) for line in root["candidates"]] == [0.805, 0.218, 0.167]
    node = root["branches"][1]["node"]
    assert (node["attribute"], node["tied"], round(node["candidates"][0]["gain"], 3)) == (
        "职业B",
        ["性别C"],
        0.252,
    )
    assert (node["branches"][0]["value"], node["branches"][0]["node"]["stop"]) == ("学生", "empty")


@pytest.mark.parametrize(
    ("text", "options", "stop", "label"),
    [
        ("a,class\nx,cat\ny,cat\nx,cat", {}, Stop.PURE, "cat"),
        ("a,class\nx,p\nx,q\nx,q", {}, Stop.SAME_VALUES, "q"),
        ("a,class\nx,q\nx,p", {}, Stop.SAME_VALUES, "q"),
        ("a,class\nx,p\ny,q\ny,q", {"max_depth": 0}, Stop.MAX_DEPTH, "q"),
        ("a,class\nx,p\ny,q\ny,q", {"min_rows": 4}, Stop.MIN_ROWS, "q"),
        ("a,class\nx,p\ny,q\ny,q", {"min_leaf": 2}, Stop.MIN_LEAF, "q"),
        ("a,class\nx,p\ny,q\ny,q", {"min_gain": 0.92}, Stop.MIN_GAIN, "q"),
        ("a,class\nx,p\ny,q\ny,q", {"significance": 0.05}, Stop.NOT_SIGNIFICANT, "q"),
    ],
)
def test_a_leaf_knows_why(text, options, stop, label):
    root = grow(read_table(text.encode(), header=True), **options).root
    assert (root.stop, root.class_name) == (stop, label)
