"""Finding the lines of a table that may hold games, and whose games they are."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from ludoteca.bowling.league import SkipReason
from ludoteca.bowling.names import name_key
from ludoteca.bowling.nights import without_time
from ludoteca.bowling.sheets.cells import has_words
from ludoteca.bowling.sheets.grid import Line, peek
from ludoteca.bowling.sheets.header import Header
from ludoteca.bowling.sheets.titles import (
    LABEL_ROLES,
    Role,
    is_no_bowler,
    is_sum_word,
    normalize_title,
    subject_of_total,
)

_SAMPLE_LINES = 200
# People write these once for a group of lines. A CSV file also saves a merged cell in that way.
_GROUP_ROLES: tuple[Role, ...] = ("season", "night", "bowler", "surname", "game")


class GameLines:
    """A table's lines, without its totals and its text. `skip` is told of each that is left out."""

    def __init__(self, header: Header, skip: Callable[[int, SkipReason], None]) -> None:
        self._header = header
        self._skip = skip
        self._totals_lines: set[int] = set()
        self._position = {role: at for role in LABEL_ROLES for at in header.positions(role)[:1]}
        left_of_games = header.titles[: min(header.game_positions, default=0)]
        untitled = [at for at, title in enumerate(left_of_games) if not title]
        self._label_positions = [*untitled, *self._position.values()]

    def among(self, lines: Iterator[Line]) -> Iterator[Line]:
        """Return the lines that may hold games, each with its bowler, team and night filled in."""
        sample, lines = peek(self._without_totals_or_text(lines), _SAMPLE_LINES)
        roles = [role for role in _GROUP_ROLES if self._is_written_once(role, sample)]
        lines = self._fill_down(lines, roles) if roles else lines
        return iter(self._fill_teams(list(lines))) if "team" in self._position else lines

    def _without_totals_or_text(self, lines: Iterator[Line]) -> Iterator[Line]:
        # The names and nights of the lines so far, which may come back as "Reds Total".
        labels: set[str] = set()
        for line in lines:
            if self._is_totals_line(line, labels):
                self._totals_lines.add(line.number)
                self._skip(line.number, "skipped_summary")
            elif len(line.cells) - line.cells.count("") == 1 and self._is_text(line):
                self._skip(line.number, "skipped_text")
            else:
                labels.update([normalize_title(line.cells[at]) for at in self._position.values()])
                yield line

    def _is_text(self, line: Line) -> bool:
        """Return whether a line's only cell is a heading or a footnote, and labels no game."""
        [(position, cell)] = [pair for pair in enumerate(line.cells) if pair[1]]
        header = self._header
        may_be_a_game = position in header.game_positions and (
            header.layout == "line" or len(header.titles) == 1
        )
        return has_words(cell) and position not in self._position.values() and not may_be_a_game

    def _is_totals_line(self, line: Line, labels: set[str]) -> bool:
        """Return whether one of the line's cells says that it holds totals or averages."""
        bowler = self._cell(line, "bowler")
        if is_no_bowler(bowler):
            return True
        # In any other column of someone's line, a total is a remark or a box of its own.
        for position in self._label_positions if bowler else range(len(line.cells)):
            cell = line.cells[position]
            subject = subject_of_total(cell)
            if subject is None:
                continue
            # A team with a bowler may be called "Media", or "Total Chaos".
            is_team = bowler and position == self._position.get("team")
            if is_sum_word(cell) or (not is_team and (subject == "" or subject in labels)):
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
            if above is not None:
                for role in self._roles_to_repeat(line, above, roles):
                    at = self._position[role]
                    line.cells[at] = line.cells[at] or above.cells[at]
            above = line
            yield line

    def _fill_teams(self, lines: list[Line]) -> list[Line]:
        """Return the lines, with teams filled in on each night that has each team only once."""
        at = self._position["team"]
        if all(line.cells[at] for line in lines):
            return lines
        nights = [(self._cell(it, "season"), without_time(self._cell(it, "night"))) for it in lines]
        teams = [name_key(line.cells[at]) for line in lines]
        written = Counter(
            (night, team)
            for line, night, team in zip(lines, nights, teams, strict=True)
            # A subtotal that is named after its team does not write the team again.
            if team not in ("", name_key(self._cell(line, "bowler")))
        )
        unclear_nights = {night for (night, _), times in written.items() if times > 1}
        # In a sheet that is sorted by team, one team's lines go on from night to night.
        goes_on = not any(team and team == below for team, below in pairwise(teams))
        for (above, night_above), (line, night) in pairwise(zip(lines, nights, strict=True)):
            may_fill = night not in unclear_nights and (goes_on or night == night_above)
            if may_fill and self._follows(line, above):
                line.cells[at] = line.cells[at] or above.cells[at]
        return lines

    def _follows(self, line: Line, above: Line) -> bool:
        """Return whether no empty line comes between, to end a team or a bowler's games."""
        return self._totals_lines.issuperset(range(above.number + 1, line.number))

    def _roles_to_repeat(self, line: Line, above: Line, roles: list[Role]) -> list[Role]:
        if not self._follows(line, above):
            return [role for role in roles if role in ("season", "night")]
        is_same_bowler = "bowler" in roles and not self._cell(line, "bowler")
        return [*roles, "handicap"] if is_same_bowler and "handicap" in self._position else roles
