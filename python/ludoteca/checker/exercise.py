"""What an exercise is: its cases, and how an answer is compared with the referee's."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from itertools import islice
from numbers import Real
from typing import Any, Self, TypeAlias

from ludoteca.checker.answers import Phrase, same
from ludoteca.errors import OptionError

MOST_CASES = 100_000
_LARGEST_TOLERANCE = 10**9

Function: TypeAlias = Callable[..., Any]
Arguments: TypeAlias = tuple[Any, ...]
Cases: TypeAlias = Iterable[Arguments]


@dataclass(frozen=True)
class Exercise:
    """A function called `name` that must return what `referee` returns.

    `cases` holds tuples of arguments, smallest first, or is a function that yields them. Each call
    gets its own copy. It is worth `points`. `hint` is shown beside a failure, and `aliases` are
    other names that the function may have. Subclass it if several answers are right.

    The student's function runs in another process. So a case or an answer cannot hold a function,
    or an object of a class of your own. Use Examples for those.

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
            object.__setattr__(self, "cases", list(islice(self.cases, MOST_CASES + 1)))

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

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Return whether `got`, the student's answer, is right.

        Both answers are made of Python's own types. An array, a range or a generator is a list.
        """
        return same(expected, got, self.tolerance)
