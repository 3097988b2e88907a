"""What a function keeps from one call to the next: class attributes, globals and defaults."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import partial
from types import FunctionType
from typing import Any, NamedTuple

from ludoteca.checker.exercise import Function
from ludoteca.checker.judging.tracing import references

_CONTAINERS = (list, dict, set)
# A larger one is a table that was built at import, and too dear to copy.
_MOST_ITEMS = 1000


class _Place(NamedTuple):
    name: str
    read: Callable[[], Any]
    write: Callable[[Any], None]


class Leftovers:
    """Remembers those values as they are now."""

    def __init__(self, function: Function) -> None:
        self._kept: list[tuple[_Place, Any, Any]] = []
        for place in _places(function):
            value = place.read()
            if type(value) is int or (type(value) in _CONTAINERS and len(value) <= _MOST_ITEMS):
                # Objects that compare by identity would always seem to have changed.
                with suppress(Exception):
                    if (copy := deepcopy(value)) == value:
                        self._kept.append((place, value, copy))

    def clear(self) -> list[str]:
        """Put the values back, and name those that had changed."""
        changed = []
        for place, value, copy in self._kept:
            with suppress(Exception):
                if place.read() != copy:
                    changed.append(place.name)
                    if type(value) is not int:
                        value.clear()
                        (value.extend if type(value) is list else value.update)(deepcopy(copy))
                    place.write(value)
        return changed


def _places(function: Function) -> Iterator[_Place]:
    owners: list[Any] = [function]
    for scope, name in references(function):
        owners.append(scope.get(name))
        yield _Place(name, partial(scope.get, name), partial(scope.__setitem__, name))
    for cls in [it for it in owners if isinstance(it, type)]:
        owners += vars(cls).values()
        for name in [name for name in vars(cls) if name[:2] != "__"]:
            title = f"{cls.__name__}.{name}"
            yield _Place(title, partial(vars(cls).get, name), partial(setattr, cls, name))
    for it in [it for it in owners if isinstance(it, FunctionType) and it.__defaults__]:
        for name, parameter in inspect.signature(it, follow_wrapped=False).parameters.items():
            yield _Place(name, partial(getattr, parameter, "default"), lambda value: None)
