"""What every form of a bowling scorer shares: each case starts afresh, and leaks are warnings."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from ludoteca import bowling
from ludoteca.bowling import BowlingGame
from ludoteca.checker.answers import Phrase
from ludoteca.checker.exercise import Arguments, Case, Exercise, Function
from ludoteca.checker.judging.snapshot import StateSnapshot

LastCall: TypeAlias = Callable[[], Any]

EXAMPLE = BowlingGame.parse("X 7/ 9- X -8 8/ -6 X X X81")
PERFECT_GAME = BowlingGame([10] * 12)


class _SecondUse(NamedTuple):
    """A case that follows an `earlier` game. If that is None, its own score is asked for twice."""

    arguments: Arguments
    earlier: Arguments | None


@dataclass(frozen=True)
class Scorer(Exercise):
    """A way to use a scorer. A subclass defines `set_up` and `code`."""

    state: StateSnapshot | None = field(default=None, compare=False, kw_only=True)
    """In a form, what the student's variables held before the first case."""

    def set_up(self, function: Function, arguments: Arguments) -> LastCall:
        """Play a case up to its last call, and return a function that makes that call."""
        raise NotImplementedError

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        """Return the statements that set a case up, and those that then get its answer."""
        raise NotImplementedError

    def second_uses(self, written: Callable[[BowlingGame], Arguments]) -> list[tuple[Case, int]]:
        """Return the cases that show state that leaks, with their scores. Only a form has them."""
        if self.state is None:
            return []
        earlier = [written(PERFECT_GAME), written(BowlingGame([5] * 21)), None]
        return [(Case(_SecondUse(written(EXAMPLE), game)), EXAMPLE.score()) for game in earlier]

    def observe(self, function: Function, arguments: Arguments) -> Any:
        """Return the answer to one case, which no other case can have changed."""
        if self.state is not None:
            self.state.restore()
        if not isinstance(arguments, _SecondUse):
            return self.set_up(function, arguments)()
        if arguments.earlier is not None:
            self.set_up(function, arguments.earlier)()
            return self.set_up(function, arguments.arguments)()
        ask = self.set_up(function, arguments.arguments)
        ask()
        return ask()

    def call(self, name: str, arguments: Arguments) -> str:
        """Return the case as code to paste, with the student's own names."""
        if not isinstance(arguments, _SecondUse):
            setting_up, asking = self.code(name, arguments)
            return "; ".join([*setting_up, *asking])
        if arguments.earlier is not None:
            return f"{self.call(name, arguments.earlier)}; {self.call(name, arguments.arguments)}"
        setting_up, asking = self.code(name, arguments.arguments)
        return "; ".join([*setting_up, *asking, *asking])

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        """Excuse a second use. Those cases come last, so every first use was right."""
        return Phrase("state_leaks", expected) if isinstance(arguments, _SecondUse) else None

    def is_answered_by(self, callee: object) -> bool:
        """Return whether this is a scoring function of Ludoteca's, or a method of its game."""
        is_method = isinstance(getattr(callee, "__self__", None), BowlingGame)
        return is_method or callee in (bowling.score, bowling.score_many)
