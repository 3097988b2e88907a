"""The readers for tables that give each game's total, and not its balls."""

from collections.abc import Iterator

from ludoteca._core import HIGHEST_BOWLING_SCORE
from ludoteca.bowling.league import Row
from ludoteca.bowling.sheets.cells import as_integer, as_single_value, is_blank, split_series
from ludoteca.bowling.sheets.checks import check_recorded, check_total
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.table import Labels, Rows, Series, SheetTable
from ludoteca.bowling.sheets.titles import normalize_title

# A team's total for one game is that of at most this many bowlers.
_LARGEST_TEAM = 8


def highest_total(table: SheetTable) -> int:
    """Return the highest total that one game can have in this table."""
    return HIGHEST_BOWLING_SCORE * (_LARGEST_TEAM if table.has_teams_alone else 1)


def scratch_totals(table: SheetTable, lines: Iterator[Line]) -> Iterator[tuple[Line, str]]:
    """Yield each line with its total, less any handicap. Text that is no number stays as it is."""
    # A "Total" includes the handicap beside it, but a "Score" does not.
    includes_handicap = normalize_title(table.header.titles[table.used["score"][0]]) == "total"
    for line in lines:
        written = table.value(line, "score")
        recorded = as_integer(written)
        if includes_handicap and recorded is not None:
            written = str(recorded - (as_integer(table.value(line, "handicap")) or 0))
        yield line, written


def read_totals(table: SheetTable, lines: Iterator[Line]) -> Rows:
    """Read a table with one game's total on each line."""
    for line, written in scratch_totals(table, lines):
        if is_blank(written):
            yield line
        else:
            total, problem = check_total(written, highest_total(table))
            recorded = as_integer(table.value(line, "score"))
            yield table.make_row(line, problem, recorded=recorded, total=total)


def read_series(table: SheetTable, lines: Iterator[Line]) -> Rows:
    """Read a table with a night's games, or several nights', on each line.

    An empty cell is a game not bowled.
    """
    for line in lines:
        labels = table.labels(line)
        rows: list[Row | Line] = []
        for series in table.series:
            rows += _rows_of_series(table, line, series, labels)
        yield from rows or [line]


def _rows_of_series(table: SheetTable, line: Line, series: Series, labels: Labels) -> Iterator[Row]:
    cells = [as_single_value(line.cells[position]) for position in series.games]
    if table.layout == "series_in_a_cell":
        cells = split_series(cells[0]) or cells
    highest = highest_total(table)
    games = [check_total(cell, highest) for cell in cells if not is_blank(cell)]
    pins = sum(total or 0 for total, _ in games)
    written_sum, written_handicap = _value(line, series.total), _value(line, series.handicap)
    handicap = as_integer(written_handicap) or 0
    wrong_sum = check_recorded(
        written_sum, pins, (handicap, handicap * len(games)), "series_differs"
    )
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
            recorded=total,
            total=total,
            series=series,
            handicap=own_handicap,
            labels=labels,
        )


def _value(line: Line, position: int | None) -> str:
    return "" if position is None else as_single_value(line.cells[position])
