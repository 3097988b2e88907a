"""The dice game Hog: the course's functions, a whole game, and exact chances of winning.

Wherever a strategy is asked for, give a number of dice, a function of (score, opponent_score) or a
Strategy. The solver takes a `goal` up to 1,000, and two rules. `zero_dice` is "boar_brawl",
"pig_tail" or a function from (score, opponent_score) to points. `bonus` is "sus_fuss",
"fuzzy_factors", "square_swine", None or a function from a total to one that is no lower.

>>> round(win_rate(optimal(), always_roll(6)).mean, 4)
0.7217
"""

from ludoteca._core import (
    HogGame,
    Strategy,
    best_response,
    boar_brawl,
    fuzzy_points,
    hog_gcd,
    num_factors,
    optimal,
    sus_points,
    tail_points,
    win_rate,
)
from ludoteca.hog.coaching import advice
from ludoteca.hog.contest import Standings, tournament
from ludoteca.hog.course import (
    always_roll,
    boar_strategy,
    is_always_roll,
    make_averaged,
    make_test_dice,
    max_scoring_num_rolls,
    play,
    roll_dice,
    simple_update,
    six_sided,
    sus_strategy,
    sus_update,
    take_turn,
)
from ludoteca.hog.terms import (
    fuzzy_strategy,
    fuzzy_update,
    square_strategy,
    square_update,
    tail_strategy,
)
from ludoteca.values import Advice, Mistake, Standing, Turn, WinRate

__all__ = [
    "Advice",
    "HogGame",
    "Mistake",
    "Standing",
    "Standings",
    "Strategy",
    "Turn",
    "WinRate",
    "advice",
    "always_roll",
    "best_response",
    "boar_brawl",
    "boar_strategy",
    "fuzzy_points",
    "fuzzy_strategy",
    "fuzzy_update",
    "hog_gcd",
    "is_always_roll",
    "make_averaged",
    "make_test_dice",
    "max_scoring_num_rolls",
    "num_factors",
    "optimal",
    "play",
    "roll_dice",
    "simple_update",
    "six_sided",
    "square_strategy",
    "square_update",
    "sus_points",
    "sus_strategy",
    "sus_update",
    "tail_points",
    "tail_strategy",
    "take_turn",
    "tournament",
    "win_rate",
]
