"""The readers for tables that give each game's total, and not its balls."""

from collections.abc import Iterator

from ludoteca._core import HIGHEST_BOWLING_SCORE
from ludoteca.bowling.league import Row, Skipped
from ludoteca.bowling.sheets.cells import as_integer, is_blank, is_unplayed
from ludoteca.bowling.sheets.checks import check_recorded, check_total
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.table import Labels, Rows, Series, SheetTable
from ludoteca.bowling.sheets.titles import normalize_title

# A team's total for one game is that of at most this many bowlers.
_LARGEST_TEAM = 8


def highest_total(table: SheetTable) -> int:
    """Return the highest total that one game can have in this table."""
    return HIGHEST_BOWLING_SCORE * (_LARGEST_TEAM if table.has_teams_alone else 1)


def scratch_total(table: SheetTable, line: Line) -> str:
    """Return the line's total, less any handicap. Text that is no number stays as it is."""
    written = table.value(line, "score")
    # A "Total" includes the handicap beside it, but a "Score" does not.
    if "handicap" in table.used and (recorded := as_integer(written)):
        title = table.header.titles[table.used["score"][0]]
        if normalize_title(title) == "total":
            return str(recorded - (as_integer(table.value(line, "handicap")) or 0))
    return written


def read_totals(table: SheetTable, lines: Iterator[Line]) -> Rows:
    """Read a table with one game's total on each line."""
    highest = highest_total(table)
    for line in lines:
        written = scratch_total(table, line)
        if is_unplayed(written):
            yield table.skip(line)
        else:
            total, problem = check_total(written, highest)
            recorded = as_integer(table.value(line, "score"))
            yield table.make_row(line, problem, recorded=recorded, total=total)


def read_series(table: SheetTable, lines: Iterator[Line]) -> Rows:
    """Read a table with a night's games, or several nights', on each line.

    An empty cell, or a 0, is a game not bowled.
    """
    for line in lines:
        labels = table.labels(line)
        rows: list[Row | Skipped] = []
        for series in table.series:
            rows += _rows_of_series(table, line, series, labels)
        yield from rows or [table.skip(line)]


def _rows_of_series(table: SheetTable, line: Line, series: Series, labels: Labels) -> Iterator[Row]:
    cells, written_sum, written_handicap = series.written_in(line)
    highest, played = highest_total(table), [cell for cell in cells if not is_unplayed(cell)]
    games = [check_total(cell, highest) for cell in played]
    pins = sum(total or 0 for total, _ in games)
    handicap = as_integer(written_handicap) or 0
    handicaps = handicap, handicap * len(games), handicap * len(cells)
    wrong_sum = check_recorded(written_sum, pins, handicaps, "series_differs")
    if wrong_sum and not is_blank(written_sum) and not any(problem for _, problem in games):
        # The last game carries the problem. With no games, it gets a row of its own.
        last_total, _ = games.pop() if games else (None, None)
        games.append((last_total, wrong_sum))
    for index, (total, problem) in enumerate(games):
        own_handicap = written_handicap
        if handicap and table.handicap_is_for_series:
            # These shares add up to the handicap exactly.
            own_handicap = str((handicap + index) // len(games))
        yield table.make_row(
            line,
            problem,
            recorded=as_integer(played[index]) if played else None,
            total=total,
            series=series,
            handicap=own_handicap,
            labels=labels,
        )
