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
from ludoteca.checker.judging.verdict import Judge
from ludoteca.checker.loading.loader import load
from ludoteca.checker.report import Report
from ludoteca.checker.work import Work
from ludoteca.messages import Words


def check_path(
    path: Path,
    assignment: Assignment,
    words: Words,
    names: Mapping[str, str] | None = None,
    cancelled: threading.Event | None = None,
    *,
    strict: bool = False,
) -> Report:
    """The report on a file or a student's folder. `names` maps exercises to the student's names."""
    name = assignment.name or None
    if Assignment.named(name) is not assignment:
        raise TypeError("an Assignment of your own checks live objects, and not a path")
    try:
        fields = run_job(
            _check, path, words, cancelled, assignment=name, names=dict(names or {}), strict=strict
        )
        report = Report.from_dict(fields)
    except JobError as error:
        report = grade(Work(error=str(error)), assignment, Judge(Guard(), words))
    return replace(report, path=str(path))


def _check(
    path: Path,
    guard: Guard,
    words: Words,
    assignment: str | None,
    names: dict[str, str],
    strict: bool,
) -> dict[str, Any]:
    due = Assignment.named(assignment)
    wanted = {names.get(name, name): aliases for name, aliases in due.wanted.items()}
    work = load(path, wanted, due.modules, guard, words, recognises=due.recognises)
    for exercise, name in names.items():
        work.definitions[exercise] = work.definitions.pop(name, [])
        work.files[exercise] = work.files.pop(name, [])
    return grade(work, due, Judge(guard, words, strict)).to_dict()
