"""A class's marks, as a CSV file."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from ludoteca.checker.report import EVIDENCE, Program, Report
from ludoteca.display.markup import spreadsheet_text

_ANSWERS = {True: "true", False: "false", None: ""}
_HISTORY = ("first", "last", "days", "active_days")


def write_csv(path: Path, reports: Sequence[Report], order: Iterable[str], delimiter: str) -> None:
    """One row for each submission, with its exercises in this `order`."""
    exercises = [name for name in order if any(name in report.results for report in reports)]

    def number(points: float) -> float | str:
        """Where cells end at semicolons, decimals start at commas."""
        whole = int(points) if points == int(points) else points
        return str(whole).replace(".", ",") if delimiter == ";" and whole != int(points) else whole

    # The mark at the start makes Excel read UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
        titles = ["path", "ok", "passed", "exercises", *map(spreadsheet_text, exercises), "error"]
        programs = [_program_cells(it.program) if it.program else {} for it in reports]
        writer.writerow([*titles, "student", "mark", "out_of", *max(programs, key=len)])
        for report, program in zip(reports, programs, strict=True):
            results = report.results
            statuses = [results[name].status if name in results else "" for name in exercises]
            counts = [str(report.ok).lower(), len(report.named("passed")), len(results)]
            label, error, student = map(
                spreadsheet_text, [report.path, report.error, report.student]
            )
            writer.writerow(
                [
                    label,
                    *counts,
                    *statuses,
                    error,
                    student,
                    number(report.mark),
                    number(report.out_of),
                    *program.values(),
                ]
            )


def _program_cells(program: Program) -> dict[str, str | int]:
    """By title. What is unknown is empty."""
    history = program.history
    commits = history.commits if history else {}
    cells: dict[str, str | int | None] = {
        "program": program.status,
        "suggested_concept": program.concept,
        "fault": program.fault,
        "detail": program.detail,
        "seed": program.seed,
        "players": program.players,
        **{it: _ANSWERS[program.evidence[it]] for it in EVIDENCE},
        "git_commits": ", ".join(f"{author}: {count}" for author, count in commits.items()),
        **{f"git_{it}": getattr(history, it, None) for it in _HISTORY},
        "git_shallow": _ANSWERS[history.is_shallow if history else None],
        "transcript": program.transcript,
    }
    return {key: it if isinstance(it, int) else spreadsheet_text(it) for key, it in cells.items()}
