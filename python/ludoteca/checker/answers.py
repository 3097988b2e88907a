"""Copying what goes into a student's function, and comparing what comes out."""

from collections import deque
from collections.abc import ItemsView, Iterator, KeysView, ValuesView
from copy import deepcopy
from itertools import islice
from math import isclose, isnan
from numbers import Number, Real
from typing import Any, NamedTuple

_LONGEST_ANSWER = 100_000
_SCALARS = (int, float, str)
_SEQUENCES = (list, tuple, range, deque)
_COLLECTIONS = (*_SEQUENCES, set, frozenset)


class Phrase(NamedTuple):
    """A sentence from the catalogue, which may quote an answer and a count."""

    key: str
    answer: Any = None
    number: int = 0


def fresh(value: Any) -> Any:
    """A deep copy. Numbers and lists, which most cases hold, take a quicker way."""
    if type(value) in _SCALARS:
        return value
    return [*map(fresh, value)] if type(value) is list else deepcopy(value)


def settled(answer: Any) -> Any:
    """The items of a generator or of a dict's view, so that they can be both compared and shown."""
    if type(answer) is int or not isinstance(answer, Iterator | KeysView | ValuesView | ItemsView):
        return answer
    return list(islice(answer, _LONGEST_ANSWER))


def same(expected: Any, got: Any) -> bool:
    """Whether two answers agree, in any kind of sequence and up to a float's rounding."""
    if type(expected) in (int, str) and type(got) is type(expected):
        return bool(expected == got)
    if isinstance(expected, float):
        if isnan(expected):
            return isinstance(got, float) and isnan(got)
        return isinstance(got, Real) and isclose(expected, got, abs_tol=1e-12)
    if isinstance(expected, set | frozenset):
        return isinstance(got, set | frozenset) and expected == got
    if isinstance(expected, dict):
        keys_agree = isinstance(got, dict) and expected.keys() == got.keys()
        return keys_agree and all(same(value, got[key]) for key, value in expected.items())
    expected, got = (it.tolist() if hasattr(type(it), "tolist") else it for it in (expected, got))
    if isinstance(expected, _SEQUENCES):
        # A set has no order, so it would be right only by luck.
        is_as_long = isinstance(got, _SEQUENCES) and len(got) == len(expected)
        return is_as_long and all(map(same, expected, got))
    return _is_equal(expected, got)


def _is_equal(expected: object, got: object) -> bool:
    """An object that claims to equal anything does not."""
    is_alike = isinstance(got, type(expected)) or (
        isinstance(expected, Number) and isinstance(got, Number)
    )
    return is_alike and bool(expected == got)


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
