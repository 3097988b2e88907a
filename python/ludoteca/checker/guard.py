"""Stopping a student's code when it takes too long."""

import ctypes
import math
import os
import sys
import threading
import time
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import PurePath
from types import CodeType, FrameType
from typing import Any, TypeVar

from ludoteca.checker import browser
from ludoteca.checker.origins import is_library, is_our_frame

Value = TypeVar("Value")

CALL_SECONDS = 2.0
# A step that only waits may take this many times its processor time.
WAITING_FACTOR = 3
_TICK = 0.05
_TICK_WHEN_LATE = 0.002

# In a browser, each second of a limit is stretched. It lasts until the code has made so many jumps
# and calls, which is the same amount of work on a slow phone as on a laptop, within these bounds.
_EVENTS_PER_SECOND = 2_000_000
_LEAST_STRETCH = 1.5
_MOST_STRETCH = 4
# This is a prime, so that the looks do not always fall on the same line of a loop.
_EVENTS_BETWEEN_LOOKS = 17
# A longer gap between two looks may mean that the browser put the page to sleep.
_LONGEST_GAP = 1.0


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


class Guard:
    """Runs code in steps, and raises Stopped inside a step that takes too long.

    Only Python code can be stopped in this way. A loop inside C is stopped from outside, by
    `sandbox.supervisor`.
    """

    def __init__(self) -> None:
        self.steps_taken = 0

    def step(self) -> None:
        """Begin a new step, which gets the whole time limit again."""
        self.steps_taken += 1

    def restart_without_step(self, error: BaseException) -> None:
        """Ask for a new process that skips this step, which may have filled the memory.

        Only a worker can be started again, so here it does nothing.
        """

    def run(self, label: str, action: Callable[[], Value], seconds: float = CALL_SECONDS) -> Value:
        """Return what the action returns, and allow each of its steps so many `seconds`.

        The `label` must be the same each time that the same work is checked.
        """
        # A check has dozens of runs inside its first, and a thread for each would cost 15 ms.
        watcher = _CURRENT.get(None)
        if watcher and watcher.is_watching(self):
            return watcher.call(action, seconds)
        watcher = _EventWatcher(self) if browser.IN_BROWSER else _Watcher(self)
        watcher.start()
        token = _CURRENT.set(watcher)
        try:
            return _with_room_to_recurse(lambda: watcher.call(action, seconds))
        finally:
            _CURRENT.reset(token)
            watcher.finish()


def _with_room_to_recurse(action: Callable[[], Value]) -> Value:
    """Return what the action returns, and spare it the cost of growing Python's stack.

    Python keeps its frames in small blocks, and frees each block as soon as it is empty. Getting
    them again took 40% of the time of a recursive Hog solution. The line below makes this frame so
    large that Python gives it a block of twice its size, and the other half holds 2,000 more.
    """
    return action()


_with_room_to_recurse.__code__ = _with_room_to_recurse.__code__.replace(co_stacksize=2**15)


class _TimeLimit:
    """What both kinds of watcher have: a guard, and the time that its current step may take."""

    guard: Guard
    _seconds = math.inf

    def call(self, action: Callable[[], Value], seconds: float) -> Value:
        """Return what the action returns, and meanwhile allow each step so many `seconds`."""
        outer_seconds = self._seconds
        try:
            # The step comes first, so that the new limit is never applied to the step before.
            self.guard.step()
            self._seconds = seconds
            return action()
        finally:
            self._seconds = outer_seconds


class _Watcher(_TimeLimit, threading.Thread):
    """Watches the thread that made it, and raises Stopped there when a step is late."""

    def __init__(self, guard: Guard) -> None:
        super().__init__(daemon=True)
        self.guard = guard
        self._watched = threading.get_ident()
        self._looking = threading.Lock()
        self._finished = threading.Event()

    def is_watching(self, guard: Guard) -> bool:
        """Return whether it is watching this guard's steps in the calling thread."""
        return guard is self.guard and threading.get_ident() == self._watched and self.is_alive()

    def call(self, action: Callable[[], Value], seconds: float) -> Value:
        try:
            return super().call(action, seconds)
        finally:
            # A Stopped may be on its way. Wait for it here, or it would strike our caller.
            with self._looking:
                pass

    def finish(self) -> None:
        self._finished.set()
        self.join()

    def run(self) -> None:
        step, pause = -1, _TICK
        step_began = last_progress = waited = 0.0
        while not self._finished.wait(pause):
            with self._looking:
                seconds = self._seconds
                # Processor time and counted ticks both stand still on a busy or paused machine.
                used = time.process_time() - time.thread_time()
                is_new_step = step != self.guard.steps_taken
                if is_new_step:
                    step, step_began = self.guard.steps_taken, used
                if is_new_step or used - last_progress > _TICK:
                    last_progress, waited = used, 0.0
                else:
                    waited += pause
                is_late = used - step_began > seconds or waited > WAITING_FACTOR * seconds
                if is_late:
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(self._watched), ctypes.py_object(Stopped)
                    )
            # A bare `except:` may swallow it, so keep trying.
            pause = _TICK_WHEN_LATE if is_late else _TICK


# The name of each of our files begins with this, even where only compiled code is shipped.
_OUR_FOLDER = f"{PurePath(Guard.step.__code__.co_filename).parents[1]}{os.sep}"


class _EventWatcher(_TimeLimit):
    """Does a _Watcher's job with no thread: Python calls it at each jump and each call."""

    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        # This came in Python 3.12, and every Pyodide that we run in has it.
        self._monitoring: Any = vars(sys)["monitoring"]
        # The student's code may replace what is in the `time` module.
        self._clock = time.process_time
        self._step, self._last_look = -1, 0.0
        self._events_used, self._seconds_used = 0, 0.0

    def is_watching(self, guard: Guard) -> bool:
        """Return whether it is watching this guard's steps."""
        return guard is self.guard

    def start(self) -> None:
        monitoring, events = self._monitoring, self._monitoring.events
        # Python has six places for tools. Debuggers and profilers take the first ones.
        self._tool = next(tool for tool in (4, 3, 5, 2, 1, 0) if not monitoring.get_tool(tool))
        monitoring.use_tool_id(self._tool, "ludoteca")
        on_event = self._make_callback()
        for event in (events.JUMP, events.PY_START):
            monitoring.register_callback(self._tool, event, on_event)
        monitoring.set_events(self._tool, events.JUMP | events.PY_START)

    def finish(self) -> None:
        monitoring, events = self._monitoring, self._monitoring.events
        monitoring.set_events(self._tool, events.NO_EVENTS)
        for event in (events.JUMP, events.PY_START):
            monitoring.register_callback(self._tool, event, None)
        monitoring.free_tool_id(self._tool)

    def _make_callback(self) -> Callable[..., object]:
        """Return the function for Python to call. It runs millions of times, so it does little."""
        events_to_skip = 0
        last_code = None

        def on_event(code: CodeType, offset: int, destination: int = 0) -> object:
            nonlocal events_to_skip, last_code
            if code is not last_code:
                if code.co_filename.startswith(_OUR_FOLDER):
                    return self._monitoring.DISABLE
                last_code = code
            if events_to_skip:
                events_to_skip -= 1
            else:
                # If this raises, the next event looks again, so no `except` can hold the code.
                events_to_skip = self._look()
                self._events_used += events_to_skip + 1
            return None

        return on_event

    def _look(self) -> int:
        """Raise an error if the code must stop. Otherwise, return how many events to skip."""
        # Frame 1 is the callback, and frame 2 is the code that it interrupted.
        now, frame = self._clock(), sys._getframe(2)
        gap, self._last_look = now - self._last_look, now
        if self._step != self.guard.steps_taken:
            self._step, self._events_used, self._seconds_used = self.guard.steps_taken, 0, 0.0
        elif _is_users_time(frame):
            # Our own work, such as making the cases, may take seconds on a slow phone.
            self._seconds_used += min(gap, _LONGEST_GAP)
        has_worked_enough = self._events_used > _EVENTS_PER_SECOND * self._seconds
        stretch = _LEAST_STRETCH if has_worked_enough else _MOST_STRETCH
        error: BaseException
        if self._seconds_used > stretch * self._seconds:
            error = Stopped()
        elif browser.is_stack_nearly_full():
            error = RecursionError("maximum recursion depth exceeded")
        else:
            return 0 if gap > _TICK else _EVENTS_BETWEEN_LOOKS - 1
        if _may_interrupt(frame):
            raise error
        return 0


def _is_users(frame: FrameType) -> bool:
    """Return whether a student or a teacher wrote the frame's code."""
    if is_our_frame(frame) or is_library(frame.f_code.co_filename):
        return False
    # Python writes the code of each named tuple itself, under this name.
    return not str(frame.f_globals.get("__name__")).startswith("namedtuple_")


def _is_users_time(frame: FrameType | None) -> bool:
    """Return whether a user's code is running in this step, or is waiting for a call to end."""
    while frame and frame.f_code is not _TimeLimit.call.__code__:
        if _is_users(frame):
            return True
        frame = frame.f_back
    return False


def _may_interrupt(frame: FrameType | None) -> bool:
    """Return False in our code, and in a library that we called. We may be tidying up there."""
    while frame and not is_our_frame(frame):
        if _is_users(frame):
            return True
        frame = frame.f_back
    return False


_CURRENT: ContextVar[_Watcher | _EventWatcher] = ContextVar("watcher")


def current_guard() -> Guard:
    """Return the guard that is watching this code, or a new one if none is."""
    watcher = _CURRENT.get(None)
    return watcher.guard if watcher else Guard()
