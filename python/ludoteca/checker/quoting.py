"""Quoting a student's own lines of code, for a terminal or for HTML's <pre>."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from ludoteca.ui.markup import printable
from ludoteca.words import Words

# With its indentation in a report, a quoted line must fit a terminal, or the mark would go astray.
_WIDEST = 66
_CUT = "..."
_TAB = "    "
# Fonts differ in how wide they draw a wide letter, but each draws this space just as wide.
_WIDE_SPACE = "\N{IDEOGRAPHIC SPACE}"


def line_of(code: str, number: int) -> str:
    """Return the line that has this number for Python, or "" if there is none."""
    lines = re.split(r"\r\n|\r|\n", code)
    return lines[number - 1] if 1 <= number <= len(lines) else ""


def marked(line: str, column: int) -> list[str]:
    """Return the line, and another with a ^ under `line[column]`. A long line is cut."""
    start = max(0, column - _WIDEST)
    before = [_shown(letter) for letter in line[start:column]]
    after = [_shown(letter) for letter in line[column:].rstrip()[: _WIDEST + 1]]
    room_before = max(_WIDEST * 2 // 3, _WIDEST - _width(after))
    if start or _width(before) > room_before:
        before = [_CUT, *reversed(_first(before[::-1], room_before - len(_CUT)))]
    if _width(before + after) > _WIDEST:
        after = [*_first(after, _WIDEST - _width(before) - len(_CUT)), _CUT]
    return ["".join(before + after).rstrip(), _blank("".join(before)) + "^"]


def path_to_error(
    places: Sequence[tuple[str, int, int]], texts: Mapping[str, str], words: Words
) -> list[str]:
    """Return a line for each place: a file, a line's number, and how often it was reached."""
    quoted = []
    for file, line, times in places:
        code = line_of(texts.get(file, ""), line).strip()
        if code:
            key = "quoted_line" if times == 1 else "quoted_line_repeated"
            quoted.append(words(key, file=file, line=line, times=times, code=marked(code, 0)[0]))
    return quoted


def _shown(letter: str) -> str:
    return _TAB if letter == "\t" else printable(letter)


def _first(pieces: list[str], room: int) -> list[str]:
    """Return as many of the first pieces as fit in so many columns."""
    while _width(pieces) > room:
        pieces = pieces[:-1]
    return pieces


def _width(pieces: list[str]) -> int:
    blank = _blank("".join(pieces))
    return len(blank) + blank.count(_WIDE_SPACE)


def _blank(text: str) -> str:
    """Return spaces that take as much room as the text. An accent takes none of its own."""
    return "".join(
        _WIDE_SPACE if unicodedata.east_asian_width(letter) in ("W", "F") else " "
        for letter in text
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )
