"""The notes for a report, made from what a runner says beside its answers."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from ludoteca.checker import syntax
from ludoteca.checker.answers import Raised, has_shape, rebuilt
from ludoteca.checker.showing import describe_error
from ludoteca.words import Words
from ludoteca_runner.answers import shortened
from ludoteca_runner.origins import MODULE_PREFIX

_MOST_NOTES = 5
_REFUSALS = ("refused_reading", "refused_writing", "refused_network", "refused_signal")
_MOST_LACKS = 200


class Lack(NamedTuple):
    """Something that the code on a `line` of a `file` asked for, and did not get."""

    kind: Literal["module", "import", "file", "permission"]
    name: str
    """For an import that failed in some other way than for a missing module, its error."""
    file: str
    line: int
    is_secret: bool = False
    """Whether its runner knew a secret, such as a hidden case. It must then not be quoted."""


class Notes:
    """Collects the notes about one submission. A runner that starts again repeats itself."""

    def __init__(self, words: Words) -> None:
        self.on_loading: list[str] = []
        self.on_refusals: list[str] = []
        self.lacks: list[Lack] = []
        self.unreadable: dict[str, str] = {}
        """For each file that we could not read, a sentence that says why."""
        self.texts: dict[str, str] = {}
        """The code of each script and of each notebook's cell, by the name that errors give it."""
        self.quotes: dict[str, list[str]] = {}
        """For each sentence about a syntax error, the line of code and the mark under it."""
        self._words = words

    def hear(self, subject: str, facts: Any, *, is_secret: bool) -> None:
        """Take in one message. One that makes no sense is ignored."""
        lack = _lack_in(subject, facts, self._words)
        if lack and lack not in self.lacks and len(self.lacks) < _MOST_LACKS:
            self.lacks.append(lack._replace(is_secret=is_secret))
        if is_secret:
            return
        if subject == "skipped" and has_shape(facts, (str, int, dict)):
            file, line, error = facts
            if isinstance(raised := rebuilt(error), Raised):
                self.add_skipped(file, line, raised)
        elif subject == "broken_code" and has_shape(facts, (str, int, str)):
            # Explaining takes time, and a notebook may have any number of broken cells.
            if len(self.on_loading) <= _MOST_NOTES:
                self._add_on_loading(self.describe_broken(*facts))
        elif lack and lack.kind == "module":
            self._add_on_loading(self._words("missing_module", module=lack.name))
        elif subject == "refused" and has_shape(facts, (str, str, int, str)):
            key, file, line, path = facts
            if key in _REFUSALS:
                note = self._words(key, file=shortened(file), line=line, path=shortened(path))
                _add(note, self.on_refusals)

    def add_skipped(self, file: str, line: int, error: Raised) -> None:
        """Note that a statement was skipped because of this error."""
        cause = describe_error(error, self._words)
        note = self._words("skipped_statement", file=shortened(file), line=line, cause=cause)
        self._add_on_loading(note)

    def describe_broken(self, file: str, line: int, problem: str) -> str:
        """Return a sentence about a file that has a syntax error, or that we could not read."""
        if file in self.unreadable:
            return self.unreadable[file]
        problem, quote = syntax.explain(self.texts.get(file, ""), line, problem, self._words)
        sentence = self._words("syntax_error", file=shortened(file), line=line, problem=problem)
        if quote:
            self.quotes[sentence] = quote
        return sentence

    def quotes_for(self, sentences: Collection[str | None]) -> dict[str, list[str]]:
        """Return the quotes that go with these sentences."""
        return {sentence: quote for sentence, quote in self.quotes.items() if sentence in sentences}

    def _add_on_loading(self, note: str) -> None:
        if note not in self.on_loading and len(self.on_loading) == _MOST_NOTES:
            self.on_loading.append(self._words("more_skipped"))
        _add(note, self.on_loading)


def is_a_failed_import(answer: object) -> bool:
    """Return whether this is an error from importing something that is not the student's own."""
    if not isinstance(answer, Raised):
        return False
    return answer.is_a("ImportError") and MODULE_PREFIX not in answer.message


def _lack_in(subject: str, facts: Any, words: Words) -> Lack | None:
    if subject in ("missing_module", "missing_file") and has_shape(facts, (str, str, int)):
        name, file, line = facts
        is_module = subject == "missing_module"
        return Lack("module" if is_module else "file", shortened(name), shortened(file), line)
    if subject == "skipped" and has_shape(facts, (str, int, dict)):
        file, line, error = facts[0], facts[1], rebuilt(facts[2])
        if is_a_failed_import(error):
            return Lack("import", describe_error(error, words), shortened(file), line)
    if subject == "refused" and has_shape(facts, (str, str, int, str)):
        _, file, line, _ = facts
        return Lack("permission", "", shortened(file), line)
    return None


def _add(text: str, texts: list[str]) -> None:
    if text not in texts and len(texts) < _MOST_NOTES:
        texts.append(text)
