"""Finding out what a student's function uses, from its compiled code and without running it."""

import dis
import inspect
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


def code_blocks(function: FunctionType) -> Iterator[CodeType]:
    """Yield the function's code, and the code of each function or comprehension inside it."""
    blocks = [function.__code__]
    for block in blocks:
        yield block
        blocks += [inner for inner in block.co_consts if isinstance(inner, CodeType)]


def constants_in(block: CodeType) -> list[object]:
    """Return the constants that are written in this code."""
    # Since Python 3.14, a small integer is part of its instruction, and not in `co_consts`.
    small = [step.argval for step in dis.get_instructions(block) if step.opname == "LOAD_SMALL_INT"]
    return [*block.co_consts, *small]


def names_used(function: FunctionType) -> list[str]:
    """Return the global names and the attribute names in the function's own code."""
    return [name for block in code_blocks(function) for name in block.co_names]


def functions_reached(
    *starts: object,
    owner: type | None = None,
    into_classes: bool = True,
    not_through: Iterable[object] = (),
) -> list[FunctionType]:
    """Return the functions among `starts`, and every function that they may call.

    A name is also looked up among the methods of `owner`. With `into_classes`, using a class counts
    as using all of its methods. The search stops at Ludoteca's functions and at `not_through`.
    """
    found = []
    waiting = list(starts)
    # It holds the objects too, so that no id is used again during the search.
    seen = {id(function): function for function in not_through}
    while waiting:
        value = waiting.pop()
        if id(value) in seen or is_ours(value):
            continue
        seen[id(value)] = value
        if isinstance(value, type):
            if into_classes:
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
            if owner is not None:
                waiting += [inspect.getattr_static(owner, name, None) for name in names_used(value)]
    return found


def globals_used(function: object, not_through: Iterable[object] = ()) -> list[GlobalName]:
    """Return each global name that the function may read, itself or through those that it calls."""
    reached = functions_reached(function, not_through=not_through)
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
