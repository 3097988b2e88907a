"""Judging a bowling scorer that is a function of a whole game, in any usual notation."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from typing import Any, Self, TypeAlias

from ludoteca.bowling import BowlingGame
from ludoteca.bowling.homework import names
from ludoteca.bowling.homework.cases import finished_games
from ludoteca.bowling.homework.scorer import EXAMPLE, Scorer, first_use
from ludoteca.bowling.homework.steps import first_games, games_in_steps
from ludoteca.checker.answers import Phrase
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.judging.exercise import (
    AnsweredCase,
    JudgedExercise,
    NeverAnswered,
    WrongAnswer,
)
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
        cases = _scored_games(self.notation, self.in_steps)
        return cases + self.second_uses(lambda game: (self.notation(game),))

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
        for notation in self._notations_in_steps(definition) if self.in_steps else _NOTATIONS:
            form = replace(self, notation=notation)
            yield replace(form, form=form.described(notation(EXAMPLE)))

    def _notations_in_steps(self, definition: Definition) -> Iterator[Notation]:
        """Yield the notations that an unfinished scorer may be meant for.

        Some differ from a commoner one only in a later step, as with a 0 after each strike. Such a
        notation counts once the scorer gets that step's first game right in it. For the starter's
        function, which is surely meant for rolls, any other must get the very first game right.
        """
        # Another game of the same type would take as long to stop.
        hangs_on: set[type] = set()
        for notation in sorted(_NOTATIONS, key=lambda each: each is not self.notation):
            game = _games_that_tell_apart().get(notation)
            if game is None and notation is not _rolls and self._is_the_starters(definition):
                game = first_games()[0]
            if game is None:
                yield notation
            elif type(notation(game)) not in hangs_on:
                try:
                    if not replace(self, notation=notation)._mistakes(definition, [game]):
                        yield notation
                except NeverAnswered:
                    hangs_on.add(type(notation(game)))

    def as_its_parameter_says(self, definition: Definition) -> Self:
        """Return this exercise in the notation to show if no other does better.

        A scorer that only returns 0 does equally well in all of them.
        """
        parameters = definition.signature.parameters[:1]
        if names.matching(names.LINE_PARAMETERS, parameters):
            return replace(self, notation=_spaced)
        takes_frames = names.matching(names.FRAMES_PARAMETERS, parameters)
        return replace(self, notation=_frames if takes_frames else _rolls)

    def doubt(
        self, definition: Definition, wrong: WrongAnswer, asked_for: Collection[str]
    ) -> Phrase | None:
        """Do not doubt the function of the starter file, whose statement says what it is given."""
        if self.in_steps and self._is_the_starters(definition):
            return None
        return super().doubt(definition, wrong, asked_for)

    def _is_the_starters(self, definition: Definition) -> bool:
        takes_rolls = names.matching(names.STARTER_PARAMETERS, definition.signature.parameters)
        return definition.name == self.name and not definition.facts.is_class and bool(takes_rolls)

    def recognises(self, definition: Definition) -> bool:
        """Return whether it is a function that can be given a game."""
        return not definition.facts.is_class and 1 in definition.signature.takes


@cache
def _games_that_tell_apart() -> dict[Notation, BowlingGame]:
    """Return the game in which each notation parts from the commoner ones, if not the first."""
    games = {}
    for position, notation in enumerate(_NOTATIONS):
        alike = _NOTATIONS[:position]
        for step, game in enumerate(first_games()):
            alike = [other for other in alike if other(game) == notation(game)]
            if not alike:
                if step > 0:
                    games[notation] = game
                break
    return games


@cache
def _scored_games(notation: Notation, in_steps: bool) -> list[AnsweredCase]:
    games = map(BowlingGame, games_in_steps() if in_steps else finished_games())
    return [first_use((notation(game),), game.score()) for game in games]
