"""Saying things and asking questions, in the player's language."""

import errno
import os
import re
import sys
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from typing import Any, TypeVar

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from ludoteca.display.markup import printable
from ludoteca.errors import LudotecaError
from ludoteca.messages import Words

Answer = TypeVar("Answer")

_ROOM_TO_TYPE = 2
_QUIT = ("q", "quit", "exit", "sair")
_YES, _NO = ("1", "y", "yes", "s", "sim"), ("2", "0", "n", "no", "nao", "não")
_FILE_TROUBLES = {
    errno.ENOENT: "file_missing",
    errno.EISDIR: "file_is_folder",
    errno.EACCES: "file_forbidden",
}


class Status(IntEnum):
    """The exit status."""

    OK = 0
    FAULTS_FOUND = 1
    BAD_INPUT = 2
    INTERRUPTED = 130


class EntryError(LudotecaError):
    """Something typed at the console that we cannot use."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would exit with status 1.
        raise BrokenPipeError


def whole_number(entry: str) -> int | None:
    """The entry as an integer, if it is one."""
    return int(entry) if re.fullmatch(r"[+-]?[0-9]{1,30}", entry) else None


class Terminal:
    """Text that passes through here is never markup, and cannot steer the terminal."""

    def __init__(self, words: Words) -> None:
        self.words = words
        # In a notebook, plain lines keep their order with input()'s.
        self.console: Console = _Console(
            markup=False, highlight=False, emoji=False, force_jupyter=False
        )

    @property
    def width(self) -> int:
        """In columns, now."""
        return self.console.width

    @property
    def is_attended(self) -> bool:
        """Whether a person is typing, who can answer a question that a script would not expect."""
        return sys.stdin.isatty()

    def wipe(self) -> None:
        """Clear the screen, and what has scrolled off it."""
        self.console.clear()
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            print("\x1b[3J", end="", flush=True)

    def flow(self, parts: Sequence[str]) -> None:
        """Print the parts on as few lines as they fit, splitting none that fits on one."""
        lines = [*parts[:1]]
        for part in parts[1:]:
            joined = f"{lines[-1]} · {part}"
            lines[-1:] = [joined] if len(joined) <= self.width else [lines[-1], part]
        self.show(*map(printable, lines))

    def show(self, *lines: RenderableType) -> None:
        """Print each on a line of its own; with none, an empty line."""
        for line in lines or [""]:
            self.console.print(line)

    def write(self, line: str, style: str = "") -> None:
        """Print a line that the terminal may wrap but that we do not, so that it can be pasted."""
        self.console.print(Text(printable(line), style), soft_wrap=True)

    def say(self, key: str, /, style: str = "", **details: Any) -> None:
        """Print a sentence from the catalogue."""
        self.show(Text(printable(self.words(key, **details)), style))

    def complain(self, *lines: str) -> None:
        """Print to standard error."""
        sys.stdout.flush()
        print(*map(printable, lines), sep="\n", file=sys.stderr)

    def file_trouble(self, error: OSError) -> str:
        """Why a file could not be read or written."""
        key = _FILE_TROUBLES.get(error.errno or 0, "file_failed")
        # Windows denies permission to open a folder as a file.
        if sys.platform == "win32" and key == "file_forbidden" and error.filename:
            key = "file_is_folder" if os.path.isdir(error.filename) else key  # noqa: PTH112
        return self.words(key, path=error.filename or "-", cause=error.strerror)

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[str]], left: int = 1) -> None:
        """Print a table whose first `left` columns hold text, and the rest numbers."""
        table = Table(box=None, pad_edge=False)
        for index, heading in enumerate(headings):
            side: Any = "left" if index < left else "right"
            table.add_column(self.words(heading), justify=side, overflow="fold")
        for row in rows:
            table.add_row(*(Text(printable(cell)) for cell in row))
        self.show(table)

    def ask(self, question: str, read: Callable[[str], Answer | None]) -> Answer:
        """Ask until `read` returns an answer. What it raises is the reason to ask again.

        Quitting raises EOFError, as the end of input does.
        """
        # The terminal would break a long question in the middle of a word.
        lines = textwrap.wrap(
            printable(question), max(self.width - _ROOM_TO_TYPE, 1), break_long_words=False
        )
        while True:
            try:
                entry = input("\n".join(lines) + " ").strip()
            except EOFError:
                self.show()
                raise
            if not self.is_attended:
                self.show()
            if entry.lower() in _QUIT:
                raise EOFError
            try:
                if (answer := read(entry)) is not None:
                    return answer
            except LudotecaError as error:
                self.show(Text(printable(error.message(self.words.lang)), "yellow"))

    def ask_number(
        self, question: str, lowest: int, highest: int, default: int | None = None
    ) -> int:
        """Ask for a number in a range. An empty entry gives the default, if there is one."""

        def read(entry: str) -> int:
            number = whole_number(entry) if entry else default
            if number is None or not lowest <= number <= highest:
                raise EntryError("type_a_number", lowest=lowest, highest=highest)
            return number

        return self.ask(question, read)

    def choose(
        self,
        question: str,
        labels: Mapping[str, str],
        default: str | None = None,
        headings: Mapping[str, str] | None = None,
    ) -> str:
        """Show the labels as a numbered list, and return the key of the one chosen.

        `headings` gives the sentence to say above a key's label.
        """
        self.say(question, style="bold")
        for number, (key, label) in enumerate(labels.items(), 1):
            if headings and key in headings:
                self.say(headings[key], style="bold")
            self.show(Text.assemble((f"  {number}  ", "bold cyan"), label))
        keys = list(labels)
        usual = None if default is None else keys.index(default) + 1
        prompt = self.words("your_choice_or" if usual else "your_choice", default=usual)
        return keys[self.ask_number(prompt, 1, len(keys), usual) - 1]

    def pick(self, option: str, values: Sequence[str], default: str | None = None) -> str:
        """Ask "ask_<option>", offering each "choice_<value>". The default is else the first."""
        labels = {value: self.words(f"choice_{value}") for value in values}
        return self.choose(f"ask_{option}", labels, default or values[0])

    def confirm(self, question: str) -> bool:
        """Ask for yes or no."""
        return self.ask(self.words("yes_or_no", question=question), yes_or_no)


def yes_or_no(entry: str) -> bool:
    """The entry as yes or no, in either language or by number."""
    if entry.lower() not in _YES + _NO:
        raise EntryError("type_yes_or_no")
    return entry.lower() in _YES


def next_seed(seed: int) -> int:
    """For playing again, so that one seed repeats a whole sitting."""
    return (seed + 1) % 2**64
