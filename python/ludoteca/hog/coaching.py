"""Finding the mistakes that cost a strategy most."""

from collections.abc import Callable, Iterable
from operator import index

from ludoteca import _core
from ludoteca.hog.course import StrategyFunction
from ludoteca.tabular import Table
from ludoteca.values import Advice


class AdviceTable(Table[Advice]):
    """The result of advice() for a game to `goal`. In a notebook it is a heat map."""

    def __init__(self, rows: Iterable[Advice], goal: int) -> None:
        super().__init__(rows, "hog_advice", {"reach": ".4%", "cost": ".4%"})
        self.goal = goal

    def _repr_html_(self) -> str:
        from ludoteca.hog import pictures

        return pictures.advice_html(self.goal, self.to_records())


def advice(
    strategy: int | StrategyFunction,
    opponent: int | StrategyFunction | None = None,
    *,
    goal: int = 100,
    bonus: str | Callable[[int], int] | None = "sus_fuss",
    zero_dice: str | StrategyFunction = "boar_brawl",
) -> AdviceTable:
    """Return a table of Advice, with a row for each mistake that `strategy` can make in a game.

    The costliest mistake comes first. With no `opponent`, the strategy faces optimal play. The
    costs add up to the best response's mean win rate minus the strategy's.

    >>> round(sum(row.cost for row in advice(6, opponent=6)), 4)
    0.2653
    """
    return AdviceTable(_core.advice(strategy, opponent, goal, bonus, zero_dice), index(goal))
