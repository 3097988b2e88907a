"""The games on which a bowling scorer is tried."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import TypeAlias

from ludoteca.bowling import BowlingGame
from ludoteca.checker.exercise import Case

Rolls: TypeAlias = list[int]

_GUTTER, _OPEN, _SPARE, _STRIKE = [0, 0], [3, 4], [6, 4], [10]


def _endings(rolls: Rolls) -> Iterator[Rolls]:
    """Every game that goes on from these rolls, and every step on the way."""
    yield rolls
    if not (game := BowlingGame(rolls)).is_over:
        for pins in range(game.pins_standing + 1):
            yield from _endings([*rolls, pins])


def _filled(rolls: Rolls) -> Rolls:
    game = BowlingGame(rolls)
    while not game.is_over:
        game.roll(0)
    return game.rolls


@cache
def _tenth_frames() -> list[Rolls]:
    """Every state of the tenth frame, after each kind of frame that waits for it."""
    before = [_GUTTER * 2, _GUTTER + _SPARE, _GUTTER + _STRIKE, _STRIKE * 2]
    return [rolls for frames in before for rolls in _endings(_GUTTER * 7 + frames)]


@cache
def finished_games() -> list[Rolls]:
    """Plainest first."""
    every_frame = [[a, b] for a in range(10) for b in range(11 - a)] + [_STRIKE]
    kinds = [_OPEN, _SPARE, _STRIKE, [0, 10], [5, 0], [0, 5]]
    games = [_filled(_GUTTER * empty + frame) for empty in range(9) for frame in every_frame]
    for length, empty in product((2, 3), (0, 3, 6)):
        runs = product(kinds, repeat=length)
        games += [
            _filled(_GUTTER * empty + [pins for frame in run for pins in frame]) for run in runs
        ]
    games += [rolls for rolls in _tenth_frames() if BowlingGame(rolls).is_over]
    games += [[10] * 12, [5] * 21, [0, 10] * 10 + [0], [9, 0] * 10]
    random = Random(8)
    for skill in (0.1, 0.4, 0.8) * 150:
        game = BowlingGame()
        while standing := game.pins_standing:
            game.roll(standing if random.random() < skill else random.randint(0, standing))
        games.append(game.rolls)
    return sorted(games, key=lambda rolls: (len(rolls) - rolls.count(0), sum(rolls)))


def refusal_cases() -> Iterator[Case]:
    """Legal rolls and then an illegal one, or None to ask for a score too soon."""
    starts = [frame * count for count in range(9) for frame in (_GUTTER, _SPARE, _STRIKE)]
    states = [start + ball for start in starts for ball in ([], [0], [1], [5], [9])]
    for rolls in sorted(states, key=len) + _tenth_frames() + finished_games()[-50:]:
        game = BowlingGame(rolls)
        if game.is_over:
            yield from (Case((rolls, pins)) for pins in (0, 1))
        else:
            yield Case((rolls, None))
            illegal = {-1, game.pins_standing + 1, max(10, game.pins_standing + 1), 11}
            yield from (Case((rolls, pins)) for pins in sorted(illegal))
