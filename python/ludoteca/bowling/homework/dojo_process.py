"""Running a program on some lines of input, and stopping it if it hangs or prints too much."""

import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from tempfile import TemporaryFile
from threading import Thread
from typing import IO

from ludoteca.checker.sandbox.process_tree import ProcessTree
from ludoteca.checker.sandbox.stopwatch import Stopwatch
from ludoteca.errors import OptionError
from ludoteca.signals import ending_cleanly

# Long enough for a virtual machine to start, or for a small program to be compiled.
_SILENT_SECONDS = 10.0
_TOTAL_SECONDS = 120.0
_TICK = 0.02
_MOST_BYTES = 1_000_000
_TAIL_BYTES = 300
_BLOCK_BYTES = 65_536


class RunEnding(Enum):
    """How a run of the program ended."""

    FINISHED = auto()
    CRASHED = auto()
    HUNG = auto()
    PRINTED_TOO_MUCH = auto()


@dataclass(frozen=True)
class Run:
    """One run of a program. `answers` are the lines that it printed, without the blank ones."""

    answers: list[str]
    ending: RunEnding
    exit_status: int | None
    end_of_stderr: str

    @property
    def was_stopped(self) -> bool:
        """Whether we had to stop the program."""
        return self.ending in (RunEnding.HUNG, RunEnding.PRINTED_TOO_MUCH)


class _Reader(Thread):
    """Reads a stream. It keeps the `head`, up to just past the limit, and a short `tail`."""

    def __init__(self, stream: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        self._stream = stream
        self.head = bytearray()
        self.tail = b""
        self.start()

    def run(self) -> None:
        assert self._stream is not None
        with self._stream as stream:
            while block := stream.read(_BLOCK_BYTES):
                if len(self.head) <= _MOST_BYTES:
                    self.head += block
                self.tail = (self.tail + block)[-_TAIL_BYTES:]


def run_program(command: str, lines: Sequence[str]) -> Run:
    """Run the command, without a shell, and give it the lines as its input.

    Raises OptionError if it cannot be started.
    """
    # All of the input is there from the start, so the program may answer as late as it likes.
    with ending_cleanly(), TemporaryFile() as given:
        given.write("".join(f"{line}\n" for line in lines).encode())
        given.seek(0)
        program = _start(command, given)
        try:
            output, errors = _Reader(program.stdout), _Reader(program.stderr)
            ending = _wait(program, output)
            exit_status = program.returncode
        finally:
            program.end()
    for reader in (output, errors):
        reader.join(_SILENT_SECONDS)
    if len(output.head) > _MOST_BYTES:
        ending = RunEnding.PRINTED_TOO_MUCH
    printed = output.head.decode("utf-8-sig", "replace").split("\n")
    if ending is not RunEnding.FINISHED:
        # A program that was cut off may have printed half of a number after its last full line.
        printed.pop()
    answers = [line.strip() for line in printed if line.strip()]
    end_of_stderr = " ".join(errors.tail.decode(errors="replace").split())
    return Run(answers, ending, exit_status, end_of_stderr)


def _start(command: str, given: IO[bytes]) -> ProcessTree:
    if not command.strip():
        raise OptionError("dojo_no_command")
    try:
        return ProcessTree(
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


def _wait(program: ProcessTree, output: _Reader) -> RunEnding:
    """Wait until the program ends, or until it has to be stopped."""
    watch = Stopwatch(program.pid)
    bytes_printed = 0
    last_printed_at = 0.0
    while program.poll() is None:
        watch.tick()
        if len(output.head) > bytes_printed:
            bytes_printed = len(output.head)
            last_printed_at = watch.total
        if bytes_printed > _MOST_BYTES:
            return RunEnding.PRINTED_TOO_MUCH
        if watch.total - last_printed_at > _SILENT_SECONDS or watch.total > _TOTAL_SECONDS:
            return RunEnding.HUNG
        time.sleep(_TICK)
    return RunEnding.FINISHED if program.returncode == 0 else RunEnding.CRASHED
