"""Judging one typed figure."""

import json
import math
import random
import re
from pathlib import Path

import numpy as np
import pandas as pd
import planting
import pytest

from id3core import InputError, check, grow, read_table
from id3core.cli import main
from id3core.learn.measures import Split
from id3core.present.display import Display
from id3core.present.formulas import Working
from id3core.present.homework.feedback import Reveal, feedback_html, feedback_text, panels
from id3core.teach.by_hand import by_hand
from id3core.teach.homework.answers import read_answer
from id3core.teach.homework.places import Place, read_conditions
from id3core.words import LANGUAGES

REFERENCE = Path(__file__).parent / "reference"
FIGURES = [
    f for f in json.loads((REFERENCE / "figures.json").read_text(encoding="utf-8")) if not f.get("kind")
]
WEATHER = REFERENCE / "tables" / "weather_nominal.csv"
OUTLOOK, SUNNY = {"attribute": "outlook"}, {"at": {"outlook": "sunny"}}


def table(name="weather_nominal"):
    return read_table(REFERENCE / "tables" / f"{name}.csv")


@pytest.mark.parametrize("entry", FIGURES, ids=lambda f: f"{f['table']}-{f['quantity']}-{f['printed']}")
def test_a_printed_figure_gets_its_status(entry):
    where = {name: entry.get(name) for name in ("attribute", "at", "split")}
    verdict = check(table(entry["table"]), entry["quantity"], entry["printed"], **where)
    assert (verdict.status, verdict.exact) == (entry["status"], pytest.approx(entry["exact"], abs=1e-9))
    assert verdict.is_accepted == (entry["status"] != "wrong")


@pytest.mark.parametrize(
    ("name", "attribute", "typed", "arithmetic", "exact"),
    [
        ("weather_nominal", "outlook", "0.246", "0.940 − 0.694 = 0.246", "0.2467"),
        ("dapaidang", "年龄A", "0.806", "1.406 − 0.600 = 0.806", "0.80504"),
        ("watermelon_2_0", "色泽", "0.109", "0.998 − 0.889 = 0.109", "0.1081"),
    ],
)
def test_a_books_rounding_is_shown(name, attribute, typed, arithmetic, exact):
    words = feedback_text(check(table(name), "gain", typed, attribute=attribute), Display())
    assert arithmetic in words
    assert exact in words


@pytest.mark.parametrize(
    ("typed", "where", "arithmetic"),
    [
        ("0.943", {}, "−0.36 log2 0.36 − 0.64 log2 0.64 = 0.943"),
        ("0.972", SUNNY, "3/5 × 0.74 + 2/5 × 1.32 = 0.972"),
        ("0.941", {}, "0.531 + 0.410 = 0.941"),
    ],
)
def test_rounding_inside_an_entropy_is_shown(typed, where, arithmetic):
    verdict = check(table(), "entropy", typed, **where)
    assert verdict.status == "rounding"
    assert arithmetic in feedback_text(verdict, Display())


MISTAKES = [
    ("log10", "gain", "0.074", OUTLOOK),
    ("log10", "gain", "0.292", {"attribute": "humidity", **SUNNY}),
    ("ln", "gain", "0.171", OUTLOOK),
    ("ln", "gain", "0.172", OUTLOOK),  # 0.652 - 0.480
    ("log2", "gain", "0.247", {**OUTLOOK, "base": 10}),
    ("remainder_as_gain", "gain", "0.694", OUTLOOK),
    ("remainder_as_gain", "gain", "0.693", OUTLOOK),
    ("unweighted_sum", "gain", "-1.002", OUTLOOK),
    ("unweighted_mean", "gain", "0.293", OUTLOOK),
    ("sign", "gain", "-0.247", OUTLOOK),
    ("sign", "entropy", "-0.940", {}),
    ("sign", "gini", "-0.459", {}),
    ("root_entropy", "gain", "0.540", {"attribute": "temperature", **SUNNY}),
    ("root_weights", "gain", "0.828", {"attribute": "temperature", **SUNNY}),
    ("whole_table", "gain", "0.152", {"attribute": "humidity", **SUNNY}),
    ("whole_table", "entropy", "0.940", SUNNY),
    ("weighted_for_plain", "entropy", "0.347", SUNNY),
    ("weighted_for_plain", "weighted_term", "0.971", SUNNY),
    ("other_attribute", "gain", "0.152", OUTLOOK),
    ("ratio_by_class_entropy", "gain_ratio", "0.262", OUTLOOK),
    ("sum_of_squares", "gini", "0.541", {}),
    ("decimal_slip", "gain", "0.025", OUTLOOK),
    ("decimal_slip", "gain", "2.470", OUTLOOK),
    ("miscount", "entropy", "0.863", {}),
    ("miscount", "entropy", "0.722", SUNNY),
]


@pytest.mark.parametrize(("cause", "quantity", "typed", "where"), MISTAKES)
def test_a_mistake_is_named_and_its_working_ends_in_the_typed_figure(cause, quantity, typed, where):
    verdict = check(table(), quantity, typed, **where)
    assert (verdict.status, verdict.causes) == ("wrong", [cause])
    display = Display(log="10" if "base" in where else "2")
    mistaken, right = panels(verdict, display)[:2]
    assert mistaken.lines[-1].sides[-1].plain == typed
    assert right.lines[-1].sides[-1].plain == f"{verdict.exact:.3f}"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("cause", "quantity", "typed", "where"), [*MISTAKES, ("", "gain", "0.5", OUTLOOK)])
def test_the_right_figure_is_hidden_until_the_working_is_asked_for(language, cause, quantity, typed, where):
    verdict = check(table(), quantity, typed, **where)
    for show in (feedback_html, feedback_text):
        said = [show(verdict, Display(language), reveal) for reveal in Reveal]
        assert [f"{verdict.exact:.3f}" in words for words in said] == [False, False, True]
        assert len(said[0]) < len(said[1])


def test_a_figure_that_rounding_and_a_mistake_both_give_is_not_called_right():
    verdict = check(table(), "gain", "0.02", attribute="temperature")
    assert (verdict.status, verdict.causes, verdict.is_accepted) == ("rounding", ["ln"], False)
    words = feedback_text(verdict, Display())
    assert "one more decimal" in words
    assert "is right" not in words
    assert "0.029" not in words


def test_no_cause_is_guessed():
    assert check(table(), "gain", "0.5", **OUTLOOK).causes == []
    zero = check(table(), "gain", "0", attribute="temperature")
    assert zero.status == "wrong"
    assert "decimal_slip" not in zero.causes


def test_planted_mistakes_are_found_and_chance_figures_are_not_explained():
    rates = planting.measure(tables=40, numbers=10)
    assert rates["planted"] > 500
    assert rates["found"] >= 0.99
    assert rates["causes"] <= 1.6
    assert rates["chance"] <= 0.05
    assert 0 < rates["furthest"] <= 0.02


@pytest.mark.parametrize(
    ("typed", "units", "decimals"),
    [
        *(
            (text, 247, 3)
            for text in ("0.247", ".247", "0,247", "24.7%", "０．２４７", "0。247", " = 0.247 bits", 0.247)
        ),
        ("２４．７％", 247, 3),
        ("5/14", 357, 3),
        ("1 / 16", 63, 3),
        ("−0.25", -25, 2),
        ("25%", 25, 2),
        ("0.6", 60, 2),
        (1, 100, 2),
        (1e-5, 1, 5),
        ("0.24674981977443933", 2467498198, 10),
    ],
)
def test_forms_of_an_answer(typed, units, decimals):
    answer = read_answer(typed)
    assert (answer.units, answer.decimals) == (units, decimals)


@pytest.mark.parametrize(
    "typed",
    ["", None, "nan", "inf", "1/0", "=1+1", "0.2.4", "0.5²", "9**9**9", "1e999", "1" * 5000, "print(1)", "٣"],
)
def test_what_is_not_a_number_is_unreadable(typed):
    assert check(table(), "gain", typed, **OUTLOOK).status == "unreadable"


@pytest.mark.parametrize("typed", ["9e99", "-" + "9" * 70, "1e-99"])
def test_extreme_numbers_are_merely_wrong(typed):
    verdict = check(table(), "gain", typed, **OUTLOOK)
    assert verdict.status == "wrong"
    assert "0.24" in feedback_text(verdict, Display(), Reveal.WORKING)


@pytest.mark.parametrize(
    ("at", "keep"),
    [
        ({"humidity": "<=77.5"}, "humidity <= 77.5"),
        ({"humidity": "< 80"}, "humidity < 80"),
        ({"humidity": "≥80"}, "humidity >= 80"),
        ({"humidity": 70}, "humidity == 70"),
        ({"humidity": [">70", "<=90"]}, "70 < humidity <= 90"),
        ({"humidity": "70-90"}, "70 <= humidity <= 90"),
        ({"Outlook": ["SUNNY", "rainy"], "windy": False}, "outlook != 'overcast' and not windy"),
    ],
)
def test_conditions_pick_the_rows(at, keep):
    rows = pd.read_csv(REFERENCE / "tables" / "weather_numeric.csv").query(keep).to_dict("records")
    assert check(table("weather_numeric"), "entropy", "0", at=at).exact == pytest.approx(
        planting.entropy(rows, "play")
    )


def test_values_that_look_like_conditions_are_values():
    ages = read_table(pd.DataFrame({"a=b": ["<=30", "<=30", "20", "x, y"], "y": list("pqpp")}))
    at = read_conditions(ages, ["a=b = <=30"])
    assert at == [("a=b", ["<=30"])]
    assert check(ages, "entropy", "1", at=at).status == "right"
    assert Place.of(ages, {"a=b": "x, y"}).weight == 1


def test_missing_cells_are_shared_out_as_in_the_book():
    melons = table("watermelon_2_0_alpha")
    # Rows 8 and 10 have no texture, and come to this branch with 7/15 of their weight each.
    assert Place.of(melons, {"纹理": "清晰"}).counts.tolist() == pytest.approx([6 + 7 / 15, 1 + 7 / 15])
    assert check(melons, "entropy", "0.985", attribute="色泽").status == "right"
    assert check(melons, "gain", "0.306", attribute="色泽").causes == ["unscaled_gain"]
    for node in grow(melons).walk():
        assert Place.of_node(node).counts == pytest.approx(node.counts)


@pytest.mark.parametrize(
    ("quantity", "where", "words"),
    [
        ("gian", OUTLOOK, "gain_ratio"),
        ("gain", {}, "Name the attribute"),
        ("gain", {"attribute": "play"}, "is the class"),
        ("gain", {"attribute": "moon"}, "no column"),
        ("gain", {**OUTLOOK, "base": 1}, "above 1"),
        ("gain", {"attribute": "humidity", "split": "damp"}, "threshold"),
        ("entropy", {"at": {"outlook": "foggy"}}, "sunny"),
        ("entropy", {"at": {"humidity": ">1000"}}, "No row"),
        ("weighted_term", {}, "belongs to a branch"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(quantity, where, words):
    with pytest.raises(InputError, match=words):
        check(table("weather_numeric"), quantity, "0.5", **where)


def test_users_text_stays_text():
    frame = pd.DataFrame(
        {"<i>": ["<b>", "<b>", "R&D", "R&D"], "<u>": list("ppqp"), "y": ["<s>", "<s>", "n", "n"]}
    )
    verdict = check(read_table(frame), "gain", "0.311", attribute="<i>")
    html = feedback_html(verdict, Display(), Reveal.WORKING, named="first")
    assert "&lt;u&gt;" in html
    assert "R&amp;D" in html
    assert not re.search("<u>|<s>", html)


@pytest.mark.parametrize("log", ["2", "e"])
def test_every_line_worked_by_hand_adds_up(log):
    rng, display = random.Random(3), Display(log=log)
    for _ in range(60):
        counts = np.array([[rng.randint(0, 6), rng.randint(1, 6)] for _ in range(3)], float)
        working = Working(display.rebased(by_hand(Split(counts))), "A", "abc", display)
        terms, total = (side.plain for side in working.remainder().sides[-2:])
        assert math.isclose(sum(map(float, terms.split(" + "))), float(total), abs_tol=1e-9)
        difference, gain = (side.plain for side in working.gain().sides[-2:])
        before, after = map(float, difference.split(" − "))
        assert math.isclose(before - after, float(gain), abs_tol=1e-9)
        assert working.split.base == display.base


def test_the_command_checks_a_figure(capsys):
    command = ["check", str(WEATHER), "--attribute", "humidity", "--at", "outlook=sunny", "--answer"]
    assert main([*command, "0.292"]) == 1
    hinted = capsys.readouterr().out
    assert "base 10" in hinted
    assert "0.971" not in hinted
    assert main([*command, "0.292", "--show", "working", "--language", "zh"]) == 1
    assert "0.971 − 0.000 = 0.971" in capsys.readouterr().out
    assert main([*command, "0.292", "--log", "10", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["status"] == "right"
    assert main([*command, "0.292", "--at", "sunny"]) == 2
    assert "not a condition" in capsys.readouterr().err
