"""Checking homework against the engines."""

import os
import warnings
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.examples import Examples
from ludoteca.checker.exercise import Exercise
from ludoteca.checker.program_report import History, Program
from ludoteca.checker.report import Report, Result
from ludoteca.files import AnyPath
from ludoteca.words import Words

__all__ = [
    "Assignment",
    "Examples",
    "Exercise",
    "History",
    "Program",
    "Report",
    "Result",
    "as_tests",
    "check",
]


def check(
    target: AnyPath | ModuleType | Mapping[str, Any] | Callable[..., Any],
    assignment: AnyPath | Assignment | None = None,
    lang: str | None = None,
    *,
    only: str | None = None,
    strict: bool = False,
    confine: bool = True,
    time_limit: float = 180,
) -> Report:
    """Find the exercises in `target` by name, and judge each as passed, failed or unwritten.

    `target` is a file, a student's folder or zip, a module, a mapping such as globals(), a function
    or a class. A mapping also renames: check({"bowling_score": pontuar}). With an `assignment`,
    such as "hog:sus_fuss", "dominoes" or "bowling", its exercises are due, and no others. It may
    also be the path of a teacher's file, and for live objects an Assignment itself. `lang` is "en"
    or "pt", and by default what set_language() chose. With `strict`, a warning is a failure.
    With `only`, the report and its mark are about that one exercise.

    This runs the student's code. A path is checked on a copy, in a process of its own, which never
    sees the right answers. On Linux that process is also kept from your files and from the network,
    unless `confine` is False. Where that cannot be done, you get a RuntimeWarning. Live objects run
    in your own process, and are never confined. In a browser a path runs there too, on its copy.

    Work that needs more than `time_limit` seconds gets no mark.

    After an error that is not the student's fault, the report has no mark, and its `traceback`
    shows the error.

    >>> check({"soma_pecas": lambda pecas: sum(a + b for a, b in pecas)}).ok
    True
    """
    # Imported here, so that `import ludoteca` stays quick.
    from ludoteca.checker import pipeline
    from ludoteca.checker.judge import Settings
    from ludoteca.checker.sandbox.supervisor import Supervisor
    from ludoteca.checker.working_copy import confinement_notice

    words = Words(lang)
    asked = pipeline.find_assignment(assignment, words)
    settings = Settings(asked, words, strict=strict, time_limit=time_limit, only=only)
    if isinstance(target, str | os.PathLike):
        Path(target).stat()
        supervisor = Supervisor(confine)
        report = pipeline.check_path(Path(target), settings, supervisor)
        if confine and (notice := confinement_notice(supervisor, words)):
            warnings.warn(notice, RuntimeWarning, stacklevel=2)
        return report
    if asked.judge_program:
        raise TypeError("a whole program is played from its path, and not from live objects")
    return pipeline.check_live(_namespace(target), settings)


def as_tests(
    path: AnyPath, assignment: AnyPath, *, lang: str | None = None
) -> Callable[[str], None]:
    """Return one pytest test for each exercise of the `assignment`, in the work at `path`.

    In a file of tests, write `test_exercise = as_tests(Path(__file__).parent, "dominoes")`. The
    work is checked once, when pytest runs the first of them. An exercise that does not apply, such
    as another term's, is skipped. The arguments are those of check(). This needs pytest.
    """
    from ludoteca.checker import pipeline, testing

    words = Words(lang)
    asked = pipeline.find_assignment(assignment, words)
    check_the_work = partial(check, Path(path).absolute(), asked, words.lang)
    return testing.make_tests(asked, check_the_work, words)


def _namespace(target: object) -> Mapping[str, Any]:
    if isinstance(target, Mapping):
        return target
    if isinstance(target, ModuleType):
        return vars(target)
    if callable(target):
        return {getattr(target, "__name__", ""): target}
    kind = type(target).__name__
    raise TypeError(f"expected a path, a module, a mapping, a function or a class, not {kind}")
