"""Deciding how a table is to be read, from its header and its first lines."""

from ludoteca._core import BOWLING_SCORINGS, score_many
from ludoteca.bowling.sheets.cells import (
    MOST_LEAGUE_POINTS,
    are_names,
    as_integer,
    as_typed,
    is_pinfall,
    split_name,
    split_series,
)
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import Header, TableLayout
from ludoteca.bowling.sheets.table import Series, SheetTable
from ludoteca.bowling.sheets.titles import Role, is_plainly_a_score, normalize_title
from ludoteca.errors import NotationError

_MOST_BALLS_IN_A_FRAME = 3


class Planner:
    """The choices that have been made so far, for one table. `sample` is its first lines."""

    def __init__(self, header: Header, sample: list[Line], scoring: str) -> None:
        self.header = header
        self.sample = sample
        self.scoring = scoring
        self.used: dict[Role, list[int]] = {}

    def plan(self, tab: str | None) -> SheetTable:
        """Return the table's layout and its columns, or raise NotationError if they are unclear."""
        self._use("bowler", "surname", "team", "night", "season", "present", "absent")
        if "bowler" not in self.used:
            self._use("ball_bowler", at_most=None)
        if not self.used.keys() & {"bowler", "ball_bowler", "surname"}:
            self._use_untitled_names()
        layout = self._choose_layout()
        series = self._choose_columns(layout)
        self.header.check(layout)
        frames = {cell for at in self.header.positions("frame") for cell in self._cells(at)}
        if layout == "totals" and len(frames) > 1:
            raise NotationError("row_is_part_of_a_game")
        if layout == "frames" and self._has_balls_between_frames():
            raise NotationError("frame_takes_two_columns")
        return SheetTable(self.header, self.sample, layout, self.scoring, tab, self.used, series)

    def _use(self, *roles: Role, at_most: int | None = 1) -> None:
        """Use each role's likeliest column, or its first few, or with None all of them."""
        for role in roles:
            if positions := self.header.positions(role)[:at_most]:
                self.used[role] = positions

    def _use_untitled_names(self) -> None:
        """Take the names from a column of words with no title, to the left of the games."""
        left_of_games = range(min(self.header.game_positions, default=0))
        untitled = [at for at in left_of_games if not self.header.titles[at]]
        if with_names := [at for at in untitled if are_names(self._cells(at))]:
            # Of two such columns, the other holds the teams.
            self.used["bowler"] = [max(with_names, key=lambda at: len(set(self._cells(at))))]

    def _use_score(self) -> None:
        """Use the likeliest column of scores. Pins are likelier than a league's points."""
        positions = self.header.positions("score")
        if positions and "score" not in self.used:
            plain = [at for at in positions if is_plainly_a_score(self.header.titles[at])]
            self.used["score"] = [next(filter(self._holds_pins, plain + positions), positions[0])]

    def _has_balls_between_frames(self) -> bool:
        """Return whether columns with no title hold balls. Running totals soon pass 10."""
        frames = self.used["frames"]
        between = [at for at in range(min(frames), max(frames)) if not self.header.titles[at]]
        first_line = [as_typed(line.cells[at]) for line in self.sample[:1] for at in between]
        return any(first_line) and all(len(cell) <= 1 for cell in first_line)

    def _cells(self, position: int) -> list[str]:
        """Return the sample's cells in this column that are not empty."""
        return [as_typed(line.cells[position]) for line in self.sample if line.cells[position]]

    def _holds_pins(self, position: int) -> bool:
        return any(map(is_pinfall, self._cells(position)))

    def _choose_layout(self) -> TableLayout:
        """Return the layout. Some titles fit several, and then their cells decide."""
        layout = self.header.layout
        if self.header.lacks_throws(self.sample):
            return "totals"
        if layout == "line" and self._use_score_lines():
            return "line"
        if layout not in ("line", "totals"):
            return layout
        for position in self.header.positions("game_list")[:1]:
            if any(map(split_series, self._cells(position))):
                self.used["games"] = [position]
                return "series"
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
            if named := [cell for cell in self._cells(position) if cell in BOWLING_SCORINGS]:
                self.scoring, self.used["scoring"] = named[0], [position]

    def _choose_columns(self, layout: TableLayout) -> list[Series]:
        """Use the columns that the layout reads, and return each series that a line holds."""
        if layout == "row_per_frame":
            self._use("frame", "game", "running_total", "handicap")
            if "running_total" not in self.used:
                self._use_score()
            self._use("rolls", at_most=_MOST_BALLS_IN_A_FRAME)
            return []
        if layout == "series":
            self._use("games", at_most=None)
            return self._series_of_nights()
        if layout in ("balls", "frames", "rolls"):
            self._use(layout, at_most=None)
        self._use_score()
        self._use("handicap")
        if layout != "totals":
            self._use("running_totals", at_most=None)
        return []

    def _series_of_nights(self) -> list[Series]:
        """Return a series for each of the nights that stand side by side, or else only one."""

        def of_night(night: str | None, positions: list[int]) -> list[int]:
            return [position for position in positions if self.header.nights.get(position) == night]

        games, scores = self.used["games"], self.header.positions("score")
        if self.header.nights:
            games.sort()
        nights = list(dict.fromkeys(map(self.header.nights.get, games)))
        # A sum that only the last night has is the whole season's. Low numbers are points.
        each_has_a_sum = all(of_night(night, scores) for night in nights)
        sums = [at for at in scores if each_has_a_sum and self._holds_pins(at)]
        # Beside a "Series", a "Total" may run on from night to night.
        sums.sort(key=lambda at: "serie" not in normalize_title(self.header.titles[at]))
        handicaps, series = self.header.positions("handicap"), []
        for night in nights:
            total = next(iter(of_night(night, sums)), None)
            handicap = next(iter(of_night(night, handicaps) or of_night(None, handicaps)), None)
            series.append(Series(night, of_night(night, games), total, handicap))
        if totals := [one.total for one in series if one.total is not None]:
            self.used["score"] = totals
        if handicaps := sorted({one.handicap for one in series if one.handicap is not None}):
            self.used["handicap"] = handicaps
        return series
