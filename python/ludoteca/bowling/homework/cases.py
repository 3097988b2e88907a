"""The games on which a bowling scorer is tried."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import TypeAlias

from ludoteca.bowling import BowlingGame
from ludoteca.checker.judging.exercise import Case

Rolls: TypeAlias = list[int]

_GUTTER = [0, 0]
_OPEN = [3, 4]
_SPARE = [6, 4]
_STRIKE = [10]


def _continuations(rolls: Rolls) -> Iterator[Rolls]:
    """Yield these rolls, and every finished or unfinished game that starts with them."""
    yield rolls
    game = BowlingGame(rolls)
    if not game.is_over:
        for pins in range(game.pins_standing + 1):
            yield from _continuations([*rolls, pins])


def finished_with_gutters(rolls: Rolls) -> Rolls:
    """Return the game that starts with these rolls, and then misses every ball."""
    game = BowlingGame(rolls)
    while not game.is_over:
        game.roll(0)
    return game.rolls


def _tenth_frames(*eighths_and_ninths: Rolls) -> list[Rolls]:
    """Return a game for every state of the tenth frame, after each of these pairs of frames."""
    return [game for pair in eighths_and_ninths for game in _continuations(_GUTTER * 7 + pair)]


def _games_of_one_frame() -> Iterator[Rolls]:
    """Yield every frame as the first, fifth and ninth of a game of gutter balls.

    In the other places, yield one frame of each kind.
    """
    frames = [[first, second] for first in range(10) for second in range(11 - first)]
    for frames_before in range(9):
        for frame in [*frames, _STRIKE] if frames_before % 4 == 0 else [_OPEN, _SPARE, _STRIKE]:
            yield finished_with_gutters(_GUTTER * frames_before + frame)


def _games_of_a_few_frames() -> Iterator[Rolls]:
    """Yield two or three frames in a row, of each kind, in a game of gutter balls."""
    kinds = [_OPEN, _SPARE, _STRIKE, [0, 10], [5, 0], [0, 5]]
    for length, frames_before in [(2, 0), (2, 3), (2, 7), (3, 0), (3, 6)]:
        for frames in product(kinds, repeat=length):
            rolls = [pins for frame in frames for pins in frame]
            yield finished_with_gutters(_GUTTER * frames_before + rolls)


def _random_games() -> Iterator[Rolls]:
    """Yield the games of a weak, a fair and a strong player. They are the same in every run."""
    random = Random(8)
    for _ in range(60):
        for skill in (0.1, 0.4, 0.8):
            game = BowlingGame()
            while standing := game.pins_standing:
                game.roll(standing if random.random() < skill else random.randint(0, standing))
            yield game.rolls


@cache
def finished_games() -> list[Rolls]:
    """Return the games to score. Those with the fewest balls that hit any pins come first."""
    games = [*_games_of_one_frame(), *_games_of_a_few_frames()]
    # These leave each bonus that may be waiting for the tenth frame.
    tenths = _tenth_frames(_GUTTER * 2, _GUTTER + _SPARE, _GUTTER + _STRIKE, _STRIKE * 2)
    games += [rolls for rolls in tenths if BowlingGame(rolls).is_over]
    games += [[10] * 12, [5] * 21, [0, 10] * 10 + [0], [9, 0] * 10]
    games += _random_games()
    return sorted(games, key=lambda rolls: (len(rolls) - rolls.count(0), sum(rolls)))


def refusal_cases() -> Iterator[Case]:
    """Yield legal rolls with an illegal next roll, or with None to ask for the score too soon."""
    whole_frames = [frame * count for count in range(9) for frame in (_GUTTER, _SPARE, _STRIKE)]
    unfinished = [start + ball for start in whole_frames for ball in ([], [0], [1], [5], [9])]
    tenths = _tenth_frames(_GUTTER * 2, _STRIKE * 2)
    for rolls in sorted(unfinished, key=len) + tenths + finished_games()[-50:]:
        game = BowlingGame(rolls)
        if game.is_over:
            illegal_rolls = {0, 1}
        else:
            yield Case((rolls, None))
            one_too_many = game.pins_standing + 1
            illegal_rolls = {-1, one_too_many, max(10, one_too_many), 11}
        for pins in sorted(illegal_rolls):
            yield Case((rolls, pins))
