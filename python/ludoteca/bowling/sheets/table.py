"""What every layout reads from a row: who bowled, when, and the columns that we do not use."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from ludoteca.bowling.league import Row
from ludoteca.bowling.sheets import cells
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import Header
from ludoteca.errors import NotationError

# These are read, and also stay among a row's `cells`.
_KEPT = ("team", "night", "handicap", "game")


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
        self._taken: set[int] | None = None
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
        parts = (self.used[role][0] for role in ("bowler", "surname") if role in self.used)
        return cells.name(" ".join(line.cells[index] for index in parts))

    def row(self, line: Line, **fields: Any) -> Row:
        """A Row for this line, with the layout's own fields."""
        problem = fields.pop("problem", None)
        if problem and any(line.cells[len(self.header.titles) :]):
            cause = {"reason": problem.reason, **problem.details}
            problem = NotationError("too_many_cells", cause=cause)
        fields = {"bowler": self.bowler(line), "game": None, "recorded": None} | fields
        team, night = (cells.name(self.value(line, role)) for role in ("team", "night"))
        others = self._other_cells(line) or None
        return Row(
            line.number,
            problem=problem,
            cells=others,
            team=team,
            night=night,
            tab=self.tab,
            **fields,
        )

    def _other_cells(self, line: Line) -> dict[str, str]:
        if self._taken is None:
            self._taken = {at for role, it in self.used.items() if role not in _KEPT for at in it}
        others: dict[str, str] = {}
        for at, (cell, title) in enumerate(
            zip_longest(line.cells, self.header.titles, fillvalue="")
        ):
            if at not in self._taken and (title or cell):
                others[title if title and title not in others else f"column {at + 1}"] = cell
        return others
