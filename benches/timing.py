"""Timing two pieces of work side by side, and printing Markdown tables."""

import gc
import operator
import time
from collections.abc import Callable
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
    heading("Work", "Beside", "Ours", "Theirs", "Ratio", "Spread")


def compare(
    work: str,
    beside: str,
    ours: Callable[[], Any],
    theirs: Callable[[], Any],
    *,
    agree: Callable[[Any, Any], bool] | None = operator.eq,
    rounds: int = 7,
    units: tuple[int, int] = (1, 1),
) -> None:
    """Each round reads both once, because a machine's speed drifts. It prints the round with the
    median ratio, and the lowest and highest ratios.

    `units` divide the times, if the two do unequal amounts of work.
    """
    readings = []
    for _ in range(rounds):
        (their_seconds, their_result), (our_seconds, our_result) = timed(theirs), timed(ours)
        if agree is not None and not agree(our_result, their_result):
            raise SystemExit(f"{work}: our result differs from that of {beside}")
        our_time, their_time = our_seconds / units[0], their_seconds / units[1]
        readings.append((their_time / our_time, our_time, their_time))
    readings.sort()
    ratio, our_time, their_time = readings[rounds // 2]
    spread = f"{times(readings[0][0])} to {times(readings[-1][0])}"
    row(work, beside, duration(our_time), duration(their_time), times(ratio), spread)


def times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.2f}×"


def repeated(work: Callable[[], Any], count: int) -> Callable[[], Any]:
    """For work that is too short for one reading to be steady."""

    def all_of_it() -> Any:
        for _ in range(count - 1):
            work()
        return work()

    return all_of_it
