"""Running a student's code so that it prints nothing, asks nothing and never sleeps."""

import builtins
import io
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from types import ModuleType
from typing import Any

from ludoteca_runner.guard import AskedForInput, RanOutOfLines

# A check in the user's own process changes sys.stdout, and for a while the student's own globals.
_ONE_CHECK_AT_A_TIME = threading.RLock()
_LONGEST_OUTPUT = 1_000_000
_MOST_BYTES_KEPT = 2000
_kept_streams: list[object] = []
# What is behind standard output in each silence. One silence may be inside another.
_screens: list["_NeverClosed"] = []


@contextmanager
def replaced(scope: dict[str, Any], replacements: Mapping[str, Any]) -> Iterator[None]:
    """Give new values to those of the names that the scope has, until the block ends."""
    originals = {name: scope[name] for name in replacements if name in scope}
    scope.update({name: replacements[name] for name in originals})
    try:
        yield
    finally:
        scope.update(originals)


@contextmanager
def silence_process() -> Iterator[None]:
    """Silence every thread. This is for a process whose threads are all the student's."""
    with ExitStack() as stack:
        for module, name, stand_in in _stand_ins(stack):
            stack.enter_context(replaced(vars(module), {name: stand_in}))
        yield


@contextmanager
def silence_thread() -> Iterator[None]:
    """Silence only this thread. Another thread that asks for silence waits for its turn."""
    with _ONE_CHECK_AT_A_TIME, ExitStack() as stack:
        for module, name, stand_in in _stand_ins(stack):
            _replace_in_this_thread(module, name, stand_in, stack)
        stack.enter_context(_hide_notebook_output())
        yield


def keep_streams_open() -> None:
    """Hold on to the present standard output and standard error, until the silence ends.

    A file for Windows may put a stream of its own there, to ask for UTF-8. If the next file does
    the same, Python throws the first stream away, which closes the output that both of them use.
    """
    _kept_streams.extend([sys.stdout, sys.stderr])


def take_printed() -> bytes:
    """Return the start of what was printed in this silence since the last time, and forget it."""
    # This runs for every case, and suppress() is slower.
    try:  # noqa: SIM105
        sys.stdout.flush()
    except Exception:
        # The student's code has closed standard output, or put something else in its place.
        pass
    screen = _screens[-1]
    printed, screen.kept = screen.kept, b""
    return printed


@contextmanager
def capturing_output(echo: Callable[[object], None]) -> Iterator[io.StringIO]:
    """Collect what this thread prints. `echo` gets each value that Python's prompt would show."""
    output = _ShortOutput()
    try:
        with ExitStack() as stack:
            for name, stand_in in [("stdout", output), ("displayhook", echo)]:
                _replace_in_this_thread(sys, name, stand_in, stack)
            yield output
    except BaseException:
        # The answer is now the error, so the text goes where that of any other call does.
        with suppress(Exception):
            sys.stdout.write(output.getvalue())
        raise


class Keyboard(io.StringIO):
    """Standard input that holds the lines that a teacher's examples type."""

    ran_out = False

    def type_line(self) -> str:
        """Return the next line, or stop the code if there is none."""
        line = "" if self.closed else self.readline()
        if not line:
            self.ran_out = True
            raise RanOutOfLines
        return line.removesuffix("\n")


class _ShortOutput(io.StringIO):
    """Keeps only the start of what is written, so that an endless loop cannot fill the memory."""

    def write(self, text: str, /) -> int:
        return super().write(text) if self.tell() < _LONGEST_OUTPUT else len(text)


def _replace_in_this_thread(
    module: ModuleType, name: str, stand_in: object, stack: ExitStack
) -> None:
    switch = _ThreadSwitch(getattr(module, name), stand_in)
    stack.callback(switch.turn_off)
    stack.enter_context(replaced(vars(module), {name: switch}))


def _stand_ins(stack: ExitStack) -> list[tuple[ModuleType, str, object]]:
    """Return each module, the name to replace in it, and what takes its place."""
    descriptor = os.open(os.devnull, os.O_WRONLY)
    stack.callback(_close_if_open, descriptor)
    stack.callback(_kept_streams.clear)
    nowhere = stack.enter_context(io.FileIO(descriptor, "w", closefd=False))
    screen = _NeverClosed(nowhere)
    _screens.append(screen)
    stack.callback(_screens.remove, screen)
    return [
        # exit() closes standard input, so it gets one that it may close.
        (sys, "stdin", io.TextIOWrapper(io.BytesIO(), "utf-8")),
        (sys, "stdout", io.TextIOWrapper(screen, "utf-8", "ignore")),
        (sys, "stderr", io.TextIOWrapper(_NeverClosed(nowhere), "utf-8", "ignore")),
        (builtins, "input", _input),
        (time, "sleep", _do_nothing),
    ]


class _NeverClosed(io.BufferedWriter):
    """The `buffer` of standard output.

    A program for Windows may wrap it in a text stream of its own, to ask for UTF-8. Python closes
    the buffer when that stream is thrown away, but the student's other files still print to it.
    """

    kept = b""
    """The start of what was written."""

    def write(self, data: Any) -> int:
        # Nothing goes to the file, which the student may have closed through its fileno().
        if len(self.kept) < _MOST_BYTES_KEPT:
            self.kept += bytes(data[:_MOST_BYTES_KEPT])
        return len(data)

    def close(self) -> None:
        pass

    def detach(self) -> Any:
        return self


def _close_if_open(descriptor: int) -> None:
    """Close the file, unless the student's code has already done so through its fileno()."""
    with suppress(OSError):
        os.close(descriptor)


def _input(prompt: object = "") -> str:
    """Refuse, unless a teacher's example has put some text in the place of standard input."""
    if isinstance(sys.stdin, Keyboard):
        return sys.stdin.type_line()
    line = "" if sys.stdin.closed else sys.stdin.readline()
    if not line:
        raise AskedForInput
    print(prompt, end="")
    return line.removesuffix("\n")


def _do_nothing(*arguments: object, **options: object) -> None:
    pass


class _ThreadSwitch:
    """Acts as the stand-in for the thread that made it, and as the original for all others."""

    def __init__(self, original: Any, stand_in: Any) -> None:
        self._original, self._stand_in = original, stand_in
        self._thread_id: int | None = threading.get_ident()

    def turn_off(self) -> None:
        """Act as the original from now on, for any code that has kept this object."""
        self._thread_id = None

    def _chosen(self) -> Any:
        return self._stand_in if threading.get_ident() == self._thread_id else self._original

    def __getattr__(self, name: str) -> Any:
        return getattr(self._chosen(), name)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._chosen()(*arguments, **options)

    def __iter__(self) -> Any:
        return iter(self._chosen())


@contextmanager
def _hide_notebook_output() -> Iterator[None]:
    """IPython's display() and clear_output() reach a notebook without passing through stdout."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        yield
        return
    from unittest.mock import patch

    with (
        patch.multiple(shell.display_pub, publish=_do_nothing, clear_output=_do_nothing),
        # Drawing what nobody will see would use up the student's time.
        patch.object(shell.display_formatter, "format", lambda *_, **__: ({}, {})),
    ):
        yield
