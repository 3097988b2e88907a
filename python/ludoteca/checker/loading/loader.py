"""Loading a submission one statement at a time, so that a bad one costs only itself."""

import builtins
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from ludoteca.checker.guard import CALL_SECONDS, AskedForInput, Guard, Stopped
from ludoteca.checker.loading import source
from ludoteca.checker.loading.standins import NOTHING, stand_in
from ludoteca.checker.loading.statements import Statement, compile_cell, compile_script
from ludoteca.checker.showing import show
from ludoteca.errors import NotationError
from ludoteca.messages import Words

# Importing a large library is slow the first time.
_IMPORT_SECONDS = 10.0
_MOST_NOTES = 5


class Loader:
    """Finds the `wanted` names in a file or a folder, giving each statement some `seconds`.

    `modules` stand in for those that the course hands out. It changes this process for good.
    """

    def __init__(
        self,
        wanted: Collection[str],
        modules: Mapping[str, Mapping[str, Any]],
        guard: Guard,
        words: Words,
        seconds: float = CALL_SECONDS,
    ) -> None:
        self.modules, self.seconds = modules, seconds
        self.wanted, self.guard, self.words = set(wanted), guard, words
        self.notes: list[str] = []
        self.error: NotationError | None = None
        self._modules: dict[Path, ModuleType] = {}

    def load(self, path: Path) -> dict[str, Any]:
        """The wanted names that the submission has. A file that cannot be read sets `error`."""
        scopes = []
        for file in self._files_in(path) if path.is_dir() else [path]:
            try:
                scopes.append(vars(self._module(file)))
            except NotationError as error:
                self.error = self.error or error
        found = {
            name: scope[name]
            for scope in reversed(scopes)
            for name in self.wanted
            if callable(scope.get(name)) and scope[name] is not NOTHING
        }
        for scope in scopes:
            scope.update(found | scope)
        return found

    def _files_in(self, folder: Path) -> Iterator[Path]:
        """The fullest first, because a course's own files may use an exercise's name too."""
        held = {
            file: self.wanted & source.defined_names(file) for file in source.code_files(folder)
        }
        seen: set[str] = set()
        for file in sorted(held, key=lambda file: -len(held[file])):
            if held[file] - seen:
                seen |= held[file]
                yield file

    def _note(self, key: str, **details: Any) -> None:
        note = self.words(key, **details)
        if note not in self.notes and len(self.notes) < _MOST_NOTES:
            self.notes.append(note)

    def _module(self, path: Path) -> ModuleType:
        if path in self._modules:
            return self._modules[path]
        statements = list(self._compile(path))
        # Never "__main__", nor the name of a real module.
        module = ModuleType(f"homework_{len(self._modules)}")
        self._modules[path] = sys.modules[module.__name__] = module
        sys.path.append(str(path.parent))

        def import_(
            name: str,
            globals: Any = None,
            locals: Any = None,
            fromlist: Sequence[str] = (),
            level: int = 0,
        ) -> ModuleType:
            return self._import(path.parent, name, fromlist)

        scope = vars(module)
        scope.update(__file__=str(path), __builtins__=vars(builtins) | {"__import__": import_})
        for index, statement in enumerate(statements):
            self._run(f"{path} {index}", statement, scope)
        return module

    def _compile(self, path: Path) -> Iterator[Statement]:
        cells = source.cells(path)
        if not source.is_notebook(path):
            yield from compile_script(cells[0], path.name)
            return
        for number, cell in enumerate(cells, 1):
            name = self.words("notebook_cell", file=path.name, cell=number)
            try:
                yield from compile_cell(cell, name)
            except NotationError as error:
                self._note(error.reason, **error.details)

    def _run(self, label: str, statement: Statement, scope: dict[str, Any]) -> None:
        functions = {name: scope[name] for name in self.wanted if callable(scope.get(name))}

        def execute() -> None:
            self.guard.step()
            exec(statement.code, scope)

        try:
            self.guard.run(label, execute, _IMPORT_SECONDS if statement.imports else self.seconds)
        except (AskedForInput, SystemExit):
            pass
        except (Exception, Stopped) as error:
            # A program that lost its input() goes on to miss variables, which is no news.
            if statement.defines or not isinstance(error, NameError):
                file, cause = (
                    statement.code.co_filename,
                    show(error.with_traceback(None), self.words),
                )
                self._note("skipped_statement", file=file, line=statement.line, cause=cause)
        # As in `total = total(hand)`, in a program below the functions.
        scope.update({name: it for name, it in functions.items() if not callable(scope.get(name))})

    def _import(self, folder: Path, name: str, fromlist: Sequence[str]) -> ModuleType:
        sibling = folder.joinpath(*name.split(".")).with_suffix(".py") if name else None
        is_standard = name.partition(".")[0] in sys.stdlib_module_names
        try:
            if sibling and sibling.is_file() and not is_standard and (fromlist or "." not in name):
                return self._module(sibling)
            return __import__(name, fromlist=fromlist)
        except NotationError as error:
            self._note(error.reason, **error.details)
        except (ImportError, ValueError):
            if name not in self.modules:
                self._note("missing_module", module=name)
        return stand_in(name, self.modules.get(name, {}))
