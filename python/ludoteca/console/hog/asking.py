"""Asking a strategy the same thing again, to see that it is one table. It runs in a worker."""

import random
import time
from collections.abc import Callable, Sequence
from itertools import chain, product, repeat
from typing import Any, TypeAlias

from ludoteca.checker.guard import Guard
from ludoteca.checker.showing import show
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.hog import Strategy
from ludoteca.messages import Words

Position: TypeAlias = tuple[int, int]

_ROUNDS = 30
_ROUNDS_WHERE_IT_DRAWS = 10_000
# Of processor time, for each of the two.
_SECONDS = 1.0


def unsteady(position: Position, first: object, second: object, words: Words) -> NotationError:
    """The refusal of a strategy that gave two answers."""
    answers = {"first": show(first, words), "second": show(second, words)}
    return NotationError("strategy_varies", position=position, **answers)


class Asker:
    """Make it before the file is loaded: it changes `random` for good, to count the draws.

    A draw is no fault by itself. It only shows where to insist.
    """

    def __init__(self, guard: Guard, words: Words) -> None:
        self.guard, self.words = guard, words
        self.position: Position = (0, 0)
        self._draws = 0
        self._refusal: NotationError | None = None
        self._drew_at: list[Position] = []
        for owner in (random, random.Random, random.SystemRandom):
            for name in ("random", "getrandbits"):
                setattr(owner, name, self._counted(getattr(owner, name)))

    def table(self, function: Callable[..., Any], goal: int, *, insist: bool) -> list[list[int]]:
        """The function's answers. Raises NotationError if one changes."""

        def final_strategy(score: int, opponent_score: int) -> Any:
            draws, position = self._draws, (score, opponent_score)
            answer = self._ask(function, position)
            if self._draws > draws:
                self._drew_at.append(position)
                # At once, since a strategy that samples may take minutes over the whole table.
                if insist and answer != (second := self._ask(function, position)):
                    self._refusal = unsteady(position, answer, second, self.words)
                    raise self._refusal
            return answer

        try:
            rows = Strategy(final_strategy, goal).rows
        except LudotecaError as error:
            # Strategy would word our refusal as the function's own error.
            raise self._refusal or error from None
        if insist:
            self._insist(function, rows, self._drew_at, _ROUNDS_WHERE_IT_DRAWS)
            # Backwards, for a strategy that remembers what it was asked.
            scores = range(goal)[::-1]
            self._insist(function, rows, [*product(scores, scores)], _ROUNDS)
        return rows

    def _insist(
        self,
        function: Callable[..., Any],
        rows: list[list[int]],
        positions: Sequence[Position],
        rounds: int,
    ) -> None:
        deadline = time.process_time() + _SECONDS
        for count, position in enumerate(chain.from_iterable(repeat(positions, rounds))):
            first, second = rows[position[0]][position[1]], self._ask(function, position)
            if first != second:
                raise unsteady(position, first, second, self.words)
            if count % 100 == 0 and time.process_time() > deadline:
                return

    def _ask(self, function: Callable[..., Any], position: Position) -> Any:
        self.position = position
        self.guard.step()
        return function(*position)

    def _counted(self, draw: Callable[..., Any]) -> Callable[..., Any]:
        def counted(*arguments: Any) -> Any:
            self._draws += 1
            return draw(*arguments)

        return counted
