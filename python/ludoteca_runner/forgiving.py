"""Running a student's file one statement at a time, so that a bad statement costs only itself."""

from functools import partial
from pathlib import Path
from typing import Any

from ludoteca_runner.answers import packed_error
from ludoteca_runner.guard import AskedForInput, CalledLudoteca, Guard, Stopped
from ludoteca_runner.link import Judge
from ludoteca_runner.origins import MODULE_PREFIX, current_place
from ludoteca_runner.silence import keep_streams_open
from ludoteca_runner.statements import BrokenCode, Statement


class ForgivingLoader:
    """An Importer's Loader that skips whatever fails, and tells the judge.

    It asks before each statement, so the judge knows which one it was if this process hangs or
    dies. The judge replies with the seconds that the statement may take, or with 0 to skip it.
    """

    def __init__(self, judge: Judge, guard: Guard) -> None:
        self._judge, self._guard = judge, guard
        # One statement runs inside another when a file imports a file.
        self._running: list[dict[str, Any]] = []

    def run_module(self, path: Path, statements: list[Statement], scope: dict[str, Any]) -> None:
        """Run each statement that can be run."""
        for number, statement in enumerate(statements):
            functions = {name: value for name, value in scope.items() if _is_students(value)}
            self._run(number, statement, scope)
            # A program below the functions may reuse a name, as in `total = total(hand)`.
            for name, function in functions.items():
                if not callable(scope.get(name)):
                    scope[name] = function
        keep_streams_open()
        if self._running:
            self._judge.ask("statement", self._running[-1])

    def on_missing_module(self, name: str) -> None:
        """Tell the judge that the module is missing, and which line asked for it."""
        self._judge.tell("missing_module", [name, *(current_place() or ("", 0))])

    def on_broken_module(self, error: BrokenCode) -> None:
        """Tell the judge why the file cannot be run."""
        self._judge.tell("broken_code", list(error.args))

    def on_broken_cell(self, error: BrokenCode) -> None:
        """Tell the judge of the cell's syntax error."""
        self._judge.tell("broken_code", list(error.args))

    def _run(self, number: int, statement: Statement, scope: dict[str, Any]) -> None:
        facts = {
            "file": statement.code.co_filename,
            "number": number,
            "line": statement.line,
            "imports": statement.imports,
            "defines": statement.defines,
        }
        seconds = self._judge.ask("statement", facts)
        if not seconds:
            return
        self._running.append(facts)
        try:
            self._guard.run(partial(statement.run, scope), seconds)
        except (AskedForInput, CalledLudoteca, SystemExit):
            pass
        except (Stopped, MemoryError) as error:
            # It may have filled the memory, so the judge starts a new runner that skips it.
            stop = error.message_key if isinstance(error, Stopped) else "stopped_memory"
            self._judge.ask("start_again", stop)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            # After a skipped input(), a program's variables are missing. That is not worth a note.
            if statement.defines or not isinstance(error, NameError):
                self._judge.tell("skipped", [facts["file"], statement.line, packed_error(error)])
        finally:
            self._running.pop()


def _is_students(value: object) -> bool:
    """Return whether this is a function or a class that the student defined."""
    return callable(value) and str(getattr(value, "__module__", "")).startswith(MODULE_PREFIX)
