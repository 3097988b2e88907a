"""How a student's whole program played, in words. It is handed a report's "program"."""

from collections.abc import Iterator
from typing import Any

from ludoteca.display.markup import Markup, tag
from ludoteca.messages import Words

COLOURS = {"passed": "#2f9e44", "failed": "#e5484d", "unwritten": "#c58a00"}
_KINDS = {"works": "passed", "faulty": "failed", "absent": "failed", "unplayed": "unwritten"}
_ANSWERS = {True: "rubric_yes", False: "rubric_no", None: "rubric_unknown"}


def _heading(program: dict[str, Any], words: Words) -> str:
    games = words("rubric_games", **program) if program["status"] == "works" else None
    details = "; ".join(filter(None, [program["file"], games]))
    status = f"{words('rubric_program')}: {words('rubric_' + program['status'])}"
    return status + (f"  ({details})" if details else "")


def _cause(program: dict[str, Any], words: Words) -> Iterator[str]:
    fault = program["fault"] and words(f"rubric_{program['fault']}")
    if cause := ": ".join(filter(None, [fault, program["detail"]])):
        yield cause
    if program["seed"] is not None:
        yield words("rubric_game", **program)
    if program["transcript"]:
        yield words("rubric_transcript")


def _rubric(program: dict[str, Any], words: Words) -> Iterator[tuple[str, str]]:
    yield "title", words("rubric_concept" if program["concept"] else "rubric_no_concept", **program)
    evidence = program["evidence"]
    if any(seen is not None for seen in evidence.values()):
        for answer, key in _ANSWERS.items():
            if items := [words(f"rubric_{it}") for it in evidence if evidence[it] is answer]:
                yield "detail", f"{words(key)}: {', '.join(items)}."
    if history := program["history"]:
        yield "title", words("rubric_history", **history)
        for author, count in history["commits"].items():
            yield "detail", words("rubric_commits", author=author, count=count)
        if history["is_shallow"]:
            yield "detail", words("rubric_shallow")


def lines(program: dict[str, Any], words: Words, last: int = 0) -> Iterator[tuple[str, str]]:
    """Each line, after its kind, as in a report. `last` keeps only so much of the transcript."""
    yield _KINDS[program["status"]], _heading(program, words)
    for line in _cause(program, words):
        yield "detail", f"    {line}"
    for line in program["transcript"].splitlines()[-last:]:
        yield "detail", f"    > {line}"
    for kind, line in _rubric(program, words):
        yield kind, line if kind == "title" else f"    {line}"


def html(program: dict[str, Any], words: Words) -> Markup:
    """The same, with the transcript's columns kept."""
    colour = COLOURS[_KINDS[program["status"]]]
    parts = [tag("b", _heading(program, words), style=f"color:{colour}")]
    parts += [tag("div", line) for line in _cause(program, words)]
    if screen := [tag("div", line) for line in program["transcript"].splitlines()]:
        style = "overflow-x:auto;margin:4px 0;padding:6px;background:#8882;color:inherit"
        parts.append(tag("pre", *screen, style=style))
    styles = {"title": "margin-top:8px;font-weight:bold", "detail": "margin-left:1em"}
    parts += [tag("div", line, style=styles[kind]) for kind, line in _rubric(program, words)]
    return tag("div", *parts, style="padding:12px 5px;overflow-wrap:anywhere;font-size:13px")
