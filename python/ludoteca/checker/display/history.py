"""A repository's history and its team-work concept: in sentences, and as a chart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from typing import TYPE_CHECKING

from ludoteca.ui import tables
from ludoteca.ui.markup import Markup, tag
from ludoteca.words import Words

if TYPE_CHECKING:
    from ludoteca.checker.program_report import History

_REASON_KEYS = {
    "no_code": "team_no_code",
    "shallow": "team_shallow",
    "fewer_authors": "team_fewer_authors",
    "maybe_starter": "team_maybe_starter",
    "few_commits": "team_few_commits",
    "one_hour": "team_one_hour",
    "few_days": "team_few_days",
    "one_day": "team_one_day",
    "steady": "team_steady",
}
_TITLE_KEYS = ("team_column_day", "team_column_author", "team_column_commits", "team_column_lines")
_MOST_ROWS = 200
# Each of these stands out from a white page and from a black one.
_COLOURS = ("#3b82d6", "#c9741a", "#2f9e8f", "#a666d1", "#858585")


def heading(history: History, words: Words) -> str:
    """Return a sentence with the days that the commits span."""
    if history.days == 1:
        return words("rubric_history_of_one_day", first=history.first)
    return words("rubric_history" if history.commits else "rubric_no_history", **vars(history))


def authors(history: History, words: Words) -> Iterator[str]:
    """Yield a line for each author, with their commits and their lines of code."""
    for author, count in history.commits.items():
        line = words("rubric_commits", author=author, count=count)
        if own := [day for day in history.work if day["author"] == author]:
            commits, lines = sum(day["commits"] for day in own), sum(day["lines"] for day in own)
            line += words("rubric_code", commits=commits, lines=lines, days=len(own))
        yield line


def verdict(history: History, words: Words) -> str | None:
    """Return the team-work concept and the reason for it. An old pickle has neither."""
    if history.reason is None:
        return words("team_shallow") if history.is_shallow else None
    by_day: Counter[str] = Counter()
    for day in history.work:
        by_day[day["day"]] += day["lines"]
    reason = words(
        _REASON_KEYS[history.reason],
        students=history.students,
        authors=len({day["author"] for day in history.work}),
        commits=sum(day["commits"] for day in history.work),
        days=len(by_day),
        lines=by_day.total(),
        in_a_day=max(by_day.values(), default=0),
        in_an_hour=history.most_lines_in_an_hour,
    )
    key = "team_concept" if history.concept else "team_no_concept"
    return words(key, concept=history.concept, reason=reason)


def chart(history: History, words: Words) -> Markup:
    """Return a table with a row for each author's day, and a bar for its lines."""
    colours = dict(zip(history.commits, cycle(_COLOURS)))
    most = max([1, *(day["lines"] for day in history.work)])
    rows, previous = [], None
    for day in history.work[:_MOST_ROWS]:
        date = tag("span", "" if day["day"] == previous else day["day"], style="white-space:nowrap")
        numbers = [words.format_field(count, ",") for count in (day["commits"], day["lines"])]
        bar = _bar(day["lines"] / most, colours[day["author"]])
        rows.append([date, tag("div", day["author"], bar), *numbers])
        previous = day["day"]
    titles = [words(key) for key in _TITLE_KEYS]
    omitted = len(history.work) - len(rows)
    notes = [words("rows_omitted", count=omitted)] if omitted else []
    is_numeric = [False, False, True, True]
    table = tables.grid(words("team_chart"), titles, rows, is_numeric, notes)
    return tag("div", table, style="overflow-wrap:normal")


def _bar(share: float, colour: str) -> Markup:
    # A border, unlike a background, is also printed on paper.
    bar = tag("div", style=f"width:{share:.1%};border-top:.6em solid {colour}")
    return tag("div", bar, aria_hidden="true", style="width:min(20em,25vw)")
