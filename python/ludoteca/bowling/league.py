"""A league's sheet: its rows, and what was used and skipped in reading it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ludoteca._core import BowlingGame
from ludoteca.bowling import figures
from ludoteca.bowling.figures import Bowler, Handicap, Standing, Team
from ludoteca.errors import LudotecaError
from ludoteca.messages import Words
from ludoteca.pickling import opens_old_pickles
from ludoteca.tabular import Record, Table, Tabular

# Released pickles look for Bowler here.
__all__ = ["Bowler", "Row", "Sheet", "Skipped"]


@opens_old_pickles
@dataclass(frozen=True, slots=True)
class Row:
    """One game of a sheet. A field is None where the sheet gives none.

    `line_number` counts from 1, within a workbook's `tab`. `recorded` is the sheet's own score, and
    `cells` holds its other columns. `problem` is an error, not raised, that says why the row is
    illegal, unfinished, without throws, or at odds with the sheet's figures. In a sheet of totals,
    there is a `total` in place of a `game`. The games of a row `in_series` share its line number.
    """

    line_number: int
    bowler: str | None
    game: BowlingGame | None
    recorded: int | None
    problem: LudotecaError | None
    cells: dict[str, str] | None
    team: str | None = None
    night: str | None = None
    tab: str | None = None
    total: int | None = None
    in_series: bool = False

    @property
    def score(self) -> int | None:
        """The true score, if the game is legal and finished; in a sheet of totals, the total."""
        return self.game.score() if self.game is not None and self.game.is_over else self.total


class Skipped(NamedTuple):
    """A line that holds no game, or with no `line_number`, a whole tab.

    `reason` is "skipped_summary", "skipped_empty", "skipped_text" or "skipped_tab".
    """

    tab: str | None
    line_number: int | None
    reason: str


class Sheet(Tabular, list[Row]):
    """The list of rows that read_sheet() returns.

    `columns` has the title of each role that was found, and `unused` the other titles. `tabs` names
    a workbook's tabs that held games, and `skipped` has each line or tab that held none.
    """

    _formats = dict.fromkeys(["line_number", "recorded"], ",")

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        super().__init__(rows)
        self.columns: dict[str, str] = {}
        self.unused: list[str] = []
        self.tabs: list[str] = []
        self.skipped: list[Skipped] = []

    def __new__(cls, rows: Iterable[Row] = ()) -> "Sheet":
        # A released pickle has only the rows, and unpickling does not call __init__.
        sheet = super().__new__(cls)
        cls.__init__(sheet)
        return sheet

    def bowlers(self) -> Table[Bowler]:
        """Each Bowler's figures, in order of appearance."""
        return figures.bowlers(self._games())

    def standings(self, *, handicap: Handicap | None = None) -> Table[Standing]:
        """Each bowler's Standing, best average first."""
        return figures.standings(self._games(), handicap)

    def teams(self, *, handicap: Handicap | None = None) -> Table[Team]:
        """Each Team's totals, most pins first. A game counts for the team in its own row."""
        return figures.teams(self._games(), handicap)

    def to_records(self) -> list[Record]:
        """One dict per row: line_number, bowler, line, score, recorded, problem, and the sheet's
        other columns."""
        records: list[Record] = [
            {
                "line_number": row.line_number,
                "bowler": row.bowler,
                "line": row.game and row.game.notation,
                "score": row.score,
                "recorded": row.recorded,
                "problem": row.problem and str(row.problem),
            }
            | ({"tab": row.tab} if len(self.tabs) > 1 else {})
            for row in self
        ]
        for title, key in self._titles().items():
            for record, row in zip(records, self, strict=True):
                record[key] = (row.cells or {}).get(title)
        return records

    def _games(self) -> list[figures.Game]:
        return [
            figures.Game(row.bowler, row.team, _night(row), score, row.game)
            for row in self
            if (score := row.score) is not None
        ]

    def _caption(self) -> str:
        problems = sum(row.problem is not None for row in self)
        return Words()("caption_sheet", rows=len(self), problems=problems)

    def _shown(self) -> list[Record]:
        records, lang = self.to_records(), Words().lang
        for record, row in zip(records, self, strict=True):
            record["problem"] = row.problem and row.problem.message(lang)
        return records

    def _own_titles(self) -> Collection[str]:
        return self._titles().values()

    def _titles(self) -> dict[str, str]:
        """The key in a record for each of the sheet's other columns."""
        taken = {"line_number", "bowler", "line", "score", "recorded", "problem"}
        taken |= {"tab"} if len(self.tabs) > 1 else set()
        keys = {}
        for title in dict.fromkeys(title for row in self for title in row.cells or ()):
            keys[title] = f"{title} (sheet)" if title in taken else title
            taken.add(keys[title])
        return keys


def _night(row: Row) -> object:
    return (row.tab, row.line_number) if row.in_series else row.night
