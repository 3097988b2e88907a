"""A class's marks, as a CSV file."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from ludoteca.checker.report import Report
from ludoteca.display.markup import spreadsheet_text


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
        writer.writerow([*titles, "student", "mark", "out_of"])
        for report in reports:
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
                ]
            )
