"""A few shared bytes in which a worker says what it is doing, for its parent to watch."""

import mmap
import os
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ludoteca.checker.guard import CALL_SECONDS, Crashed, Guard, OutOfMemory, Stopped, Value

# For our own steps, such as asking a referee.
OWN_SECONDS = 20.0
# How a worker may end without an answer. It leaves with one of these to disown a step.
HUNG, FULL = 71, 72
_ENDINGS = {HUNG: Stopped, FULL: OutOfMemory}
_LAYOUT = struct.Struct("IId")


class Step(NamedTuple):
    """A step of the work, which is the same in every run, and the seconds that it may take."""

    label: int
    number: int
    seconds: float

    @property
    def key(self) -> str:
        """Its name in a job."""
        return f"{self.label}/{self.number}"


def reset(path: Path) -> None:
    """Before a worker begins."""
    # Windows will not truncate a file that the last worker, as it dies, still has mapped.
    path.touch()
    with path.open("r+b") as file:
        file.write(_LAYOUT.pack(0, 0, OWN_SECONDS))


def read(path: Path) -> Step:
    """Where the worker is."""
    return Step(*_LAYOUT.unpack(path.read_bytes()))


class BeaconGuard(Guard):
    """Reports each step, and does not take those again that `fatal` says ended an earlier run."""

    def __init__(self, path: Path, fatal: dict[str, int]) -> None:
        super().__init__()
        with path.open("r+b") as file:
            self._beacon = mmap.mmap(file.fileno(), _LAYOUT.size)
        self._fatal = fatal
        self._label, self._count, self._seconds = 0, 0, OWN_SECONDS

    def run(self, label: str, action: Callable[[], Value], seconds: float = CALL_SECONDS) -> Value:
        """As Guard.run. An import runs the statements of another file inside its own."""
        outer = self._label, self._count, self._seconds
        self._label, self._count, self._seconds = zlib.crc32(ascii(label).encode()), 0, seconds
        try:
            return super().run(label, action, seconds)
        finally:
            self._label, self._count, self._seconds = outer
            self._beacon[:] = _LAYOUT.pack(*outer)

    def step(self) -> None:
        """As Guard.step."""
        super().step()
        self._count += 1
        # pack_into would clear the bytes first, and the parent could see a step with no time.
        self._beacon[:] = _LAYOUT.pack(self._label, self._count, self._seconds)
        if self._fatal and self._step().key in self._fatal:
            raise _ENDINGS.get(self._fatal[self._step().key], Crashed)

    def disown(self, error: BaseException) -> None:
        """As Guard.disown."""
        if self._step().key not in self._fatal:
            os._exit(FULL if isinstance(error, MemoryError) else HUNG)

    def _step(self) -> Step:
        return Step(self._label, self._count, self._seconds)
