"""A check, from the user's paths to the reports.

`ludoteca check` calls these in order: find_assignment, find_class and check_class. `examiner.py`
gets each student's work ready, and `judge.py` tells the rest.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, get_args

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.built_in import ANY, BUILT_IN, USUAL, built_in, is_built_in
from ludoteca.checker.classroom.homework import Homework
from ludoteca.checker.classroom.roster import Roster, Submission
from ludoteca.checker.classroom.sites import ClassList, Layout
from ludoteca.checker.classroom.submissions import Shape, find_submissions
from ludoteca.checker.classroom.unpacking import why_there_is_no_code
from ludoteca.checker.doubts import has_lost_nothing, unless_in_doubt
from ludoteca.checker.examiner import Examined, Examiner
from ludoteca.checker.failures import CheckError, TeachersError, explain
from ludoteca.checker.judge import Settings, find_work, judge, out_of_time
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.judging.validation import validate_exercise
from ludoteca.checker.lacking import Lacking
from ludoteca.checker.loading.claims import Claims
from ludoteca.checker.loading.loader import read_sources
from ludoteca.checker.loading.renaming import with_students_names
from ludoteca.checker.loading.teachers_examples import try_examples
from ludoteca.checker.loading.teachers_file import importing_from, load_assignment
from ludoteca.checker.program_report import Concept
from ludoteca.checker.report import Confinement, Report
from ludoteca.checker.repositories.git import Version
from ludoteca.checker.runner import Runner
from ludoteca.checker.sandbox.confinement import Protection
from ludoteca.checker.sandbox.direct import live_runner
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.checker.sandbox.transport import OutOfTime
from ludoteca.checker.work import Work
from ludoteca.checker.working_copy import WorkingCopy
from ludoteca.files import AnyPath
from ludoteca.words import Words


def find_assignment(asked: AnyPath | Assignment | None, words: Words) -> JudgedAssignment:
    """Return a built-in assignment by its name, the one in a teacher's file, or a live one.

    A mistake in a teacher's file raises NotationError.
    """
    if isinstance(asked, JudgedAssignment) and asked.file:
        return asked
    if isinstance(asked, Assignment):
        return _tried(JudgedAssignment.of(asked), words)
    if asked is None or (isinstance(asked, str) and not asked.lower().endswith((".py", ".ipynb"))):
        return built_in(asked)
    file = Path(asked).absolute()
    file.stat()
    try:
        return load_assignment(file, words)
    except CheckError as error:
        raise error.as_public_error(str(asked)) from None


def _tried(assignment: JudgedAssignment, words: Words) -> JudgedAssignment:
    """Return an assignment that the caller made, once its referees have given their answers."""
    if is_built_in(assignment):
        return assignment
    try:
        for exercise in assignment.judged:
            validate_exercise(exercise, words, in_full=False)
        try_examples(assignment, words)
    except CheckError as error:
        # The caller is best served by Python's own traceback.
        mistake = error.__cause__ or TypeError(error.cause)
        mistake.add_note(words("error_in_own_assignment"))
        raise mistake from None
    return assignment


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
        [*assignment.modules, *(Path(name).stem for name in assignment.files)],
        assignment.own_files,
        choices=[game.wanted for game in USUAL] if assignment is ANY else [],
    )
    not_work = [*settings.teachers_files, *assignment.private_files]
    if assignment.file:
        not_work += [assignment.file.parent / name for name in assignment.files]
    return find_submissions(
        paths, homework, shape=shape, layout=layout, class_list=class_list, not_work=not_work
    )


def check_class(
    submissions: Sequence[Submission],
    settings: Settings,
    supervisor: Supervisor,
    on_report: Callable[[int, Report], None] | None = None,
) -> list[Report]:
    """Return a report for each submission. `on_report` gets each one early, with its index."""

    def on_examined(index: int, examined: Examined[Report]) -> None:
        if on_report:
            on_report(index, _report(examined, submissions[index], settings, supervisor))

    outcomes = _examiner(settings, supervisor).examine_class(submissions, on_examined)
    return [
        _report(examined, submission, settings, supervisor)
        for examined, submission in zip(outcomes, submissions, strict=True)
    ]


def check_path(path: Path, settings: Settings, supervisor: Supervisor) -> Report:
    """Return the report on one student's file, folder or zip."""
    assignment = settings.assignment
    if assignment.file is None and not is_built_in(assignment):
        raise TypeError("to check a path against an Assignment of your own, give its file's path")
    submission, examiner = Submission.at(path), _examiner(settings, supervisor)
    examined = examiner.examine(submission, examiner.rules_for([submission]))
    return _report(examined, submission, settings, supervisor)


def check_live(namespace: Mapping[str, Any], settings: Settings) -> Report:
    """Check objects that live in this process, and leave them as they were."""
    assignment, words = settings.assignment, settings.words
    runner = Runner(lambda _, seconds: live_runner(namespace, seconds), settings.time_limit, words)
    # A teacher's examples may import what they hand out.
    folder = assignment.file.parent if assignment.file and assignment.files else None
    try:
        with closing(runner), importing_from(folder) if folder else nullcontext():
            return judge(find_work(runner, None, settings), settings)
    except OutOfTime:
        return out_of_time(Report({}, lang=words.lang), settings)
    except Exception as error:
        if isinstance(error, TeachersError) and assignment.file is None:
            # The caller made this assignment, and is best served by Python's own traceback.
            error.error.add_note(words("error_in_own_assignment"))
            raise error.error from None
        return _report_on_error(explain(error, words), settings, version=None)


def _examiner(settings: Settings, supervisor: Supervisor) -> Examiner[Report]:
    teachers_files = [*settings.teachers_files, *settings.assignment.private_files]
    judge_one = partial(_judge_copy, settings)
    return Examiner(
        judge_one,
        supervisor,
        settings.words,
        settings.time_limit,
        teachers_files,
        settings.assignment.handed_out,
        is_better=_is_better,
        is_best=has_lost_nothing,
    )


def _is_better(report: Report, other: Report) -> bool:
    """Return whether the report has a higher mark or concept than the other, or may have."""
    if report.mark is None:
        return True
    return report.mark > (other.mark or 0) or _concept_rank(report) > _concept_rank(other)


def _concept_rank(report: Report) -> int:
    program = report.program
    concept = program and (program.highest_final_concept or program.highest_concept)
    return get_args(Concept).index(concept) if concept else 0


def _judge_copy(settings: Settings, copy: WorkingCopy, version: Version) -> Report:
    """Return the report on the student's functions, and on their whole program if one is due."""
    assignment, words = settings.assignment, settings.words
    report = Report({}, lang=words.lang)
    try:
        work = find_work(copy.runner, copy.files, settings)
        work.why_no_code = why_there_is_no_code(copy.files.handed_in, words)
        teachers_folder = assignment.file.parent if assignment.file else None
        report = judge(work, settings, Lacking(copy.runner, copy.files, teachers_folder, words))
        if settings.only is None and not report.in_doubt:
            if assignment.judge_program:
                report = assignment.judge_program(report, assignment, version, copy)
            elif is_built_in(assignment):
                report = replace(
                    report, notes=report.notes + _on_unplayed_game(report, copy, words)
                )
    except OutOfTime:
        return out_of_time(report, settings)
    except CheckError as error:
        if error.source != "student":
            raise
        return _report_on_error(error, settings, version)
    report = replace(report, quotes=copy.runner.notes.quotes_for([report.error, *report.notes]))
    # A report that cannot be shown must fail here, where it costs nobody else their mark.
    repr(report)
    return report


def _on_unplayed_game(report: Report, copy: WorkingCopy, words: Words) -> list[str]:
    """Return a note if a folder holds a game that another built-in assignment would play."""
    if copy.files.handed_in.is_file():
        return []
    for whole in BUILT_IN.values():
        if whole.judge_program and report.results.keys() & whole.names:
            sources = read_sources(copy.files, wanted={})
            programs = Claims(sources, whole.wanted).programs()
            if programs and any(source.asks_for_input for source in sources):
                file = copy.files.label(programs[0].path)
                return [words("game_not_played", file=file, name=whole.name)]
    return []


def _report(
    examined: Examined[Report], submission: Submission, settings: Settings, supervisor: Supervisor
) -> Report:
    """Return the report on a submission, whatever came of it."""
    version, report = examined.version, examined.verdict
    if examined.error:
        # The work's temporary files are gone. A history with no commit needs none of them.
        has_no_commit = version and version.repository and not version.commit
        report = _report_on_error(examined.error, settings, version if has_no_commit else None)
    elif report is None:
        report = Report({}, error=examined.unavailable, lang=settings.words.lang, unavailable=True)
    report = unless_in_doubt(report, examined.doubts)
    late = (version.late if version else None) if submission.deadline else submission.late
    return replace(
        report,
        path=submission.label,
        student=submission.student,
        id=submission.id,
        # What the course's site calls late stays late, whatever the dates of its commits.
        late=submission.late or late,
        notes=examined.notes + report.notes,
        confinement=_confinement(supervisor) if examined.has_run else "none",
    )


def _confinement(supervisor: Supervisor) -> Confinement:
    if not supervisor.protection:
        return "none"
    return "full" if supervisor.protection == Protection.FULL else "partial"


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
    report = judge(Work(error=error.cause), settings)
    if assignment.judge_program and settings.only is None:
        report = assignment.judge_program(report, assignment, version, copy=None)
    return report
