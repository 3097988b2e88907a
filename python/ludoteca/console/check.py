"""`ludoteca check`: one student's report, or a whole class's marks."""

import csv
import json
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from ludoteca.checker import Assignment
from ludoteca.checker.assignments import ANY
from ludoteca.checker.classroom.pool import side_by_side
from ludoteca.checker.classroom.submissions import find_submissions
from ludoteca.checker.isolation.checking import check_path
from ludoteca.checker.loading.source import is_code
from ludoteca.checker.report import Report
from ludoteca.console.terminal import EntryError, Status, Terminal
from ludoteca.display import report as wording
from ludoteca.display.markup import printable

_STYLES = {"passed": "green", "failed": "bold red", "unwritten": "yellow", "title": "bold"}
_FORMULA_STARTS = ("=", "+", "-", "@")


def run(terminal: Terminal, options: Namespace) -> Status:
    """Check each submission, and report as asked."""
    names = dict(map(_renaming, options.name))
    paths = [Path(path) for path in options.paths]
    submissions, skipped = find_submissions(paths, {*ANY.names, *names.values()})
    if skipped:
        terminal.complain(terminal.words("skipped_files", names=[str(path) for path in skipped]))
    if not submissions:
        raise EntryError("no_submissions")
    if options.csv is not None:
        _check_destination(Path(options.csv))
    assignment = Assignment.named(options.assignment)
    reports = side_by_side(
        lambda path, cancelled: check_path(path, assignment, terminal.words, names, cancelled),
        submissions,
    )
    if options.csv is not None:
        _write_csv(Path(options.csv), reports)
    if options.json:
        print(json.dumps([report.to_dict() for report in reports], indent=2))
    elif len(reports) == 1:
        for kind, line in wording.lines(reports[0].to_dict()):
            terminal.write(line, _STYLES.get(kind, ""))
    else:
        _show_class(terminal, reports)
    return Status.OK if all(report.ok for report in reports) else Status.FAULTS_FOUND


def _renaming(text: str) -> tuple[str, str]:
    exercise, _, function = text.partition("=")
    if exercise not in ANY.names or not function.isidentifier():
        raise EntryError("bad_renaming", text=text, choices=ANY.names)
    return exercise, function


def _check_destination(path: Path) -> None:
    """Fails before the long work, and never writes over homework."""
    if is_code(path):
        raise EntryError("would_overwrite", path=str(path))
    path.open("a").close()


def _show_class(terminal: Terminal, reports: Sequence[Report]) -> None:
    for report in reports:
        passed = f"{len(report.named('passed')):>2}/{len(report.results):<2}"
        terminal.write(f"{passed} {report.path}", "green" if report.ok else "bold red")
        for status in ("failed", "unwritten"):
            if exercises := report.named(status):
                terminal.write(f"      {terminal.words(status)}: {', '.join(exercises)}")
        if report.error:
            terminal.write(f"      {report.error}")
    terminal.show()
    passed_all = sum(report.ok for report in reports)
    terminal.say("class_summary", style="bold", passed=passed_all, submissions=len(reports))


def _write_csv(path: Path, reports: Sequence[Report]) -> None:
    exercises = [name for name in ANY.names if any(name in report.results for report in reports)]
    # The mark at the start makes Excel read UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["path", "ok", "passed", "exercises", *exercises, "error"])
        for report in reports:
            results = report.results
            statuses = [results[name].status if name in results else "" for name in exercises]
            counts = [str(report.ok).lower(), len(report.named("passed")), len(results)]
            writer.writerow([_as_text(report.path), *counts, *statuses, _as_text(report.error)])


def _as_text(cell: str | None) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = printable(cell or "")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
