"""On every page that shows a table's words, markup in them is shown as typed and does nothing."""

import pandas as pd
import pytest
from playwright.sync_api import expect

from id3core.data.reader import read_grid
from pages.shared import packing

NAME, CLASS, LABEL = "<u>a</u> $x$", "**y** <= :red[z]", "<a href=/bait>b"
VALUES = ["![](/bait.png)", "<img src=/bait>", r"\N & 7\" =1+1"]
TABLE = pd.DataFrame(
    {
        NAME: VALUES * 4,
        "<s>n</s>": [n / 2 for n in range(12)],
        "[m](/bait)": [n * 5 % 12 + 0.5 for n in range(12)],
        CLASS: [LABEL, "`c`", "~~d~~"] * 4,
    }
)
LINK = {"table": "own", "data": packing.pack("<u>file</u> *x*", read_grid(TABLE))}
RENDERED = "u, s, del, .katex, [src*=bait], [href*=bait]"

# Each page, and the buttons that lead through its other views.
VIEWS = {
    "": ["Working", "Rows", "Chart", "Regions", "Try another split", "Every calculation"],
    "data": ["Type or edit"],
    "prune": ["Pre-pruning", "Cost complexity", "Test", "Classify new rows"],
    "compare": [],
    "check": ["Worksheet", "Whole tree"],
}


def assert_inert(frame):
    expect(frame.locator("[data-testid=stException]")).to_have_count(0)
    assert frame.locator(RENDERED).count() == 0
    assert frame.locator("svg a").count() == 0


@pytest.mark.parametrize("page", VIEWS)
def test_page(visit, page):
    tab, fetched = visit(page, **LINK), []
    tab.on("request", lambda request: "bait" in request.url and fetched.append(request.url))
    expect(tab.locator("[data-testid=stHtml]", has_text=NAME).first).to_be_visible()
    for button in [None, *VIEWS[page]]:
        if button:
            tab.get_by_text(button, exact=True).click()
        tab.wait_for_timeout(700)  # markup would need a moment to render and fetch
        assert_inert(tab)
    assert not fetched


def test_the_tree_and_its_chart(visit):
    tab = visit(**LINK)
    expect(tab.locator(".canvas #n0 .title")).to_have_text(NAME)
    expect(tab.locator(".canvas .edge text")).to_have_text(VALUES)
    tab.get_by_text("Chart", exact=True).click()
    expect(tab.locator(".ytick")).to_have_text(list(TABLE.columns[:3]))


def test_the_worked_solution(visit):
    document = visit("solution", **LINK).frame_locator("iframe")
    for words in (NAME, CLASS, LABEL, *VALUES):
        expect(document.locator("table").first).to_contain_text(words)
    assert_inert(document)


def test_the_calculator(visit):
    tab = visit("calculator", counts_node="", counts_branches="<u>a</u> [2, 1] *b* [0, 3]")
    expect(tab.locator(".working").first).to_contain_text("*b*")
    assert_inert(tab)
