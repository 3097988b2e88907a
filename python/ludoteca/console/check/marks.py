"""A class's marks, as a CSV file."""

import csv
from collections.abc import Sequence
from pathlib import Path

from ludoteca.checker.assignments import ANY
from ludoteca.checker.loading.source import is_code
from ludoteca.checker.report import Report
from ludoteca.console.terminal import EntryError
from ludoteca.display.markup import spreadsheet_text


def check_destination(path: Path) -> None:
    """Fails before the long work, and never writes over homework."""
    if is_code(path):
        raise EntryError("would_overwrite", path=str(path))
    path.open("a").close()


def write_csv(path: Path, reports: Sequence[Report]) -> None:
    """One row for each submission."""
    exercises = [name for name in ANY.wanted if any(name in report.results for report in reports)]
    # The mark at the start makes Excel read UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["path", "ok", "passed", "exercises", *exercises, "error"])
        for report in reports:
            results = report.results
            statuses = [results[name].status if name in results else "" for name in exercises]
            counts = [str(report.ok).lower(), len(report.named("passed")), len(results)]
            writer.writerow(
                [spreadsheet_text(report.path), *counts, *statuses, spreadsheet_text(report.error)]
            )
