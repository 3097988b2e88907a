"""Reports at the console: one in full, or a class in short."""

from collections.abc import Sequence

from ludoteca.checker.classroom.submissions import Roster
from ludoteca.checker.classroom.summary import stumbles
from ludoteca.checker.report import Report
from ludoteca.console.terminal import Terminal
from ludoteca.display import program
from ludoteca.display import report as wording

_STYLES = {
    "passed": "green",
    "failed": "bold red",
    "unwritten": "yellow",
    "warning": "yellow",
    "title": "bold",
}
_MOST_STUMBLES = 5
_TRANSCRIPT_LINES = 3


def name_what_is_no_work(terminal: Terminal, roster: Roster) -> None:
    """On standard error, so that a program can read the rest."""
    for key, names in [("skipped_files", roster.skipped), ("helper_files", roster.helpers)]:
        if names:
            terminal.complain(terminal.words(key, names=names))


def show_report(terminal: Terminal, report: Report) -> None:
    """Each exercise."""
    for kind, line in wording.lines(report.to_dict()):
        terminal.write(line, _STYLES.get(kind, ""))


def show_class(terminal: Terminal, reports: Sequence[Report]) -> None:
    """Each student's mark and what cost it, and then what failed most."""
    words = terminal.words
    for report in reports:
        mark = "/".join(words.format_field(it, "g") for it in (report.mark, report.out_of))
        terminal.write(f"{mark:<7} {report.student}", "green" if report.ok else "bold red")
        named = {status: report.named(status) for status in ("failed", "unwritten")}
        lines = [f"{words(status)}: {', '.join(it)}" for status, it in named.items() if it]
        if report.error and len(named["unwritten"]) == len(report.results):
            lines = []
        if warned := [name for name, result in report.results.items() if result.warnings]:
            lines.append(words("warning", text=", ".join(warned)))
        lines += filter(None, [report.error, *report.notes])
        if played := report.to_dict()["program"]:
            lines += [line for _, line in program.lines(played, words, _TRANSCRIPT_LINES)]
        for line in lines:
            terminal.write(f"        {line}")
    terminal.show()
    passed_all = sum(report.ok for report in reports)
    terminal.say("class_summary", style="bold", passed=passed_all, submissions=len(reports))
    for stumble in stumbles(reports)[:_MOST_STUMBLES]:
        terminal.write(words("stumble", **stumble._asdict()))
