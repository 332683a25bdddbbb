"""The parts of the page that checks homework."""

from id3core.home import beside
from pages.shared import state

STYLE = beside(__file__, "style.css")


def scoped(name: str) -> str:
    """The name of a value that belongs to the current table, in either language."""
    source = state.work().source
    return f"homework-{name}-{source.key}{abs(hash(source.data))}"
