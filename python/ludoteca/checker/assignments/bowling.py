"""Bowling, as Exercism's class and as the kata's function."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import Any, NamedTuple, TypeAlias

from ludoteca import bowling
from ludoteca.bowling import BowlingGame
from ludoteca.checker.answers import Phrase, plain
from ludoteca.checker.assignment import Assignment
from ludoteca.checker.assignments.rules import with_rules
from ludoteca.checker.exercise import Arguments, Case, Exercise, Function

Rolls: TypeAlias = list[int]

_GUTTER, _OPEN, _SPARE, _STRIKE = [0, 0], [3, 4], [6, 4], [10]


class _Refusal(NamedTuple):
    error: Exception


class _Scorer(Exercise):
    def is_answered_by(self, callee: object) -> bool:
        is_method = isinstance(getattr(callee, "__self__", None), BowlingGame)
        return is_method or callee in (bowling.score, bowling.score_many)


class _GameClass(_Scorer):
    """A case is legal rolls, then one more roll that is illegal, or None to ask for the score."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        rolls, illegal_roll = arguments
        game = function()
        for pins in rolls:
            game.roll(pins)
        last_call = game.score if illegal_roll is None else lambda: game.roll(illegal_roll)
        try:
            return last_call()
        except Exception as error:
            return _Refusal(error)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        if isinstance(expected, _Refusal):
            return isinstance(got, _Refusal)
        return bool(plain(got) == expected)

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        if isinstance(expected, _Refusal):
            return Phrase("any_error"), Phrase("no_error") if got is None else got
        return expected, got.error if isinstance(got, _Refusal) else got

    def call(self, name: str, arguments: Arguments) -> str:
        rolls, illegal_roll = arguments
        rolling = f"[game.roll(pins) for pins in {rolls}]; " if rolls else ""
        last_call = "game.score()" if illegal_roll is None else f"game.roll({illegal_roll})"
        return f"game = {name}(); {rolling}{last_call}"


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
def _games() -> list[Rolls]:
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


def _class_cases() -> Iterator[Case]:
    yield from (Case((rolls, None)) for rolls in _games())
    starts = [frame * count for count in range(9) for frame in (_GUTTER, _SPARE, _STRIKE)]
    states = [start + ball for start in starts for ball in ([], [0], [1], [5], [9])]
    for rolls in sorted(states, key=len) + _tenth_frames() + _games()[-50:]:
        game = BowlingGame(rolls)
        if game.is_over:
            yield from (Case((rolls, pins)) for pins in (0, 1))
        else:
            yield Case((rolls, None))
            illegal = {-1, game.pins_standing + 1, max(10, game.pins_standing + 1), 11}
            yield from (Case((rolls, pins)) for pins in sorted(illegal))


def _line_cases() -> Iterator[Case]:
    return (Case((BowlingGame(rolls).notation,)) for rolls in _games())


ASSIGNMENT = Assignment(
    "bowling",
    with_rules(
        _GameClass("BowlingGame", BowlingGame, _class_cases),
        _Scorer("bowling_score", bowling.score, _line_cases),
    ),
)
EDITIONS: list[Assignment] = []
