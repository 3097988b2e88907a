"""`ludoteca hog contest`: a class's final_strategy files, ranked exactly."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ludoteca import hog
from ludoteca.checker.classroom.homework import Homework
from ludoteca.checker.classroom.sites import LAYOUTS, Layout
from ludoteca.checker.classroom.submissions import find_submissions
from ludoteca.checker.console.results_file import ResultsFile
from ludoteca.checker.console.screen import say_what_was_left_open
from ludoteca.checker.console.students import say_how_it_was_read
from ludoteca.checker.examiner import Examined
from ludoteca.checker.failures import CheckError
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.files import expand_wildcards
from ludoteca.hog.console.options import HogOptions, add_hog_options
from ludoteca.hog.console.own_strategy import notes_on_other_rules
from ludoteca.hog.homework import strategy_file
from ludoteca.hog.homework.editions import MODULES
from ludoteca.hog.homework.strategy_file import LoadedStrategy
from ludoteca.ui.commands import Command
from ludoteca.ui.markup import spreadsheet_text
from ludoteca.ui.terminal import Status, Terminal
from ludoteca.ui.writing import with_kept_copies
from ludoteca.values import Standing

_Places = list[tuple[int, Standing]]

_TITLES = ("rank", "student", "wins", "ties", "losses", "mean_win_rate", "error")
_HEADINGS = [
    "contest_place",
    "contest_student",
    "contest_wins",
    "contest_ties",
    "contest_losses",
    "contest_rate",
]
_FILE = ResultsFile(titles=_TITLES, key="student", result="rank")


@dataclass(frozen=True, kw_only=True)
class Options(HogOptions):
    """Whose files play, and how to report it."""

    paths: Sequence[str]
    layout: Layout | None = None
    json: bool = False
    csv: str | None = None


def add_options(command: Command) -> None:
    """Add an argument for each field of Options."""
    command.add("paths", "help_entries", nargs="+", metavar=command.words("PATH"))
    add_hog_options(command)
    command.add("--layout", "help_layout", choices=list(LAYOUTS))
    command.add("--json", "help_json", action="store_true")
    command.add("--csv", "help_csv", metavar="F")


def run(terminal: Terminal, options: Options) -> Status:
    """Rank the students who gave a strategy, and say why each of the others is left out."""
    # A bad goal is the teacher's mistake, and must not be reported as each student's.
    hog.Strategy(0, options.goal)
    if options.csv is not None:
        _FILE.try_path(Path(options.csv))
    entries = _load_entries(terminal, options)
    strategies = {
        student: each.verdict.strategy for student, each in entries.items() if each.verdict
    }
    refused = {student: each.error.cause for student, each in entries.items() if each.error}
    places = _places(hog.tournament(strategies, **options.rules).rows) if strategies else []
    try:
        if options.json:
            ranking = [standing.name for _, standing in places]
            print(json.dumps({"ranking": ranking, "refused": refused}, indent=2))
        else:
            _show(terminal, places, refused)
    finally:
        if options.csv is not None:
            _FILE.write(terminal, Path(options.csv), _as_csv(places, refused))
    return Status.FAULTS_FOUND if refused else Status.OK


def _load_entries(terminal: Terminal, options: Options) -> dict[str, Examined[LoadedStrategy]]:
    """Return what came of each student's work."""
    words, supervisor = terminal.words, Supervisor(confine=not options.no_confine)
    earlier_output = with_kept_copies(Path(options.csv)) if options.csv else []
    examiner = strategy_file.strategy_examiner(options.goal, supervisor, words)
    with find_submissions(
        expand_wildcards(options.paths),
        Homework({strategy_file.NAME: ()}, MODULES),
        shape="class",
        layout=options.layout,
        not_work=earlier_output,
    ) as roster:
        tell = terminal.complain if options.json else terminal.write
        say_how_it_was_read(terminal, roster, options.layout, tell)
        entries = replace(examiner, teachers_files=earlier_output).examine_class(roster.submissions)
    say_what_was_left_open(terminal, supervisor)
    for submission, entry in zip(roster.submissions, entries, strict=True):
        names = entry.verdict.names if entry.verdict else []
        for note in [*entry.notes, *entry.doubts, *notes_on_other_rules(names, options, words)]:
            terminal.complain(f"{submission.student}: {note}")
        if entry.unavailable:
            entry.error = CheckError("student", entry.unavailable)
        # Leaving a student out for someone else's fault would change everyone's rank.
        if entry.error and entry.error.source != "student":
            raise entry.error.as_public_error(submission.label)
    return {each.student: entry for each, entry in zip(roster.submissions, entries, strict=True)}


def _places(standings: Sequence[Standing]) -> _Places:
    """Return each standing after its place. Equal results share a place."""
    place_of_result: dict[tuple[int, float], int] = {}
    places = []
    for place, standing in enumerate(standings, 1):
        # Equal rates may have been rounded differently as they were added up.
        result = standing.wins, round(standing.mean_win_rate, 12)
        places.append((place_of_result.setdefault(result, place), standing))
    return places


def _show(terminal: Terminal, places: _Places, refused: dict[str, str]) -> None:
    if places:
        rows = []
        for place, (name, wins, ties, losses, rate) in places:
            percent = terminal.words.format_field(rate, ".4%")
            rows.append([str(place), name, str(wins), str(ties), str(losses), percent])
        terminal.say("contest_title", style="bold")
        terminal.table(_HEADINGS, rows, left=2)
    if refused:
        terminal.say("contest_refused", style="bold red", count=len(refused))
        for student, cause in refused.items():
            terminal.write(f"{student}: {cause}")


def _as_csv(places: _Places, refused: dict[str, str]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _TITLES, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for place, standing in places:
        student = spreadsheet_text(standing.name)
        writer.writerow({"rank": place, "student": student, **standing._asdict()})
    for name, cause in refused.items():
        writer.writerow({"student": spreadsheet_text(name), "error": spreadsheet_text(cause)})
    return text.getvalue()
