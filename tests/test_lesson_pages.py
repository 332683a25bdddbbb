"""The pages that teach: steps, test and prune, and compare."""

import pytest
from reading_pages import words

from id3core import grow, read_table
from id3core.data.catalogue import catalogue
from id3core.learn.settings import PRESETS
from id3core.present.display import OPTIONS, Display
from id3core.present.gain_table import gain_table_html
from id3core.present.narration import narrate
from id3core.present.step_panels import options_html, pseudocode_html, working_html
from id3core.teach.steps import Walk


def pick(page, name, value):
    widget = next(
        w for kind in ("button_group", "selectbox") for w in page.get(kind) if w.key.startswith(f"{name}-")
    )
    return widget.set_value(value).run()


def test_the_app_opens_on_badmintons_first_split(open_page):
    text = words(open_page())
    assert "outlook gains most, 0.247" in text
    assert all(figure in text for figure in ("0.940", "0.029", "0.152", "0.048"))


@pytest.mark.parametrize(
    ("link", "english", "chinese"),
    [
        (
            {"table": "dapaidang", "step": 5},
            "job and sex tie, with a gain of 0.252",
            "“职业B”、“性别C”的信息增益并列最优（0.252）",
        ),
        ({"table": "dapaidang", "step": 5}, "The branch student is empty", "分支“学生”没有样本"),
        ({"table": "xor"}, "Every gain is zero", "增益均为零"),
        ({"log": "10", "decimals": 4}, "gains most, 0.0743", "最大（0.0743）"),
        ({"table": "watermelon_2_0_alpha"}, "the weights 7/15, 5/15 and 3/15", "有 2 个样本缺失“纹理”"),
        (
            {"table": "watermelon_3_0", "step": 2},
            "The best threshold of density is 0.3815",
            "最优划分点为 0.3815",
        ),
        ({"table": "tan_loan"}, "a Gini index of 0.300", "基尼指数并列最优（0.300）"),
        (
            {"table": "play_tennis", "reading": '{"categorical":["Day"]}'},
            "A trap: with 14 values",
            "有 14 个取值",
        ),
        ({"max_depth": 1}, "It is at depth 1, the maximum", "已达到最大深度 1"),
        ({"min_gain": 0.3}, "gains 0.247 bits, less than the minimum of 0.3", "0.247 比特，小于阈值 0.3"),
        (
            {"significance": 0.05},
            "χ² = 3.547 with 2 degrees of freedom gives p = 0.170",
            "p = 0.170，大于 0.05",
        ),
        ({"min_leaf": 8}, "fewer than 8 rows (at best 7)", "少于 8 的分支（至多 7 个）"),
        (
            {"table": "watermelon_2_0_validation", "validation": "stop"},
            "57.1% with the split, 71.4% without",
            "划分前为 71.4%，划分后为 57.1%",
        ),
    ],
)
def test_a_step_says_what_decided_it(open_page, link, english, chinese):
    assert english in words(open_page(lang="en", **link))
    assert chinese in words(open_page(lang="zh", **link))


def test_every_calculation_keeps_the_answer_back(open_page):
    text = words(pick(open_page(pace="calculation", step=3), "panel", "working"))
    assert "0.029" in text
    assert "0.152" not in text and "chosen" not in text


@pytest.mark.parametrize(
    ("link", "figure"),
    [
        ({}, "0.347"),
        ({"pace": "calculation", "step": 3}, "0.286"),
        ({"table": "watermelon_3_0_alpha"}, "0.1795"),
    ],
)
def test_the_working_is_shown_on_request(open_page, link, figure):
    page = open_page(lang="en", **link)
    assert figure not in words(page)
    assert figure in words(pick(page, "panel", "working"))


def test_another_split_and_its_undo_survive_a_switch_of_language(open_page):
    page = pick(pick(open_page(), "panel", "own_split"), "own_split", "temperature")
    assert "gives up 0.218 of information gain" in words(page)
    assert "with outlook it has 8 and depth 2" in words(page)
    assert "你选择了“温度”" in words(pick(page, "language", "zh"))
    assert "“天气”的信息增益最大" in words(page.button[0].click().run())


def test_a_books_settings_come_and_go_with_its_table(open_page):
    page = pick(open_page(), "table", "tan_loan")
    assert "Gini index" in words(page)
    assert "Gini" not in words(pick(page, "table", "fish"))


@pytest.mark.parametrize("name", catalogue())
def test_every_step_of_every_table_can_be_put_into_words(name):
    table = read_table(catalogue()[name].data("zh"))
    for number, settings in enumerate(PRESETS.values()):
        walk = Walk(grow(table, settings), "calculation" if number else "split")
        for index in range(min(len(walk), 24)):
            step, display = walk[index], Display(("en", "zh")[index % 2], OPTIONS["notation"][index % 8])
            shown = [display.sentences(part) for part in narrate(step, display)] + [
                pseudocode_html(step, display)
            ]
            if step.node.was_contested:
                candidate = step.node.survey.candidates[index % len(step.node.survey.candidates)]
                shown += [
                    gain_table_html(step.node, display, step.scored),
                    working_html(step.node, candidate, display),
                ]
                shown += [options_html(candidate, display)] if candidate.options else []
            assert shown[0] and not any(
                word in "".join(shown) for word in ("nan", "-0.000", "−0.000", "Message(")
            )


@pytest.mark.parametrize(
    ("link", "english", "chinese"),
    [
        (
            {"method": "reduced_error"},
            "from 42.9% to 57.1%, so the subtree is cut",
            "从 42.9% 提高到 57.1%，因此剪枝",
        ),
        (
            {"method": "pre"},
            "from 42.9% to 71.4%, so the node is split",
            "从 42.9% 提高到 71.4%，因此进行划分",
        ),
        ({"method": "cost_complexity"}, "From α = 0.0500 on", "当 α ≥ 0.0500 时"),
        ({"part": "test"}, "5/7 = 71.4%", "验证集精度为 42.9%"),
        ({"part": "classify"}, "the tree says ripe = yes", "好瓜 = 是"),
        ({"kind": "random", "percent": 1}, "There are no validation rows", "验证集为空"),
    ],
)
def test_test_and_prune(open_page, link, english, chinese):
    assert english in words(open_page("prune", table="watermelon_2_0_validation", lang="en", **link))
    assert chinese in words(open_page("prune", table="watermelon_2_0_validation", lang="zh", **link))


def test_pruning_keeps_its_place_in_a_link_and_in_another_language(open_page):
    page = open_page("prune", table="watermelon_2_0_validation", decision=2)
    assert "5 of 7 validation rows right: 4, 5, 8, 11, 12" in words(page)
    assert "从 57.1% 提高到 71.4%" in words(pick(page, "language", "zh"))


def test_cost_complexity_names_a_tie_and_ends_on_the_best_tree(open_page):
    link = {"table": "watermelon_2_0_validation", "method": "cost_complexity"}
    page = open_page("prune", **link)
    assert "Another link is just as weak" in words(page)
    assert "cost_complexity" in page.query_params["method"]
    text = words(open_page("prune", decision=99, **link))
    assert "At α = 0.0500 the best tree is T2" in text
    assert "5/7 = 71.4%, is the highest" in text


def test_the_new_row_is_translated_with_its_table(open_page):
    page = pick(open_page("prune", part="classify"), "cell.0", "overcast")
    assert "天气 = 阴" in words(pick(page, "language", "zh"))


def test_a_missing_value_is_explained(open_page):
    page = pick(open_page("prune", part="classify"), "cell.0", None)
    assert "It has no value for outlook" in words(page)
    assert "64.3% yes and 35.7% no" in words(page)


@pytest.mark.parametrize(
    ("link", "english", "chinese"),
    [
        (
            {"table": "stairs", "right": "smallest"},
            "the second splits on upstairs",
            "第二棵树按“楼上开关”划分",
        ),
        ({"right": "id3"}, "The two trees are the same", "两棵树完全相同"),
        ({"right": "scikit"}, "asks whether outlook = overcast", "判断是否 天气 = 阴"),
        ({"table": "vote", "right": "smallest"}, "too large to search", "无法搜索最小的树"),
    ],
)
def test_compare(open_page, link, english, chinese):
    assert english in words(open_page("compare", lang="en", **link))
    assert chinese in words(open_page("compare", lang="zh", **link))
