"""How the functions of a turn, the strategies and a whole game are judged."""

import inspect
from collections.abc import Iterable
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from ludoteca.checker.answers import Phrase, plain
from ludoteca.checker.assignments.hog.cases import GOAL
from ludoteca.checker.assignments.hog.code import Code
from ludoteca.checker.exercise import Arguments, Cause, Exercise, Function
from ludoteca.hog.course import TestDice

_DEFAULT_ROLLS = 6
_SQUARE_HELPERS = {"perfect_square", "next_perfect_square"}
_TURNS = {"take_turn", "simple_update", "sus_update", "fuzzy_update", "square_update"}


class Rolled(NamedTuple):
    """An answer, and how often the dice were rolled for it."""

    answer: Any
    rolls: int


def unpacked(arguments: Arguments) -> tuple[list[Any], TestDice]:
    """The values to call with, and the fresh dice among them."""
    values, dice = list(arguments), None
    for place, argument in enumerate(arguments):
        if type(argument) is TestDice:
            values[place] = dice = TestDice(argument.outcomes)
        elif type(argument) is Code:
            values[place] = argument.function
    return values, dice or TestDice(())


def edited_goal(function: Function) -> Cause | None:
    """The cause of a failure in a case that leaves the goal to its default."""
    goal = getattr(function, "__globals__", {}).get("GOAL", GOAL)
    return None if plain(goal) == GOAL else Cause(Phrase("cause_goal", goal, GOAL))


def _names_read(function: Function) -> set[str]:
    """The global names in a function, and in the helpers that it has in its own file."""
    scope, names = getattr(function, "__globals__", {}), set[str]()
    codes = [getattr(function, "__code__", None)]
    for it in codes:
        if isinstance(it, CodeType):
            helpers = [scope.get(name) for name in set(it.co_names) - names]
            codes += [*it.co_consts, *(h.__code__ for h in helpers if isinstance(h, FunctionType))]
            names.update(it.co_names)
    return names


class WithDice(Exercise):
    """Each die must be rolled exactly once, so the rolls are part of the answer."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        values, dice = unpacked(arguments)
        answer = function(*values)
        return None if answer is None else Rolled(answer, dice.rolls)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        if got is None or got.rolls != expected.rolls:
            return False
        return bool(plain(got.answer) == plain(expected.answer))

    def cause(
        self, function: Function, arguments: Arguments, expected: Any, got: Any
    ) -> Cause | None:
        is_unrolled = isinstance(got, Rolled) and got.rolls == 0 < expected.rolls
        return Cause(Phrase("cause_dice")) if is_unrolled else None

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        if not isinstance(got, Rolled):
            return expected.answer, got
        if expected.rolls == got.rolls:
            return expected.answer, got.answer
        return Phrase("after_rolls", *expected), Phrase("after_rolls", *got)


class SquareUpdate(WithDice):
    """The course supplies it, and leaves its two helpers to the student."""

    def forms(self, function: Function) -> Iterable[Exercise]:
        missing = _names_read(function) - getattr(function, "__globals__", {}).keys()
        if missing >= _SQUARE_HELPERS:
            return [_NotBegun(self.name, self.referee, self.cases, hint=self.hint)]
        return [self]


class _NotBegun(WithDice):
    def observe(self, function: Function, arguments: Arguments) -> Any:
        if function is self.referee:
            return super().observe(function, arguments)
        return Rolled(Phrase("no_square_helpers"), 0)

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        return True


class Play(WithDice):
    """Its arguments are two strategies, `update`, two scores, the dice and the goal."""

    def recognises(self, function: Function) -> bool:
        """Any game may have a play() of its own."""
        try:
            inspect.signature(function).bind(*range(7))
        except (TypeError, ValueError):
            return False
        return True

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        starts = list(arguments[3:5]) or [0, 0]
        return got is None or (got.rolls == 0 and plain(got.answer) == starts)

    def cause(
        self, function: Function, arguments: Arguments, expected: Any, got: Any
    ) -> Cause | None:
        if _names_read(function) & _TURNS:
            update = arguments[2]
            # Pasted under its bare name, it would be the very one that the student compares with.
            if update.text.isidentifier():
                update = update._replace(text=f"lambda *turn, **named: {update}(*turn, **named)")
            call = self.call(function.__name__, (*arguments[:2], update, *arguments[3:]))
            return Cause(Phrase("cause_update"), call)
        goal = edited_goal(function) if len(arguments) < 7 else None
        return goal or super().cause(function, arguments, expected, got)


class AlwaysRoll(Exercise):
    """A case is the number of dice, and then the scores for the strategy that comes back."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        strategy = function(arguments[0])
        return None if strategy is None else strategy(*arguments[1:])

    def call(self, name: str, arguments: Arguments) -> str:
        return "{}({})({}, {})".format(name, *arguments)


class ZeroOrRoll(Exercise):
    """A strategy with a threshold, which the course hands out as `return num_rolls`."""

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        return plain(got) in (None, arguments[3] if arguments[3:] else _DEFAULT_ROLLS)
