"""A league's rows, and what they say of each bowler."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ludoteca._core import BowlingGame
from ludoteca.errors import LudotecaError
from ludoteca.tabular import Record, Tabular


@dataclass(frozen=True, slots=True)
class Row:
    """One game of a sheet. A field is None where the sheet gives none.

    `line_number` counts from 1. `recorded` is the sheet's own score, and `cells` holds its other
    columns. `problem` is an error, not raised, that says why the row is illegal, unfinished,
    without throws, or at odds with `recorded`.
    """

    line_number: int
    bowler: str | None
    game: BowlingGame | None
    recorded: int | None
    problem: LudotecaError | None
    cells: dict[str, str] | None

    @property
    def score(self) -> int | None:
        """The true score, if the game is legal and finished."""
        return self.game.score() if self.game is not None and self.game.is_over else None


class Bowler(NamedTuple):
    """One bowler's finished games, by their true scores.

    `strike_rate` is the share of frames that began with a strike. `spare_rate` is the share of the
    other frames that were spares, or None if there were no others.
    """

    bowler: str | None
    games: int
    average: float
    high_game: int
    strike_rate: float
    spare_rate: float | None


class Sheet(Tabular, list[Row]):
    """The list of rows that read_csv() returns."""

    _formats: ClassVar = {"line_number": ",", "recorded": ","}

    def bowlers(self) -> list[Bowler]:
        """Each bowler's figures, in order of appearance."""
        games = defaultdict(list)
        for row in self:
            if row.game is not None and row.game.is_over:
                games[row.bowler].append(row.game)
        return [_figures(name, finished) for name, finished in games.items()]

    def to_records(self) -> list[Record]:
        """One dict per row: line_number, bowler, line, score, recorded and problem."""
        return [
            {
                "line_number": row.line_number,
                "bowler": row.bowler,
                "line": row.game and row.game.notation,
                "score": row.score,
                "recorded": row.recorded,
                "problem": row.problem and str(row.problem),
            }
            for row in self
        ]

    def _caption(self) -> str:
        problems = sum(row.problem is not None for row in self)
        return f"Rows: {len(self):,}. With a problem: {problems:,}."


def _figures(name: str | None, games: list[BowlingGame]) -> Bowler:
    scores = [game.score() for game in games]
    kinds = Counter(frame.kind for game in games for frame in game.frames)
    second_balls = kinds["spare"] + kinds["open"]
    return Bowler(
        bowler=name,
        games=len(games),
        average=sum(scores) / len(scores),
        high_game=max(scores),
        strike_rate=kinds["strike"] / kinds.total(),
        spare_rate=kinds["spare"] / second_balls if second_balls else None,
    )
