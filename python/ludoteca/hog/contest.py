"""Tournaments between Hog strategies."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludoteca import _core
from ludoteca.errors import OptionError
from ludoteca.hog.course import StrategyFunction
from ludoteca.tabular import Record, Tabular
from ludoteca.values import Standing


@dataclass(frozen=True, repr=False)
class Standings(Tabular):
    """The result of tournament(). `rows` holds each strategy's Standing, best first."""

    rows: list[Standing]
    _entrants: dict[str, int]
    _rates: list[list[float]]
    _formats = dict.fromkeys(["rank", "wins", "ties", "losses"], ",") | {"mean_win_rate": ".2%"}

    @property
    def ranking(self) -> list[str]:
        """The names, best first: most match-ups won, then mean win rate."""
        return [row.name for row in self.rows]

    def win_rate(self, name_a: str, name_b: str) -> float:
        """The exact chance that `name_a` beats `name_b`, as the mean of both seats."""
        for name in (name_a, name_b):
            if name not in self._entrants:
                choices = tuple(self._entrants)
                raise OptionError("unknown_option", option="name", value=name, choices=choices)
        return self._rates[self._entrants[name_a]][self._entrants[name_b]]

    def to_records(self) -> list[Record]:
        """One dict per strategy: rank, name, wins, ties, losses and mean_win_rate."""
        return [{"rank": rank, **row._asdict()} for rank, row in enumerate(self.rows, 1)]

    def _caption(self) -> str:
        return "Hog tournament: every pair of strategies, solved exactly"


def tournament(
    strategies: Mapping[str, int | StrategyFunction],
    *,
    goal: int = 100,
    bonus: str | None = "sus_fuss",
    threads: int | None = None,
) -> Standings:
    """Solve every pair of up to 2,000 named strategies, on all cores unless `threads` says.

    >>> tournament({"one": 1, "six": 6, "five": always_roll(5)}).ranking
    ['six', 'five', 'one']
    """
    if not isinstance(strategies, Mapping) or not all(isinstance(name, str) for name in strategies):
        raise TypeError("expected a dict from names, which are strings, to strategies")
    rates, rows = _core.play_tournament(list(strategies.items()), goal, bonus, threads)
    return Standings(rows, {name: index for index, name in enumerate(strategies)}, rates)
