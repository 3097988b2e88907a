"""Finding the mistakes in a teacher's exercise, before any student is judged by it."""

import inspect
import pickle

from ludoteca.checker.answers import rebuilt
from ludoteca.checker.exercise import Exercise
from ludoteca.checker.failures import CheckError, blame
from ludoteca.checker.judging.exercise import AnsweredCase, Case, JudgedExercise
from ludoteca.checker.judging.teachers_exercise import (
    TeachersExercise,
    cannot_travel,
    run_teachers_code,
)
from ludoteca.words import Words
from ludoteca_runner.guard import Guard, Stopped

_LONGEST_CALL = 200
# A teacher who writes one of these means it to change the marks, so we must not just ignore it.
_NEVER_CALLED = ("observe", "expect", "all_cases", "excuse", "is_stub", "forms", "recognises")


def validate_exercise(exercise: JudgedExercise, words: Words, *, in_full: bool) -> None:
    """Ask the referee about every case, and raise CheckError at a mistake.

    If `in_full` is true, the referee must also pass its own exercise, and return something.
    """
    if isinstance(exercise, TeachersExercise):
        _validate_methods(exercise.original, words)
    finder = _MistakeFinder(exercise, in_full)
    try:
        mistake = run_teachers_code(finder.find_mistake)
    except (Exception, SystemExit, Stopped) as error:
        failure = blame("teacher", error, words)
        key = "accepts_failed" if finder.is_comparing else "referee_failed"
        failure.cause = words(key, call=finder.latest_call(), cause=failure.cause)
        if isinstance(error, Exception) and not finder.is_comparing:
            failure.cause += words("referee_may_raise")
        raise failure from error
    if mistake:
        raise CheckError("teacher", words(mistake, call=finder.latest_call()))


class _MistakeFinder:
    def __init__(self, exercise: JudgedExercise, in_full: bool) -> None:
        self._exercise, self._in_full = exercise, in_full
        self._latest: Case | None = None
        self.is_comparing = False

    def latest_call(self) -> str:
        exercise = self._exercise
        if self._latest is None:
            return exercise.name
        return exercise.call(exercise.name, self._latest.arguments)[:_LONGEST_CALL]

    def find_mistake(self, guard: Guard) -> str | None:
        """Return the catalogue's key for the mistake, if there is one."""
        exercise, key = self._exercise, []
        if not isinstance(exercise, TeachersExercise):
            return None if exercise.answer_key else "no_cases"
        for case in exercise.all_cases():
            guard.step()
            self._latest = case
            if not _can_be_pickled(case):
                return "case_cannot_travel"
            key.append(exercise.answered(case))
            if cannot_travel(rebuilt(key[-1].answer)):
                return "answer_cannot_travel"
            if self._in_full and not self._accepts_second_answer(exercise, case, key[-1]):
                return "accepts_refuses" if exercise.has_own_accepts else "referee_varies"
        if not key:
            return "no_cases"
        if self._in_full and all(case.answer is None for case in key):
            return "referee_gives_none"
        exercise.keep_answer_key(key)
        return None

    def _accepts_second_answer(
        self, exercise: TeachersExercise, case: Case, first: AnsweredCase
    ) -> bool:
        expected, got = rebuilt(first.answer), rebuilt(exercise.answered(case).answer)
        self.is_comparing = True
        is_accepted = exercise.original.accepts(pickle.loads(first.sent), expected, got)
        self.is_comparing = False
        return is_accepted


def _can_be_pickled(case: Case) -> bool:
    try:
        pickle.dumps(case.arguments)
    except Exception:
        return False
    return True


def _validate_methods(exercise: Exercise, words: Words) -> None:
    """Raise CheckError if a subclass has a method that we cannot call, or never will."""
    kind = type(exercise).__name__
    for name in _NEVER_CALLED:
        if callable(getattr(exercise, name, None)):
            raise CheckError("teacher", words("method_never_called", method=f"{kind}.{name}"))
    parameters = list(inspect.signature(Exercise.accepts).parameters)
    try:
        inspect.signature(exercise.accepts).bind(*parameters[1:])
    except TypeError:
        cause = words("wrong_parameters", method=f"{kind}.accepts", parameters=parameters)
        raise CheckError("teacher", cause) from None
