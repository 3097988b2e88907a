"""Judging a class that is given a whole game, in its constructor or in a method."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from ludoteca import bowling
from ludoteca.bowling import BowlingGame
from ludoteca.bowling.homework import members
from ludoteca.bowling.homework.functions import ScoreFunction
from ludoteca.bowling.homework.members import Steps, reading_code
from ludoteca.bowling.homework.scorer import PERFECT_GAME, Scorer
from ludoteca.checker.answers import Phrase
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.work import Definition

_SIMPLE_GAMES = [BowlingGame([1] * 20), PERFECT_GAME]


@dataclass(frozen=True, kw_only=True)
class _WholeGame(ScoreFunction):
    owner: str
    """The name of the class."""

    def described(self, example: Any) -> Phrase:
        start = example if isinstance(example, str) else example[:3]
        return Phrase("form_whole_game", self.call("", (start,)))


@dataclass(frozen=True, kw_only=True)
class _InConstructor(_WholeGame):
    """The form `Bowling(game).score()`."""

    steps: Steps

    def set_up(self) -> str:
        return f"game = scorer(game)\nreturn lambda: {reading_code(self.steps)}"

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        making = f"game = {self.owner}({arguments[0]!r})"
        return [making], [f"game.{step}" for step in self.steps]


@dataclass(frozen=True, kw_only=True)
class _InOneRoll(_WholeGame):
    """The form `game.roll(whole_game)`, followed by the score."""

    roll: str
    steps: Steps

    def set_up(self) -> str:
        lines = ["whole_game, game = game, scorer()", f"getattr(game, {self.roll!r})(whole_game)"]
        return "\n".join([*lines, f"return lambda: {reading_code(self.steps)}"])

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        making = [f"game = {self.owner}()", f"game.{self.roll}({arguments[0]!r})"]
        return making, [f"game.{step}" for step in self.steps]


@dataclass(frozen=True, kw_only=True)
class _InMethod(_WholeGame):
    """The form `Scorer().score(game)`, or `Scorer.score(game)` for a static method."""

    method: str
    is_static: bool

    def set_up(self) -> str:
        holder = "scorer" if self.is_static else "scorer()"
        return f"method = getattr({holder}, {self.method!r})\nreturn lambda: method(game)"

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        asking = f"{self.method}({arguments[0]!r})"
        if self.is_static:
            return [], [f"{self.owner}.{asking}"]
        return [f"scorer = {self.owner}()"], [f"scorer.{asking}"]


def whole_game_forms(name: str, cls: Definition, in_steps: bool) -> list[Scorer]:
    """Return each way in which a class takes a whole game, in each notation.

    In a class that has a method to roll, another argument may as well be a player's name. So there
    a way counts only if it gives some points for a simple game, or if `--name` gave the method.
    """
    uses = list(_possible_uses(name, cls)) if cls.facts.is_class else []
    if not cls.address.member and members.roll_methods(cls):
        uses = [use for use in uses if _gives_points(use, cls)]
    if in_steps:
        uses = [replace(use, in_steps=True, hint=None).as_its_parameter_says(cls) for use in uses]
    return [form for use in uses for form in use.forms(cls)]


def _gives_points(use: ScoreFunction, cls: Definition) -> bool:
    """Return whether the class, used in this way, gives points for some simple game."""
    for form, game in product(use.forms(cls), _SIMPLE_GAMES):
        points = form.answer_to(cls, form.notation(game))
        if isinstance(points, int | float) and points > 0:
            return True
    return False


def _possible_uses(name: str, cls: Definition) -> Iterator[ScoreFunction]:
    shared: dict[str, Any] = {"owner": cls.facts.own_name, "hint": Phrase("rule_kata")}
    for method in members.game_methods(cls):
        is_static = cls.signature.members[method].is_static
        yield _InMethod(name, bowling.score, (), method=method, is_static=is_static, **shared)
    if 1 in cls.signature.takes:
        for steps in members.ways_to_score(cls):
            yield _InConstructor(name, bowling.score, (), steps=steps, **shared)
    if 0 in cls.signature.takes:
        for roll, steps in product(members.roll_methods(cls), members.ways_to_score(cls)):
            yield _InOneRoll(name, bowling.score, (), roll=roll, steps=steps, **shared)
