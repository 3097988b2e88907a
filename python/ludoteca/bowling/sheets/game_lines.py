"""Finding the lines of a table that may hold games, and whose games they are."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from ludoteca.bowling.league import SkipReason
from ludoteca.bowling.sheets.cells import has_words
from ludoteca.bowling.sheets.grid import Line, peek
from ludoteca.bowling.sheets.header import Header
from ludoteca.bowling.sheets.titles import (
    Role,
    is_total,
    normalize_title,
    read_title,
    subject_of_total,
)

_MOST_FOOTNOTE_LINES = 1000
_SAMPLE_LINES = 200
# People write these once for a group of lines. A CSV file also saves a merged cell in that way.
_GROUP_ROLES: tuple[Role, ...] = ("night", "team", "bowler", "surname", "game")

_normalized = lru_cache(maxsize=4096)(normalize_title)


class GameLines:
    """The lines of one table, without its totals and the text at its end.

    `skip` is told of each line that is left out. Afterwards, `filled_down` has the position of each
    column in which an empty cell was taken to repeat the one above.
    """

    def __init__(self, header: Header, skip: Callable[[Line, SkipReason], None]) -> None:
        self.filled_down: set[int] = set()
        self._header = header
        self._skip = skip
        self._totals_lines: set[int] = set()
        self._position = {
            role: header.positions(role)[0]
            for role in (*_GROUP_ROLES, "handicap")
            if header.positions(role)
        }
        left_of_games = range(min(header.game_positions, default=0))
        self._label_positions = {*left_of_games, *self._position.values()}

    def among(self, lines: Iterator[Line]) -> Iterator[Line]:
        """Return the lines that may hold games, each with its bowler, team and night filled in."""
        sample, lines = peek(self._without_totals_or_text(lines), _SAMPLE_LINES)
        roles = [role for role in _GROUP_ROLES if self._is_written_once(role, sample)]
        return self._fill_down(lines, roles) if roles else lines

    def _without_totals_or_text(self, lines: Iterator[Line]) -> Iterator[Line]:
        """Yield the other lines.

        A line with just one cell of text is held back. If a game follows, it was a bad row.
        If none does, it was a footnote or the next table's heading.
        """
        has_several_columns = len(self._header.titles) > 1
        held_back: list[Line] = []
        # The names and nights of the lines so far, which may come back as "Reds Total".
        labels: set[str] = set()
        for line in lines:
            has_one_cell = len(line.cells) - line.cells.count("") == 1
            if self._is_totals_line(line, labels):
                self._totals_lines.add(line.number)
                self._skip(line, "skipped_summary")
            elif has_one_cell and has_several_columns and any(map(has_words, line.cells)):
                held_back.append(line)
                if len(held_back) > _MOST_FOOTNOTE_LINES:
                    yield from held_back
                    held_back.clear()
            else:
                if held_back:
                    yield from held_back
                    held_back.clear()
                for position in self._position.values():
                    labels.add(_normalized(line.cells[position]))
                yield line
        for line in held_back:
            self._skip(line, "skipped_text")

    def _is_totals_line(self, line: Line, labels: set[str]) -> bool:
        """Return whether one of the line's cells says that it holds totals or averages."""
        bowler = self._cell(line, "bowler")
        title = read_title(bowler)
        if title is not None and title.role in ("handicap", "team"):
            return True
        has_no_name = "bowler" in self._position and not bowler
        is_first = True
        for position, cell in enumerate(line.cells):
            # To the right of someone's games, a total is a remark or a box of its own.
            is_label = cell and (is_first or has_no_name or position in self._label_positions)
            if not is_label:
                continue
            is_first = False
            if not _names_a_total(cell, labels):
                continue
            # A team with a bowler may be called "Media", or "Average Joe's".
            is_team = bowler and position == self._position.get("team")
            if not is_team or is_total(cell):
                return True
        return False

    def _cell(self, line: Line, role: Role) -> str:
        return line.cells[self._position[role]] if role in self._position else ""

    def _is_written_once(self, role: Role, sample: list[Line]) -> bool:
        """Return whether the role's value is written on only the first line of each group.

        Someone who writes it twice in a row means something else by an empty cell. And a few empty
        cells may only have been forgotten, so most groups must have one.
        """
        cells = [self._cell(line, role) for line in sample]
        if not cells or not cells[0]:
            return False
        pairs = [(cell, below) for cell, below in pairwise([*cells, None]) if cell]
        if any(cell == below for cell, below in pairs):
            return False
        share = sum(below == "" for _, below in pairs) / len(pairs)
        # After every two bowlers, a line with no name is more likely their team's total.
        return share > 0.5 if role in ("bowler", "surname") else share >= 0.5

    def _fill_down(self, lines: Iterator[Line], roles: list[Role]) -> Iterator[Line]:
        """Yield the lines, with each empty cell of these roles filled from the line above."""
        above: Line | None = None
        for line in lines:
            cells = list(line.cells)
            if above is not None:
                for role in self._roles_to_repeat(line, above, roles):
                    position = self._position[role]
                    if not cells[position] and above.cells[position]:
                        cells[position] = above.cells[position]
                        self.filled_down.add(position)
            above = line._replace(cells=cells)
            yield above

    def _roles_to_repeat(self, line: Line, above: Line, roles: list[Role]) -> list[Role]:
        # An empty line ends a team or a bowler's games, but a night goes on.
        between = range(above.number + 1, line.number)
        if not self._totals_lines.issuperset(between):
            return [role for role in roles if role == "night"]
        is_same_bowler = "bowler" in roles and not self._cell(line, "bowler")
        return [*roles, "handicap"] if is_same_bowler and "handicap" in self._position else roles


def _names_a_total(cell: str, labels: set[str]) -> bool:
    """Return whether the cell is like "Average", "Scratch Total", or "Reds Total" for a label."""
    subject = subject_of_total(cell)
    if not subject:
        return subject == ""
    # A bowler may be called "Mean Gene".
    return subject in labels and any(map(is_total, cell.split()))
