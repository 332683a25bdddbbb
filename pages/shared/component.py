"""The few things that must happen in the browser are Streamlit components: a script, and perhaps a style sheet."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from pages.shared import state


def mount(name: str, key: str, data: dict[str, Any], on_pick: Callable[[int], object]) -> None:
    """Run `name`.js with `data`. It reports a number with `setTriggerValue("pick", number)`."""

    def picked() -> None:
        if isinstance(number := state.reported(key)["pick"], int):
            on_pick(number)

    # Each Streamlit runtime has its own register, and registering the same component again is harmless.
    component = st.components.v2.component(name, js=_source(f"{name}.js"), css=_source(f"{name}.css"))
    component(key=key, data=data, on_pick_change=picked)


@cache
def _source(file: str) -> str:
    return (Path(__file__).parent / file).read_text(encoding="utf-8")
