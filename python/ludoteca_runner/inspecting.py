"""Finding out what a student's function is and uses, without running it."""

import builtins
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

from ludoteca_runner.origins import MODULE_PREFIX, is_ludoteca


class GlobalName(NamedTuple):
    """A `name` that some code may read, and the `scope` in which Python would look it up."""

    scope: dict[str, Any]
    name: str


class Method:
    """A `member` of the class `owner`, which can be called as a function is."""

    def __init__(self, owner: type, member: str) -> None:
        self.owner, self.member = owner, member
        # These make it the student's code to whatever inspects it.
        self.__module__ = owner.__module__
        self.__wrapped__ = owner

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        """Call the method, on a new object if it needs one."""
        holder = self.owner if is_static(self.owner, self.member) else self.owner()
        return getattr(holder, self.member)(*arguments, **keywords)


def describe(function: Any) -> dict[str, Any]:
    """Return what a function or a class is called, and where it comes from."""
    name = getattr(function, "__name__", None)
    return {
        "own_name": name if isinstance(name, str) else "",
        "keeps_own_name": isinstance(name, str) and scope_of(function).get(name) is function,
        "module": str(getattr(function, "__module__", "")),
        "is_ours": is_ours(function),
        "is_class": isinstance(function, type),
    }


def is_ours(value: object) -> bool:
    """Return whether this is a module, a function, a class or an object of Ludoteca's."""
    if isinstance(value, ModuleType):
        return is_ludoteca(value.__name__)
    if isinstance(value, type):
        return any(is_ludoteca(base.__module__) for base in value.__mro__)
    # A partial keeps its function in `func`, and a method keeps its object in `__self__`.
    parts = [value, getattr(value, "func", None), getattr(value, "__self__", None)]
    return any(is_ludoteca(getattr(part, "__module__", "")) for part in parts)


def scope_of(function: object) -> dict[str, Any]:
    """Return the global variables of the file in which a function or a class was defined."""
    module = sys.modules.get(getattr(function, "__module__", None) or "")
    return getattr(function, "__globals__", None) or getattr(module, "__dict__", {})


def is_static(cls: type, name: str) -> bool:
    """Return whether this member is called on the class, and needs no object."""
    member = next((vars(base)[name] for base in cls.__mro__ if name in vars(base)), None)
    return isinstance(member, staticmethod | classmethod)


def hidden_builtins(function: object) -> list[str]:
    """Return the built-in functions that it uses, and that a variable of its file hides."""
    used = globals_used(function)
    return [name for scope, name in used if name in scope and callable(vars(builtins).get(name))]


def undefined_names(function: object) -> list[str]:
    """Return the names that it uses, and that its files do not define."""
    used = globals_used(function)
    return sorted({name for _, name in used} - {name for scope, name in used if name in scope})


def _code_blocks(function: FunctionType) -> Iterator[CodeType]:
    """Yield the function's code, and the code of each function or comprehension inside it."""
    blocks = [function.__code__]
    for block in blocks:
        yield block
        blocks += [inner for inner in block.co_consts if isinstance(inner, CodeType)]


def names_used(function: FunctionType) -> list[str]:
    """Return the global names and the attribute names in the function's own code."""
    return [name for block in _code_blocks(function) for name in block.co_names]


def functions_reached(start: object, not_through: Iterable[object] = ()) -> list[FunctionType]:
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
        if id(value) in seen or is_ludoteca(getattr(value, "__module__", "")):
            continue
        seen[id(value)] = value
        if isinstance(value, type):
            waiting += vars(value).values()
        elif isinstance(value, property):
            waiting.append(value.fget)
        elif isinstance(value, MethodType):
            waiting.append(value.__func__)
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
    reached = functions_reached(function, not_through)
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
