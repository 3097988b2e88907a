"""Running a student's code in silence, and stopping it if it never ends."""

import builtins
import ctypes
import io
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn, TypeVar

Value = TypeVar("Value")

CALL_SECONDS = 2.0
# A step may take this many times its processor time on the clock.
CLOCK_FACTOR = 3


class Stopped(BaseException):
    """We ended the student's code. `except Exception` does not catch this."""

    message_key = "stopped_endless"


class AskedForInput(Stopped):
    """The code called input(), and nobody is there to answer."""

    message_key = "stopped_input"


class Crashed(Stopped):
    """The code ended its whole process."""

    message_key = "stopped_crash"


@contextmanager
def replaced(namespace: dict[str, Any], replacements: Mapping[str, Any]) -> Iterator[None]:
    """Replace the names that the namespace has, for a while."""
    originals = {name: namespace[name] for name in replacements if name in namespace}
    namespace.update({name: replacements[name] for name in originals})
    try:
        yield
    finally:
        namespace.update(originals)


def _refuse_input(prompt: object = "") -> NoReturn:
    raise AskedForInput


@contextmanager
def silence() -> Iterator[None]:
    """Nothing is printed, asked or slept."""
    with ExitStack() as stack:
        sink = stack.enter_context(open(os.devnull, "w", encoding="utf-8", errors="ignore"))  # noqa: PTH123
        # exit() closes standard input, so it gets one to close.
        streams = {"stdin": io.StringIO(), "stdout": sink, "stderr": sink}
        stack.enter_context(replaced(vars(sys), streams))
        stack.enter_context(replaced(vars(builtins), {"input": _refuse_input}))
        stack.enter_context(replaced(vars(time), {"sleep": lambda seconds: None}))
        yield


class Guard:
    """Raises Stopped inside a step that takes too long.

    Only Python code can be stopped so. Against a loop inside C, see `process`.
    """

    def __init__(self) -> None:
        self._steps = 0
        self._is_watching = False

    def step(self) -> None:
        """Start the clock again."""
        self._steps += 1

    def run(self, label: str, action: Callable[[], Value], seconds: float = CALL_SECONDS) -> Value:
        """Do the action, whose `label` is the same in every run on the same work."""
        done = threading.Event()
        watcher = threading.Thread(
            target=self._watch, args=(threading.get_ident(), seconds, done), daemon=True
        )
        watcher.start()
        was_watching = self._is_watching
        try:
            try:
                self._is_watching = True
                return action()
            finally:
                self._is_watching = was_watching
                done.set()
                watcher.join()
        except Stopped:
            # One more may have been on its way, and cut the lines above short.
            done.set()
            watcher.join()
            raise

    def _watch(self, thread: int, seconds: float, done: threading.Event) -> None:
        steps, pause, started = -1, 0.05, (0.0, 0.0)
        while not done.wait(pause):
            if steps != self._steps:
                steps, started = self._steps, (time.process_time(), time.monotonic())
            # Processor time is the fair measure on a busy machine; the clock catches idle waits.
            is_late = (
                time.process_time() - started[0] > seconds
                or time.monotonic() - started[1] > CLOCK_FACTOR * seconds
            )
            if is_late and self._is_watching:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread), ctypes.py_object(Stopped)
                )
                # A bare `except:` may swallow it, so keep trying.
                pause = 0.002
