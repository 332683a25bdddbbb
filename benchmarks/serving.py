"""Servers on this machine, for as long as a benchmark or a test needs them."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

APP = [sys.executable, "-m", "id3core", "--no-browser", "--port"]
EMPTY_APP = [
    *(sys.executable, "-m", "streamlit", "run", str(Path(__file__).parent / "empty_app.py")),
    *("--runner.postScriptGC=false", "--server.headless=true", "--server.address=127.0.0.1"),
    *("--server.fileWatcherType=none", "--browser.gatherUsageStats=false", "--server.port"),
]


class Server(NamedTuple):
    url: str
    pid: int


@contextmanager
def serving(command: list[str] = APP) -> Iterator[Server]:
    """`command` lacks only the number of its port."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    process = subprocess.Popen(
        [*command, str(port)], stdout=subprocess.DEVNULL, cwd=Path(__file__).parents[1]
    )
    try:
        while process.poll() is None and not _is_listening(port):
            time.sleep(0.01)
        yield Server(f"http://127.0.0.1:{port}", process.pid)
    finally:
        process.kill()
        process.wait()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
