"""Finding the members of a class that may take a roll, take a whole game, or give the score."""

import inspect
from types import FunctionType
from typing import Any, TypeAlias

from ludoteca.bowling.homework import names
from ludoteca.checker.bytecode import names_used
from ludoteca.checker.exercise import Function
from ludoteca.checker.loading.renaming import Method

# Getting the score may take several steps, as in ("calculate()", "total"). A step that ends in "()"
# calls a method, and any other reads an attribute.
Steps: TypeAlias = tuple[str, ...]


def class_of(function: object) -> Any:
    """Return the class of a method that `--name` gave, and anything else as it is."""
    return function.owner if isinstance(function, Method) else function


def read_score(game: Any, steps: Steps) -> Any:
    """Take each step, and return what the last one gives."""
    for step in steps:
        member = getattr(game, step.removesuffix("()"))
        answer = member() if step.endswith("()") else member
    return answer


def roll_methods(cls: type) -> list[str]:
    """Return the names of the methods that may take the pins of one roll."""
    return [
        name for name in names.matching(names.ROLL_METHODS, dir(cls)) if _is_method(cls, name, 1)
    ]


def game_methods(function: Function) -> list[str]:
    """Return the names of the methods that may take a whole game."""
    cls = class_of(function)
    members = names.matching(names.FUNCTIONS, dir(cls))
    if isinstance(function, Method):
        members = [function.member]
    return [name for name in members if _is_method(cls, name, 1)]


def ways_to_score(function: Function) -> list[Steps]:
    """Return each series of steps that may give the score, with the likeliest first."""
    cls = class_of(function)
    # An attribute such as self.total is not in the class, but __init__ names it.
    initialiser = inspect.getattr_static(cls, "__init__")
    attributes = names_used(initialiser) if isinstance(initialiser, FunctionType) else []
    members = names.matching(names.SCORE_MEMBERS, [*dir(cls), *attributes])
    if isinstance(function, Method):
        members = [function.member]
    methods = [name for name in members if _is_method(cls, name, 0)]
    steps = [f"{name}()" for name in methods]
    steps += [name for name in members if not callable(getattr(cls, name, None))]
    ways: list[Steps] = [(step,) for step in steps]
    # One method may work the score out, and another member may then give it.
    for name in names.matching(names.COMPUTE_METHODS, methods):
        first_step = f"{name}()"
        ways += [(first_step, step) for step in steps if step != first_step]
    return ways


def runs_code(cls: type, steps: Steps) -> bool:
    """Return whether the steps call a method or a property, and do not only read a variable."""
    return steps[0].endswith("()") or hasattr(getattr(cls, steps[0], None), "__get__")


def _is_method(cls: type, name: str, argument_count: int) -> bool:
    """Return whether the class has this method, and it takes that many arguments after `self`."""
    member = getattr(cls, name, None)
    needs_self = not Method(cls, name).is_static
    return callable(member) and takes_arguments(member, argument_count + needs_self)


def own_name(function: object) -> str:
    """Return the name that the function or class was defined with."""
    return str(getattr(function, "__name__", ""))


def takes_arguments(function: Any, count: int) -> bool:
    """Return whether the function can be called with `count` arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:
        # A function that is written in C may have no signature.
        return True
    return True
