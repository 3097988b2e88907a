"""The dice game Hog: the course's functions, a whole game, and exact chances of winning.

Wherever a strategy is asked for, give a number of dice, a function of (score, opponent_score) or a
Strategy. The solver takes a `goal` up to 1,000, and a `bonus`: "sus_fuss", "fuzzy_factors" or None.

>>> round(win_rate(optimal(), always_roll(6)).mean, 4)
0.7217
"""

from ludoteca._core import (
    HogGame,
    Strategy,
    best_response,
    boar_brawl,
    num_factors,
    optimal,
    sus_points,
    win_rate,
)
from ludoteca.hog.contest import Standings, tournament
from ludoteca.hog.course import (
    always_roll,
    boar_strategy,
    make_test_dice,
    play,
    roll_dice,
    simple_update,
    six_sided,
    sus_strategy,
    sus_update,
    take_turn,
)
from ludoteca.values import Mistake, Standing, Turn, WinRate

__all__ = [
    "HogGame",
    "Mistake",
    "Standing",
    "Standings",
    "Strategy",
    "Turn",
    "WinRate",
    "always_roll",
    "best_response",
    "boar_brawl",
    "boar_strategy",
    "make_test_dice",
    "num_factors",
    "optimal",
    "play",
    "roll_dice",
    "simple_update",
    "six_sided",
    "sus_points",
    "sus_strategy",
    "sus_update",
    "take_turn",
    "tournament",
    "win_rate",
]
