"""Where the project's own files are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
# app.py, pages/ and datasets/ are inside the package once it is installed, and beside it in a checkout.
HOME = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent


@cache
def beside(module: str, name: str) -> str:
    """The text of a style sheet, script or template in the folder of a module, given as its `__file__`."""
    return Path(module).with_name(name).read_text(encoding="utf-8")
