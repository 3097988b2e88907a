"""`ludoteca check`: one student's report, or a whole class's marks."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ludoteca.checker import Assignment
from ludoteca.checker.assignments import ANY, BUILT_IN
from ludoteca.checker.classroom.pool import side_by_side
from ludoteca.checker.classroom.submissions import find_submissions
from ludoteca.checker.isolation.checking import check_path
from ludoteca.checker.report import Report
from ludoteca.console.arguments import Command
from ludoteca.console.check import marks
from ludoteca.console.terminal import EntryError, Status, Terminal
from ludoteca.display import report as wording

_STYLES = {
    "passed": "green",
    "failed": "bold red",
    "unwritten": "yellow",
    "warning": "yellow",
    "title": "bold",
}


@dataclass(frozen=True, kw_only=True)
class Options:
    """What to check, and how to report it."""

    paths: Sequence[str] = ()
    one: bool = False
    strict: bool = False
    assignment: str | None = None
    renamings: Sequence[str] = ()
    json: bool = False
    csv: str | None = None


def register(root: Command) -> None:
    """Add the command."""
    command = root.subcommand("check", Options, run)
    command.add("paths", nargs="*", metavar=command.words("PATH"))
    command.add("--assignment", choices=list(BUILT_IN))
    command.add(
        "--name", dest="renamings", action="append", metavar=command.words("EXERCISE=FUNCTION")
    )
    command.add("--one", action="store_true")
    command.add("--strict", action="store_true")
    command.add("--json", action="store_true")
    command.add("--csv", metavar="F")


def run(terminal: Terminal, options: Options) -> Status:
    """Check each submission, and report as asked."""
    names = dict(map(_renaming, options.renamings))
    paths = [Path(path) for path in options.paths]
    wanted = [it for name, aliases in ANY.wanted.items() for it in (name, *aliases)]
    if options.one or not paths:
        submissions, skipped = paths or [Path()], list[Path]()
    else:
        submissions, skipped = find_submissions(paths, [*wanted, *names.values()])
    if skipped:
        terminal.complain(terminal.words("skipped_files", names=[str(path) for path in skipped]))
    if not submissions:
        raise EntryError("no_submissions")
    if options.csv is not None:
        marks.check_destination(Path(options.csv))
    assignment = Assignment.named(options.assignment)
    reports = side_by_side(
        lambda path, cancelled: check_path(
            path, assignment, terminal.words, names, cancelled, strict=options.strict
        ),
        submissions,
    )
    if options.csv is not None:
        marks.write_csv(Path(options.csv), reports)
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
    if exercise not in ANY.wanted or not function.isidentifier():
        raise EntryError("bad_renaming", text=text, choices=list(ANY.wanted))
    return exercise, function


def _show_class(terminal: Terminal, reports: Sequence[Report]) -> None:
    for report in reports:
        passed = f"{len(report.named('passed')):>2}/{len(report.results):<2}"
        terminal.write(f"{passed} {report.path}", "green" if report.ok else "bold red")
        for status in ("failed", "unwritten"):
            if exercises := report.named(status):
                terminal.write(f"      {terminal.words(status)}: {', '.join(exercises)}")
        warned = [name for name, result in report.results.items() if result.warnings]
        warning = warned and terminal.words("warning", text=", ".join(warned))
        for line in filter(None, [warning, report.error, *report.notes]):
            terminal.write(f"      {line}")
    terminal.show()
    passed_all = sum(report.ok for report in reports)
    terminal.say("class_summary", style="bold", passed=passed_all, submissions=len(reports))
