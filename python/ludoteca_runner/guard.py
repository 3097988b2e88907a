"""Stopping Python code that takes too long.

A loop inside C cannot be stopped from within its own process. The judge ends the runner for that.
"""

import math
import threading
import time
from collections.abc import Callable

# A student's code may replace what is in the `time` module, so this is taken out of it now.
from time import process_time
from typing import Self, TypeVar

Value = TypeVar("Value")

CALL_SECONDS = 2.0
# A step that only waits may take this many times its processor time.
WAITING_FACTOR = 3
TICK = 0.05
_TICK_WHEN_LATE = 0.002


class Stopped(BaseException):
    """We ended the code. `except Exception` does not catch this."""

    message_key = "stopped_endless"


class AskedForInput(Stopped):
    """The code called input(), and nobody is there to answer."""

    message_key = "stopped_input"


class RanOutOfLines(Stopped):
    """The code called input() more often than a teacher's examples type a line."""

    message_key = "stopped_typing"


class CalledLudoteca(Stopped):
    """The code asked one of our engines to do its work."""

    message_key = "stopped_borrowing"


class Crashed(Stopped):
    """The code tried to end its whole process."""

    message_key = "stopped_crash"


class Guard:
    """Runs code in steps, and raises Stopped inside a step that takes too long.

    It watches the thread that enters its `with` block, until that block ends. Waiting counts
    against a step only while `is_idle` says that no other process is working for it.
    """

    def __init__(self, is_idle: Callable[[], bool] = lambda: False) -> None:
        self.steps_taken = 0
        self.seconds_used = 0.0
        """The time that all the steps have taken together."""
        self.pause = threading.RLock()
        """The code is never stopped while it holds this lock."""
        self._seconds_allowed = math.inf
        self._is_idle = is_idle

    def step(self) -> None:
        """Begin a new step, which gets the whole time limit again."""
        self.steps_taken += 1

    def run(self, action: Callable[[], Value], seconds: float) -> Value:
        """Return what the action returns, and allow each of its steps so many `seconds`."""
        outer_seconds = self._seconds_allowed
        try:
            # The step comes first, so that the new limit is never applied to the step before.
            self.step()
            self._seconds_allowed = seconds
            return action()
        finally:
            self._seconds_allowed = outer_seconds
            # A Stopped may be on its way. Wait for it here, or it would strike our caller.
            with self.pause:
                self.step()

    def __enter__(self) -> Self:
        self._finished = threading.Event()
        watched = threading.get_ident()
        self._watcher = threading.Thread(target=self._watch, args=[watched], daemon=True)
        self._watcher.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._finished.set()
        self._watcher.join()

    def _watch(self, watched: int) -> None:
        """Look at the clock many times a second. This runs in a thread of its own."""
        step, tick = -1, TICK
        busy = waiting = 0.0
        last_reading = _processor_time()
        while not self._finished.wait(tick):
            # Processor time and counted ticks both stand still on a busy or paused machine.
            reading = _processor_time()
            worked, last_reading = reading - last_reading, reading
            if self._seconds_allowed == math.inf:
                tick = TICK
                continue
            waited = tick if worked < tick / 100 and self._is_idle() else 0
            self.seconds_used += worked + waited
            with self.pause:
                if step == self.steps_taken:
                    busy, waiting = busy + worked, waiting + waited
                else:
                    step, busy, waiting = self.steps_taken, 0, 0
                is_late = max(busy, waiting / WAITING_FACTOR) > self._seconds_allowed
                if is_late:
                    _stop_thread(watched)
            # An `except BaseException:` may swallow the error, so keep trying.
            tick = _TICK_WHEN_LATE if is_late else TICK


def _processor_time() -> float:
    """Return the processor time of every thread but this one."""
    return process_time() - time.thread_time()


def _stop_thread(thread: int) -> None:
    """Raise Stopped in another thread. Python offers this only as a C function."""
    # It is slow to import, and most work is never stopped.
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stopped))
