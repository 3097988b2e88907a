"""Doing a task in this very process, where no worker can be started.

Nothing is confined, and nothing can stop a loop inside C.
"""

import json
import os
import pickle
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context
from typing import Any, NoReturn

from ludoteca.checker.guard import CALL_SECONDS, Crashed, OutOfMemory, Stopped, Value
from ludoteca.checker.sandbox.restoring import borrowed_process
from ludoteca.checker.sandbox.worker import Task, TaskGuard, answer_as_json
from ludoteca.checker.sandbox.workspace import Workspace
from ludoteca.checker.silence import silence_thread


def run_in_place(task: Task, workspace: Workspace) -> Any:
    """Return what the task returns, as a worker would, and leave this process as it was."""
    fatal_runs: dict[str, type[Stopped]] = {}
    while True:
        known_before = len(fatal_runs)
        # A worker gets a copy too, so a second try keeps nothing of the first.
        copy = pickle.loads(pickle.dumps(task))
        with (
            _passing_on_interrupts(),
            workspace.laid_out() as folders,
            silence_thread(),
            borrowed_process(),
        ):
            os.chdir(folders.working)
            tempfile.tempdir = str(folders.temporary)
            sys.dont_write_bytecode = True
            vars(os).update(_exit=_crash, abort=_crash)
            # A new context keeps such settings as the precision of `decimal` from leaking.
            answer = Context().run(answer_as_json, copy, _InPlaceGuard(fatal_runs))
        if len(fatal_runs) == known_before:
            return json.loads(answer)


class _StartAgain(BaseException):
    """This ends a task whose answer will not be used."""


class _InPlaceGuard(TaskGuard):
    """A guard that fails at once the runs that spoilt an earlier try. It knows them by label."""

    def __init__(self, fatal_runs: dict[str, type[Stopped]]) -> None:
        super().__init__()
        self._fatal_runs, self._label = fatal_runs, ""

    def run(self, label: str, action: Callable[[], Value], seconds: float = CALL_SECONDS) -> Value:
        if label in self._fatal_runs:
            raise self._fatal_runs[label]
        outer_label, self._label = self._label, label
        try:
            return super().run(label, action, seconds)
        finally:
            self._label = outer_label

    def restart_without_step(self, error: BaseException) -> None:
        kind = type(error) if isinstance(error, Stopped) else OutOfMemory
        self._fatal_runs[self._label] = kind
        raise _StartAgain


def _crash(*arguments: object) -> NoReturn:
    raise Crashed


@contextmanager
def _passing_on_interrupts() -> Iterator[None]:
    """A task blames any error on the student, so raise the user's own interrupt again after it."""
    interrupts = []

    def interrupt(number: int, frame: object) -> None:
        interrupts.append(number)
        raise KeyboardInterrupt

    original = signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, original)
    if interrupts:
        raise KeyboardInterrupt
