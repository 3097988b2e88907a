"""The worker's side of a check: load the student's files, and then judge their functions.

`pipeline.py` tells the other side, and sends these jobs.
"""

import linecache
import os
import random
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.browser import IN_BROWSER
from ludoteca.checker.built_in import ANY, BUILT_IN, built_in_original
from ludoteca.checker.guard import Guard, current_guard
from ludoteca.checker.jobs import Job
from ludoteca.checker.judging.grading import grade
from ludoteca.checker.judging.validation import validate_exercise
from ludoteca.checker.judging.verdict import Judge
from ludoteca.checker.loading.loader import load_work
from ludoteca.checker.loading.renaming import apply_renamings, with_students_names
from ludoteca.checker.loading.teachers_file import load_assignment
from ludoteca.checker.report import Report
from ludoteca.checker.work import StudentFiles, Work
from ludoteca.words import Words


@dataclass(frozen=True, kw_only=True)
class CheckWork(Job[Report]):
    """Check one student's files."""

    handed_in: Path
    """The work's path from the worker's folder."""
    assignment: str | Path | None
    """A built-in assignment's name, a teacher's file, or None for any built-in exercise."""
    renamings: Mapping[str, str]
    strict: bool
    why_no_code: str | None

    def prepare(self) -> list[str]:
        """Load the assignment, and return the files that the teacher's cases name."""
        assignment = self._loaded_assignment
        if assignment.file is None:
            return []
        own = [exercise for exercise in assignment.exercises if not built_in_original(exercise)]
        cases = [case for exercise in own for case, _ in exercise.answer_key]
        arguments = [argument for case in cases for argument in case.arguments]
        texts = {str(argument) for argument in arguments if isinstance(argument, str | Path)}
        return [text for text in texts if os.path.isabs(text) and os.path.exists(text)]  # noqa: PTH110, PTH117

    def run(self, guard: Guard) -> Report:
        """Load the student's work, and return the report on it."""
        work = self._load_work(self._loaded_assignment, guard)
        work.why_no_code = self.why_no_code
        report = grade(work, self._loaded_assignment, Judge(guard, self.words, self.strict))
        # A browser lacks most libraries, and work that fails without one may well be right.
        if IN_BROWSER and work.missing_modules and report.named("failed"):
            cause = self.words("module_not_in_a_browser", module=work.missing_modules[0])
            return replace(report, error=cause, error_source="machine")
        return report

    @cached_property
    def _loaded_assignment(self) -> Assignment:
        if not isinstance(self.assignment, Path):
            return Assignment.named(self.assignment)
        assignment = _load_teachers_file(self.assignment, self.words)
        # A traceback quotes the teacher's lines, and the file cannot be read later.
        linecache.getlines(str(self.assignment))
        # The referees give their answers now, before the student's code can disturb them.
        for exercise in assignment.exercises:
            current_guard().step()
            original = built_in_original(exercise)
            vars(exercise)["answer_key"] = (original or exercise).answer_key
        return assignment

    def _load_work(self, assignment: Assignment, guard: Guard) -> Work:
        wanted = with_students_names(assignment.wanted, self.renamings)
        course_modules = assignment.modules
        if assignment.file is not None:
            # A teacher's file may borrow built-in exercises, whose course hands out modules.
            course_modules = {**ANY.modules, **course_modules}
        files = StudentFiles.in_working_folder(self.handed_in)
        work = load_work(
            files,
            wanted,
            course_modules,
            guard,
            self.words,
            own_files=assignment.own_files,
            recognises=assignment.recognises,
        )
        apply_renamings(work, assignment.wanted, self.renamings, self.words)
        return work

    def encode(self, answer: Report) -> Any:
        """Return the report as a dict."""
        return answer.to_dict()

    def decode(self, data: Any) -> Report:
        """Return the report that was sent as this dict."""
        return Report.from_dict(data)


@dataclass(frozen=True, kw_only=True)
class ValidateAssignment(Job[None]):
    """Look for mistakes in a teacher's file, before any student is judged by it."""

    file: Path

    def run(self, guard: Guard) -> None:
        """Raise CheckError at the first mistake."""
        for exercise in _load_teachers_file(self.file, self.words).exercises:
            if built_in_original(exercise) is None:
                validate_exercise(exercise, guard, self.words)


@dataclass(frozen=True)
class PrepareAnswerKey:
    """Work out the right answers to one built-in exercise, once for all workers."""

    assignment: str
    exercise: str

    def __call__(self) -> None:
        _ = BUILT_IN[self.assignment][self.exercise].answer_key


def answer_keys_for(names: Collection[str]) -> Iterator[PrepareAnswerKey]:
    """Yield a preparation for each name that is a built-in exercise's.

    Hog's terms share names, and the term that has most of these names is the one meant.
    """
    likeliest_first = sorted(BUILT_IN.values(), key=lambda ours: len(set(names) - set(ours.names)))
    for name in names:
        if ours := next((ours for ours in likeliest_first if name in ours.names), None):
            yield PrepareAnswerKey(ours.name, name)


def _load_teachers_file(file: Path, words: Words) -> Assignment:
    # Every student must meet the same cases, even if the teacher draws them at random.
    random.seed(0)
    return load_assignment(file, words)
