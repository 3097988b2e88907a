"""Finding tables and lines that only add up other games, which would then count twice."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from ludoteca.bowling.league import Row
from ludoteca.bowling.sheets.table import SheetTable

_MOST_LINES_IN_A_SUM = 8


def adds_up_other_tables(table: SheetTable, rows: list[Row], all_rows: list[Row]) -> bool:
    """Return whether the table's `rows` are totals of games that the file's other tables have."""
    if len(rows) == len(all_rows):
        return False
    if table.has_teams_alone and any(row.bowler for row in all_rows):
        return True
    if table.layout != "totals" or not has_one_row_each(rows):
        return False
    own = set(map(id, rows))
    elsewhere = defaultdict(list)
    for row in all_rows:
        if id(row) not in own and row.score is not None:
            elsewhere[_owner(row)].append(row.score)
    sums = [
        len(elsewhere[_owner(row)]) > 1 and row.recorded == sum(elsewhere[_owner(row)])
        for row in rows
    ]
    return sum(sums) > len(rows) / 2


def has_one_row_each(rows: list[Row]) -> bool:
    """Return whether no bowler, or no team with no bowlers, has more than one of the rows."""
    return len(set(map(_owner, rows))) == len(rows)


def lines_that_add_up(rows: list[Row]) -> Iterator[int]:
    """Yield the number of each line whose every game is the sum of a few lines above."""
    above: list[list[int]] = []
    for number, own_rows in groupby(rows, attrgetter("line_number")):
        games = [row.total or 0 for row in own_rows]
        # One game might be such a sum by chance.
        if len(games) > 1 and _is_sum_of_last(games, above):
            yield number
        del above[:-_MOST_LINES_IN_A_SUM]
        above.append(games)


def _is_sum_of_last(games: list[int], above: list[list[int]]) -> bool:
    first_games = 0
    for count, earlier in enumerate(reversed(above), 1):
        first_games += earlier[0]
        if first_games >= games[0]:
            return count > 1 and list(map(sum, zip(*above[-count:], strict=False))) == games
    return False


def _owner(row: Row) -> str:
    return (row.bowler or row.team or "").casefold()
