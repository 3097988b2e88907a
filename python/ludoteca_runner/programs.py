"""Running a student's whole program from its first line, as `python game.py` would.

What it prints and calls is written down as events, which go to the judge in batches. The judge
types at its keyboard, and says when it has seen enough.
"""

import builtins
import io
import os
import random
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial, wraps
from pathlib import Path
from types import FunctionType
from typing import Any

from ludoteca_runner.answers import packed_error
from ludoteca_runner.guard import CALL_SECONDS, Guard, Stopped
from ludoteca_runner.importer import Code, Importer
from ludoteca_runner.link import Judge
from ludoteca_runner.origins import is_users
from ludoteca_runner.silence import replaced
from ludoteca_runner.stand_ins import names_defined_by
from ludoteca_runner.statements import BrokenCode, Statement

_EVENTS_IN_A_BATCH = 500
_LONGEST_TEXT = 10_000
_LARGEST_DATA_FILE = 5_000_000


class Program:
    """A student's program. As its Importer's Loader, it skips no statement."""

    def __init__(self, root: Path, files: Mapping[str, Code], judge: Judge, guard: Guard) -> None:
        self._root, self._judge, self._guard = root, judge, guard
        self._importer = Importer(root, files, {}, self)
        self._missing_modules: set[str] = set()
        self._main: Path | None = None

    def play(self, main: str, seed: int, probe: str, watched: Mapping[str, str]) -> dict[str, Any]:
        """Run the file `main` once, and return how it ended.

        The probe defines a class Watcher, which sees each call of the `watched` functions.
        """
        if self._main != self._root / main:
            _bring_data_files((self._root / main).parent, self._root)
        self._main, self._watched = self._root / main, watched
        self._recorder = Recorder(self._judge, self._guard)
        self._watcher = names_defined_by(probe)["Watcher"](self._recorder)
        self._importer.modules.clear()
        random.seed(seed)
        if (numpy_random := sys.modules.get("numpy.random")) is not None:
            numpy_random.seed(seed)
        ending: dict[str, Any] = {"error": None, "broken_code": None, "asked_for_real_file": False}
        try:
            self._guard.run(partial(self._run_main, self._root / main), CALL_SECONDS)
        except SystemExit:
            pass
        except BrokenCode as error:
            ending["broken_code"] = list(error.args)
        except (Exception, Stopped) as error:
            ending["error"] = packed_error(error)
            self._recorder.events.append(["crash", _path_to(error)])
            ending["asked_for_real_file"] = _real_files_have(error)
        return ending | {
            "events": self._recorder.events,
            "prints_elsewhere": self._recorder.is_bypassed,
            "missing_modules": sorted(self._missing_modules),
            "files_run": [self._importer.label(path) for path in self._importer.modules],
        }

    def _run_main(self, main: Path) -> None:
        with _at_the_keyboard(self._recorder, self._input):
            try:
                self._importer.import_file(main)
            finally:
                # If the judge has stopped the program, the first error shows where it was.
                with suppress(Stopped):
                    self._recorder.catch_up()
                    self._watcher.look()

    def _input(self, prompt: object = "") -> str:
        self._recorder.catch_up()
        self._watcher.look()
        self._recorder.events.append(["input", str(prompt)[:_LONGEST_TEXT]])
        return self._recorder.send()

    def run_module(self, path: Path, statements: list[Statement], scope: dict[str, Any]) -> None:
        """Run every statement, and watch each of the functions from when it is defined."""
        if path == self._main:
            scope["__name__"] = "__main__"
        for statement in statements:
            statement.run(scope)
            if statement.defines:
                self._watch_functions(scope)

    def on_missing_module(self, name: str) -> None:
        """Remember which module was missing."""
        self._missing_modules.add(name.partition(".")[0])

    def on_broken_module(self, error: BrokenCode) -> None:
        """End the program, as Python would."""
        raise error

    def on_broken_cell(self, error: BrokenCode) -> None:
        """Go on with the next cell, as someone who runs a notebook would."""

    def _watch_functions(self, scope: dict[str, Any]) -> None:
        for spelling, name in self._watched.items():
            function = scope.get(spelling)
            if isinstance(function, FunctionType) and not hasattr(function, "is_watched"):
                scope[spelling] = _watched(function, partial(self._watcher.call, name))


def _path_to(error: BaseException) -> list[list[Any]]:
    """Return the student's lines that led to the error, as [file, line, times], the error's last.

    A recursion reaches the same lines many times, and each is given once.
    """
    places = []
    entry = error.__traceback__
    while entry:
        if is_users(entry.tb_frame):
            places.append((entry.tb_frame.f_code.co_filename, entry.tb_lineno or 0))
        entry = entry.tb_next
    times = Counter(places)
    in_order = sorted(times, key=lambda place: place == places[-1])
    return [[*place, times[place]] for place in in_order]


def _bring_data_files(programs_folder: Path, working_folder: Path) -> None:
    """A program in a subfolder may have been run from there, so put its data where it will look."""
    for file in list(programs_folder.rglob("*")):
        place = working_folder / file.relative_to(programs_folder)
        is_data = file.is_file() and file.suffix.lower() not in (".py", ".ipynb")
        if place != file and is_data and file.stat().st_size <= _LARGEST_DATA_FILE:
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                place.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, place)


def _watched(function: FunctionType, call: Callable[..., Any]) -> Any:
    """Return a function that does the same, but leaves the calling to `call`."""

    @wraps(function)
    def watched(*arguments: Any, **options: Any) -> Any:
        return call(function, arguments, options)

    vars(watched)["is_watched"] = True
    return watched


class Recorder:
    """Collects the `events` of one run, until they are sent."""

    def __init__(self, judge: Judge, guard: Guard) -> None:
        self.events: list[list[Any]] = []
        self.is_bypassed = False
        """Whether the program prints to a real file, where we cannot see its text."""
        self._judge, self._guard = judge, guard
        self._is_stopped = False

    def record(self, kind: str, facts: Any = None) -> None:
        """Write an event down."""
        self.events.append([kind, facts])
        if len(self.events) >= _EVENTS_IN_A_BATCH:
            self.send()

    def progress(self) -> None:
        """Say that the game has moved on, so that the program gets its whole time limit again."""
        self._guard.step()
        self.send()

    def send(self) -> str:
        """Send the events, and return what the judge types. Raise Stopped if it has seen enough."""
        events, self.events = self.events, []
        typed: str | None = None if self._is_stopped else self._judge.ask("events", events)
        if typed is None:
            self._is_stopped = True
            raise Stopped
        return typed

    def catch_up(self) -> None:
        """Take the text that a stream of the program's own is still holding back."""
        for stream in (sys.stdout, sys.stderr):
            # The program may have put anything there.
            with suppress(Exception):
                stream.flush()
        # fileno() works for a real file, such as `open(1, "w")`, and fails for our screen.
        with suppress(Exception):
            self.is_bypassed = isinstance(sys.stdout.fileno(), int)


class _Screen(io.TextIOBase):
    """Stands in for standard output."""

    encoding = "utf-8"
    errors = "strict"

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self.buffer = _ScreenBuffer(recorder)

    def write(self, text: str) -> int:
        self._recorder.record("print", str.__str__(text)[:_LONGEST_TEXT])
        return len(text)

    def reconfigure(self, **options: object) -> None:
        """Do nothing. Programs for Windows call this to ask for UTF-8."""

    def detach(self) -> Any:
        """Return the buffer. A program may wrap it in a stream of its own, to ask for UTF-8."""
        return self.buffer


class _ScreenBuffer(io.BufferedIOBase):
    """Takes what is printed as bytes."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        # A stream may write here as it is thrown away, which is no time to talk to the judge.
        self._recorder.events.append(["print", bytes(data).decode(errors="replace")])
        return len(data)

    def close(self) -> None:
        """Stay open, as standard output and standard error share this buffer."""


class _Keyboard(io.RawIOBase):
    """Stands in for standard input. Each read gives the next line that the judge types."""

    def __init__(self, read_line: Callable[[], str]) -> None:
        self._read_line = read_line

    def readable(self) -> bool:
        return True

    def readinto(self, space: Any) -> int:
        line = f"{self._read_line()}\n".encode()
        space[: len(line)] = line
        return len(line)


@contextmanager
def _at_the_keyboard(recorder: Recorder, read_line: Callable[..., str]) -> Iterator[None]:
    keyboard = io.TextIOWrapper(io.BufferedReader(_Keyboard(read_line)), "utf-8")
    outputs = dict.fromkeys(["stdout", "stderr", "__stdout__", "__stderr__"], _Screen(recorder))
    with (
        replaced(vars(sys), {"stdin": keyboard, "__stdin__": keyboard, **outputs}),
        replaced(vars(builtins), {"input": read_line}),
        # Programs clear the screen with os.system("cls").
        replaced(vars(os), {"system": lambda command: 0}),
    ):
        yield


def _real_files_have(error: BaseException) -> bool:
    """Return whether the program asked a stream for something that a real one would have.

    Our screen and keyboard lack a few such things, such as a `name`.
    """
    if not (isinstance(error, AttributeError) and isinstance(error.obj, io.IOBase)):
        return False
    with Path(os.devnull).open("w", encoding="utf-8") as real:
        return error.name in dir(real if isinstance(error.obj, io.TextIOBase) else real.buffer)
