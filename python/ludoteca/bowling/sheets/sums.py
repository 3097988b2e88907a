"""Finding tables and lines that are only figures about other games, which would count twice."""

from collections import Counter, defaultdict
from itertools import accumulate
from typing import Literal, TypeAlias

from ludoteca.bowling.league import Row, problem_row
from ludoteca.bowling.names import name_key
from ludoteca.bowling.sheets.table import SheetTable
from ludoteca.bowling.sheets.titles import is_summary
from ludoteca.errors import NotationError

Verdict: TypeAlias = Literal["is a figure", "may be a figure"]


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


def without_figures(rows: list[Row]) -> tuple[list[Row], set[int]]:
    """Return the other rows, and the lines that are figures. One that only may be is a problem."""
    # A line with its own throws is no figure, but one with only a total may add up such lines.
    has_totals = any(row.game is None for row in rows)
    totals = [row for row in rows if row.recorded] if has_totals else []
    verdicts = _max_and_min(totals) | _lines_that_add_up(totals) | _lines_named_after_teams(rows)
    if not verdicts:
        return rows, set()
    with_throws = {row.line_number for row in rows if row.game is not None}
    verdicts = {number: verdicts[number] for number in verdicts.keys() - with_throws}
    figures = {number for number in verdicts if verdicts[number] == "is a figure"}
    doubt = NotationError("may_be_a_subtotal")
    kept = [row for row in rows if row.line_number not in figures]
    return [problem_row(it, doubt) if it.line_number in verdicts else it for it in kept], figures


def _max_and_min(rows: list[Row]) -> dict[int, Verdict]:
    """Find a "Max" or a "Min" row that only repeats other rows' games. It may be no bowler."""
    names = {name for name in {row.bowler for row in rows} if name_key(name) in ("max", "min")}
    others = {_pins(row) for row in rows if row.bowler not in names} if names else set()
    if not others:
        return {}
    verdicts: dict[int, Verdict] = {}
    for name, extreme in [("max", max(others)), ("min", min(others))]:
        own = [row for row in rows if name_key(row.bowler) == name]
        scores = set(map(_pins, own))
        if extreme in scores and scores.issubset(others):
            verdicts |= {row.line_number: "may be a figure" for row in own}
    return verdicts


def _lines_that_add_up(rows: list[Row]) -> dict[int, Verdict]:
    """Find the lines whose games are the sums of the lines just above them, or just below."""
    games: dict[int, list[int]] = {}
    for row in rows:
        games.setdefault(row.line_number, []).append(row.recorded or 0)
    lines = list(games.values())
    # With the pins above each line at hand, one look-up finds the lines that have its pins.
    pins_above = [0, *accumulate(map(sum, lines))]
    place_of = {pins: at for at, pins in enumerate(pins_above)}
    sums, covered = set(), 0
    for at, number in enumerate(games):
        pins = sum(lines[at])
        first = place_of.get(pins_above[at] - pins, at)
        last = place_of.get(pins_above[at + 1] + pins, at)
        if first == at == last:  # No lines beside it have its pins.
            continue
        for group in (lines[first:at], lines[at + 1 : last]):
            if len(group) > 1 and _is_sum(lines[at], group):
                sums.add(number)
                covered += len(group) + 1
    # A game or two may be such a sum by chance, but real subtotals cover most of their table.
    is_a_pattern = len(sums) > 1 and covered > len(lines) / 2
    adds_up_all = covered == len(lines)
    suspects = [row for row in rows if row.line_number in sums]
    in_sums, in_all = Counter(map(_owner, suspects)), Counter(map(_owner, rows if sums else []))
    verdicts: dict[int, Verdict] = {}
    for row in suspects:
        signs = len(games[row.line_number]) + is_a_pattern
        if (signs > 1 or adds_up_all) and in_sums[_owner(row)] >= in_all[_owner(row)] / 2:
            verdicts[row.line_number] = "is a figure" if signs > 2 else "may be a figure"
    return verdicts


def _is_sum(games: list[int], group: list[list[int]]) -> bool:
    # What the whole lines leave over must be the games of someone who missed one.
    whole = [line for line in group if len(line) == len(games)]
    others = [game for line in group if len(line) != len(games) for game in line]
    left = [total - sum(column) for total, *column in zip(games, *whole, strict=True)]
    return list(filter(None, left)) == others


def _lines_named_after_teams(rows: list[Row]) -> dict[int, Verdict]:
    """Find the teams' subtotals. A bowler whom a team is named after has far fewer pins."""
    teams = {name_key(team) for team in {row.team for row in rows} if team}
    team_of = {word + team: team for word in ("team", "equipe", "time", "") for team in teams}
    if team_of.keys().isdisjoint(map(name_key, {row.bowler for row in rows})):
        return {}
    verdicts: dict[int, Verdict] = {}
    named, mates, night = defaultdict(list), defaultdict(list), None
    for row in rows:
        # A subtotal often leaves out the night of the rows above it.
        night = (row.season, row.night) if row.night else night
        team = team_of.get(name_key(row.bowler))
        if team and name_key(row.team) in ("", team):
            named[team, night].append(row)
        elif team and is_summary(row.team or ""):
            verdicts[row.line_number] = "is a figure"
        else:
            mates[name_key(row.team), night].append(row)
    for team_and_night, own in named.items():
        others = mates[team_and_night]
        pins, their_pins = list(map(_pins, own)), list(map(_pins, others))
        is_sum = sum(pins) - sum(their_pins) in (0, sum(row.handicap or 0 for row in others))
        are_several = len(set(map(_owner, others))) > 1
        if is_sum and (are_several or (len(pins) > 1 and pins == their_pins)):
            verdicts |= {row.line_number: "is a figure" for row in own}
        elif (is_sum and others) or (are_several and sum(pins) > sum(their_pins) * 3 / 4):
            verdicts |= {row.line_number: "may be a figure" for row in own}
    return verdicts


def _pins(row: Row) -> int:
    return row.score or row.recorded or 0


def _owner(row: Row) -> str:
    return name_key(row.bowler or row.team)
