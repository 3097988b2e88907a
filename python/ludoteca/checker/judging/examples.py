"""Judging by a teacher's Examples. The runner gets their code, and we keep what they must print."""

from __future__ import annotations

import ast
import pickle
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ludoteca.checker.answers import Phrase, Raised, Verbatim
from ludoteca.checker.examples import Examples, examples_in
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.judging.exercise import AnsweredCase, JudgedExercise, WrongAnswer
from ludoteca.checker.work import Definition
from ludoteca_runner.runner import Calls

if TYPE_CHECKING:
    from doctest import Example

_SPACES_AT_END = re.compile(r"(?<![ \t])[ \t]+$", re.MULTILINE)


@dataclass(frozen=True)
class JudgedExamples(JudgedExercise):
    """A case is an example's number, from 0.

    An answer is what it printed, the error that it raised, and any name that it lacked.
    """

    original: Examples = field(kw_only=True)

    @cached_property
    def _examples(self) -> list[Example]:
        return examples_in(self.original)

    @property
    def is_ours(self) -> bool:
        """False, as the teacher wrote the answers."""
        return False

    def calls(self, patches: Mapping[str, Any] | None = None) -> Calls:
        """Return how to run the examples."""
        sources = [example.source for example in self._examples]
        session = f"Session({self.name!r}, {sources!r}, {self.typed!r})"
        probe = f"from ludoteca_runner.examples import Session\nprobe = {session}.run"
        return super().calls(patches)._replace(probe=probe)

    def answer_all(self) -> list[AnsweredCase]:
        """Return each example, with what the text says that it prints and raises."""
        return [
            AnsweredCase((number,), False, pickle.dumps((number,)), [each.want, _error_due(each)])
            for number, each in enumerate(self._examples)
        ]

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        """Compare as doctest does, with the options that the example's own comment turns on."""
        import doctest

        wanted, error_due = expected
        match got:
            case [_, Raised() as error, _]:
                # A misspelt name is never the refusal that an expected `Exception` asks for.
                return error_due in (error.kinds[:1] if error.is_a("NameError") else error.kinds)
            case [str(printed), None, _] if error_due is None:
                options = self._examples[arguments[0]].options
                flags = sum(flag for flag, is_on in options.items() if is_on)
                return doctest.OutputChecker().check_output(_tidy(wanted), _tidy(printed), flags)
        return False

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        """Return whether it says so. A function that prints may rightly return nothing."""
        match got:
            case [_, Raised() as error, _]:
                return error.is_a("NotImplementedError")
        return False

    def cause(self, definition: Definition, wrong: WrongAnswer) -> Phrase | None:
        """Say so if the example itself, and not the student's code, uses a name that is missing."""
        name = _name_lacked(wrong)
        return Phrase("example_lacks_name", Verbatim(name)) if name else None

    def doubt(
        self, definition: Definition, wrong: WrongAnswer, asked_for: Collection[str]
    ) -> Phrase | None:
        """A missing name that the assignment does not ask for may well be the teacher's slip."""
        name = _name_lacked(wrong)
        if name is None:
            return super().doubt(definition, wrong, asked_for)
        if name in asked_for:
            return None
        # The student's code can make an example lack any name, and so spell out a hidden case.
        shown = self.result_name if self.hidden else name
        return Phrase(
            "hidden_example_in_doubt" if self.hidden else "example_in_doubt", Verbatim(shown)
        )

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        """Return both outcomes as they would look on the screen."""
        wanted, error_due = expected
        shown = Phrase("example_raises", Verbatim(error_due)) if error_due else _as_shown(wanted)
        match got:
            case [_, Raised() as error, _]:
                return shown, error
            case [str(printed), _, _]:
                return shown, _as_shown(printed)
        return shown, got

    def is_compared_exactly(self, arguments: Arguments) -> bool:
        """Return False if an option, such as ELLIPSIS, may allow the first difference."""
        return not any(self._examples[arguments[0]].options.values())

    @property
    def typed(self) -> str | None:
        """The lines that the teacher gave for input()."""
        return self.original.typed

    def call(self, name: str, arguments: Arguments) -> str:
        """Return the example, after the earlier ones that do not raise, as code to paste."""
        *earlier, last = self._examples[: arguments[0] + 1]
        sources = [example.source for example in earlier if example.exc_msg is None]
        statements = ast.parse("".join([*sources, last.source])).body
        lines = [ast.unparse(statement) for statement in statements]
        return ("\n" if any("\n" in line for line in lines) else "; ").join(lines)

    def stand_in(self) -> None:
        """Return None, as there is no referee to stand in."""


def _name_lacked(wrong: WrongAnswer) -> str | None:
    match wrong.got:
        case [_, Raised(), str(name)]:
            return name
    return None


def _error_due(example: Example) -> str | None:
    """Return "Overdrawn" for an example that ends in `bank.Overdrawn: any words`."""
    if example.exc_msg is None:
        return None
    return example.exc_msg.partition(":")[0].strip().rpartition(".")[2]


def _tidy(text: str) -> str:
    """Nobody can see a space at the end of a line, and a doctest's last line always ends."""
    ended = text if text.endswith("\n") or not text else f"{text}\n"
    return _SPACES_AT_END.sub("", ended)


def _as_shown(printed: str) -> Verbatim | Phrase:
    text = printed.removesuffix("\n").replace("<BLANKLINE>", "")
    return Verbatim(text) if printed else Phrase("example_prints_nothing")
