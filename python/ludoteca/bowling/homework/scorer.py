"""What every form of a bowling scorer shares: each case starts afresh, and leaks are warnings."""

import pickle
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from textwrap import indent
from typing import Any, NamedTuple

from ludoteca.bowling import BowlingGame
from ludoteca.bowling.homework.members import may_wait_for_another_call, score_is_constant
from ludoteca.checker.answers import Phrase, Raised, Verbatim, has_shape, rebuilt
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.judging.exercise import AnsweredCase, JudgedExercise, WrongAnswer
from ludoteca.checker.work import Definition
from ludoteca_runner.runner import Calls

EXAMPLE = BowlingGame.parse("X 7/ 9- X -8 8/ -6 X X X81")
PERFECT_GAME = BowlingGame([10] * 12)
_NO_PINS = BowlingGame([0] * 20)
# These show whether we call a scorer in the way that it expects. Most forms differ only in how they
# write a strike, so the first two games say less than the others.
_WITHOUT_STRIKES = [BowlingGame([1] * 20), BowlingGame([3, 4] + [0] * 18)]
_WITH_STRIKES = [BowlingGame([10, 3, 4] + [0] * 16), PERFECT_GAME, EXAMPLE]

# A case is one game or two, and how often to ask for each score. The last answer counts.
_PROBE = """
def set_up(scorer, game):
{set_up}

def probe(scorer, games, times):
    # `--name` may have given a method, and each form finds its own way from the class to that.
    if not isinstance(scorer, type):
        scorer = getattr(scorer, "owner", scorer)
    for game in games:
        ask = set_up(scorer, game)
        for _ in range(times):
            answer = ask()
    return answer
"""


class _SecondUse(NamedTuple):
    """A case that follows an `earlier` game. If that is None, its own score is asked for twice."""

    arguments: Arguments
    earlier: Arguments | None


def first_use(arguments: Arguments, answer: Any, game: Any = None) -> AnsweredCase:
    """Return the case of one game. What is sent is the `game`, or else the only argument."""
    sent = [arguments[0] if game is None else game], 1
    return AnsweredCase(arguments, False, pickle.dumps(sent), answer)


def _may_read_the_game(definition: Definition) -> bool:
    """Return whether its code may read the game. A 0 may then mean bad input."""
    if definition.facts.is_class:
        return not score_is_constant(definition)
    return not definition.signature.ignores_arguments


@dataclass(frozen=True)
class Scorer(JudgedExercise):
    """A way to use a scorer. A subclass defines `set_up`, `code` and `answered_game`."""

    in_steps: bool = field(default=False, kw_only=True)
    """Whether it gets the games of the ten steps, in their order. Each step has its own hint."""

    def set_up(self) -> str:
        """Return the body of a function that is given a `scorer` and a `game`.

        It plays the game up to its last call, and returns a function that makes that call.
        """
        raise NotImplementedError

    def code(self, name: str, arguments: Arguments) -> tuple[list[str], list[str]]:
        """Return the statements that set a case up, and those that then get its answer."""
        raise NotImplementedError

    def calls(self, patches: Mapping[str, Any] | None = None) -> Calls:
        """Return how to call a scorer, so that no case can change the answer to another."""
        probe = _PROBE.format(set_up=indent(self.set_up(), "    "))
        return super().calls(patches)._replace(probe=probe, afresh=True)

    def second_uses(
        self, written: Callable[[BowlingGame], Arguments], answer: Any = None
    ) -> list[AnsweredCase]:
        """Return the cases that show state that leaks. Only a form has them.

        Their right `answer` is the example's score, unless another is given.
        """
        if self.form is None:
            return []
        cases, example = [], written(EXAMPLE)
        for earlier in [written(PERFECT_GAME), written(BowlingGame([5] * 21)), None]:
            sent = ([example[0]], 2) if earlier is None else ([earlier[0], example[0]], 1)
            arguments = _SecondUse(example, earlier)
            cases.append(
                AnsweredCase(arguments, False, pickle.dumps(sent), answer or EXAMPLE.score())
            )
        return cases

    def answer_to(self, definition: Definition, game: Any) -> Any:
        """Return what the scorer, used in this way, gives for one extra game."""
        [answer] = self.answers_of(definition, [first_use((game,), answer=None)])
        return rebuilt(answer)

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
        return Phrase("state_leaks", EXAMPLE.score()) if isinstance(arguments, _SecondUse) else None

    def answered_game(self, game: BowlingGame) -> AnsweredCase:
        """Return the case of one finished game, in this form."""
        raise NotImplementedError

    def doubt(
        self, definition: Definition, wrong: WrongAnswer, asked_for: Collection[str]
    ) -> Phrase | None:
        """Doubt a scorer that understands none of our forms. It may be right in another."""
        # In steps, a scorer is meant to be unfinished, and may get all but one game wrong.
        if self.in_steps and self._passes_the_first_step(definition):
            return None
        answers = []
        for form in self.forms(definition):
            assert isinstance(form, Scorer)
            plain = form._mistakes(definition, _WITHOUT_STRIKES)
            strikes = form._mistakes(definition, _WITH_STRIKES)
            gets_a_strike_right = len(strikes) < len(_WITH_STRIKES)
            is_only_begun = len(plain) < len(_WITHOUT_STRIKES) and has_shape(strikes, [int])
            if gets_a_strike_right or is_only_begun:
                return None
            answers += plain + strikes
        # A misspelt name is wrong whatever the form, and so is the kata's first step, `return 0`.
        is_misspelt = any(isinstance(got, Raised) and got.is_a("NameError") for got in answers)
        is_first_step = not definition.facts.is_class and all(got == 0 for got in answers)
        if is_misspelt or (is_first_step and not _may_read_the_game(definition)):
            return None
        return Phrase("scorer_in_doubt", Verbatim(definition.called_as))

    def _passes_the_first_step(self, definition: Definition) -> bool:
        """Return whether it gives 0 for a game of no pins, and that 0 shows that it is begun."""
        # A total that is never worked out is 0 too.
        if definition.facts.is_class and may_wait_for_another_call(definition):
            return False
        forms = [form for form in self.forms(definition) if isinstance(form, Scorer)]
        passing = [form for form in forms if not form._mistakes(definition, [_NO_PINS])]
        if not _may_read_the_game(definition):
            return bool(passing)
        return any(form._gives_other_than_0(definition) for form in passing)

    def _gives_other_than_0(self, definition: Definition) -> bool:
        """Return whether the scorer, used in this way, gives anything but 0 for a good game."""
        return self._mistakes(definition, [EXAMPLE]) != [0]

    def _mistakes(self, definition: Definition, games: list[BowlingGame]) -> list[Any]:
        """Return what the scorer, used in this way, gives for each game that it gets wrong."""
        cases = [self.answered_game(game) for game in games]
        wrong_ones = self.wrong_answers(cases, list(self.answers_of(definition, cases)))
        return [self.contrast(wrong.expected, wrong.got)[1] for wrong in wrong_ones]

    def stand_in(self) -> None:
        """Return None. A scorer has many forms, and the referee may not have the student's."""
