"""`ludoteca check`: one student's report, or a whole class's marks."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ludoteca.checker.assignments import ANY, BUILT_IN
from ludoteca.checker.classroom.desk import check_submission
from ludoteca.checker.classroom.pool import side_by_side
from ludoteca.checker.classroom.submissions import take_roll
from ludoteca.checker.dojo.scoring import check_command
from ludoteca.checker.isolation.checking import Examiner, find_assignment
from ludoteca.checker.report import Report
from ludoteca.console.arguments import Command
from ludoteca.console.check import marks, screen
from ludoteca.console.overwriting import refuse_to_overwrite
from ludoteca.console.terminal import EntryError, Status, Terminal


@dataclass(frozen=True, kw_only=True)
class Options:
    """What to check, and how to report it."""

    paths: Sequence[str] = ()
    one: bool = False
    strict: bool = False
    assignment: str | None = None
    renamings: Sequence[str] = ()
    command: str | None = None
    json: bool = False
    csv: str | None = None
    delimiter: str = ","


def register(root: Command) -> None:
    """Add the command."""
    command = root.subcommand("check", Options, run)
    command.add("paths", nargs="*", metavar=command.words("PATH"))
    command.add("--assignment", metavar="|".join([*BUILT_IN, "F.py"]))
    command.add(
        "--name", dest="renamings", action="append", metavar=command.words("EXERCISE=FUNCTION")
    )
    command.add("--command", "scorer_command", metavar=command.words("COMMAND"))
    command.add("--one", action="store_true")
    command.add("--strict", action="store_true")
    command.add("--json", action="store_true")
    command.add("--csv", metavar="F")
    command.add("--delimiter", choices=[",", ";"], metavar="C")


def run(terminal: Terminal, options: Options) -> Status:
    """Check each submission, and report as asked."""
    assignment = find_assignment(options.assignment, terminal.words)
    known = list(ANY.wanted | assignment.wanted)
    names = dict(_renaming(text, known) for text in options.renamings)
    if options.csv is not None:
        refuse_to_overwrite(Path(options.csv))
    examiner = Examiner(assignment, terminal.words, names, options.strict)
    reports = _check_all(terminal, options, examiner)
    # The results come first, so that a file that cannot be written costs nothing.
    try:
        _show(terminal, options, reports)
    finally:
        if options.csv is not None:
            order = ANY.wanted if assignment.file is None else assignment.wanted
            marks.write_csv(Path(options.csv), reports, order, options.delimiter)
    return Status.OK if all(reports) else Status.FAULTS_FOUND


def _renaming(text: str, known: list[str]) -> tuple[str, str]:
    exercise, _, function = text.partition("=")
    if exercise not in known or not function.isidentifier():
        raise EntryError("bad_renaming", text=text, choices=known)
    return exercise, function


def _check_all(terminal: Terminal, options: Options, examiner: Examiner) -> list[Report]:
    if options.command is not None:
        if options.paths or options.renamings or options.assignment not in (None, "bowling"):
            raise EntryError("dojo_alone")
        scorer = BUILT_IN["bowling"]["bowling_score"]
        return [check_command(options.command, scorer, terminal.words, options.strict)]
    due = examiner.assignment
    wanted = [it for name, aliases in (ANY.wanted | due.wanted).items() for it in (name, *aliases)]
    with take_roll(
        [Path(path) for path in options.paths or ["."]],
        [*wanted, *examiner.names.values()],
        as_one=options.one or not options.paths,
        course_modules=due.modules,
        not_work=[Path(it) for it in (due.file, options.csv) if it],
    ) as roster:
        screen.name_what_is_no_work(terminal, roster)
        if not (everyone := roster.submissions):
            raise EntryError("no_submissions")
        return side_by_side(
            lambda work, cancelled: check_submission(work, examiner, cancelled, everyone), everyone
        )


def _show(terminal: Terminal, options: Options, reports: list[Report]) -> None:
    if options.json:
        print(json.dumps([report.to_dict() for report in reports], indent=2))
    elif len(reports) == 1:
        screen.show_report(terminal, reports[0])
    else:
        screen.show_class(terminal, reports)
