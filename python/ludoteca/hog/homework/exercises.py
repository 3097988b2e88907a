"""How the functions of a turn, the strategies and a whole game are judged."""

import inspect
import random
from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any, NamedTuple

from ludoteca._core import plainly_same
from ludoteca.checker.answers import Phrase, plain
from ludoteca.checker.bytecode import globals_used
from ludoteca.checker.exercise import Arguments, Cause, Exercise, Function
from ludoteca.checker.judging.sweep import try_case
from ludoteca.checker.silence import replaced
from ludoteca.hog.course import TestDice
from ludoteca.hog.homework.cases import GOAL, Code

_DEFAULT_NUM_ROLLS = 6
_SQUARE_HELPERS = {"perfect_square", "next_perfect_square"}
_UPDATES = {"simple_update", "sus_update", "fuzzy_update", "square_update"}


def prepare_arguments(arguments: Arguments) -> tuple[list[Any], TestDice]:
    """Return the values to call a function with, and the dice among them, which are new."""
    values = list(arguments)
    dice = None
    for index, argument in enumerate(arguments):
        if type(argument) is TestDice:
            dice = TestDice(argument.outcomes)
            values[index] = dice
        elif type(argument) is Code:
            values[index] = argument.function
    return values, dice or TestDice(())


def passes(exercise: Exercise, function: Function, arguments: Arguments, expected: Any) -> bool:
    """Return whether the function gets this case right now, in an experiment to find a cause."""
    return try_case(exercise, function, arguments, expected) is None


def changed_goal_cause(
    exercise: Exercise, function: Function, with_usual_goal: Arguments, expected: Any
) -> Cause | None:
    """Blame a changed GOAL, if the case passes once it is put back.

    A default keeps the value that GOAL had at first, so `with_usual_goal` must spell the goal out.
    """
    scope = getattr(function, "__globals__", {})
    goal = scope.get("GOAL", GOAL)
    if plain(goal) == GOAL:
        return None
    with replaced(scope, {"GOAL": GOAL}):
        is_mended = passes(exercise, function, with_usual_goal, expected)
    return Cause(Phrase("cause_goal", goal, GOAL)) if is_mended else None


class Gcd(Exercise):
    """The exercise of hog_gcd."""

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Excuse a second number of 0. The course's tests have a 0 only as the first."""
        _, second = arguments
        return Phrase("gcd_of_zero") if second == 0 else None


class WithDice(Exercise):
    """An exercise in which each die must be rolled once, so the rolls are part of the answer."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        """Return the function's answer and its count of rolls, or None if it returns None."""
        values, dice = prepare_arguments(arguments)
        answer = function(*values)
        # A named tuple takes as long to make as the student's function takes to run.
        return None if answer is None else (answer, dice.rolls)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Return whether both the answer and the count of rolls are right."""
        return plainly_same(expected, got) or bool(plain(got) == plain(expected))

    def cause(
        self, function: Function, arguments: Arguments, expected: Any, got: Any
    ) -> Cause | None:
        """Point out that random dice were rolled in place of those that were given."""
        _, rolls_due = expected
        match got:
            case (_, rolls) if rolls < rolls_due:
                state_before = random.getstate()
                try_case(self, function, arguments, expected)
                if random.getstate() != state_before:
                    return Cause(Phrase("cause_dice"))
        return None

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """Return the two answers, with their counts of rolls only if those differ."""
        right_answer, rolls_due = expected
        if not isinstance(got, tuple):
            return right_answer, got
        answer, rolls = got
        if rolls == rolls_due:
            return right_answer, answer
        return Phrase("after_rolls", right_answer, rolls_due), Phrase("after_rolls", answer, rolls)


class TurnExercise(WithDice):
    """The exercise of a function that takes some numbers, and then the dice for one turn."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        """Do as WithDice does, but skip the search for the dice, which is slower than a turn."""
        if type(arguments[-1]) is not TestDice:
            return super().observe(function, arguments)
        dice = TestDice(arguments[-1].outcomes)
        answer = function(*arguments[:-1], dice)
        return None if answer is None else (answer, dice.rolls)


class SquareUpdate(TurnExercise):
    """The course hands out square_update, and leaves its two helpers for the student to write."""

    def forms(self, function: Function) -> Iterable[Exercise]:
        """Judge the function as unwritten if it calls both helpers and neither is defined."""
        used = globals_used(_plain_function(function))
        undefined = {name for _, name in used} - {name for scope, name in used if name in scope}
        if _SQUARE_HELPERS.issubset(undefined):
            return [_WithoutSquareHelpers(self.name, self.referee, self.cases, hint=self.hint)]
        return [self]


class _WithoutSquareHelpers(WithDice):
    """The form of square_update that is always unwritten, and says which helpers are missing."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        if function is self.referee:
            return super().observe(function, arguments)
        return Phrase("no_square_helpers"), 0

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        return True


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

    def recognises(self, function: Function) -> bool:
        """Return whether the function takes Hog's arguments, as any game may have a play()."""
        try:
            inspect.signature(function).bind(*_PlayArguments._fields)
        except (TypeError, ValueError):
            return False
        return True

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Return whether it gave back the starting scores, as the course's stub does."""
        if got is None:
            return True
        game = _PlayArguments(*arguments)
        scores, rolls = got
        return bool(rolls == 0 and plain(scores) == [game.score0, game.score1])

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Excuse a game that is over before it begins."""
        game = _PlayArguments(*arguments)
        return Phrase("begun_at_goal") if max(game.score0, game.score1) >= game.goal else None

    def cause(
        self, function: Function, arguments: Arguments, expected: Any, got: Any
    ) -> Cause | None:
        """Point out a play() that chooses its own update, a changed GOAL, or other dice."""
        game = _PlayArguments(*arguments)
        if self._passes_with_one_update(function, arguments, expected) or (
            self._scores_without_update(function, arguments, expected, got)
        ):
            # The student may test `update is sus_update`. That would be true of a pasted bare
            # name, and the call would then pass, so the name is wrapped in a lambda.
            if game.update.text.isidentifier():
                wrapped = f"lambda *turn, **named: {game.update.text}(*turn, **named)"
                game = game._replace(update=Code(wrapped, game.update.function))
            call = self.call(function.__name__, game[: len(arguments)])
            return Cause(Phrase("cause_update"), call)
        uses_default_goal = len(arguments) < len(game)
        if uses_default_goal and (cause := changed_goal_cause(self, function, game, expected)):
            return cause
        return super().cause(function, arguments, expected, got)

    def _passes_with_one_update(
        self, function: Function, arguments: Arguments, expected: Any
    ) -> bool:
        """Return whether the case passes once each update that play() names is the given one."""
        given = _PlayArguments(*arguments).update.function
        named = [used for used in globals_used(_plain_function(function)) if used.name in _UPDATES]
        with ExitStack() as stack:
            for scope, name in named:
                stack.enter_context(replaced(scope, {name: given}))
            return bool(named) and passes(self, function, arguments, expected)

    def _scores_without_update(
        self, function: Function, arguments: Arguments, expected: Any, got: Any
    ) -> bool:
        """Return whether play() rolls the dice and ends the game, and never calls its update."""
        if not isinstance(got, tuple) or got[1] == 0:
            return False
        game, turns = _PlayArguments(*arguments), []

        def watched(*turn: Any, **named: Any) -> Any:
            turns.append(turn)
            return game.update.function(*turn, **named)

        watched_game = game._replace(update=Code(game.update.text, watched))
        try_case(self, function, watched_game[: len(arguments)], expected)
        return not turns


class AlwaysRoll(Exercise):
    """A case is the number of dice, and then the scores for the strategy that comes back."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        """Return the strategy's choice, or None if no strategy came back."""
        dice_count, score, opponent = arguments
        strategy = function(dice_count)
        return None if strategy is None else strategy(score, opponent)

    def call(self, name: str, arguments: Arguments) -> str:
        """Return both calls as code to paste."""
        dice_count, score, opponent = arguments
        return f"{name}({dice_count})({score}, {opponent})"


class ThresholdStrategy(Exercise):
    """The exercise of a strategy that rolls no dice if that gains at least a threshold."""

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Return whether it gave None or num_rolls. The course's stub is `return num_rolls`."""
        match arguments:
            case (_score, _opponent, _threshold, num_rolls):
                return plain(got) in (None, num_rolls)
            case _:
                return plain(got) in (None, _DEFAULT_NUM_ROLLS)


def _plain_function(function: Function) -> Function:
    """Return the function behind a bound method, and any other function as it is."""
    return function.__func__ if inspect.ismethod(function) else function
