"""Doing many things side by side, one for each core."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ludoteca.signals import ending_cleanly
from ludoteca.ui.progress import progress_bar, result_of

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def side_by_side(
    function: Callable[[Item], Outcome],
    items: Sequence[Item],
    cancelled: threading.Event,
    *,
    label: str = "",
    needs_another_try: Callable[[Outcome], bool],
) -> list[Outcome]:
    """Return what the function gives for each item, in order, and show a progress bar meanwhile.

    If we are interrupted, `cancelled` is set, and the function must then stop. One item may
    spoil another that runs beside it, as by filling the disk. So an item whose outcome
    `needs_another_try` is done again at the end, alone.
    """
    with (
        ending_cleanly(),
        ThreadPoolExecutor(_usable_cores()) as pool,
        progress_bar(len(items), label=label) as advance,
    ):
        try:
            futures = [pool.submit(function, item) for item in items]
            for done, future in enumerate(futures, 1):
                result_of(future)
                advance(done)
        except BaseException:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
            raise
    outcomes = [future.result() for future in futures]
    for index, item in enumerate(items):
        if len(items) > 1 and needs_another_try(outcomes[index]):
            outcomes[index] = function(item)
    return outcomes


def _usable_cores() -> int:
    """Return how many cores we may use. In a container, that can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
