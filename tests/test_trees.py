"""Steps, folding, validation rows, cost complexity, the smallest tree and limits."""

import random
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from id3core import InputError, grow, read_table
from id3core.data.catalogue import catalogue
from id3core.learn import growth
from id3core.learn.evaluation import Examples, Holdout, cross_validate, row_numbers, score
from id3core.learn.overfitting import growth_curve, scores_along
from id3core.learn.pruning import alpha_stops, cost_complexity
from id3core.learn.settings import Settings
from id3core.learn.smallest import smallest_tree
from id3core.present.outline import Outline
from id3core.teach.comparing import first_difference
from id3core.teach.steps import Walk

TABLES = Path(__file__).parent / "reference" / "tables"
BOOK_NAMES = {"badminton": "weather_nominal"}


def built_in(name, language="en"):
    return read_table(catalogue()[name].data(language))


def random_table(seed, rows=10):
    chance = random.Random(seed)
    cells = [
        [
            chance.choice("ab"),
            chance.choice("abc"),
            chance.choice("ab"),
            chance.randint(1, 4),
            chance.choice("xy"),
        ]
        for _ in range(rows)
    ]
    return read_table(pd.DataFrame(cells, columns=list("pqrny")), numeric="n"), cells


@pytest.mark.parametrize("name", [name for name in catalogue() if name not in ("commute", "stairs")])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_built_in_table_is_the_books_in_either_language(name, language):
    file = catalogue()[name].file
    ours, book = built_in(name, language), read_table(TABLES / f"{BOOK_NAMES.get(file, file)}.csv")
    assert [(c.role, c.codes.tolist()) for c in ours.columns] == [
        (c.role, c.codes.tolist()) for c in book.columns
    ]


def test_the_two_paces():
    tree = grow(built_in("badminton"))
    assert [step.node.path for step in Walk(tree)] == [(), (0,), (2,)]
    kinds = "".join(step.kind[0] for step in Walk(tree, "calculation"))
    assert kinds == "iaaaac" + "iaaacll" + "l" + "iaaacll"


@pytest.mark.parametrize("pace", ["split", "calculation"])
def test_steps_only_ever_add_to_the_tree(pace):
    tree = grow(built_in("dapaidang"))
    decided = [{node for node in tree.walk() if step.has_decided(node)} for step in Walk(tree, pace)]
    assert decided == sorted(decided, key=len) and all(map(set.issubset, decided, decided[1:]))
    assert decided[-1] == set(tree.walk())


def test_a_folded_tree_is_small_and_accounts_for_every_node():
    tree = grow(built_in("vote"))
    for node in tree.walk():
        outline = Outline.around(node)
        assert node in outline.nodes and len(outline.nodes) <= 20
        assert len(outline.nodes) + sum(outline.folded.values()) == tree.span[outline.nodes[0].number]


def test_random_validation_rows_are_stratified_and_the_same_for_a_seed():
    training, validation = Holdout(percent=30, seed=1).divide(built_in("iris"))
    assert np.bincount(validation.labels).tolist() == [15, 15, 15]
    assert len(training) == 105
    training, _ = Holdout(percent=30, seed=1).divide(built_in("badminton"))
    assert [training.row_number(row) for row in range(len(training))] == [
        1,
        3,
        4,
        5,
        7,
        8,
        9,
        12,
        13,
        14,
    ]  # links store the seed


def test_row_numbers():
    assert row_numbers("4，5 8 - 10、２", 10) == (2, 4, 5, 8, 9, 10)
    for text, cause in {
        "4, x": "“x” is not a row number",
        "3-999999999": "no row 999999999",
        "0": "no row 0",
    }.items():
        with pytest.raises(InputError, match=cause):
            row_numbers(text, 10)


def test_leave_one_out_on_xor_gets_every_row_wrong():
    assert [fold.right for fold in cross_validate(built_in("xor"), Settings(), folds=4)] == [0, 0, 0, 0]


def test_the_noisy_table_overfits():
    training, validation = Holdout().divide(built_in("commute"))
    tree = grow(training)
    curve = growth_curve(tree, validation)
    assert (curve[-1].nodes, curve[-1].validation) == (tree.size, score(tree, validation))
    assert curve[-1].training == score(tree, Examples.of(training))
    assert curve[-1].training.accuracy > 0.95
    assert max(point.validation.accuracy for point in curve) > curve[-1].validation.accuracy + 0.1


@pytest.mark.parametrize("name", ["commute", "vote", "watermelon_2_0_alpha"])
def test_each_alpha_gives_the_cheapest_subtree(name):
    training, validation = Holdout().divide(built_in(name))
    tree = grow(training)

    def cost(node, alpha, best):
        as_leaf = (node.weight - node.counts.max()) / len(training) + alpha * (node.weight > 0)
        below = sum(cost(child, alpha, best) for child in node.children) if node.children else as_leaf
        return min(as_leaf, below) if best else below

    pruning = cost_complexity(tree)
    scores = scores_along(pruning, validation)
    for alpha, cuts in alpha_stops(pruning, most=12):
        assert cost(pruning.after(cuts).root, alpha, False) == pytest.approx(cost(tree.root, alpha, True))
        assert scores[cuts] == score(pruning.after(cuts), validation)


@pytest.mark.parametrize("seed", range(40))
def test_the_smallest_tree_matches_a_search_of_every_tree(seed):
    table, cells = random_table(seed)
    values = [sorted({row[column] for row in cells}) for column in range(4)]

    @cache
    def best(rows):
        """(errors, nodes)"""
        found = [(min(sum(row[-1] != label for row in rows) for label in "xy"), 1)]
        divisions = [[tuple(r for r in rows if r[c] == v) for v in values[c]] for c in range(3)]
        divisions += [
            [tuple(r for r in rows if (r[3] <= v) == side) for side in (True, False)] for v in values[3]
        ]
        for parts in (parts for parts in divisions if rows not in parts):
            errors, nodes = map(sum, zip(*map(best, parts), strict=True))
            found.append((errors, nodes + 1))
        return min(found)

    tree = smallest_tree(table)
    assert (len(cells) - score(tree, Examples.of(table)).right, tree.size) == best(tuple(map(tuple, cells)))


def test_greedy_is_not_optimal_on_the_stair_lamp():
    greedy, smallest = grow(built_in("stairs")), smallest_tree(built_in("stairs"))
    assert (greedy.size, smallest.size) == (15, 7)
    assert first_difference(greedy, smallest) == (greedy.root, smallest.root)
    with pytest.raises(InputError, match="too large to search"):
        smallest_tree(built_in("iris"))


def test_a_two_way_split_of_two_values_is_the_same_as_a_branch_for_each():
    table = built_in("xor")
    assert first_difference(grow(table), grow(table, splits="binary")) is None
    one, other = first_difference(grow(table), grow(table, max_depth=1))
    assert (one.path, other.is_leaf) == ((0,), True)


def test_a_column_of_very_many_values_below_the_root():
    rows = [(f"g{g}", f"v{g}-{v}", "xy"[v]) for g, v in product(range(40), range(2))]
    tree = grow(read_table(pd.DataFrame(rows, columns=["g", "v", "y"]), guess=False), choices=(((), "g"),))
    assert (tree.size, tree.depth) == (1 + 40 + 40 * 80, 2)
    assert score(tree, Examples.of(tree.table)).accuracy == 1


def test_a_very_deep_tree():
    tree = grow(read_table(pd.DataFrame({"x": np.arange(1200) / 2, "y": ["a", "b"] * 600})))
    assert tree.depth == 1199
    assert Walk(tree)[1198].node.chosen.split.gain == 1


def test_too_many_nodes(monkeypatch):
    monkeypatch.setattr(growth, "MAX_NODES", 7)
    with pytest.raises(InputError, match="more than 7 nodes"):
        grow(built_in("badminton"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"criterion": "entropy"}, "criterion cannot be “entropy”"),
        ({"max_depth": -1}, "maximum depth"),
        ({"min_gain": float("nan")}, "min_gain must be a number"),
        ({"significance": 5}, "between 0 and 1"),
        ({"choices": (((), "play"),)}, "cannot split on “play”"),
    ],
)
def test_impossible_settings(options, cause):
    with pytest.raises(InputError, match=cause):
        grow(built_in("badminton"), **options)
