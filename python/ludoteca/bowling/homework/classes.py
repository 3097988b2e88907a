"""Judging a bowling scorer that is a class, and is usually given one roll at a time."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple, Self

from ludoteca.bowling import BowlingGame
from ludoteca.bowling.homework import members
from ludoteca.bowling.homework.cases import finished_games, refusal_cases
from ludoteca.bowling.homework.members import Steps, reading_code
from ludoteca.bowling.homework.scorer import EXAMPLE, Scorer, first_use
from ludoteca.bowling.homework.steps import games_in_steps
from ludoteca.bowling.homework.whole_games import whole_game_forms
from ludoteca.checker.answers import Phrase, Raised, has_shape
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.judging.exercise import AnsweredCase, Case, JudgedExercise, WrongAnswer
from ludoteca.checker.work import Definition

_PLAINEST_REFUSALS: list[Arguments] = [([], 11), ([5], 6)]
_ONE_REFUSAL_OF_EACH_KIND = [*_PLAINEST_REFUSALS, ([], -1), ([0] * 20, 0), ([], None)]

# The runner is given the balls, and is not told whether the last is legal. Its answer is how many
# of them the game took, and then the score, or else the error that the game raised.
_SET_UP = """
balls, game = game, scorer()
for taken, pins in enumerate(balls):
    try:
        answer = getattr(game, {roll!r})(pins)
    except Exception as error:
        refusal = [taken, error]
        return lambda: refusal
    # An immutable game returns the next one.
    if isinstance(answer, type(game)):
        game = answer

def ask():
    try:
        return [len(balls), {score}]
    except Exception as error:
        return [len(balls), error]

return ask
"""
_IS_IMMUTABLE = """
def probe(scorer, roll):
    cls = scorer if isinstance(scorer, type) else getattr(scorer, "owner", scorer)
    return isinstance(getattr(cls(), roll)(0), cls)
"""


class _Members(NamedTuple):
    """The names that a class uses to roll a ball and to give the score."""

    roll: str = "roll"
    score_steps: Steps = ("score()",)


def exercism_cases() -> list[Case]:
    """Return the finished games, and then all the cases that must be refused."""
    return [*_scoring_cases(), *refusal_cases()]


def cases_in_steps() -> list[Case]:
    """Return the games of the ten steps. No step asks for a refusal."""
    return [Case((rolls, None)) for rolls in games_in_steps()]


def _kata_cases() -> list[Case]:
    """Return the finished games, and two illegal rolls, which can only cause a warning."""
    return [*_scoring_cases(), *map(Case, _PLAINEST_REFUSALS)]


def _scoring_cases() -> list[Case]:
    return [Case((rolls, None)) for rolls in finished_games()]


def _answered(arguments: Arguments) -> AnsweredCase:
    """Return the case with how many balls are legal, and the score, or None if there is none."""
    rolls, illegal_roll = arguments
    game = BowlingGame(rolls)
    if illegal_roll is not None:
        return first_use(arguments, [len(rolls), None], game=[*rolls, illegal_roll])
    return first_use(arguments, [len(rolls), game.score() if game.is_over else None])


@cache
def _all_answered(cases: Callable[[], list[Case]]) -> list[AnsweredCase]:
    return [_answered(case.arguments) for case in cases()]


@dataclass(frozen=True)
class GameClass(Scorer):
    """The exercise of a class with a method to roll and a way to get the score.

    A case is some legal rolls, and then either an illegal roll or None to ask for the score. Unless
    it `must_refuse`, a missing refusal is only a warning, and the class may take a whole game.
    """

    must_refuse: bool = False
    members: _Members = _Members()  # noqa: RUF009
    is_immutable: bool = False

    def answer_all(self) -> list[AnsweredCase]:
        """Return each case with its answer, and then those that show state that leaks."""
        if self.cases in (exercism_cases, _kata_cases, cases_in_steps):
            cases = _all_answered(self.cases)
        else:
            cases = [_answered(case.arguments) for case in self.all_cases()]
        answer = [len(EXAMPLE.rolls), EXAMPLE.score()]
        return cases + self.second_uses(lambda game: (game.rolls, None), answer)

    def answered_game(self, game: BowlingGame) -> AnsweredCase:
        """Return the case of rolling each ball of one game."""
        return _answered((game.rolls, None))

    def doubt(
        self, definition: Definition, wrong: WrongAnswer, asked_for: Collection[str]
    ) -> Phrase | None:
        """Exercism says which form to write, so there a class in any other form is wrong."""
        return None if self.must_refuse else super().doubt(definition, wrong, asked_for)

    def forms(self, definition: Definition) -> Iterator[JudgedExercise]:
        """Yield this exercise for each way in which the class may be used."""
        possible = _possible_members(definition)
        if not possible and (forms := self._whole_game_forms(definition)):
            yield from forms
            return
        has_code = any(members.runs_code(definition, steps) for _, steps in possible)
        for way in possible or [self.members]:
            form = replace(self, members=way)
            # Beside a method, a variable is the score only if it is seen to hold the score.
            is_doubtful = has_code and not members.runs_code(definition, way.score_steps)
            if not is_doubtful or form._passes(definition, [(EXAMPLE.rolls, None)]):
                yield form._fitted_to(definition)
        if possible:
            yield from self._whole_game_forms(definition)

    def _fitted_to(self, cls: Definition) -> Self:
        usage = ", ".join(
            [f"{cls.facts.own_name}.{self.members.roll}(pins)", *self.members.score_steps]
        )
        is_immutable = cls.ask(_IS_IMMUTABLE, self.members.roll, afresh=True) is True
        form = replace(self, form=Phrase("form_class", usage), is_immutable=is_immutable)
        if self.must_refuse or self.in_steps:
            return form
        # Only Exercism's exercise asks for all of these, so that is what the student was writing.
        if self._passes(cls, _ONE_REFUSAL_OF_EACH_KIND):
            return replace(form, must_refuse=True)
        # A class that allows one of these gets its warning, and more cases would add nothing.
        cases = self.cases if self._passes(cls, _PLAINEST_REFUSALS) else _kata_cases
        return replace(form, cases=cases, hint=Phrase("rule_kata"))

    def _passes(self, cls: Definition, cases: list[Arguments]) -> bool:
        return all(self.try_cases(cls, [_answered(case)]) is None for case in cases)

    def _whole_game_forms(self, definition: Definition) -> list[Scorer]:
        return [] if self.must_refuse else whole_game_forms(self.name, definition, self.in_steps)

    def can_judge(self, definition: Definition) -> bool:
        """Return whether the class has one of the forms that we take. Ours always has."""
        return (
            definition.facts.is_ours
            or _can_be_rolled(definition)
            or bool(self._whole_game_forms(definition))
        )

    def recognises(self, definition: Definition) -> bool:
        """Return whether it is a class in one of our forms. A menu may be called `Game` too."""
        return definition.facts.is_class and self.can_judge(definition)

    def set_up(self) -> str:
        """Return code that rolls the balls of a case on a new game."""
        return _SET_UP.format(roll=self.members.roll, score=reading_code(self.members.score_steps))

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Return whether `got` is right. An exception of any type counts as a refusal."""
        legal_balls, score = expected
        if score is None:
            return has_shape(got, (int, Raised)) and got[0] == legal_balls
        return bool(got == expected)

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Return whether it gave no score, and refused nothing."""
        return super().is_stub(arguments, got[1] if has_shape(got, (int, object)) else got)

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Excuse a missing refusal in the plain kata, which asks for none."""
        legal_balls, score = expected
        if isinstance(got, Raised):
            took_the_legal_balls = not got.is_a("Exception")
        else:
            took_the_legal_balls = has_shape(got, (int, object)) and got[0] >= legal_balls
        if score is None and took_the_legal_balls and not self.must_refuse:
            return Phrase("plain_kata")
        return super().excuse(arguments, expected, got)

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """Return the two answers to show, with a refusal as words or as the student's error."""
        legal_balls, score = expected
        due = Phrase("any_error") if score is None else score
        if not has_shape(got, (int, object)):
            return due, got
        taken, answer = got
        has_no_error = score is None and (taken > legal_balls or answer is None)
        return due, Phrase("no_error") if has_no_error else answer

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        """Return the statements of a case, with the student's own names for the members."""
        rolls, illegal_roll = arguments
        roll = f"game.{self.members.roll}"
        # `--name` may have given a method, as in Game().total.
        setting_up = [f"game = {name.partition('.')[0].removesuffix('()')}()"]
        if rolls:
            keeping = "game := " if self.is_immutable else ""
            setting_up.append(f"[{keeping}{roll}(pins) for pins in {rolls}]")
        if illegal_roll is None:
            return setting_up, [f"game.{step}" for step in self.members.score_steps]
        return setting_up, [f"{roll}({illegal_roll})"]


def _can_be_rolled(definition: Definition) -> bool:
    """Return whether a game can be made with no arguments, and has a method that takes the pins."""
    if not definition.facts.is_class:
        # We cannot see what a function returns without running it.
        return True
    return 0 in definition.signature.takes and bool(members.roll_methods(definition))


def _possible_members(cls: Definition) -> list[_Members]:
    """Return each pairing of a roll method with a way to get the score."""
    if not cls.facts.is_class or not _can_be_rolled(cls):
        return []
    ways = members.ways_to_score(cls)
    return [_Members(roll, steps) for roll in members.roll_methods(cls) for steps in ways]
