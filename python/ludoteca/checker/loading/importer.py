"""A student's files as modules, run one statement at a time so that a bad one costs only itself."""

import builtins
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from ludoteca.checker.guard import AskedForInput, Guard, Stopped
from ludoteca.checker.loading.source import Source, is_notebook
from ludoteca.checker.loading.standins import NOTEBOOK_NAMES, stand_in
from ludoteca.checker.loading.statements import Statement, compile_script
from ludoteca.checker.showing import show
from ludoteca.checker.work import MODULE_PREFIX
from ludoteca.errors import NotationError
from ludoteca.messages import Words

# Importing a large library is slow the first time.
IMPORT_SECONDS = 10.0
_MOST_NOTES = 5
# Python has these before it looks at a script's folder.
_LOADED_FIRST = {*sys.builtin_module_names, "os", "io", "abc", "stat", "site", "codecs"}


class Importer:
    """Imports among the files under `root`. They hide other modules only from each other.

    `modules` stand in for those that the course hands out. Each statement gets some `seconds`.
    """

    def __init__(
        self,
        root: Path,
        sources: Sequence[Source],
        modules: Mapping[str, Mapping[str, Any]],
        guard: Guard,
        words: Words,
        seconds: float,
        hidden: Collection[Path],
    ) -> None:
        self.root, self.course_modules, self.seconds = root, modules, seconds
        self.guard, self.words, self.hidden = guard, words, hidden
        self.notes: list[str] = []
        self.missing: set[str] = set()
        self.modules: dict[Path, ModuleType] = {}
        self._sources = {source.path: source for source in sources}

    def module(self, path: Path) -> ModuleType:
        """A file, or a folder as a package. Raises NotationError if it cannot be read."""
        if path.is_dir() and (path / "__init__.py").is_file():
            path /= "__init__.py"
        if path in self.modules:
            return self.modules[path]
        statements = [] if path.is_dir() else self._statements(path)
        module = ModuleType(f"{MODULE_PREFIX}{len(self.modules)}")
        self.modules[path] = sys.modules[module.__name__] = module
        extras = (NOTEBOOK_NAMES if is_notebook(path) else {}) | {
            "__import__": partial(self._import, path)
        }
        vars(module).update(__file__=str(path), __builtins__=vars(builtins) | extras)
        for index, statement in enumerate(statements):
            self._run(f"{path} {index}", statement, vars(module))
        return module

    def label(self, path: Path) -> str:
        """Its name within the submission."""
        return path.relative_to(self.root).as_posix() if self.root in path.parents else path.name

    def _statements(self, path: Path) -> list[Statement]:
        source = self._sources.get(path) or Source.read(path)
        if source.error:
            raise source.error
        if not is_notebook(path):
            return compile_script(source.text, self.label(path))
        statements = []
        for number, cell in enumerate(source.cells, 1):
            name = self.words("notebook_cell", file=self.label(path), cell=number)
            try:
                statements += compile_script(cell, name, may_await=True)
            except NotationError as error:
                self._note(error.reason, **error.details)
        return statements

    def _note(self, key: str, **details: Any) -> None:
        note = self.words(key, **details)
        if note not in self.notes and len(self.notes) <= _MOST_NOTES:
            self.notes.append(note if len(self.notes) < _MOST_NOTES else self.words("more_skipped"))

    def _run(self, label: str, statement: Statement, scope: dict[str, Any]) -> None:
        functions = {name: it for name, it in scope.items() if _is_defined_by_student(it)}

        def execute() -> None:
            self.guard.step()
            try:
                statement.run(scope)
            except (MemoryError, Stopped) as error:
                if not isinstance(error, AskedForInput):
                    self.guard.disown(error)
                raise

        try:
            self.guard.run(label, execute, IMPORT_SECONDS if statement.imports else self.seconds)
        except (AskedForInput, SystemExit):
            pass
        except (Exception, Stopped) as error:
            # A program that lost its input() goes on to miss variables, which is no news.
            if statement.defines or not isinstance(error, NameError):
                file, cause = statement.code.co_filename, error.with_traceback(None)
                cause_text = show(cause, self.words)
                self._note("skipped_statement", file=file, line=statement.line, cause=cause_text)
        # As in `total = total(hand)`, in a program below the functions.
        scope.update({name: it for name, it in functions.items() if not callable(scope.get(name))})

    def _import(
        self,
        importer: Path,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        parts, wanted = name.split(".") if name else [], fromlist or ()
        beside = [it for it in importer.parents if it.is_relative_to(self.root)]
        # A package's files do not hide other modules; a script's folder does.
        first = [it for it in beside if it == self.root or not (it / "__init__.py").exists()]
        anywhere = [*beside, *(path.parent for path in self._sources), self.root.parent]
        ways: list[Callable[[], ModuleType]] = [
            partial(self._own, first * (name not in _LOADED_FIRST), parts, wanted, importer),
            partial(__import__, name, fromlist=wanted),
            partial(self._own, anywhere, parts, wanted, importer, bare_folders=True),
        ]
        if level:
            folders = list(importer.parents)[level - 1 : level]
            ways = [partial(self._own, folders, parts, wanted, importer, bare_folders=True)]
        try:
            for way in ways:
                with suppress(ImportError):
                    return way()
            if name not in self.course_modules:
                self.missing.add(name)
                self._note("missing_module", module=name or ", ".join(wanted))
        except NotationError as error:
            self._cannot_read(error)
        return stand_in(name, self.course_modules.get(name, {}))

    def _cannot_read(self, error: NotationError) -> None:
        self._note(error.reason, **error.details)

    def _own(
        self,
        folders: Sequence[Path],
        parts: list[str],
        wanted: Sequence[str],
        importer: Path,
        *,
        bare_folders: bool = False,
    ) -> ModuleType:
        """A folder with no __init__.py is a package only when nothing else has its name."""
        for folder in folders:
            top = self._find(folder, parts[0], bare_folders) if parts else folder
            if (
                top is not None
                and top not in (importer, *self.hidden)
                and top.is_relative_to(self.root)
            ):
                path: Path | None = top
                for part in parts[1:]:
                    path = path and self._attach(path, part)
                if path is None:
                    continue
                for name in [it for it in wanted if not hasattr(self.module(path), it)]:
                    self._attach(path, name)
                return self.module(path if wanted else top)
        raise ImportError

    def _attach(self, package: Path, name: str) -> Path | None:
        if path := self._find(package, name, bare_folders=True):
            setattr(self.module(package), name, self.module(path))
        return path

    def _find(self, folder: Path, name: str, bare_folders: bool) -> Path | None:
        package, file = folder / name, folder / f"{name}.py"
        if (package / "__init__.py").is_file():
            return package
        if file in self._sources or file.is_file():
            return file
        return package if bare_folders and package.is_dir() else None


def _is_defined_by_student(it: object) -> bool:
    return callable(it) and str(getattr(it, "__module__", "")).startswith(MODULE_PREFIX)
