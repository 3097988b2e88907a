"""Importing a student's files as modules, which can import one another as they do under Python."""

import builtins
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol, TypeAlias

from ludoteca_runner.origins import MODULE_PREFIX
from ludoteca_runner.stand_ins import NOTEBOOK_NAMES, stand_in
from ludoteca_runner.statements import BrokenCode, Statement, compile_script

# The name and the text of a script, or of each cell of a notebook. None if it could not be read.
Code: TypeAlias = list[tuple[str, str]] | None

# Python has loaded these before it looks in a script's folder, so no file there can hide them.
_LOADED_FIRST = {*sys.builtin_module_names, "os", "io", "abc", "stat", "site", "codecs"}


class Loader(Protocol):
    """Decides how a module's code is run, and what happens when a part of the work is broken."""

    def run_module(self, path: Path, statements: list[Statement], scope: dict[str, Any]) -> None:
        """Run a file's statements in its module's scope."""

    def on_missing_module(self, name: str) -> None:
        """Hear that a module was not found. A stand-in takes its place."""

    def on_broken_module(self, error: BrokenCode) -> None:
        """Hear that an imported file cannot be read. Unless this raises, a stand-in is used."""

    def on_broken_cell(self, error: BrokenCode) -> None:
        """Hear that a notebook's cell has a syntax error. The cell is left out."""


class Importer:
    """Imports a student's files, which hide other modules only from one another.

    `files` has the code of each file, by its path from the folder `root`. `course_modules` has the
    code of each module that the course hands out.
    """

    def __init__(
        self,
        root: Path,
        files: Mapping[str, Code],
        course_modules: Mapping[str, str],
        loader: Loader,
    ) -> None:
        self.modules: dict[Path, ModuleType] = {}
        self._root, self._course_modules, self._loader = root, course_modules, loader
        self._sources = {root / file: code for file, code in files.items()}
        self._compiled: dict[Path, list[Statement]] = {}

    def import_file(self, path: Path) -> ModuleType:
        """Return a file, or a folder, as a module. Raise BrokenCode if it cannot be read."""
        if path.is_dir() and (path / "__init__.py").is_file():
            path /= "__init__.py"
        if path in self.modules:
            return self.modules[path]
        statements = [] if path.is_dir() else self.compile(path)
        module = ModuleType(f"{MODULE_PREFIX}{len(self.modules)}")
        self.modules[path] = sys.modules[module.__name__] = module
        own_builtins = vars(builtins) | {"__import__": partial(self._import, path)}
        if _is_notebook(path):
            own_builtins |= NOTEBOOK_NAMES
        vars(module).update(__file__=str(path), __builtins__=own_builtins)
        self._loader.run_module(path, statements, vars(module))
        return module

    def label(self, path: Path) -> str:
        """Return the file's name within the submission."""
        return path.relative_to(self._root).as_posix() if self._root in path.parents else path.name

    def compile(self, path: Path) -> list[Statement]:
        """Return a file's statements. Raise BrokenCode if it cannot be read."""
        if path not in self._compiled:
            # The student's own code may have just written this file.
            if path not in self._sources:
                self._sources[path] = [(self.label(path), path.read_text("utf-8", "replace"))]
            self._compiled[path] = self._compile_cells(path, self._sources[path])
        return self._compiled[path]

    def _compile_cells(self, path: Path, code: Code) -> list[Statement]:
        if code is None:
            raise BrokenCode(self.label(path), 0, "")
        statements = []
        for name, text in code:
            try:
                statements += compile_script(text, name, may_await=_is_notebook(path))
            except BrokenCode as error:
                if not _is_notebook(path):
                    raise
                self._loader.on_broken_cell(error)
        return statements

    def _import(
        self,
        from_file: Path,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        """Take the place of Python's __import__ in the student's file `from_file`."""
        names = fromlist or ()
        try:
            for way in self._ways_to_import(from_file, name, names, level):
                with suppress(ImportError):
                    return way()
            if name not in self._course_modules:
                if any(name in line.optional for line in self._compiled.get(from_file, [])):
                    raise ModuleNotFoundError(f"No module named {name!r}", name=name)
                self._loader.on_missing_module(name or ", ".join(names))
        except BrokenCode as error:
            self._loader.on_broken_module(error)
        return stand_in(name, self._course_modules.get(name, ""))

    def _ways_to_import(
        self, from_file: Path, name: str, names: Sequence[str], level: int
    ) -> list[Callable[[], ModuleType]]:
        """Return the places to try, in order. `level` counts the dots of a relative import."""
        from_folders = partial(self._import_own, from_file, name.split(".") if name else [], names)
        if level:
            package = list(from_file.parents)[level - 1 : level]
            return [partial(from_folders, package, any_folder=True)]
        above = [folder for folder in from_file.parents if folder.is_relative_to(self._root)]
        # The files in a script's folder hide installed modules, but those in a package do not.
        script_folders = [
            folder
            for folder in above
            if folder == self._root or not (folder / "__init__.py").exists()
        ]
        everywhere = [*above, *(path.parent for path in self._sources), self._root.parent]
        return [
            partial(from_folders, [] if name in _LOADED_FIRST else script_folders),
            partial(__import__, name, fromlist=names),
            partial(from_folders, everywhere, any_folder=True),
        ]

    def _import_own(
        self,
        from_file: Path,
        parts: list[str],
        names: Sequence[str],
        folders: Sequence[Path],
        *,
        any_folder: bool = False,
    ) -> ModuleType:
        """Import the student's module with this dotted name, from the first folder that has it.

        With `any_folder`, a folder is a package even if it has no __init__.py.
        """
        for folder in folders:
            top = self._find(folder, parts[0], any_folder) if parts else folder
            if top is None or top == from_file or not top.is_relative_to(self._root):
                continue
            path: Path | None = top
            for part in parts[1:]:
                path = path and self._import_into(path, part)
            if path is None:
                continue
            for name in names:
                if not hasattr(self.import_file(path), name):
                    self._import_into(path, name)
            # As in Python, `import a.b` gives a, and `from a.b import c` gives a.b.
            return self.import_file(path if names else top)
        raise ImportError

    def _import_into(self, package: Path, name: str) -> Path | None:
        """Make a package's module an attribute of the package, and return its path."""
        if path := self._find(package, name, any_folder=True):
            setattr(self.import_file(package), name, self.import_file(path))
        return path

    def _find(self, folder: Path, name: str, any_folder: bool) -> Path | None:
        package, file = folder / name, folder / f"{name}.py"
        if (package / "__init__.py").is_file():
            return package
        if file in self._sources or file.is_file():
            return file
        return package if any_folder and package.is_dir() else None


def _is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb"
