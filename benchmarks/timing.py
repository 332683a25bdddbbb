"""Timing two things side by side."""

import time
from collections.abc import Callable
from statistics import median


def seconds(*tasks: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each task's median time. They take turns, so that a busy moment slows all alike."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(rounds):
        for task, own in zip(tasks, times, strict=True):
            start = time.perf_counter()
            task()
            own.append(time.perf_counter() - start)
    return [median(own) for own in times]


def report(what: str, ours: float, reference: float, faster: bool = False) -> None:
    ratio = f"{reference / ours:6.2f}x as fast" if faster else f"{ours / reference:6.2f}x the time"
    print(f"{what:<52}{ratio}   {1000 * ours:9.1f} ms against {1000 * reference:.1f} ms", flush=True)
