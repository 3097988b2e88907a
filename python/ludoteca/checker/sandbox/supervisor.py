"""Running a task in a worker process, and starting the worker again if it hangs or dies.

A worker stops an endless Python loop by itself. It cannot survive a loop inside C, or os._exit().
Its heartbeat then tells us which step it was on, and the next worker counts that step as failed.
A browser has no processes, so there `in_place` takes the worker's place.
"""

import json
import pickle
import sys
import threading
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ludoteca.checker import browser
from ludoteca.checker.guard import WAITING_FACTOR
from ludoteca.checker.sandbox.channel import STARTING, Channel, Ending, Step
from ludoteca.checker.sandbox.confinement import Protection
from ludoteca.checker.sandbox.in_place import run_in_place
from ludoteca.checker.sandbox.launcher import Launcher, NoWorkerError, Worker
from ludoteca.checker.sandbox.stopwatch import Stopwatch
from ludoteca.checker.sandbox.usage import UsageMeter
from ludoteca.checker.sandbox.worker import Order, Task
from ludoteca.checker.sandbox.workspace import Workspace

# No kernel has this version, so we get all that the kernel has. Tests lower it to try older ones.
LANDLOCK_VERSION = 1000
_TASK_SECONDS = 180.0
_PAST_A_LIMIT = (Ending.TOO_MANY_PROCESSES, Ending.TOO_MUCH_DISK)


def choose_launcher() -> Launcher:
    """Return this system's quickest way to start workers."""
    # Windows has no fork, and macOS's own libraries may crash after one.
    if sys.platform == "linux":
        from ludoteca.checker.sandbox import forking

        return forking.SHARED
    return Launcher()


@dataclass
class NoAnswerError(Exception):
    """The task gave no answer that we could read. `ending` is that of its last worker."""

    ending: Ending


class _Attempt(NamedTuple):
    """How one worker ended, on which `step`, after how many `seconds`, and its last `message`."""

    ending: Ending
    step: Step
    seconds: float
    message: bytes


@dataclass(frozen=True)
class Supervisor:
    """Runs tasks in workers, from any number of threads. Setting `cancelled` ends them all."""

    confine: bool = True
    launcher: Launcher = field(default_factory=choose_launcher)
    cancelled: threading.Event = field(default_factory=threading.Event)
    protections: set[Protection] = field(default_factory=set)
    """What the kernel has enforced on its workers so far."""

    def run(self, task: Task, workspace: Workspace) -> Any:
        """Return what the task returns. The task must pickle, and its value must fit in JSON.

        Raise NoAnswerError if the task gives none, and NoWorkerError if no worker can start.
        """
        if browser.IN_BROWSER:
            return run_in_place(task, workspace)
        fatal_steps: dict[Step, Ending] = {}
        seconds_left = _TASK_SECONDS
        while True:
            attempt = self._run_one_worker(task, workspace, fatal_steps, seconds_left)
            if attempt.ending == Ending.ANSWERED:
                try:
                    return json.loads(attempt.message)
                except (ValueError, RecursionError):
                    raise NoAnswerError(attempt.ending) from None
            seconds_left -= attempt.seconds
            # We see a limit passed only some time later. If skipping the step that was running
            # then did not help, that step was not to blame.
            blamed_wrongly = (
                attempt.ending in _PAST_A_LIMIT and attempt.ending in fatal_steps.values()
            )
            is_hopeless = attempt.step in fatal_steps or blamed_wrongly or seconds_left <= 0
            if is_hopeless or self.cancelled.is_set():
                raise NoAnswerError(attempt.ending)
            fatal_steps[attempt.step] = attempt.ending

    def _run_one_worker(
        self, task: Task, workspace: Workspace, fatal_steps: dict[Step, Ending], seconds_left: float
    ) -> _Attempt:
        private = workspace.real_private_paths()
        with workspace.laid_out() as folders:
            order = Order(task, folders, fatal_steps, self.confine, private, LANDLOCK_VERSION)
            meter = UsageMeter(folders)
            with closing(Channel.holding(pickle.dumps(order))) as channel:
                with self.launcher.start(channel) as worker:
                    stopwatch = Stopwatch(worker.pid)
                    ending = self._wait(worker, channel, stopwatch, meter, seconds_left)
                    has_failed = channel.step() == STARTING or (
                        ending == Ending.CRASHED and worker.lost_its_server()
                    )
                    if has_failed and not self.cancelled.is_set():
                        raise NoWorkerError(worker.log())
                if (protection := channel.protection()) is not None:
                    workspace.protection = protection
                    self.protections.add(protection)
                return _Attempt(ending, channel.step(), stopwatch.total, channel.message())

    def _wait(
        self,
        worker: Worker,
        channel: Channel,
        stopwatch: Stopwatch,
        meter: UsageMeter,
        seconds_left: float,
    ) -> Ending:
        """Wait until the worker ends or is past a limit, and return which."""
        step, busy_before, waiting_before = None, 0.0, 0.0
        while not worker.ends_within(Stopwatch.TICK):
            stopwatch.tick()
            if (latest := channel.step()) != step:
                step, busy_before, waiting_before = latest, stopwatch.busy, stopwatch.waiting
            if meter.is_due() and (limit := meter.limit_passed(worker.pid)):
                return limit
            # The worker's own guard has shorter limits, and so gets the first try.
            if (
                stopwatch.busy - busy_before > 2 * latest.seconds
                or stopwatch.waiting - waiting_before > WAITING_FACTOR * latest.seconds + 1
                or stopwatch.total > seconds_left
                or self.cancelled.is_set()
            ):
                return Ending.HUNG
        # Without a last look, the verdict would depend on how quickly the worker finished.
        return meter.limit_passed(worker.pid) or channel.ending()
