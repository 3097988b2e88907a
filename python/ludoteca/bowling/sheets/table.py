"""How one table is to be read, and what all layouts share: who bowled, and when."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from ludoteca._core import UNSAVED_FORMULA, BowlingGame
from ludoteca.bowling.league import Row, Skipped, SkipReason
from ludoteca.bowling.names import ABSENT_WORDS, is_placeholder, name_key
from ludoteca.bowling.sheets.cells import (
    as_integer,
    as_name,
    as_single_value,
    is_blank,
    shortened,
    split_name,
    split_series,
)
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import Header, TableLayout
from ludoteca.bowling.sheets.titles import Role, is_summary
from ludoteca.errors import LudotecaError, NotationError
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

    def written_in(self, line: Line) -> tuple[list[str], str, str]:
        """Return the line's games, their sum and their handicap, as text."""
        games = [as_single_value(line.cells[at]) for at in self.games]
        total = "" if self.total is None else as_single_value(line.cells[self.total])
        handicap = "" if self.handicap is None else as_single_value(line.cells[self.handicap])
        return (len(games) == 1 and split_series(games[0])) or games, total, handicap


class Labels(NamedTuple):
    """What all the games of one line share."""

    bowler: str | None
    team: str | None
    night: str | None
    season: str | None
    other_cells: dict[str, str]
    is_absent: bool
    problem: LudotecaError | None


@dataclass(frozen=True, kw_only=True)
class SheetTable:
    """All that was decided about one table of a sheet, before any of its rows was read."""

    header: Header
    layout: TableLayout
    scoring: str
    tab: str | None
    used: Mapping[Role, list[int]]
    """The positions of the columns that the layout reads, by role."""
    series: list[Series]
    """Each series that a line holds. Only the layout of series has any."""
    filled_roles: set[Role]
    """The roles whose columns are not empty, so that an empty cell there may be a mistake."""
    handicap_is_for_series: bool
    """Whether a handicap is for a whole series, and not for each of its games."""

    @cached_property
    def has_teams_alone(self) -> bool:
        """Whether each score is a team's total, as the table has teams and no bowlers."""
        has_totals = self.layout in ("totals", "series")
        return has_totals and "team" in self.used and not self.filled_roles & _NAME_ROLES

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

    def labels(self, line: Line) -> Labels:
        """Return whose games the line holds, when they were bowled, and its other cells."""
        bowler, cells = self.bowler(line), self._other_cells(line)
        team, night = as_name(self.value(line, "team")), as_name(self.value(line, "night"))
        season = as_name(self.value(line, "season")) if "season" in self.used else None
        is_absent, problem = self._read_remarks(line)
        if bowler is None and self.filled_roles & _NAME_ROLES:
            problem = NotationError("no_bowler")
        elif team is None and "team" in self.filled_roles:
            problem = NotationError("no_team_given")
        return Labels(bowler, team, night, season, cells, is_absent, problem)

    def _read_remarks(self, line: Line) -> tuple[bool, LudotecaError | None]:
        """Return whether the line is marked absent, and a problem if a remark leaves a doubt."""
        for position, role in self._remark_columns:
            cell = folded(as_single_value(line.cells[position]))
            if name_key(cell) in ABSENT_WORDS or cell in _MEANS_ABSENT.get(role, ()):
                return True, None
            is_answered = cell or (role == "present" and role in self.filled_roles)
            if role and is_answered and cell not in _YES | _NO:
                return False, NotationError(
                    "presence_unclear", cell=shortened(line.cells[position])
                )
            # "Blind score" may mark an absence, but "falta pagar" does not.
            if is_placeholder(cell) or (is_summary(cell) and self.header.titles[position]):
                return False, NotationError("remark_unclear", cell=shortened(line.cells[position]))
        return False, None

    @cached_property
    def _remark_columns(self) -> list[tuple[int, Role | None]]:
        """Each column that may hold a word such as "blind", with its role if it has one."""
        roles = {positions[0]: role for role, positions in self.used.items()}
        columns = [(at, roles.get(at)) for at, _ in self._other_columns]
        return [(at, role) for at, role in columns if role is None or role in _MEANS_ABSENT]

    def make_row(
        self,
        line: Line,
        problem: LudotecaError | None,
        *,
        game: BowlingGame | None = None,
        recorded: int | None = None,
        total: int | None = None,
        series: Series | None = None,
        handicap: str | None = None,
        labels: Labels | None = None,
    ) -> Row:
        """Return a Row with these fields, and with the line's bowler, team, night and cells.

        `handicap` is the game's own, if that is not the text in the handicap's column. Give the
        line's `labels` if it has several games, so that they are worked out only once.
        """
        bowler, team, night, season, other_cells, is_absent, unclear = labels or self.labels(line)
        handicap = self.value(line, "handicap") if handicap is None else handicap
        extra_pins = as_integer(handicap)
        problem = problem or unclear
        has_handicaps = "handicap" in self.filled_roles and (
            not series or series.handicap is not None
        )
        # Only the teams' totals depend on a handicap.
        if problem is None and extra_pins is None and "team" in self.used:
            if handicap and not is_blank(handicap):
                problem = NotationError("handicap_not_a_number", cell=shortened(handicap))
            elif not handicap and has_handicaps and not is_placeholder(bowler):
                problem = NotationError("no_handicap_given")
        if UNSAVED_FORMULA in line.cells:
            problem = self._formula_problem(line, problem)
        # Cells beyond the header suggest that a stray delimiter caused the problem.
        if problem is not None and any(line.cells[len(self.header.titles) :]):
            cause = {"reason": problem.reason, **problem.details}
            problem = NotationError("too_many_cells", cause=cause)
        return Row(
            line.number,
            bowler,
            game,
            recorded,
            problem,
            dict(other_cells) or None,
            team,
            as_name(series.night) if series is not None and series.night else night,
            self.tab,
            total,
            series is not None,
            extra_pins,
            season,
            is_absent,
        )

    def _formula_problem(self, line: Line, problem: LudotecaError | None) -> LudotecaError | None:
        """Return a formula's lack of a value, if that spoils the row, and else `problem`."""
        for role, positions in self.used.items():
            # The other games of a series are still known.
            if problem is not None or role in (*_NAME_ROLES, "team", "night"):
                for position in positions:
                    if line.cells[position] == UNSAVED_FORMULA:
                        title = shortened(self.header.titles[position])
                        return NotationError("formula_without_value", column=title)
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
