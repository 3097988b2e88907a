"""One report, as the result file of a grading service."""

import json

from ludoteca.checker.report import Report
from ludoteca.display import report as wording

_PRAIRIELEARN_BYTES = 1_000_000


def gradescope(report: Report) -> str:
    """Its results.json. Every text is marked as plain, since students' values are in it."""
    fields = report.to_dict()
    tests = [
        {
            "name": name,
            "score": result.points,
            "max_score": result.out_of,
            "status": "passed" if result.status == "passed" else "failed",
            "output": wording.exercise_text(name, fields),
        }
        for name, result in report.results.items()
    ]
    formats = dict.fromkeys(["output_format", "test_output_format", "test_name_format"], "text")
    whole = {"score": report.mark, "output": wording.closing_text(fields)}
    return json.dumps(whole | formats | {"tests": tests}, indent=2)


def prairielearn(report: Report) -> str:
    """Its results.json, with the texts cut as short as its limit needs."""
    longest = _PRAIRIELEARN_BYTES
    # JSON is written in ASCII, so a letter is a byte.
    while len(text := _prairielearn(report, longest)) >= _PRAIRIELEARN_BYTES and longest:
        longest //= 2
    return text


def _prairielearn(report: Report, longest: int) -> str:
    """With no room for any text, it leaves out the tests and keeps the score."""

    def cut(text: str) -> str:
        return text if len(text) <= longest else f"{text[:longest]}..."

    fields = report.to_dict()
    message = cut(wording.closing_text(fields))
    if report.error and len(report.named("unwritten")) == len(report.results):
        return json.dumps({"gradable": False, "format_errors": [message]}, indent=2)
    tests = [
        {
            "name": name,
            "points": result.points,
            "max_points": result.out_of,
            "message": cut(wording.exercise_text(name, fields)),
        }
        for name, result in report.results.items()
        if longest
    ]
    score = report.mark / report.out_of if report.out_of else float(report.ok)
    whole = {"gradable": True, "score": score, "message": message, "tests": tests}
    return json.dumps(whole, indent=2)


FORMATS = {"gradescope": gradescope, "prairielearn": prairielearn}
