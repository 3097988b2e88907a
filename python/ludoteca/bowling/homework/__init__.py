"""The bowling kata: a scorer in any one of its usual forms, or Exercism's stricter class."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from ludoteca import bowling
from ludoteca.bowling.homework import names
from ludoteca.bowling.homework.classes import GameClass, exercism_cases
from ludoteca.bowling.homework.dojo import check_command
from ludoteca.bowling.homework.functions import ScoreFunction
from ludoteca.bowling.homework.members import class_of, own_name
from ludoteca.checker.answers import Phrase
from ludoteca.checker.assignment import Assignment
from ludoteca.checker.exercise import Function
from ludoteca.checker.failures import attempt
from ludoteca.checker.guard import current_guard

_CLASS = GameClass(
    "BowlingGame",
    bowling.BowlingGame,
    exercism_cases,
    aliases=names.CLASSES,
    hint=Phrase("rule_BowlingGame"),
)
_FUNCTION = ScoreFunction(
    "bowling_score", bowling.score, (), aliases=names.FUNCTIONS, hint=Phrase("rule_bowling_score")
)


class _BowlingAssignment(Assignment):
    def fitted(self, found: Mapping[str, Function]) -> Assignment:
        """Ask for the class, the function or both, according to what the student has written."""
        written = {name: self[name] for name in self.names if name in found}
        if not written:
            return self
        function = found.get(_FUNCTION.name)
        if _FUNCTION.name in written and isinstance(class_of(function), type):
            # `--name` gave a class or a method for the function.
            written[_FUNCTION.name] = replace(self[_CLASS.name], name=_FUNCTION.name)
        exercises = [
            exercise
            for name, exercise in written.items()
            if not isinstance(exercise, GameClass) or _holds(exercise.can_judge, found[name])
        ]
        remark = Phrase("no_scorer") if len(exercises) < len(written) else None
        return replace(self, exercises=exercises, remark=remark)


def _holds(test: Callable[[Function], bool], function: Function) -> bool:
    """Return the result of a test that runs the student's code, or False if that code hangs."""
    label = f"{test.__name__} {getattr(function, '__module__', '')} {own_name(function)}"
    return bool(attempt(current_guard(), label, lambda: test(function)))


_KATA = _BowlingAssignment(
    "bowling",
    [_CLASS, _FUNCTION],
    alternatives=frozenset([_CLASS.name, _FUNCTION.name]),
    forms_taken=Phrase("bowling_forms"),
    keywords=("bowling", "boliche"),
    judge_command=partial(check_command, _FUNCTION),
)
_EXERCISM = _BowlingAssignment(
    "bowling:exercism", [replace(_CLASS, must_refuse=True)], forms_taken=Phrase("exercism_form")
)
ASSIGNMENTS = [_KATA, _EXERCISM]
ON_THE_PAGE = {"bowling": "page_assignment_bowling", "bowling:exercism": "page_assignment_exercism"}
