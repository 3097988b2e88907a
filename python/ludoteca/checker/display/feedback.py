"""Whole pages that need no other file: a student's report, and the teacher's index."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING
from urllib.parse import quote

from ludoteca.checker.display import program
from ludoteca.checker.display import report as report_display
from ludoteca.ui import tables
from ludoteca.ui.markup import Markup, tag
from ludoteca.words import Words

if TYPE_CHECKING:
    from ludoteca.checker.report import CommonFailure, Report

_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
    "<style>:root{color-scheme:light dark}"
    "body{font:16px/1.5 system-ui,sans-serif;max-width:52rem;margin:2rem auto;padding:0 1rem}"
    "h1,p,a{overflow-wrap:anywhere}td>a{display:inline-block;min-width:6em}"
    "table{width:100%}body>div,details>div{font-size:15px!important}</style>"
)
_MARKS_TITLES = (
    "feedback_student",
    "feedback_mark",
    "feedback_out_of",
    "feedback_late",
    "feedback_to_fix",
    "rubric_program",
    "rubric_concept_title",
    "rubric_team_title",
    "rubric_final_title",
)


def _page(title: str, words: Words, *parts: str) -> str:
    head, body = tag("head", _HEAD, tag("title", title)), tag("body", tag("h1", title), *parts)
    return f"<!doctype html>\n{tag('html', head, body, lang=words.lang)}\n"


def student_page(report: Report, occasion: str) -> str:
    """Return one student's page. It leaves out the path, which shows the teacher's folders.

    `occasion` is a sentence with the assignment's name and the date.
    """
    shown, words = replace(report_display.for_student(report), path=None), Words(report.lang)
    mark = tag("p", tag("b", report_display.mark_sentence(report)))
    if report.in_doubt:
        # The table's caption says that there is no mark, and why.
        mark = tag("p", tag("b", words("feedback_for_the_teacher")))
    if report.program and (final := program.final_concept_text(report.program, words)):
        mark = tag("div", tag("p", tag("b", words("rubric_final", concept=final))), mark)
    table = report_display.html(shown, with_points=True)
    return _page(report.student or "", words, tag("p", occasion), mark, table)


def index_page(
    pages: Mapping[str, Report], failures: Sequence[CommonFailure], occasion: str, words: Words
) -> str:
    """Return the teacher's page. `pages` gives the report that is in each student's file."""
    programs = [(report.student, report.program) for report in pages.values() if report.program]
    parts = [tag("p", occasion), tag("p", words("feedback_private"))]
    parts.append(_marks_table(pages, words))
    if failures:
        parts += [tag("h2", words("feedback_failures")), _failures_table(failures, words)]
    if programs:
        parts.append(tag("h2", words("rubric_programs")))
        for student, played in programs:
            parts.append(tag("details", tag("summary", student), program.html(played, words)))
    return _page(words("feedback_class"), words, *parts)


def _marks_table(pages: Mapping[str, Report], words: Words) -> Markup:
    # Those who have no mark need the teacher, so they come first.
    files = sorted(pages, key=lambda file: pages[file].mark is not None)
    rows = [_marks_row(file, pages[file], words) for file in files]
    titles = [title for title in _MARKS_TITLES if any(title in row for row in rows)]
    cells = [[row.get(title, "") for title in titles] for row in rows]
    passed = sum(report.ok for report in pages.values())
    caption = words("class_summary", passed=passed, submissions=len(pages))
    is_numeric = [title in ("feedback_mark", "feedback_out_of") for title in titles]
    return tables.grid(caption, [words(title) for title in titles], cells, is_numeric, [])


def _marks_row(file: str, report: Report, words: Words) -> dict[str, str]:
    """Return the cells by their titles. A column that no row has is left out of the table."""
    results = report_display.results_to_show(report)
    to_fix = [name for name, result in results.items() if result.status != "passed"]
    row = {
        "feedback_student": tag("a", report.student, href=quote(file)),
        "feedback_mark": "",
        "feedback_out_of": "",
        "feedback_to_fix": report.error or ", ".join(to_fix),
    }
    if report.mark is not None:
        row["feedback_mark"] = words.format_field(report.mark, "g")
        row["feedback_out_of"] = words.format_field(report.out_of, "g")
    if report.late is not None:
        row["feedback_late"] = words("rubric_yes" if report.late else "rubric_no").lower()
    if played := report.program:
        key = (
            program.FAULT_KEYS[played.fault] if played.fault else program.STATUS_KEYS[played.status]
        )
        row["rubric_program"] = words(key).lower()
        row["rubric_concept_title"] = program.concept_text(played, words)
        if played.history:
            row["rubric_team_title"] = played.history.concept or ""
            row["rubric_final_title"] = program.final_concept_text(played, words)
    return row


def _failures_table(failures: Sequence[CommonFailure], words: Words) -> Markup:
    titles = ["Exercise", "feedback_students", "feedback_call", "feedback_on_call"]
    rows = [
        [failure.exercise, str(failure.students), tag("code", failure.call), str(failure.on_call)]
        for failure in failures
    ]
    return tables.grid("", [words(title) for title in titles], rows, [False, True, False, True], [])
