"""Tidying up before a signal ends this process."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

_ENDING = [it for it in signal.Signals if it.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """SIGTERM and SIGHUP first unwind the block, and then end the process as they would have."""
    is_main = threading.current_thread() is threading.main_thread()
    taken = [it for it in _ENDING if is_main and signal.getsignal(it) == signal.SIG_DFL]
    received: list[int] = []

    def unwind(number: int, frame: object) -> None:
        received.append(number)
        if len(received) == 1:
            raise SystemExit(128 + number)

    try:
        for number in taken:
            signal.signal(number, unwind)
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])


@contextmanager
def scratch_folder() -> Iterator[str]:
    """A temporary folder that is removed even if a signal ends this process."""
    with (
        ending_cleanly(),
        TemporaryDirectory(prefix="ludoteca-", ignore_cleanup_errors=True) as name,
    ):
        yield name
