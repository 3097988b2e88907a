"""Starting a program on some lines, and ending it whatever it does."""

import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, Literal

from ludoteca.checker.isolation.family import Family
from ludoteca.checker.isolation.signals import ending_cleanly
from ludoteca.checker.isolation.stopwatch import Stopwatch
from ludoteca.errors import OptionError

# Long enough for a virtual machine to start, or for a small program to be compiled.
_SILENT_SECONDS = 10.0
_TOTAL_SECONDS = 120.0
_MOST_BYTES = 1_000_000
_LAST_WORDS = 300

Ending = int | Literal["hung", "flooded"]


@dataclass(frozen=True)
class Run:
    """The lines that it printed, but for blank ones, and the end of its standard error.

    `ending` is its exit status, or why it was stopped.
    """

    answers: list[str]
    ending: Ending
    complaint: str


class _Reader(Thread):
    """Keeps the start of a stream, up to just past the limit, and its end."""

    def __init__(self, stream: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        self._stream, self.head, self.tail = stream, bytearray(), b""
        self.start()

    def run(self) -> None:
        assert self._stream is not None
        with self._stream as stream:
            while block := stream.read(1 << 16):
                if len(self.head) <= _MOST_BYTES:
                    self.head += block
                self.tail = (self.tail + block)[-_LAST_WORDS:]


def run(command: str, lines: Sequence[str]) -> Run:
    """No shell reads the command. Raises OptionError if it cannot be started."""
    # All of the input is there from the start, so the program may answer as late as it likes.
    with ending_cleanly(), TemporaryFile() as given:
        given.write("".join(f"{line}\n" for line in lines).encode())
        given.seek(0)
        program = _start(command, given)
        try:
            output, errors = _Reader(program.stdout), _Reader(program.stderr)
            ending = _wait(program, output)
        finally:
            program.end()
    for reader in (output, errors):
        reader.join(_SILENT_SECONDS)
    ending = "flooded" if len(output.head) > _MOST_BYTES else ending
    *answers, unfinished = output.head.decode("utf-8-sig", "replace").split("\n")
    # A program that was cut off may have printed half of a number.
    answers += [unfinished] * (ending == 0)
    complaint = " ".join(errors.tail.decode(errors="replace").split())
    return Run([it.strip() for it in answers if it.strip()], ending, complaint)


def _start(command: str, given: IO[bytes]) -> Family:
    if not command.strip():
        raise OptionError("dojo_no_command")
    try:
        return Family(
            # Windows takes a command line whole, and a backslash there is no escape.
            command if sys.platform == "win32" else shlex.split(command),
            bufsize=0,
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
    except FileNotFoundError:
        raise OptionError("dojo_not_found", command=command) from None
    except OSError as error:
        raise OptionError("dojo_cannot_start", command=command, cause=error.strerror) from None
    except ValueError:
        raise OptionError("dojo_open_quote", command=command) from None


def _wait(program: Family, output: _Reader) -> Ending:
    watch, printed, last_heard = Stopwatch(program.pid), 0, 0.0
    while program.poll() is None:
        watch.tick()
        if len(output.head) > printed:
            printed, last_heard = len(output.head), watch.total
        if printed > _MOST_BYTES:
            return "flooded"
        if watch.total - last_heard > _SILENT_SECONDS or watch.total > _TOTAL_SECONDS:
            return "hung"
        time.sleep(Stopwatch.TICK)
    return program.returncode
