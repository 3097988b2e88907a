"""Finding the members of a class that may take a roll, take a whole game, or give the score."""

from typing import TypeAlias

from ludoteca.bowling.homework import names
from ludoteca.checker.work import Definition

# Getting the score may take several steps, as in ("calculate()", "total"). A step that ends in "()"
# calls a method, and any other reads an attribute.
Steps: TypeAlias = tuple[str, ...]


def reading_code(steps: Steps) -> str:
    """Return an expression that takes each step on a `game`, and gives what the last one gives."""
    codes = []
    for step in steps:
        member = f"getattr(game, {step.removesuffix('()')!r})"
        codes.append(f"{member}()" if step.endswith("()") else member)
    return f"[{', '.join(codes)}][-1]"


def roll_methods(cls: Definition) -> list[str]:
    """Return the names of the methods that may take the pins of one roll."""
    members = names.matching(names.ROLL_METHODS, cls.signature.members)
    return [name for name in members if _is_method(cls, name, 1)]


def game_methods(cls: Definition) -> list[str]:
    """Return the names of the methods that may take a whole game."""
    members = names.matching(names.FUNCTIONS, cls.signature.members)
    if cls.address.member:
        members = [cls.address.member]
    return [name for name in members if _is_method(cls, name, 1)]


def ways_to_score(cls: Definition) -> list[Steps]:
    """Return each series of steps that may give the score, with the likeliest first."""
    known = cls.signature.members
    members = names.matching(names.SCORE_MEMBERS, [*known, *cls.signature.attributes])
    if cls.address.member:
        members = [cls.address.member]
    methods = [name for name in members if _is_method(cls, name, 0)]
    steps = [f"{name}()" for name in methods]
    steps += [name for name in members if name not in known or not known[name].is_method]
    ways: list[Steps] = [(step,) for step in steps]
    # One method may work the score out, and another member may then give it.
    for name in names.matching(names.COMPUTE_METHODS, methods):
        first_step = f"{name}()"
        ways += [(first_step, step) for step in steps if step != first_step]
    return ways


def score_is_constant(cls: Definition) -> bool:
    """Return whether each member that may give the score reads nothing, as `return 0` does."""
    # After Bowling(game), a variable such as `total` may hold the score. In a class that rolls, we
    # prefer its methods, and take a variable for the score only if it is seen to hold it.
    is_made_from_a_game = 1 in cls.signature.takes and not roll_methods(cls)
    ways = [steps for steps in ways_to_score(cls) if is_made_from_a_game or runs_code(cls, steps)]
    score_members = {steps[0].removesuffix("()") for steps in ways}.union(game_methods(cls))
    constant = {name for name, member in cls.signature.members.items() if member.is_constant}
    return bool(score_members) and score_members.issubset(constant)


def runs_code(cls: Definition, steps: Steps) -> bool:
    """Return whether the steps call a method or a property, and do not only read a variable."""
    member = cls.signature.members.get(steps[0])
    return steps[0].endswith("()") or (member is not None and member.runs_code)


def may_wait_for_another_call(cls: Definition) -> bool:
    """Return whether the class has a method that we never call, and that may work the score out."""
    methods = [name for name in cls.signature.members if _is_method(cls, name, 0)]
    known = [*names.matching(names.SCORE_MEMBERS, methods), cls.address.member]
    return any(name not in known and not name.startswith("_") for name in methods)


def _is_method(cls: Definition, name: str, argument_count: int) -> bool:
    """Return whether the class has this method, and it takes that many arguments after `self`."""
    member = cls.signature.members.get(name)
    return member is not None and member.is_method and argument_count in member.takes
