"""The layouts that give each game's total, and not its throws."""

from collections.abc import Callable, Iterator

from ludoteca.bowling.sheets import cells
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.judging import check_sum, judge_total
from ludoteca.bowling.sheets.table import Rows, Table, sampled
from ludoteca.bowling.sheets.titles import words
from ludoteca.errors import NotationError

_FEWEST_TO_DOUBT_A_COLUMN = 4


def totals(table: Table, lines: Iterator[Line]) -> Rows:
    """A total for each game. One that is titled "total" includes a handicap beside it."""
    sample, lines = sampled(lines)
    listed = table.header.indices("game_list")[:1]
    if any(cells.totals_in(line.cells[at]) for at in listed for line in sample):
        [at] = table.used["games"] = listed
        return _series(table, lines, lambda row: cells.totals_in(row[at]) or [row[at]])
    [column] = table.take("score", 1)
    title = table.header.titles[column]
    if words(title) == "total":
        table.take_one("handicap")
    written = [it for line in sample if not cells.is_blank(it := _scratch(table, line))]
    bad = [it for it in written if judge_total(it)[1]]
    if len(bad) >= _FEWEST_TO_DOUBT_A_COLUMN and len(bad) > 0.7 * len(written):
        raise NotationError("column_holds_no_games", column=title[:40], cell=bad[0][:40])
    return _totals(table, lines)


def series(table: Table, lines: Iterator[Line]) -> Rows:
    """A night's games in each row. An empty cell is a game not bowled."""
    indices = table.take("games")
    return _series(table, lines, lambda row: [cells.one_value(row[at]) for at in indices])


def _scratch(table: Table, line: Line) -> str:
    written = table.value(line, "score")
    recorded = cells.integer(written)
    return written if recorded is None else str(recorded - table.handicap(line))


def _totals(table: Table, lines: Iterator[Line]) -> Rows:
    for line in lines:
        if cells.is_blank(written := table.value(line, "score")):
            yield line
        else:
            total, problem = judge_total(_scratch(table, line))
            yield table.row(line, problem, recorded=cells.integer(written), total=total)


def _series(table: Table, lines: Iterator[Line], read: Callable[[list[str]], list[str]]) -> Rows:
    sample, lines = sampled(lines)
    table.take_one("score", "handicap")
    # A league's points, or its wins and losses, are no sum of the games.
    sums = [it for line in sample if (it := table.value(line, "score"))]
    if sums and not any(map(cells.is_pinfall, sums)):
        del table.used["score"]
    for line in lines:
        games = [judge_total(cell) for cell in read(line.cells) if not cells.is_blank(cell)]
        pins, handicap = sum(total or 0 for total, _ in games), table.handicap(line)
        handicaps, written = (handicap, handicap * len(games)), table.value(line, "score")
        wrong_sum = check_sum(written, pins, handicaps, "series_differs")
        if wrong_sum and not cells.is_blank(written) and not any(problem for _, problem in games):
            games[-1:] = [(games[-1][0] if games else None, wrong_sum)]
        if not games:
            yield line
        for total, problem in games:
            yield table.row(line, problem, recorded=total, total=total, in_series=True)
