"""Tidying up before a signal ends this process, and making a signal wait."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

# Windows has no SIGHUP.
_ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """Make SIGTERM and SIGHUP leave the block first, and only then end the process."""
    handled = []
    if threading.current_thread() is threading.main_thread():
        handled = [
            number for number in _ENDING_SIGNALS if signal.getsignal(number) == signal.SIG_DFL
        ]
    received: list[int] = []

    def leave_the_block(number: int, frame: object) -> None:
        received.append(number)
        if len(received) == 1:
            raise SystemExit(128 + number)

    try:
        for number in handled:
            signal.signal(number, leave_the_block)
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Make Ctrl-C, SIGTERM and SIGHUP wait until the block has ended. Keep the block short."""
    received: list[int] = []

    def remember(number: int, frame: object) -> None:
        received.append(number)

    usual_handlers = {}
    try:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, *_ENDING_SIGNALS):
                usual_handlers[number] = signal.signal(number, remember)
        yield
    finally:
        for number, handler in usual_handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Make a temporary folder, which is removed even if a signal ends this process."""
    with ending_cleanly():
        folder = TemporaryDirectory(prefix="ludoteca-", ignore_cleanup_errors=True)
        try:
            yield Path(folder.name)
        finally:
            # Python cannot remove folders that are nested a thousand deep.
            with suppress(RecursionError):
                folder.cleanup()
