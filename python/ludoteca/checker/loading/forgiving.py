"""Running a student's file one statement at a time, so that a bad statement costs only itself."""

from pathlib import Path
from typing import Any

from ludoteca.checker.failures import raise_if_not_the_students
from ludoteca.checker.guard import AskedForInput, Guard, Stopped
from ludoteca.checker.loading.importer import IMPORT_SECONDS
from ludoteca.checker.loading.statements import Statement
from ludoteca.checker.showing import describe_error
from ludoteca.checker.silence import keep_streams_open
from ludoteca.checker.work import MODULE_PREFIX
from ludoteca.errors import NotationError
from ludoteca.words import Words

_MOST_NOTES = 5


class ForgivingRunner:
    """An Importer's Runner that skips whatever fails, and says so in its `notes`.

    Each statement may take so many `seconds`.
    """

    def __init__(self, guard: Guard, words: Words, seconds: float) -> None:
        self.notes: list[str] = []
        self.missing_modules: list[str] = []
        self._guard, self._words, self._seconds = guard, words, seconds

    def run_module(self, path: Path, statements: list[Statement], scope: dict[str, Any]) -> None:
        """Run each statement that can be run."""
        for number, statement in enumerate(statements):
            functions = {name: value for name, value in scope.items() if _is_students(value)}
            self._run(f"{statement.code.co_filename} {number}", statement, scope)
            # A program below the functions may reuse a name, as in `total = total(hand)`.
            for name, function in functions.items():
                if not callable(scope.get(name)):
                    scope[name] = function
        keep_streams_open()

    def on_missing_module(self, name: str) -> None:
        """Note that the module is missing."""
        self.missing_modules.append(name)
        self._note(self._words("missing_module", module=name))

    def on_broken_module(self, error: NotationError) -> None:
        """Note why the file cannot be read."""
        self._note(error.message(self._words.lang))

    def on_broken_cell(self, error: NotationError) -> None:
        """Note the cell's syntax error."""
        self._note(error.message(self._words.lang))

    def _run(self, label: str, statement: Statement, scope: dict[str, Any]) -> None:
        def execute() -> None:
            try:
                statement.run(scope)
            except (MemoryError, Stopped) as error:
                if not isinstance(error, AskedForInput):
                    self._guard.restart_without_step(error)
                raise

        try:
            self._guard.run(label, execute, IMPORT_SECONDS if statement.imports else self._seconds)
        except (AskedForInput, SystemExit):
            pass
        except (Exception, Stopped) as error:
            raise_if_not_the_students(error)
            # After a skipped input(), a program's variables are missing. That is not worth a note.
            if statement.defines or not isinstance(error, NameError):
                file, cause = statement.code.co_filename, describe_error(error, self._words)
                self._note(
                    self._words("skipped_statement", file=file, line=statement.line, cause=cause)
                )

    def _note(self, note: str) -> None:
        if note in self.notes or len(self.notes) > _MOST_NOTES:
            return
        self.notes.append(note if len(self.notes) < _MOST_NOTES else self._words("more_skipped"))


def _is_students(value: object) -> bool:
    """Return whether this is a function or a class that the student defined."""
    return callable(value) and str(getattr(value, "__module__", "")).startswith(MODULE_PREFIX)
