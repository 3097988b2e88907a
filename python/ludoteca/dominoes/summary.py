"""The result of a simulation."""

import math
import operator
from dataclasses import dataclass, field
from typing import Any

from ludoteca._core import DominoGame, Rules, simulated_game
from ludoteca.errors import OptionError
from ludoteca.tabular import Record, Tabular
from ludoteca.values import opens_old_pickles
from ludoteca.words import Words

_Z_FOR_95_PERCENT = 1.959963984540054


@opens_old_pickles
@dataclass(frozen=True, repr=False)
class Summary(Tabular):
    """The result of simulate(). Each list has one entry per seat.

    `games`, `ties` and `blocked` count games. `wins` counts the games that a seat's side won
    without a tie, and `starter_wins` those that the starter's side won. `shares` is each side's
    share of the wins, with each tie split. Pass `seed` to simulate() to repeat the run.

    With a `target`, those numbers count whole matches. The exception is `blocked`, which counts
    single games, out of the `deals` that were played.

    With `detail=True`, `details` is a dict of columns, with one row for each game. The columns are
    seed, starter, winner, blocked, points and moves. game() returns the game of a row.
    """

    bots: list[str] = field(compare=False)
    rules: Rules
    seed: int
    games: int
    ties: int
    blocked: int
    starter_wins: int
    wins: list[int]
    shares: list[float]
    target: int | None = None
    deals: int | None = field(default=None, compare=False)
    details: dict[str, list[Any]] | None = field(default=None, compare=False)
    # The moves of every game, in rows of one width.
    _moves: bytearray = field(default_factory=bytearray, compare=False)
    _formats = dict.fromkeys(["share", "low", "high"], ".2%") | {"wins": ","}

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """A 95% Wilson interval, as (low, high), for each share."""
        return [wilson_interval(share, self.games) for share in self.shares]

    @property
    def starter_interval(self) -> tuple[float, float]:
        """A 95% Wilson interval, as (low, high), for the share that the starter's side won."""
        return wilson_interval(self.starter_wins / self.games, self.games)

    def game(self, row: int) -> DominoGame:
        """Return the game in this row of `details`, as it was played. It needs `detail=True`.

        Use undo() to step back through it, or review() to see where a seat went wrong.

        >>> from ludoteca.dominoes import simulate
        >>> summary = simulate(["heaviest", "random"], 3, seed=1, detail=True)
        >>> summary.game(0).result.points
        25
        """
        if isinstance(row, bool):
            raise TypeError("expected an integer, not bool")
        row = operator.index(row)
        if self.details is None or not self._moves:
            raise OptionError("needs_detail")
        if not -self.games <= row < self.games:
            raise OptionError("out_of_range", option="row", lowest=0, highest=self.games - 1)
        # As in a list, -1 is the last row.
        row %= self.games
        width = len(self._moves) // self.games
        moves = self._moves[row * width : (row + 1) * width]
        return simulated_game(len(self.bots), self.rules, self.details["seed"][row], moves)

    def to_records(self) -> list[Record]:
        """Return one dict per seat: seat, bot, wins, share, and the interval's low and high."""
        seats = enumerate(zip(self.bots, self.wins, self.shares, self.intervals, strict=True))
        return [
            {"seat": seat, "bot": bot, "wins": wins, "share": share, "low": low, "high": high}
            for seat, (bot, wins, share, (low, high)) in seats
        ]

    def _caption(self) -> str:
        key = "caption_games" if self.target is None else "caption_matches"
        low, high = self.starter_interval
        return Words()(key, **vars(self), low=low, high=high)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """Return the 95% Wilson interval, as (low, high), for a share measured over so many games."""
    spread = _Z_FOR_95_PERCENT**2 / games
    centre = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    # Rounding must not put a share of 0 or 1 outside its own interval.
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))
