"""What a simulation found."""

import math
from dataclasses import dataclass, field
from typing import Any

from ludoteca._core import Rules
from ludoteca.messages import Words
from ludoteca.pickling import opens_old_pickles
from ludoteca.tabular import Record, Tabular

_Z_FOR_95_PERCENT = 1.959963984540054


@opens_old_pickles
@dataclass(frozen=True, repr=False)
class Summary(Tabular):
    """The result of simulate(). The lists have one entry per seat.

    `games`, `ties` and `blocked` are counts. `wins` counts the games that a seat's side won
    outright, and `starter_wins` those that the starter's side did. `shares` is each side's share of
    wins, with ties split. `seed` repeats the run. With a `target`, all these count whole matches,
    but for `blocked`, which is out of the `deals` played in them. `details`, if asked for, has a
    list for each of seed, starter, winner, blocked, points and moves, with a row for each game.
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
    _formats = dict.fromkeys(["share", "low", "high"], ".2%") | {"wins": ","}

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """A 95% Wilson interval, as (low, high), for each share."""
        return [wilson_interval(share, self.games) for share in self.shares]

    def to_records(self) -> list[Record]:
        """One dict per seat: seat, bot, wins, share, and its interval's low and high."""
        seats = enumerate(zip(self.bots, self.wins, self.shares, self.intervals, strict=True))
        return [
            {"seat": seat, "bot": bot, "wins": wins, "share": share, "low": low, "high": high}
            for seat, (bot, wins, share, (low, high)) in seats
        ]

    def _caption(self) -> str:
        return Words()("caption_games" if self.target is None else "caption_matches", **vars(self))


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """At 95%."""
    spread = _Z_FOR_95_PERCENT**2 / games
    centre = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    # Rounding must not put a share of 0 or 1 outside its own interval.
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))
