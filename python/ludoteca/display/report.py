"""A homework report, in words. It is handed what Report.to_dict() gives."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import Any, TypeAlias

from ludoteca.display import program, tables
from ludoteca.display.markup import Markup, printable, tag
from ludoteca.messages import Words

Fields: TypeAlias = dict[str, Any]


def _facts(result: Fields, words: Words) -> list[tuple[str, str]]:
    names = ("call", "expected", "got")
    return [(words(name), result[name]) for name in names if result[name] is not None]


def _details(result: Fields, report: Fields, words: Words) -> list[str]:
    """How far it was tried, in which form, and in which of a folder's files."""
    count = words("cases" if result["cases"] >= result["total_cases"] else "cases_of", **result)
    is_plain = result["file"] == PurePath(report["path"] or "").name
    details = [count if result["status"] == "passed" else None, result["form"]]
    return list(filter(None, [*details, None if is_plain else result["file"]]))


def _summary(report: Fields, words: Words, with_mark: bool = True) -> str:
    statuses = [result["status"] for result in report["results"].values()]
    count = words("report_summary", passed=statuses.count("passed"), exercises=len(statuses))
    mark = words("report_mark", mark=report["mark"], out_of=report["out_of"])
    is_count = (report["mark"], report["out_of"]) == (statuses.count("passed"), len(statuses))
    return str(report["error"] or (f"{count} {mark}" if with_mark and not is_count else count))


def _footnotes(report: Fields, words: Words) -> list[str]:
    absent = [words("report_absent", names=report["absent"])] if report["absent"] else []
    return [*absent, *report["notes"]]


def _exercise_lines(name: str, report: Fields, words: Words) -> Iterator[tuple[str, str]]:
    result = report["results"][name]
    details = f"  ({'; '.join(details)})" if (details := _details(result, report, words)) else ""
    yield result["status"], f"{words(result['status']):<10} {name}{details}"
    for title, fact in _facts(result, words):
        yield "detail", f"    {title + ':':<10}{fact}"
    if result["hint"]:
        yield "detail", f"    {result['hint']}"
    for warning in result["warnings"]:
        yield "warning", f"    {words('warning', text=warning)}"


def _closing_lines(report: Fields, words: Words) -> Iterator[tuple[str, str]]:
    yield "title", _summary(report, words)
    for note in _footnotes(report, words):
        yield "detail", note
    if report["program"]:
        yield from program.lines(report["program"], words)


def lines(report: Fields) -> Iterator[tuple[str, str]]:
    """Each line, after its kind: "title", a status, "warning" or "detail"."""
    words = Words(report["lang"])
    if report["path"] is not None:
        yield "title", report["path"]
    for name in report["results"]:
        yield from _exercise_lines(name, report, words)
    yield from _closing_lines(report, words)


def exercise_text(name: str, report: Fields) -> str:
    """The lines about one exercise."""
    found = _exercise_lines(name, report, Words(report["lang"]))
    return "\n".join(printable(line) for _, line in found)


def closing_text(report: Fields) -> str:
    """The lines about the work as a whole."""
    return "\n".join(printable(line) for _, line in _closing_lines(report, Words(report["lang"])))


def text(report: Fields) -> str:
    """The report as the console prints it."""
    return "\n".join(printable(line) for _, line in lines(report))


def html(report: Fields, with_points: bool = False) -> str:
    """A row for each exercise. `with_points` gives each row's points, in place of the mark."""
    words = Words(report["lang"])
    code = "white-space:pre-wrap;overflow-wrap:anywhere;background:#8882;color:inherit"
    rows, columns = [], 3 if with_points else 2
    for name, result in report["results"].items():
        colour = program.COLOURS[result["status"]]
        status = tag("b", words(result["status"]), style=f"color:{colour}")
        facts = (
            tag("div", f"{title}: ", tag("code", fact, style=code))
            for title, fact in _facts(result, words)
        )
        notes = [result["hint"], "; ".join(_details(result, report, words))]
        notes += [words("warning", text=warning) for warning in result["warnings"]]
        verdict = tag("div", status, *facts, *(tag("div", it) for it in notes if it))
        points = "/".join(words.format_field(result[it], "g") for it in ("points", "out_of"))
        rows.append([name, verdict, points][:columns])
    heading = [words("Exercise"), words("Result"), words("feedback_points")][:columns]
    caption = ": ".join(filter(None, [report["path"], _summary(report, words, not with_points)]))
    numeric = [False, False, True][:columns]
    table = tables.grid(caption, heading, rows, numeric, _footnotes(report, words))
    return Markup(table + program.html(report["program"], words)) if report["program"] else table
