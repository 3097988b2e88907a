"""The functions of the course's Hog project, with its names and its order of parameters."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from operator import index
from typing import Any, TypeAlias

from ludoteca import _core
from ludoteca.errors import RuleError

Dice: TypeAlias = Callable[[], int]
StrategyFunction: TypeAlias = Callable[[int, int], int]
Update: TypeAlias = Callable[[int, int, int, Dice], int]


def six_sided() -> int:
    """Roll one fair die. It follows random.seed()."""
    return random.randint(1, 6)


@dataclass(eq=False)
class TestDice:
    """Dice that repeat their outcomes in a cycle, and count their rolls."""

    outcomes: tuple[int, ...]
    rolls: int = 0

    def __call__(self) -> int:
        outcome = self.outcomes[self.rolls % len(self.outcomes)]
        self.rolls += 1
        return outcome

    def __repr__(self) -> str:
        return f"make_test_dice({', '.join(map(str, self.outcomes))})"


def make_test_dice(*outcomes: int) -> Dice:
    """Return dice that give these outcomes in a cycle. The outcomes must be positive.

    >>> dice = make_test_dice(4, 1)
    >>> dice(), dice(), dice()
    (4, 1, 4)
    """
    if not outcomes:
        raise RuleError("no_outcomes")
    return TestDice(tuple(map(_core.dice_outcome, outcomes)))


def roll_dice(num_rolls: int, dice: Dice = six_sided) -> int:
    """Roll 1 to 10 dice. Return their sum, or 1 if any shows 1 (Sow Sad). Every die is rolled."""
    return _core.roll_dice(num_rolls, dice)


def take_turn(
    num_rolls: int, player_score: int, opponent_score: int, dice: Dice = six_sided
) -> int:
    """Return the points for a turn with 0 to 10 dice. Rolling no dice scores by Boar Brawl."""
    return _core.take_turn(num_rolls, player_score, opponent_score, dice)


def simple_update(
    num_rolls: int, player_score: int, opponent_score: int, dice: Dice = six_sided
) -> int:
    """Return the player's total after a turn, with no bonus rule."""
    return take_turn(num_rolls, player_score, opponent_score, dice) + index(player_score)


def sus_update(
    num_rolls: int, player_score: int, opponent_score: int, dice: Dice = six_sided
) -> int:
    """Return the player's total after a turn and Sus Fuss."""
    return _core.sus_points(simple_update(num_rolls, player_score, opponent_score, dice))


def play(
    strategy0: StrategyFunction,
    strategy1: StrategyFunction,
    update: Update,
    score0: int = 0,
    score1: int = 0,
    dice: Dice = six_sided,
    goal: int = 100,
) -> tuple[int, int]:
    """Play until a score reaches `goal`, player 0 first, and return both scores.

    >>> play(always_roll(2), always_roll(1), simple_update, dice=make_test_dice(3), goal=15)
    (18, 6)
    """
    return _core.play((strategy0, strategy1), update, (score0, score1), dice, goal)


@dataclass(frozen=True)
class _AlwaysRoll:
    """The strategy that always_roll() returns. It is a class so that it can be pickled."""

    dice: int

    def __call__(self, score: int, opponent_score: int) -> int:
        return self.dice

    def __repr__(self) -> str:
        return f"always_roll({self.dice})"


def always_roll(n: int) -> StrategyFunction:
    """Return a strategy that always rolls `n` dice."""
    return _AlwaysRoll(_core.dice_count(n))


def is_always_roll(strategy: StrategyFunction, goal: int = 100) -> bool:
    """Return whether the strategy always rolls the same number of dice.

    It is tried on every pair of scores below `goal`, which can be up to 1,000.

    >>> is_always_roll(always_roll(3)), is_always_roll(boar_strategy)
    (True, False)
    """
    return _core.is_always_roll(strategy, goal)


def make_averaged(function: Callable[..., float], samples: int = 1000) -> Callable[..., float]:
    """Return a function that calls `function` `samples` times and returns the mean result.

    >>> make_averaged(roll_dice, 40)(1, make_test_dice(4, 2, 5, 1))
    3.0
    """
    count = _core.sample_count(samples)

    def averaged(*arguments: Any) -> float:
        return sum(function(*arguments) for _ in range(count)) / count

    return averaged


def max_scoring_num_rolls(dice: Dice = six_sided, samples: int = 1000) -> int:
    """Return the number of dice, from 1 to 10, with the best mean score. In a tie, the fewest.

    >>> max_scoring_num_rolls(make_test_dice(6, 5, 4, 3, 2, 1), 1)
    4
    """
    return _core.max_scoring_num_rolls(dice, samples)


def boar_strategy(score: int, opponent_score: int, threshold: int = 11, num_rolls: int = 6) -> int:
    """Return 0 if Boar Brawl gives at least `threshold` points, and otherwise `num_rolls`."""
    return _core.zero_or_roll(_core.boar_brawl(score, opponent_score), threshold, num_rolls)


def sus_strategy(score: int, opponent_score: int, threshold: int = 11, num_rolls: int = 6) -> int:
    """Return 0 if Boar Brawl and Sus Fuss gain at least `threshold`, and otherwise `num_rolls`."""
    gain = sus_update(0, score, opponent_score) - index(score)
    return _core.zero_or_roll(gain, threshold, num_rolls)
