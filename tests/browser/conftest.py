"""One server and one Chromium for all the browser tests."""

import os
import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from benchmarks.serving import serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=path)
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("no Chromium: put one on the PATH, or run `playwright install chromium`")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser):
    with serving() as running:
        yield running.url


@pytest.fixture
def cold_server(browser):
    with serving() as running:
        yield running.url


@pytest.fixture
def visit(browser, server):
    """`visit("prune", table="iris")` opens that link in a new tab, which must ask no other host."""
    contexts, outside = [], []

    def opened(page="", *, at=server, locale="en-US", width=1366, **link):
        contexts.append(
            context := browser.new_context(viewport={"width": width, "height": 768}, locale=locale)
        )
        context.route(
            lambda url: not url.startswith(at),
            lambda route: (outside.append(route.request.url), route.abort()),
        )
        tab = context.new_page()
        tab.goto(f"{at}/{page}?{urlencode(link)}")
        return tab

    yield opened
    for context in contexts:
        context.close()
    assert not outside
