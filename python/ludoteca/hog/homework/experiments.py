"""The three exercises that study strategies and dice, and are the same in every term."""

from collections.abc import Iterator
from itertools import product
from numbers import Real
from random import Random
from typing import Any

from ludoteca import hog
from ludoteca.checker.answers import Phrase, has_shape, same
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.judging.exercise import JudgedExercise, WrongAnswer
from ludoteca.checker.work import Definition
from ludoteca.hog.course import TestDice
from ludoteca.hog.homework import probes
from ludoteca.hog.homework.cases import GOAL, Code, strategy_for
from ludoteca.hog.homework.exercises import WithDice, as_data, changed_goal_cause


class _AnswerOnly(JudgedExercise):
    """An exercise whose cases hold dice or functions, and whose rolls are not counted."""

    probe = probes.ANSWER_ONLY

    def sent(self, arguments: Arguments) -> Arguments:
        return as_data(arguments)

    def stand_in(self) -> None:
        """Return None, as dice and functions cannot travel to the referee."""


class _IsAlwaysRoll(_AnswerOnly):
    """A case is a strategy, and then the goal, which may be left out."""

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Excuse a function that also tries the scores next to the game's, such as the goal."""
        says_it_changes = same(False, got)
        if says_it_changes and _changes_only_at_the_edge(*arguments):
            return Phrase("outside_the_game")
        return None

    def cause(self, definition: Definition, wrong: WrongAnswer) -> Phrase | None:
        uses_default_goal = len(wrong.case.arguments) == 1
        if uses_default_goal:
            return changed_goal_cause(self, definition, (*wrong.case.arguments, GOAL))
        return None


def _changes_only_at_the_edge(strategy: Code, goal: int = GOAL) -> bool:
    """Return whether the choice never changes in a game, but does at a score of -1 or goal."""
    choose = eval(strategy.text)
    edge = [(outside, score) for outside in (-1, goal) for score in range(-1, goal + 1)]
    choices = {choose(*scores) for pair in edge for scores in (pair, pair[::-1])}
    return choices != {choose(0, 0)} and hog.is_always_roll(choose, goal)


class _MakeAveraged(WithDice):
    """The exercise of make_averaged, which returns a function.

    A case is the arguments for make_averaged, the arguments for the function that it returns, and
    how often to call that function. The last call gives the answer.
    """

    probe = probes.MAKE_AVERAGED

    def sent(self, arguments: Arguments) -> Arguments:
        outer_arguments, inner_arguments, call_count = arguments
        return as_data(outer_arguments), as_data(inner_arguments), call_count

    def stand_in(self) -> str:
        return probes.MAKE_AVERAGED_STAND_IN

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        # A student may divide each result, and not their sum, which rounds in another way.
        return has_shape(got, (object, int)) and same(expected, got)

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Excuse another default for the number of samples, as it changes no game."""
        outer_arguments, _, _ = arguments
        uses_default_samples = len(outer_arguments) == 1
        # Each sample of this case is one roll.
        if uses_default_samples and has_shape(got, (Real, int)) and got[1] != expected[1]:
            return Phrase("other_samples")
        return None

    def cause(self, definition: Definition, wrong: WrongAnswer) -> Phrase | None:
        """Give no cause. The advice about a `dice` argument does not fit this function."""
        return None

    def call(self, name: str, arguments: Arguments) -> str:
        outer_arguments, inner_arguments, call_count = arguments
        outer_call = super().call(name, outer_arguments)
        if call_count == 1:
            return super().call(outer_call, inner_arguments)
        inner_calls = [super().call("averaged", inner_arguments)] * call_count
        return "; ".join([f"averaged = {outer_call}", *inner_calls])


def _is_always_roll_cases() -> list[Arguments]:
    """Return the cases, with those that are only warnings last."""
    return sorted(_strategies_and_goals(), key=lambda case: _changes_only_at_the_edge(*case))


def _strategies_and_goals() -> Iterator[Arguments]:
    """Yield strategies whose choice changes in one place, inside the game or outside it."""
    for dice_count in range(11):
        yield strategy_for(dice_count), 2
    for goal in (2, 3, 4, 1, 7):
        for scores in product(range(goal + 1), repeat=2):
            yield strategy_for(f"0 if (score, opponent_score) == {scores} else 5"), goal
            yield strategy_for(f"5 if (score, opponent_score) == {scores} else 0"), goal
        for parameter, limit in product(("score", "opponent_score"), range(1, goal + 1)):
            yield strategy_for(f"4 if {parameter} < {limit} else 6"), goal
        # These differences cancel in a sum.
        yield strategy_for("5 + (score > opponent_score) - (score < opponent_score)"), goal
    yield strategy_for("6 if min(score, opponent_score) < 0 else 5"), 3
    for scores in [(0, GOAL - 1), (GOAL - 1, 0), (GOAL - 1, GOAL - 1), (37, 62)]:
        yield (strategy_for(f"6 if (score, opponent_score) == {scores} else 5"),)
    yield (strategy_for(f"6 if score >= {GOAL} or opponent_score >= {GOAL} else 5"),)
    for parameter in ("score", "opponent_score"):
        yield strategy_for(f"6 if {parameter} == {GOAL + 4} else 5"), GOAL + 5
    # Only a function that pays no heed to the goal looks so far past it.
    for parameter in ("score", "opponent_score"):
        yield strategy_for(f"6 if {parameter} == 90 else 5"), 10


def _make_averaged_cases() -> Iterator[Arguments]:
    dice = TestDice((4, 2, 5, 1, 6, 6, 3))
    for samples in (1, 2, 3, 5, 10, 40):
        yield (dice, samples), (), 1
        yield (Code("lambda count, dice: count * dice()"), samples), (2, dice), 1
        yield (Code("lambda x: x / 4"), samples), (-3,), 1
        yield (Code("lambda a, b, c, dice: a - b * c + dice()"), samples), (2, 1, 4, dice), 1
        # A second call must start afresh.
        yield (dice, samples), (), 2
    yield (dice, 1200), (), 1
    yield (dice,), (), 1


def _max_scoring_cases() -> Iterator[Arguments]:
    for outcomes in [(3,), (1,), (1, 6), (1, 2, 2), (2, 2, 2, 2, 1)]:
        yield TestDice(outcomes), 30
    yield TestDice((6, 5, 4, 3, 2, 1)), 1
    # Few faces make ties, and means of 1, 2 or 4 turns are exact in floating point.
    random = Random(6)
    for length, samples, faces in product(range(2, 20), (1, 2, 4), [(2,), (2, 3, 6)]):
        throw = [1, *random.choices(faces, k=length)]
        random.shuffle(throw)
        yield TestDice(tuple(throw)), samples


EXPERIMENTS = [
    _IsAlwaysRoll(
        "is_always_roll",
        hog.is_always_roll,
        _is_always_roll_cases,
        hint=Phrase("rule_is_always_roll"),
    ),
    _MakeAveraged(
        "make_averaged", hog.make_averaged, _make_averaged_cases, hint=Phrase("rule_make_averaged")
    ),
    _AnswerOnly(
        "max_scoring_num_rolls",
        hog.max_scoring_num_rolls,
        _max_scoring_cases,
        hint=Phrase("rule_max_scoring_num_rolls"),
    ),
]
