"""Finding out what a student's function uses, from its compiled code and without running it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

from ludoteca.checker.work import MODULE_PREFIX


class GlobalName(NamedTuple):
    """A `name` that some code may read, and the `scope` in which Python would look it up."""

    scope: dict[str, Any]
    name: str


def is_ours(function: object) -> bool:
    """Return whether the function was imported from Ludoteca."""
    return str(getattr(function, "__module__", "")).startswith("ludoteca.")


def _code_blocks(function: FunctionType) -> Iterator[CodeType]:
    """Yield the function's code, and the code of each function or comprehension inside it."""
    blocks = [function.__code__]
    for block in blocks:
        yield block
        blocks += [inner for inner in block.co_consts if isinstance(inner, CodeType)]


def names_used(function: FunctionType) -> list[str]:
    """Return the global names and the attribute names in the function's own code."""
    return [name for block in _code_blocks(function) for name in block.co_names]


def _functions_reached(start: object, not_through: Iterable[object]) -> list[FunctionType]:
    """Return `start` if it is a function, and every function that it may call.

    Using a class counts as using all of its methods. The search stops at Ludoteca's functions and
    at `not_through`.
    """
    found = []
    waiting = [start]
    # It holds the objects too, so that no id is used again during the search.
    seen = {id(function): function for function in not_through}
    while waiting:
        value = waiting.pop()
        if id(value) in seen or is_ours(value):
            continue
        seen[id(value)] = value
        if isinstance(value, type):
            waiting += vars(value).values()
        elif isinstance(value, property):
            waiting.append(value.fget)
        elif callable(value) or isinstance(value, classmethod):
            # A decorator keeps the function that it wraps here.
            with suppress(Exception):
                waiting.append(value.__wrapped__)  # type: ignore[union-attr]
        if isinstance(value, FunctionType):
            found.append(value)
            waiting += _enclosed_functions(value)
            waiting += [scope.get(name) for scope, name in _own_globals(value)]
    return found


def globals_used(function: object, not_through: Iterable[object] = ()) -> list[GlobalName]:
    """Return each global name that the function may read, itself or through those that it calls."""
    reached = _functions_reached(function, not_through)
    return [found for callee in reached for found in _own_globals(callee)]


def _enclosed_functions(function: FunctionType) -> list[FunctionType]:
    """Return the functions that this one uses from the function in which it was defined.

    A decorator that does not use functools.wraps keeps the student's function only there.
    """
    values = []
    for cell in function.__closure__ or ():
        # A cell is empty until its variable is assigned.
        with suppress(ValueError):
            values.append(cell.cell_contents)
    return [value for value in values if isinstance(value, FunctionType)]


def _own_globals(function: FunctionType) -> list[GlobalName]:
    names = names_used(function)
    scopes = [function.__globals__]
    for name in names:
        # In `helpers.total(hand)`, the name `total` is looked up in the student's other file.
        module = function.__globals__.get(name)
        if isinstance(module, ModuleType) and module.__name__.startswith(MODULE_PREFIX):
            scopes.append(vars(module))
    return [GlobalName(scope, name) for scope in scopes for name in names]
