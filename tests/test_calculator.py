"""Exercises that give only counts."""

import numpy as np
import pytest
from scipy.stats import entropy
from test_check_page import shown, typing

from id3core import InputError
from id3core.learn.measures import Split
from id3core.teach.homework import ideas
from id3core.teach.homework.counts import read_counts


@pytest.mark.parametrize(
    ("node", "branches"),
    [
        ("[9+, 5-]", "[6+, 2-] and [3+, 3-]"),
        ("S = [9+,5−]", "weak: [2-, 6+], strong: [3+, 3-]"),
        ("9 5", "6 2; 3 3"),
        ("9:5", "6:2 | 3:3"),
        ("9 5", "弱 6 2；强 3 3"),
        ("9 5", "light wind 6 2; D2 3:3"),
        ("9 5", "<=30 6 2; >30 3 3"),
        ("", "[[6, 2], [3, 3]]"),
        ("9 yes, 5 no", "weak: 6 yes 2 no\nstrong: 3, 3"),
        ("【９是，５否】", "弱（6是，2否）；强（3是，3否）"),
    ],
)
def test_forms_of_counts(node, branches):
    counts = read_counts(node, branches)
    assert (counts.node.tolist(), counts.table.tolist(), counts.is_split) == ([9, 5], [[6, 2], [3, 3]], True)


def test_names_and_classes_that_are_left_out():
    counts = read_counts("", "low [4 a] high [1 b, 2.5 c]")
    assert (counts.branches, counts.classes) == (["low", "high"], ["a", "b", "c"])
    assert counts.table.tolist() == [[4, 0, 0], [0, 1, 2.5]]


def test_totals_that_do_not_add_up_are_pointed_out():
    counts = read_counts("[9+, 5-]", "[6+, 2-] [3+, 4-]")
    assert not counts.is_split
    assert [complaint.text() for complaint in counts.complaints()] == [
        "The totals do not add up. For “-” the branches hold 2 + 4 = 6, but there are 5 before the split."
    ]


@pytest.mark.parametrize(
    ("node", "branches", "words"),
    [
        ("", "", "Type some"),
        ("0 0", "", "Every count is 0"),
        ("9 -5", "", "cannot be read|name each"),
        ("-9, 5", "", "cannot be read"),
        ("1e9 5", "", "cannot be read|name each"),
        ("9 5; 1 1", "", "one list"),
        ("9 5", "6 2 3 3", "2 classes"),
        ("9 yes 5 no", "[6+,2-] [3+,3-]", "yes and no before the split"),
        ("9+ 5+", "", "name each"),
        ("9 5", "[6, 2] [3, 3", "cannot be read"),
        ("1.2.3", "", "cannot be read"),
        ("9" * 400, "", "too much"),
        ("1 " * 201, "", "too much"),
    ],
)
def test_what_is_not_counts_is_refused(node, branches, words):
    with pytest.raises(InputError, match=words):
        read_counts(node, branches)


@pytest.mark.parametrize("base", [2, 10])
def test_the_other_readings_of_gain_agree_with_scipy(base):
    counts = np.array([[2.0, 3, 0, 0], [4, 0, 1, 0], [3, 2, 6, 0]])
    split = Split(counts, base=base)
    assert ideas.divergences(split) == pytest.approx([entropy(row, counts.sum(0), base) for row in counts])
    assert split.weights @ ideas.divergences(split) == pytest.approx(split.gain)
    assert split.before + split.split_info - ideas.joint_entropy(split) == pytest.approx(split.gain)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_page_works_out_the_counts_and_hides_them_for_checking(open_page, lang):
    page = open_page("calculator", lang=lang)
    assert all(figure in shown(page) for figure in ("0.940", "0.811", "0.892", "0.048", "0.459", "0.985"))
    page.button_group(key=f"calculator_mode-{lang}").set_value("check").run()
    assert "0.048" not in shown(page)
    typing(page, "-gain-", "0.014")
    assert ("base 10" if lang == "en" else "以 10 为底") in shown(page)


@pytest.mark.parametrize(
    ("node", "branches", "expected"),
    [
        ("", "2 3 1; 4 0 2; 0 0 0", "0.311"),
        ("5", "", "0.000"),
        ("3 1", "3 1", "0.811"),
        ("9 5", "6 2; 3 4", "add up"),
    ],
)
def test_a_link_carries_the_counts(open_page, node, branches, expected):
    page = open_page("calculator", counts_node=node, counts_branches=branches)
    assert expected in shown(page)
    assert not page.button_group(key="calculator_mode-en").set_value("check").run().exception
