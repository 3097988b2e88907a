"""Checking a file or a student's folder, in a worker."""

import random
import threading
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.assignments import ANY, BUILT_IN
from ludoteca.checker.guard import Guard, silence
from ludoteca.checker.isolation.process import JobError, run_job
from ludoteca.checker.judging.grading import grade
from ludoteca.checker.judging.rehearsal import rehearse
from ludoteca.checker.judging.verdict import Judge
from ludoteca.checker.loading.course_file import load_assignment
from ludoteca.checker.loading.loader import load
from ludoteca.checker.program.history import read_history
from ludoteca.checker.program.verdict import judge_program
from ludoteca.checker.report import Program, Report
from ludoteca.checker.work import Wanted, Work
from ludoteca.errors import NotationError
from ludoteca.files import AnyPath
from ludoteca.messages import Words


def find_assignment(asked: AnyPath | None, words: Words) -> Assignment:
    """A built-in one by name, or a teacher's file, which is first tried in a worker."""
    if asked is None or (isinstance(asked, str) and not asked.lower().endswith((".py", ".ipynb"))):
        return Assignment.named(asked)
    path = Path(asked).absolute()
    try:
        run_job(_rehearse, path, words)
    except JobError as error:
        raise NotationError("teachers_mistake", path=str(asked), cause=str(error)) from None
    with silence():
        return load_assignment(path, words)


def _rehearse(path: Path, guard: Guard, words: Words) -> None:
    rehearse(_load(path, words), guard, words)


def _load(path: Path, words: Words) -> Assignment:
    # So that every student meets the same cases, if they are drawn by chance.
    random.seed(0)
    return load_assignment(path, words)


@dataclass(frozen=True)
class Examiner:
    """Checks paths against one assignment. `names` maps exercises to the student's names."""

    assignment: Assignment
    words: Words
    names: Mapping[str, str] = field(default_factory=dict)
    strict: bool = False

    def check(
        self, path: Path, cancelled: threading.Event | None = None, classmates: Sequence[Path] = ()
    ) -> Report:
        """The work cannot import that of its `classmates`."""
        name, file = self.assignment.name or None, self.assignment.file
        if file is None and not _is_built_in(self.assignment):
            raise TypeError(
                "to check a path against an Assignment of your own, give its file's path"
            )
        options = {
            "name": name,
            "file": file and str(file),
            "names": dict(self.names),
            "strict": self.strict,
            "hidden": [str(it.absolute()) for it in [*classmates, file] if it and it != path],
        }
        try:
            report = Report.from_dict(run_job(_check, path, self.words, cancelled, **options))
        except JobError as error:
            return self.unread(str(error), path)
        if not self.assignment.has_program:
            return report
        try:
            program = Program(
                **run_job(
                    _play,
                    path,
                    self.words,
                    cancelled,
                    wanted=self.assignment.wanted,
                    hidden=options["hidden"],
                )
            )
        except JobError as error:
            program = Program("unplayed", detail=str(error))
        return _with_program(report, program, path)

    def unread(self, cause: str, path: Path | None = None) -> Report:
        """The report on work that could not be judged at all."""
        report = grade(Work(error=cause), self.assignment, Judge(Guard(), self.words))
        if not self.assignment.has_program:
            return report
        return _with_program(report, Program("absent"), path)


def _with_program(report: Report, program: Program, path: Path | None) -> Report:
    """The rubric asks for the six functions before all else."""
    has_functions = len(report.named("passed")) == len(report.results)
    concept = (program.concept or "D") if has_functions else "I"
    program = replace(
        program,
        concept=None if program.status == "unplayed" else concept,
        history=read_history(path, program.file) if path else None,
    )
    return replace(report, program=program)


def _play(
    path: Path, guard: Guard, words: Words, wanted: Wanted, hidden: list[str]
) -> dict[str, Any]:
    return asdict(judge_program(path, wanted, guard, words, {*map(Path, hidden)}))


def _is_built_in(assignment: Assignment) -> bool:
    return any(assignment is it for it in [ANY, *BUILT_IN.values()])


def _check(
    path: Path,
    guard: Guard,
    words: Words,
    name: str | None,
    file: str | None,
    names: dict[str, str],
    strict: bool,
    hidden: list[str],
) -> dict[str, Any]:
    due = _load(Path(file), words) if file else Assignment.named(name)
    if file:
        # The referee answers before a student's code can disturb it.
        _ = [exercise.answer_key for exercise in due.exercises]
    wanted = {names.get(name, name): aliases for name, aliases in due.wanted.items()}
    work = load(
        path,
        wanted,
        {**ANY.modules, **due.modules} if file else due.modules,
        guard,
        words,
        recognises=due.recognises,
        hidden={*map(Path, hidden)},
    )
    for exercise, own_name in names.items():
        work.definitions[exercise] = work.definitions.pop(own_name, [])
        work.files[exercise] = work.files.pop(own_name, [])
    return grade(work, due, Judge(guard, words, strict)).to_dict()
