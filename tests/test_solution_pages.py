"""The solution page and the practice page."""

import pytest
from reading_pages import words


def preview(page):
    (frame,) = page.get("iframe")
    return frame.proto.srcdoc


def button(page, label):
    return next(button for button in page.button if button.label == label)


@pytest.mark.parametrize(("lang", "sentence"), [("en", "gains most, <b>{}</b>"), ("zh", "最大（<b>{}</b>）")])
def test_the_solution_follows_the_language_and_the_rounding(open_page, lang, sentence):
    page = open_page("solution", lang=lang)
    assert sentence.format("0.247") in preview(page)
    page.button_group(f"rounding-{lang}").set_value("by_hand").run()
    assert sentence.format("0.246") in preview(page)
    assert sentence.format("0.246") in preview(open_page("solution", lang=lang, rounding="by_hand"))


def test_a_large_tree_has_a_depth_to_pick(open_page):
    page = open_page("solution", lang="en", table="vote", levels=1)
    assert "covers 1 of" in preview(page)
    page.selectbox("levels-en").set_value("2").run()
    assert "covers 2 of" in preview(page)


@pytest.mark.parametrize(
    ("lang", "wrong", "right", "refusal", "end"),
    [
        ("en", "rooms", ["street", "rent"], "rooms is not the best", "finished, after 1 wrong choice."),
        ("zh", "采光", ["街道", "租金"], "“采光”不是最优的", "其间选错 1 次"),
    ],
)
def test_an_exercise_from_its_link_to_its_end(open_page, lang, wrong, right, refusal, end):
    page = open_page("practice", lang=lang, seed=5, size="small")
    assert "0.549" not in words(page)  # the best gain
    button(page, wrong).click().run()
    assert refusal in words(page)
    assert "0.549" not in words(page)
    button(page, right[0]).click().run()
    assert "0.549" in words(page)
    button(page, right[1]).click().run()
    assert end in words(page)


def test_a_wrong_figure_is_explained(open_page):
    page = open_page("practice", lang="en", seed=5, size="small")
    next(box for box in page.text_input if box.label == "Gain of street").set_value("0.165").run()
    assert "base 10" in words(page)
    for label in ("street", "rent", "Start again"):
        button(page, label).click().run()
    assert [box.value for box in page.text_input] == [""] * 4


@pytest.mark.parametrize("link", [{"seed": "x"}, {"seed": -4}, {"size": "vast"}, {"ties": 7}, {"edition": 9}])
def test_a_damaged_link_is_named(open_page, link):
    assert f"damaged at “{next(iter(link))}”" in words(open_page("practice", lang="en", **link))
