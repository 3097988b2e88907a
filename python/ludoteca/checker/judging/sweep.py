"""Trying one function on an exercise's cases, up to the first that it fails."""

import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from ludoteca.checker.answers import Phrase
from ludoteca.checker.exercise import Arguments, Exercise, Function
from ludoteca.checker.guard import Guard, Stopped

# Slow is not wrong: past these, a solution is judged on the cases tried so far.
_SWEEP_SECONDS = 10.0
_SLOW_CALL_SECONDS = 0.05
_CASES_TO_TELL_A_STUB = 300


class Miss(NamedTuple):
    """A case that went wrong. `got` may be an error."""

    arguments: Arguments
    expected: Any
    got: Any
    excuse: Phrase | None = None


@dataclass
class Sweep:
    """After `run`: the `cases` tried, the `failure` if any, and the first miss of each excuse."""

    exercise: Exercise
    function: Function
    guard: Guard
    label: str
    """Tells this sweep from all others on the same work."""
    strict: bool = False

    def __post_init__(self) -> None:
        self.cases = 0
        self.failure: Miss | None = None
        self.excused: dict[Phrase, Miss] = {}

    def run(self) -> "Sweep":
        """Returns itself."""
        key = self.exercise.answer_key
        try:
            self.guard.run(self.label, self._try_cases)
        except Stopped as stop:
            case, expected = key[max(0, self.cases - 1)]
            self.failure = Miss(case.arguments, expected, stop)
        return self

    def _try_cases(self) -> None:
        exercise, function, step = self.exercise, self.function, self.guard.step
        started = time.process_time()
        for (arguments, large), expected in exercise.answer_key:
            self.cases += 1
            step()
            called = time.process_time() if large else 0
            try:
                got = exercise.observe(function, arguments)
                is_right = exercise.accepts(arguments, expected, got)
            except (Exception, SystemExit) as error:
                got, is_right = error, large and isinstance(error, AssertionError | RecursionError)
            if not is_right:
                miss = Miss(arguments, expected, got, exercise.excuse(arguments, expected, got))
                if self.strict or miss.excuse is None:
                    self.failure = miss
                    return
                self.excused.setdefault(miss.excuse, miss)
            if large and time.process_time() - called > _SLOW_CALL_SECONDS:
                return
            if self.cases % 16 == 0 and time.process_time() - started > _SWEEP_SECONDS:
                return

    def found_a_stub(self) -> bool:
        """Whether it failed as a function that is not written yet, whatever it is asked."""
        exercise, key = self.exercise, self.exercise.answer_key
        if self.failure is None or isinstance(self.failure.got, BaseException):
            error = self.failure and self.failure.got
            return self.cases == 1 and isinstance(error, NotImplementedError)
        spread = [case for case, _ in key[:: 1 + len(key) // _CASES_TO_TELL_A_STUB]]
        asked = [self.failure.arguments, *(case.arguments for case in spread if not case.large)]

        def is_stub(arguments: Arguments) -> bool:
            self.guard.step()
            return exercise.is_stub(arguments, exercise.observe(self.function, arguments))

        return bool(self.guard.attempt(f"{self.label} stub", lambda: all(map(is_stub, asked))))
