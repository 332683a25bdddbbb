"""Work that the first page would otherwise wait for, done while the browser is still loading Streamlit."""

import gc
import inspect
import sys
from importlib import import_module
from threading import Thread

MODULES = (
    "pages.shared.frame",
    "pages.shared.tree_view",
    "pages.steps_parts.details",
    "streamlit.emojis",  # compiles a huge pattern, which the first Chinese label needs
)


def start() -> Thread:
    # By default a busy thread keeps the others waiting 5 ms at every turn, and a request takes many turns.
    sys.setswitchinterval(0.0005)
    thread = Thread(target=_import_all, daemon=True)
    thread.start()
    return thread


def _import_all() -> None:
    gc.disable()  # importing makes many objects and no garbage
    try:
        for module in MODULES:
            import_module(module)
        inspect.stack()  # Streamlit calls this for its first element, and the first call surveys every module
    finally:
        gc.freeze()
        gc.enable()
