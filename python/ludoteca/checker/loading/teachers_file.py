"""A teacher's own assignment, from a Python file that defines `assignment`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import ModuleType

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.failures import CheckError, blame
from ludoteca.checker.guard import Stopped
from ludoteca.checker.loading.source import Source, files_in, is_code
from ludoteca.checker.tracebacks import TEACHERS_MARK
from ludoteca.words import Words


def load_assignment(path: Path, words: Words) -> Assignment:
    """Run the file, and return its assignment. Raise CheckError at a mistake in it.

    The file may import the modules that lie beside it.
    """
    source = Source.read(path)
    if source.error:
        raise CheckError("teacher", source.error.message(words.lang))
    module = ModuleType("assignment")
    scope = vars(module)
    scope.update({"__file__": str(path), TEACHERS_MARK: True})
    try:
        with _importing_from(path.parent), _registered(module):
            exec(compile(source.text, path, "exec"), scope)
    except (Exception, SystemExit, Stopped) as error:
        raise blame("teacher", error, words) from None
    assignment = scope.get("assignment")
    if not isinstance(assignment, Assignment) or not assignment.exercises:
        raise CheckError("teacher", words("no_assignment"))
    return replace(assignment, file=path)


def files_of(assignment: Assignment) -> list[Path]:
    """Return the teacher's file, and the modules beside it from which it takes a solution.

    Its other modules may be helpers that the students use too.
    """
    if assignment.file is None:
        return []
    referees = [getattr(exercise.referee, "__code__", None) for exercise in assignment.exercises]
    referees_files = {Path(code.co_filename) for code in referees if code}
    folder, files = assignment.file.parent, [assignment.file]
    for name in {dotted.partition(".")[0] for dotted in Source.read(assignment.file).imported}:
        for module in (folder / f"{name}.py", folder / name):
            for file in filter(is_code, files_in(module)):
                functions = Source.read(file).outline.functions
                if file in referees_files or not functions.isdisjoint(assignment.wanted):
                    files.append(module)
    return files


@contextmanager
def _registered(module: ModuleType) -> Iterator[None]:
    """Let the module be found by its name for a while, as a dataclass in it needs."""
    earlier = sys.modules.get(module.__name__)
    sys.modules[module.__name__] = module
    try:
        yield
    finally:
        sys.modules.pop(module.__name__, None)
        if earlier is not None:
            sys.modules[module.__name__] = earlier


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Afterwards, forget the folder's modules: a student's `import solution` must not find one."""
    before = set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        for name in set(sys.modules) - before:
            file = Path(getattr(sys.modules[name], "__file__", None) or "/")
            package = folder / name.partition(".")[0]
            if file.parent == folder or package in file.parents:
                setattr(sys.modules.pop(name), TEACHERS_MARK, True)
