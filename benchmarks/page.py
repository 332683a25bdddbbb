"""A step and a start in Chromium, against an empty Streamlit page: `python -m benchmarks.page`."""

import shutil
import time
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.serving import APP, EMPTY_APP, serving
from benchmarks.tables import text_table
from benchmarks.timing import report

PRESSES = 40
STORY = "document.querySelector('.story')"
GAINS = "document.querySelector('.root-gains')"
TREE = """document.querySelector('.st-key-tree-steps [data-testid=stBidiComponentIsolated]')
    ?.shadowRoot?.querySelector('.node[data-marks~="current"]')"""

# From the key press until the frame after the sentence has changed and the tree has caught up with it.
WATCH = """() => {
    const story = () => document.querySelector(".story").textContent;
    const tree = () => TREE?.id;
    const [oldStory, oldTree] = [story(), tree()];
    window.painted = new Promise((done) => {
        const look = () => story() !== oldStory && (!oldTree || (tree() && tree() !== oldTree))
            ? setTimeout(() => done(performance.now() - window.pressed))
            : requestAnimationFrame(look);
        look();
    });
}""".replace("TREE", TREE)
NOTE_PRESSES = "addEventListener('keydown', (event) => { window.pressed = event.timeStamp }, true)"


def opened(browser: Browser, url: str, ready: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en-US")
    page.add_init_script(NOTE_PRESSES)
    page.goto(url)
    page.wait_for_function(ready)  # checks every frame, where waiting for a selector backs off
    return page


def press(page: Page, key: str) -> float:
    page.bring_to_front()
    page.evaluate(WATCH)
    page.keyboard.press(key)
    elapsed: float = page.evaluate("window.painted") / 1000
    page.wait_for_timeout(120)
    return elapsed


def with_large_table(browser: Browser, url: str) -> Page:
    page = opened(browser, f"{url}/data", GAINS)
    page.get_by_text("Upload", exact=True).click()
    content = text_table(100_000).to_csv(index=False).encode()
    page.set_input_files("input[type=file]", {"name": "large.csv", "mimeType": "text/csv", "buffer": content})
    page.get_by_text("100,000").first.wait_for()
    page.locator(".st-key-ways-on a").first.click()
    page.wait_for_function(TREE)
    return page


def steps(browser: Browser) -> None:
    with serving(EMPTY_APP) as empty_server, serving() as server:
        empty, small = opened(browser, empty_server.url, STORY), opened(browser, server.url, TREE)
        large = with_large_table(browser, server.url)
        working = opened(browser, server.url, TREE)
        working.get_by_text("Working", exact=True).click()
        working.wait_for_selector(".working")
        # On badminton's three steps the keys go to and fro. Every step of the large table is a new one.
        keys = ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft"] * (PRESSES // 4)
        rounds = [
            (press(empty, "ArrowRight"), press(small, key), press(working, key), press(large, "ArrowRight"))
            for key in keys
        ]
    nothing, badminton, with_working, many_rows = map(median, zip(*rounds, strict=True))
    report("Key press to painted step", badminton, nothing)
    report("The same with the working open", with_working, nothing)
    report("A step on 100,000 rows against badminton", many_rows, badminton)


def start(browser: Browser, command: list[str], ready: str) -> float:
    began = time.perf_counter()
    with serving(command) as server:
        page = opened(browser, server.url, ready)
        elapsed = time.perf_counter() - began
        page.close()
    return elapsed


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        rounds = [(start(browser, APP, TREE), start(browser, EMPTY_APP, STORY)) for _ in range(7)]
        ours, reference = map(median, zip(*rounds, strict=True))
        report("Command to first painted tree", ours, reference)
        steps(browser)


if __name__ == "__main__":
    main()
