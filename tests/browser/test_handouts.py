"""Printing a solution and working an exercise, in a real browser."""

import zipfile
from pathlib import Path

from playwright.sync_api import expect


def test_the_solution_prints_and_downloads(visit):
    tab = visit("solution", table="badminton", lang="en")
    paper = tab.frame_locator("iframe")
    expect(paper.locator("svg")).to_contain_text("overcast")
    paper.locator("body").evaluate("body => addEventListener('beforeprint', () => body.id = 'printed')")
    paper.get_by_role("button", name="Print or save as PDF").click()
    expect(paper.locator("#printed")).to_be_attached()

    tab.get_by_role("button", name="Download").click()
    with tab.expect_download() as download:
        tab.get_by_role("button", name="LaTeX").click()
    assert r"\begin{forest}" in Path(download.value.path()).read_text(encoding="utf-8")


def test_the_tree_grows_and_a_teacher_gets_a_class_set(visit):
    tab = visit("practice", seed=5, size="small", lang="en")
    tab.get_by_role("button", name="street", exact=True).click()
    expect(tab.get_by_role("figure")).to_contain_text("noisy")
    assert "seed=5&size=small&ties=0&edition=1" in tab.url

    tab.get_by_role("button", name="For teachers").click()
    expect(tab.get_by_label("How many")).to_have_value("30")
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Download (ZIP)").click()
    with zipfile.ZipFile(download.value.path()) as bundle:
        assert len(bundle.namelist()) == 2 + 30

    tab.keyboard.press("Escape")
    tab.get_by_role("radio", name="中文").click()
    expect(tab.locator(".story")).to_contain_text("街道 = 安静：共 4 个样本")
