"""The runner as a process of its own, which talks to the judge through two pipes.

Requests come as pickles, since the judge is trusted. Everything goes back as lines of JSON, which
can run no code in the judge.
"""

import json
import os
import pickle
import sys
from contextlib import suppress
from typing import Any, NoReturn

from ludoteca_runner.denials import watch_for_denials
from ludoteca_runner.guard import Guard
from ludoteca_runner.pools import let_pools_work
from ludoteca_runner.runner import Runner
from ludoteca_runner.silence import silence_process

MEMORY_BYTES = 2 << 30
_FILE_BYTES = 100_000_000


class _Pipes:
    """The judge, at the other end of what were our standard input and standard output."""

    def __init__(self, guard: Guard) -> None:
        self._guard, self._process = guard, os.getpid()
        self._input, self._output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")

    def tell(self, subject: str, facts: Any) -> None:
        # Half of a message would spoil all that follow, so the guard must not stop us here.
        with self._guard.pause:
            self.send("tell", subject, facts)

    def ask(self, subject: str, facts: Any) -> Any:
        with self._guard.pause:
            self.send("ask", subject, facts)
            return self.receive()

    def send(self, *message: Any) -> None:
        # A copy of this process that the student's code has made must not speak for us.
        if os.getpid() != self._process:
            raise BrokenPipeError("only the first process can talk to the judge")
        self._output.write(f"{json.dumps(message)}\n".encode())
        self._output.flush()

    def receive(self) -> Any:
        return pickle.load(self._input)


def main() -> NoReturn:
    """Carry out the judge's requests, until it closes the pipe or ends this process."""
    guard = Guard()
    judge = _Pipes(guard)
    folder, reach = judge.receive()
    os.chdir(folder)
    _limit_resources()
    if reach.guards_files:
        let_pools_work()
    watch_for_denials(reach, judge.tell)
    # Standard error has been a log, which is only for a failure to start.
    _close_standard_streams()
    runner = Runner(judge, guard)
    try:
        with guard, silence_process():
            judge.send("done", "started", None)
            while True:
                request, arguments = judge.receive()
                judge.send("done", request, getattr(runner, request)(*arguments))
    finally:
        # The student's threads and exit handlers must not keep the process alive.
        os._exit(1)


def _close_standard_streams() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


def _limit_resources() -> None:
    """On Windows, the judge limits the memory instead."""
    if sys.platform != "win32":
        import resource

        for kind, limit in [
            (resource.RLIMIT_AS, MEMORY_BYTES),
            (resource.RLIMIT_FSIZE, _FILE_BYTES),
            (resource.RLIMIT_CORE, 0),
        ]:
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))
