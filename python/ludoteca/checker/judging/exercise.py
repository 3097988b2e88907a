"""An exercise with all that the judge needs. The built-in exercises are written with this class."""

import pickle
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from ludoteca.checker.answers import Phrase, Raised, rebuilt
from ludoteca.checker.exercise import MOST_CASES, Arguments, Exercise
from ludoteca.checker.notes import is_a_failed_import
from ludoteca.checker.work import Definition
from ludoteca.errors import OptionError
from ludoteca_runner.answers import Packer
from ludoteca_runner.guard import CALL_SECONDS
from ludoteca_runner.inspecting import is_ours
from ludoteca_runner.runner import Calls
from ludoteca_runner.stand_ins import names_defined_by

_PLAIN_CALL = """
def probe(function, *arguments):
    return function(*arguments)
"""
_ASK_THE_REFEREE = """
def stand_in(referee):
    return referee
"""
# The students of a class are judged side by side, and all need the same answers.
_ONE_KEY_AT_A_TIME = threading.RLock()


class Case(NamedTuple):
    """The `arguments` of one call. A right solution may refuse a `large` one, or recurse on it."""

    arguments: Arguments
    large: bool = False


class AnsweredCase(NamedTuple):
    """A case, what is `sent` to the runner for it, and the right `answer`, which is packed."""

    arguments: Arguments
    large: bool
    sent: bytes
    answer: Any


class WrongAnswer(NamedTuple):
    """A `case` that went wrong, and its `position` among those that were tried."""

    position: int
    case: AnsweredCase
    expected: Any
    got: Any


class NeverAnswered(Exception):
    """An extra call, made to learn about a function, had to be stopped. So we make no more."""


@dataclass(frozen=True)
class JudgedExercise(Exercise):
    """An Exercise that also says how the runner calls a function, and how a failure is shown."""

    supplied: bool = field(default=False, kw_only=True)
    """Whether the course hands it out already written."""
    form: Phrase | None = field(default=None, kw_only=True)
    """What to call this form in the report, if `forms` made this exercise from another."""

    @property
    def is_ours(self) -> bool:
        """Whether its referee is Ludoteca's. The student's code may then not use our engines."""
        return is_ours(self.referee)

    # What the runner is given.

    probe = _PLAIN_CALL
    """Code that defines `probe(function, *arguments)`, which returns the answer to a case."""

    def sent(self, arguments: Arguments) -> Arguments:
        """Return the arguments for the probe. They are data, and give no answer away."""
        return arguments

    def calls(self, patches: Mapping[str, Any] | None = None) -> Calls:
        """Return how the runner must call a function."""
        return Calls(self.probe, CALL_SECONDS, patches or {}, afresh=False)

    # The right answers.

    def all_cases(self) -> list[Case]:
        """Return the cases as a list. There may be up to 100,000."""
        given = list(islice(self.cases() if callable(self.cases) else self.cases, MOST_CASES + 1))
        if len(given) > MOST_CASES:
            raise OptionError("out_of_range", option="cases", lowest=1, highest=MOST_CASES)
        for case in given:
            if not isinstance(case, tuple):
                raise TypeError(f"expected a tuple of arguments as a case, as in ({case!r},)")
        return [case if isinstance(case, Case) else Case(case) for case in given]

    def answered(self, case: Case) -> AnsweredCase:
        """Return the case with its right answer. The referee is called just as a student is."""
        sent = pickle.dumps(self.sent(case.arguments))
        answer = names_defined_by(self.probe)["probe"](self.referee, *pickle.loads(sent))
        return AnsweredCase(*case, sent, Packer().pack(answer))

    @property
    def answer_key(self) -> list[AnsweredCase]:
        """Each case with its right answer. The referee is asked only once."""
        with _ONE_KEY_AT_A_TIME:
            return self._answer_key

    @cached_property
    def _answer_key(self) -> list[AnsweredCase]:
        return self.answer_all()

    def answer_all(self) -> list[AnsweredCase]:
        """Work out the answer key."""
        return [self.answered(case) for case in self.all_cases()]

    # Comparing.

    def wrong_answers(
        self, cases: Sequence[AnsweredCase], answers: list[Any]
    ) -> Iterable[WrongAnswer]:
        """Return the packed answers that are not right, in order."""
        for position, (case, answer) in enumerate(zip(cases, answers, strict=True)):
            # Most answers are just the referee's, and need not be rebuilt.
            if answer != case.answer:
                expected, got = rebuilt(case.answer), rebuilt(answer)
                if isinstance(got, Raised) or not self.accepts(case.arguments, expected, got):
                    yield WrongAnswer(position, case, expected, got)

    def answers_of(
        self,
        definition: Definition,
        cases: Sequence[AnsweredCase],
        patches: Mapping[str, Any] | None = None,
    ) -> Iterator[Any]:
        """Yield the function's packed answers to some extra cases, as they are needed."""
        for answers in definition.run(self.calls(patches), [case.sent for case in cases]):
            for answer in answers:
                if isinstance(got := rebuilt(answer), Raised) and got.stop:
                    raise NeverAnswered
                yield answer

    def try_cases(
        self,
        definition: Definition,
        cases: Sequence[AnsweredCase],
        patches: Mapping[str, Any] | None = None,
    ) -> WrongAnswer | None:
        """Call the function on a few extra cases. Return None if its last answer is right."""
        *_, last = self.answers_of(definition, cases, patches)
        return next(iter(self.wrong_answers(cases[-1:], [last])), None)

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Return why this wrong answer or error does no harm, which makes it only a warning."""
        return None

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Return whether a function that is not written yet would give this answer."""
        return got is None or (isinstance(got, Raised) and got.is_a("NotImplementedError"))

    # Learning about a student's function.

    def recognises(self, definition: Definition) -> bool:
        """Return whether the function has the right shape for this exercise.

        If not, and it was found under one of the `aliases`, it is ignored.
        """
        return True

    def forms(self, definition: Definition) -> Iterable["JudgedExercise"]:
        """Return the ways in which the function may be meant, likeliest first.

        The function passes if it passes any one of them.
        """
        return [self]

    def cause(self, definition: Definition, wrong: WrongAnswer) -> Phrase | None:
        """Return a common mistake that explains this failure, if there is one."""
        return None

    def doubt(
        self, definition: Definition, wrong: WrongAnswer, asked_for: Collection[str]
    ) -> Phrase | None:
        """Return why this failure may not be the student's. Those names were `asked_for`."""
        _, got = self.contrast(wrong.expected, wrong.got)
        if not is_a_failed_import(got):
            return None
        return Phrase("hidden_one_lacked") if self.hidden else Phrase("lacked_import", got)

    # Showing a failure.

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """Return the parts of the two answers that the report should show."""
        return expected, got

    def is_compared_exactly(self, arguments: Arguments) -> bool:
        """Return whether only one answer is right, so that any difference from it is a mistake."""
        return type(self).accepts is Exercise.accepts

    @property
    def typed(self) -> str | None:
        """The lines that answer input(), if there are any."""
        return None

    def call(self, name: str, arguments: Arguments) -> str:
        """Return the case as a line of code that the student can paste."""
        return f"{name}({', '.join(map(repr, arguments))})"

    # Standing in for a student's wrong function, which another of theirs calls.

    def stand_in(self) -> str | None:
        """Return code that defines `stand_in(referee)`, which returns a right function, or None.

        In the runner, `referee` is a function that passes its arguments on to `answer_stand_in`.
        """
        return _ASK_THE_REFEREE

    def gives_away(self, other: "JudgedExercise") -> bool:
        """Return whether this exercise's stand-in holds the other's solution too."""
        return False

    def answer_stand_in(self, arguments: list[Any], named: dict[str, Any]) -> Any:
        """Return the right answer to a call that the student's code has made."""
        return self.referee(*arguments, **named)
