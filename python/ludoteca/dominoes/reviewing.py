"""Looking back at one seat's plays, by what it knew at the time."""

from typing import NamedTuple

from ludoteca._core import Bot, DominoGame
from ludoteca.tabular import Table
from ludoteca.values import Move

# Enough that sampling noise is about a percentage point.
_EFFORT = 10


class Choice(NamedTuple):
    """The game's play with this `number`, from 1. `played` gave away `loss` of the chance of
    winning that the `best` move had."""

    number: int
    played: Move
    best: Move
    loss: float


def review(game: DominoGame, player: int) -> Table[Choice]:
    """A Choice for each play of `player` that had an alternative.

    The expert judges each from the seat's View at that moment, so a play is never blamed for
    tiles that were hidden.

    >>> game = DominoGame.from_deal([[(1, 1), (0, 1)], [(0, 0)]])
    >>> events = game.play((0, 1))
    >>> [choice.number for choice in review(game, 0)]
    [1]
    """
    if not isinstance(game, DominoGame):
        raise TypeError(f"expected a DominoGame, not {type(game).__name__}")
    earlier, seat = game.copy(), game.view(player).player
    plays = [(it.player, Move(it.tile, it.end)) for it in game.history if it.tile and it.end]
    choices = Table[Choice]([], "caption_review", {"loss": ".1%"})
    for number, (mover, played) in reversed(list(enumerate(plays, 1))):
        earlier.undo()
        if mover == seat and len(earlier.legal_moves()) > 1:
            chances = Bot(seed=number, effort=_EFFORT).evaluate(earlier.view())
            best = next(iter(chances))
            # Equal ends are listed once, as the left.
            chance = chances[played if played in chances else Move(played.tile, "left")]
            choices.insert(0, Choice(number, played, best, chances[best] - chance))
    return choices
