"""What the program has printed."""

import io
import re
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from ludoteca.ui.markup import printable

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
# A piece is what one call writes.
_PIECES_KEPT = 5000
_RECENT_PIECES = 400
_LONGEST_PIECE = 10_000
_TRANSCRIPT_LINES = 25
_LONGEST_LINE = 160


class Output(io.TextIOBase):
    """Stands in for standard output. `on_write` may stop a program that only prints."""

    encoding = "utf-8"
    errors = "strict"

    def __init__(self, on_write: Callable[[], None]) -> None:
        self._on_write = on_write
        self.buffer = _ScreenBuffer(self._keep)
        # A page holds what is printed between one tile and the next.
        self.pages: list[deque[str]] = []
        self.since_our_choice: deque[str] = deque(maxlen=_PIECES_KEPT)
        self.is_bypassed = False
        self.turn_page()

    def write(self, text: str) -> int:
        """Keep the text, as any text stream would."""
        self._keep(text)
        self._on_write()
        return len(text)

    def _keep(self, text: str) -> None:
        for pieces in (self.pages[-1], self.since_our_choice):
            pieces.append(text[:_LONGEST_PIECE])

    def reconfigure(self, **options: object) -> None:
        """Do nothing. Programs for Windows call this to ask for UTF-8."""

    def detach(self) -> Any:
        """Return the buffer. A program may wrap it in a stream of its own, to ask for UTF-8."""
        return self.buffer

    def catch_up(self) -> None:
        """Take the text that a stream of the program's own is still holding back.

        If the program prints to a real file, we cannot see its text, and `is_bypassed` is set.
        """
        for stream in (sys.stdout, sys.stderr):
            # The program may have put anything there.
            with suppress(Exception):
                stream.flush()
        # fileno() works for a real file, such as `open(1, "w")`, and fails for this screen.
        with suppress(Exception):
            self.is_bypassed = isinstance(sys.stdout.fileno(), int)

    def turn_page(self) -> None:
        """Begin a new page, because a tile was laid."""
        self.pages.append(deque(maxlen=_PIECES_KEPT))

    def last_lines(self, count: int) -> list[str]:
        """Return the last lines on the screen that are not blank."""
        backwards = chain.from_iterable(map(reversed, reversed(self.pages)))
        recent = list(islice(backwards, _RECENT_PIECES))
        return lines_of("".join(reversed(recent)))[-count:]

    def transcript(self) -> str:
        """Return the last lines, with nothing in them that could steer a terminal."""
        lines = self.last_lines(_TRANSCRIPT_LINES)
        return "\n".join(printable(line.expandtabs()[:_LONGEST_LINE]) for line in lines)


class _ScreenBuffer(io.BufferedIOBase):
    """Takes bytes, and gives them to `keep` as text."""

    def __init__(self, keep: Callable[[str], None]) -> None:
        self._keep = keep

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._keep(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self) -> None:
        """Stay open, as standard output and standard error share this buffer."""


def without_escapes(text: str) -> str:
    """Return the text without the codes that colour it or move the cursor."""
    return ESCAPE.sub("", text)


def lines_of(text: str) -> list[str]:
    """Return the lines that are not blank, without their colours."""
    return [line.rstrip() for line in without_escapes(text).splitlines() if line.strip()]
