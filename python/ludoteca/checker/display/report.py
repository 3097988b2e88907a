"""A homework report, as lines of text and as HTML."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from ludoteca.checker.display import program
from ludoteca.checker.display.program import COLOURS, ReportLine
from ludoteca.ui import tables
from ludoteca.ui.markup import Markup, printable, tag
from ludoteca.words import Words

if TYPE_CHECKING:
    from ludoteca.checker.program_report import Program
    from ludoteca.checker.report import Report, Result

_CODE_STYLE = "white-space:pre-wrap;overflow-wrap:anywhere;background:#8882;color:inherit"
_KEPT_FROM_THE_STUDENT = [
    "call",
    "typed",
    "expected",
    "got",
    "printed",
    "difference",
    "file",
    "form",
]


def lines(report: Report) -> Iterator[ReportLine]:
    """Yield each line of the report, with its kind."""
    # A line with only a dot, for the present folder, would look like a slip.
    if report.path and report.path != ".":
        yield ReportLine("title", report.path)
    if report.error:
        yield ReportLine("failed", report.error)
        yield from _quote_lines(report.error, report)
    # The error is the cause of each exercise that is unwritten and has no hint.
    for name, result in results_to_show(report).items():
        if not report.error or result.status != "unwritten" or result.hint:
            yield from _exercise_lines(name, report)
    if not report.error:
        yield ReportLine("title", summary(report))
    elif report.mark:
        yield ReportLine("title", mark_sentence(report))
    yield from _lines_below_summary(report)


def results_to_show(report: Report) -> dict[str, Result]:
    """Return every result, or in a report that goes in steps, those up to the next step to take."""
    shown = {}
    for name, result in report.results.items():
        shown[name] = result
        if report.in_steps and result.status != "passed":
            break
    return shown


def for_student(report: Report) -> Report:
    """Return the report with only the verdicts and the hints of its hidden exercises."""
    results = dict(report.results)
    for name, result in results.items():
        if result.hidden:
            unsaid: dict[str, Any] = dict.fromkeys(_KEPT_FROM_THE_STUDENT)
            results[name] = replace(result, warnings=[], **unsaid)
    return replace(report, results=results)


def text(report: Report) -> str:
    """Return the report as the console prints it."""
    return _joined(lines(report))


def exercise_text(name: str, report: Report) -> str:
    """Return the lines about one exercise. A step that is not yet reached has none."""
    return _joined(_exercise_lines(name, report)) if name in results_to_show(report) else ""


def closing_text(report: Report) -> str:
    """Return the lines about the work as a whole."""
    title = summary(report)
    quote = _quote_lines(title, report)
    return _joined([ReportLine("title", title), *quote, *_lines_below_summary(report)])


def mark_sentence(report: Report) -> str:
    """Return a sentence such as "Mark: 4 of 10."."""
    words = Words(report.lang)
    if report.mark is None:
        return words("report_no_mark")
    return words("report_mark", mark=report.mark, out_of=report.out_of)


def fraction(points: float, out_of: float, words: Words) -> str:
    """Return the points as in "4/10"."""
    return f"{words.format_field(points, 'g')}/{words.format_field(out_of, 'g')}"


def html(report: Report, with_points: bool = False) -> str:
    """Return a table with a row for each exercise.

    `with_points` adds a column of points, and leaves the mark out of the caption.
    """
    words = Words(report.lang)
    heading, is_numeric = [words("Exercise"), words("Result")], [False, False]
    results = results_to_show(report)
    rows = [[name, _verdict_html(result, report)] for name, result in results.items()]
    if with_points:
        heading.append(words("feedback_points"))
        is_numeric.append(True)
        for row, result in zip(rows, results.values(), strict=True):
            row.append(fraction(result.points, result.out_of, words))
    caption = ": ".join(filter(None, [report.path, summary(report, with_mark=not with_points)]))
    notes: list[str] = [tag("div", note, _quote_html(note, report)) for note in footnotes(report)]
    if report.error in report.quotes:
        # In the caption, a long line of code would stretch the table.
        table = tables.grid("", heading, rows, is_numeric, notes)
        error = tag("b", caption), _quote_html(report.error, report)
        table = Markup(tag("div", *error, style="padding:4px 5px;font-size:13px") + table)
    else:
        table = tables.grid(caption, heading, rows, is_numeric, notes)
    if report.program is None:
        return table
    return Markup(table + program.html(program_to_show(report.program, report), words))


def program_to_show(played: Program, report: Report) -> Program:
    """Return the program's verdict, without a syntax error that the report has given already."""
    if played.detail in report.quotes:
        played = replace(played, quote=[])
    return replace(played, detail=None) if played.detail == report.error else played


def _quote_lines(sentence: str, report: Report) -> list[ReportLine]:
    return [ReportLine("detail", f"    {line}") for line in report.quotes.get(sentence, [])]


def _quote_html(sentence: str, report: Report) -> str:
    return program.quote_html(report.quotes[sentence]) if sentence in report.quotes else ""


def _joined(lines: Iterable[ReportLine]) -> str:
    return "\n".join(printable(line.text) for line in lines)


def _exercise_lines(name: str, report: Report) -> Iterator[ReportLine]:
    result, words = report.results[name], Words(report.lang)
    heading = f"{words(result.status):<10} {name}"
    details = _details(result, report)
    yield ReportLine(result.status, f"{heading}  ({details})" if details else heading)
    for title, fact in failing_case(result, words):
        first, *rest = fact.split("\n")
        yield ReportLine("detail", f"    {title + ':':<10}{first}")
        yield from (ReportLine("detail", f"    {'':<10}{line}") for line in rest)
    if result.difference:
        yield ReportLine("detail", f"    {result.difference}")
    if result.hint:
        yield ReportLine("hint", f"    {result.hint}")
    for warning in result.warnings:
        yield ReportLine("warning", f"    {words('warning', text=warning)}")


def _lines_below_summary(report: Report) -> Iterator[ReportLine]:
    for note in footnotes(report):
        yield ReportLine("detail", note)
        yield from _quote_lines(note, report)
    if report.program:
        yield from program.lines(program_to_show(report.program, report), Words(report.lang))


def _verdict_html(result: Result, report: Report) -> Markup:
    words = Words(report.lang)
    status = tag("b", words(result.status), style=f"color:{COLOURS[result.status]}")
    facts = [
        tag("div", f"{title}: ", tag("code", _with_line_breaks(fact), style=_CODE_STYLE))
        for title, fact in failing_case(result, words)
    ]
    if result.difference:
        # The difference may be one space.
        facts.append(tag("div", result.difference, style="white-space:pre-wrap"))
    notes = [result.hint, _details(result, report)]
    notes += [words("warning", text=warning) for warning in result.warnings]
    return tag("div", status, *facts, *(tag("div", note) for note in notes if note))


def _with_line_breaks(text: str) -> Markup:
    return Markup("<br>".join(escape(printable(line)) for line in text.split("\n")))


def failing_case(result: Result, words: Words) -> list[tuple[str, str]]:
    """Return the call, both answers and what was typed and printed, each after its title."""
    facts = {
        "call": result.call,
        "call_typed": result.typed,
        "expected": result.expected,
        "got": result.got,
        "call_printed": result.printed,
    }
    return [(words(key), fact) for key, fact in facts.items() if fact is not None]


def _details(result: Result, report: Report) -> str:
    """Return how far the function was tried, in which form, and in which of a folder's files."""
    details: list[str | None] = []
    if result.status == "passed":
        details.append(Words(report.lang)("cases", cases=result.cases))
    elif result.hidden and result.status == "failed":
        details.append(Words(report.lang)("hidden_cases"))
    details.append(result.form)
    if result.file != PurePath(report.path or "").name:
        details.append(result.file)
    return "; ".join(filter(None, details))


def summary(report: Report, with_mark: bool = True) -> str:
    """Return the report's error, or else how many exercises passed."""
    if report.error:
        return report.error
    passed, exercises = len(report.named("passed")), len(report.results)
    count = Words(report.lang)("report_summary", passed=passed, exercises=exercises)
    # If each exercise is worth one point, the mark would only repeat the count.
    if not with_mark or (report.mark, report.out_of) == (passed, exercises):
        return count
    return f"{count} {mark_sentence(report)}"


def footnotes(report: Report) -> list[str]:
    """Return the notes about the work as a whole."""
    words, notes = Words(report.lang), []
    if report.late:
        notes.append(words("handed_in_late"))
    if report.absent and not report.error:
        notes.append(words("report_absent", names=report.absent))
    return notes + report.notes
