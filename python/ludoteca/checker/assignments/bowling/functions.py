"""A scorer as a function of a whole game, in each usual notation."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from numbers import Number
from typing import Any, TypeAlias

from ludoteca import bowling
from ludoteca.bowling import BowlingGame
from ludoteca.checker.answers import Phrase
from ludoteca.checker.assignments.bowling import names
from ludoteca.checker.assignments.bowling.games import finished_games
from ludoteca.checker.assignments.bowling.vocabulary import Vocabulary, own_name, takes
from ludoteca.checker.exercise import Case, Exercise, Function
from ludoteca.checker.guard import Guard

Notation: TypeAlias = Callable[[BowlingGame], Any]


def _spaced(game: BowlingGame) -> str:
    return game.notation


def _unspaced(game: BowlingGame) -> str:
    return game.notation.replace(" ", "")


def _strikes_apart(game: BowlingGame) -> str:
    return " ".join(game.notation.replace("X", "X ").split())


def _barred(game: BowlingGame) -> str:
    *frames, tenth = game.notation.split()
    balls = 1 if tenth[0] == "X" else 2
    return "|".join([*frames, tenth[:balls], "", tenth[balls:]])


def _with_zeros(notation: Notation, game: BowlingGame) -> Any:
    return notation(game).replace("-", "0")


def _rolls(game: BowlingGame) -> list[int]:
    return game.rolls


def _frames(game: BowlingGame) -> list[list[int]]:
    rolls = iter(game.rolls)
    return [list(islice(rolls, len(marks))) for marks in game.notation.split()]


def _pairs(game: BowlingGame) -> list[list[int]]:
    return [[10, 0] if frame == [10] else frame for frame in _frames(game)]


_DASHED: list[Notation] = [_spaced, _unspaced, _strikes_apart, _barred]
_LINES: list[Notation] = [*_DASHED, *(partial(_with_zeros, it) for it in _DASHED)]
_LISTS: list[Notation] = [_rolls, _frames, _pairs]
_EXAMPLE = BowlingGame.parse("X 7/ 9- X -8 8/ -6 X X X81")
_PLAINEST = [BowlingGame([0] * 20), BowlingGame([10] * 12)]
_PARTS_OF_A_GAME = ["frame", "roll", "ball", "throw", "mark", "char", "jogada", "rodada", "bola"]


class Scorer(Exercise):
    """Any of Ludoteca's ways to score a game would do the student's work."""

    def is_answered_by(self, callee: object) -> bool:
        """The functions, and the methods of a game."""
        is_method = isinstance(getattr(callee, "__self__", None), BowlingGame)
        return is_method or callee in (bowling.score, bowling.score_many)


@dataclass(frozen=True)
class ScoreFunction(Scorer):
    """It is given finished games, written in one `notation`."""

    notation: Notation = _spaced

    @cached_property
    def answer_key(self) -> list[tuple[Case, Any]]:
        """The referee scores the game itself, however it is written."""
        games = map(BowlingGame, finished_games())
        return [(Case((self.notation(game),)), game.score()) for game in games]

    def forms(self, function: Function) -> Iterator[Exercise]:
        """Lists come first for code that counts pins and reads no marks."""
        for notation in _notations(function):
            example = notation(_EXAMPLE)
            if isinstance(example, str):
                form = Phrase("form_line", example)
            else:
                form = Phrase("form_rolls" if notation is _rolls else "form_frames", example[:4])
            yield replace(self, notation=notation, form=form)

    def recognises(self, function: Function) -> bool:
        """Under a generic name, it must speak of bowling and give some game a number."""
        name, words = own_name(function), Vocabulary(function)
        if not names.among([*names.FUNCTIONS, "<lambda>"], [name]):
            return not isinstance(function, type)
        if isinstance(function, type) or not takes(function, 1) or words.plays:
            return False
        if not names.is_generic(name):
            return True
        parameter = getattr(getattr(function, "__code__", None), "co_varnames", ())[:1]
        if names.among(_PARTS_OF_A_GAME, parameter) or not words.is_about_bowling:
            return False
        return bool(Guard().attempt(name, partial(_gives_a_number, function)))


def _notations(function: Function) -> list[Notation]:
    words = Vocabulary(function)
    return _LISTS + _LINES if 10 in words.constants and not words.reads_marks else _LINES + _LISTS


def _gives_a_number(function: Function) -> bool:
    for written in [notation(game) for notation in _notations(function) for game in _PLAINEST]:
        with suppress(Exception):
            if isinstance(function(written), Number):
                return True
    return False
