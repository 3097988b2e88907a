"""Working through a class, with one worker process for each core."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ludoteca.checker.isolation.signals import ending_cleanly
from ludoteca.progress import progress_bar, result_of

Work = TypeVar("Work")
Outcome = TypeVar("Outcome")


def side_by_side(
    do: Callable[[Work, threading.Event], Outcome], works: Sequence[Work]
) -> list[Outcome]:
    """Each outcome, in order, with a progress bar. `do` must stop when its event is set."""
    cancelled = threading.Event()
    with (
        ending_cleanly(),
        ThreadPoolExecutor(_cores()) as pool,
        progress_bar(len(works)) as advance,
    ):
        try:
            futures = [pool.submit(do, work, cancelled) for work in works]
            for done, future in enumerate(futures, 1):
                result_of(future)
                advance(done)
        finally:
            cancelled.set()
    return [future.result() for future in futures]


def _cores() -> int:
    """Those that we may use, which in a container are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
