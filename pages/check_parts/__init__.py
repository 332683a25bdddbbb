"""The parts of the page that checks homework."""

from pathlib import Path

from pages.shared import state

STYLE = (Path(__file__).parent / "style.css").read_text(encoding="utf-8")


def scoped(name: str) -> str:
    """The name of a value that belongs to the current table, in either language."""
    source = state.work().source
    return f"homework-{name}-{source.key}{abs(hash(source.data))}"
