"""Whether the person can see the hand and the table, however the program draws them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from ludoteca.dominoes.program.output import lines_of, without_escapes
from ludoteca.dominoes.program.table import SeenTile, pips

_COLOUR = re.compile(r"\x1b\[(?:\d*;)*(?:[349][0-8]|10[0-7])(?:;\d*)*m")
_DRAWN = re.compile("[\u2500-\u257f].*[0-9●○]|[●⚀-⚅\U0001f030-\U0001f093]")
_EDGE = re.compile(r"\+-+(?=\+)")
_WORD_OR_DIGIT = re.compile(r"\d|[^\W_]{3}")
# Unicode has the 49 tiles lying down, the same standing up, and the six faces of a die.
_AS_DIGITS = {
    **{first + n: f"{n // 7}{n % 7}" for first in (0x1F031, 0x1F063) for n in range(49)},
    **{ord("⚀") + n: str(n + 1) for n in range(6)},
}
_ENOUGH_VIEWS = 10


class View(NamedTuple):
    """What was printed before one of our choices, and the tiles that it should show."""

    since_our_choice: str
    hand: list[SeenTile]
    line: list[SeenTile]


def shows(views: Sequence[tuple[str, list[SeenTile]]]) -> bool | None:
    """Return whether each text shows its tiles, or None if we cannot tell."""
    unread = [(text, tiles) for text, tiles in views if not has_digits(text, tiles)]
    # The same text cannot show different tiles.
    seen: dict[str, int] = {}
    for text, tiles in unread:
        if seen.setdefault(text, pips(tiles)) != pips(tiles):
            return False
    if len(views) >= _ENOUGH_VIEWS and (not unread or _has_pips(views)):
        return True
    return None


def has_digits(text: str, tiles: list[SeenTile]) -> bool:
    """Return whether the text has a digit for each half, in any layout. A zero may be blank."""
    plain = without_escapes(text).translate(_AS_DIGITS)
    halves = Counter(half for tile in tiles for half in tile if half)
    return all(plain.count(str(half)) >= times for half, times in halves.items())


def _has_pips(views: Sequence[tuple[str, list[SeenTile]]]) -> bool:
    """Return whether, in every text, some lines in a row have one mark for each pip."""
    marks = {mark for text, _ in views for mark in set(text)}
    for text, tiles in views:
        lines = lines_of(text)
        marks = {mark for mark in marks if _has_run(lines, mark, pips(tiles))}
        if not marks:
            return False
    return True


def _has_run(lines: list[str], mark: str, count: int) -> bool:
    totals = {0, *accumulate(line.count(mark) for line in lines)}
    return any(total + count in totals for total in totals)


def is_visual(printed: str, views: Sequence[View]) -> bool | None:
    """Return whether the program has colours or drawn tiles, or None if we cannot tell."""
    if _COLOUR.search(printed) or _DRAWN.search(without_escapes(printed)):
        return True
    if len(views) < _ENOUGH_VIEWS:
        return None
    hands = [(view.since_our_choice, view.hand) for view in views]
    tables = [(view.since_our_choice, view.line) for view in views]
    if _has_pips(hands) or _has_pips(tables) or _has_frames(hands):
        return True
    # A line with no word and no digit may be the edge of a tile drawn over several lines.
    lines = [line for view in views for line in lines_of(view.since_our_choice)]
    if all(map(_WORD_OR_DIGIT.search, lines)) and _is_plain(hands) and _is_plain(tables):
        return False
    return None


def _has_frames(views: Sequence[tuple[str, list[SeenTile]]]) -> bool:
    """Return whether every text has a top and a bottom edge such as +---+ for each tile."""
    return all(len(_EDGE.findall(text)) >= 2 * len(tiles) for text, tiles in views)


def _is_plain(views: Sequence[tuple[str, list[SeenTile]]]) -> bool:
    """Return whether the tiles are written as digits, or are left out."""
    return all(has_digits(text, tiles) for text, tiles in views) or shows(views) is False
