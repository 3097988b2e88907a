"""Timing two pieces of work side by side, and printing Markdown tables."""

import gc
import operator
import time
from collections.abc import Callable
from statistics import median
from typing import Any


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*titles: str) -> None:
    row(*titles)
    row(*["---"] * len(titles))


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    gc.collect()
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def duration(seconds: float) -> str:
    for unit, size in [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)]:
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def ratio_heading() -> None:
    heading("Work", "Beside", "Ours", "Theirs", "Ratio", "Target")


def compare(
    work: str,
    beside: str,
    target: float,
    ours: Callable[[], Any],
    theirs: Callable[[], Any],
    *,
    agree: Callable[[Any, Any], bool] | None = operator.eq,
    rounds: int = 7,
    units: tuple[int, int] = (1, 1),
) -> None:
    """The median ratio over rounds that run both, because a machine's speed drifts.

    `units` divide the times, if the two do unequal amounts of work.
    """
    our_times, their_times = [], []
    for _ in range(rounds):
        seconds, their_result = timed(theirs)
        their_times.append(seconds / units[1])
        # Ours is often too short for one reading to be steady.
        readings = [timed(ours) for _ in range(1 if target < 10 else 5)]
        our_times.append(median(seconds for seconds, _ in readings) / units[0])
        if agree is not None and not agree(readings[0][1], their_result):
            raise SystemExit(f"{work}: our result differs from that of {beside}")
    ratio = median(map(operator.truediv, their_times, our_times))
    shown = f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.2f}×"
    verdict = f"{target:,g}×" + ("" if ratio >= target else ", missed")
    row(work, beside, duration(median(our_times)), duration(median(their_times)), shown, verdict)
