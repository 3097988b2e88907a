"""The one file, with no name, that a worker and its supervisor share.

It starts with a heartbeat, in which the worker says which step it is on. Then come how the worker
ended and what the kernel enforced on it, and then one message: at first the worker's order, and at
last its answer.
"""

import mmap
import os
import struct
import sys
import tempfile
from enum import IntEnum
from typing import IO, NamedTuple, Self

from ludoteca.checker.sandbox.confinement import Protection

_HEARTBEAT = struct.Struct("IId")
# The header is also read as a list of whole numbers. These are their positions.
_STEP_NUMBER, _ENDING, _MESSAGE_LENGTH, _PROTECTION = 1, 4, 5, 6
_HEADER_BYTES = 32
_NOT_REPORTED = 255
_LONGEST_MESSAGE = 50_000_000


class Ending(IntEnum):
    """How a worker ended. One that crashes says nothing, so that is the value at the start."""

    CRASHED = 0
    HUNG = 1
    OUT_OF_MEMORY = 2
    ANSWERED = 3
    TOO_MANY_PROCESSES = 4
    TOO_MUCH_DISK = 5


class Step(NamedTuple):
    """A step's `label` and `number` are the same in every run. It may take so many `seconds`."""

    label: int
    number: int
    seconds: float


STARTING = Step(0, 0, 20.0)


class Channel:
    """One process's end of the shared file."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        self._header = mmap.mmap(file.fileno(), _HEADER_BYTES)
        self._numbers = memoryview(self._header).cast("I")

    @classmethod
    def holding(cls, order: bytes) -> Self:
        """Return a new channel whose message is this order."""
        file: IO[bytes]
        if sys.platform == "linux" and hasattr(os, "memfd_create"):
            # This file is in memory, so a full disk cannot lose the answer.
            file = os.fdopen(os.memfd_create("ludoteca"), "r+b")
        else:
            file = tempfile.TemporaryFile()  # noqa: SIM115
        file.write(_HEARTBEAT.pack(*STARTING).ljust(_HEADER_BYTES, b"\0") + order)
        file.flush()
        channel = cls(file)
        channel._numbers[_MESSAGE_LENGTH] = len(order)
        channel._numbers[_PROTECTION] = _NOT_REPORTED
        return channel

    def close(self) -> None:
        """Close this end."""
        self._numbers.release()
        self._header.close()
        self.file.close()

    def report_step(self, label: int, number: int, seconds: float) -> None:
        """Say which step the worker is on."""
        # pack_into would clear the bytes first, and the supervisor could see a step with no time.
        self._header[: _HEARTBEAT.size] = _HEARTBEAT.pack(label, number, seconds)

    def report_step_number(self, number: int) -> None:
        """Say that only the step's number has changed, which is quicker."""
        self._numbers[_STEP_NUMBER] = number

    def step(self) -> Step:
        """Return the step that the worker is on."""
        return Step(*_HEARTBEAT.unpack(self._header[: _HEARTBEAT.size]))

    def report_ending(self, ending: Ending, answer: bytes = b"") -> None:
        """Say how the worker is about to end."""
        self.file.seek(_HEADER_BYTES)
        self.file.write(answer)
        self.file.flush()
        self._numbers[_MESSAGE_LENGTH] = len(answer)
        self._numbers[_ENDING] = ending

    def ending(self) -> Ending:
        """Return how the worker ended."""
        number = self._numbers[_ENDING]
        return Ending(number) if number in list(Ending) else Ending.CRASHED

    def report_protection(self, protection: Protection) -> None:
        """Say what the kernel enforces, just before the code that it is for begins to run."""
        self._numbers[_PROTECTION] = protection.value

    def protection(self) -> Protection | None:
        """Return what the kernel enforced, or None if the worker did not get that far."""
        number = self._numbers[_PROTECTION]
        return Protection(number) if number <= Protection.FULL.value else None

    def message(self) -> bytes:
        """Return the order, or the answer if the worker has given it."""
        self.file.seek(_HEADER_BYTES)
        return self.file.read(min(self._numbers[_MESSAGE_LENGTH], _LONGEST_MESSAGE))
