"""Working out a league's statistics, by bowler and by team."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from ludoteca._core import BowlingGame, league_average, league_handicap
from ludoteca.tabular import Table


@dataclass(frozen=True)
class Handicap:
    """A league's rule for giving extra pins to weaker bowlers.

    The handicap is `percent` of the gap from a bowler's average up to `base`. It is rounded down,
    and is never below 0.

    >>> Handicap(base=220, percent=90).for_average(149)
    63
    """

    base: int = 220
    percent: int = 90

    def __post_init__(self) -> None:
        self.for_average(0)  # Refuses a bad base or percent at once.

    def for_average(self, average: int) -> int:
        """Return the pins that a bowler with this average adds to each game."""
        return league_handicap(self.base, self.percent, average)


class FinishedGame(NamedTuple):
    """One finished game. Games with the same `series` were bowled one after another.

    `handicap` is the sheet's own. `throws` is None if the sheet gives only the game's total.
    If its bowler `is_absent`, it counts only for the team.
    """

    bowler: str | None
    team: str | None
    night: int | date | str | None
    series: object
    score: int
    handicap: int
    throws: BowlingGame | None
    is_absent: bool


class Bowler(NamedTuple):
    """The statistics of one bowler's finished games, from their true scores.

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
    """A bowler's season. `team` is the one that they bowled for most.

    `average` is rounded down. `high_series` is None if the sheet does not say which games were
    bowled on the same night. `handicap` is None if none was asked for.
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
    """A team's season. With no handicap asked for and none in the sheet, the two sums are equal."""

    team: str | None
    games: int
    pins: int
    pins_with_handicap: int


def bowlers(games: list[FinishedGame]) -> Table[Bowler]:
    """Return each bowler's statistics, in the order in which the bowlers first appear."""
    rows = [_bowler(name, own_games) for name, own_games in _by_bowler(games).items()]
    formats = {"average": ".1f", "strike_rate": ".0%", "spare_rate": ".0%"}
    return Table(rows, "caption_bowlers", formats)


def standings(games: list[FinishedGame], handicap: Handicap | None) -> Table[Standing]:
    """Return each bowler's standing, sorted by the exact average with the best first."""
    _check_handicap(handicap)
    by_bowler = _by_bowler(games)
    rows = [_standing(name, own_games, handicap) for name, own_games in by_bowler.items()]
    rows.sort(key=lambda row: row.pins / row.games, reverse=True)
    return Table(rows, "caption_standings", {"pins": ","})


def teams(games: list[FinishedGame], handicap: Handicap | None) -> Table[Team]:
    """Return each team's totals, sorted by pins with handicap, with the most first.

    The games that have no team come last. The table is empty if no game has one.
    """
    _check_handicap(handicap)
    if handicap is not None:
        games = _with_handicap(games, handicap)
    rows = []
    if any(game.team for game in games):
        for name, own_games in _group_by(games, lambda game: game.team).items():
            pins = _total_pins(own_games)
            extra_pins = sum(game.handicap for game in own_games)
            rows.append(Team(name, len(own_games), pins, pins + extra_pins))
    rows.sort(key=lambda row: (row.team is not None, row.pins_with_handicap), reverse=True)
    uses_own = handicap is None and any(game.handicap for game in games)
    caption = "caption_teams_own_handicap" if uses_own else "caption_teams"
    return Table(rows, caption, {"pins": ",", "pins_with_handicap": ","})


def has_teams_alone(games: list[FinishedGame]) -> bool:
    """Return whether the games are those of teams, with no bowler named."""
    return any(game.team for game in games) and not any(game.bowler for game in games)


def _check_handicap(handicap: Handicap | None) -> None:
    if handicap is not None and not isinstance(handicap, Handicap):
        raise TypeError(f"expected a Handicap, not {type(handicap).__name__}")


def _with_handicap(games: list[FinishedGame], handicap: Handicap) -> list[FinishedGame]:
    """Return the games, each with the handicap for its bowler's average, or else its team's.

    A "Blind" has no average, so the score that it is given stands for one.
    """
    owner = attrgetter("team" if has_teams_alone(games) else "bowler")
    bowled = [game for game in games if not game.is_absent]
    averages = {
        name: league_average(_total_pins(own_games), len(own_games))
        for name, own_games in _group_by(bowled, owner).items()
    }
    extra_pins = cache(handicap.for_average)
    return [
        game._replace(handicap=extra_pins(averages.get(owner(game), game.score))) for game in games
    ]


def _by_bowler(games: list[FinishedGame]) -> dict[str | None, list[FinishedGame]]:
    bowled = [game for game in games if not game.is_absent]
    return {} if has_teams_alone(games) else _group_by(bowled, lambda game: game.bowler)


def _group_by(
    games: list[FinishedGame], key: Callable[[FinishedGame], str | None]
) -> dict[str | None, list[FinishedGame]]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return groups


def _total_pins(games: Iterable[FinishedGame]) -> int:
    return sum(game.score for game in games)


def _bowler(name: str | None, games: list[FinishedGame]) -> Bowler:
    kinds: Counter[str | None] = Counter()
    for game in games:
        if game.throws is not None:
            kinds.update(frame.kind for frame in game.throws.frames)
    spare_chances = kinds["spare"] + kinds["open"]
    return Bowler(
        bowler=name,
        games=len(games),
        average=_total_pins(games) / len(games),
        high_game=max(game.score for game in games),
        strike_rate=kinds["strike"] / kinds.total() if kinds else None,
        spare_rate=kinds["spare"] / spare_chances if spare_chances else None,
    )


def _standing(name: str | None, games: list[FinishedGame], handicap: Handicap | None) -> Standing:
    pins_by_series: Counter[object] = Counter()
    for game in games:
        if game.series is not None:
            pins_by_series[game.series] += game.score
    games_by_team = Counter(game.team for game in games if game.team)
    average = league_average(_total_pins(games), len(games))
    return Standing(
        bowler=name,
        team=max(games_by_team, key=lambda team: games_by_team[team], default=None),
        games=len(games),
        pins=_total_pins(games),
        average=average,
        high_game=max(game.score for game in games),
        high_series=max(pins_by_series.values(), default=None),
        handicap=None if handicap is None else handicap.for_average(average),
    )
