"""Judging a bowling scorer that is a function of a whole game, in any usual notation."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from typing import Any, Self, TypeAlias

from ludoteca.bowling import BowlingGame
from ludoteca.bowling.homework.cases import finished_games
from ludoteca.bowling.homework.scorer import EXAMPLE, Scorer, first_use
from ludoteca.checker.answers import Phrase
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.judging.exercise import AnsweredCase, JudgedExercise
from ludoteca.checker.work import Definition

Notation: TypeAlias = Callable[[BowlingGame], Any]


def _spaced(game: BowlingGame) -> str:
    """Write the game with spaces between its frames: X 7/ 9- X -8 8/ -6 X X X81."""
    return game.notation


def _unspaced(game: BowlingGame) -> str:
    """Write the game with no spaces: X7/9-X-88/-6XXX81."""
    return game.notation.replace(" ", "")


def _strikes_apart(game: BowlingGame) -> str:
    """Write the game with a space after each strike, even in the tenth frame: ... X X X 81."""
    return " ".join(game.notation.replace("X", "X ").split())


def _with_bars(game: BowlingGame) -> str:
    """Write the game with two bars before its bonus balls: X|7/|9-|X|-8|8/|-6|X|X|X||81."""
    *frames, tenth = game.notation.split()
    balls = 1 if tenth[0] == "X" else 2
    return "|".join([*frames, tenth[:balls], "", tenth[balls:]])


def _with_zeros(notation: Notation, game: BowlingGame) -> Any:
    """Write the game in this notation, but with 0 for a miss."""
    return notation(game).replace("-", "0")


def _rolls(game: BowlingGame) -> list[int]:
    return game.rolls


def _frames(game: BowlingGame) -> list[list[int]]:
    rolls = iter(game.rolls)
    return [list(islice(rolls, len(marks))) for marks in game.notation.split()]


def _pairs(game: BowlingGame) -> list[list[int]]:
    """Return the frames, with a strike as [10, 0]."""
    return [[10, 0] if frame == [10] else frame for frame in _frames(game)]


def _boxes(game: BowlingGame) -> list[int]:
    """Return the rolls, with a 0 after each strike before the tenth frame."""
    return [pins for frame in _pairs(game) for pins in frame]


def _with_bonus_frame(notation: Notation, game: BowlingGame) -> list[list[int]]:
    """Return the frames in this notation, but with any bonus balls as an eleventh frame."""
    *frames, tenth = notation(game)
    own_balls = 1 if tenth[0] == 10 else 2
    own, bonus = tenth[:own_balls], tenth[own_balls:]
    if notation is _pairs:
        own, bonus = [*own, 0][:2], bonus and [*bonus, 0][:2]
    return [*frames, own, bonus] if bonus else [*frames, own]


def _in_lower_case(notation: Notation, game: BowlingGame) -> Any:
    return notation(game).lower()


_DASHED: list[Notation] = [_spaced, _unspaced, _strikes_apart, _with_bars]
_LINES: list[Notation] = [*_DASHED, *(partial(_with_zeros, notation) for notation in _DASHED)]
_NOTATIONS: list[Notation] = [
    *(_rolls, *_LINES, _frames, _pairs, _boxes),
    *(partial(_with_bonus_frame, notation) for notation in (_frames, _pairs)),
    *(partial(_in_lower_case, notation) for notation in (_spaced, _unspaced)),
]


@dataclass(frozen=True)
class ScoreFunction(Scorer):
    """The exercise of a function that is given a finished game, written in one `notation`."""

    notation: Notation = _spaced

    def answer_all(self) -> list[AnsweredCase]:
        """Return each game in this notation, with its score. The referee cannot read them all."""
        return _scored_games(self.notation) + self.second_uses(lambda game: (self.notation(game),))

    def answered_game(self, game: BowlingGame) -> AnsweredCase:
        """Return the case of one game, in this notation."""
        return first_use((self.notation(game),), game.score())

    def set_up(self) -> str:
        """Return code that calls the student's function on the game."""
        return "return lambda: scorer(game)"

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        """Return the one call, which needs no setting up."""
        return [], [JudgedExercise.call(self, name, arguments)]

    def described(self, example: Any) -> Phrase:
        """Return what to call the form that takes a game like this one."""
        if isinstance(example, str):
            return Phrase("form_line", example)
        if self.notation is _rolls:
            return Phrase("form_rolls")
        return Phrase("form_boxes" if self.notation is _boxes else "form_frames", example[:4])

    def forms(self, definition: Definition) -> Iterator[Self]:
        """Yield this exercise in each notation, the commonest first."""
        for notation in _NOTATIONS:
            form = replace(self, notation=notation)
            yield replace(form, form=form.described(notation(EXAMPLE)))

    def recognises(self, definition: Definition) -> bool:
        """Return whether it is a function that can be given a game."""
        return not definition.facts.is_class and 1 in definition.signature.takes


@cache
def _scored_games(notation: Notation) -> list[AnsweredCase]:
    games = map(BowlingGame, finished_games())
    return [first_use((notation(game),), game.score()) for game in games]
