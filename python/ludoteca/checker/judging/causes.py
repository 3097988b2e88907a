"""Making a failure teach: finding a call that fails when pasted, and naming a common cause."""

import builtins
import re
from contextlib import suppress

from ludoteca.checker.answers import Phrase, has_shape
from ludoteca.checker.display.names import first_names
from ludoteca.checker.judging.exercise import AnsweredCase, NeverAnswered, WrongAnswer
from ludoteca.checker.judging.sweep import Sweep
from ludoteca.checker.showing import show_hint
from ludoteca.words import Words
from ludoteca_runner.answers import short_text, shortened

_EARLIER_CASES = 50
_CASES_FOR_OTHER_ANSWERS = 200
_ANSWERS_TO_CONFIRM = 3
_HIDDEN_BUILTINS = "from ludoteca_runner.inspecting import hidden_builtins as probe"


def prints_the_answer(sweep: Sweep, wrong: WrongAnswer) -> bool:
    """Return whether the function prints its answers, and does not return them.

    One small answer may be printed by chance, so we also try cases that have other answers.
    """
    if not _printed_this_answer(sweep, wrong, sweep.printed):
        return False
    if sweep.stop:
        return True
    by_answer: dict[str, AnsweredCase] = {}
    for case in sweep.exercise.answer_key[:_CASES_FOR_OTHER_ANSWERS]:
        by_answer.setdefault(repr(case.answer), case)
    with suppress(NeverAnswered):
        for case in list(by_answer.values())[:_ANSWERS_TO_CONFIRM]:
            other = sweep.exercise.try_cases(sweep.definition, [case])
            if other and not _printed_this_answer(sweep, other, sweep.definition.runner.printed(0)):
                return False
        return True
    return False


def _printed_this_answer(sweep: Sweep, wrong: WrongAnswer, printed: str) -> bool:
    """Return whether the call returned no answer, but its last line ends with the right one."""
    expected, got = sweep.exercise.contrast(wrong.expected, wrong.got)
    returns_nothing = got is None or sweep.exercise.is_stub(wrong.case.arguments, wrong.got)
    if not printed or not returns_nothing or isinstance(expected, Phrase):
        return False
    answer = (expected if isinstance(expected, str) else short_text(expected)).strip()
    # 7 is in "Total: 7 points" and in "7.0", but not in "17", "-7", "7.5" or "[7, 0]".
    pattern = rf"(?<![\w.-]){re.escape(answer)}(\.0+)?(?!\w)[^\d\n]*\Z"
    return bool(answer and re.search(pattern, printed.rstrip()))


class Diagnosis:
    """Looks into a failed sweep. Call `run`, then read `wrong`, `call`, `printed` and `cause`."""

    def __init__(self, sweep: Sweep, wrong: WrongAnswer, words: Words) -> None:
        self._sweep, self._words = sweep, words
        self._exercise, self._definition = sweep.exercise, sweep.definition
        self.wrong, self.printed = wrong, sweep.printed
        self.call = self._exercise.call(self._definition.called_as, wrong.case.arguments)
        self.cause: str | None = None

    def run(self) -> None:
        """Look for a cause, by trying the failing case again in other ways."""
        # Trying an endless call again would take as long again.
        if self._sweep.stop:
            return
        exercise, definition = self._exercise, self._definition
        with suppress(NeverAnswered):
            changed = definition.runner.reset()
            if changed and exercise.try_cases(definition, [self.wrong.case]) is None:
                self._blame_earlier_calls(changed)
            else:
                self._look_for_a_hidden_builtin()
            if self.cause is None:
                definition.runner.reset()
                self.cause = show_hint(exercise.cause(definition, self.wrong), self._words)

    def _blame_earlier_calls(self, changed: list[str]) -> None:
        """The case passes by itself, so find one earlier call that makes it fail."""
        exercise, definition = self._exercise, self._definition
        names = first_names([shortened(name) for name in changed], self._words)
        self.cause = self._words("cause_leftover", names=names, count=len(names))
        tried = exercise.answer_key[: self._sweep.cases_tried]
        for earlier in reversed(tried[-_EARLIER_CASES:]):
            definition.runner.reset()
            if wrong := exercise.try_cases(definition, [earlier, self.wrong.case]):
                self.wrong, self.printed = wrong, definition.runner.printed(1)
                self.call = f"{exercise.call(definition.called_as, earlier.arguments)}; {self.call}"
                return

    def _look_for_a_hidden_builtin(self) -> None:
        """After `sum = 3`, say, the function can no longer call Python's own sum."""
        names = self._definition.ask(_HIDDEN_BUILTINS)
        for name in dict.fromkeys(names if has_shape(names, [str]) else []):
            builtin = vars(builtins).get(name)
            # Here, a few of them are stand-ins that could not be sent.
            if getattr(builtin, "__module__", None) == "builtins":
                patches = {name: builtin}
                if self._exercise.try_cases(self._definition, [self.wrong.case], patches) is None:
                    self.cause = self._words("cause_shadowed", name=name)
                    return
