"""The settings. A closed group draws none of its widgets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import streamlit as st

from id3core.learn import settings as learning
from id3core.learn.settings import PRESETS, Settings
from id3core.present import display as displaying
from pages.shared import link, state
from pages.shared.work import BOOK

PRESET_FIELDS = ("criterion", "average_gain_rule", "splits")


def show() -> None:
    say = state.display().text
    st.subheader(say("app.settings"), anchor=False)
    for name, group in {"display": _display, "algorithm": _algorithm, "stops": _stops}.items():
        box = st.expander(say(f"settings.group.{name}"), **state.keep(f"open_{name}", False))
        if box.open:
            with box:
                group()


def _select(name: str, options: Sequence[Any], value: Any, change: Any) -> None:
    say = state.display().text
    st.selectbox(
        say(f"settings.{name}.label"),
        options,
        format_func=lambda option: say(f"settings.{name}.{option}"),
        **state.bind(name, value, lambda new: change(**{name: new})),
    )


def _display() -> None:
    work, say = state.work(), state.display().text
    _select("notation", (BOOK, *displaying.OPTIONS["notation"]), work.notation, state.change)
    for name in ("log", "decimals"):
        st.segmented_control(
            say(f"settings.{name}"),
            displaying.OPTIONS[name],
            required=True,
            **state.bind(name, getattr(work, name), _setter(state.change, name)),
        )
    st.toggle(
        say("settings.show_empty"),
        **state.bind("show_empty", work.show_empty, _setter(state.change, "show_empty")),
    )


def _algorithm() -> None:
    settings, say = state.work().settings, state.display().text
    current = next((name for name, preset in PRESETS.items() if _essence(preset) == _essence(settings)), None)
    st.segmented_control(
        say("settings.preset.label"),
        list(PRESETS),
        format_func=lambda name: say(f"settings.preset.{name}"),
        **state.bind("preset", current, _apply_preset),
    )
    for name, options in learning.OPTIONS.items():
        _select(name, options, getattr(settings, name), state.change_settings)
        if name == "criterion" and settings.by_ratio:
            rule = "average_gain_rule"
            bound = state.bind(rule, settings.average_gain_rule, _setter(state.change_settings, rule))
            st.toggle(say(f"settings.{rule}"), **bound)


def _apply_preset(name: str | None) -> None:
    if name:
        state.change_settings(**_essence(PRESETS[name]))


def _essence(settings: Settings) -> dict[str, Any]:
    settings = replace(settings, average_gain_rule=settings.average_gain_rule and settings.by_ratio)
    return {name: getattr(settings, name) for name in PRESET_FIELDS}


def _stops() -> None:
    work, say = state.work(), state.display().text
    for name, step in {
        "max_depth": 1,
        "min_rows": 1,
        "min_leaf": 1,
        "min_gain": 0.01,
        "significance": 0.01,
    }.items():
        value, default = getattr(work.settings, name), getattr(Settings, name)
        st.number_input(
            say(f"settings.{name}"),
            min_value=0 * step,
            value=None,
            step=step,
            format="%g" if step < 1 else None,
            placeholder=say("settings.off"),
            **state.bind(
                name,
                None if value == default else type(step)(value),
                _setter(state.change_settings, name, default),
            ),
        )
    _select("validation", link.VALIDATION_USES, work.validation, state.change)


def _setter(change: Any, name: str, blank: Any = None) -> Any:
    return lambda value: change(**{name: blank if value is None else value})
