"""The page that checks homework."""

import pytest

from id3core.words import Message


def shown(page):
    assert not page.exception
    return " ".join(body for html in page.get("html") if not (body := html.proto.body).startswith("<style"))


def widget(widgets, part):
    return next(found for found in widgets if part in (found.key or ""))


def typing(page, part, text):
    return widget(page.text_input, part).set_value(text).run()


def mode(page, name, value, lang="en"):
    return page.button_group(key=f"{name}-{lang}").set_value(value).run()


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_wrong_gain_gets_its_cause_then_a_hint_then_the_working(open_page, lang):
    page = typing(open_page("check", lang=lang), "-gain-", "0.074")
    assert Message("checking.cause.log10").html(lang) in shown(page)
    seen = []
    for _ in range(2):
        seen.append("0.247" in shown(page))
        widget(page.button, "reveal").click().run()
    assert [*seen, "0.247" in shown(page)] == [False, False, True]
    assert "0.247" not in shown(typing(page, "-gain-", "0.171"))


def test_the_node_and_the_answer_outlive_a_change_of_language(open_page):
    page = open_page("check", lang="en")
    widget(page.multiselect, "-at-").set_value(["outlook = sunny"]).run()
    widget(page.selectbox, "-attribute-").set_value("temperature").run()
    assert "verdict right" in shown(typing(page, "-gain-", "0.571"))
    page.session_state["work"] = page.session_state["work"].in_language("zh")
    page.run()
    assert widget(page.multiselect, "-at-").value == ["天气 = 晴"]
    assert "verdict right" in shown(page)


@pytest.mark.parametrize("table", ["weather_numeric", "watermelon_2_0_alpha", "lihang_loan"])
def test_every_quantity_can_be_asked_about(open_page, table):
    page = open_page("check", table=table, lang="en")
    conditions = widget(page.multiselect, "-at-")
    conditions.set_value(conditions.options[:1]).run()
    for quantity in widget(page.selectbox, "quantity").options:
        widget(page.selectbox, "quantity").set_value(quantity).run()
        assert "verdict wrong" in shown(typing(page, "box-", "7.7"))


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_an_unexplained_figure_moves_to_the_worksheet(open_page, lang):
    page = typing(open_page("check", lang=lang), "-gain-", "0.146")
    next(
        button for button in page.button if button.label == Message("homework.to_sheet").text(lang)
    ).click().run()
    typing(page, "-before-", "0.840")
    entropy = Message("common.quantity.entropy")
    assert Message("checking.cell.first", cell=entropy).html(lang) in shown(page)
    assert "verdict carried" in shown(page)
    assert "verdict" not in shown(page.button(key="clear-homework").click().run())
    assert "verdict carried" in shown(page.button(key="clear-homework").click().run())


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_tree_is_built_node_by_node(open_page, lang):
    page = mode(open_page("check", table="fish", lang=lang), "homework_mode", "tree", lang)

    def choose(slot, key, name):
        box = page.selectbox(key=f"choice-slot-{slot}-{lang}")
        return shown(box.set_value(Message(f"homework.{key}", name=name).text(lang)).run())

    assert "verdict wrong" in choose("", "split_on", "flippers")
    assert "verdict unfinished" in choose("", "split_on", "no surfacing")
    choose("1-", "leaf", "no")
    choose("0-", "split_on", "flippers")
    choose("0-0-", "leaf", "yes")
    assert "verdict right" in choose("0-1-", "leaf", "no")


def test_a_pasted_tree_that_cannot_be_read_is_kept(open_page):
    page = mode(
        mode(open_page("check", table="fish", lang="en"), "homework_mode", "tree"), "homework_tree", "paste"
    )
    text = "{'no surfacing': {0: 'no', 1: {'flippers': {0: 'no', 1: 'yes'}}}"
    assert "braces do not match" in shown(page.text_area[0].set_value(text).run())
    assert "verdict right" in shown(page.text_area[0].set_value(page.text_area[0].value + "}").run())
