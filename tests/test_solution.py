"""The worked solution: its arithmetic, what it leaves out, and its drawing."""

import csv
import io
import math
import random
import re
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pandas as pd
import pytest

from id3core import InputError, grow, read_table
from id3core.learn.settings import PRESETS
from id3core.present.display import OPTIONS, Display
from id3core.present.rules import rules
from id3core.present.solution.composing import worked_solution
from id3core.present.solution.document import Equations
from id3core.present.solution.exports import FORMATS, export
from id3core.present.solution.plan import Solution
from id3core.present.solution.sketch import sketch
from id3core.present.solution.to_text import to_text

REFERENCE = Path(__file__).parent / "reference"


def solved(name, settings=None, display=None, **choices):
    tree = grow(read_table(REFERENCE / "tables" / f"{name}.csv"), settings)
    return Solution(tree, name, display or Display(), **choices)


def random_frame(seed, rows=20):
    chance = random.Random(seed)
    columns = {f"a{n}": chance.choices("pqrs"[: chance.randint(2, 4)], k=rows) for n in range(3)}
    columns["x"] = [chance.randrange(40) + 0.5 for _ in range(rows)]
    return pd.DataFrame(columns | {"y": chance.choices(["one", "two", "three"], k=rows)})


def value_of(side):
    """What a printed expression comes to, in exact fractions wherever it has no logarithm."""
    side = side.replace("−", "-").replace("×", "*").replace("²", "**2")
    side = re.sub(r" log2 ([\d./]+)", r" * log2(\1)", side)
    side = re.sub(r"(?<![\w.])\d+(\.\d+)?", r"F('\g<0>')", side)
    return eval(side, {"F": Fraction, "log2": lambda share: Fraction(math.log2(share))})


def written(value, decimals):
    return Fraction(math.floor(value * 10**decimals + Fraction(1, 2) + Fraction(1, 10**8)), 10**decimals)


@pytest.mark.parametrize("seed", range(16))
def test_by_hand_every_printed_line_adds_up(seed):
    criterion, decimals = ("gain", "gain_ratio", "gini", "error")[seed % 4], 2 + seed % 3
    tree = grow(
        read_table(random_frame(seed)), criterion=criterion, splits=("multiway", "binary")[seed % 5 == 0]
    )
    document = worked_solution(Solution(tree, "", Display(decimals=decimals), by_hand=True))
    _definitions, *workings = (block for block in document.blocks if isinstance(block, Equations))
    lines = [[side.plain for side in line.sides[1:]] for block in workings for _, line in block.lines]
    assert len(lines) > 20
    for *sides, result in lines:
        assert written(value_of(sides[-1]), decimals) == value_of(result), sides
        if len(sides) == 2:
            products, terms = (side.split(" + ") for side in sides)
            assert [written(value_of(product), decimals) for product in products] == [*map(value_of, terms)]


@pytest.mark.parametrize(("by_hand", "gain"), [(False, "0.247"), (True, "0.246")])
def test_formula_table_and_sentence_agree(by_hand, gain):
    text = to_text(worked_solution(solved("weather_nominal", by_hand=by_hand)))
    assert f"Gain(S, outlook) = 0.940 − 0.694 = {gain}" in text
    assert re.search(rf"outlook +0\.694 +{gain} +chosen", text)
    assert f"outlook gains most, {gain}," in text
    assert "blurs" not in text


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_winner_that_rounding_hides_is_explained(by_hand):
    a, b = "p" * 40 + "q" * 10 + "p" * 10 + "q" * 40, "p" * 39 + "q" * 11 + "p" * 9 + "q" * 41
    tree = grow(read_table(pd.DataFrame({"A": [*a], "B": [*b], "y": [*"s" * 50, *"t" * 50]})), max_depth=1)
    coarse, fine = (export(Solution(tree, "", Display(decimals=n), by_hand), "text").decode() for n in (2, 4))
    assert "the unrounded figures decide. Information gain: B 0.27872326 and A 0.27807191." in coarse
    assert "unrounded" not in fine


def test_the_working_names_rows_thresholds_ties_and_empty_branches():
    melons = to_text(worked_solution(solved("watermelon_3_0")))
    assert "They are rows 1, 2, 3, 4, 5, 6, 8, 10, 15." in melons
    assert "give 16 thresholds. The best is 密度 ≤ 0.3815." in melons
    assert "触感 and 密度 tie" in melons
    assert "职业B = 学生: no rows. An empty branch" in to_text(worked_solution(solved("dapaidang")))
    assert "no rows. An empty" not in to_text(worked_solution(solved("dapaidang", show_empty=False)))


def test_the_csv_has_the_books_gains():
    content = export(solved("watermelon_3_0", display=Display(decimals=6)), "csv")
    assert content.startswith(b"\xef\xbb\xbf")  # without which Excel garbles Chinese
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    gains = {row["Attribute"]: float(row["Information gain"]) for row in rows if row["Node"] == "Root"}
    assert gains == pytest.approx(
        {"色泽": 0.109, "根蒂": 0.143, "敲声": 0.141, "纹理": 0.381, "脐部": 0.289, "触感": 0.006}
        | {"密度": 0.262, "含糖率": 0.349},
        abs=0.001,
    )
    assert [row["Attribute"] for row in rows if row["Choice"] == "chosen"] == ["纹理", "密度", "触感"]


@pytest.mark.parametrize("seed", range(10))
def test_exactly_one_rule_fits_each_row_and_gives_the_trees_class(seed):
    frame = random_frame(seed, 40)
    tree = grow(read_table(frame), splits=("multiway", "binary")[seed % 2])
    parsed = [re.match(r"IF (.*) THEN y = (\w+)", rule.text()).groups() for rule in rules(tree, "en")]
    for row, label in zip(frame.to_dict("records"), tree.predict(frame), strict=True):
        names = row | {letter: letter for letter in "pqrs"}
        python = str.maketrans({"≤": "<=", "=": "==", "∈": "in"})
        fitting = [then for test, then in parsed if eval(test.replace("AND", "and").translate(python), names)]
        assert fitting == [label]


@pytest.mark.parametrize("form", ["text", "html", "markdown", "latex", "csv", "rules"])
def test_a_shallow_solution_says_what_it_leaves_out(form):
    text = export(solved("watermelon_2_0", depth=1), form).decode()
    assert "leaves out 4 deeper splits" in text
    assert "Step 2" not in text
    assert "leaves out" not in export(solved("watermelon_2_0"), form).decode()


def test_a_large_tree_gets_a_sensible_depth_and_too_great_a_depth_is_refused():
    assert "This working covers 3 of" in export(solved("vote"), "markdown").decode()
    with pytest.raises(InputError, match="Choose a depth of at most"):
        export(solved("vote", depth=50), "markdown")


@pytest.mark.parametrize("form", FORMATS)
def test_a_lone_leaf(form):
    tree = grow(read_table(b"colour,kind\nred,apple\ngreen,apple\nred,apple\n"))
    text = export(Solution(tree, "fruit", Display()), form).decode("utf-8-sig")
    assert text.count("\n") == 1 if form == "csv" else "apple" in text


@pytest.mark.parametrize("notation", OPTIONS["notation"])
def test_a_chinese_solution_has_no_english_sentences(notation):
    settings = PRESETS[("id3", "c45", "cart")[len(notation) % 3]]
    text = to_text(
        worked_solution(solved("watermelon_2_0_alpha", settings, Display("zh", notation), depth=2))
    )
    assert "分类规则" in text
    assert not re.search("[a-z]{2,} [a-z]{2,}", text)


@pytest.mark.parametrize("name", ["dapaidang", "watermelon_2_0", "restaurant", "contact_lenses", "iris"])
def test_the_drawing_is_whole_and_nothing_in_it_overlaps(name):
    solution = solved(name)
    boxes = list(sketch(solution)[0].walk())
    assert len(boxes) == solution.tree.size
    for (left, x, depth), (right, next_x, next_depth) in combinations(boxes, 2):
        assert depth != next_depth or x + left.reach < next_x - right.reach


def test_a_tree_too_wide_to_draw_is_listed():
    frame = pd.DataFrame({"code": [f"v{n % 60}" for n in range(120)], "y": ["a", "b"] * 60})
    text = export(Solution(grow(read_table(frame)), "", Display()), "markdown").decode()
    assert "mermaid" not in text
    assert "- code = v59: **b** (2 rows)" in text
