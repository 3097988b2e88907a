"""Splitting a tab into blocks of lines, each under its own header."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from ludoteca.bowling.sheets.cells import has_words, is_blank, is_pinfall, is_unplayed
from ludoteca.bowling.sheets.grid import Line, Tab
from ludoteca.bowling.sheets.header import ChosenTitles, Header, read_header, read_two_rows
from ludoteca.bowling.sheets.titles import LABEL_ROLES, Role, is_summary_heading, read_title

# These mean "the same as the cell above".
_DITTO_MARKS = {'"', "''", "”", "“", "〃", "idem"}
_HEADING_LINES = 50
_NUMBERED_ROLES: tuple[Role, ...] = ("games", "frames", "rolls", "number")


class Block(NamedTuple):
    """Where a block starts: the numbers of its first lines, and the header that they hold.

    The lines above a tab's first header have no header, nor have those from a row of unknown titles
    on. A block `is_summary` if it is under a heading such as "Averages".
    """

    header_lines: tuple[int, ...]
    header: Header | None
    is_summary: bool = False


def read_blocks(tab: Tab, chosen: ChosenTitles) -> Iterator[tuple[Block, Iterator[Line]]]:
    """Yield each block of a tab, with its lines. Read those before asking for the next block."""
    for block, group in groupby(_with_blocks(tab, chosen), itemgetter(0)):
        lines: Iterator[Line] = map(itemgetter(1), group)
        if block.header is not None:
            lines = _fit(islice(lines, len(block.header_lines), None), block.header, tab)
        yield block, lines


def _with_blocks(tab: Tab, chosen: ChosenTitles) -> Iterator[tuple[Block, Line]]:
    """Yield a pair for each line: the start of its block, and the line."""
    start = Block((), None)
    above: Line | None = None
    line = next(tab.lines, None)
    while line is not None:
        below = next(tab.lines, None)
        is_set_apart = above is None or above.number < line.number - 1
        if start.header is not None:
            may_be_titles = not _holds_a_game(line, start.header)
        else:
            # In a long list of score lines, looking for titles would take most of the time.
            # A score line ends in a dozen marks, so a line that ends in words is still looked at.
            may_be_titles = (
                is_set_apart or line.number <= _HEADING_LINES or has_words(line.text[-12:])
            )
        if may_be_titles and line.number not in start.header_lines:
            new = _start_at(line, below, start.header, chosen, is_set_apart)
            # The header just under a heading such as "Averages" is a part of that summary.
            is_its_header = start.is_summary and above and above.number in start.header_lines
            start = new if new and not is_its_header else start
        yield start, line
        above, line = line, below


def _start_at(
    line: Line, below: Line | None, current: Header | None, chosen: ChosenTitles, is_set_apart: bool
) -> Block | None:
    """Return the start of a new block, if a header begins on this line."""
    candidates = [Block((line.number,), read_header(line.cells, chosen))]
    if below is not None and _may_be_a_second_row(below, current):
        header = read_two_rows(line.cells, below.cells, chosen)
        candidates.insert(0, Block((line.number, below.number), header))
    for start in candidates:
        if start.header and (not current or _is_clear_header(start.header, current, is_set_apart)):
            return start
    return _start_of_other_text(line, current) if current and is_set_apart else None


def _start_of_other_text(line: Line, current: Header) -> Block | None:
    """Return the start of a block that is no part of the table above, if this is its heading."""
    filled = list(filter(None, line.cells))
    if len(filled) == 1:
        return Block((line.number,), None, True) if is_summary_heading(filled[0]) else None
    over_games = [line.cells[at] for at in current.game_positions if at < len(line.cells)]
    has_titles = any(has_words(cell) and not is_unplayed(cell) for cell in over_games)
    return Block((line.number,), None) if has_titles and all(map(has_words, filled)) else None


def _may_be_a_second_row(line: Line, current: Header | None) -> bool:
    """Return whether the line numbers its titles from 1, as "G1, G2" and "1, 2" do."""
    if len(line.cells) < 2 or (current is not None and _holds_a_game(line, current)):
        return False
    titles = [it for it in map(read_title, line.cells) if it and it.role in _NUMBERED_ROLES]
    # A game's balls may start with 1 and 2 too, but they do not go on counting.
    bare = [title.numbers[0] for title in titles if title.role == "number"]
    counts = all(after in (1, before + 1) for before, after in pairwise(bare))
    return counts and [title.numbers for title in titles[:2]] == [(1,), (2,)]


def _holds_a_game(line: Line, header: Header) -> bool:
    """Return whether the line has pins, marks or a frame's number where the header has them."""
    for position in header.game_positions:
        if position < len(line.cells) and _is_pins_or_marks(line.cells[position]):
            return True
    return any(
        at < len(line.cells) and line.cells[at].isdecimal() for at in header.positions("frame")
    )


@lru_cache(maxsize=4096)
def _is_pins_or_marks(cell: str) -> bool:
    if is_blank(cell) or has_words(cell):
        return False
    return is_pinfall(cell) or read_title(cell) is None


def _is_clear_header(header: Header, current: Header, is_set_apart: bool) -> bool:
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
    # A merged label holds for each of its lines. A merged score is still only one game.
    shared = [position for role in LABEL_ROLES for position in header.positions(role)]
    # For each position, the last line that its latest merged cell covers.
    merged_until = dict.fromkeys(shared if tab.merged_until else [], 0)
    for line in lines:
        number, cells, text = line
        # Most lines need nothing filled in, and copying them would slow down a large sheet.
        if len(cells) == width and not merged_until and _DITTO_MARKS.isdisjoint(cells):
            cells_above = cells
            yield line
            continue
        # Under a single title, a delimiter is part of the score line.
        cells = [text] if width == 1 and cells[1:] else cells + [""] * (width - len(cells))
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
