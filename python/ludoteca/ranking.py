"""What a tournament of either game gives."""

from dataclasses import dataclass

from ludoteca.errors import OptionError
from ludoteca.tabular import Record, Tabular
from ludoteca.values import Standing


@dataclass(frozen=True, repr=False)
class Ranking(Tabular):
    """`rows` holds each entrant's Standing, best first."""

    rows: list[Standing]
    _entrants: dict[str, int]
    _rates: list[list[float]]
    _formats = dict.fromkeys(["mean_win_rate", "low", "high"], ".2%")

    @property
    def ranking(self) -> list[str]:
        """The names, best first: most match-ups won, then mean win rate."""
        return [row.name for row in self.rows]

    def win_rate(self, name_a: str, name_b: str) -> float:
        """The chance that `name_a` beats `name_b`, as the mean of both seats."""
        for name in (name_a, name_b):
            if name not in self._entrants:
                choices = tuple(self._entrants)
                raise OptionError("unknown_option", option="name", value=name, choices=choices)
        return self._rates[self._entrants[name_a]][self._entrants[name_b]]

    def to_records(self) -> list[Record]:
        """One dict per entrant: rank, name, wins, ties, losses and mean_win_rate."""
        return [{"rank": rank, **row._asdict()} for rank, row in enumerate(self.rows, 1)]
