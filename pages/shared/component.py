"""The few things that must happen in the browser are Streamlit components: a script and a style sheet."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from id3core.home import beside
from pages.shared import state


def mount(
    module: str, name: str, data: dict[str, Any], css: str = "", key: str = "", **callbacks: Any
) -> None:
    """Run `name`.js, which lies beside the module, with `data`."""
    # Each Streamlit runtime has its own register, and registering the same component again is harmless.
    script, style = beside(module, f"{name}.js"), beside(module, css) if css else None
    component = st.components.v2.component(name, js=script, css=style)
    component(key=key or name, data=data, **callbacks)


def picker(name: str, key: str, data: dict[str, Any], on_pick: Callable[[int], object]) -> None:
    """One of this folder's components, which reports a number with `setTriggerValue("pick", number)`."""

    def picked() -> None:
        if isinstance(number := state.reported(key)["pick"], int):
            on_pick(number)

    mount(__file__, name, data, f"{name}.css", key, on_pick_change=picked)
