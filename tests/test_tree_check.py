"""Checking a whole tree."""

import json
import random
from collections import Counter

import numpy as np
import pandas as pd
import planting
import pytest
from test_checking import REFERENCE, WEATHER, table

from id3core import InputError, grow, read_table
from id3core.cli import main
from id3core.present.display import Display
from id3core.present.homework.claim_drawing import claim_html
from id3core.present.homework.feedback import Reveal
from id3core.present.homework.tree_feedback import tree_feedback_html, tree_feedback_text
from id3core.present.names import condition
from id3core.present.nested import nested
from id3core.teach.homework.claims import read_claim
from id3core.teach.homework.tree_check import check_tree

TREES = json.loads((REFERENCE / "trees.json").read_text(encoding="utf-8"))
HUMIDITY, WINDY = {"humidity": {"high": "no", "normal": "yes"}}, {"windy": {"false": "yes", "true": "no"}}


def weather(**branches):
    tree = {"sunny": HUMIDITY, "overcast": "yes", "rainy": WINDY} | branches
    return {"outlook": {value: subtree for value, subtree in tree.items() if subtree}}


@pytest.mark.parametrize("entry", TREES, ids=lambda entry: entry["table"])
def test_a_books_tree_is_right(entry):
    for text in (repr(entry["tree"]), json.dumps(entry["tree"], indent=2)):
        assert (
            check_tree(table(entry["table"]), text, criterion=entry.get("criterion", "gain")).status
            == "right"
        )


def students_tree(rng, rows, whole, left):
    """Mitchell's ID3, with ties broken at random and empty branches drawn or not."""
    votes = Counter(row["y"] for row in rows)
    label = rng.choice([name for name, n in votes.items() if n == max(votes.values())])
    if len(votes) == 1 or not left:
        return label
    gains = {a: remainder(rows, a) for a in left}
    best = rng.choice([a for a in left if gains[a] < min(gains.values()) + 1e-12])
    branches = {}
    for value in sorted({row[best] for row in whole}):
        if part := [row for row in rows if row[best] == value]:
            branches[value] = students_tree(rng, part, whole, [a for a in left if a != best])
        elif rng.random() < 0.5:
            branches[value] = label
    return {best: branches}


def remainder(rows, attribute):
    parts = [[row for row in rows if row[attribute] == value] for value in {row[attribute] for row in rows}]
    return sum(len(part) / len(rows) * planting.entropy(part) for part in parts)


def test_every_id3_tree_is_accepted_and_a_worse_root_is_not():
    rng, refused = random.Random(5), 0
    for _ in range(60):
        rows = planting.random_rows(rng)
        attributes, data = list(rows[0])[:-1], planting.table_of(rows)
        assert check_tree(data, repr(students_tree(rng, rows, rows, attributes))).status == "right"
        worst = max(attributes, key=lambda a: remainder(rows, a))
        if remainder(rows, worst) > min(remainder(rows, a) for a in attributes) + 1e-9:
            fault = check_tree(data, {worst: {row[worst]: row["y"] for row in rows}}).fault
            assert (fault.kind, fault.place.conditions) == ("wrong_attribute", ())
            refused += 1
    assert refused > 50


def test_the_learners_tree_is_right_under_its_own_settings():
    rng = random.Random(6)
    choices = {
        "criterion": ("gain", "gain_ratio", "gini", "error"),
        "splits": ("multiway", "binary"),
        "missing": ("fractional", "value"),
        "average_gain_rule": (False, True),
        "max_depth": (None, None, 2),
        "min_rows": (0, 0, 4),
        "min_leaf": (0, 0, 2),
        "min_gain": (0, 0, 0.1),
        "significance": (None, None, None, 0.3),
    }
    for _ in range(50):
        frame = pd.DataFrame(planting.random_rows(rng))
        frame["a0"] = [rng.randint(0, 40) / 4 for _ in frame.index]
        frame.loc[[1, 4], rng.choice(["a0", "a1"])] = None
        data, options = read_table(frame), {name: rng.choice(values) for name, values in choices.items()}
        assert check_tree(data, nested(grow(data, **options)), **options).status == "right", options


@pytest.mark.parametrize(
    "text",
    [
        "{'no surfacing': {0: 'no', 1: {'flippers': {0: 'no', 1: 'yes'}}}}",
        "myTree = {'no surfacing': {0.0: 'No', 1.0: {'flippers': {0: 'NO', 1: 'Yes'}}}}\n>>> ",
        "{np.str_('no surfacing'): {np.int64(0): np.str_('no'), 1: {'flippers': {0: 'no', 1: 'yes'}}}}",
        "｛‘no surfacing’：｛０：“no”，1：｛‘flippers’：｛0：‘no’，1：‘yes’｝｝｝｝",
        "{u'no surfacing': {'0': b'no', '1': {flippers: {0: no, 1: yes},},},}",
        "{0: {0: 'no', 1: {1: {0: 'no', 1: 'yes'}}}}",
        "{'no surfacing': defaultdict(<class 'dict'>, {0: 'no', 1: {'flippers': {0: 'no', 1: 'yes'}}})}",
        {"no surfacing": {np.int64(0): "no", 1: {"flippers": {0: "no", 1: np.str_("yes")}}}},
    ],
)
def test_a_tree_is_read_as_programs_print_it(text):
    assert check_tree(table("fish"), text).status == "right"


@pytest.mark.parametrize("windy", ["{False: 'yes', True: 'no'}", "{np.False_: 'yes', np.True_: 'no'}"])
def test_booleans_are_values(windy):
    assert check_tree(table(), repr(weather()).replace(repr(WINDY["windy"]), windy)).status == "right"


@pytest.mark.parametrize(
    ("humidity", "status"),
    [
        ({"humidity": {"<=75": "yes", ">75": "no"}}, "right"),
        ({"humidity": {"≥ 85": "no", "< 85": "yes"}}, "right"),
        ({"humidity": {"humidity<=70": "yes", "humidity>=85": "no"}}, "right"),
        ({"humidity<=77.5": {True: "yes", False: "no"}}, "right"),
        ({"humidity>77.5?": {"是": "no", "否": "yes"}}, "right"),
        ({"humidity:77.5": {"小于": "yes", "大于": "no"}}, "right"),
        ({"humidity": {"<=85": "yes", ">85": "no"}}, "wrong"),
        ({"humidity": {"<70": "yes", ">=70": "no"}}, "wrong"),
        ({"humidity": {"<=70": "yes", ">90": "no"}}, "wrong"),
        ({"humidity": {"<=77.5": "no", ">77.5": "yes"}}, "wrong"),
    ],
)
def test_any_threshold_that_divides_the_rows_alike_will_do(humidity, status):
    assert check_tree(table("weather_numeric"), weather(sunny=humidity)).status == status


@pytest.mark.parametrize(
    ("key", "status"),
    [
        *(
            (key, "right")
            for key in ("40-70", "40~70岁", "40以上", ">=40", "40-50, 60-70", "40-50或60-70", "其他")
        ),
        (("40-50", "60-70"), "right"),
        ("40-50", "wrong"),
        ("30-70", "wrong"),
    ],
)
def test_equal_leaves_may_be_merged(key, status):
    bands = next(entry for entry in TREES if entry["table"] == "dapaidang")["tree"]["年龄A"]
    tree = {"年龄A": {band: subtree for band, subtree in bands.items() if subtree != "从不"} | {key: "从不"}}
    assert check_tree(table("dapaidang"), repr(tree)).status == status


def test_a_subtree_of_equal_leaves_may_be_one_leaf():
    noisy = read_table(pd.DataFrame({"a": list("pppqqqq"), "y": list("yynyyyn")}))
    assert check_tree(noisy, "'y'").status == "right"
    assert check_tree(table("xor"), "0").fault.kind == "stops_at_zero"


@pytest.mark.parametrize(("label", "status"), [("是", "right"), (None, "right"), ("否", "wrong")])
def test_an_empty_branch_takes_its_parents_class(label, status):
    text = repr(next(entry for entry in TREES if entry["table"] == "watermelon_2_0")["tree"])
    assert (
        check_tree(table("watermelon_2_0"), text.replace("'浅白': '是'", f"'浅白': {label!r}")).status
        == status
    )


FAULTS = [
    (weather(sunny=WINDY, rainy=HUMIDITY), "wrong_attribute", ["outlook = sunny"]),
    (weather(overcast="no"), "wrong_class", ["outlook = overcast"]),
    (weather(rainy="yes"), "stops_early", ["outlook = rainy"]),
    (weather(overcast=WINDY), "goes_on", ["outlook = overcast"]),
    (weather(sunny={"outlook": {"sunny": "no"}}), "used", ["outlook = sunny"]),
    (weather(overcast=None), "absent", []),
    (weather(**{"overcast, rainy": "yes"}), "twice", []),
]


@pytest.mark.parametrize(("tree", "kind", "at"), FAULTS)
def test_the_first_wrong_node_is_named(tree, kind, at):
    verdict = check_tree(table(), tree)
    assert (verdict.fault.kind, [condition(*step) for step in verdict.fault.place.conditions]) == (kind, at)
    for language in ("en", "zh"):
        assert all(step in tree_feedback_html(verdict, Display(language), Reveal.WORKING) for step in at)


def test_the_gains_are_hidden_until_they_are_asked_for():
    verdict = check_tree(table(), weather(sunny=WINDY))
    said = [tree_feedback_text(verdict, Display(), reveal) for reveal in Reveal]
    assert ["humidity" in words for words in said] == [False, False, True]
    assert all(gain in said[-1] for gain in ("0.571", "0.971", "0.020"))


def test_a_tree_of_another_criterion_says_so():
    tree = next(entry for entry in TREES if entry.get("criterion") == "gain_ratio")["tree"]
    assert "By gain ratio" in tree_feedback_text(
        check_tree(table("vegetation"), tree), Display(), Reveal.HINT
    )


def test_a_split_on_the_identifier_is_explained():
    verdict = check_tree(table("watermelon_2_0"), {"编号": {1: "是"}})
    assert verdict.fault.kind == "left_out"
    assert "0.998" in tree_feedback_text(verdict, Display(), Reveal.WORKING)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{'outlook': {'sunny': 'no'}", "braces"),
        ("{'outlook': {'sunny' 'no', 3}}", "one attribute"),
        ("{'outlook': {'sunny': 'no' ; }}", "cannot be read"),
        ("{'outlook': {'sunny': 'n\0o'}}", "cannot be read"),
        ("{'sunny': 'no', 'rainy': 'yes'}", "one attribute"),
        ("{}", "one attribute"),
        ("{'outlook': {**a}}", "cannot be read"),
        ("{'moon': {'full': 'no'}}", "no column"),
        ("{'outlook': {'foggy': 'no'}}", "no value"),
        (repr(weather(overcast="maybe")), "not a class"),
        ("{'outlook': {'sunny': 9**9**9}}", "cannot be read"),
        ("{'a': " * 5000 + "1" + "}" * 5000, "too large"),
        ('{"a": ' * 400 + "1" + "}" * 400, "too large"),
        ('{"a": {"b": ' + "[" * 900 + "]" * 900 + "}}", "class|column|too large"),
        ("{'a': " + "-" * 100_000 + "1}", "too large"),
        ("{'a': {" + "1: 1, " * 20_000 + "}}", "too large"),
        (" " * 600_000, "too large"),
    ],
    ids=lambda text: text[:30].replace("\0", ""),
)
def test_what_is_not_a_tree_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        check_tree(table(), text)


def test_a_pasted_tree_is_never_run(tmp_path):
    trace = tmp_path / "ran"
    with pytest.raises(InputError):
        check_tree(table(), f"{{'outlook': {{'sunny': open({str(trace)!r}, 'w')}}}}")
    assert not trace.exists()


def test_users_text_stays_text():
    data = read_table(
        pd.DataFrame({"<u>": ["$4-$9", "<s>", '7"', "it’s"], "y": ["<a>", "<a>", "R&D", "R&D"]})
    )
    verdict = check_tree(data, repr({"<u>": {"$4-$9": "<a>", '7"': "R&D", "it’s": "R&D", "<s>": "R&D"}}))
    html = claim_html(verdict, data, Display()) + tree_feedback_html(verdict, Display(), Reveal.WORKING)
    assert "&lt;u&gt; = &lt;s&gt;" in html
    assert not any(tag in html for tag in ("<u>", "<s>", "<a>"))


def test_values_with_quotes_can_share_a_branch():
    sizes = read_table(pd.DataFrame({"size": ['7"', '12"', "'a", "b"] * 2, "y": list("ppqq") * 2}))
    assert check_tree(sizes, {"size": {'7", 12"': "p", "'a, b": "q"}}, splits="binary").status == "right"


def test_the_command_checks_a_tree(capsys, tmp_path):
    (file := tmp_path / "tree.txt").write_text(repr(weather()), encoding="utf-16")
    assert main(["check", str(WEATHER), "--tree", str(file)]) == 0
    assert main(["check", str(WEATHER), "--tree", repr(weather(sunny=WINDY))]) == 1
    assert "First wrong node: outlook = sunny" in capsys.readouterr().out
    assert main(["check", str(WEATHER), "--tree", repr(weather(sunny=WINDY)), "--format", "json"]) == 1
    assert json.loads(capsys.readouterr().out)["gains"]["humidity"] == pytest.approx(0.97095, abs=1e-5)
    assert main(["check", str(WEATHER), "--tree", str(tmp_path / "absent.txt")]) == 2


def test_an_indented_tree_is_told_from_a_leaf():
    with pytest.raises(InputError, match=r"not a nested dictionary.*node by node"):
        read_claim("outlook = sunny\n|   humidity = high: no\noutlook = overcast: yes")
    assert read_claim(" 'yes'\n").name == "yes"
