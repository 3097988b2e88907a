"""What an exercise is: its cases, and how an answer is compared with the referee's."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from itertools import islice
from numbers import Real
from typing import Any, NamedTuple, Self, TypeAlias

from ludoteca._core import plain_copy, plainly_same
from ludoteca.checker.answers import Phrase, collected, copy_of, same
from ludoteca.errors import OptionError

_MOST_CASES = 100_000
_LARGEST_TOLERANCE = 10**9

Function: TypeAlias = Callable[..., Any]
Arguments: TypeAlias = tuple[Any, ...]


class Case(NamedTuple):
    """The `arguments` of one call.

    A right solution may refuse a `large` case, recurse too deeply on it, or be slow.
    """

    arguments: Arguments
    large: bool = False


class Cause(NamedTuple):
    """Why a case failed. `call` replaces a call that would not fail when it is pasted."""

    phrase: Phrase
    call: str | None = None


Cases: TypeAlias = Iterable[Case | Arguments]


@dataclass(frozen=True)
class Exercise:
    """A function called `name` that must return what `referee` returns.

    `cases` holds tuples of arguments, smallest first, or is a function that yields them. Each call
    gets its own copy. It is worth `points`. `hint` is shown beside a failure, and `aliases` are
    other names that the function may have. Subclass it if several answers are right.

    `tolerance` is the largest difference allowed between two floats, anywhere in the answer.
    Several exercises may share a name if each has a `part`. A `hidden` exercise shows a student its
    verdict and its hint, but not its call or the answers.

    >>> Exercise("total", referee=sum, cases=[([],), ([1, 2],)], hint="Add them up.").name
    'total'
    """

    name: str
    referee: Function
    cases: Cases | Callable[[], Cases]
    _: KW_ONLY
    points: float = 1
    hint: str | Phrase | None = None
    aliases: tuple[str, ...] = ()
    tolerance: float | None = None
    part: str | None = None
    hidden: bool = False
    supplied: bool = False
    """Whether the course hands it out already written."""
    form: Phrase | None = None
    """What to call this form in the report, if `forms` made this exercise from another."""

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and self.name.isidentifier() and callable(self.referee)):
            raise TypeError("expected a function's name, and then a function as the referee")
        if not isinstance(self.points, Real) or not 0 <= self.points <= 1000:
            raise OptionError("out_of_range", option="points", lowest=0, highest=1000)
        if not isinstance(self.hint, str | Phrase | None):
            raise TypeError("expected text as the hint")
        are_names = all(isinstance(alias, str) for alias in self.aliases)
        if isinstance(self.aliases, str) or not are_names:
            raise TypeError("expected a tuple of names as the aliases")
        self._check_options()
        if type(self.points) is not int:
            object.__setattr__(self, "points", float(self.points))
        if isinstance(self.cases, Iterator):
            object.__setattr__(self, "cases", list(islice(self.cases, _MOST_CASES + 1)))

    def _check_options(self) -> None:
        if isinstance(self.tolerance, bool) or not isinstance(self.tolerance, Real | None):
            raise TypeError("expected a number as the tolerance")
        if self.tolerance is not None and not 0 <= self.tolerance <= _LARGEST_TOLERANCE:
            raise OptionError(
                "out_of_range", option="tolerance", lowest=0, highest=_LARGEST_TOLERANCE
            )
        if not isinstance(self.part, str | None) or not isinstance(self.hidden, bool):
            raise TypeError("expected text as the part, and True or False as hidden")
        if self.tolerance is None and type(self).tolerance is not None:
            # Our default would hide it, and right answers would then fail.
            raise TypeError("give the tolerance as Exercise(..., tolerance=...), not in the class")

    @property
    def result_name(self) -> str:
        """What the report calls it: "name", or "name: part"."""
        return f"{self.name}: {self.part}" if self.part else self.name

    def worth(self, points: float) -> Self:
        """Return a copy of this exercise that is worth so many points."""
        return replace(self, points=points)

    def all_cases(self) -> list[Case]:
        """Return the cases as a list. There may be up to 100,000."""
        given = list(islice(self.cases() if callable(self.cases) else self.cases, _MOST_CASES + 1))
        if len(given) > _MOST_CASES:
            raise OptionError("out_of_range", option="cases", lowest=1, highest=_MOST_CASES)
        for case in given:
            if not isinstance(case, tuple):
                raise TypeError(f"expected a tuple of arguments as a case, as in ({case!r},)")
        return [case if isinstance(case, Case) else Case(case) for case in given]

    @cached_property
    def answer_key(self) -> list[tuple[Case, Any]]:
        """Each case with the referee's answer to it. The referee is asked only once."""
        return [(case, self.expect(case.arguments)) for case in self.all_cases()]

    def observe(self, function: Function, arguments: Arguments) -> Any:
        """Call the function on a copy of the arguments, and return its answer."""
        # Most cases are plain and most answers are numbers. Each call that we skip saves 0.1 µs.
        answer = function(*(plain_copy(arguments) or copy_of(arguments)))
        return answer if type(answer) is int else collected(answer)

    def expect(self, arguments: Arguments) -> Any:
        """Return the referee's answer to one case."""
        return self.observe(self.referee, arguments)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Return whether `got`, the student's answer, is right."""
        return plainly_same(expected, got) or same(expected, got, self.tolerance)

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Return why this wrong answer or error does no harm, which makes it only a warning."""
        return None

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Return whether a function that is not written yet would give this answer."""
        return got is None

    def forms(self, function: Function) -> Iterable["Exercise"]:
        """Return the ways in which the function may be meant, likeliest first.

        The function passes if it passes any one of them.
        """
        return [self]

    def cause(
        self, function: Function, arguments: Arguments, expected: Any, got: Any
    ) -> Cause | None:
        """Return a common mistake that explains this failure, if there is one."""
        return None

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """Return the parts of the two answers that the report should show."""
        return expected, got

    def call(self, name: str, arguments: Arguments) -> str:
        """Return the case as a line of code that the student can paste."""
        return f"{name}({', '.join(map(repr, arguments))})"

    def recognises(self, function: Function) -> bool:
        """Return whether the function has the right shape for this exercise.

        If not, and it was found under one of the `aliases`, it is ignored.
        """
        return True

    def is_answered_by(self, callee: object) -> bool:
        """Return whether calling this function of Ludoteca's would do the student's work."""
        return callee is self.referee
