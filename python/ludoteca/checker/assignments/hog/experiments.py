"""The three exercises that study strategies and dice, and are the same in every term."""

from collections.abc import Iterator
from itertools import product
from math import isclose
from numbers import Real
from random import Random
from typing import Any

from ludoteca import hog
from ludoteca.checker.answers import Phrase
from ludoteca.checker.assignments.hog.cases import GOAL
from ludoteca.checker.assignments.hog.code import code, strategy
from ludoteca.checker.assignments.hog.exercises import Rolled, WithDice, edited_goal, unpacked
from ludoteca.checker.assignments.rules import with_rules
from ludoteca.checker.exercise import Arguments, Cause, Exercise, Function
from ludoteca.hog.course import TestDice


class _AnswerOnly(Exercise):
    def observe(self, function: Function, arguments: Arguments) -> Any:
        return function(*unpacked(arguments)[0])


class _IsAlwaysRoll(_AnswerOnly):
    def cause(
        self, function: Function, arguments: Arguments, expected: Any, got: Any
    ) -> Cause | None:
        return edited_goal(function) if len(arguments) == 1 else None


class _MakeAveraged(WithDice):
    """A case is make_averaged's arguments, and those of each call to what it returns."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        (made_with, made_dice), (called_with, dice) = map(unpacked, arguments[:2])
        averaged = function(*made_with)
        if averaged is None:
            return None
        means = [averaged(*called_with) for _ in range(arguments[2])]
        return None if means[-1] is None else Rolled(means[-1], made_dice.rolls + dice.rolls)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        if got is None or got.rolls != expected.rolls:
            return False
        # Dividing each result, and not their sum, rounds in another way.
        return isinstance(got.answer, Real) and isclose(got.answer, expected.answer)

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        is_tuned = len(arguments[0]) == 1 and isinstance(got, Rolled)
        return Phrase("other_samples") if is_tuned else None

    def cause(
        self, function: Function, arguments: Arguments, expected: Any, got: Any
    ) -> Cause | None:
        return None

    def call(self, name: str, arguments: Arguments) -> str:
        made, called = super().call(name, arguments[0]), super().call("", arguments[1])
        if arguments[2] == 1:
            return made + called
        return "; ".join([f"averaged = {made}", *[f"averaged{called}"] * arguments[2]])


def _constancy_cases() -> Iterator[Arguments]:
    """Strategies that differ in one place, inside the game or just outside it."""
    yield from ((code(f"always_roll({dice})"), 2) for dice in range(11))
    for goal in (2, 3, 4, 1, 7):
        for place, (rare, usual) in product(product(range(goal + 1), repeat=2), [(0, 5), (5, 0)]):
            yield strategy(f"{rare} if (score, opponent_score) == {place} else {usual}"), goal
        for score, step in product(("score", "opponent_score"), range(1, goal + 1)):
            yield strategy(f"4 if {score} < {step} else 6"), goal
        # These differences cancel in a sum.
        yield strategy("5 + (score > opponent_score) - (score < opponent_score)"), goal
    yield strategy("6 if min(score, opponent_score) < 0 else 5"), 3
    for place in [(0, GOAL - 1), (GOAL - 1, 0), (GOAL - 1, GOAL - 1), (37, 62)]:
        yield (strategy(f"6 if (score, opponent_score) == {place} else 5"),)
    yield (strategy(f"6 if score >= {GOAL} or opponent_score >= {GOAL} else 5"),)
    for score in ("score", "opponent_score"):
        yield strategy(f"6 if {score} == {GOAL + 4} else 5"), GOAL + 5


def _average_cases() -> Iterator[Arguments]:
    dice = TestDice((4, 2, 5, 1, 6, 6, 3))
    for samples in (1, 2, 3, 5, 10, 40):
        yield (dice, samples), (), 1
        yield (code("roll_dice"), samples), (2, dice), 1
        yield (code("lambda x: x / 4"), samples), (-3,), 1
        yield (code("lambda a, b, c, dice: a - b * c + dice()"), samples), (2, 1, 4, dice), 1
        # A second call must start afresh.
        yield (dice, samples), (), 2
    yield (dice, 1200), (), 1
    yield (dice,), (), 1


def _best_count_cases() -> Iterator[Arguments]:
    for outcomes in [(3,), (1,), (1, 6), (1, 2, 2), (2, 2, 2, 2, 1)]:
        yield TestDice(outcomes), 30
    yield TestDice((6, 5, 4, 3, 2, 1)), 1
    # Few faces make ties, and means of 1, 2 or 4 turns are exact in floating point.
    random = Random(6)
    for length, samples, faces in product(range(2, 20), (1, 2, 4), [(2,), (2, 3, 6)]):
        throw = [1, *random.choices(faces, k=length)]
        random.shuffle(throw)
        yield TestDice(tuple(throw)), samples


IS_ALWAYS_ROLL, MAKE_AVERAGED, MAX_SCORING_NUM_ROLLS = with_rules(
    _IsAlwaysRoll("is_always_roll", hog.is_always_roll, _constancy_cases),
    _MakeAveraged("make_averaged", hog.make_averaged, _average_cases),
    _AnswerOnly("max_scoring_num_rolls", hog.max_scoring_num_rolls, _best_count_cases),
)
