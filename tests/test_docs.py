"""The library's documented examples run, and their assertions hold."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EXAMPLES = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs" / "library.md").read_text(encoding="utf-8"), re.DOTALL
)


@pytest.mark.parametrize("number", [0, 1])
def test_example(number, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(EXAMPLES[number], {})
