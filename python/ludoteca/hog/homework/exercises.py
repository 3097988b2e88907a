"""How the functions of a turn, the strategies and a whole game are judged."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ludoteca import hog
from ludoteca.checker.answers import Phrase, Raised, as_lists, has_shape
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.judging.exercise import Case, JudgedExercise, WrongAnswer
from ludoteca.checker.work import Definition
from ludoteca.hog.course import TestDice
from ludoteca.hog.homework import probes
from ludoteca.hog.homework.cases import GOAL, Code

_DEFAULT_NUM_ROLLS = 6
_SQUARE_HELPERS = {"perfect_square", "next_perfect_square"}


def as_data(arguments: Arguments) -> Arguments:
    """Return the arguments with dice as their outcomes, and functions as their text."""
    data = []
    for argument in arguments:
        if isinstance(argument, TestDice):
            argument = argument.outcomes
        elif isinstance(argument, Code):
            argument = argument.text
        data.append(argument)
    return tuple(data)


def changed_goal_cause(
    exercise: JudgedExercise, definition: Definition, with_usual_goal: Arguments
) -> Phrase | None:
    """Blame a changed GOAL, if the case passes once it is put back.

    A default keeps the value that GOAL had at first, so `with_usual_goal` must spell the goal out.
    """
    goal = definition.ask(probes.GOAL, GOAL)
    if goal == GOAL:
        return None
    case = exercise.answered(Case(with_usual_goal))
    is_mended = exercise.try_cases(definition, [case], {"GOAL": GOAL}) is None
    return Phrase("cause_goal", goal, GOAL) if is_mended else None


class Gcd(JudgedExercise):
    """The exercise of hog_gcd."""

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Excuse a second number of 0. The course's tests have a 0 only as the first."""
        _, second = arguments
        return Phrase("gcd_of_zero") if second == 0 else None


class WithDice(JudgedExercise):
    """An exercise in which each die must be rolled once, so the rolls are part of the answer."""

    probe = probes.WITH_ROLLS

    def sent(self, arguments: Arguments) -> Arguments:
        """Return the arguments as data."""
        return as_data(arguments)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Return whether both the answer and the count of rolls are right."""
        return bool(as_lists(got) == as_lists(expected))

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Return whether it returned None, however often it rolled."""
        match got:
            case [answer, _rolls]:
                return answer is None
        return super().is_stub(arguments, got)

    def cause(self, definition: Definition, wrong: WrongAnswer) -> Phrase | None:
        """Point out that random dice were rolled in place of those that were given."""
        _, rolls_due = wrong.expected
        if has_shape(wrong.got, (object, int)) and wrong.got[1] < rolls_due:
            arguments = self.sent(wrong.case.arguments)
            if definition.ask(probes.ROLLS_RANDOM_DICE, *arguments) is True:
                return Phrase("cause_dice")
        return None

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """Return the two answers, with their counts of rolls only if those differ."""
        right_answer, rolls_due = expected
        if not has_shape(got, (object, int)):
            return right_answer, got
        answer, rolls = got
        if rolls == rolls_due or answer is None:
            return right_answer, answer
        return Phrase("after_rolls", right_answer, rolls_due), Phrase("after_rolls", answer, rolls)


class TurnExercise(WithDice):
    """The exercise of a function that takes some numbers, and then the dice for one turn."""

    probe = probes.TURN

    def stand_in(self) -> str:
        """Return code that rolls the dice, and asks the referee about their outcomes."""
        return probes.TURN_STAND_IN

    def answer_stand_in(self, arguments: list[Any], named: dict[str, Any]) -> Any:
        """Return the referee's answer. The first argument is the outcomes of the dice."""
        outcomes, *numbers = arguments
        return self.referee(*numbers, **named, dice=hog.make_test_dice(*outcomes or [1]))


class SquareUpdate(TurnExercise):
    """The course hands out square_update, and leaves its two helpers for the student to write."""

    def forms(self, definition: Definition) -> Iterable[JudgedExercise]:
        """Judge the function as unwritten if it calls both helpers and neither is defined."""
        undefined = definition.ask(probes.UNDEFINED_NAMES)
        if has_shape(undefined, [str]) and _SQUARE_HELPERS.issubset(undefined):
            return [_WithoutSquareHelpers(self.name, self.referee, self.cases, hint=self.hint)]
        return [self]


class _WithoutSquareHelpers(WithDice):
    """The form of square_update that is unwritten if it fails, and says which helpers it lacks."""

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        return True

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        return expected[0], Phrase("no_square_helpers")


class _PlayArguments(NamedTuple):
    """The arguments of play() in one case. The last four may be left out."""

    strategy0: Code
    strategy1: Code
    update: Code
    score0: int = 0
    score1: int = 0
    dice: TestDice | None = None
    goal: int = GOAL


class Play(WithDice):
    """The exercise of play(), which plays a whole game."""

    def stand_in(self) -> None:
        """Return None, as strategies cannot travel to the referee."""

    def recognises(self, definition: Definition) -> bool:
        """Return whether the function takes Hog's arguments, as any game may have a play()."""
        return len(_PlayArguments._fields) in definition.signature.takes

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Return whether it gave back the starting scores, as the course's stub does."""
        game = _PlayArguments(*arguments)
        return as_lists(got) == [[game.score0, game.score1], 0] or super().is_stub(arguments, got)

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Excuse a game that is over before it begins."""
        game = _PlayArguments(*arguments)
        return Phrase("begun_at_goal") if max(game.score0, game.score1) >= game.goal else None

    def cause(self, definition: Definition, wrong: WrongAnswer) -> Phrase | None:
        """Point out a play() that chooses its own update, a changed GOAL, or other dice."""
        arguments = wrong.case.arguments
        if isinstance(wrong.got, Raised):
            return None
        if definition.ask(probes.ROLLS_OUTSIDE_UPDATE, *self.sent(arguments)) is True:
            return Phrase("cause_update")
        game = _PlayArguments(*arguments)
        if game.dice is None:
            return None
        uses_default_goal = len(arguments) < len(game)
        if uses_default_goal and (cause := changed_goal_cause(self, definition, game)):
            return cause
        return super().cause(definition, wrong)


class AlwaysRoll(JudgedExercise):
    """A case is the number of dice, and then the scores for the strategy that comes back."""

    probe = probes.ALWAYS_ROLL

    def call(self, name: str, arguments: Arguments) -> str:
        """Return both calls as code to paste."""
        dice_count, score, opponent = arguments
        return f"{name}({dice_count})({score}, {opponent})"

    def stand_in(self) -> str:
        """Return code that makes a strategy, as a function cannot travel from the referee."""
        return probes.ALWAYS_ROLL_STAND_IN


class ThresholdStrategy(JudgedExercise):
    """The exercise of a strategy that rolls no dice if that gains at least a threshold."""

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Return whether it gave None or num_rolls. The course's stub is `return num_rolls`."""
        # The fourth argument is num_rolls, and a case may leave it out.
        num_rolls = arguments[3] if len(arguments) == 4 else _DEFAULT_NUM_ROLLS
        return got == num_rolls or super().is_stub(arguments, got)
