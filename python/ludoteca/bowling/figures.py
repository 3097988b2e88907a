"""A league's figures, by bowler and by team."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ludoteca._core import BowlingGame, league_average, league_handicap
from ludoteca.tabular import Table


@dataclass(frozen=True)
class Handicap:
    """A `percent` of the `base` less the average, without its fraction, and never below 0.

    >>> Handicap(base=220, percent=90).for_average(149)
    63
    """

    base: int = 220
    percent: int = 90

    def __post_init__(self) -> None:
        self.for_average(0)

    def for_average(self, average: int) -> int:
        """The pins that each game gains."""
        return league_handicap(self.base, self.percent, average)


class Game(NamedTuple):
    """One game that counts. Games with the same `night` make a series."""

    bowler: str | None
    team: str | None
    night: object
    score: int
    throws: BowlingGame | None


class Bowler(NamedTuple):
    """One bowler's finished games, by their true scores.

    `strike_rate` is the share of frames that began with a strike, and `spare_rate` the share of the
    other frames that were spares. Each is None if the sheet shows no such frames.
    """

    bowler: str | None
    games: int
    average: float
    high_game: int
    strike_rate: float | None
    spare_rate: float | None


class Standing(NamedTuple):
    """A bowler's season, for the `team` that they bowled for most. The `average` drops its
    fraction.

    `high_series` is None if the sheet tells no nights apart, and `handicap` if none was asked for.
    """

    bowler: str | None
    team: str | None
    games: int
    pins: int
    average: int
    high_game: int
    high_series: int | None
    handicap: int | None


class Team(NamedTuple):
    """A team's season. With no handicap, `pins_with_handicap` is `pins`."""

    team: str | None
    games: int
    pins: int
    pins_with_handicap: int


def bowlers(games: list[Game]) -> Table[Bowler]:
    """In order of appearance."""
    rows = (_bowler(name, own) for name, own in _grouped(games, lambda it: it.bowler).items())
    formats = {"average": ".1f", "strike_rate": ".0%", "spare_rate": ".0%"}
    return Table(rows, "caption_bowlers", formats)


def standings(games: list[Game], handicap: Handicap | None) -> Table[Standing]:
    """Best average first, by its fraction too."""
    if handicap is not None and not isinstance(handicap, Handicap):
        raise TypeError(f"expected a Handicap, not {type(handicap).__name__}")
    by_bowler = _grouped(games, lambda it: it.bowler)
    rows = [_standing(name, own, handicap) for name, own in by_bowler.items()]
    rows.sort(key=lambda row: -row.pins / row.games)
    return Table(rows, "caption_standings", {"pins": ","})


def teams(games: list[Game], handicap: Handicap | None) -> Table[Team]:
    """Most pins first, with the handicap."""
    gains = {row.bowler: row.handicap or 0 for row in standings(games, handicap)}
    rows = [
        Team(name, len(own), _pins(own), _pins(own) + sum(gains[game.bowler] for game in own))
        for name, own in _grouped(games, lambda it: it.team).items()
    ]
    rows = rows if any(row.team for row in rows) else []
    rows.sort(key=lambda row: -row.pins_with_handicap)
    return Table(rows, "caption_teams", {"pins": ",", "pins_with_handicap": ","})


def _grouped(games: list[Game], key: Callable[[Game], str | None]) -> dict[str | None, list[Game]]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return groups


def _pins(games: Iterable[Game]) -> int:
    return sum(game.score for game in games)


def _bowler(name: str | None, games: list[Game]) -> Bowler:
    kinds = Counter(frame.kind for game in games if game.throws for frame in game.throws.frames)
    second_balls = kinds["spare"] + kinds["open"]
    return Bowler(
        bowler=name,
        games=len(games),
        average=_pins(games) / len(games),
        high_game=max(game.score for game in games),
        strike_rate=kinds["strike"] / kinds.total() if kinds else None,
        spare_rate=kinds["spare"] / second_balls if second_balls else None,
    )


def _standing(name: str | None, games: list[Game], handicap: Handicap | None) -> Standing:
    nights: Counter[object] = Counter()
    for game in games:
        nights[game.night] += game.score
    del nights[None]
    played_for = Counter(game.team for game in games if game.team)
    average = league_average(_pins(games), len(games))
    return Standing(
        bowler=name,
        team=max(played_for, key=played_for.__getitem__, default=None),
        games=len(games),
        pins=_pins(games),
        average=average,
        high_game=max(game.score for game in games),
        high_series=max(nights.values(), default=None),
        handicap=None if handicap is None else handicap.for_average(average),
    )
