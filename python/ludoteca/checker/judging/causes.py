"""Making a failure teach: finding a call that fails when pasted, and naming a common cause."""

import builtins
from collections.abc import Sequence
from contextlib import suppress

from ludoteca.checker.bytecode import globals_used
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.failures import attempt
from ludoteca.checker.guard import Stopped
from ludoteca.checker.judging.snapshot import StateSnapshot
from ludoteca.checker.judging.sweep import Sweep, WrongAnswer, try_case
from ludoteca.checker.showing import show
from ludoteca.checker.silence import replaced
from ludoteca.words import Words

_EARLIER_CASES = 50


class Diagnosis:
    """Looks into a failed sweep. Call `run`, and then read `wrong`, `call` and `cause`.

    `name` is the student's name for the function.
    """

    def __init__(self, sweep: Sweep, wrong: WrongAnswer, name: str, words: Words) -> None:
        self.wrong = wrong
        self.call = sweep.exercise.call(name, wrong.arguments)
        self.cause: str | None = None
        self._sweep, self._name, self._words = sweep, name, words
        self._retries = 0

    def run(self, before_the_sweep: StateSnapshot) -> None:
        """Look for a cause, and leave the function's state as it was before the sweep."""
        changed = before_the_sweep.restore()
        # Trying an endless call again would take as long again.
        if not isinstance(self.wrong.got, Stopped):
            if changed and self._retry() is None:
                self._blame_earlier_calls(changed, before_the_sweep)
            else:
                self._look_for_a_hidden_builtin()
        if self.cause is None:
            before_the_sweep.restore()
            self._ask_the_exercise()
        before_the_sweep.restore()

    def _ask_the_exercise(self) -> None:
        """It may call the function to test a cause, and the function may then hang."""
        sweep = self._sweep
        arguments, expected, got, _ = self.wrong
        with suppress(Stopped):
            cause = sweep.guard.run(
                f"{sweep.label} cause",
                lambda: sweep.exercise.cause(sweep.function, arguments, expected, got),
            )
            if cause:
                self.cause = show(cause.phrase, self._words)
                self.call = cause.call or self.call

    def _blame_earlier_calls(self, changed: list[str], before_the_sweep: StateSnapshot) -> None:
        """The case passes by itself, so find one earlier call that makes it fail."""
        self.cause = self._words("cause_leftover", names=changed, count=len(changed))
        exercise = self._sweep.exercise
        tried = exercise.answer_key[: self._sweep.cases_tried]
        for case, _ in reversed(tried[-_EARLIER_CASES:]):
            before_the_sweep.restore()
            if wrong := self._retry(after=[case.arguments]):
                self.wrong = wrong
                self.call = f"{exercise.call(self._name, case.arguments)}; {self.call}"
                return

    def _look_for_a_hidden_builtin(self) -> None:
        """After `sum = 3`, say, the function can no longer call Python's own sum."""
        for scope, name in globals_used(self._sweep.function):
            builtin = vars(builtins).get(name)
            if name in scope and callable(builtin):
                with replaced(scope, {name: builtin}):
                    if self._retry() is None:
                        self.cause = self._words("cause_shadowed", name=name)
                        return

    def _retry(self, after: Sequence[Arguments] = ()) -> WrongAnswer | None:
        """Try the failing case again, after these other calls. Return None if it now passes."""
        exercise, function = self._sweep.exercise, self._sweep.function

        def retry() -> WrongAnswer | None:
            for arguments in after:
                exercise.observe(function, arguments)
            return try_case(exercise, function, self.wrong.arguments, self.wrong.expected)

        self._retries += 1
        label = f"{self._sweep.label} again {self._retries}"
        return attempt(self._sweep.guard, label, retry, default=self.wrong)
