"""Printing messages and asking questions, in the player's language."""

import os
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from enum import IntEnum
from typing import Any, TypeAlias, TypeVar

from rich.console import Console, JustifyMethod, RenderableType
from rich.text import Text

from ludoteca.errors import EntryError, LudotecaError, file_error_key
from ludoteca.text import whole_number
from ludoteca.ui.markup import printable
from ludoteca.words import Words

Answer = TypeVar("Answer")

# The height of a usual terminal. What must be seen together is made to fit it.
SCREEN_ROWS = 24
# These are left for the question that follows each screen, which may be long enough to wrap.
_QUESTION_ROWS = 2

_PAUSE_SECONDS = 0.8
_ROOM_TO_TYPE = 2
_SEPARATOR = " · "
_QUIT = ("q", "quit", "exit", "sair")
_YES = ("1", "y", "yes", "s", "sim")
_NO = ("2", "0", "n", "no", "nao", "não")

# A small picture, as one Text for each of its rows.
Drawing: TypeAlias = list[Text]


class Status(IntEnum):
    """The exit status of the `ludoteca` command."""

    OK = 0
    FAULTS_FOUND = 1
    BAD_INPUT = 2
    INTERRUPTED = 130


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would exit with status 1.
        raise BrokenPipeError


class Terminal:
    """The screen and the keyboard.

    Text is never read as rich's markup. Control characters in a message or a table are escaped.
    """

    def __init__(self, words: Words, shows_tracebacks: bool = False) -> None:
        self.words = words
        self._shows_tracebacks = shows_tracebacks
        self.console: Console = _Console(
            markup=False,
            highlight=False,
            emoji=False,
            # In a notebook, plain lines keep their order with input()'s.
            force_jupyter=False,
            # On Windows, rich would take a file or a pipe for an old console, a column narrower.
            legacy_windows=None if sys.stdout and sys.stdout.isatty() else False,
        )

    @property
    def width(self) -> int:
        """The current width of the screen, in columns."""
        return self.console.width

    @property
    def is_interactive(self) -> bool:
        """Whether a person is typing. A script could not answer an unexpected question."""
        return sys.stdin.isatty()

    @property
    def is_watched(self) -> bool:
        """Whether a person is typing and also reading the screen, and so needs time to read."""
        return self.is_interactive and sys.stdout.isatty()

    def pause(self) -> None:
        """Wait a moment if a person is watching, so that they can follow the game."""
        if self.is_watched:
            time.sleep(_PAUSE_SECONDS)

    def wait_for_enter(self, question: str) -> None:
        """If a person is watching, show this message and wait until they press Enter."""
        if self.is_watched:
            self.ask(self.words(question), str)

    def clear(self) -> None:
        """Clear the screen, and also the lines that have scrolled off it."""
        self.console.clear()
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            print("\x1b[3J", end="", flush=True)

    def flow(self, parts: Sequence[str]) -> None:
        """Print the parts side by side, and start a new line when the next part does not fit."""
        self.show(*self.flowed(parts))

    def flowed(self, parts: Sequence[str], style: str = "") -> list[Text]:
        """Return the lines that `flow` would print."""
        lines: list[str] = []
        for part in parts:
            if lines and len(lines[-1] + _SEPARATOR + part) <= self.width:
                lines[-1] += _SEPARATOR + part
            else:
                lines.append(part)
        return [Text(printable(line), style) for line in lines]

    def count_rows(self, lines: Iterable[Text]) -> int:
        """Return how many rows of the screen these lines take, once the long ones are wrapped."""
        return sum(len(line.wrap(self.console, self.width)) for line in lines)

    def show(self, *lines: RenderableType) -> None:
        """Print each argument on its own line. With no arguments, print an empty line."""
        for line in lines or [""]:
            self.console.print(line)

    def write(self, line: str, style: str = "") -> None:
        """Print a line without adding line breaks, so that it can be copied and pasted."""
        self.console.print(Text(printable(line), style), soft_wrap=True)

    def write_wrapped(self, line: str, style: str = "") -> None:
        """Print sentences, and break them between words where a terminal would break a word.

        Each row keeps the line's indent. A file or a pipe still gets one line.
        """
        line = printable(line)
        rows = []
        if sys.stdout.isatty():
            indent = " " * (len(line) - len(line.lstrip()))
            rows = textwrap.wrap(
                line,
                self.width,
                subsequent_indent=indent,
                break_long_words=False,
                break_on_hyphens=False,
            )
        for row in rows or [line]:
            self.write(row, style)

    def say(self, key: str, /, style: str = "", **details: Any) -> None:
        """Print a sentence from the catalogue."""
        self.show(self.sentence(key, style, **details))

    def sentence(self, key: str, /, style: str = "", **details: Any) -> Text:
        """Return the line that `say` would print."""
        return Text(printable(self.words(key, **details)), style)

    def complain(self, *lines: str) -> None:
        """Print the lines to standard error."""
        # The lines still matter if standard output is a closed pipe or a full disk.
        with suppress(OSError):
            sys.stdout.flush()
        print(*map(printable, lines), sep="\n", file=sys.stderr)

    def offer_tracebacks(self, tracebacks: Iterable[str | None]) -> None:
        """Print each different traceback if --traceback was given, and else say how to see them."""
        for traceback in dict.fromkeys(filter(None, tracebacks)):
            if not self._shows_tracebacks:
                self.complain(self.words("see_traceback"))
                return
            self.complain(*traceback.splitlines())

    def file_trouble(self, error: OSError) -> str:
        """Return a sentence that says why a file could not be read or written."""
        key = file_error_key(error)
        # Windows denies permission to open a folder as a file.
        may_be_folder = sys.platform == "win32" and key == "file_forbidden" and error.filename
        if may_be_folder and os.path.isdir(error.filename):  # noqa: PTH112
            key = "file_is_folder"
        return self.words(key, path=error.filename or "-", cause=error.strerror)

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[str]], left: int = 1) -> None:
        """Print a table whose first `left` columns hold text, and the rest numbers."""
        self.titled_table([self.words(heading) for heading in headings], rows, left)

    def titled_table(self, titles: Sequence[str], rows: Iterable[Sequence[str]], left: int) -> None:
        """Print a table as `table` does, with titles that are text, and not messages' keys."""
        # This is slow to import, and most commands print no table.
        from rich.table import Table

        table = Table(box=None, pad_edge=False)
        for index, title in enumerate(titles):
            side: JustifyMethod = "left" if index < left else "right"
            table.add_column(title, justify=side, overflow="fold")
        for row in rows:
            table.add_row(*(Text(printable(cell)) for cell in row))
        self.show(table)

    def ask(self, question: str, read: Callable[[str], Answer | None]) -> Answer:
        """Ask the question until `read` turns an entry into an answer, and return that answer.

        To ask again, `read` returns None, or raises a LudotecaError, whose message is then shown.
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
            if not self.is_interactive:
                self.show()
            if entry.lower() in _QUIT:
                raise EOFError
            try:
                answer = read(entry)
                if answer is not None:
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
    ) -> str:
        """Show the labels as a numbered list, and return the key of the one chosen."""
        self.say(question, style="bold")
        width = len(str(len(labels)))
        for number, label in enumerate(labels.values(), 1):
            self.show(Text.assemble((f"  {number:>{width}}  ", "bold cyan"), label))
        keys = list(labels)
        default_number = None if default is None else keys.index(default) + 1
        prompt = self.words(
            "your_choice_or" if default_number else "your_choice", default=default_number
        )
        number = self.ask_number(prompt, 1, len(keys), default_number)
        return keys[number - 1]

    def pick(self, question: str, keys: Mapping[str, str], default: str | None = None) -> str:
        """Offer each value as the message that `keys` gives it, and return the value chosen.

        With no `default`, the default is the first.
        """
        labels = {value: self.words(key) for value, key in keys.items()}
        return self.choose(question, labels, default or next(iter(keys)))

    def confirm(self, question: str) -> bool:
        """Ask a question, and return whether the answer is yes."""
        return self.ask(self.words("yes_or_no", question=question), yes_or_no)


def yes_or_no(entry: str) -> bool:
    """Return True for yes and False for no, typed in either language or as a number."""
    if entry.lower() not in _YES + _NO:
        raise EntryError("type_yes_or_no")
    return entry.lower() in _YES


def side_by_side(
    blocks: Sequence[Drawing], width: int, gap: str = "", more: str = ""
) -> list[Text]:
    """Return the rows that show blocks of one size next to each other, wrapped to `width`.

    The text `more` is put where the blocks wrap, to show that they continue below.
    """
    if not blocks:
        return []
    block_width, block_height = len(blocks[0][0]), len(blocks[0])
    per_line = max(1, (width - len(more) + len(gap)) // (block_width + len(gap)))
    rows = []
    for start in range(0, len(blocks), per_line):
        stop = start + per_line
        for index in range(block_height):
            row = Text(gap).join(block[index] for block in blocks[start:stop])
            row.rstrip()
            if index == block_height // 2 and stop < len(blocks):
                row.append(more)
            rows.append(row)
    return rows


def styled(text: str, style: str) -> Text:
    """Return styled text whose style does not spread to text that is added to it later."""
    return Text.assemble((text, style))


def show_in_pages(terminal: Terminal, paragraphs: Iterable[list[Text]]) -> None:
    """Print the paragraphs, and wait for Enter before one that would push others out of sight.

    Nothing waits unless a person is watching. If they quit, the rest is left out.
    """
    rows_used = 0
    for paragraph in paragraphs:
        rows = terminal.count_rows(paragraph)
        if rows_used > 0 and rows_used + rows > SCREEN_ROWS - _QUESTION_ROWS:
            try:
                terminal.wait_for_enter("enter_for_more")
            except EOFError:
                return
            rows_used = 0
        terminal.show(*paragraph)
        rows_used += rows
