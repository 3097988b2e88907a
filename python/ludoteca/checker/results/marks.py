"""A class's marks, as a CSV file."""

import csv
import io
import json
from collections import ChainMap
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ludoteca.checker.built_in import ANY
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.program_report import EVIDENCE, History, Program
from ludoteca.checker.report import Report
from ludoteca.ui.markup import spreadsheet_text

_OUR_TITLES = (
    "student",
    "id",
    "mark",
    "out_of",
    "late",
    "path",
    "ok",
    "passed",
    "exercises",
    "error",
)

# A part of one student's row: each cell under its title. A cell that is None is left empty.
_Cells: TypeAlias = dict[str, str | float | bool | None]


def exercise_order(assignment: JudgedAssignment) -> list[str]:
    """Return the exercises that may have a column, from left to right."""
    built_in = ANY.wanted if assignment.file is None else []
    # The kata's steps are results, though they are not functions to look for.
    return list(dict.fromkeys([*built_in, *assignment.names]))


def as_csv(reports: Sequence[Report], order: Iterable[str], delimiter: str) -> str:
    """Return one row for each submission, with the exercises in this `order`.

    A column is there only if it applies to some student. Without a deadline, nobody is `late`.
    """
    exercises = [name for name in order if any(name in report.results for report in reports)]
    rows = [_parts_of_row(report, exercises) for report in reports]
    titles: dict[str, None] = {}
    for same_part_of_each_row in zip(*rows, strict=True):
        titles |= {title: None for part in same_part_of_each_row for title in part}

    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(spreadsheet_text, titles))
    for row in rows:
        cells = ChainMap(*row)
        writer.writerow([_written(cells.get(title), delimiter) for title in titles])
    return text.getvalue()


def _parts_of_row(report: Report, exercises: list[str]) -> list[_Cells]:
    """Return the parts of a row, from left to right. One that does not apply has no cells."""
    results, program = report.results, report.program
    return [
        {
            "student": report.student,
            "id": report.id,
            "mark": report.mark,
            "out_of": None if report.mark is None else report.out_of,
        },
        {} if report.late is None else {"late": report.late},
        {
            "path": report.path,
            "ok": report.ok,
            "passed": len(report.named("passed")),
            "exercises": len(results),
        },
        {_title_of(name): results[name].status if name in results else None for name in exercises},
        {"error": report.error},
        _program_cells(program) if program else {},
        _history_cells(program, program.history) if program and program.history else {},
    ]


def _title_of(exercise: str) -> str:
    """Return the title of an exercise's column. A teacher may well call an exercise `mark`."""
    return f"{exercise}()" if exercise in _OUR_TITLES else exercise


def _program_cells(program: Program) -> _Cells:
    return {
        "program": program.status,
        "suggested_concept": program.concept,
        "lowest_concept": program.lowest_concept,
        "highest_concept": program.highest_concept,
        **{item: program.evidence.get(item) for item in EVIDENCE},
        "fault": program.fault,
        "detail": program.detail,
        "seed": program.seed,
        "players": program.players,
        "answers": json.dumps(program.answers, ensure_ascii=False) if program.answers else None,
        "transcript": program.transcript,
        "program_notes": " ".join(program.notes),
    }


def _history_cells(program: Program, history: History) -> _Cells:
    return {
        "team_concept": history.concept,
        "final_concept": program.final_concept,
        "lowest_final_concept": program.lowest_final_concept,
        "highest_final_concept": program.highest_final_concept,
        "git_commits": ", ".join(f"{author}: {count}" for author, count in history.commits.items()),
        "git_first": history.first,
        "git_last": history.last,
        "git_days": history.days,
        "git_active_days": history.active_days,
        "git_shallow": history.is_shallow,
    }


def _written(cell: str | float | bool | None, delimiter: str) -> str | float:
    """Return the cell as it is written. Where semicolons part the cells, decimals use a comma."""
    if cell is None or isinstance(cell, str):
        return spreadsheet_text(cell)
    if isinstance(cell, bool):
        return "true" if cell else "false"
    if cell == int(cell):
        return int(cell)
    return str(cell).replace(".", ",") if delimiter == ";" else cell
