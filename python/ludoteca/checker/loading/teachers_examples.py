"""Finding the names and modules that a teacher's Examples lack, before any student is judged."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import PurePath

from ludoteca.checker.examples import examples_in
from ludoteca.checker.failures import CheckError
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.judging.examples import JudgedExamples
from ludoteca.checker.loading.outline import Outline
from ludoteca.checker.loading.parts import parts_of
from ludoteca.words import Words
from ludoteca_runner.origins import is_ludoteca


def try_examples(assignment: JudgedAssignment, words: Words) -> None:
    """Raise CheckError if an example imports what no student has, or forgets to import a module.

    Any other name may be one that the students must write. The judge sees to those.
    """
    handed_out = [PurePath(name).parts[0] for name in [*assignment.files, *assignment.own_files]]
    given = {*assignment.modules, *(PurePath(name).stem for name in handed_out)}
    for exercise in assignment.judged:
        if not isinstance(exercise, JudgedExamples):
            continue
        code = "".join(example.source for example in examples_in(exercise.original))
        details = {"exercise": exercise.result_name}
        for module in _modules_imported(code):
            if module not in given and not _is_installed(module, assignment):
                raise CheckError("teacher", words("example_lacks_module", name=module, **details))
        for module in _modules_used_unimported(code):
            if module not in assignment.wanted:
                raise CheckError("teacher", words("example_lacks_import", name=module, **details))


def _modules_imported(code: str) -> list[str]:
    outline = Outline()
    outline.add(code)
    return [name.partition(".")[0] for name in outline.imports]


def _is_installed(module: str, assignment: JudgedAssignment) -> bool:
    """A module beside the teacher's file may be found here, but it is not in a student's copy."""
    if module in sys.modules and (is_ludoteca(module) or module in sys.stdlib_module_names):
        return True
    if assignment.file and assignment.file.with_name(f"{module}.py").exists():
        return False
    return module in sys.modules or find_spec(module) is not None


def _modules_used_unimported(code: str) -> Iterator[str]:
    """Yield "math" for code that has math.isclose, and never imports math.

    The `queue` of queue.pop() is the student's own, as Python's module has no pop.
    """
    parts = list(parts_of("", code))
    given = {name for part in parts for name in part.gives}
    for owner, member in sorted({pair for part in parts for pair in part.members}):
        if owner in sys.stdlib_module_names and owner not in given:
            with suppress(ImportError):
                if hasattr(import_module(owner), member):
                    yield owner
