"""Asking a strategy the same question again, to see that its answer never changes."""

import random
import time
from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, TypeAlias

from ludoteca.checker.exercise import Function
from ludoteca.checker.failures import CheckError
from ludoteca.checker.guard import Guard
from ludoteca.checker.showing import show
from ludoteca.errors import LudotecaError
from ludoteca.hog import Strategy
from ludoteca.words import Words

# The player's score and the opponent's.
Scores: TypeAlias = tuple[int, int]
# The number of dice for each position, as table[score][opponent_score].
DiceTable: TypeAlias = list[list[int]]

_ROUNDS = 30
_ROUNDS_WHERE_RANDOM = 10_000
# The processor time for each of those two sets of rounds.
_SECONDS = 1.0
_QUESTIONS_BETWEEN_CLOCK_READINGS = 100


def changed_answer(position: Scores, first: object, second: object, words: Words) -> CheckError:
    """Return the error for a strategy that gave two different answers in one position."""
    answers = {"first": show(first, words), "second": show(second, words)}
    return CheckError("student", words("strategy_varies", position=position, **answers))


class Questioner:
    """Makes a table of a strategy's answers, in a worker.

    Make it before the student's file is loaded, as it changes the `random` module for good, to
    count its use. Using random numbers is no fault by itself. It only shows where to ask again.
    """

    def __init__(self, guard: Guard, words: Words) -> None:
        self.latest_position: Scores = (0, 0)
        self._guard, self._words = guard, words
        self._random_numbers = 0
        self._random_positions: list[Scores] = []
        self._changed: CheckError | None = None
        for owner in (random, random.Random, random.SystemRandom):
            for name in ("random", "getrandbits"):
                setattr(owner, name, self._counted(getattr(owner, name)))

    def table(self, function: Function, goal: int, *, ask_again: bool) -> DiceTable:
        """Return the function's answers. With `ask_again`, raise CheckError if one changes."""

        def final_strategy(score: int, opponent_score: int) -> Any:
            position, used_before = (score, opponent_score), self._random_numbers
            answer = self._ask(function, position)
            if self._random_numbers > used_before:
                self._random_positions.append(position)
                # Ask at once, since a strategy that samples may take minutes over the whole table.
                if ask_again and answer != (second := self._ask(function, position)):
                    self._changed = changed_answer(position, answer, second, self._words)
                    raise self._changed
            return answer

        try:
            table = Strategy(final_strategy, goal).rows
        except LudotecaError as error:
            # Strategy reports any error in the function, ours too, as the function's own.
            if self._changed:
                raise self._changed from None
            raise CheckError("student", error.message(self._words.lang)) from None
        if ask_again:
            self._ask_again(function, table, self._random_positions, _ROUNDS_WHERE_RANDOM)
            # Going backwards shows a strategy that remembers what it was asked.
            scores = range(goal)[::-1]
            self._ask_again(function, table, list(product(scores, scores)), _ROUNDS)
        return table

    def _ask_again(
        self, function: Function, table: DiceTable, positions: Sequence[Scores], rounds: int
    ) -> None:
        deadline = time.process_time() + _SECONDS
        for count, (_, position) in enumerate(product(range(rounds), positions)):
            score, opponent_score = position
            first, second = table[score][opponent_score], self._ask(function, position)
            if first != second:
                raise changed_answer(position, first, second, self._words)
            if count % _QUESTIONS_BETWEEN_CLOCK_READINGS == 0 and time.process_time() > deadline:
                return

    def _ask(self, function: Function, position: Scores) -> Any:
        self.latest_position = position
        self._guard.step()
        return function(*position)

    def _counted(self, draw: Callable[..., Any]) -> Callable[..., Any]:
        def counted(*arguments: Any) -> Any:
            self._random_numbers += 1
            return draw(*arguments)

        return counted
