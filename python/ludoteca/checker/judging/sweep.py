"""A sweep tries one function on every case of an exercise, up to the first that it fails."""

from contextlib import suppress
from dataclasses import dataclass, field

from ludoteca.checker.answers import Phrase, Raised, rebuilt
from ludoteca.checker.judging.exercise import JudgedExercise, NeverAnswered, WrongAnswer
from ludoteca.checker.work import Definition

_CASES_TO_TELL_A_STUB = 300
# A right solution may give these on a large case.
_REFUSALS = ("AssertionError", "RecursionError")


@dataclass
class Sweep:
    """Call `run`, and then read `cases_tried`, `failure` and `excused`."""

    exercise: JudgedExercise
    definition: Definition
    strict: bool = False

    cases_tried: int = 0
    failure: WrongAnswer | None = None
    printed: str = ""
    """What the failing call printed."""
    excused: dict[Phrase, WrongAnswer] = field(default_factory=dict)
    """For each excuse, the first wrong answer that it was given for."""

    @property
    def stop(self) -> str | None:
        """Why the failing call had to be stopped, if it did."""
        return _stop_of(self.failure) if self.failure else None

    def run(self) -> None:
        """Try the cases in order."""
        exercise, key = self.exercise, self.exercise.answer_key
        for answers in self.definition.run(exercise.calls(), [case.sent for case in key]):
            first = self.cases_tried
            for wrong in exercise.wrong_answers(key[first : first + len(answers)], answers):
                self.cases_tried = first + wrong.position + 1
                self._record(wrong)
                if self.failure or _stop_of(wrong):
                    return
            self.cases_tried = first + len(answers)
        # Without a last look, the verdict would depend on how quickly the calls were made.
        if limit := self.definition.runner.limit_passed():
            self.failure = WrongAnswer(0, key[-1], rebuilt(key[-1].answer), Raised(stop=limit))

    def _record(self, wrong: WrongAnswer) -> None:
        _, case, expected, got = wrong
        if case.large and isinstance(got, Raised) and got.is_a(*_REFUSALS) and not got.stop:
            return
        excuse = self.exercise.excuse(case.arguments, expected, got)
        if excuse is None or self.strict or (_stop_of(wrong) and not self._excuses_the_rest(got)):
            self.failure = wrong
            self.printed = self.definition.runner.printed(wrong.position)
        else:
            self.excused.setdefault(excuse, wrong)

    def _excuses_the_rest(self, stop: Raised) -> bool:
        """Return whether the later cases could give only warnings, even if they all hung."""
        rest = self.exercise.answer_key[self.cases_tried :]
        return all(
            self.exercise.excuse(case.arguments, rebuilt(case.answer), stop) for case in rest
        )

    def found_a_stub(self) -> bool:
        """Return whether the function failed because it is not written yet."""
        exercise, failure, key = self.exercise, self.failure, self.exercise.answer_key
        if not failure or self.stop or not exercise.is_stub(failure.case.arguments, failure.got):
            return False
        sample = [case for case in key[:: 1 + len(key) // _CASES_TO_TELL_A_STUB] if not case.large]
        with suppress(NeverAnswered):
            answers = map(rebuilt, exercise.answers_of(self.definition, sample))
            return all(map(exercise.is_stub, (case.arguments for case in sample), answers))
        return False


def best_sweep(exercise: JudgedExercise, definition: Definition, strict: bool) -> Sweep:
    """Return the sweep of the first form that passes, or else of the one that gets furthest."""
    forms = []
    with suppress(NeverAnswered):
        forms = list(exercise.forms(definition))
    failed: list[Sweep] = []
    never_ends_on = []
    for form in forms or [exercise]:
        # Another form with the same types of arguments would take as long to stop.
        if _types_of_arguments(form) in never_ends_on:
            continue
        definition.runner.reset()
        sweep = Sweep(form, definition, strict)
        sweep.run()
        if sweep.failure is None or sweep.stop == "stopped_borrowing":
            return sweep
        failed.append(sweep)
        if sweep.stop:
            never_ends_on.append(_types_of_arguments(form))
    return max(failed, key=lambda sweep: _progress(sweep, exercise))


def _stop_of(wrong: WrongAnswer) -> str | None:
    return wrong.got.stop if isinstance(wrong.got, Raised) else None


def _types_of_arguments(form: JudgedExercise) -> list[type]:
    return [type(argument) for case in form.answer_key[:1] for argument in case.arguments]


def _progress(sweep: Sweep, exercise: JudgedExercise) -> tuple[int, bool, bool, bool]:
    """Return how far a form of the exercise got. Of forms that tie, the exercise's own is best."""
    assert sweep.failure is not None
    _, got = sweep.exercise.contrast(sweep.failure.expected, sweep.failure.got)
    gave_an_answer = not isinstance(got, Raised)
    # Code that expects some other kind of argument raises these.
    took_the_arguments = gave_an_answer or not got.is_a("TypeError", "AttributeError")
    is_own_form = _types_of_arguments(sweep.exercise) == _types_of_arguments(exercise)
    return sweep.cases_tried, took_the_arguments, gave_an_answer, is_own_form
