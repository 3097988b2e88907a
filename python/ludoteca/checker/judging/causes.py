"""Making a failure teach: a call that fails when it is pasted, and a common cause by name."""

import builtins
from collections.abc import Sequence

from ludoteca.checker.exercise import Arguments
from ludoteca.checker.guard import Stopped, replaced
from ludoteca.checker.judging.leftovers import Leftovers
from ludoteca.checker.judging.sweep import Miss, Sweep
from ludoteca.checker.judging.tracing import references
from ludoteca.checker.showing import show
from ludoteca.messages import Words

_EARLIER_CASES = 50


class Diagnosis:
    """The `miss` of a failed sweep, its `call` under the student's `name`, and any `cause`."""

    def __init__(self, sweep: Sweep, miss: Miss, name: str, words: Words) -> None:
        self.sweep, self.miss, self.name, self.words = sweep, miss, name, words
        self.call = sweep.exercise.call(name, miss.arguments)
        self.cause: str | None = None
        self._tries = 0

    def look(self, leftovers: Leftovers) -> None:
        """`leftovers` remembers how things stood before the sweep."""
        exercise, function = self.sweep.exercise, self.sweep.function
        changed = leftovers.clear()
        # Trying an endless call again would take as long again.
        if not isinstance(self.miss.got, Stopped):
            if changed and self._retry() is None:
                self._blame_earlier_calls(changed, leftovers)
            else:
                self._blame_a_hidden_builtin()
        if self.cause is None and (cause := exercise.cause(function, *self.miss[:3])):
            self.cause, self.call = show(cause.phrase, self.words), cause.call or self.call
        leftovers.clear()

    def _blame_earlier_calls(self, changed: list[str], leftovers: Leftovers) -> None:
        self.cause = self.words("cause_leftover", names=changed, count=len(changed))
        exercise = self.sweep.exercise
        tried = exercise.answer_key[: self.sweep.cases][-_EARLIER_CASES:]
        for case, _ in reversed(tried):
            leftovers.clear()
            if miss := self._retry([case.arguments]):
                self.miss = miss
                self.call = f"{exercise.call(self.name, case.arguments)}; {self.call}"
                return

    def _blame_a_hidden_builtin(self) -> None:
        for scope, name in references(self.sweep.function):
            if name in scope and callable(builtin := vars(builtins).get(name)):
                with replaced(scope, {name: builtin}):
                    if self._retry() is None:
                        self.cause = self.words("cause_shadowed", name=name)
                        return

    def _retry(self, before: Sequence[Arguments] = ()) -> Miss | None:
        """The same case after other calls, if it still fails."""
        exercise, function, guard = self.sweep.exercise, self.sweep.function, self.sweep.guard
        arguments, expected = self.miss[:2]

        def retry() -> Miss | None:
            guard.step()
            try:
                for earlier in before:
                    exercise.observe(function, earlier)
                got = exercise.observe(function, arguments)
                is_right = exercise.accepts(arguments, expected, got)
            except Exception as error:
                got, is_right = error, False
            return None if is_right else Miss(arguments, expected, got)

        self._tries += 1
        return guard.attempt(f"{self.sweep.label} again {self._tries}", retry, self.miss)
