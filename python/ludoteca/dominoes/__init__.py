"""Dominoes for 2 to 4 players: games, matches, bots, a solver, and the class assignment.

>>> game, bot = DominoGame(2, seed=1), Bot("expert", seed=1)
>>> while not game.is_over:
...     events = game.play(bot(game.view()))
"""

from collections.abc import Iterable
from itertools import islice

from ludoteca._core import (
    Bot,
    DominoGame,
    Match,
    Rules,
    View,
    adiciona_na_mesa,
    cria_pecas,
    inicia_jogo,
    posicoes_possiveis,
    solve,
    soma_pecas,
    verifica_ganhador,
)
from ludoteca.dominoes.contest import Standings, tournament
from ludoteca.dominoes.reviewing import Choice, review
from ludoteca.dominoes.simulation import AnyBot, simulate
from ludoteca.dominoes.summary import Summary
from ludoteca.values import Evaluation, Event, Move, Result, Solution

__all__ = [
    "Bot",
    "Choice",
    "DominoGame",
    "Evaluation",
    "Event",
    "Match",
    "Move",
    "Result",
    "Rules",
    "Solution",
    "Standings",
    "Summary",
    "View",
    "adiciona_na_mesa",
    "cria_pecas",
    "inicia_jogo",
    "play",
    "posicoes_possiveis",
    "review",
    "simulate",
    "solve",
    "soma_pecas",
    "tournament",
    "verifica_ganhador",
]

_DEFAULT_RULES = Rules()


def play(
    opponents: Iterable[AnyBot],
    rules: Rules = _DEFAULT_RULES,
    *,
    seed: int | None = None,
    lang: str | None = None,
) -> DominoGame:
    """Play the console's game from seat 0, through input(), and return the last game played.

    Each of the other seats goes to one of `opponents`: a level, a bot's name, a Bot, or a function
    from a View to a Move. With teams, the second is your partner. If a function fails or plays
    illegally, you are told where, and the expert makes that move. Type q to stop. With no
    `lang`, it speaks the language that set_language() chose.
    """
    from ludoteca.dominoes.console.game_loop import play_against

    if isinstance(opponents, str) or callable(opponents):
        raise TypeError(f"expected a list of opponents, not {type(opponents).__name__}")
    # An endless iterator is cut short, and is then refused for having too many seats.
    return play_against(list(islice(opponents, 100)), rules, seed, lang)
