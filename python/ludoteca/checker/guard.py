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
# A step that only waits may take this many times its processor time.
IDLE_FACTOR = 3
_TICK = 0.05


class Stopped(BaseException):
    """We ended the student's code. `except Exception` does not catch this."""

    message_key = "stopped_endless"


class AskedForInput(Stopped):
    """The code called input(), and nobody is there to answer."""

    message_key = "stopped_input"


class Crashed(Stopped):
    """The code ended its whole process."""

    message_key = "stopped_crash"


class OutOfMemory(Stopped):
    """The code filled the memory that it may use."""

    message_key = "stopped_memory"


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

    def disown(self, error: BaseException) -> None:
        """The step ran wild, and may have left much behind. A worker starts again without it."""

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

    def attempt(
        self, label: str, action: Callable[[], Value | None], otherwise: Value | None = None
    ) -> Value | None:
        """As `run`, for an action whose errors are no news."""
        try:
            return self.run(label, action)
        except (Exception, SystemExit, Stopped):
            return otherwise

    def _watch(self, thread: int, seconds: float, done: threading.Event) -> None:
        steps, pause = -1, _TICK
        started = busy = idle = 0.0
        while not done.wait(pause):
            # Processor time and counted ticks both stand still on a busy or paused machine.
            now = time.process_time() - time.thread_time()
            if steps != self._steps:
                steps, started, busy, idle = self._steps, now, now, 0.0
            busy, idle = (now, 0.0) if now - busy > _TICK else (busy, idle + pause)
            if self._is_watching and (now - started > seconds or idle > IDLE_FACTOR * seconds):
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread), ctypes.py_object(Stopped)
                )
                # A bare `except:` may swallow it, so keep trying.
                pause = 0.002
