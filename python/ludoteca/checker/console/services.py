"""One report, as the result file of a grading service. A report in doubt gives no score."""

import json
from dataclasses import replace

from ludoteca.checker.display import report as report_display
from ludoteca.checker.report import Report

_PRAIRIELEARN_BYTES = 1_000_000


def gradescope(report: Report) -> str:
    """Return Gradescope's results.json. Its texts hold students' values, so they are plain."""
    report = report_display.for_student(report)
    if report.mark is None:
        return json.dumps({"output": _why_no_score(report), "output_format": "text"}, indent=2)
    tests = [
        {
            "name": name,
            "score": result.points,
            "max_score": result.out_of,
            "status": "passed" if result.status == "passed" else "failed",
            "output": report_display.exercise_text(name, report),
        }
        for name, result in report.results.items()
    ]
    formats = dict.fromkeys(["output_format", "test_output_format", "test_name_format"], "text")
    whole = {"score": report.mark, "output": report_display.closing_text(report)}
    return json.dumps(whole | formats | {"tests": tests}, indent=2)


def prairielearn(report: Report) -> str:
    """Return PrairieLearn's results.json, with the texts cut short enough for its size limit."""
    report, longest = report_display.for_student(report), _PRAIRIELEARN_BYTES
    # JSON is written in ASCII, so a letter is a byte.
    while len(text := _prairielearn(report, longest)) >= _PRAIRIELEARN_BYTES and longest:
        longest //= 2
    return text


def _prairielearn(report: Report, longest: int) -> str:
    """If `longest` is 0, there is no room for any text, so only the score is kept."""

    def cut(text: str) -> str:
        return text if len(text) <= longest else f"{text[:longest]}..."

    if report.mark is None:
        why = cut(_why_no_score(report))
        return json.dumps({"gradable": False, "format_errors": [why]}, indent=2)
    message = cut(report_display.closing_text(report))
    if report.error and len(report.named("unwritten")) == len(report.results):
        return json.dumps({"gradable": False, "format_errors": [message]}, indent=2)
    tests = [
        {
            "name": name,
            "points": result.points,
            "max_points": result.out_of,
            "message": cut(report_display.exercise_text(name, report)),
        }
        for name, result in report.results.items()
        if longest
    ]
    score = report.mark / report.out_of if report.mark else float(report.ok)
    whole = {"gradable": True, "score": score, "message": message, "tests": tests}
    return json.dumps(whole, indent=2)


def _why_no_score(report: Report) -> str:
    """Return the doubt, and then what was found. The path would show the service's own folders."""
    return report_display.text(replace(report, path=None))


FORMATS = {"gradescope": gradescope, "prairielearn": prairielearn}
