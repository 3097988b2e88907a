"""What an exercise is: its cases, and how an answer is compared with the referee's."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from itertools import islice
from numbers import Real
from typing import Any, NamedTuple, Self, TypeAlias

from ludoteca.checker.answers import Phrase, fresh, same, settled
from ludoteca.errors import OptionError

_MOST_CASES = 100_000

Function: TypeAlias = Callable[..., Any]
Arguments: TypeAlias = tuple[Any, ...]


class Case(NamedTuple):
    """One call. A right solution may refuse a `large` one, recurse too deep on it, or be slow."""

    arguments: Arguments
    large: bool = False


class Cause(NamedTuple):
    """Why a case failed, and a `call` to show in place of one that would not fail when pasted."""

    phrase: Phrase
    call: str | None = None


Cases: TypeAlias = Iterable[Case | Arguments]


@dataclass(frozen=True)
class Exercise:
    """A function called `name` that must return what `referee` returns.

    `cases` holds tuples of arguments, smallest first, or is a function that yields them. Each call
    gets its own copy. It is worth `points`. `hint` is shown beside a failure, and `aliases` are
    other names that the function may have. Subclass it if several answers are right.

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
    supplied: bool = False
    """Whether the course hands it out already written."""
    form: Phrase | None = None
    """Which of another exercise's `forms` this is."""

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and self.name.isidentifier() and callable(self.referee)):
            raise TypeError("expected a function's name, and then a function as the referee")
        if not isinstance(self.points, Real) or not 0 <= self.points <= 1000:
            raise OptionError("out_of_range", option="points", lowest=0, highest=1000)
        if not isinstance(self.hint, str | Phrase | None):
            raise TypeError("expected text as the hint")
        if isinstance(self.aliases, str) or not all(isinstance(it, str) for it in self.aliases):
            raise TypeError("expected a tuple of names as the aliases")
        if type(self.points) is not int:
            object.__setattr__(self, "points", float(self.points))
        if isinstance(self.cases, Iterator):
            object.__setattr__(self, "cases", list(islice(self.cases, _MOST_CASES + 1)))

    def worth(self, points: float) -> Self:
        """The same exercise, for other points."""
        return replace(self, points=points)

    def all_cases(self) -> list[Case]:
        """There may be up to 100,000."""
        given = list(islice(self.cases() if callable(self.cases) else self.cases, _MOST_CASES + 1))
        if len(given) > _MOST_CASES:
            raise OptionError("out_of_range", option="cases", lowest=1, highest=_MOST_CASES)
        for case in (it for it in given if not isinstance(it, tuple)):
            raise TypeError(f"expected a tuple of arguments as a case, as in ({case!r},)")
        return [it if isinstance(it, Case) else Case(it) for it in given]

    @cached_property
    def answer_key(self) -> list[tuple[Case, Any]]:
        """Each case with the referee's answer, which is asked once, before any student's."""
        return [(case, self.expect(case.arguments)) for case in self.all_cases()]

    def observe(self, function: Function, arguments: Arguments) -> Any:
        """What the function does in one case. It must not be able to change `arguments`."""
        return settled(function(*map(fresh, arguments)))

    def expect(self, arguments: Arguments) -> Any:
        """What a right solution does."""
        return self.observe(self.referee, arguments)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Whether `got` is right."""
        return same(expected, got)

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Why a wrong answer or an error can do no harm, which makes it only a warning."""
        return None

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Whether a function that is not written yet would give this."""
        return got is None

    def forms(self, function: Function) -> Iterable["Exercise"]:
        """The ways in which the function may be meant, likeliest first. One is enough to pass."""
        return [self]

    def cause(
        self, function: Function, arguments: Arguments, expected: Any, got: Any
    ) -> Cause | None:
        """A common mistake that explains this failure."""
        return None

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """The parts of two answers that are worth showing."""
        return expected, got

    def call(self, name: str, arguments: Arguments) -> str:
        """The case as code to paste."""
        return f"{name}({', '.join(map(repr, arguments))})"

    def recognises(self, function: Function) -> bool:
        """Whether the function is surely meant for this exercise. One under an alias must be."""
        return True

    def is_answered_by(self, callee: object) -> bool:
        """Whether calling this function of Ludoteca's would do the student's work."""
        return callee is self.referee
