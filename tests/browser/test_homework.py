"""Checking homework in a real browser."""

from playwright.sync_api import expect


def test_a_phone_says_why_a_gain_is_wrong_without_scrolling(visit):
    tab = visit("check", width=390)
    tab.get_by_label("Your answer").fill("0.074")
    tab.keyboard.press("Enter")
    expect(tab.get_by_text("This is what base 10 gives.")).to_be_in_viewport()
    tab.get_by_role("button", name="Give me a hint").click()
    tab.get_by_role("button", name="Show the working").click()
    expect(tab.locator(".panel.right")).to_contain_text("0.247")
    assert tab.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_the_worksheet_is_filled_in_from_the_keyboard(visit):
    tab = visit("check")
    tab.get_by_text("Worksheet", exact=True).click()
    tab.get_by_label("Rows of class 1", exact=True).click()
    for figure in ("5", "9", "0.940", "4", "1", "0.722"):
        tab.keyboard.type(figure)
        tab.keyboard.press("Tab")
    expect(tab.locator(".tally")).to_have_text("✓ 3 right✗ 2 wrong↳ 1 carried forward")
    expect(tab.get_by_text("First wrong step")).to_contain_text("outlook = sunny")
