"""A league's sheet: its rows, and what was used and skipped in reading it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from ludoteca._core import BowlingGame
from ludoteca.bowling import figures, nights
from ludoteca.bowling.figures import Bowler, Handicap, Standing, Team
from ludoteca.bowling.names import first_spellings, is_placeholder, name_key
from ludoteca.bowling.nights import Night
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.tabular import Record, Table, Tabular
from ludoteca.values import opens_old_pickles
from ludoteca.words import Words

# Pickles that users have kept look for Bowler here.
__all__ = ["Bowler", "Note", "Row", "Sheet", "Skipped"]

SkipReason: TypeAlias = Literal[
    "skipped_summary",
    "skipped_empty",
    "skipped_text",
    "skipped_table",
    "skipped_tab",
    "skipped_unfinished",
    "skipped_hidden",
    "skipped_unchosen",
]

USUAL_SCORING = "traditional"


# Not frozen, as a frozen record takes six times as long to make, and a sheet has many.
@opens_old_pickles
@dataclass(slots=True)
class Row:
    """One game of a sheet. A field is None where the sheet gives none.

    `line_number` counts from 1, within a workbook's `tab`. `recorded` is the score that the sheet
    gives, and `cells` holds the sheet's other columns.

    `problem` is an error that was not raised. It says why the game is illegal, unfinished or
    missing, or how it differs from the sheet's own numbers.

    In a sheet of totals, there is a `total` in place of a `game`. `in_series` is true when the line
    holds a whole night's games, whose rows then share one line number. `handicap` is the
    pins that the sheet itself adds to this game. A game that `is_absent` counts only for the team,
    as does one under a name such as "Blind".
    """

    line_number: int
    bowler: str | None
    game: BowlingGame | None
    recorded: int | None
    problem: LudotecaError | None
    cells: dict[str, str] | None
    team: str | None = None
    night: str | None = None
    tab: str | None = None
    total: int | None = None
    in_series: bool = False
    handicap: int | None = None
    season: str | None = None
    is_absent: bool = False

    @property
    def score(self) -> int | None:
        """The true score of a legal and finished game, or the total in a sheet of totals."""
        if self.game is not None and self.game.is_over:
            return self.game.score()
        return self.total

    def __getstate__(self) -> list[object]:
        # This is the form that opens_old_pickles reads.
        return [getattr(self, each.name) for each in fields(self)]


def problem_row(row: Row, problem: LudotecaError) -> Row:
    """Return a row for the same line, which has this problem and counts for nothing."""
    return replace(row, game=None, total=None, problem=problem)


class Skipped(NamedTuple):
    """A line that holds no game. If `line_number` is None, a whole tab was skipped.

    For a line, `reason` is "skipped_summary", "skipped_empty", "skipped_text", "skipped_unfinished"
    for a saved game that was stopped halfway, or "skipped_table" in a table that holds no games.
    For a tab, it is "skipped_tab", "skipped_hidden", or "skipped_unchosen" if `tabs` left it out.
    """

    tab: str | None
    line_number: int | None
    reason: SkipReason


class Note(NamedTuple):
    """Something that was done in reading a sheet, and that the sheet did not spell out.

    `reason` is a stable name for it. It is about the `line_numbers` of a `tab`, if it has them.
    """

    reason: str
    tab: str | None
    line_numbers: tuple[int, ...]
    details: dict[str, str]

    def message(self, lang: str | None = None) -> str:
        """Return the note as a sentence, in "en" or "pt", or else in the chosen language."""
        words = Words(lang)
        if words.knows(self.reason):
            sentence = words(self.reason, **self.details)
        else:
            # A pickled sheet may have a note that we no longer write.
            facts = [self.reason, *self.details.values(), *map(str, self.line_numbers)]
            sentence = words("note_of_old", facts=facts)
        return sentence if self.tab is None else f"[{self.tab}] {sentence}"


class Sheet(Tabular, list[Row]):
    """The list of rows that read_sheet() returns.

    `columns` has the title of each role that was found, and `unused` the other titles. `tabs` names
    a workbook's tabs that held games, and `skipped` has each line or tab that held none. `scoring`
    is the scoring system that the sheet records, or None if it records none. `notes` tells what was
    done that the sheet did not spell out.

    In the figures, names that differ only in case, accents, width or punctuation are one bowler, or
    one team. A name that is on two teams in one night is two bowlers, such as "Ana (Owls)".
    """

    _formats = dict.fromkeys(["line_number", "recorded"], ",")

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        super().__init__(rows)
        self.columns: dict[str, str] = {}
        self.unused: list[str] = []
        self.tabs: list[str] = []
        self.skipped: list[Skipped] = []
        self.scoring: str | None = None
        self.notes: list[Note] = []

    def __new__(cls, rows: Iterable[Row] = ()) -> "Sheet":
        # A pickle from 0.1 has only the rows, and unpickling does not call __init__.
        sheet = super().__new__(cls)
        cls.__init__(sheet)
        return sheet

    def bowlers(self) -> Table[Bowler]:
        """Return each bowler's statistics, in the order in which the bowlers first appear."""
        return figures.bowlers(self._finished_games())

    def standings(self, *, handicap: Handicap | None = None) -> Table[Standing]:
        """Return each bowler's Standing, with the best average first."""
        return figures.standings(self._finished_games(), handicap)

    def teams(self, *, handicap: Handicap | None = None) -> Table[Team]:
        """Return each team's totals, most pins first. A game counts for the team in its row.

        With no `handicap`, each game has the handicap that the sheet gives it, if any.
        """
        return figures.teams(self._finished_games(), handicap)

    def nights(self) -> Table[Night]:
        """Return each bowler's figures for each night, in order of time.

        In a notebook, the table also draws each bowler's trend.
        """
        return nights.by_night(self._finished_games())

    def to_records(self) -> list[Record]:
        """Return one dict for each row, as pandas.DataFrame takes them.

        The keys are line_number, bowler, line, score, recorded and problem, and then the titles of
        the sheet's other columns.
        """
        keys = self._keys_by_title()
        records = []
        for row in self:
            record: Record = {
                "line_number": row.line_number,
                "bowler": row.bowler,
                "line": None if row.game is None else row.game.notation,
                "score": row.score,
                "recorded": row.recorded,
                "problem": None if row.problem is None else str(row.problem),
            }
            if len(self.tabs) > 1:
                record["tab"] = row.tab
            for title, key in keys.items():
                record[key] = row.cells.get(title) if row.cells else None
            records.append(record)
        return records

    def _finished_games(self) -> list[figures.FinishedGame]:
        bowlers = first_spellings(row.bowler for row in self)
        teams = first_spellings(row.team for row in self)
        namesakes, night_of = _namesakes(self), _nights_of(self)
        games = []
        for row in self:
            score = row.score
            if score is not None:
                bowler, team = bowlers[row.bowler], teams[row.team]
                if namesakes and team and name_key(bowler) in namesakes:
                    bowler = f"{bowler} ({team})"
                night = night_of[row.tab, row.season, row.night]
                game = figures.FinishedGame(
                    bowler=bowler,
                    team=team,
                    night=night,
                    series=_series_of(row, night),
                    score=score,
                    handicap=row.handicap or 0,
                    throws=row.game,
                    is_absent=row.is_absent or is_placeholder(row.bowler),
                )
                games.append(game)
        return games

    def _caption(self) -> str:
        problems = sum(row.problem is not None for row in self)
        counts = Words()("caption_sheet", rows=len(self), problems=problems)
        return " ".join([counts, *(note.message() for note in self.notes)])

    def _records_to_show(self) -> list[Record]:
        records = self.to_records()
        lang = Words().lang
        for record, row in zip(records, self, strict=True):
            if row.problem is not None:
                record["problem"] = row.problem.message(lang)
        return records

    def _untranslated_keys(self) -> Collection[str]:
        return self._keys_by_title().values()

    def _keys_by_title(self) -> dict[str, str]:
        """Return the key that each of the sheet's other columns has in a record."""
        taken = {"line_number", "bowler", "line", "score", "recorded", "problem"}
        if len(self.tabs) > 1:
            taken.add("tab")
        keys = {}
        for row in self:
            for title in row.cells or ():
                if title not in keys:
                    keys[title] = f"{title} (sheet)" if title in taken else title
                    taken.add(keys[title])
        return keys


def check_namesakes(rows: Sequence[Row]) -> list[Note]:
    """Return a note for each name that is two bowlers, or raise NotationError if it may be one."""
    namesakes = _namesakes(rows)
    first_lines: dict[object, int] = {}
    for row in rows:
        # With no night, a bowler's second line may be another night, after a change of team.
        if namesakes and not row.night and name_key(row.bowler) in namesakes:
            who = name_key(row.bowler), name_key(row.team), row.tab
            if first_lines.setdefault(who, row.line_number) != row.line_number:
                raise NotationError("name_on_two_teams", name=row.bowler)
    return [Note("note_namesakes", None, (), {"name": name}) for name in namesakes.values()]


def _namesakes(rows: Sequence[Row]) -> dict[str, str]:
    """Return each name that is on two teams in one night. A tab with no nights is one night."""
    teams_of = defaultdict(set)
    for bowler, team in set(map(attrgetter("bowler", "team"), rows)):
        teams_of[name_key(bowler)].add(name_key(team))
    if all(len(teams) == 1 for teams in teams_of.values()):
        return {}
    seen = dict.fromkeys(map(attrgetter("bowler", "team", "tab", "season", "night"), rows))
    night_of = _nights_of(rows)
    first_teams: dict[object, str] = {}
    namesakes: dict[str, str] = {}
    for bowler, team, tab, season, night in seen:
        if bowler and team and not is_placeholder(bowler):
            when = night_of[tab, season, night] if night else (tab, season)
            if first_teams.setdefault((name_key(bowler), when), name_key(team)) != name_key(team):
                namesakes.setdefault(name_key(bowler), bowler)
    return namesakes


def _nights_of(rows: Sequence[Row]) -> dict[object, int | date | str | None]:
    """Return the night for each tab, season and text. Week 1 of two seasons is two nights."""
    written = dict.fromkeys(map(attrgetter("tab", "season", "night"), rows))
    night_of = nights.read_nights(night for _, _, night in written)
    tabs_are_seasons = len({tab for tab, _, _ in written}) > 1 and _has_weeks_twice(rows, night_of)
    has_seasons = len({season for _, season, _ in written if season}) > 1
    found: dict[object, int | date | str | None] = {}
    for tab, season, text in written:
        night = night_of[text]
        labels = [tab if tabs_are_seasons else None, season if has_seasons else None]
        if any(labels) and night is not None and not nights.is_a_date(text):
            night = ", ".join([*filter(None, labels), str(night)])
        found[tab, season, text] = night
    return found


def _has_weeks_twice(rows: Sequence[Row], night_of: Mapping[str | None, object]) -> bool:
    """Return whether bowlers have one week in two tabs. A few may be namesakes, on other teams."""
    firsts: dict[object, Row] = {}
    names, twice = set(), set()
    for row in rows:
        if row.night and row.score and not is_placeholder(row.bowler):
            names.add(name := name_key(row.bowler or row.team))
            first = firsts.setdefault((name, row.season, night_of[row.night]), row)
            if first.tab != row.tab:
                if name_key(first.team) == name_key(row.team):
                    return True
                twice.add(name)
    return len(twice) > len(names) / 2


def _series_of(row: Row, night: int | date | str | None) -> object:
    """Return a value that is equal for the games of one series, or None if it is not known."""
    if row.in_series:
        return row.tab, row.line_number, night
    if night is None or isinstance(night, date):
        return night
    # Another tab's "Week 1" may be another season's.
    return row.tab, night
