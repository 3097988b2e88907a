"""What an exercise is: its cases, and how an answer is compared with the referee's."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from numbers import Number
from typing import Any, NamedTuple, TypeAlias

Function: TypeAlias = Callable[..., Any]
Arguments: TypeAlias = tuple[Any, ...]

_LONGEST_ANSWER = 1000
_SCALARS = (int, float, str)
_COLLECTIONS = (list, tuple, range, deque, set, frozenset)


class Case(NamedTuple):
    """One call. A right solution may refuse a `large` one, recurse too deep on it, or be slow."""

    arguments: Arguments
    large: bool = False


class Phrase(NamedTuple):
    """A sentence from the catalogue, which may quote an answer and its rolls of the dice."""

    key: str
    answer: Any = None
    rolls: int = 0


def plain(answer: object, depth: int = 4) -> Any:
    """Lists, dicts and numbers, whatever containers the answer used. Other things equal nothing."""
    if answer is None or isinstance(answer, _SCALARS):
        return answer
    if depth and isinstance(answer, dict):
        return {key: plain(value, depth - 1) for key, value in answer.items()}
    if depth and isinstance(answer, _COLLECTIONS):
        return [plain(item, depth - 1) for item in islice(answer, _LONGEST_ANSWER)]
    if depth and hasattr(type(answer), "tolist"):
        return plain(answer.tolist(), depth)  # type: ignore[attr-defined]
    return answer if isinstance(answer, Number) else object()


@dataclass(frozen=True)
class Exercise:
    """A function that must return what the referee returns. Subclasses allow more."""

    name: str
    referee: Function
    cases: Callable[[], Iterable[Case]]
    """Smallest first, and the same every time."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        """What the function does in one case. It must not be able to change `arguments`."""
        return function(*arguments)

    def expect(self, arguments: Arguments) -> Any:
        """What a right solution does."""
        return self.observe(self.referee, arguments)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Whether `got` is right."""
        return bool(plain(got) == plain(expected))

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """The parts of two answers that are worth showing."""
        return expected, got

    def call(self, name: str, arguments: Arguments) -> str:
        """The case as code to paste."""
        return f"{name}({', '.join(map(repr, arguments))})"


def settled(answer: Any) -> Any:
    """A generator's items, so that they can be both compared and shown."""
    return list(islice(answer, _LONGEST_ANSWER)) if isinstance(answer, Iterator) else answer
