"""What a worker process does: it reads its order, does the task, and writes the answer."""

import importlib
import json
import os
import pickle
import signal
import sys
import tempfile
import threading
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from ludoteca.checker.guard import CALL_SECONDS, Crashed, Guard, OutOfMemory, Stopped, Value
from ludoteca.checker.sandbox.channel import Channel, Ending, Step
from ludoteca.checker.sandbox.confinement import Protection, Reach, confine
from ludoteca.checker.sandbox.process_tree import MEMORY_BYTES
from ludoteca.checker.sandbox.workspace import Folders

Task: TypeAlias = Callable[["TaskGuard"], Any]

_FILE_BYTES = 100_000_000
# This only ends a worker whose supervisor has died. The supervisor's own limits are shorter.
_PROCESSOR_SECONDS = 300
_SECONDS_BETWEEN_LOOKS_AT_PARENT = 0.2
# What a task does between its guarded steps, such as asking a referee.
_BETWEEN_STEPS = Step(0, 1, 20.0)


class TooManyProcesses(Stopped):
    """The code started more processes than it may."""

    message_key = "stopped_processes"


class TooMuchDisk(Stopped):
    """The code wrote more to the disk than it may."""

    message_key = "stopped_disk"


_ERRORS = {
    Ending.CRASHED: Crashed,
    Ending.HUNG: Stopped,
    Ending.OUT_OF_MEMORY: OutOfMemory,
    Ending.TOO_MANY_PROCESSES: TooManyProcesses,
    Ending.TOO_MUCH_DISK: TooMuchDisk,
}


@dataclass(frozen=True)
class Order:
    """A `task` to do in these `folders`. Each of the `fatal_steps` ended an earlier worker."""

    task: Task
    folders: Folders
    fatal_steps: Mapping[Step, Ending]
    confine: bool
    private: list[str]
    """Paths that a confined worker must not reach."""
    landlock_version: int


def main(*, is_forked: bool = False) -> NoReturn:
    """Carry out the order in the channel that is our standard input, and end the process."""
    channel = Channel(os.fdopen(os.dup(0), "r+b"))
    order: Order = pickle.loads(channel.message())
    if sys.platform != "win32":
        _limit_resources()
        # A copy of this process that the task makes must not speak for us.
        os.register_at_fork(after_in_child=channel.close)
        # A fork server ends its own workers, and on Windows the job object does.
        if not is_forked:
            threading.Thread(target=_end_with_parent, args=[os.getppid()], daemon=True).start()
    os.chdir(order.folders.working)
    tempfile.tempdir = str(order.folders.temporary)
    os.environ.update(dict.fromkeys(["TMPDIR", "TEMP", "TMP"], tempfile.tempdir))
    # A library may have been installed since the fork server started.
    importlib.invalidate_caches()
    # Standard error has been a log, which is only for a failure to start.
    _close_standard_streams()
    answer = answer_as_json(order.task, WorkerGuard(channel, order))
    channel.report_ending(Ending.ANSWERED, answer.encode())
    # The task's threads and exit handlers must not keep the process alive.
    os._exit(0)


def answer_as_json(task: Task, guard: "TaskGuard") -> str:
    """Do the task in the working folder, and return its answer."""
    # The working folder's path is new in each run, and means nothing to the reader of an error.
    folder = f"{Path.cwd()}{os.sep}"
    answer = json.dumps(task(guard))
    # An error quotes a path with repr(), which doubles the backslashes of Windows.
    for spelling in (folder, repr(folder)[1:-1]):
        answer = answer.replace(json.dumps(spelling)[1:-1], "")
    return answer


class TaskGuard(Guard):
    """The guard that a task is given."""

    def confine(self, also_readable: Iterable[str]) -> tuple[Reach, Protection]:
        """Return what is still within reach, and what the kernel enforces. Here that is nothing."""
        return Reach([], [], []), Protection.NONE

    def run_task(self, task: Callable[[], Value]) -> Value:
        """Run a whole task, and stop it if it hangs between its guarded steps."""
        return Guard.run(self, "task", task, _BETWEEN_STEPS.seconds)


class WorkerGuard(TaskGuard):
    """A guard that reports each step, and fails at once the steps that ended an earlier worker."""

    def __init__(self, channel: Channel, order: Order) -> None:
        super().__init__()
        self._channel, self._order, self._fatal_steps = channel, order, order.fatal_steps
        self._label, self._number, self._seconds = _BETWEEN_STEPS

    def confine(self, also_readable: Iterable[str]) -> tuple[Reach, Protection]:
        """Give up everything but our own folders and these paths, if the order says so.

        Call this between tasks, as only the calling thread and its later threads are confined.
        """
        order = self._order
        os.chdir(order.folders.working)
        reach, protection = Reach([], [], []), Protection.NONE
        if order.confine:
            # Libraries keep their settings and caches at home.
            os.environ["HOME"] = str(order.folders.temporary)
            _let_pools_fork()
            reach, protection = confine(
                own_folders=map(str, order.folders),
                # Many programs put ".." on sys.path. That folder holds only the working folder.
                also_readable=[*also_readable, str(order.folders.working.parent)],
                private=order.private,
                landlock_version=order.landlock_version,
            )
        self._channel.report_protection(protection)
        return reach, protection

    def run_task(self, task: Callable[[], Value]) -> Value:
        """Run a worker's whole task, and stop it if it hangs between its guarded steps."""
        self._channel.report_step(*_BETWEEN_STEPS)
        return super().run_task(task)

    def run(self, label: str, action: Callable[[], Value], seconds: float = CALL_SECONDS) -> Value:
        """Do as Guard.run does. One run may be inside another, as when a file imports a file."""
        outer = self._current_step()
        self._label, self._number, self._seconds = zlib.crc32(ascii(label).encode()), 0, seconds
        self._channel.report_step(*self._current_step())
        try:
            return super().run(label, action, seconds)
        finally:
            self._label, self._number, self._seconds = outer
            self._channel.report_step(*outer)

    def step(self) -> None:
        """Begin a new step and report it. Raise Stopped if this step ended an earlier worker."""
        self.steps_taken += 1
        if self._label:
            self._number += 1
            self._channel.report_step_number(self._number)
            if self._fatal_steps and self._current_step() in self._fatal_steps:
                raise _ERRORS[self._fatal_steps[self._current_step()]]

    def restart_without_step(self, error: BaseException) -> None:
        """End this worker, so that the supervisor starts another that skips this step."""
        if self._current_step() not in self._fatal_steps:
            is_full = isinstance(error, MemoryError)
            self._channel.report_ending(Ending.OUT_OF_MEMORY if is_full else Ending.HUNG)
            os._exit(1)

    def _current_step(self) -> Step:
        return Step(self._label, self._number, self._seconds)


def _let_pools_fork() -> None:
    """Make multiprocessing fork its processes by default, as it did before Python 3.14.

    Its newer default needs a socket, which confinement refuses.
    """
    if sys.platform == "linux" and sys.version_info >= (3, 14):
        from multiprocessing import context, get_context

        # set_start_method() would make the student's own call of it fail.
        context._default_context._default_context = get_context("fork")


def _end_with_parent(parent: int) -> None:
    assert sys.platform != "win32"
    # The task may replace time.sleep.
    never = threading.Event()
    while os.getppid() == parent:
        never.wait(_SECONDS_BETWEEN_LOOKS_AT_PARENT)
    os.killpg(0, signal.SIGKILL)


def _close_standard_streams() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


def _limit_resources() -> None:
    assert sys.platform != "win32"
    import resource

    for kind, limit in [
        (resource.RLIMIT_AS, MEMORY_BYTES),
        (resource.RLIMIT_FSIZE, _FILE_BYTES),
        (resource.RLIMIT_CPU, _PROCESSOR_SECONDS),
        (resource.RLIMIT_CORE, 0),
    ]:
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (limit, limit))
