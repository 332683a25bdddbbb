"""A class of 60 against a lone student, on 127.0.0.1: `python -m benchmarks.classroom [LESSONS]`.

Each lesson is a minute with 60 new students. In one more, somebody uploads a very large table.
"""

import asyncio
import random
import shutil
import subprocess
import sys

import numpy as np
from playwright.async_api import async_playwright
from websockets.asyncio.client import connect

from benchmarks.serving import Server, serving
from benchmarks.student import Student
from benchmarks.tables import text_table
from benchmarks.timing import report

STUDENTS, STEPS, PAUSE = 60, 30, 2.0
LARGE_ROWS = 450_000  # about 47 MB


async def attend(server: Server, number: int) -> list[float]:
    chance = random.Random(number)
    await asyncio.sleep(chance.uniform(0, PAUSE))
    async with connect(
        server.url.replace("http", "ws") + "/_stcore/stream", max_size=None, proxy=None
    ) as connection:
        student = Student(number, connection)
        await student.arrive()
        times = [0.0]
        for _ in range(STEPS):
            await asyncio.sleep(PAUSE * chance.uniform(0.75, 1.25) - times[-1])
            times.append(await asyncio.wait_for(student.press_next(), timeout=60))
    return times[1:]


async def lesson(server: Server, numbers: range) -> list[float]:
    return [
        time
        for times in await asyncio.gather(*(attend(server, number) for number in numbers))
        for time in times
    ]


async def upload(server: Server, content: bytes) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(locale="en-US")
        await page.goto(f"{server.url}/data")
        await page.get_by_text("Upload", exact=True).click()
        await page.set_input_files(
            "input[type=file]", {"name": "large.csv", "mimeType": "text/csv", "buffer": content}
        )
        await page.get_by_text(f"{LARGE_ROWS:,} rows").first.wait_for(timeout=120_000)
        await page.locator(".st-key-ways-on a").first.click()
        await page.wait_for_selector(".canvas .node", timeout=120_000)


def megabytes(server: Server) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])) // 1024


async def main(lessons: int) -> None:
    content = text_table(LARGE_ROWS).to_csv(index=False).encode()
    with serving() as server:
        alone = float(np.percentile(await lesson(server, range(1)), 95))
        for number in range(1, lessons + 1):
            times = await lesson(server, range(number * STUDENTS, (number + 1) * STUDENTS))
            report(
                f"Lesson {number}, 95th percentile; server at {megabytes(server)} MB",
                float(np.percentile(times, 95)),
                alone,
            )
        times, _ = await asyncio.gather(lesson(server, range(STUDENTS)), upload(server, content))
        report(
            f"With a {len(content) // 10**6} MB upload; server at {megabytes(server)} MB",
            float(np.percentile(times, 95)),
            alone,
        )
        report("The slowest step during that lesson", max(times), alone)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 4))
