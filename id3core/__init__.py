"""Decision trees, with their working.

table = id3core.read_table("loans.csv")
tree = id3core.grow(table)
id3core.check(table, "gain", "0.292", attribute="humidity", at={"outlook": "sunny"})
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from id3core.words import InputError

if TYPE_CHECKING:
    from id3core.data.reader import read_table
    from id3core.learn.growth import grow
    from id3core.teach.homework.checking import check

__all__ = ["InputError", "check", "grow", "read_table"]

# Imported on first use, so that the command starts the app without waiting for pandas.
_HOMES = {"read_table": "data.reader", "grow": "learn.growth", "check": "teach.homework.checking"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
