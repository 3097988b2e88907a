"""What every layout reads from a row: who bowled, when, and the columns that we do not use."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import TypeAlias

from ludoteca._core import BowlingGame
from ludoteca.bowling.league import Row
from ludoteca.bowling.sheets import cells
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import Header
from ludoteca.errors import LudotecaError, NotationError

# A Line among them holds no game, and is skipped.
Rows: TypeAlias = Iterator[Row | Line]

_SAMPLE_ROWS = 20
# These are read, and also stay among a row's `cells`.
_KEPT = ("team", "night", "handicap", "game")


def sampled(lines: Iterator[Line]) -> tuple[list[Line], Iterator[Line]]:
    """The first few, to tell what a column holds, and then all of them."""
    sample = list(islice(lines, _SAMPLE_ROWS))
    return sample, chain(sample, lines)


@dataclass
class Table:
    """A block's header, and the columns that its layout has `used`, by role."""

    header: Header
    scoring: str
    tab: str | None
    used: dict[str, list[int]] = field(default_factory=dict)
    name_in: int | None = None
    """A column whose cells may start with "Name:"."""

    def __post_init__(self) -> None:
        self.take_one("bowler", "surname", "team", "night")
        if "bowler" not in self.used:
            self.take("ball_bowler")

    def take(self, role: str, most: int | None = None) -> list[int]:
        """The role's columns, which then count as used."""
        if indices := self.header.indices(role)[:most]:
            self.used[role] = indices
        return indices

    def take_one(self, *roles: str) -> None:
        """The likeliest column of each role."""
        for role in roles:
            self.take(role, 1)

    def prefer_pinfall(self, sample: list[Line]) -> None:
        """Of several columns that may be the score, a league's points or results come last."""
        self.header.roles.get("score", []).sort(
            key=lambda it: not any(cells.is_pinfall(line.cells[it[1]]) for line in sample)
        )

    def value(self, line: Line, role: str) -> str:
        """In the role's one column, or "" if there is none."""
        return cells.one_value(line.cells[self.used[role][0]]) if role in self.used else ""

    def handicap(self, line: Line) -> int:
        """For one game, as the sheet gives it."""
        return cells.integer(self.value(line, "handicap")) or 0

    def bowler(self, line: Line) -> str | None:
        """Several, if they took turns at one game."""
        if "ball_bowler" in self.used:
            names = dict.fromkeys(line.cells[index] for index in self.used["ball_bowler"])
            return cells.name(" / ".join(filter(None, names)))
        if self.name_in is not None:
            return cells.name(cells.name_and_line(line.cells[self.name_in])[0])
        name = line.cells[self.used["bowler"][0]] if "bowler" in self.used else ""
        if "surname" in self.used:
            name += " " + line.cells[self.used["surname"][0]]
        return cells.name(name)

    def row(
        self,
        line: Line,
        problem: LudotecaError | None,
        game: BowlingGame | None = None,
        recorded: int | None = None,
        total: int | None = None,
        in_series: bool = False,
    ) -> Row:
        """A Row for this line, with the layout's own fields."""
        if problem and any(line.cells[len(self.header.titles) :]):
            cause = {"reason": problem.reason, **problem.details}
            problem = NotationError("too_many_cells", cause=cause)
        team, night = cells.name(self.value(line, "team")), cells.name(self.value(line, "night"))
        who, others = self.bowler(line), self._other_cells(line) or None
        return Row(
            line.number,
            who,
            game,
            recorded,
            problem,
            others,
            team,
            night,
            self.tab,
            total,
            in_series,
        )

    @cached_property
    def _other_columns(self) -> list[tuple[int, str]]:
        taken = {at for role, it in self.used.items() if role not in _KEPT for at in it}
        return [(at, title) for at, title in enumerate(self.header.titles) if at not in taken]

    def _other_cells(self, line: Line) -> dict[str, str]:
        untitled = [(at, "") for at in range(len(self.header.titles), len(line.cells))]
        others: dict[str, str] = {}
        for at, title in self._other_columns + untitled:
            if title or line.cells[at]:
                key = title if title and title not in others else f"column {at + 1}"
                others[key] = line.cells[at]
        return others
