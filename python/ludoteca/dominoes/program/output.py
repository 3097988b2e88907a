"""What the program has printed."""

import re
from collections import deque
from itertools import chain, islice

from ludoteca.ui.markup import printable

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
# A piece is what one call writes.
_PIECES_KEPT = 5000
_RECENT_PIECES = 400
_LONGEST_PIECE = 10_000
_TRANSCRIPT_LINES = 25
_EXCERPT_LINES = 200
_LONGEST_LINE = 400


class Output:
    """The screen of one game."""

    def __init__(self) -> None:
        self.pages: list[deque[str]] = []
        """A page holds what is printed between one tile and the next."""
        self.since_our_choice: deque[str] = deque(maxlen=_PIECES_KEPT)
        self.letters = 0
        """How much has been printed in all."""
        self.turn_page()

    def write(self, text: str) -> None:
        """Keep the text."""
        piece = text[:_LONGEST_PIECE]
        self.letters += len(piece)
        self.pages[-1].append(piece)
        self.since_our_choice.append(piece)

    def turn_page(self) -> None:
        """Begin a new page, because a tile was laid."""
        self.pages.append(deque(maxlen=_PIECES_KEPT))

    def last_lines(self, count: int = _TRANSCRIPT_LINES) -> list[str]:
        """Return the last lines on the screen that are not blank."""
        backwards = chain.from_iterable(map(reversed, reversed(self.pages)))
        recent = list(islice(backwards, _RECENT_PIECES))
        return lines_of("".join(reversed(recent)))[-count:]

    def transcript(self) -> str:
        """Return the last lines, ready to show."""
        return excerpt(self.last_lines())


def excerpt(lines: list[str]) -> str:
    """Return the lines, with nothing in them that could steer a terminal.

    A result may come first or last, so what is too long loses its middle.
    """
    half = _EXCERPT_LINES // 2
    shown = lines if len(lines) <= _EXCERPT_LINES else [*lines[:half], "...", *lines[-half:]]
    return "\n".join(printable(_without_its_middle(line.expandtabs())) for line in shown)


def _without_its_middle(line: str) -> str:
    half = _LONGEST_LINE // 2
    return line if len(line) <= _LONGEST_LINE else f"{line[:half]} ... {line[-half:]}"


def without_escapes(text: str) -> str:
    """Return the text without the codes that colour it or move the cursor."""
    return ESCAPE.sub("", text)


def lines_of(text: str) -> list[str]:
    """Return the lines that are not blank, without their colours."""
    return [line.rstrip() for line in without_escapes(text).splitlines() if line.strip()]
