"""Starting a worker as a new Python, which works on every system."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, TypeAlias

from ludoteca.checker.sandbox import worker
from ludoteca.checker.sandbox.channel import Channel
from ludoteca.checker.sandbox.python import OtherPython

# Something to call before workers start, so that each of them finds its result ready.
Preparation: TypeAlias = Callable[[], object]


class NoWorkerError(Exception):
    """A worker did not start, or was ended from outside. The text is what Python printed."""


class Worker(NamedTuple):
    """A running worker."""

    pid: int
    ends_within: Callable[[float], bool]
    """Wait up to so many seconds, and return whether the worker has ended."""
    log: Callable[[], str]
    lost_its_server: Callable[[], bool] = lambda: False
    """Return whether the server that forked it has ended, which ends the worker too."""


class Launcher:
    """Starts each worker as a new Python."""

    def prepare_later(self, preparation: Preparation) -> None:
        """Do nothing, as a new Python cannot share what another has prepared."""

    @contextmanager
    def start(self, channel: Channel) -> Iterator[Worker]:
        """Start a worker on the channel's order. End it, and all it started, after the block."""
        python = OtherPython(worker.__name__, channel.file)

        def ends_within(seconds: float) -> bool:
            with suppress(subprocess.TimeoutExpired):
                python.wait(seconds)
            return python.returncode is not None

        try:
            yield Worker(python.pid, ends_within, python.log)
        finally:
            python.end()
