"""Showing reports at the console: one student's in full, or a class's in short."""

from collections.abc import Iterator, Sequence

from ludoteca.checker.display import program
from ludoteca.checker.display import report as report_display
from ludoteca.checker.report import Report, common_failures
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.checker.working_copy import confinement_notice
from ludoteca.ui.terminal import Terminal
from ludoteca.words import Words

_STYLES = {
    "passed": "green",
    "failed": "bold red",
    "unwritten": "yellow",
    "warning": "yellow",
    "title": "bold",
}
_MOST_FAILURES = 5
_TRANSCRIPT_LINES = 3


def say_what_was_left_open(terminal: Terminal, supervisor: Supervisor) -> None:
    """Say so on standard error if the work that the supervisor ran was not fully confined."""
    if notice := confinement_notice(supervisor, terminal.words):
        terminal.complain(notice)


def show_report(terminal: Terminal, report: Report) -> None:
    """Print the verdict on each exercise."""
    for line in report_display.lines(report):
        if line.kind == "hint":
            terminal.write_wrapped(line.text)
        else:
            terminal.write(line.text, _STYLES.get(line.kind, ""))


def show_class(terminal: Terminal, reports: Sequence[Report]) -> None:
    """Print each student's mark and what it lacks, the commonest failures, and who has no mark."""
    words = terminal.words
    for report in reports:
        mark = "-"
        if report.mark is not None:
            mark = report_display.fraction(report.mark, report.out_of, words)
        terminal.write(f"{mark:<7} {report.student}", "green" if report.ok else "bold red")
        for line in _short_report(report, words):
            terminal.write(f"        {line}")
    terminal.show()
    passed = sum(report.ok for report in reports)
    terminal.say("class_summary", style="bold", passed=passed, submissions=len(reports))
    for failure in common_failures(reports)[:_MOST_FAILURES]:
        if failure.students == 1:
            key = "common_failure_of_one"
        else:
            key = (
                "common_failure_of_all" if failure.on_call == failure.students else "common_failure"
            )
        terminal.write(words(key, **failure._asdict()))
    if unmarked := [report for report in reports if report.mark is None]:
        terminal.show()
        terminal.say("class_unmarked", style="bold", count=len(unmarked))
        for report in unmarked:
            terminal.say("class_unmarked_one", "yellow", student=report.student, why=report.error)


def explain_missing_marks(terminal: Terminal, reports: Sequence[Report]) -> None:
    """Say on standard error how many reports have no mark, and show or offer the tracebacks."""
    terminal.complain(terminal.words("unmarked", count=len(reports)))
    terminal.offer_tracebacks(report.traceback for report in reports)


def _short_report(report: Report, words: Words) -> Iterator[str]:
    if report.late:
        yield words("handed_in_late")
    if report.mark is None:
        yield words("class_see_below")
    elif report.error:
        yield report.error
    # If nothing could be judged, the error says all that there is to say.
    if not report.error or len(report.named("unwritten")) < len(report.results):
        shown = report_display.results_to_show(report)
        for status in ("failed", "unwritten"):
            if names := [name for name in report.named(status) if name in shown]:
                yield f"{words(status)}: {', '.join(names)}"
    if warned := [name for name, result in report.results.items() if result.warnings]:
        yield words("warning", text=", ".join(warned))
    yield from report.notes
    if report.program:
        played = report_display.program_to_show(report.program, report)
        for line in program.lines(played, words, _TRANSCRIPT_LINES):
            yield line.text
