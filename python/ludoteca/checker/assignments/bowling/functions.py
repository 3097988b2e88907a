"""Judging a bowling scorer that is a function of a whole game, in any usual notation."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import islice, product
from math import isclose
from numbers import Real
from typing import Any, Self, TypeAlias

from ludoteca.bowling import BowlingGame
from ludoteca.checker.answers import Phrase
from ludoteca.checker.assignments.bowling import names
from ludoteca.checker.assignments.bowling.games import finished_games
from ludoteca.checker.assignments.bowling.scorer import EXAMPLE, PERFECT_GAME, Question, Scorer
from ludoteca.checker.assignments.bowling.vocabulary import (
    Vocabulary,
    own_name,
    takes_arguments,
    takes_part_of_a_game,
)
from ludoteca.checker.exercise import Arguments, Case, Exercise, Function
from ludoteca.checker.judging.snapshot import StateSnapshot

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


_DASHED: list[Notation] = [_spaced, _unspaced, _strikes_apart, _with_bars]
_LINES: list[Notation] = [*_DASHED, *(partial(_with_zeros, notation) for notation in _DASHED)]
_LISTS: list[Notation] = [_rolls, _frames, _pairs]
_ALL_ONES = BowlingGame([1] * 20)
_SIMPLE_GAMES = [BowlingGame([0] * 20), _ALL_ONES, PERFECT_GAME]
_PINS_IN_A_PERFECT_GAME = sum(PERFECT_GAME.rolls)
# Code that expects some other kind of argument raises these.
_WRONG_KIND = (TypeError, AttributeError)


@dataclass(frozen=True)
class ScoreFunction(Scorer):
    """The exercise of a function that is given a finished game, written in one `notation`."""

    notation: Notation = _spaced

    @cached_property
    def answer_key(self) -> list[tuple[Case, Any]]:
        """Each game in this notation, with its score. The referee cannot read every notation."""
        second_uses = self.second_uses(lambda game: (self.notation(game),))
        return _scored_games(self.notation) + second_uses

    def set_up(self, function: Function, arguments: Arguments) -> Question:
        """Return a function that calls the student's on a copy of the game."""
        return partial(Exercise.observe, self, function, arguments)

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        """Return the one call, which needs no setting up."""
        return [], [Exercise.call(self, name, arguments)]

    def vocabulary(self, function: Function) -> Vocabulary:
        """Return the words in the student's code."""
        return Vocabulary(function)

    def described(self, example: Any) -> Phrase:
        """Return what to call the form that takes a game like this one."""
        if isinstance(example, str):
            return Phrase("form_line", example)
        return Phrase("form_rolls" if self.notation is _rolls else "form_frames", example[:4])

    def forms(self, function: Function) -> Iterator[Self]:
        """Yield this exercise in each notation.

        Lists come first for code that counts pins and reads no marks.
        """
        state, vocabulary = StateSnapshot(function), self.vocabulary(function)
        counts_pins = 10 in vocabulary.constants and not vocabulary.reads_marks
        for notation in _LISTS + _LINES if counts_pins else _LINES + _LISTS:
            form = replace(self, notation=notation, state=state)
            yield replace(form, form=form.described(notation(EXAMPLE)))

    def recognises(self, function: Function) -> bool:
        """Return whether the function is meant as a bowling scorer."""
        if isinstance(function, type):
            return False
        if not takes_arguments(function, 1) or Vocabulary(function).uses_input_or_chance:
            return False
        name = own_name(function)
        if names.says_bowling(name):
            return True
        if not takes_part_of_a_game(function) and self.scores_bowling(function):
            return True
        if names.is_usual(name, names.FUNCTIONS):
            return False
        # It was only given a scorer's name, as in `total = sum`.
        answers = self.simple_answers(function)
        return highest_number(answers) == PERFECT_GAME.score() or _gives_bonuses(answers)

    def scores_bowling(self, function: Function) -> bool:
        """Return whether code under a generic name, such as `score`, is a scorer.

        Its words must be bowling's. If they might be another game's, it must also give bonuses.
        """
        vocabulary = self.vocabulary(function)
        if not vocabulary.is_about_bowling:
            return False
        answers = self.simple_answers(function)
        if vocabulary.is_surely_about_bowling:
            return _takes_a_game(answers)
        return highest_number(answers) > _PINS_IN_A_PERFECT_GAME

    def is_empty(self, function: Function) -> bool:
        """Return whether the function is a stub, which has no words to be known by."""
        if isinstance(function, type) or Vocabulary(function).uses_input_or_chance:
            return False
        answers = self.simple_answers(function)
        return all(answer is None or isinstance(answer, NotImplementedError) for answer in answers)

    def simple_answers(self, function: Function) -> list[Any]:
        """Return the answer or the error for a few games in each notation, and leave no state."""
        state = StateSnapshot(function)
        answers: list[Any] = []
        for form, game in product(self.forms(function), _SIMPLE_GAMES):
            try:
                answers.append(form.observe(function, (form.notation(game),)))
            except (Exception, SystemExit) as error:
                answers.append(error)
            finally:
                state.restore()
            # That is enough to know, and right code may never end on another notation.
            if highest_number(answers) > _PINS_IN_A_PERFECT_GAME:
                break
        return answers


def highest_number(answers: list[Any]) -> float:
    """Return the highest of the answers that are numbers, or 0."""
    numbers: list[Any] = [answer for answer in answers if isinstance(answer, Real)]
    return max(numbers, default=0.0)


def _gives_bonuses(answers: list[Any]) -> bool:
    """Return whether a pin counts for more in a perfect game than in a game of all ones.

    That tells a scorer from a sum with a tax on it. In bowling, a pin counts three times at most.
    """
    pins_in_all_ones = sum(_ALL_ONES.rolls)
    times_as_many_pins = _PINS_IN_A_PERFECT_GAME // pins_in_all_ones
    # Each notation has one answer for each of the three simple games.
    for all_ones, perfect in zip(answers[1::3], answers[2::3], strict=False):
        # Multiply, and never divide: an answer may be too large for a float.
        without_bonuses = times_as_many_pins * max(highest_number([all_ones]), pins_in_all_ones)
        score = highest_number([perfect])
        is_in_range = without_bonuses < score <= 3 * _PINS_IN_A_PERFECT_GAME
        if is_in_range and not isclose(without_bonuses, score):
            return True
    return False


def _takes_a_game(answers: list[Any]) -> bool:
    """Return whether these are a scorer's answers, even if it is broken or unfinished."""
    if given := [answer for answer in answers if not isinstance(answer, BaseException)]:
        return any(answer is None or isinstance(answer, Real) for answer in given)
    return not all(isinstance(error, _WRONG_KIND) for error in answers)


@cache
def _scored_games(notation: Notation) -> list[tuple[Case, Any]]:
    games = map(BowlingGame, finished_games())
    return [(Case((notation(game),)), game.score()) for game in games]
