"""How one table is to be read, and what all layouts share: who bowled, and when."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from ludoteca._core import UNSAVED_FORMULA, BowlingGame
from ludoteca.bowling.league import Row
from ludoteca.bowling.sheets.cells import (
    as_integer,
    as_name,
    as_single_value,
    is_blank,
    shortened,
    split_name,
)
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import Header, TableLayout
from ludoteca.bowling.sheets.titles import Role
from ludoteca.errors import LudotecaError, NotationError

Rows: TypeAlias = Iterator[Row | Line]
"""What a layout's reader yields: a Row for each game, and each Line that holds no game."""

# We read these columns, and also leave them among a row's `cells`.
_ROLES_KEPT_IN_CELLS: tuple[Role, ...] = ("team", "night", "handicap", "game", "scoring")
_LABEL_ROLES: tuple[Role, ...] = ("bowler", "surname", "team", "night")


class Series(NamedTuple):
    """The positions of one night's games in a line, and of their sum and handicap, if any."""

    night: str | None
    games: list[int]
    total: int | None
    handicap: int | None


class Labels(NamedTuple):
    """What all the games of one line share."""

    bowler: str | None
    team: str | None
    night: str | None
    other_cells: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class SheetTable:
    """All that was decided about one table of a sheet, before any of its rows was read."""

    header: Header
    layout: TableLayout | Literal["series_in_a_cell"]
    scoring: str
    tab: str | None
    used: Mapping[Role, list[int]]
    """The positions of the columns that the layout reads, by role."""
    series: list[Series]
    """Each series that a line holds. Only the two layouts of series have any."""
    has_names: bool
    """Whether its lines name their bowlers, so that a line with no name is a mistake."""
    handicap_is_for_series: bool
    """Whether a handicap is for a whole series, and not for each of its games."""

    @cached_property
    def has_teams_alone(self) -> bool:
        """Whether each score is a team's total, as the table has teams and no bowlers."""
        has_totals = self.layout in ("totals", "series", "series_in_a_cell")
        return has_totals and "team" in self.used and not self.has_names

    def value(self, line: Line, role: Role) -> str:
        """Return the line's value in the role's column, or "" if no such column is used."""
        if role not in self.used:
            return ""
        return as_single_value(line.cells[self.used[role][0]])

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
        """Return the line's bowler, team and night, and the cells of its other columns."""
        team, night = as_name(self.value(line, "team")), as_name(self.value(line, "night"))
        return Labels(self.bowler(line), team, night, self._other_cells(line))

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
        bowler, team, night, other_cells = labels or self.labels(line)
        handicap = self.value(line, "handicap") if handicap is None else handicap
        extra_pins = as_integer(handicap)
        if problem is None and bowler is None and self.has_names:
            problem = NotationError("no_bowler")
        # Only the teams' totals depend on a handicap.
        is_bad_handicap = extra_pins is None and handicap and not is_blank(handicap)
        if problem is None and is_bad_handicap and "team" in self.used:
            problem = NotationError("handicap_not_a_number", cell=shortened(handicap))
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
        )

    def _formula_problem(self, line: Line, problem: LudotecaError | None) -> LudotecaError | None:
        """Return a formula's lack of a value, if that spoils the row, and else `problem`."""
        for role, positions in self.used.items():
            # The other games of a series are still known.
            if problem is not None or role in _LABEL_ROLES:
                for position in positions:
                    if line.cells[position] == UNSAVED_FORMULA:
                        title = shortened(self.header.titles[position])
                        return NotationError("formula_without_value", column=title)
        return problem

    @cached_property
    def _other_columns(self) -> list[tuple[int, str]]:
        """The position and the title of each column that goes into a row's `cells`."""
        left_out = set()
        for role, positions in self.used.items():
            if role not in _ROLES_KEPT_IN_CELLS:
                left_out.update(positions)
        return [
            (position, title)
            for position, title in enumerate(self.header.titles)
            if position not in left_out
        ]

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
