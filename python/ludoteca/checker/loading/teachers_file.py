"""A teacher's own assignment, from a Python file that defines `assignment`."""

import os
import pickle
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import astuple, replace
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.failures import CheckError, blame
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.judging.exercise import AnsweredCase
from ludoteca.checker.judging.teachers_exercise import TeachersExercise, run_teachers_code
from ludoteca.checker.judging.validation import validate_exercise
from ludoteca.checker.loading.handed_out import read_handed_out
from ludoteca.checker.loading.source import Source, files_in, is_code
from ludoteca.checker.loading.teachers_examples import try_examples
from ludoteca.checker.sandbox.python import command_to_call, output_of
from ludoteca.checker.sandbox.transport import NoRunnerError
from ludoteca.signals import scratch_folder
from ludoteca.words import Words
from ludoteca_runner import browser
from ludoteca_runner.guard import Stopped
from ludoteca_runner.origins import is_library

# The answer key of each exercise, by its name.
_Keys: TypeAlias = dict[str, list[AnsweredCase]]

_is_in_a_teachers_file = ContextVar("is_in_a_teachers_file", default=False)


def load_assignment(path: Path, words: Words) -> JudgedAssignment:
    """Run the file, try its exercises, and return its assignment. Raise CheckError at a mistake.

    The file may import the modules that lie beside it. It is not read again afterwards.
    """
    # A file that checks some work against itself would start one Python after another, for ever.
    if _is_in_a_teachers_file.get():
        raise RuntimeError(
            "an assignment's file cannot check work as it loads. "
            'Move this line to another file, or put it under `if __name__ == "__main__":`'
        )
    source = Source.read(path)
    if source.error:
        raise CheckError("teacher", source.error.message(words.lang))
    if _is_a_file_of_tests(source):
        raise CheckError("teacher", words("assignment_is_tests"))
    # The answer key would be another than on a computer.
    if browser.IN_BROWSER and "sys.maxsize" in source.text:
        raise CheckError("teacher", words("beyond_a_browser"))
    keys = {} if browser.IN_BROWSER else _keys_from_another_python(path, words)
    return _load(source, words, keys)


def _is_a_file_of_tests(source: Source) -> bool:
    """Return whether it is written for unittest or pytest, and has no assignment of ours."""
    outline = source.outline
    names = {part for dotted in outline.imports for part in dotted.split(".")} | outline.variables
    has_tests = any(name.lower().startswith("test") for name in outline.functions)
    is_ours = names & {"assignment", "Assignment"} or "Assignment" in outline.calls
    return not is_ours and (has_tests or bool(names & {"unittest", "pytest"}))


def _load(source: Source, words: Words, keys: _Keys) -> JudgedAssignment:
    """Return the file's assignment. An exercise that has none of the `keys` is tried here."""
    with _same_random_numbers():
        assignment = JudgedAssignment.of(_run(source, words))
        for exercise in assignment.judged:
            if exercise.result_name not in keys:
                validate_exercise(exercise, words, in_full=True)
            elif isinstance(exercise, TeachersExercise):
                exercise.keep_answer_key(keys[exercise.result_name])
    assignment = replace(assignment, file=source.path, private_files=_files_of(source, assignment))
    handed_out = read_handed_out(assignment, source.path.parent, words)
    try_examples(assignment, words)
    return replace(assignment, handed_out=handed_out)


def _keys_from_another_python(path: Path, words: Words) -> _Keys:
    """Have the referees give their answers in a Python that is started as each runner is.

    In our own, a set of texts has another order in each run. An answer that follows that order
    would then be right only by luck.
    """
    with scratch_folder() as scratch:
        file = scratch / "keys"
        try:
            output_of([*command_to_call(__name__), str(path), words.lang, str(file)])
            outcome: _Keys | tuple[Any, ...] = pickle.loads(file.read_bytes())
        except (NoRunnerError, FileNotFoundError) as error:
            raise CheckError("teacher", words("assignment_ended_python"), str(error)) from None
    if isinstance(outcome, tuple):
        raise CheckError(*outcome)
    return outcome


def main() -> None:
    """Write a teacher's answer keys, or their mistake, to a file. The other Python runs this."""
    path, lang, file = sys.argv[1:]
    outcome: _Keys | tuple[Any, ...]
    try:
        exercises = _load(Source.read(Path(path)), Words(lang), keys={}).judged
        outcome = {
            each.result_name: each.answer_key if isinstance(each, TeachersExercise) else []
            for each in exercises
        }
    except CheckError as error:
        outcome = astuple(error)
    Path(file).write_bytes(pickle.dumps(outcome))
    # The teacher's threads must not keep this process alive.
    os._exit(0)


def _run(source: Source, words: Words) -> Assignment:
    module = ModuleType("assignment")
    module.__file__ = str(source.path)
    _is_in_a_teachers_file.set(True)
    try:
        with importing_from(source.path.parent), _registered(module):
            code = compile(source.text, source.path, "exec")
            run_teachers_code(lambda guard: exec(code, vars(module)))
    except (Exception, SystemExit, Stopped) as error:
        if browser.IN_BROWSER and isinstance(error, ModuleNotFoundError):
            cause = words("module_not_in_a_browser", module=error.name)
            raise CheckError("teacher", cause) from None
        raise blame("teacher", error, words) from None
    finally:
        _is_in_a_teachers_file.set(False)
    assignment = vars(module).get("assignment")
    if not isinstance(assignment, Assignment) or not assignment.exercises:
        raise CheckError("teacher", words("no_assignment"))
    return assignment


def _files_of(source: Source, assignment: JudgedAssignment) -> tuple[Path, ...]:
    """Return the teacher's file, and the modules beside it from which it takes a solution.

    Its other modules may be helpers that the students use too.
    """
    referees = [getattr(exercise.referee, "__code__", None) for exercise in assignment.exercises]
    referees_files = {Path(code.co_filename) for code in referees if code}
    folder, files = source.path.parent, [source.path]
    for name in {dotted.partition(".")[0] for dotted in source.imported}:
        for module in (folder / f"{name}.py", folder / name):
            for file in filter(is_code, files_in(module)):
                functions = Source.read(file).outline.functions
                if file in referees_files or not functions.isdisjoint(assignment.wanted):
                    files.append(module)
    return tuple(files)


@contextmanager
def _same_random_numbers() -> Iterator[None]:
    """Every run must have the same cases, even if the teacher draws them at random."""
    state = random.getstate()
    random.seed(0)
    try:
        yield
    finally:
        random.setstate(state)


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
def importing_from(folder: Path) -> Iterator[None]:
    """Let the folder's modules be imported, and then forget them, as they may yet change."""
    before = set(sys.modules)
    # The libraries come first. A student's `code.py` may lie in this folder too, and it would run
    # here, unconfined, as soon as anything imported Python's own `code`.
    added = [*filter(is_library, sys.path), str(folder)]
    sys.path[:0] = added
    try:
        yield
    finally:
        for entry in added:
            sys.path.remove(entry)
        for name in set(sys.modules) - before:
            file = Path(getattr(sys.modules[name], "__file__", None) or "/")
            package = folder / name.partition(".")[0]
            if file.parent == folder or package in file.parents:
                del sys.modules[name]
