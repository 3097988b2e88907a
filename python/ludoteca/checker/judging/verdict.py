"""Judging one function, by itself."""

import sys
from dataclasses import dataclass, replace

from ludoteca.checker.bytecode import is_ours
from ludoteca.checker.exercise import Exercise
from ludoteca.checker.failures import attempt
from ludoteca.checker.guard import Guard, Stopped
from ludoteca.checker.judging.borrowing import calls_referee
from ludoteca.checker.judging.causes import Diagnosis
from ludoteca.checker.judging.snapshot import StateSnapshot
from ludoteca.checker.judging.sweep import Sweep, WrongAnswer
from ludoteca.checker.report import Result
from ludoteca.checker.showing import show, show_hint
from ludoteca.checker.work import Definition
from ludoteca.words import Words


@dataclass(frozen=True)
class Judge:
    """Gives verdicts on functions. With `strict`, a warning is a failure."""

    guard: Guard
    words: Words
    strict: bool = False

    def verdict(self, exercise: Exercise, definition: Definition) -> Result:
        """Return the result of one definition. A stub is unwritten, but keeps its failing call."""
        function, name = definition.function, _students_name(definition)
        borrowed = Result("unwritten", hint=self.words("hint_borrowed"), file=definition.file)
        if is_ours(function):
            return borrowed
        snapshot = StateSnapshot(function)
        sweep = self._best_sweep(exercise, definition, snapshot, "alone")
        form = sweep.exercise
        passed = Result(
            "passed",
            sweep.cases_tried,
            file=definition.file,
            form=show_hint(form.form, self.words),
            warnings=[self._warning(form, name, wrong) for wrong in sweep.excused.values()],
            total_cases=len(form.answer_key),
        )
        if sweep.failure is None:
            is_borrowed = calls_referee(form, function, self.guard, sweep.label)
            snapshot.restore()
            return borrowed if is_borrowed else passed

        is_stub = sweep.found_a_stub()
        diagnosis = Diagnosis(sweep, sweep.failure, name, self.words)
        diagnosis.run(snapshot)
        expected, got = self._show_answers(form, diagnosis.wrong)
        hints = (diagnosis.cause, sweep.failure.excuse, form.hint)
        return replace(
            passed,
            status="unwritten" if is_stub else "failed",
            call=diagnosis.call,
            expected=expected,
            got=got,
            hint=" ".join(filter(None, (show_hint(hint, self.words) for hint in hints))) or None,
        )

    def passes_now(self, exercise: Exercise, definition: Definition) -> bool:
        """Return whether a definition that failed passes, now that something around it changed."""
        snapshot = StateSnapshot(definition.function)
        return self._best_sweep(exercise, definition, snapshot, "again").failure is None

    def _best_sweep(
        self, exercise: Exercise, definition: Definition, snapshot: StateSnapshot, purpose: str
    ) -> Sweep:
        """Return the sweep of the first form that passes, or else of the one that gets furthest."""
        function = definition.function
        label = f"{exercise.result_name} {definition.name} {definition.file} {purpose}"
        forms = attempt(self.guard, label, lambda: list(exercise.forms(function))) or [exercise]
        failed = []
        never_ends_on = []
        for number, form in enumerate(forms):
            # Another form with the same types of arguments would take as long to stop.
            if _types_of_arguments(form) in never_ends_on:
                continue
            snapshot.restore()
            sweep = Sweep(form, function, self.guard, f"{label} {number}", self.strict)
            sweep.run()
            if sweep.failure is None:
                return sweep
            failed.append(sweep)
            if isinstance(sweep.failure.got, Stopped):
                never_ends_on.append(_types_of_arguments(form))
        return max(failed, key=lambda sweep: _progress(sweep, exercise))

    def _show_answers(self, exercise: Exercise, wrong: WrongAnswer) -> tuple[str, str]:
        expected, got = exercise.contrast(wrong.expected, wrong.got)
        return show(expected, self.words), show(got, self.words)

    def _warning(self, exercise: Exercise, name: str, wrong: WrongAnswer) -> str:
        _, got = self._show_answers(exercise, wrong)
        call, excuse = exercise.call(name, wrong.arguments), show_hint(wrong.excuse, self.words)
        return self.words("warning_call", call=call, got=got, excuse=excuse)


def _types_of_arguments(form: Exercise) -> list[type]:
    return [type(argument) for case, _ in form.answer_key[:1] for argument in case.arguments]


def _progress(sweep: Sweep, exercise: Exercise) -> tuple[int, bool, bool, bool]:
    """Return how far a form of the exercise got. Of forms that tie, the exercise's own is best."""
    got = sweep.failure.got if sweep.failure else None
    # Code that expects some other kind of argument raises these.
    took_the_arguments = not isinstance(got, TypeError | AttributeError)
    gave_an_answer = not isinstance(got, BaseException)
    is_own_form = _types_of_arguments(sweep.exercise) == _types_of_arguments(exercise)
    return sweep.cases_tried, took_the_arguments, gave_an_answer, is_own_form


def _students_name(definition: Definition) -> str:
    """Return the name by which the student would call the function, even if it was renamed."""
    function = definition.function
    name = getattr(function, "__name__", None)
    module = sys.modules.get(getattr(function, "__module__", None) or "")
    scope = getattr(function, "__globals__", None) or getattr(module, "__dict__", {})
    return name if isinstance(name, str) and scope.get(name) is function else definition.name
