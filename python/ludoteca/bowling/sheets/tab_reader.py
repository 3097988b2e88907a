"""Reading one tab, block by block, and keeping account of each line and column."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from ludoteca.bowling.league import Row, Sheet, Skipped, SkipReason
from ludoteca.bowling.sheets import refusals, sums
from ludoteca.bowling.sheets.blocks import read_blocks
from ludoteca.bowling.sheets.game_lines import GameLines
from ludoteca.bowling.sheets.grid import Line, Tab, peek
from ludoteca.bowling.sheets.header import ChosenTitles, Header
from ludoteca.bowling.sheets.headerless import NamedTotals, are_score_lines, read_score_lines
from ludoteca.bowling.sheets.layouts import read_rows
from ludoteca.bowling.sheets.planning import Planner
from ludoteca.bowling.sheets.table import SheetTable, column_name
from ludoteca.bowling.sheets.titles import is_summary_heading
from ludoteca.errors import NotationError

# Decisions come from the first lines, so that a large file that is no sheet is refused quickly.
_TABLE_SAMPLE = 200
_HEADERLESS_SAMPLE = 1000
# A file is refused when it has more bad lines than this, and they are nearly all of it.
_MOST_PROBLEMS = 10_000
_MOST_TITLES_LISTED = 4


@dataclass
class Part:
    """The rows that one block gave. Lines with no header have no `table`."""

    table: SheetTable | None
    rows: list[Row]


class TabReader:
    """One tab, and its `parts`. If some of it holds no games, `no_games` says why.

    `is_alone` is True if the file has no other tab that might hold its games.
    """

    def __init__(self, tab: Tab, chosen: ChosenTitles, scoring: str, *, is_alone: bool) -> None:
        self.tab = tab
        self.parts: list[Part] = []
        self.skipped: list[Skipped] = []
        self.titles_seen: list[str] = []
        self.no_games: NotationError | None = None
        self.recorded_scoring: str | None = None
        self._chosen, self._scoring, self._is_alone = chosen, scoring, is_alone
        self._good_rows = self._bad_lines = 0

    @property
    def rows(self) -> list[Row]:
        """The rows of all its parts."""
        return [row for part in self.parts for row in part.rows]

    def read(self) -> None:
        """Read the tab. Raise NotationError if it may hold games that we cannot read."""
        try:
            self._read_blocks()
        except NotationError as error:
            self.no_games = error
            raise
        finally:
            if self.no_games is not None and not self._is_alone:
                self.no_games.details["in_tab"] = self.tab.name

    def _read_blocks(self) -> None:
        # Lines that are not clearly games. They are headings if a header follows.
        undecided: list[Line] = []
        for block, lines in read_blocks(self.tab, self._chosen):
            self._skip_text(undecided)
            undecided = []
            if block.is_summary:
                self._skip_all((line.number for line in lines), "skipped_table")
            elif block.header is not None:
                self._read_table(block.header, block.header_lines, lines)
            else:
                undecided = self._read_score_lines(lines)
        if undecided and not self.titles_seen:
            self._read_whole_tab(undecided, iter(undecided))
        else:
            self._skip_text(undecided)

    def _read_score_lines(self, lines: Iterator[Line]) -> list[Line]:
        """Read lines that have no header if they are games, and else return them."""
        sample, lines = peek(lines, _HEADERLESS_SAMPLE)
        if are_score_lines(sample, self._scoring, self.tab.name, is_whole_file=False):
            self._add(None, read_score_lines(lines, self._scoring, self.tab.name))
        elif len(sample) == _HEADERLESS_SAMPLE:
            self._read_whole_tab(sample, lines)
        else:
            return sample
        return []

    def _read_whole_tab(self, sample: list[Line], lines: Iterator[Line]) -> None:
        """Read a tab that has no header, and is not clearly score lines."""
        name = self.tab.name
        named_totals = NamedTotals(sample)
        # Beside other tabs, names and numbers may as well be averages or fees.
        if self._is_alone and named_totals.holds_games():
            self._add(None, named_totals.rows(lines, name))
        elif are_score_lines(sample, self._scoring, name, is_whole_file=name is None):
            self._add(None, read_score_lines(lines, self._scoring, name))
        else:
            self.no_games = refusals.unknown_titles(sample)
            if refusals.may_hold_games(sample):
                raise self.no_games

    def _skip_text(self, lines: list[Line]) -> None:
        if refusals.may_hold_games(lines):
            raise refusals.unknown_titles(lines)
        self._skip_all((line.number for line in lines), "skipped_text")

    def _skip_all(self, numbers: Iterable[int], reason: SkipReason) -> None:
        self.skipped += [Skipped(self.tab.name, number, reason) for number in numbers]

    def _read_table(
        self, header: Header, header_lines: Iterable[int], lines: Iterator[Line]
    ) -> None:
        self.titles_seen += header.titles
        sample, lines = peek(GameLines(header, self._skip).among(lines), _TABLE_SAMPLE)
        if len(sample) == _TABLE_SAMPLE and header.lacks_throws(sample):
            # The throws may begin further down.
            sample, lines = peek(lines, None)
        table = Planner(header, sample, self._scoring).plan(self.tab.name)
        if error := refusals.why_not_games(table, self._chosen):
            self.no_games = error
            # The games may be in other columns, such as one for each bowler.
            titles = Line(0, header.titles, "")
            if error.reason != "column_may_be_sums" and refusals.may_hold_games([titles, *sample]):
                raise error
        is_a_list = table.layout == "totals" and is_summary_heading(self.tab.name or "")
        if error or (is_a_list and not self._is_alone):
            self._skip_all([*header_lines, *(line.number for line in lines)], "skipped_table")
            return
        if "scoring" in table.used:
            self.recorded_scoring = table.scoring
        self._add(table, read_rows(table, lines))
        refusals.check_some_row_is_a_game(table, self.parts[-1].rows)
        if not self.parts[-1].rows:
            self._skip_all(header_lines, "skipped_text")

    def _add(self, table: SheetTable | None, rows: Iterable[Row | Skipped]) -> None:
        kept = []
        for row in rows:
            if isinstance(row, Skipped):
                self._skip(row.line_number, row.reason)
                continue
            kept.append(row)
            if row.problem is None:
                self._good_rows += 1
            else:
                self._count_bad_line()
        kept, figures = sums.without_figures(kept)
        self._skip_all(figures, "skipped_summary")
        self.parts.append(Part(table, kept))

    def _skip(self, line_number: int | None, reason: SkipReason) -> None:
        self.skipped.append(Skipped(self.tab.name, line_number, reason))
        self._count_bad_line()

    def _count_bad_line(self) -> None:
        self._bad_lines += 1
        if self._bad_lines > max(_MOST_PROBLEMS, 9 * self._good_rows):
            raise NotationError("too_many_problems", limit=_MOST_PROBLEMS)


def note_columns(sheet: Sheet, part: Part) -> None:
    """Record in the sheet which of the table's columns were used, and which were not."""
    if part.table is None:
        return
    titles = part.table.header.titles
    used_positions = set()
    for role, positions in part.table.used.items():
        used_positions.update(positions)
        role_titles = [titles[position] or column_name(position) for position in positions]
        if len(role_titles) > _MOST_TITLES_LISTED:
            role_titles = [f"{role_titles[0]} … {role_titles[-1]}"]
        sheet.columns.setdefault(role, ", ".join(role_titles))
    unused = [title for at, title in enumerate(titles) if title and at not in used_positions]
    # A column with no title is among the cells of each row that has something in it.
    in_cells = dict.fromkeys(chain.from_iterable(row.cells or () for row in part.rows))
    unused += [name for name in in_cells if name not in titles]
    sheet.unused = list(dict.fromkeys(sheet.unused + unused))
