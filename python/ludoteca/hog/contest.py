"""Tournaments between Hog strategies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ludoteca import _core
from ludoteca.hog.course import StrategyFunction
from ludoteca.tabular import Ranking
from ludoteca.words import Words


@dataclass(frozen=True, repr=False)
class Standings(Ranking):
    """The result of tournament(). `rows` holds each strategy's Standing, best first."""

    def _caption(self) -> str:
        return Words()("caption_hog_tournament")


def tournament(
    strategies: Mapping[str, int | StrategyFunction],
    *,
    goal: int = 100,
    bonus: str | Callable[[int], int] | None = "sus_fuss",
    zero_dice: str | StrategyFunction = "boar_brawl",
    threads: int | None = None,
) -> Standings:
    """Rank up to 2,000 named strategies, by the exact win rate of every pair.

    It uses all cores, unless `threads` is given.

    >>> tournament({"one": 1, "six": 6, "five": always_roll(5)}).ranking
    ['six', 'five', 'one']
    """
    if not isinstance(strategies, Mapping) or not all(isinstance(name, str) for name in strategies):
        raise TypeError("expected a dict from names, which are strings, to strategies")
    rates = _core.play_tournament(list(strategies.items()), goal, bonus, zero_dice, threads)
    rows = _core.standings(list(strategies), rates)
    return Standings(rows, {name: index for index, name in enumerate(strategies)}, rates)
