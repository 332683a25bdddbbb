"""This page's style sheets and scripts."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st


@cache
def text(file: str) -> str:
    return (Path(__file__).parent / file).read_text(encoding="utf-8")


def mount(name: str, data: dict[str, Any], **callbacks: Any) -> None:
    """Run `name`.js in the browser. `name` is also the key of what it reports."""
    component = st.components.v2.component(name, js=text(f"{name}.js"), css=text("controls.css"))
    component(key=name, data=data, **callbacks)
