"""An exercise that is written as a doctest."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ludoteca.checker.exercise import Cases, Exercise, Function

if TYPE_CHECKING:
    from doctest import Example

# doctest turns each tab into spaces, so we hide ours from it as a character that no text uses.
_HIDDEN_TAB = "\uffff"
_PROMPT = re.compile(r"([ \t]*)(?:>>>|\.\.\.)[ \t]+")


def _no_referee() -> None:
    """The text holds the right answers, so this is never called."""


@dataclass(frozen=True)
class Examples(Exercise):
    """A doctest, which is run beside the student's function or class called `name`.

    Use it for a class, and for a function that prints, raises an error, changes its argument or
    returns a function. Each `>>>` line must print what follows it. An expected exception is matched
    by its type alone. The first line that goes wrong fails the whole exercise.

    `typed` has one line for each call to input(), through all the examples. A prompt is then no
    part of the printed text. A call that finds no line left fails.

    `points`, `hint`, `part` and `hidden` are as in Exercise.

    >>> Examples("shout", '>>> shout("hi")\\nHI!', points=2).name
    'shout'
    """

    text: str
    typed: str | None = field(default=None, kw_only=True)
    referee: Function = field(default_factory=lambda: _no_referee, init=False, repr=False)
    cases: Cases = field(default=(), init=False, repr=False)
    tolerance: None = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.text, str):
            raise TypeError("expected the examples as text")
        if not isinstance(self.typed, str | None):
            raise TypeError("expected text as typed, with one line for each input()")
        if type(self).accepts is not Exercise.accepts:
            raise TypeError("Examples compare what is printed, so they cannot have an accepts")
        examples = examples_in(self)
        if not examples:
            raise ValueError(
                f"the examples of {self.result_name} have no line that starts with >>>"
            )
        for example in examples:
            # A mistake in a line is found now, when it is plainly the teacher's.
            compile(example.source, example.source.strip(), "single")


def examples_in(exercise: Examples) -> list[Example]:
    """Return each example in the exercise's text, except those that are marked to be skipped."""
    # Imported here, so that `import ludoteca` stays quick.
    import doctest

    text = _with_tabs_hidden(exercise.text)
    examples = doctest.DocTestParser().get_examples(text, exercise.result_name)
    for example in examples:
        example.source = example.source.replace(_HIDDEN_TAB, "\t")
        example.want = example.want.replace(_HIDDEN_TAB, "\t")
    return [example for example in examples if not example.options.get(doctest.SKIP)]


def _with_tabs_hidden(text: str) -> str:
    """Hide each tab that is part of the code or of what it prints, and does not only indent."""
    lines, margin = [], ""
    for line in text.split("\n"):
        if prompt := _PROMPT.match(line):
            margin, start = prompt[1], prompt.end()
        elif line.strip() and line.startswith(margin):
            start = len(margin)
        else:
            start = len(line) - len(line.lstrip())
        lines.append(line[:start] + line[start:].rstrip("\t").replace("\t", _HIDDEN_TAB))
    return "\n".join(lines)
