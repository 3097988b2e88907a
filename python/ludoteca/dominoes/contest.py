"""Tournaments between dominoes bots."""

from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import combinations

from ludoteca._core import Rules, Simulation, standings
from ludoteca.dominoes.simulation import AnyBot, simulate
from ludoteca.dominoes.summary import wilson_interval
from ludoteca.errors import OptionError
from ludoteca.tabular import Ranking, Record
from ludoteca.ui.progress import progress_bar
from ludoteca.words import Words

_DEFAULT_RULES = Rules()
_MOST_BOTS = 200


@dataclass(frozen=True, repr=False)
class Standings(Ranking):
    """The result of tournament().

    `rows` holds each bot's Standing, best first. Pass `seed` to tournament() to repeat the run.
    """

    games: int
    seed: int

    def interval(self, name_a: str, name_b: str) -> tuple[float, float]:
        """Return a 95% interval for win_rate(name_a, name_b), as (low, high).

        The two games of a deal are not independent, so each deal counts once.
        """
        return wilson_interval(self.win_rate(name_a, name_b), self.games)

    def to_records(self) -> list[Record]:
        """Return one dict per bot: rank, name, wins, ties, losses, mean_win_rate, low and high."""
        records = super().to_records()
        for record in records:
            record["low"], record["high"] = wilson_interval(record["mean_win_rate"], self.games)
        return records

    def _caption(self) -> str:
        return Words()("caption_dominoes_tournament", games=self.games, seed=self.seed)


def tournament(
    bots: Mapping[str, AnyBot],
    games: int,
    *,
    seed: int | None = None,
    rules: Rules = _DEFAULT_RULES,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Standings:
    """Rank 2 to 200 named bots. Every pair plays the same `games` deals, from both sides.

    With teams, a bot is its own partner. The other options are those of simulate().

    >>> tournament({"lucky": "random", "heavy": "heaviest"}, 2000, seed=1).ranking
    ['heavy', 'lucky']
    """
    if not isinstance(bots, Mapping) or not all(isinstance(name, str) for name in bots):
        raise TypeError("expected a dict from names, which are strings, to bots")
    if not 2 <= len(bots) <= _MOST_BOTS:
        raise OptionError("out_of_range", option="bots", lowest=2, highest=_MOST_BOTS)
    entrants = list(bots.values())
    has_teams = isinstance(rules, Rules) and rules.teams

    def seats(first: AnyBot, second: AnyBot) -> list[AnyBot]:
        return [first, second, first, second] if has_teams else [first, second]

    # Check every bot before any game is played. If there is no seed, the first check draws one.
    for bot in entrants:
        seed = Simulation(seats(bot, bot), games, seed, rules, None, threads, False).seed

    def share_of_first(first: AnyBot, second: AnyBot) -> float:
        summary = simulate(
            seats(first, second),
            games,
            seed=seed,
            rules=rules,
            threads=threads,
            executor=executor,
            progress=False,
        )
        return summary.shares[0]

    rates = [[0.5] * len(entrants) for _ in entrants]
    pairs = list(combinations(range(len(entrants)), 2))
    with progress_bar(len(pairs), progress) as advance:
        for done, (a, b) in enumerate(pairs, 1):
            share_of_a = share_of_first(entrants[a], entrants[b])
            share_of_b = share_of_first(entrants[b], entrants[a])
            rates[a][b] = (share_of_a + 1 - share_of_b) / 2
            rates[b][a] = 1 - rates[a][b]
            advance(done)
    indexes = {name: index for index, name in enumerate(bots)}
    return Standings(standings(list(bots), rates), indexes, rates, int(games), seed or 0)
