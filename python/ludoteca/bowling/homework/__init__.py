"""The bowling kata: a scorer in any one of its usual forms, or Exercism's stricter class."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ludoteca import bowling
from ludoteca.bowling.homework import names
from ludoteca.bowling.homework.classes import GameClass, exercism_cases
from ludoteca.bowling.homework.dojo import check_command
from ludoteca.bowling.homework.functions import ScoreFunction
from ludoteca.checker.answers import Phrase
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.judging.exercise import NeverAnswered
from ludoteca.checker.work import Definition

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


class _BowlingAssignment(JudgedAssignment):
    def fitted(self, found: Mapping[str, Definition]) -> JudgedAssignment:
        """Ask for the class, the function or both, according to what the student has written."""
        written = {name: self[name] for name in self.names if name in found}
        if not written:
            return self
        if _FUNCTION.name in written and found[_FUNCTION.name].facts.is_class:
            # `--name` gave a class or a method for the function.
            written[_FUNCTION.name] = replace(self[_CLASS.name], name=_FUNCTION.name)
        exercises = [
            exercise
            for name, exercise in written.items()
            if not isinstance(exercise, GameClass) or _can_judge(exercise, found[name])
        ]
        remark = Phrase("no_scorer") if len(exercises) < len(written) else None
        return replace(self, exercises=exercises, remark=remark)


def _can_judge(exercise: GameClass, definition: Definition) -> bool:
    """Finding out may run the student's code, and a class that hangs there has no form of ours."""
    with suppress(NeverAnswered):
        return exercise.can_judge(definition)
    return False


_KATA = _BowlingAssignment(
    "bowling",
    [_CLASS, _FUNCTION],
    alternatives=frozenset([_CLASS.name, _FUNCTION.name]),
    forms_taken=Phrase("bowling_forms"),
    has_free_form=True,
    keywords=("bowling", "boliche"),
    judge_command=partial(check_command, _FUNCTION),
)
_EXERCISM = _BowlingAssignment(
    "bowling:exercism", [replace(_CLASS, must_refuse=True)], forms_taken=Phrase("exercism_form")
)
ASSIGNMENTS = [_KATA, _EXERCISM]
ON_THE_PAGE = {"bowling": "page_assignment_bowling", "bowling:exercism": "page_assignment_exercism"}
