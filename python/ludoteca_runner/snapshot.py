"""What a function can keep from one call to the next: globals, class attributes and defaults."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import partial
from types import FunctionType
from typing import Any, NamedTuple

from ludoteca_runner.inspecting import globals_used

_SCALARS = (int, bool, float, str)
_CONTAINERS = (list, dict, set)
# A larger container is a table that was built at import, and would take too long to copy.
_MOST_ITEMS = 1000


class _Variable(NamedTuple):
    name: str
    read: Callable[[], Any]
    write: Callable[[Any], None]


class _Saved(NamedTuple):
    variable: _Variable
    original: Any
    copy: Any


class StateSnapshot:
    """Remembers the values that a function's variables have now, and can put them back."""

    def __init__(self, function: object) -> None:
        self._saved: list[_Saved] = []
        for variable in _variables(function):
            value = variable.read()
            is_small = type(value) in _CONTAINERS and len(value) <= _MOST_ITEMS
            if is_small or type(value) in _SCALARS:
                with suppress(Exception):
                    copy = deepcopy(value)
                    # Objects that compare by identity would always seem to have changed.
                    if copy == value:
                        self._saved.append(_Saved(variable, value, copy))

    def restore(self) -> list[str]:
        """Put the values back, and return the names of those that had changed."""
        changed = []
        for variable, original, copy in self._saved:
            with suppress(Exception):
                if variable.read() != copy:
                    changed.append(variable.name)
                    _refill(original, copy)
                    variable.write(original)
        return changed


def _refill(original: Any, copy: Any) -> None:
    """Other names may refer to the same container, so it is changed in place."""
    if isinstance(original, list):
        original[:] = deepcopy(copy)
    elif isinstance(original, dict | set):
        original.clear()
        original.update(deepcopy(copy))


def _variables(function: object) -> Iterator[_Variable]:
    # A method's state may be in its class.
    used: list[Any] = [function, getattr(function, "__wrapped__", None)]
    for scope, name in globals_used(function):
        used.append(scope.get(name))
        yield _Variable(name, partial(scope.get, name), partial(scope.__setitem__, name))
    classes = [value for value in used if isinstance(value, type)]
    for cls in classes:
        used += vars(cls).values()
        for name in list(vars(cls)):
            if not name.startswith("__"):
                title = f"{cls.__name__}.{name}"
                yield _Variable(title, partial(vars(cls).get, name), partial(setattr, cls, name))
    for value in used:
        if isinstance(value, FunctionType) and value.__defaults__:
            # The defaults belong to the last parameters.
            parameters = value.__code__.co_varnames[: value.__code__.co_argcount]
            for name, default in zip(parameters[::-1], value.__defaults__[::-1], strict=False):
                # A default is always the same object, so there is nothing to write back.
                yield _Variable(name, partial(_itself, default), lambda value: None)


def _itself(value: Any) -> Any:
    return value
