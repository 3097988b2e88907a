"""`ludoteca check`: one student's report, or a whole class's marks."""

import json
from pathlib import Path

from ludoteca.checker import pipeline
from ludoteca.checker.built_in import ANY, BUILT_IN
from ludoteca.checker.class_totals import share_an_exercise, with_the_same_exercises
from ludoteca.checker.console import feedback, gradebook, screen, services
from ludoteca.checker.console.options import Options, add_options
from ludoteca.checker.console.results_file import ResultsFile
from ludoteca.checker.console.students import find_students, may_be_one_students_files
from ludoteca.checker.gradebook.book import Gradebook
from ludoteca.checker.gradebook.filling import with_lateness
from ludoteca.checker.judge import TIME_LIMIT, Settings
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.report import Report
from ludoteca.checker.results import marks
from ludoteca.checker.results.feedback import holds_only_pages
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.errors import EntryError
from ludoteca.ui.terminal import Status, Terminal
from ludoteca.ui.writing import with_kept_copies
from ludoteca.words import Words

__all__ = ["Options", "add_options", "run"]

_MARKS_FILE = ResultsFile(
    titles=("student", "mark", "out_of", "path"), key="path", result="mark", facts=("id", "late")
)


def run(terminal: Terminal, options: Options) -> Status:
    """Check each submission, and report as asked."""
    settings = _settings(options, terminal.words)
    _try_outputs(options)
    supervisor = Supervisor(confine=not options.no_confine)
    book = None
    if options.command is not None:
        reports = [_check_command(options.command, options, terminal.words)]
    else:
        book = gradebook.open_gradebook(options, settings.assignment, terminal.words)
        reports = _check_paths(terminal, options, settings, supervisor, book)
    try:
        _report(terminal, options, settings.assignment, reports, book)
    finally:
        screen.say_what_was_left_open(terminal, supervisor)
    if _errors_among(reports, options):
        return Status.BAD_INPUT
    if book is not None and not book.takes_a_mark(reports):
        return Status.BAD_INPUT
    return Status.OK if all(reports) else Status.FAULTS_FOUND


def _settings(options: Options, words: Words) -> Settings:
    """Return how to check, after refusing the options that cannot be used."""
    if options.format and options.json:
        raise EntryError("format_or_json")
    if options.delimiter is not None and options.csv is None:
        raise EntryError("delimiter_needs_csv")
    if options.column is not None and options.gradebook is None:
        raise EntryError("column_needs_gradebook")
    assignment = pipeline.find_assignment(options.assignment, words)
    known = list(ANY.wanted | assignment.wanted)
    renamings = {}
    for text in options.renamings:
        exercise, _, function = text.partition("=")
        is_a_name = all(part.isidentifier() for part in function.split(".", 1))
        if exercise not in known or not is_a_name:
            raise EntryError("bad_renaming", text=text, choices=known)
        renamings[exercise] = function
    teachers_files = [*_earlier_output(options), *gradebook.files_of(options)]
    return Settings(
        assignment,
        words,
        renamings,
        options.strict,
        teachers_files,
        options.time_limit,
        options.only,
    )


def _earlier_output(options: Options) -> list[Path]:
    """Return what an earlier run wrote, as it may lie in the class's folder."""
    output = with_kept_copies(Path(options.csv)) if options.csv else []
    if options.feedback and holds_only_pages(Path(options.feedback), apart_from=output):
        output.append(Path(options.feedback))
    return output


def _try_outputs(options: Options) -> None:
    """Refuse now a file or a folder that could not be written after the marking."""
    if options.csv is not None:
        _MARKS_FILE.try_path(Path(options.csv))
    if options.feedback is not None:
        folder = Path(options.feedback)
        feedback.try_folder(folder)
        if options.csv is not None and folder.resolve().is_relative_to(Path(options.csv).resolve()):
            raise EntryError("file_is_folder", path=options.csv)


def _check_command(command: str, options: Options, words: Words) -> Report:
    judges = {name: each.judge_command for name, each in BUILT_IN.items() if each.judge_command}
    name = options.assignment or next(iter(judges))
    about_files = [options.paths, options.one, options.renamings, options.layout]
    about_files += [options.repos, options.deadline, options.gradebook]
    if any(about_files) or name not in judges or options.time_limit != TIME_LIMIT:
        raise EntryError("dojo_alone")
    if options.no_confine:
        raise EntryError("dojo_is_unconfined")
    return judges[name](command, words, options.strict, options.rolls)


def _check_paths(
    terminal: Terminal,
    options: Options,
    settings: Settings,
    supervisor: Supervisor,
    book: Gradebook | None,
) -> list[Report]:
    class_list = book.export.class_list if book else None
    with find_students(terminal, options, settings, class_list) as roster:
        if options.format and len(roster.submissions) > 1:
            raise EntryError("format_needs_one", count=len(roster.submissions))
        may_be_one_student = may_be_one_students_files(roster, options)
        reports = pipeline.check_class(roster.submissions, settings, supervisor)
    # One student may keep each function in a file of its own.
    if settings.assignment is ANY and (share_an_exercise(reports) or not may_be_one_student):
        reports = with_the_same_exercises(reports, settings.words)
    return [with_lateness(report, book.export) for report in reports] if book else reports


def _report(
    terminal: Terminal,
    options: Options,
    assignment: JudgedAssignment,
    reports: list[Report],
    book: Gradebook | None,
) -> None:
    """Show the results, and then write the files. If one step fails, the others are still done."""
    try:
        _show(terminal, options, reports)
    finally:
        try:
            _write_csv_and_feedback(terminal, options, assignment, reports)
        finally:
            if book is not None:
                gradebook.write_copy(terminal, options, book, reports)


def _write_csv_and_feedback(
    terminal: Terminal, options: Options, assignment: JudgedAssignment, reports: list[Report]
) -> None:
    try:
        if options.csv is not None:
            text = marks.as_csv(reports, marks.exercise_order(assignment), options.delimiter or ",")
            _MARKS_FILE.write(terminal, Path(options.csv), text)
    finally:
        if options.feedback is not None:
            index = feedback.write_pages(terminal, Path(options.feedback), reports, assignment)
            tell = options.teller(terminal)
            tell(terminal.words("feedback_written", path=index))


def _errors_among(reports: list[Report], options: Options) -> list[Report]:
    """Return the reports that make the run fail.

    A repository that could not be read is only a row, unless a service is waiting for its mark.
    """
    return [
        report
        for report in reports
        if report.error_source or (report.unavailable and options.format)
    ]


def _show(terminal: Terminal, options: Options, reports: list[Report]) -> None:
    unmarked = _errors_among(reports, options)
    if options.format and unmarked:
        # A service would record any score that we printed as the student's.
        terminal.complain(unmarked[0].error or "")
    elif options.format:
        print(services.FORMATS[options.format](reports[0]))
    elif options.json:
        print(json.dumps([report.to_dict() for report in reports], indent=2))
    elif len(reports) == 1:
        screen.show_report(terminal, reports[0])
    else:
        screen.show_class(terminal, reports)
    if unmarked:
        screen.explain_missing_marks(terminal, unmarked)
