"""Deciding how a table is to be read, from its header and its first lines."""

from collections import defaultdict
from typing import Literal

from ludoteca._core import BOWLING_SCORINGS, score_many
from ludoteca.bowling.sheets.cells import (
    MOST_LEAGUE_POINTS,
    are_names,
    as_integer,
    as_single_value,
    as_typed,
    is_pinfall,
    split_name,
    split_series,
)
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import Header, TableLayout
from ludoteca.bowling.sheets.table import Series, SheetTable
from ludoteca.bowling.sheets.titles import Role

_MOST_BALLS_IN_A_FRAME = 3


def plan_table(header: Header, sample: list[Line], scoring: str, tab: str | None) -> SheetTable:
    """Return the table's layout, and the columns that it reads. `sample` is its first lines."""
    return _Planner(header, sample, scoring).plan(tab)


class _Planner:
    """The choices that have been made so far, for one table."""

    def __init__(self, header: Header, sample: list[Line], scoring: str) -> None:
        self.header = header
        self.sample = sample
        self.scoring = scoring
        self.used: dict[Role, list[int]] = {}

    def plan(self, tab: str | None) -> SheetTable:
        self._use_likeliest("bowler", "surname", "team", "night")
        if "bowler" not in self.used:
            self._use("ball_bowler")
        if not self.used.keys() & {"bowler", "ball_bowler", "surname"}:
            self._use_untitled_names()
        layout = self._choose_layout()
        series = self._choose_columns(layout)
        names = self.used.get("bowler", []) + self.used.get("surname", [])
        return SheetTable(
            header=self.header,
            layout=layout,
            scoring=self.scoring,
            tab=tab,
            used=self.used,
            series=series,
            has_names=any(self._cells(position) for position in names),
            handicap_is_for_series=any(map(self._adds_handicap_once, series)),
        )

    def _use(self, role: Role, at_most: int | None = None) -> None:
        if positions := self.header.positions(role)[:at_most]:
            self.used[role] = positions

    def _use_likeliest(self, *roles: Role) -> None:
        for role in roles:
            self._use(role, at_most=1)

    def _use_untitled_names(self) -> None:
        """Take the names from a column of words with no title, to the left of the games."""
        left_of_games = range(min(self.header.game_positions, default=0))
        untitled = [at for at in left_of_games if not self.header.titles[at]]
        with_names = [at for at in untitled if are_names(self._cells(at))]
        if with_names:
            # Of two such columns, the other holds the teams.
            self.used["bowler"] = [max(with_names, key=lambda at: len(set(self._cells(at))))]

    def _use_score(self) -> None:
        """Use the likeliest column of scores. Pins are likelier than a league's points."""
        positions = self.header.positions("score")
        if positions and "score" not in self.used:
            self.used["score"] = [next(filter(self._holds_pins, positions), positions[0])]

    def _cells(self, position: int) -> list[str]:
        """Return the sample's cells in this column that are not empty."""
        return [as_typed(line.cells[position]) for line in self.sample if line.cells[position]]

    def _holds_pins(self, position: int) -> bool:
        return any(map(is_pinfall, self._cells(position)))

    def _choose_layout(self) -> TableLayout | Literal["series_in_a_cell"]:
        """Return the layout. Some titles fit several, and then their cells decide."""
        layout = self.header.layout
        if layout == "line" and self._use_score_lines():
            return "line"
        if layout not in ("line", "totals"):
            return layout
        for position in self.header.positions("game_list")[:1]:
            if any(map(split_series, self._cells(position))):
                self.used["games"] = [position]
                return "series_in_a_cell"
        return "totals"

    def _use_score_lines(self) -> bool:
        """Use a column titled "Line" or "Game" for score lines, unless it holds numbers instead."""
        header = self.header
        if "line" in header.roles:
            self._use_recorded_scoring()
        position = max(header.positions("line") + header.positions("game"), key=self._count_games)
        # In a sheet that the console saved, "81" is an unfinished game and not a total.
        if self._count_games(position) == 0 and "scoring" not in self.used:
            numbers = [as_integer(cell) for cell in self._cells(position)]
            has_bad_score_lines = position in header.positions("line") and None in numbers
            if "score" in header.roles and not has_bad_score_lines:
                return False
            if numbers and all(number and number > MOST_LEAGUE_POINTS for number in numbers):
                self.used["score"] = [position]
                return False
        self.used["line"] = [position]
        return True

    def _count_games(self, position: int) -> int:
        score_lines = [split_name(cell)[1] for cell in self._cells(position)]
        scores = score_many(score_lines, invalid="none", scoring=self.scoring)
        return len(scores) - scores.count(None)

    def _use_recorded_scoring(self) -> None:
        """Take the scoring system from its column, if there is one that names a system of ours."""
        for position in self.header.positions("scoring"):
            for cell in self._cells(position):
                if cell in BOWLING_SCORINGS:
                    self.scoring = cell
                    self.used["scoring"] = [position]
                    return

    def _choose_columns(self, layout: TableLayout | Literal["series_in_a_cell"]) -> list[Series]:
        """Use the columns that the layout reads, and return each series that a line holds."""
        if layout == "row_per_frame":
            self._use_likeliest("frame", "game", "running_total")
            if "running_total" not in self.used:
                self._use_score()
            self._use("rolls", at_most=_MOST_BALLS_IN_A_FRAME)
            self._use_likeliest("handicap")
            return []
        if layout == "series":
            self._use("games")
        elif layout in ("balls", "frames", "rolls"):
            self._use(layout)
        if layout == "series" and self.header.nights:
            return self._series_of_nights()
        self._use_score()
        self._use_likeliest("handicap")
        if layout in ("series", "series_in_a_cell"):
            total = self._sum_among(self.used.pop("score", []))
            if total is not None:
                self.used["score"] = [total]
            return [Series(None, self.used["games"], total, self.used.get("handicap", [None])[0])]
        if layout != "totals":
            self._use("running_totals")
        return []

    def _sum_among(self, positions: list[int]) -> int | None:
        """Return the first of these columns that may hold a series' sum, and not points."""
        sums = (at for at in positions if self._holds_pins(at) or not self._cells(at))
        return next(sums, None)

    def _series_of_nights(self) -> list[Series]:
        """Return a series for each of the nights that stand side by side."""
        by_night: dict[Role, dict[str | None, list[int]]] = {}
        for role in ("games", "score", "handicap"):
            by_night[role] = defaultdict(list)
            for position in sorted(self.header.positions(role)):
                by_night[role][self.header.nights.get(position)].append(position)
        nights = list(by_night["games"])
        # A sum that only the last night has is the whole season's.
        each_has_a_sum = all(by_night["score"][night] for night in nights)
        series = []
        for night in nights:
            total = self._sum_among(by_night["score"][night]) if each_has_a_sum else None
            handicaps = by_night["handicap"][night] or by_night["handicap"][None]
            handicap = handicaps[0] if handicaps else None
            series.append(Series(night, by_night["games"][night], total, handicap))
        self.used["games"].sort()
        if totals := [one.total for one in series if one.total is not None]:
            self.used["score"] = totals
        if handicaps := sorted({one.handicap for one in series if one.handicap is not None}):
            self.used["handicap"] = handicaps
        return series

    def _adds_handicap_once(self, series: Series) -> bool:
        """Return whether the sheet's sums add the handicap once to a series of several games."""
        if series.total is None or series.handicap is None:
            return False
        once = for_each_game = 0
        for line in self.sample:
            cells = [as_single_value(line.cells[position]) for position in series.games]
            written = split_series(cells[0]) or cells
            games = [pins for pins in map(as_integer, written) if pins is not None]
            total = as_integer(as_single_value(line.cells[series.total]))
            handicap = as_integer(as_single_value(line.cells[series.handicap]))
            if len(games) > 1 and handicap:
                once += total == sum(games) + handicap
                for_each_game += total == sum(games) + handicap * len(games)
        return once > for_each_game
