"""Finding tables and lines that only add up other games, which would then count twice."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from ludoteca.bowling.league import Row
from ludoteca.bowling.names import name_key
from ludoteca.bowling.sheets.table import SheetTable

_MOST_LINES_IN_A_SUM = 8


def adds_up_other_tables(table: SheetTable, rows: list[Row], all_rows: list[Row]) -> bool:
    """Return whether the table's `rows` are totals of games that the file's other tables have."""
    if len(rows) == len(all_rows):
        return False
    if table.has_teams_alone and any(row.bowler for row in all_rows):
        return True
    if table.layout != "totals" or len(set(map(_owner, rows))) < len(rows):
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


def lines_that_add_up(rows: list[Row]) -> Iterator[int]:
    """Yield the number of each line whose every game is the sum of a few lines above."""
    above: list[list[int]] = []
    for number, own_rows in groupby(rows, attrgetter("line_number")):
        games = [row.recorded or 0 for row in own_rows]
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


def lines_named_after_teams(rows: list[Row]) -> dict[int, bool]:
    """Return the lines that may be a team's subtotal, each with whether it surely is.

    A team may also be named after one of its bowlers, whose pins are then far below the others'.
    """
    teams = {name_key(team) for team in {row.team for row in rows} if team}
    names = {name for name in {row.bowler for row in rows} if name_key(name) in teams}
    if not names:
        return {}
    named, mates = defaultdict(list), defaultdict(list)
    for row in rows:
        if row.bowler in names and name_key(row.team) in ("", name_key(row.bowler)):
            named[name_key(row.bowler), row.season, row.night].append(row)
        else:
            mates[name_key(row.team), row.season, row.night].append(row)
    lines: dict[int, bool] = {}
    for team_and_night, own in named.items():
        others = mates[team_and_night]
        pins, their_pins = sum(map(_pins, own)), sum(map(_pins, others))
        is_sum = pins - their_pins in (0, sum(row.handicap or 0 for row in others))
        is_near = len(set(map(_owner, others))) > 1 and pins > their_pins * 3 / 4
        if others and (is_sum or is_near):
            lines |= dict.fromkeys([row.line_number for row in own], is_sum)
    return lines


def _pins(row: Row) -> int:
    return row.score or row.recorded or 0


def _owner(row: Row) -> str:
    return name_key(row.bowler or row.team)
