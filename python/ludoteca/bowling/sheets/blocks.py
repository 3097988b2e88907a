"""Splitting a tab into blocks of lines, each under its own header."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from ludoteca.bowling.sheets.cells import has_words, is_blank, is_pinfall
from ludoteca.bowling.sheets.grid import Line, Tab
from ludoteca.bowling.sheets.header import ChosenTitles, Header, read_header
from ludoteca.bowling.sheets.titles import Role, read_title
from ludoteca.bowling.sheets.two_rows import read_two_rows

# These mean "the same as the cell above".
_DITTO_MARKS = {'"', "''", "”", "“", "〃", "idem"}
# A merged cell of these holds for each of its lines. A merged score is still only one game.
_SHARED_ROLES: tuple[Role, ...] = ("bowler", "surname", "team", "night", "handicap", "game")
_HEADING_LINES = 50
_SHORTEST_GAME = 12
_NUMBERED_ROLES: tuple[Role, ...] = ("games", "frames", "rolls", "number")


class Block(NamedTuple):
    """A header, the numbers of its own lines, and the lines under it.

    The lines above a tab's first header have no header. All blocks share one pass over the file, so
    read `lines` before asking for the next block.
    """

    header: Header | None
    header_lines: tuple[int, ...]
    lines: Iterator[Line]


class _Start(NamedTuple):
    """Where a block starts."""

    header_lines: tuple[int, ...]
    header: Header | None


def read_blocks(tab: Tab, chosen: ChosenTitles) -> Iterator[Block]:
    """Yield a tab's blocks, from top to bottom."""
    for (header_lines, header), group in groupby(_with_starts(tab, chosen), itemgetter(0)):
        lines = islice(map(itemgetter(1), group), len(header_lines), None)
        yield Block(header, header_lines, lines if header is None else _fit(lines, header, tab))


def _with_starts(tab: Tab, chosen: ChosenTitles) -> Iterator[tuple[_Start, Line]]:
    """Yield a pair for each line: where its block starts, and the line."""
    start = _Start((), None)
    above: Line | None = None
    line = next(tab.lines, None)
    while line is not None:
        below = next(tab.lines, None)
        # In a long list of score lines, looking for titles would take most of the time.
        is_in_a_list = start.header is None and line.number > _HEADING_LINES
        is_score_line = is_in_a_list and _ends_with_marks(line.text)
        if not is_score_line and line.number not in start.header_lines:
            start = _start_at(line, above, below, start.header, chosen) or start
        yield start, line
        above, line = line, below


def _ends_with_marks(text: str) -> bool:
    """Return whether the text ends in bowling marks, and not only in numbers as "9,10" does."""
    end = text[-_SHORTEST_GAME:]
    return not end.strip("0123456789 ,;\tXx/-F|") and bool(end.strip("0123456789 ,;\t"))


def _start_at(
    line: Line, above: Line | None, below: Line | None, current: Header | None, chosen: ChosenTitles
) -> _Start | None:
    """Return the start of a new block, if a header begins on this line."""
    if current is not None and _holds_a_game(line, current):
        return None
    candidates = []
    if below is not None and _may_be_a_second_row(below, current):
        header = read_two_rows(line.cells, below.cells, chosen)
        candidates.append(_Start((line.number, below.number), header))
    if (header := read_header(line.cells, chosen)) is not None:
        candidates.append(_Start((line.number,), header))
    for start in candidates:
        if start.header is None:
            continue
        if current is None:
            return start
        is_set_apart = above is None or above.number < line.number - 1
        if _is_clear_header(start.header, current, is_set_apart=is_set_apart):
            return start
    return None


def _may_be_a_second_row(line: Line, current: Header | None) -> bool:
    """Return whether the line numbers its titles from 1, as "G1, G2" and "1, 2" do."""
    if len(line.cells) < 2 or (current is not None and _holds_a_game(line, current)):
        return False
    titles = filter(None, map(read_title, line.cells))
    numbers = [title.numbers for title in titles if title.role in _NUMBERED_ROLES]
    return numbers[:2] == [(1,), (2,)]


def _holds_a_game(line: Line, header: Header) -> bool:
    """Return whether the line has pins or marks where the header has its games."""
    for position in header.game_positions:
        if position < len(line.cells) and _is_pins_or_marks(line.cells[position]):
            return True
    return False


@lru_cache(maxsize=4096)
def _is_pins_or_marks(cell: str) -> bool:
    if is_blank(cell) or has_words(cell):
        return False
    return is_pinfall(cell) or read_title(cell) is None


def _is_clear_header(header: Header, current: Header, *, is_set_apart: bool) -> bool:
    """Return whether a line inside a table is really a new header.

    We ask for more than we do of a first header, because a word such as "Player", "Night" or
    "Final" may also be a bowler's name, or the label of a number.
    """
    known_titles = header.count_known_titles()
    if known_titles <= 2 and any(map(is_pinfall, header.titles)):
        return False
    unknown_titles = sum(1 for title in header.titles if title) - known_titles
    if len(header.roles) == 1:
        return unknown_titles <= 1
    if is_set_apart or "bowler" in header.roles or header.titles == current.titles:
        return True
    if sum(not header.titles[position].isdecimal() for position in header.positions("games")) > 1:
        return True
    # A bare number is no evidence, as it may be a ball.
    worded_titles = known_titles - sum(map(str.isdecimal, header.titles))
    has_lost_its_names = "bowler" in current.roles and "team" not in header.roles
    return worded_titles > max(1, unknown_titles) and not has_lost_its_names


def _fit(lines: Iterator[Line], header: Header, tab: Tab) -> Iterator[Line]:
    """Yield the lines, as wide as the header, with ditto marks and merged cells filled in."""
    width = len(header.titles)
    cells_above = [""] * width
    shared = [position for role in _SHARED_ROLES for position in header.positions(role)]
    # For each position, the last line that its latest merged cell covers.
    merged_until = dict.fromkeys(shared if tab.merged_until else [], 0)
    for line in lines:
        number, cells, text = line
        # Most lines need nothing filled in, and copying them would slow down a large sheet.
        if len(cells) == width and not merged_until and _DITTO_MARKS.isdisjoint(cells):
            cells_above = cells
            yield line
            continue
        if width == 1 and len(cells) > 1:
            # Under a single title, a delimiter is part of the score line.
            cells = [text]
        else:
            padding = [""] * (width - len(cells))
            cells = cells + padding
        if not _DITTO_MARKS.isdisjoint(cells):
            cells[:width] = [
                above if cell in _DITTO_MARKS else cell
                for above, cell in zip(cells_above, cells, strict=False)
            ]
        for position, last_line in merged_until.items():
            if number <= last_line:
                cells[position] = cells_above[position]
            else:
                merged_until[position] = tab.merged_until.get((number, position), 0)
        cells_above = cells
        yield Line(number, cells, text)
