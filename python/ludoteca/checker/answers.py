"""Rebuilding the answers that a runner sends, and comparing them with the right ones."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from math import isclose, isnan
from numbers import Real
from typing import Any, NamedTuple

from ludoteca_runner import browser
from ludoteca_runner.answers import shortened

_ERROR_SHAPE = {
    "kinds": [str],
    "message": str,
    "file": str | None,
    "line": int | None,
    "stop": str | None,
    "trouble": str | None,
}
STOPS = (
    *("stopped_endless", "stopped_input", "stopped_borrowing", "stopped_crash"),
    *("stopped_memory", "stopped_processes", "stopped_disk", "stopped_typing"),
)
# Reducing a fraction of far larger numbers would take minutes.
_MOST_BITS_IN_A_FRACTION = 100_000
_MOST_EQUAL_HASHES = 1000


class Phrase(NamedTuple):
    """A sentence from the catalogue, which may quote an answer and a count."""

    key: str
    answer: Any = None
    number: int = 0


class Verbatim(NamedTuple):
    """A text to show as it is, with no quotes, such as what a function printed."""

    text: str


@dataclass(frozen=True)
class Raised:
    """An error that the student's code raised, or else the reason why it had to `stop`."""

    kinds: tuple[str, ...] = ()
    """The name of the error's class, and then those of the classes that it inherits from."""
    message: str = ""
    file: str | None = None
    line: int | None = None
    stop: str | None = None

    def is_a(self, *kinds: str) -> bool:
        """Return whether `except` would catch it, if it were given the classes of these names."""
        return any(kind in self.kinds for kind in kinds)


class Other:
    """An object of the student's that cannot travel. It equals nothing, and prints as it did."""

    def __init__(self, text: str) -> None:
        self._text = shortened(text)

    def __repr__(self) -> str:
        return self._text


class MachineTrouble(Exception):
    """The student's code failed for the machine's reason, which the sentence with `key` gives."""

    def __init__(self, key: str) -> None:
        self.key = key


def has_shape(data: object, shape: Any) -> bool:
    """Return whether something that a runner sent is what we expect. It could be anything.

    A shape is a type, or it is made of shapes: [str] is any list of texts, (str, int) is a list of
    just those two, and {"line": int} is a dict with just that key.
    """
    if isinstance(shape, list):
        return isinstance(data, list) and all(has_shape(item, shape[0]) for item in data)
    if isinstance(shape, tuple):
        is_as_long = isinstance(data, list) and len(data) == len(shape)
        return is_as_long and all(map(has_shape, data, shape))  # type: ignore[call-overload]
    if isinstance(shape, dict):
        if not isinstance(data, dict) or data.keys() != shape.keys():
            return False
        return all(has_shape(data[key], shape[key]) for key in shape)
    return isinstance(data, shape)


def packed_stop(stop: str) -> dict[str, Any]:
    """Return what a runner would have sent for a call, had it lived to say why it was stopped."""
    return {"error": dict.fromkeys(_ERROR_SHAPE) | {"kinds": [], "message": "", "stop": stop}}


def rebuilt(data: Any) -> Any:
    """Return the answer that `ludoteca_runner.answers` packed. Nonsense equals nothing.

    Raise MachineTrouble if the answer holds an error that is not the student's.
    """
    try:
        return _rebuilt(data)
    except (TypeError, ValueError, LookupError, ArithmeticError, RecursionError):
        return Other("...")


def _rebuilt(data: Any) -> Any:
    if type(data) is list:
        return [item if type(item) is int else _rebuilt(item) for item in data]
    if type(data) is not dict:
        return data
    [(kind, contents)] = data.items()
    return _raised(contents) if kind == "error" else _BUILDERS[kind](_rebuilt(contents))


def _raised(facts: Any) -> Raised:
    if not has_shape(facts, _ERROR_SHAPE) or facts["stop"] not in (None, *STOPS):
        raise ValueError(facts)
    if facts["trouble"] == "disk_is_full" or (
        facts["trouble"] == "beyond_a_browser" and browser.IN_BROWSER
    ):
        raise MachineTrouble(facts["trouble"])
    kinds = tuple(map(shortened, facts["kinds"]))
    file = facts["file"] and shortened(facts["file"])
    return Raised(kinds, shortened(facts["message"]), file, facts["line"], facts["stop"])


def _fraction(parts: list[int]) -> Fraction:
    if max(map(int.bit_length, parts)) > _MOST_BITS_IN_A_FRACTION:
        raise OverflowError
    return Fraction(*parts)


def _keys(keys: list[Any]) -> list[Any]:
    """Return the keys of a set or a dict, unless they were chosen to make building it slow."""
    is_long = len(keys) > _MOST_EQUAL_HASHES
    if is_long and max(Counter(map(hash, keys)).values()) > _MOST_EQUAL_HASHES:
        raise OverflowError
    return keys


def _dict(pairs: list[Any]) -> dict[Any, Any]:
    _keys([key for key, _ in pairs])
    return dict(pairs)


def _decimal(text: str) -> Decimal | float:
    number = Decimal(text)
    # Even to compare a decimal that is "not a number" may raise an error.
    return float("nan") if number.is_nan() else number


_BUILDERS: dict[str, Callable[[Any], Any]] = {
    "tuple": tuple,
    "dict": _dict,
    "set": lambda keys: set(_keys(keys)),
    "frozenset": lambda keys: frozenset(_keys(keys)),
    "int": lambda digits: int(digits, 16),
    "bytes": bytes.fromhex,
    "decimal": _decimal,
    "fraction": _fraction,
    "complex": lambda parts: complex(*parts),
    "timedelta": lambda parts: timedelta(*parts),
    "datetime": datetime.fromisoformat,
    "date": date.fromisoformat,
    "time": time.fromisoformat,
    "other": lambda text: Other(str(text)),
}


def same(expected: Any, got: Any, tolerance: float | None = None) -> bool:
    """Return whether two rebuilt answers agree. A tuple may stand for a list.

    Floats may differ by the `tolerance`, or if there is none, only in how they were rounded.
    """
    if expected == got:
        return True
    if isinstance(expected, list | tuple):
        # A set has no order, so it would be right only by luck.
        is_as_long = isinstance(got, list | tuple) and len(got) == len(expected)
        return is_as_long and all(
            same(*pair, tolerance) for pair in zip(expected, got, strict=True)
        )
    if isinstance(expected, dict):
        keys_agree = isinstance(got, dict) and expected.keys() == got.keys()
        return keys_agree and all(same(expected[key], got[key], tolerance) for key in expected)
    if isinstance(expected, set | frozenset):
        return isinstance(got, set | frozenset) and _are_close_sets(expected, got, tolerance)
    # The referee may happen to give a whole number, where the student gives a float.
    is_float_for_int = tolerance is not None and type(expected) is int and isinstance(got, float)
    return (isinstance(expected, float) or is_float_for_int) and _is_close(expected, got, tolerance)


def _are_close_sets(expected: Any, got: Any, tolerance: float | None) -> bool:
    try:
        return tolerance is not None and same(sorted(expected), sorted(got), tolerance)
    except TypeError:
        return False


def _is_close(expected: float, got: Any, tolerance: float | None) -> bool:
    if not isinstance(got, Real | Decimal):
        return False
    try:
        if isnan(expected):
            return isnan(got)
        if tolerance is None:
            return isclose(expected, got, abs_tol=1e-12)
        # In floats, 1.67 - 1.66 is a little more than 0.01.
        return isclose(expected, got, rel_tol=0, abs_tol=tolerance * (1 + 1e-9))
    except OverflowError:
        return False


def as_lists(answer: Any) -> Any:
    """Return a rebuilt answer with a list in place of each tuple and each set."""
    if isinstance(answer, list | tuple | set | frozenset):
        return [item if type(item) is int else as_lists(item) for item in answer]
    if isinstance(answer, dict):
        return {key: as_lists(value) for key, value in answer.items()}
    return answer
