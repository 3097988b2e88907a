"""Games for the tests, and Hypothesis strategies that make them."""

import random

from hypothesis import strategies as st

from ludoteca import BowlingGame, DominoGame
from ludoteca.dominoes import Rules

KATA = "X X X 72 8/ F9 X 7/ 9- XX8"
FULL_SET = [(a, b) for a in range(7) for b in range(a, 7)]
# Sooner or later, one of these answers any question of a console game.
EVERY_NUMBER = [*range(1, 22)] * 80

seeds = st.integers(0, 2**64 - 1)
scorings = st.sampled_from(["traditional", "current_frame"])


@st.composite
def bowling_games(draw, scoring="traditional", finished=True):
    game = BowlingGame(scoring=scoring)
    for _ in range(21 if finished else draw(st.integers(1, 21))):
        if not game.is_over:
            standing = game.pins_standing
            pins = draw(st.one_of(st.just(standing), st.integers(-1, standing)))
            game.foul() if pins < 0 else game.roll(pins)
    return game


@st.composite
def domino_games(draw):
    """Under any rules, and at any point."""
    players = draw(st.integers(2, 4))
    rules = Rules(
        draw=draw(st.booleans()),
        teams=players == 4 and draw(st.booleans()),
        opening=draw(st.sampled_from(["any", "highest_double"])),
        scoring=draw(st.sampled_from(["opponents", "all"])),
    )
    return play_on(DominoGame(players, seed=draw(seeds), rules=rules), draw(st.integers(0, 28)))


def play_on(game, moves=28):
    rng = random.Random(game.seed or 0)
    for _ in range(moves):
        if not game.is_over:
            game.play(rng.choice(game.legal_moves()))
    return game
