"""Checking a file or a student's folder, in a worker."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.guard import Guard
from ludoteca.checker.isolation.process import JobError, run_job
from ludoteca.checker.judging.grading import grade
from ludoteca.checker.loading.loader import Loader
from ludoteca.checker.report import Report
from ludoteca.messages import Words


def check_path(
    path: Path,
    assignment: Assignment,
    words: Words,
    names: Mapping[str, str] | None = None,
    cancelled: threading.Event | None = None,
) -> Report:
    """The report on a file or a student's folder. `names` maps exercises to the student's names."""
    name = assignment.name or None
    if Assignment.named(name) is not assignment:
        raise TypeError("an Assignment of your own checks live objects, and not a path")
    try:
        fields = run_job(_check, path, words, cancelled, assignment=name, names=dict(names or {}))
        report = Report.from_dict(fields)
    except JobError as error:
        report = replace(grade({}, assignment, words, Guard()), error=str(error))
    return replace(report, path=str(path))


def _check(
    path: Path, guard: Guard, words: Words, assignment: str | None, names: dict[str, str]
) -> dict[str, Any]:
    due = Assignment.named(assignment)
    names = {name: name for name in due.names} | names
    loader = Loader(names.values(), due.modules, guard, words)
    found = loader.load(path)
    report = grade({it: found.get(name) for it, name in names.items()}, due, words, guard)
    error = loader.error.message(words.lang) if loader.error else report.error
    return replace(report, error=error, notes=loader.notes).to_dict()
