"""Judging by a teacher's own Exercise. Their code runs here, in the judge, under a time limit."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import ModuleType
from typing import Any

from ludoteca.checker.answers import Other, Raised, rebuilt
from ludoteca.checker.exercise import Arguments, Exercise
from ludoteca.checker.failures import TeachersError
from ludoteca.checker.judging.exercise import AnsweredCase, JudgedExercise, WrongAnswer
from ludoteca.checker.judging.sending import SentFunction, to_send
from ludoteca_runner.browser import new_guard
from ludoteca_runner.guard import Guard, Stopped, Value
from ludoteca_runner.silence import silence_thread

TEACHERS_SECONDS = 10.0


def run_teachers_code(action: Callable[[Guard], Value]) -> Value:
    """Return what the action returns. It prints nothing, and each of its steps has a time limit."""
    with silence_thread(), new_guard(is_idle=lambda: True) as guard:
        return guard.run(lambda: action(guard), TEACHERS_SECONDS)


@dataclass(frozen=True)
class TeachersExercise(JudgedExercise):
    """The teacher's `original`, which may be a subclass with an `accepts` of its own."""

    original: Exercise = field(kw_only=True)

    @property
    def has_own_accepts(self) -> bool:
        """Whether the teacher wrote an `accepts` for it."""
        return type(self.original).accepts is not Exercise.accepts

    def keep_answer_key(self, key: list[AnsweredCase]) -> None:
        """Judge every student by these cases, even if the teacher draws them at random."""
        vars(self)["_answer_key"] = key

    def wrong_answers(
        self, cases: Sequence[AnsweredCase], answers: list[Any]
    ) -> Iterable[WrongAnswer]:
        """Return the first answer that is not right. Their `accepts` is asked about every one."""
        if not self.has_own_accepts:
            return super().wrong_answers(cases, answers)

        def find_first(guard: Guard) -> list[WrongAnswer]:
            for position, (case, answer) in enumerate(zip(cases, answers, strict=True)):
                guard.step()
                if not self._is_accepted(case, rebuilt(answer)):
                    return [WrongAnswer(position, case, rebuilt(case.answer), rebuilt(answer))]
            return []

        try:
            return run_teachers_code(find_first)
        except Stopped as stop:
            error = TimeoutError("accepts did not end").with_traceback(stop.__traceback__)
            raise TeachersError(error, self.hidden) from None

    def _is_accepted(self, case: AnsweredCase, got: Any) -> bool:
        # They get copies, so that what they do to these cannot change the next student's mark.
        arguments, expected = pickle.loads(case.sent), rebuilt(case.answer)
        try:
            return not isinstance(got, Raised) and self.original.accepts(arguments, expected, got)
        except (Exception, SystemExit) as error:
            if _shows_a_wrong_answer(error, expected, got):
                return False
            raise TeachersError(error, self.hidden) from None

    def is_compared_exactly(self, arguments: Arguments) -> bool:
        """Return False if their `accepts` may allow the first difference."""
        return not self.has_own_accepts

    def stand_in(self) -> str:
        """Return code that holds the referee itself. It fails if the referee could not be sent.

        We never call it with arguments that a student chose. It might open a file, or run them.
        """
        pickled = self._sent_referee.pickle
        return f"import pickle\ndef stand_in(referee):\n    return pickle.loads({pickled!r})"

    def gives_away(self, other: JudgedExercise) -> bool:
        """Return whether the other exercise's referee would be sent along with this one's."""
        return other.referee in self._sent_referee.functions

    @cached_property
    def _sent_referee(self) -> SentFunction:
        try:
            return to_send(self.referee)
        except Exception:
            return SentFunction(b"", [])

    def answer_stand_in(self, arguments: list[Any], named: dict[str, Any]) -> Any:
        """Refuse, as our own stand-in never asks."""
        raise ValueError("a teacher's referee answers only the teacher's cases")


def _shows_a_wrong_answer(error: BaseException, expected: object, got: object) -> bool:
    """Return whether an error from `accepts` shows that the answer is wrong.

    It does if it is an `assert`, or if the answer is of the wrong type, as when `abs(got - 1)` is
    given None. After any other error, we cannot know whether the answer is right.
    """
    if isinstance(error, AssertionError):
        return True
    if isinstance(error, NameError | ImportError | OSError):
        return False
    if isinstance(error, AttributeError):
        is_misspelt = isinstance(error.obj, Exercise | ModuleType) or error.obj is expected
        if is_misspelt:
            return False
    return type(got) is not type(expected)


def cannot_travel(answer: Any) -> bool:
    """Return whether a rebuilt answer holds something that was left behind."""
    if isinstance(answer, dict):
        answer = list(answer.items())
    if isinstance(answer, list | tuple | set | frozenset):
        return any(map(cannot_travel, answer))
    return isinstance(answer, Other | Raised)
