"""The Result of one function, on its own."""

import sys
from dataclasses import dataclass, replace

from ludoteca.checker.answers import Phrase
from ludoteca.checker.exercise import Exercise
from ludoteca.checker.guard import Guard, Stopped
from ludoteca.checker.judging.causes import Diagnosis
from ludoteca.checker.judging.leftovers import Leftovers
from ludoteca.checker.judging.sweep import Miss, Sweep
from ludoteca.checker.judging.tracing import calls_referee, is_ours
from ludoteca.checker.report import Result
from ludoteca.checker.showing import show
from ludoteca.checker.work import Definition
from ludoteca.messages import Words


@dataclass(frozen=True)
class Judge:
    """With `strict`, a warning is a failure."""

    guard: Guard
    words: Words
    strict: bool = False

    def verdict(self, exercise: Exercise, written: Definition) -> Result:
        """A stub is unwritten, but keeps its failing call."""
        borrowed = Result("unwritten", hint=self.words("hint_borrowed"), file=written.file)
        if is_ours(written.function):
            return borrowed
        leftovers, name = Leftovers(written.function), _own_name(written)
        sweep = self.sweep(exercise, written, "alone")
        warnings = [self._warning(sweep.exercise, name, it) for it in sweep.excused.values()]
        result = Result(
            "passed",
            sweep.cases,
            file=written.file,
            form=self.say(sweep.exercise.form),
            warnings=warnings,
            total_cases=len(sweep.exercise.answer_key),
        )
        if sweep.failure is None:
            is_borrowed = calls_referee(sweep.exercise, written.function, self.guard, sweep.label)
            leftovers.clear()
            return borrowed if is_borrowed else result
        is_stub, diagnosis = sweep.found_a_stub(), Diagnosis(sweep, sweep.failure, name, self.words)
        diagnosis.look(leftovers)
        expected, got = self._answers(sweep.exercise, diagnosis.miss)
        hints = [diagnosis.cause, self.say(sweep.failure.excuse), self.say(sweep.exercise.hint)]
        return replace(
            result,
            status="unwritten" if is_stub else "failed",
            call=diagnosis.call,
            expected=expected,
            got=got,
            hint=" ".join(filter(None, hints)) or None,
        )

    def sweep(self, exercise: Exercise, written: Definition, purpose: str) -> Sweep:
        """In the first form that passes, or else in the one that gets furthest."""
        function, label = written.function, f"{exercise.name} {written[1:]} {purpose}"
        leftovers, sweeps = Leftovers(function), []

        def forms() -> list[Exercise]:
            self.guard.step()
            return list(exercise.forms(function))

        for number, form in enumerate(self.guard.attempt(label, forms) or [exercise]):
            leftovers.clear()
            sweep = Sweep(form, function, self.guard, f"{label} {number}", self.strict).run()
            if sweep.failure is None:
                return sweep
            sweeps.append(sweep)
            # Each further form would take as long to stop.
            if isinstance(sweep.failure.got, Stopped):
                break
        return max(sweeps, key=lambda sweep: sweep.cases)

    def say(self, text: str | Phrase | None) -> str | None:
        """A teacher's own words, or ours in the report's language."""
        return show(text, self.words) if isinstance(text, Phrase) else text

    def _answers(self, exercise: Exercise, miss: Miss) -> tuple[str, str]:
        expected, got = exercise.contrast(miss.expected, miss.got)
        return show(expected, self.words), show(got, self.words)

    def _warning(self, exercise: Exercise, name: str, miss: Miss) -> str:
        call, got = exercise.call(name, miss.arguments), self._answers(exercise, miss)[1]
        return self.words("warning_call", call=call, got=got, excuse=self.say(miss.excuse))


def _own_name(written: Definition) -> str:
    """The name by which its author would call it, if it was renamed for us."""
    function = written.function
    name = getattr(function, "__name__", None)
    module = sys.modules.get(getattr(function, "__module__", None) or "")
    scope = getattr(function, "__globals__", None) or getattr(module, "__dict__", {})
    return name if isinstance(name, str) and scope.get(name) is function else written.name
