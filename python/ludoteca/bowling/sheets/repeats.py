"""Counting once the games that were pasted twice: in a row, or in a whole tab."""

from collections import defaultdict
from itertools import groupby
from operator import attrgetter

from ludoteca.bowling.league import Row, problem_row
from ludoteca.bowling.names import is_placeholder, name_key
from ludoteca.errors import NotationError


def game_of(row: Row) -> tuple[object, ...]:
    """Return a value that is equal for a game and for its copy."""
    return name_key(row.bowler or row.team), row.season, row.night, row.score


def without_copied_tabs(rows_by_tab: list[list[Row]]) -> list[Row]:
    """Return the tabs' rows. Those that copy an earlier tab become one row, with a problem.

    A copy may have been changed since, so it is enough that most of its games are in their places.
    """
    kept, sizes = [], {}
    first_tabs: dict[tuple[object, ...], str | None] = {}
    for rows in rows_by_tab:
        if len(rows_by_tab) == 1 or not rows:
            kept += rows
            continue
        tab, games = rows[0].tab, [row for row in rows if row.score and not _may_repeat(row)]
        sizes[tab] = len(games)
        copies = defaultdict(list)
        for place, row in enumerate(games):
            first = first_tabs.setdefault((place, *game_of(row)), tab)
            if first != tab:
                copies[first].append(row)
        for other, same in copies.items():
            if len(same) > min(len(games), sizes[other]) / 2:
                # An absent bowler's lines among the copied ones are copies too.
                end = same[-1] if len(same) < len(games) else rows[-1]
                absent = [
                    it for it in rows if _may_repeat(it) and it.line_number <= end.line_number
                ]
                copied = set(map(id, same + absent))
                rows = [row for row in rows if id(row) not in copied]
                kept.append(problem_row(same[0], NotationError("tab_repeated", other=other)))
        kept += rows
    return kept


def without_repeated_rows(rows: list[Row]) -> list[Row]:
    """Return the rows. A line that repeats several games becomes one row, with a problem."""
    kept: list[Row] = []
    firsts: dict[tuple[object, ...], Row] = {}
    for _, group in groupby(rows, attrgetter("line_number", "tab", "night")):
        row, *others = series = list(group)
        first = row
        if others and row.total and not _may_repeat(row):
            # With no night, only the line's other cells can tell two nights apart.
            when = row.night or tuple((row.cells or {}).values())
            whose = name_key(row.bowler), name_key(row.team)
            first = firsts.setdefault((whose, row.season, when, *[it.total for it in series]), row)
        if first is row:
            kept += series
        else:
            line = f"{first.line_number} [{first.tab}]" if first.tab else first.line_number
            kept.append(problem_row(row, NotationError("row_repeated", line=line)))
    return kept


def _may_repeat(row: Row) -> bool:
    """An absent bowler is given the same score each time."""
    return row.is_absent or is_placeholder(row.bowler)
