"""First, back, next, last, play and a slider, with the keys that work them."""

from collections.abc import Callable

from pages.shared import component, state


def show(name: str, step: int, steps: int, go: Callable[[int], object]) -> None:
    """Steps are counted from 0."""
    display = state.display()
    labels = {
        action: display.text(f"app.stepper.{action}")
        for action in ("first", "back", "next", "last", "play", "pause", "slider")
    }
    data = {
        "step": step,
        "steps": steps,
        "labels": labels,
        "count": display.text("app.stepper.count", step="#", steps=steps),
    }
    component.picker("stepper", f"{name}-stepper", data, lambda wanted: go(max(0, min(wanted, steps - 1))))
