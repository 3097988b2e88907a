"""Trying one function on an exercise's cases, up to the first that it fails."""

import time
from dataclasses import dataclass, replace
from typing import Any

from ludoteca.checker.exercise import Arguments, Case, Exercise, Function
from ludoteca.checker.guard import Guard, Stopped
from ludoteca.checker.showing import show
from ludoteca.messages import Words

# Slow is not wrong: past these, a solution is judged on the cases tried so far.
_SWEEP_SECONDS = 10.0
_SLOW_CALL_SECONDS = 0.05


@dataclass(frozen=True)
class Failure:
    """A case that failed, with both answers in words."""

    arguments: Arguments
    expected: str
    got: str
    is_stub: bool = False


class Sweep:
    """`run` gives the first Failure, if any, and leaves the count of cases tried in `cases`."""

    def __init__(self, exercise: Exercise, function: Function, guard: Guard, words: Words) -> None:
        self.exercise, self.function, self.guard, self.words = exercise, function, guard, words
        self.cases = 0
        self._asked: tuple[Arguments, Any] = (), None

    def run(self, label: str) -> Failure | None:
        """The `label` tells this sweep from others of the same exercise."""
        key = self.exercise.answer_key
        try:
            failure = self.guard.run(label, lambda: self._first_failure(key))
        except Stopped as stop:
            return self._failure(stop)
        if failure and failure.got == "None" and self.cases == 1:
            return replace(failure, is_stub=self._only_gives_none(label, [case for case, _ in key]))
        return failure

    def _first_failure(self, key: list[tuple[Case, Any]]) -> Failure | None:
        exercise, started = self.exercise, time.process_time()
        for (arguments, large), expected in key:
            self._asked = arguments, expected
            self.cases += 1
            self.guard.step()
            called = time.process_time() if large else 0
            try:
                got = exercise.observe(self.function, arguments)
                is_right = exercise.accepts(arguments, expected, got)
            except (Exception, SystemExit) as error:
                got, is_right = error, large and isinstance(error, AssertionError | RecursionError)
            if not is_right:
                return self._failure(got)
            if large and time.process_time() - called > _SLOW_CALL_SECONDS:
                break
            if self.cases % 16 == 0 and time.process_time() - started > _SWEEP_SECONDS:
                break
        return None

    def _failure(self, got: Any) -> Failure:
        is_stub = self.cases == 1 and isinstance(got, NotImplementedError)
        arguments, expected = self._asked
        expected, got = (show(it, self.words) for it in self.exercise.contrast(expected, got))
        return Failure(arguments, expected, got, is_stub)

    def _only_gives_none(self, label: str, cases: list[Case]) -> bool:
        def gives_none(case: Case) -> bool:
            self.guard.step()
            return self.exercise.observe(self.function, case.arguments) is None

        spread = [case for case in cases[:: 1 + len(cases) // 300] if not case.large]
        try:
            return self.guard.run(f"{label} stub", lambda: all(map(gives_none, spread)))
        except (Exception, SystemExit, Stopped):
            return False
