"""The bowling kata: a scorer in any one of its usual forms, or Exercism's stricter class."""

from collections.abc import Mapping
from dataclasses import replace

from ludoteca import bowling
from ludoteca.checker.answers import Phrase
from ludoteca.checker.assignment import Assignment
from ludoteca.checker.assignments.bowling import names
from ludoteca.checker.assignments.bowling.classes import GameClass, can_be_rolled, exercism_cases
from ludoteca.checker.assignments.bowling.functions import ScoreFunction
from ludoteca.checker.assignments.bowling.vocabulary import own_name
from ludoteca.checker.assignments.rules import with_rules
from ludoteca.checker.exercise import Function

_CLASS = GameClass("BowlingGame", bowling.BowlingGame, exercism_cases, aliases=names.CLASSES)
_FUNCTION = ScoreFunction("bowling_score", bowling.score, (), aliases=names.FUNCTIONS)


class _Kata(Assignment):
    def fitted(self, found: Mapping[str, Function]) -> Assignment:
        """Only the forms that were written, if any was."""
        written, remark = found.keys() & self.names, None
        if _CLASS.name in written and not can_be_rolled(found[_CLASS.name]):
            written, remark = written - {_CLASS.name}, Phrase("no_scorer")
        # Beside a class, a function with a name such as `score` is its helper.
        if _CLASS.name in written and names.is_generic(own_name(found.get(_FUNCTION.name))):
            written -= {_FUNCTION.name}
        if not written and not remark:
            return self
        return replace(
            self, exercises=[it for it in self.exercises if it.name in written], remark=remark
        )


ASSIGNMENT: Assignment = _Kata(
    "bowling", with_rules(_CLASS, _FUNCTION), alternatives=frozenset([_CLASS.name, _FUNCTION.name])
)
EDITIONS: list[Assignment] = [
    _Kata("bowling:exercism", with_rules(replace(_CLASS, must_refuse=True)))
]
