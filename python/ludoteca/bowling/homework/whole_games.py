"""Judging a class that is given a whole game, in its constructor or in a method."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

from ludoteca import bowling
from ludoteca.bowling import BowlingGame
from ludoteca.bowling.homework import members
from ludoteca.bowling.homework.functions import ScoreFunction
from ludoteca.bowling.homework.members import Steps, class_of, own_name, takes_arguments
from ludoteca.bowling.homework.scorer import PERFECT_GAME, LastCall, Scorer
from ludoteca.checker.answers import Phrase, copy_of, plain
from ludoteca.checker.exercise import Arguments, Function
from ludoteca.checker.judging.snapshot import StateSnapshot
from ludoteca.checker.loading.renaming import Method

_SIMPLE_GAMES = [BowlingGame([1] * 20), PERFECT_GAME]


@dataclass(frozen=True, kw_only=True)
class _WholeGame(ScoreFunction):
    owner: type

    def described(self, example: Any) -> Phrase:
        start = example if isinstance(example, str) else example[:3]
        return Phrase("form_whole_game", self.call("", (start,)))


@dataclass(frozen=True, kw_only=True)
class _InConstructor(_WholeGame):
    """The form `Bowling(game).score()`."""

    steps: Steps

    def set_up(self, function: Function, arguments: Arguments) -> LastCall:
        return partial(members.read_score, self.owner(*copy_of(arguments)), self.steps)

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        making = f"game = {own_name(self.owner)}({arguments[0]!r})"
        return [making], [f"game.{step}" for step in self.steps]


@dataclass(frozen=True, kw_only=True)
class _InOneRoll(_WholeGame):
    """The form `game.roll(whole_game)`, followed by the score."""

    roll: str
    steps: Steps

    def set_up(self, function: Function, arguments: Arguments) -> LastCall:
        game = self.owner()
        getattr(game, self.roll)(*copy_of(arguments))
        return partial(members.read_score, game, self.steps)

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        making = [f"game = {own_name(self.owner)}()", f"game.{self.roll}({arguments[0]!r})"]
        return making, [f"game.{step}" for step in self.steps]


@dataclass(frozen=True, kw_only=True)
class _InMethod(_WholeGame):
    """The form `Scorer().score(game)`, or `Scorer.score(game)` for a static method."""

    method: str

    def set_up(self, function: Function, arguments: Arguments) -> LastCall:
        holder = self.owner if Method(self.owner, self.method).is_static else self.owner()
        return super().set_up(getattr(holder, self.method), arguments)

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        asking = f"{self.method}({arguments[0]!r})"
        if Method(self.owner, self.method).is_static:
            return [], [f"{own_name(self.owner)}.{asking}"]
        return [f"scorer = {own_name(self.owner)}()"], [f"scorer.{asking}"]


def whole_game_forms(name: str, function: Function) -> list[Scorer]:
    """Return each way in which a class takes a whole game, in each notation.

    In a class that has a method to roll, another argument may as well be a player's name. So there
    a way counts only if it gives some points for a simple game, or if `--name` gave the method.
    """
    uses = list(_possible_uses(name, function))
    if isinstance(function, type) and members.roll_methods(function):
        uses = [use for use in uses if _gives_points(use, function)]
    return [form for use in uses for form in use.forms(function)]


def _gives_points(use: ScoreFunction, cls: type) -> bool:
    """Return whether the class, used in this way, gives points for some simple game."""
    state = StateSnapshot(cls)
    for form, game in product(use.forms(cls), _SIMPLE_GAMES):
        answer = None
        with suppress(Exception, SystemExit):
            answer = form.observe(cls, (form.notation(game),))
        state.restore()
        if isinstance(points := plain(answer), int | float) and points > 0:
            return True
    return False


def _possible_uses(name: str, function: Function) -> Iterator[ScoreFunction]:
    cls = class_of(function)
    if not isinstance(cls, type):
        return
    shared: dict[str, Any] = {"owner": cls, "hint": Phrase("rule_kata")}
    for method in members.game_methods(function):
        yield _InMethod(name, bowling.score, (), method=method, **shared)
    if takes_arguments(cls, 1):
        for steps in members.ways_to_score(function):
            yield _InConstructor(name, bowling.score, (), steps=steps, **shared)
    if takes_arguments(cls, 0):
        for roll, steps in product(members.roll_methods(cls), members.ways_to_score(function)):
            yield _InOneRoll(name, bowling.score, (), roll=roll, steps=steps, **shared)
