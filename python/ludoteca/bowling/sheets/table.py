"""How one table is to be read, and what all layouts share: who bowled, and when."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple, TypeAlias

from ludoteca._core import HIGHEST_BOWLING_SCORE, UNSAVED_FORMULA
from ludoteca.bowling.league import Row, Skipped, SkipReason
from ludoteca.bowling.names import ABSENT_WORDS, is_placeholder, name_key
from ludoteca.bowling.sheets.cells import (
    as_integer,
    as_name,
    as_single_value,
    has_words,
    is_blank,
    shortened,
    split_name,
    split_series,
)
from ludoteca.bowling.sheets.checks import Game, Problem
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import Header, TableLayout
from ludoteca.bowling.sheets.saved_titles import all_titles
from ludoteca.bowling.sheets.titles import Role, is_plainly_a_score, is_summary
from ludoteca.errors import NotationError
from ludoteca.text import folded

Rows: TypeAlias = Iterator[Row | Skipped]
"""What a layout's reader yields: a Row for each game, and each line that holds no game."""

# We read these columns, and also leave them among a row's `cells`.
_KEPT_IN_CELLS = {"team", "night", "season", "present", "absent", "handicap", "game", "scoring"}
_YES = {"yes", "y", "true", "1", "x", "p", "present", "sim", "s", "verdadeiro", "presente", "✓"}
_NO = {"no", "n", "false", "0", "-", "nao", "falso"}
_MEANS_ABSENT: dict[Role | None, set[str]] = {"present": _NO | {"f", "a"}, "absent": _YES}
_NAME_ROLES = {"bowler", "surname"}


class Series(NamedTuple):
    """The positions of one night's games in a line, and of their sum and handicap, if any."""

    night: str | None
    games: list[int]
    total: int | None
    handicap: int | None

    def written_in(self, line: Line) -> tuple[list[str], str]:
        """Return the line's games and their sum, as text."""
        games = [as_single_value(line.cells[at]) for at in self.games]
        total = "" if self.total is None else as_single_value(line.cells[self.total])
        return (len(games) == 1 and split_series(games[0])) or games, total


@dataclass(frozen=True)
class SheetTable:
    """All that was decided about one table of a sheet, from the `sample` of its first lines."""

    header: Header
    sample: list[Line]
    layout: TableLayout
    scoring: str
    tab: str | None
    used: Mapping[Role, list[int]]
    """The positions of the columns that the layout reads, by role."""
    series: list[Series]
    """Each series that a line holds. Only the layout of series has any."""

    @cached_property
    def filled_roles(self) -> set[Role]:
        """The roles whose columns are not empty, so that an empty cell there may be a mistake."""
        return {role for role in self.used if any(self.value(line, role) for line in self.sample)}

    @cached_property
    def handicap_is_for_series(self) -> bool:
        """Whether the sheet's sums add the handicap once to a series, and not to each game."""
        once = for_each_game = 0
        for line, series in product(self.sample, self.series):
            cells, written_sum = series.written_in(line)
            games = list(filter(None, map(as_integer, cells)))
            if len(games) > 1 and (handicap := as_integer(self.handicap(line, series))):
                once += as_integer(written_sum) == sum(games) + handicap
                for_each_game += as_integer(written_sum) == sum(games) + handicap * len(games)
        return once > for_each_game

    @cached_property
    def has_teams_alone(self) -> bool:
        """Whether each score is a team's total, as the table has teams and no bowlers."""
        has_totals = self.layout in ("totals", "series")
        return has_totals and "team" in self.used and not self.filled_roles & _NAME_ROLES

    @property
    def is_a_saved_night(self) -> bool:
        """Whether it has exactly the titles that we save, under which games may repeat."""
        # Excel adds empty columns, once a cell beside the table has been used.
        titles = [title for title in self.header.titles if title]
        return self.layout == "line" and all_titles(titles) is not None

    @cached_property
    def may_have_only_a_score(self) -> bool:
        """Whether a line with no frames is a game too. A "Total" might be a series instead."""
        titles = [self.header.titles[at] for at in self.used.get("score", [])]
        is_plain = any(map(is_plainly_a_score, titles)) and "handicap" not in self.used
        return is_plain and self.layout != "line"

    @cached_property
    def highest_total(self) -> int:
        """The highest total that one game can have. A team has at most eight bowlers."""
        return HIGHEST_BOWLING_SCORE * (8 if self.has_teams_alone else 1)

    @cached_property
    def game_positions(self) -> list[int]:
        """The positions of the columns from which its games are read."""
        roles: tuple[Role, ...] = ("games", "balls", "frames", "rolls", "line", "score")
        return next(self.used[role] for role in roles if role in self.used)

    def skip(self, line: Line, reason: SkipReason = "skipped_empty") -> Skipped:
        """Return the record of a line that holds no game."""
        return Skipped(self.tab, line.number, reason)

    def value(self, line: Line, role: Role) -> str:
        """Return the line's value in the role's column, or "" if no such column is used."""
        return as_single_value(line.cells[self.used[role][0]]) if role in self.used else ""

    def bowler(self, line: Line) -> str | None:
        """Return the bowler's name. If several took turns at one game, their names are joined."""
        if "ball_bowler" in self.used:
            names = dict.fromkeys(line.cells[position] for position in self.used["ball_bowler"])
            return as_name(" / ".join(filter(None, names)))
        if "bowler" not in self.used and "line" in self.used:
            # The name may come before the score line, as in "Ana: X 7/".
            name, _ = split_name(line.cells[self.used["line"][0]])
            return as_name(name)
        name = line.cells[self.used["bowler"][0]] if "bowler" in self.used else ""
        if "surname" in self.used:
            name += " " + line.cells[self.used["surname"][0]]
        return as_name(name)

    def handicap(self, line: Line, series: Series | None) -> str:
        """Return the handicap that the line gives to this series, or else to its only game."""
        if series is None:
            return self.value(line, "handicap")
        return "" if series.handicap is None else as_single_value(line.cells[series.handicap])

    def make_row(self, line: Line, game: Game) -> Row:
        """Return the Row for a line that holds one game."""
        return self.make_rows(line, [(None, [game])])[0]

    def make_rows(self, line: Line, nights: list[tuple[Series | None, list[Game]]]) -> list[Row]:
        """Return a Row for each game of each series, with the line's bowler, team and cells."""
        bowler, cells = self.bowler(line), self._other_cells(line)
        team = as_name(self.value(line, "team")) if "team" in self.used else None
        night = as_name(self.value(line, "night")) if "night" in self.used else None
        season = as_name(self.value(line, "season")) if "season" in self.used else None
        is_absent, unclear = self._read_remarks(line)
        if bowler is None and self.filled_roles & _NAME_ROLES:
            unclear = NotationError("no_bowler")
        elif team is None and "team" in self.filled_roles:
            unclear = NotationError("no_team_given")
        has_a_formula = UNSAVED_FORMULA in line.cells
        rows = []
        for series, games in nights:
            handicap, bad_handicap = self._read_handicap(line, series, bowler)
            for index, (problem, game, recorded, total) in enumerate(games):
                problem = problem or unclear or bad_handicap
                if problem or has_a_formula:
                    problem = self._with_its_cause(problem, line)
                share = handicap
                if handicap and self.handicap_is_for_series:
                    # These shares add up to the handicap exactly.
                    share = (handicap + index) // len(games)
                row = Row(
                    line.number,
                    bowler,
                    game,
                    recorded,
                    problem,
                    cells.copy() if cells else None,
                    team,
                    as_name(series.night) if series and series.night else night,
                    self.tab,
                    total,
                    series is not None,
                    share,
                    season,
                    is_absent,
                )
                rows.append(row)
        return rows

    def _read_handicap(
        self, line: Line, series: Series | None, bowler: str | None
    ) -> tuple[int | None, Problem]:
        if "handicap" not in self.used or (series and series.handicap is None):
            return None, None
        written = self.handicap(line, series)
        # Only the teams' totals depend on a handicap.
        if as_integer(written) is None and "team" in self.used:
            if not is_blank(written):
                return None, NotationError("handicap_not_a_number", cell=shortened(written))
            if not written and "handicap" in self.filled_roles and not is_placeholder(bowler):
                return None, NotationError("no_handicap_given")
        return as_integer(written), None

    def _read_remarks(self, line: Line) -> tuple[bool, Problem]:
        """Return whether the line is marked absent, and a problem if a remark leaves a doubt."""
        for position, role in self._remark_columns:
            written = line.cells[position]
            if role is None and not has_words(written):
                continue
            cell = folded(as_single_value(written))
            # In a column that we do not know, "ABS" may be anything.
            if name_key(cell) in ABSENT_WORDS - {"abs"} or cell in _MEANS_ABSENT.get(role, ()):
                return True, None
            is_answered = cell or (role == "present" and role in self.filled_roles)
            if role and is_answered and cell not in _YES | _NO:
                return False, NotationError("presence_unclear", cell=shortened(written))
            # "Blind score" may mark an absence, but "falta pagar" does not.
            if is_placeholder(cell) or (is_summary(cell) and self.header.titles[position]):
                return False, NotationError("remark_unclear", cell=shortened(written))
        return False, None

    @cached_property
    def _remark_columns(self) -> list[tuple[int, Role | None]]:
        """Each column that may hold a word such as "blind", with its role if it has one."""
        roles = {positions[0]: role for role, positions in self.used.items()}
        columns = [(at, roles.get(at)) for at, _ in self._other_columns]
        return [(at, role) for at, role in columns if role is None or role in _MEANS_ABSENT]

    def _with_its_cause(self, problem: Problem, line: Line) -> Problem:
        """Return the problem as one of a formula with no value, or of a stray delimiter, if so."""
        for role, positions in self.used.items():
            # A formula in place of one game leaves the other games of a series as they are.
            if problem or role in (*_NAME_ROLES, "team", "night"):
                for position in positions:
                    if line.cells[position] == UNSAVED_FORMULA:
                        title = shortened(self.header.titles[position])
                        return NotationError("formula_without_value", column=title)
        if problem and any(line.cells[len(self.header.titles) :]):
            cause = {"reason": problem.reason, **problem.details}
            return NotationError("too_many_cells", cause=cause)
        return problem

    @cached_property
    def _other_columns(self) -> list[tuple[int, str]]:
        """The position and the title of each column that goes into a row's `cells`."""
        roles = self.used.keys() - _KEPT_IN_CELLS
        left_out = {at for role in roles for at in self.used[role]}
        return [(at, title) for at, title in enumerate(self.header.titles) if at not in left_out]

    def _other_cells(self, line: Line) -> dict[str, str]:
        """Return a row's `cells`. A column with no title of its own is named by its number."""
        columns, width = self._other_columns, len(self.header.titles)
        if len(line.cells) > width:
            columns = columns + [(position, "") for position in range(width, len(line.cells))]
        cells: dict[str, str] = {}
        for position, title in columns:
            if title and title not in cells:
                cells[title] = line.cells[position]
            elif title or line.cells[position]:
                cells[column_name(position)] = line.cells[position]
        return cells


def column_name(position: int) -> str:
    """Return the name of a column that has no title, or only the title of an earlier column."""
    return f"column {position + 1}"
