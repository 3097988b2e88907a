"""How a student's whole program played, as lines of text and as HTML."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from ludoteca.checker.display import history
from ludoteca.ui.markup import Markup, tag
from ludoteca.words import Words

if TYPE_CHECKING:
    from ludoteca.checker.program_report import Program, ProgramStatus, Screen

LineKind: TypeAlias = Literal["title", "detail", "hint", "warning", "passed", "failed", "unwritten"]

COLOURS = {"passed": "#2f9e44", "failed": "#e5484d", "unwritten": "#c58a00"}
_KINDS: dict[ProgramStatus, LineKind] = {
    "works": "passed",
    "faulty": "failed",
    "absent": "failed",
    "unplayed": "unwritten",
}
STATUS_KEYS = {
    "works": "rubric_works",
    "faulty": "rubric_faulty",
    "absent": "rubric_absent",
    "unplayed": "rubric_unplayed",
}
FAULT_KEYS = {
    "syntax": "rubric_syntax",
    "crash": "rubric_crash",
    "endless": "rubric_endless",
    "illegal_tile": "rubric_illegal_tile",
    "wrong_ending": "rubric_wrong_ending",
    "broken_rule": "rubric_broken_rule",
}
_ITEM_KEYS = {
    "shows_hand": "rubric_shows_hand",
    "shows_table": "rubric_shows_table",
    "announces_result": "rubric_announces_result",
    "plays_again": "rubric_plays_again",
    "checks_input": "rubric_checks_input",
    "visual": "rubric_visual",
    "keeps_rules": "rubric_keeps_rules",
}
_ANSWERS = {True: "rubric_met", False: "rubric_not_met", None: "rubric_unknown"}
_LINE_STYLES = {"title": "margin-top:8px;font-weight:bold", "detail": "margin-left:1em"}
_SCREEN_STYLE = "margin:8px 0 0 1em"
_PRINTED_STYLE = (
    "white-space:pre;overflow-x:auto;margin:4px 0;padding:6px;background:#8882;color:inherit"
)


class ReportLine(NamedTuple):
    """A line of a report. Its `kind` decides its colour."""

    kind: LineKind
    text: str


def lines(
    program: Program, words: Words, transcript_lines: int | None = None
) -> Iterator[ReportLine]:
    """Yield each line about the program.

    `transcript_lines` makes it short: it keeps only the transcript's end, and none of the screens.
    """
    yield ReportLine(_KINDS[program.status], _heading(program, words))
    for sentence in _cause(program, words):
        yield ReportLine("detail", f"    {sentence}")
    for quoted in program.quote:
        yield ReportLine("detail", f"        {quoted}")
    for sentence in _replay(program, words):
        yield ReportLine("detail", f"    {sentence}")
    transcript = program.transcript.splitlines()
    for printed in transcript[-transcript_lines:] if transcript_lines else transcript:
        yield ReportLine("detail", f"    > {printed}")
    screens = list(_screen_lines(program, words))
    if screens and transcript_lines:
        screens = [ReportLine("detail", words("rubric_screens_elsewhere"))]
    for line in [*_rubric(program, words), *screens, *_team_work(program, words)]:
        yield line if line.kind == "title" else ReportLine(line.kind, f"    {line.text}")


def html(program: Program, words: Words) -> Markup:
    """Return the same as `lines`, with the transcript's columns kept in line, and a chart."""
    colour = COLOURS[_KINDS[program.status]]
    parts = [tag("b", _heading(program, words), style=f"color:{colour}")]
    parts += [tag("div", sentence) for sentence in _cause(program, words)]
    if program.quote:
        parts.append(quote_html(program.quote))
    parts += [tag("div", sentence) for sentence in _replay(program, words)]
    if program.transcript:
        parts.append(_printed_html(program.transcript))
    parts += map(_line_html, _rubric(program, words))
    for title, screens in _screens_by_title(program, words).items():
        parts.append(_line_html(ReportLine("title", title)))
        for screen in screens:
            caption = tag("div", words("rubric_screen", **screen))
            parts.append(tag("div", caption, _printed_html(screen["text"]), style=_SCREEN_STYLE))
    parts += map(_line_html, _team_work(program, words))
    if program.history and program.history.work:
        parts.append(tag("div", history.chart(program.history, words), style="margin-top:8px"))
    return tag("div", *parts, style="padding:12px 5px;overflow-wrap:anywhere;font-size:13px")


def quote_html(quoted: Iterable[str]) -> Markup:
    """Return the lines with their columns kept in line. Long ones scroll, and do not wrap."""
    return tag("pre", *(tag("div", line) for line in quoted), style=_PRINTED_STYLE)


def concept_text(program: Program, words: Words) -> str:
    """Return the suggested concept, or the range that is left, as in "B to A"."""
    if program.lowest_concept == program.highest_concept:
        return program.concept or ""
    return words("rubric_range", lowest=program.lowest_concept, highest=program.highest_concept)


def final_concept_text(program: Program, words: Words) -> str:
    """Return the final concept, or the range that is left. It is empty if nothing can be said."""
    lowest, highest = program.lowest_final_concept, program.highest_final_concept
    if lowest == highest:
        return lowest or ""
    return words("rubric_range", lowest=lowest, highest=highest)


def _heading(program: Program, words: Words) -> str:
    heading = f"{words('rubric_program')}: {words(STATUS_KEYS[program.status])}"
    games = words("rubric_games", games=program.games) if program.status == "works" else None
    details = "; ".join(filter(None, [program.file, games]))
    return f"{heading}  ({details})" if details else heading


def _cause(program: Program, words: Words) -> Iterator[str]:
    fault = words(FAULT_KEYS[program.fault]) if program.fault else None
    if cause := ": ".join(filter(None, [fault, program.detail])):
        yield cause
    if program.quote and program.fault != "syntax":
        yield words("path_to_crash")


def _replay(program: Program, words: Words) -> Iterator[str]:
    if program.seed is not None:
        yield words("rubric_game", players=program.players, seed=program.seed)
    if program.answers:
        yield words("rubric_answers", answers=", ".join(map(repr, program.answers)))
    if program.transcript:
        yield words("rubric_transcript")


def _rubric(program: Program, words: Words) -> Iterator[ReportLine]:
    key = "rubric_concept" if program.concept else "rubric_no_concept"
    if program.lowest_concept != program.highest_concept:
        key = "rubric_open_concept"
    yield ReportLine("title", words(key, concept=concept_text(program, words)))
    evidence = program.evidence
    if any(seen is not None for seen in evidence.values()):
        for answer, key in _ANSWERS.items():
            if items := [words(_ITEM_KEYS[item]) for item in evidence if evidence[item] is answer]:
                yield ReportLine("detail", f"{words(key)}: {', '.join(items)}.")
    for note in program.notes:
        yield ReportLine("detail", note)


def _screens_by_title(program: Program, words: Words) -> dict[str, list[Screen]]:
    """Return the screens, each under a title that names the items that it decides."""
    by_title: dict[str, list[Screen]] = {}
    for screen in program.screens:
        items = [words(_ITEM_KEYS[item]) for item in screen["items"]]
        by_title.setdefault(words("rubric_screens", items=items), []).append(screen)
    return by_title


def _screen_lines(program: Program, words: Words) -> Iterator[ReportLine]:
    for title, screens in _screens_by_title(program, words).items():
        yield ReportLine("title", title)
        for screen in screens:
            yield ReportLine("detail", words("rubric_screen", **screen))
            for printed in screen["text"].splitlines():
                yield ReportLine("detail", f"> {printed}")


def _line_html(line: ReportLine) -> Markup:
    return tag("div", line.text, style=_LINE_STYLES[line.kind])


def _printed_html(text: str) -> Markup:
    return quote_html(text.splitlines())


def _team_work(program: Program, words: Words) -> Iterator[ReportLine]:
    if program.history is None:
        return
    yield ReportLine("title", history.heading(program.history, words))
    for sentence in history.authors(program.history, words):
        yield ReportLine("detail", sentence)
    if verdict := history.verdict(program.history, words):
        yield ReportLine("detail", verdict)
    if final := final_concept_text(program, words):
        yield ReportLine("title", words("rubric_final", concept=final))
