"""Judging a bowling scorer that is a class, and is usually given one roll at a time."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from ludoteca.bowling.homework import members
from ludoteca.bowling.homework.cases import finished_games, refusal_cases
from ludoteca.bowling.homework.members import Steps, class_of, own_name, takes_arguments
from ludoteca.bowling.homework.scorer import EXAMPLE, LastCall, Scorer
from ludoteca.bowling.homework.whole_games import whole_game_forms
from ludoteca.checker.answers import Phrase, plain
from ludoteca.checker.exercise import Arguments, Case, Exercise, Function
from ludoteca.checker.judging.snapshot import StateSnapshot

_PLAINEST_REFUSALS: list[Arguments] = [([], 11), ([5], 6)]
_ONE_REFUSAL_OF_EACH_KIND = [*_PLAINEST_REFUSALS, ([], -1), ([0] * 20, 0), ([], None)]


class _Refusal(NamedTuple):
    """The answer of a game that raised an exception in its last call."""

    error: Exception


class _Members(NamedTuple):
    """The names that a class uses to roll a ball and to give the score."""

    roll: str = "roll"
    score_steps: Steps = ("score()",)

    def set_up(self, cls: Function, arguments: Arguments) -> LastCall:
        """Roll a case's legal balls. Its last call then gives an answer, or a _Refusal."""
        rolls, illegal_roll = arguments
        game = cls()
        for pins in rolls:
            answer = getattr(game, self.roll)(pins)
            # An immutable game returns the next one.
            if isinstance(answer, type(game)):
                game = answer

        def ask() -> Any:
            try:
                if illegal_roll is None:
                    return members.read_score(game, self.score_steps)
                return getattr(game, self.roll)(illegal_roll)
            except Exception as error:
                return _Refusal(error)

        return ask


def exercism_cases() -> list[Case]:
    """Return the finished games, and then all the cases that must be refused."""
    return [*_scoring_cases(), *refusal_cases()]


def _kata_cases() -> list[Case]:
    """Return the finished games, and two illegal rolls, which can only cause a warning."""
    return [*_scoring_cases(), *map(Case, _PLAINEST_REFUSALS)]


def _scoring_cases() -> list[Case]:
    return [Case((rolls, None)) for rolls in finished_games()]


@dataclass(frozen=True)
class GameClass(Scorer):
    """The exercise of a class with a method to roll and a way to get the score.

    A case is some legal rolls, and then either an illegal roll or None to ask for the score. Unless
    it `must_refuse`, a missing refusal is only a warning, and the class may take a whole game.
    """

    must_refuse: bool = False
    members: _Members = _Members()  # noqa: RUF009
    is_immutable: bool = False

    @cached_property
    def answer_key(self) -> list[tuple[Case, Any]]:
        """Each case with the referee's answer, and then those that show state that leaks."""
        answers = [(case, self.expect(case.arguments)) for case in self.all_cases()]
        return answers + self.second_uses(lambda game: (game.rolls, None))

    def forms(self, function: Function) -> Iterator[Exercise]:
        """Yield this exercise for each way in which the class may be used."""
        cls, possible = class_of(function), _possible_members(function)
        if not possible and (forms := self._whole_game_forms(function)):
            yield from forms
            return
        state = StateSnapshot(function)
        has_code = any(members.runs_code(cls, steps) for _, steps in possible)
        for way in possible or [self.members]:
            form = replace(self, members=way, state=state)
            # Beside a method, a variable is the score only if it is seen to hold the score.
            is_doubtful = has_code and not members.runs_code(cls, way.score_steps)
            if not is_doubtful or form._try(cls, (EXAMPLE.rolls, None)) == EXAMPLE.score():
                yield form._fitted_to(cls)
        if possible:
            yield from self._whole_game_forms(function)

    def _fitted_to(self, cls: Function) -> Self:
        usage = ", ".join([f"{own_name(cls)}.{self.members.roll}(pins)", *self.members.score_steps])
        # A last call's answer is given back as it is, even if the roll is legal.
        is_immutable = isinstance(cls, type) and isinstance(self._try(cls, ([], 0)), cls)
        form = replace(self, form=Phrase("form_class", usage), is_immutable=is_immutable)
        if self.must_refuse:
            return form
        # Only Exercism's exercise asks for all of these, so that is what the student was writing.
        if self._refuses(cls, _ONE_REFUSAL_OF_EACH_KIND):
            return replace(form, must_refuse=True)
        # A class that allows one of these gets its warning, and more cases would add nothing.
        cases = self.cases if self._refuses(cls, _PLAINEST_REFUSALS) else _kata_cases
        return replace(form, cases=cases, hint=Phrase("rule_kata"))

    def _refuses(self, cls: Function, cases: list[Arguments]) -> bool:
        return all(isinstance(self._try(cls, case), _Refusal) for case in cases)

    def _try(self, cls: Function, arguments: Arguments) -> Any:
        with suppress(Exception, SystemExit):
            return self.observe(cls, arguments)
        return None

    def _whole_game_forms(self, function: Function) -> list[Scorer]:
        return [] if self.must_refuse else whole_game_forms(self.name, function)

    def can_judge(self, function: Function) -> bool:
        """Return whether the class has one of the forms that we take."""
        return _can_be_rolled(function) or bool(self._whole_game_forms(function))

    def recognises(self, function: Function) -> bool:
        """Return whether it is a class in one of our forms. A menu may be called `Game` too."""
        return isinstance(function, type) and self.can_judge(function)

    def set_up(self, function: Function, arguments: Arguments) -> LastCall:
        """Roll the legal balls of a case on a new game."""
        return self.members.set_up(class_of(function), arguments)

    def expect(self, arguments: Arguments) -> Any:
        """Return the referee's answer. Its methods are always roll() and score()."""
        return _Members().set_up(self.referee, arguments)()

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Return whether `got` is right. An exception of any type counts as a refusal."""
        if isinstance(expected, _Refusal):
            return isinstance(got, _Refusal)
        return bool(plain(got) == expected)

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Excuse a missing refusal in the plain kata, which asks for none."""
        # An error that is no _Refusal came from a legal roll.
        if isinstance(expected, _Refusal) and not (self.must_refuse or isinstance(got, Exception)):
            return Phrase("plain_kata")
        return super().excuse(arguments, expected, got)

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """Return the two answers to show, with a refusal as words or as the student's error."""
        if isinstance(expected, _Refusal):
            is_next_game = self.is_immutable and not isinstance(got, int | BaseException)
            shown = Phrase("no_error") if got is None or is_next_game else got
            return Phrase("any_error"), shown
        if isinstance(got, _Refusal):
            return expected, got.error
        return expected, got

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        """Return the statements of a case, with the student's own names for the members."""
        rolls, illegal_roll = arguments
        roll = f"game.{self.members.roll}"
        # `--name` may have given a method, as in Game().total.
        setting_up = [f"game = {name.partition('.')[0].removesuffix('()')}()"]
        if rolls:
            keeping = "game := " if self.is_immutable else ""
            setting_up.append(f"[{keeping}{roll}(pins) for pins in {rolls}]")
        if illegal_roll is None:
            return setting_up, [f"game.{step}" for step in self.members.score_steps]
        return setting_up, [f"{roll}({illegal_roll})"]


def _can_be_rolled(function: Function) -> bool:
    """Return whether a game can be made with no arguments, and has a method that takes the pins."""
    cls = class_of(function)
    if not isinstance(cls, type):
        # We cannot see what a function returns without running it.
        return True
    return takes_arguments(cls, 0) and bool(members.roll_methods(cls))


def _possible_members(function: Function) -> list[_Members]:
    """Return each pairing of a roll method with a way to get the score."""
    cls = class_of(function)
    if not isinstance(cls, type) or not _can_be_rolled(cls):
        return []
    ways = members.ways_to_score(function)
    return [_Members(roll, steps) for roll in members.roll_methods(cls) for steps in ways]
