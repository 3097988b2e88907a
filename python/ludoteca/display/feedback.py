"""Whole pages that need no other file: a student's report, and the teacher's index."""

from collections.abc import Mapping, Sequence
from urllib.parse import quote

from ludoteca.display import program, tables
from ludoteca.display import report as wording
from ludoteca.display.markup import Markup, tag
from ludoteca.display.report import Fields
from ludoteca.messages import Words

_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
    "<style>:root{color-scheme:light dark}"
    "body{font:16px/1.5 system-ui,sans-serif;max-width:52rem;margin:2rem auto;padding:0 1rem}"
    "h1,p,a{overflow-wrap:anywhere}table{width:100%}body>div,details>div{font-size:15px!important}</style>"
)


def _page(title: str, words: Words, *parts: str) -> str:
    head, body = tag("head", _HEAD, tag("title", title)), tag("body", tag("h1", title), *parts)
    return f"<!doctype html>\n{tag('html', head, body, lang=words.lang)}\n"


def student_page(report: Fields) -> str:
    """It leaves out the path, which tells of the teacher's folders."""
    words = Words(report["lang"])
    mark = tag("p", tag("b", words("report_mark", **report)))
    table = wording.html(report | {"path": None}, with_points=True)
    return _page(report["student"], words, mark, table)


def index_page(pages: Mapping[str, Fields], stumbles: Sequence[Fields], words: Words) -> str:
    """`pages` gives the report in each file."""
    passed = sum(report["ok"] for report in pages.values())
    programs = [report for report in pages.values() if report["program"]]
    more = [words("rubric_program"), words("rubric_concept_title")] if programs else []
    marks = tables.grid(
        words("class_summary", passed=passed, submissions=len(pages)),
        [words(f"feedback_{it}") for it in ("student", "mark", "out_of", "to_fix")] + more,
        [_row(file, report, words) for file, report in pages.items()],
        [False, True, True, False] + [False] * len(more),
        [],
    )
    parts = [tag("p", words("feedback_private")), marks]
    if stumbles:
        titles = [words(f"feedback_{it}") for it in ("students", "call", "on_call")]
        rows = [
            [it["exercise"], str(it["students"]), tag("code", it["call"]), str(it["on_call"])]
            for it in stumbles
        ]
        table = tables.grid("", [words("Exercise"), *titles], rows, [False, True, False, True], [])
        parts += [tag("h2", words("feedback_stumbles")), table]
    if programs:
        parts += [tag("h2", words("rubric_programs")), *(_folded(it, words) for it in programs)]
    return _page(words("feedback_class"), words, *parts)


def _folded(report: Fields, words: Words) -> Markup:
    return tag("details", tag("summary", report["student"]), program.html(report["program"], words))


def _row(file: str, report: Fields, words: Words) -> list[str]:
    faults = [name for name, result in report["results"].items() if result["status"] != "passed"]
    row = [
        tag("a", report["student"], href=quote(file)),
        *(words.format_field(report[it], "g") for it in ("mark", "out_of")),
        report["error"] or ", ".join(faults),
    ]
    if played := report["program"]:
        verdict = words(f"rubric_{played['fault'] or played['status']}")
        row += [verdict.lower(), played["concept"] or ""]
    return row
