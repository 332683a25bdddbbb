"""The step page in a real browser."""

import re
import sys
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.serving import serving


def node(tab, number):
    return tab.locator(f".canvas #n{number}")


def test_keys_and_buttons_step_while_nodes_stay_put(visit):
    tab = visit()
    story = tab.locator(".story")
    expect(node(tab, 1)).to_have_attribute("data-marks", "open")
    expect(node(tab, 4)).to_be_hidden()
    assert tab.locator(".canvas .node text:visible").all_text_contents()[::2] == ["outlook", "?", "yes", "?"]
    tab.evaluate("document.fonts.ready")
    place = node(tab, 2).locator("path").bounding_box()
    for key, said in [
        ("ArrowRight", "outlook = sunny"),
        ("PageDown", "outlook = rainy"),
        ("PageUp", "outlook = sunny"),
    ]:
        tab.keyboard.press(key)
        expect(story).to_contain_text(said)
    expect(node(tab, 4)).to_be_visible()
    assert node(tab, 2).locator("path").bounding_box() == place
    tab.get_by_role("button", name="First").click()
    expect(story).to_contain_text("Root")
    tab.get_by_role("slider", name="Step").fill("1")
    expect(story).to_contain_text("outlook = sunny")
    tab.get_by_role("button", name="Play").click()
    expect(story).to_contain_text("outlook = rainy")
    expect(tab.get_by_role("button", name="Play")).to_be_visible()


def test_a_long_sentence_does_not_move_the_tree(visit):
    tab = visit(table="dapaidang", step=4)
    expect(node(tab, 0)).to_be_visible()
    top = tab.locator(".canvas").bounding_box()["y"]
    tab.keyboard.press("ArrowRight")
    expect(tab.locator(".story")).to_contain_text("tie")
    assert tab.locator(".canvas").bounding_box()["y"] == top


def test_no_quick_press_is_lost_and_a_reload_returns(visit):
    tab = visit(pace="calculation", locale="zh-CN")
    expect(node(tab, 0)).to_be_visible()
    for _ in range(9):
        tab.keyboard.press("ArrowRight")
    expect(tab).to_have_url(re.compile("step=10"))
    tab.reload()
    expect(tab.locator(".story")).to_contain_text("按“风”划分，条件熵为 0.951")


def test_keys_work_after_picking_a_table(visit):
    tab = visit()
    tab.get_by_role("combobox", name="Table").click()
    tab.get_by_role("option", name="Food stall").click()
    expect(tab.locator(".story")).to_contain_text("0.805")
    tab.keyboard.press("PageDown")
    expect(tab.locator(".story")).to_contain_text("age = 20-30")


def test_a_click_goes_to_a_nodes_step(visit):
    tab = visit()
    node(tab, 3).click()
    expect(tab.locator(".story")).to_contain_text("windy gains most")
    node(tab, 2).click()
    expect(tab.locator(".story")).to_contain_text("The node is pure")


def test_the_working_opens_in_view_follows_the_steps_and_closes(visit):
    tab = visit()
    expect(node(tab, 0)).to_be_visible()
    button, working = tab.get_by_text("Working", exact=True), tab.locator(".working")
    expect(button).to_be_in_viewport()
    expect(working).to_have_count(0)
    button.click()
    expect(working).to_be_in_viewport(ratio=1)
    expect(working).to_contain_text("0.247")
    tab.keyboard.press("ArrowRight")
    expect(working).to_contain_text("humidity")
    button.click()
    expect(working).to_have_count(0)


def test_zoom_pan_and_save(visit):
    tab = visit(lang="zh")
    expect(node(tab, 0)).to_be_visible()
    before = node(tab, 0).bounding_box()
    tab.get_by_role("button", name="放大").click()
    zoomed = node(tab, 0).bounding_box()
    assert zoomed["width"] > 1.2 * before["width"]
    tab.mouse.move(60, 500)
    tab.mouse.down()
    tab.mouse.move(110, 500)
    tab.mouse.up()
    assert round(node(tab, 0).bounding_box()["x"] - zoomed["x"]) == 50
    for name, content in {"SVG": "天气".encode(), "PNG": b"\x89PNG"}.items():
        with tab.expect_download() as download:
            tab.get_by_role("button", name=f"保存为 {name}").click()
        assert content in Path(download.value.path()).read_bytes()


def test_a_deep_link_on_a_cold_server(visit, cold_server):
    tab = visit("prune", at=cold_server, table="watermelon_2_0_validation", lang="zh", method="pre")
    expect(tab.locator(".story")).to_contain_text("从 42.9% 提高到 71.4%")
    expect(tab.get_by_text("课堂讲解").first).to_be_visible()
    tab.keyboard.press("ArrowRight")
    expect(tab.locator(".story")).to_contain_text("从 71.4% 下降到 57.1%")


def test_on_a_phone_the_menu_closes_and_next_stays_in_reach(visit):
    tab = visit(width=390)
    tab.locator("table.gains").scroll_into_view_if_needed()
    expect(tab.get_by_role("button", name="Next")).to_be_in_viewport()
    tab.get_by_test_id("stExpandSidebarButton").click()
    tab.get_by_test_id("stSidebarNavLink").filter(has_text="Compare").click()
    expect(tab.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    expect(tab.locator(".story")).to_contain_text("The trees first differ")


def test_a_menu_that_loads_late_still_shows_its_value(visit):
    """On a slow network, the page can run again before the browser has the code of a widget."""
    tab, held = visit("data"), []
    tab.route("**/Selectbox*.js", lambda route: held.append(route))
    tab.goto(tab.url.split("?")[0] + "?table=fish")
    for way, sign in {"Paste": "textarea", "Upload": "[data-testid=stFileUploader]"}.items():
        tab.get_by_text(way, exact=True).click()
        expect(tab.locator(sign)).to_be_visible()
    for route in held:
        route.continue_()
    expect(tab.get_by_role("combobox", name="The class to predict")).to_have_value("fish")


def test_a_rerun_does_not_disturb_typing(visit):
    tab = visit("calculator")
    tab.get_by_label("Counts before the split").fill("[5, 5]")
    tab.get_by_label("Counts in each branch").select_text()
    tab.keyboard.type("[4, 1] [1, 4]", delay=40)
    tab.keyboard.press("Enter")
    expect(tab.locator(".working").first).to_contain_text("0.278")


def test_streamlits_advertisement_stays_off_the_projector(visit, monkeypatch, tmp_path):
    """Started with a browser, it offers add-ons for any code editor that it finds in the home folder."""
    (tmp_path / ".cursor").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("STREAMLIT_SERVER_HEADLESS", "false")
    start = "import streamlit.cli_util as c, id3core.cli as app; c.open_browser = len; app.main()"
    with serving([sys.executable, "-c", start, "--port"]) as server:
        tab = visit(at=server.url)
        expect(node(tab, 0)).to_be_visible()
        expect(tab.get_by_test_id("stSkillsNudge")).to_be_attached()
        expect(tab.get_by_test_id("stSkillsNudge")).to_be_hidden(timeout=1000)
