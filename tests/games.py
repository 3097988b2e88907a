"""Games for the tests, and Hypothesis strategies that make them."""

import random
from functools import cache

from hypothesis import strategies as st

from ludoteca import DominoGame
from ludoteca.dominoes import Rules

KATA = "X X X 72 8/ F9 X 7/ 9- XX8"
FULL_SET = [(a, b) for a in range(7) for b in range(a, 7)]
DOMINO_SCORINGS = ["opponents", "all", "batida", "fives"]
# Sooner or later, one of these answers any question of a console game.
EVERY_NUMBER = [*range(1, 22)] * 10

seeds = st.integers(0, 2**64 - 1)
# Hypothesis validates each new strategy, so these are built once and not at every draw.
one_of = cache(st.sampled_from)
integers = cache(st.integers)
hand_sizes = cache(lambda most: st.none() | st.integers(1, most))
finishes = st.tuples(*[st.integers(1, 100)] * 4)
booleans = st.booleans()


def full_set(rules):
    numbers = 10 if rules.tiles == "double_nine" else 7
    return [(a, b) for a in range(numbers) for b in range(a, numbers)]


def laid(game):
    return [*game.table, *game.arms["up"], *game.arms["down"]]


@st.composite
def seatings(pick, players=(2, 3, 4), **fixed):
    """A number of players, and any rules that they can play but for the `fixed` options."""
    players = pick(one_of(tuple(players)))
    scoring = fixed.get("scoring") or pick(one_of(tuple(DOMINO_SCORINGS)))
    tiles = fixed.get("tiles") or pick(one_of(("double_six", "double_nine")))
    options = {
        "draw": pick(booleans),
        "teams": players == 4 and pick(booleans),
        "opening": pick(one_of(("any", "highest_double"))),
        "scoring": scoring,
        "tiles": tiles,
        "hand_size": pick(hand_sizes(len(full_set(Rules(tiles=tiles))) // players)),
        "block": pick(one_of(("side", "player"))),
        "spinner": scoring == "fives" and pick(booleans),
    }
    if scoring == "batida" and pick(booleans):
        options["finishes"] = pick(finishes)
    return players, Rules(**options | fixed)


@st.composite
def domino_games(pick, **fixed):
    """Under any rules but for the `fixed` options, and at any point."""
    players, rules = pick(seatings(**fixed))
    game = DominoGame(players, seed=pick(seeds), rules=rules)
    return play_on(game, pick(integers(0, len(full_set(rules)))))


def play_on(game, moves=55):
    rng = random.Random(game.seed or 0)
    for _ in range(moves):
        if not game.is_over:
            game.play(rng.choice(game.legal_moves()))
    return game
