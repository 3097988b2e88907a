"""A scorer as a class that is given one roll at a time."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass, replace
from types import FunctionType
from typing import Any, NamedTuple

from ludoteca.checker.answers import Phrase, plain
from ludoteca.checker.assignments.bowling import names
from ludoteca.checker.assignments.bowling.functions import Scorer
from ludoteca.checker.assignments.bowling.games import finished_games, refusal_cases
from ludoteca.checker.assignments.bowling.vocabulary import Vocabulary, own_name, takes
from ludoteca.checker.exercise import Arguments, Case, Exercise, Function

_ELEVEN_PINS: Arguments = ([], 11)


class _Refusal(NamedTuple):
    error: Exception


class _Members(NamedTuple):
    """The student's names. `score` is one step or more, and a method's ends in "()"."""

    roll: str = "roll"
    score: tuple[str, ...] = ("score()",)

    def read_score(self, game: Any) -> Any:
        for step in self.score:
            member = getattr(game, step.removesuffix("()"))
            answer = member() if step.endswith("()") else member
        return answer

    def observe(self, cls: Function, arguments: Arguments) -> Any:
        rolls, illegal_roll = arguments
        game = cls()
        roll = getattr(game, self.roll)
        for pins in rolls:
            roll(pins)
        try:
            return self.read_score(game) if illegal_roll is None else roll(illegal_roll)
        except Exception as error:
            return _Refusal(error)


def exercism_cases() -> list[Case]:
    """Finished games, and then all that must be refused."""
    return [*(Case((rolls, None)) for rolls in finished_games()), *refusal_cases()]


def _kata_cases() -> list[Case]:
    return [*(Case((rolls, None)) for rolls in finished_games()), Case(_ELEVEN_PINS)]


@dataclass(frozen=True)
class GameClass(Scorer):
    """A case is legal rolls, then one more roll that is illegal, or None to ask for the score."""

    must_refuse: bool = False
    members: _Members = _Members()  # noqa: RUF009

    def forms(self, function: Function) -> Iterator[Exercise]:
        """One for each pair of members that may roll and score."""
        for members in _usual_members(function) or [self.members]:
            used = ", ".join([f"{own_name(function)}.{members.roll}(pins)", *members.score])
            form = replace(self, members=members, form=Phrase("form_class", used))
            is_kata = not self.must_refuse and _takes_eleven_pins(function, members)
            yield replace(form, cases=_kata_cases, hint=Phrase("rule_kata")) if is_kata else form

    def recognises(self, function: Function) -> bool:
        """It must have a scorer's members, and under a generic name it must speak of bowling."""
        name = own_name(function)
        if name == self.name or not names.among([*names.CLASSES, "<lambda>"], [name]):
            return True
        if not isinstance(function, type) or not _usual_members(function):
            return False
        words = _vocabulary(
            function, *_rollers(function), *names.among(names.SCORES, dir(function))
        )
        return can_be_rolled(function) and (words.is_about_bowling or not names.is_generic(name))

    def observe(self, function: Function, arguments: Arguments) -> Any:
        """The score, or whether the last call was refused."""
        return self.members.observe(function, arguments)

    def expect(self, arguments: Arguments) -> Any:
        """The referee keeps its own names."""
        return _Members().observe(self.referee, arguments)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Any exception is a refusal."""
        if isinstance(expected, _Refusal):
            return isinstance(got, _Refusal)
        return bool(plain(got) == expected)

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """The plain kata asks for no refusals."""
        is_excused = self.cases is _kata_cases and arguments == _ELEVEN_PINS
        return Phrase("plain_kata") if is_excused else None

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """Refusals, in words."""
        if isinstance(expected, _Refusal):
            return Phrase("any_error"), Phrase("no_error") if got is None else got
        return expected, got.error if isinstance(got, _Refusal) else got

    def call(self, name: str, arguments: Arguments) -> str:
        """With the student's own names."""
        (rolls, illegal_roll), roll = arguments, f"game.{self.members.roll}"
        rolling = [f"[{roll}(pins) for pins in {rolls}]"] if rolls else []
        scoring = [f"game.{step}" for step in self.members.score]
        last = scoring if illegal_roll is None else [f"{roll}({illegal_roll})"]
        return "; ".join([f"game = {name}()", *rolling, *last])


def can_be_rolled(function: Function) -> bool:
    """Whether a new game can be made and given its pins. Only a class shows that it cannot."""
    return not isinstance(function, type) or (takes(function, 0) and bool(_rollers(function)))


def _takes_eleven_pins(function: Function, members: _Members) -> bool:
    try:
        return not isinstance(members.observe(function, _ELEVEN_PINS), _Refusal)
    except Exception:
        return False


def _vocabulary(cls: type, *members: str) -> Vocabulary:
    return Vocabulary(*(inspect.getattr_static(cls, name) for name in members), owner=cls)


def _is_method(cls: type, name: str, arguments: int) -> bool:
    member = getattr(cls, name, None)
    is_bound = isinstance(inspect.getattr_static(cls, name, None), staticmethod | classmethod)
    return callable(member) and takes(member, arguments + (not is_bound))


def _rollers(cls: type) -> list[str]:
    usual = names.among(names.ROLLS, dir(cls))
    return [it for it in usual if _is_method(cls, it, 1) and not _vocabulary(cls, it).plays]


def _usual_members(cls: Function) -> list[_Members]:
    if not isinstance(cls, type):
        return []
    code = [it.__code__ for _, it in inspect.getmembers(cls) if isinstance(it, FunctionType)]
    attributes = [name for it in code if it.co_name == "__init__" for name in it.co_names]
    usual = names.among(names.SCORES, [*dir(cls), *attributes])
    steps = [f"{it}()" for it in usual if _is_method(cls, it, 0)]
    steps += [it for it in usual if not callable(getattr(cls, it, None))]
    # One method may work the score out, for another member to give.
    first = [f"{it}()" for it in names.among(names.COMPUTATIONS, usual) if f"{it}()" in steps]
    scores = [*((it,) for it in steps), *((a, b) for a in first for b in steps if a != b)]
    return [_Members(roll, score) for roll in _rollers(cls) for score in scores]
