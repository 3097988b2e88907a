"""A check, as our own process sees it.

`ludoteca check` calls these in order: find_assignment, find_class and check_class. The last calls
check_submission for each student, which unpacks their work, goes back to the commit that counts,
chooses what to copy, sends a job to a worker process, and makes a report of the answer or of what
went wrong. `tasks.py` tells what the worker does.
"""

import sys
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.built_in import ANY, USUAL, is_built_in
from ludoteca.checker.bytecode import globals_used
from ludoteca.checker.classroom.homework import Homework
from ludoteca.checker.classroom.roster import Roster, Submission
from ludoteca.checker.classroom.sites import ClassList, Layout
from ludoteca.checker.classroom.submissions import Shape, copy_rules, find_submissions
from ludoteca.checker.classroom.unpacking import unpacked, why_there_is_no_code
from ludoteca.checker.copying import CopyRules
from ludoteca.checker.denials import Denials
from ludoteca.checker.failures import CheckError, explain
from ludoteca.checker.guard import Guard
from ludoteca.checker.jobs import run_job
from ludoteca.checker.judging.grading import grade
from ludoteca.checker.judging.verdict import Judge
from ludoteca.checker.loading.renaming import with_students_names
from ludoteca.checker.loading.teachers_file import files_of, load_assignment
from ludoteca.checker.report import Report
from ludoteca.checker.repositories.git import GitError, Version
from ludoteca.checker.repositories.versions import version_to_judge
from ludoteca.checker.sandbox.pool import side_by_side
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.checker.sandbox.workspace import Workspace
from ludoteca.checker.silence import replaced, silence_thread
from ludoteca.checker.tasks import CheckWork, ValidateAssignment, answer_keys_for
from ludoteca.checker.work import Work
from ludoteca.checker.working_copy import WorkingCopy
from ludoteca.files import AnyPath
from ludoteca.words import Words


@dataclass(frozen=True)
class Settings:
    """How to check. `renamings` gives the student's own name for some of the exercises."""

    assignment: Assignment
    words: Words
    renamings: Mapping[str, str] = field(default_factory=dict)
    strict: bool = False
    teachers_files: Collection[Path] = ()
    """Files such as the marks, which are nobody's work. The assignment's own need not be named."""


def find_assignment(asked: AnyPath | None, words: Words) -> Assignment:
    """Return a built-in assignment by its name, or the one in a teacher's file.

    The file is tried in a worker first, and a mistake in it raises NotationError.
    """
    if asked is None or (isinstance(asked, str) and not asked.lower().endswith((".py", ".ipynb"))):
        return Assignment.named(asked)
    file = Path(asked).absolute()
    file.stat()
    try:
        job = ValidateAssignment(file=file, words=words)
        run_job(job, Supervisor(confine=False), Workspace(), Denials())
        with silence_thread():
            return load_assignment(file, words)
    except CheckError as error:
        # No student's code has run, so what would be a student's fault is the teacher's here.
        if error.source == "student":
            error.source = "teacher"
        raise error.as_public_error(str(asked)) from None


def find_class(
    paths: Sequence[Path],
    settings: Settings,
    *,
    shape: Shape | None,
    layout: Layout | None,
    class_list: ClassList | None,
) -> AbstractContextManager[Roster]:
    """Find who handed in what. The files of a class's zip last until the `with` block ends."""
    assignment = settings.assignment
    homework = Homework(
        with_students_names(assignment.wanted, settings.renamings),
        assignment.modules,
        assignment.own_files,
        choices=[game.wanted for game in USUAL] if assignment is ANY else [],
    )
    not_work = [*settings.teachers_files, *files_of(assignment)]
    return find_submissions(
        paths, homework, shape=shape, layout=layout, class_list=class_list, not_work=not_work
    )


def check_class(
    submissions: Sequence[Submission], settings: Settings, supervisor: Supervisor
) -> list[Report]:
    """Return a report for each submission, checking several at a time.

    The work of a team is judged once, and each of its students gets a report.
    """
    rules = rules_for(submissions, settings, supervisor)
    # Otherwise each of the first workers would work out the same answers for itself.
    if len(submissions) > 1 and settings.assignment.name:
        for preparation in answer_keys_for(settings.assignment.names):
            supervisor.launcher.prepare_later(preparation)
    # A team's students share a path. Any other submission is known by its place in the list.
    keys = [each.path if each.team else index for index, each in enumerate(submissions)]
    distinct = dict(zip(keys, submissions, strict=True))
    reports = side_by_side(
        lambda submission: check_submission(submission, settings, supervisor, rules),
        list(distinct.values()),
        supervisor.cancelled,
        label=settings.words("progress_checking"),
        needs_another_try=lambda report: report.error_source == "machine",
    )
    by_key = dict(zip(distinct, reports, strict=True))
    return [_named(by_key[key], each) for key, each in zip(keys, submissions, strict=True)]


def rules_for(
    submissions: Sequence[Submission], settings: Settings, supervisor: Supervisor
) -> CopyRules:
    """Return the rules that keep the teacher's files and classmates' out of each student's copy."""
    teachers_files = [*settings.teachers_files, *files_of(settings.assignment)]
    return copy_rules(submissions, teachers_files, confine=supervisor.confine)


def check_submission(
    submission: Submission, settings: Settings, supervisor: Supervisor, rules: CopyRules
) -> Report:
    """Return the report on one student's work, even if it cannot be read or judged."""
    assignment, words = settings.assignment, settings.words
    if assignment.file is None and not is_built_in(assignment):
        raise TypeError("to check a path against an Assignment of your own, give its file's path")
    if submission.problem:
        return _named(_unavailable(submission.problem, words), submission)
    notes = [words("team_shares", students=submission.team)] if len(submission.team) > 1 else []
    work, late = None, None if submission.deadline else submission.late
    try:
        with (
            unpacked(submission, rules, words, notes) as path,
            version_to_judge(submission, path, rules, words, notes) as version,
        ):
            late = version.late if submission.deadline else late
            if version.repository and version.commit is None:
                cause = words("no_commit_in_time" if version.late else "no_commit")
                report = _report_on_error(CheckError("student", cause), settings, version)
            else:
                work = WorkingCopy(version.path, rules, supervisor, words, notes)
                report = _run(work, version, settings, supervisor)
        # A report that cannot be shown must fail here, where it costs nobody else their mark.
        repr(report)
    except GitError as error:
        report = _unavailable(words("git_unreadable", cause=error.message(words.lang)), words)
    except Exception as error:
        report = _report_on_error(explain(error, words), settings, version=None)
    return replace(
        _named(report, submission),
        # What the course's site calls late stays late, whatever the dates of its commits.
        late=submission.late or late,
        notes=notes + report.notes,
        confinement=work.confinement if work else "none",
    )


def _named(report: Report, submission: Submission) -> Report:
    return replace(report, path=submission.label, student=submission.student, id=submission.id)


def _unavailable(cause: str, words: Words) -> Report:
    return Report({}, error=cause, lang=words.lang, unavailable=True)


def _run(work: WorkingCopy, version: Version, settings: Settings, supervisor: Supervisor) -> Report:
    assignment, words = settings.assignment, settings.words
    job = CheckWork(
        handed_in=work.handed_in,
        assignment=assignment.file or assignment.name or None,
        renamings=settings.renamings,
        strict=settings.strict,
        why_no_code=why_there_is_no_code(work.original, words),
        words=words,
    )
    try:
        report = work.run(job)
    except CheckError as error:
        return _report_on_error(error, settings, version)
    # The next student has probably written the same exercises.
    for preparation in answer_keys_for(report.results):
        supervisor.launcher.prepare_later(preparation)
    if assignment.judge_program:
        report = assignment.judge_program(report, assignment, version, work)
    return report


def _report_on_error(error: CheckError, settings: Settings, version: Version | None) -> Report:
    """Return a report with a mark of 0 if the error is the student's, and else with no mark."""
    assignment, words = settings.assignment, settings.words
    if error.source != "student":
        return Report(
            {},
            error=error.message(words),
            lang=words.lang,
            error_source=error.source,
            traceback=error.traceback,
        )
    report = grade(Work(error=error.cause), assignment, Judge(Guard(), words))
    if assignment.judge_program:
        report = assignment.judge_program(report, assignment, version, work=None)
    return report


def check_live(namespace: Mapping[str, Any], settings: Settings) -> Report:
    """Check objects that live in this process, and leave them as they were. No worker is used."""
    assignment, words = settings.assignment, settings.words
    with silence_thread(), ExitStack() as stack:
        work = Work.from_namespace(namespace, assignment.wanted)
        for definitions in work.definitions.values():
            for definition in definitions:
                _replace_exit(definition.function, stack)
        try:
            return grade(work, assignment, Judge(Guard(), words, settings.strict))
        except Exception as error:
            if assignment.file is None and not is_built_in(assignment):
                # The caller made this assignment, and is best served by Python's own traceback.
                error.add_note(words("error_in_own_assignment"))
                raise
            return _report_on_error(explain(error, words), settings, version=None)


def _replace_exit(function: object, stack: ExitStack) -> None:
    """Make the function's exit() and quit() call sys.exit(), as they would end a notebook."""
    for scope, name in globals_used(function):
        if name in ("exit", "quit"):
            stack.enter_context(replaced(scope, {name: sys.exit}))
