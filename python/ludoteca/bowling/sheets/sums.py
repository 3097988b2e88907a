"""Finding tables and lines that only add up other games, which would then count twice."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from ludoteca.bowling.league import Row
from ludoteca.bowling.names import name_key
from ludoteca.bowling.sheets.table import SheetTable

_MOST_LINES_IN_A_SUM = 8


class AllGames:
    """The games of all the tables, by their bowler, or else by their team."""

    def __init__(self, rows: list[Row]) -> None:
        self._has_bowlers = any(row.bowler for row in rows)
        self._games = Counter(_owner(row) for row in rows if row.score)
        self._pins: Counter[str] = Counter()
        for row in rows:
            self._pins[_owner(row)] += row.score or 0

    def are_added_up_in(self, table: SheetTable | None, rows: list[Row]) -> bool:
        """Return whether this table's rows are only the totals of the other tables' games."""
        if table and table.has_teams_alone and self._has_bowlers:
            return True
        if not table or table.layout != "totals" or len(set(map(_owner, rows))) < len(rows):
            return False
        return sum(map(self._is_a_total, rows)) > len(rows) / 2

    def _is_a_total(self, row: Row) -> bool:
        other_games = self._games[_owner(row)] - bool(row.score)
        return other_games > 1 and row.recorded == self._pins[_owner(row)] - (row.score or 0)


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
    rest = sum(games)
    for count, earlier in enumerate(reversed(above), 1):
        rest -= sum(earlier)
        if rest < 0:
            break
        if rest == 0:
            # What the whole lines leave over must be the games of someone who missed one.
            whole = [line for line in above[-count:] if len(line) == len(games)]
            others = [game for line in above[-count:] if line not in whole for game in line]
            left = [total - sum(column) for total, *column in zip(games, *whole, strict=True)]
            return count > 1 and list(filter(None, left)) == others
    return False


def lines_named_after_teams(rows: list[Row]) -> dict[int, bool]:
    """Return the lines that may be a team's subtotal, each with whether it surely is.

    A team may also be named after one of its bowlers, whose pins are then far below the others'.
    """
    teams = {name_key(team) for team in {row.team for row in rows} if team}
    names = {name for name in {row.bowler for row in rows} if name_key(name) in teams}
    if not names:
        return {}
    named, mates, night = defaultdict(list), defaultdict(list), None
    for row in rows:
        # A subtotal often leaves out the night of the rows above it.
        night = (row.season, row.night) if row.night else night
        if row.bowler in names and name_key(row.team) in ("", name_key(row.bowler)):
            named[name_key(row.bowler), night].append(row)
        else:
            mates[name_key(row.team), night].append(row)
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
