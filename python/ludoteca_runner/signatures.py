"""Finding out how a student's function or class can be called.

`inspect` is slow to import, so the judge asks for this only where the answer matters.
"""

import dis
import inspect
from contextlib import suppress
from types import FunctionType, MethodType
from typing import Any

from ludoteca_runner.inspecting import is_static, names_used

_MOST_ARGUMENTS = 7


def signature_of(function: Any) -> dict[str, Any]:
    """Return what a function or a class takes, and what a class has."""
    is_class = isinstance(function, type)
    return {
        "parameters": _parameters(function),
        "takes": _counts_taken(function),
        "ignores_arguments": _ignores_arguments(function),
        "members": _members(function) if is_class else [],
        "attributes": _attributes(function) if is_class else [],
    }


def _parameters(function: Any) -> list[str]:
    with suppress(TypeError, ValueError):
        return list(inspect.signature(function).parameters)
    return []


def _counts_taken(function: Any) -> list[int]:
    """Return each number of arguments with which the function can be called."""
    try:
        signature = inspect.signature(function)
    except TypeError:
        return []
    except ValueError:
        # A function that is written in C may have no signature.
        return list(range(_MOST_ARGUMENTS + 1))
    counts = []
    for count in range(_MOST_ARGUMENTS + 1):
        with suppress(TypeError):
            signature.bind(*range(count))
            counts.append(count)
    return counts


def _ignores_arguments(function: Any) -> bool:
    """Return whether it is a plain function, and its code never names one of its parameters."""
    if not isinstance(function, FunctionType):
        return False
    parameters = inspect.signature(function, follow_wrapped=False).parameters
    # From Python 3.13, one instruction may name two variables, as in "rolls, total".
    named = {name for step in dis.get_instructions(function) for name in step.argrepr.split(", ")}
    return named.isdisjoint(parameters)


def _is_constant(member: Any) -> bool:
    """Return whether it is a method or a property that reads nothing from outside itself."""
    if isinstance(member, property):
        member = member.fget
    elif isinstance(member, MethodType):
        member = member.__func__
    return _ignores_arguments(member) and not names_used(member) and not member.__closure__


def _members(cls: type) -> list[dict[str, Any]]:
    members = []
    for name in dir(cls):
        if not name.startswith("__"):
            member, needs_no_self = getattr(cls, name, None), is_static(cls, name)
            counts = _counts_taken(member)
            members.append(
                {
                    "name": name,
                    "is_method": callable(member),
                    "is_static": needs_no_self,
                    "runs_code": hasattr(member, "__get__"),
                    "is_constant": _is_constant(member),
                    "takes": counts if needs_no_self else [count - 1 for count in counts],
                }
            )
    return members


def _attributes(cls: type) -> list[str]:
    """An attribute such as self.total is not in the class, but __init__ names it."""
    initialiser = inspect.getattr_static(cls, "__init__")
    return names_used(initialiser) if isinstance(initialiser, FunctionType) else []
