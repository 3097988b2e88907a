"""Reading one tab, block by block, and keeping account of each line and column."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from ludoteca._core import HIGHEST_BOWLING_SCORE
from ludoteca.bowling.league import USUAL_SCORING, Note, Row, Sheet, Skipped, SkipReason
from ludoteca.bowling.sheets import refusals
from ludoteca.bowling.sheets.blocks import read_blocks
from ludoteca.bowling.sheets.cells import is_likely_score
from ludoteca.bowling.sheets.game_lines import GameLines
from ludoteca.bowling.sheets.grid import Line, Tab, peek
from ludoteca.bowling.sheets.header import Header
from ludoteca.bowling.sheets.headerless import HeaderlessLines
from ludoteca.bowling.sheets.layouts import read_rows
from ludoteca.bowling.sheets.named_totals import NamedTotals
from ludoteca.bowling.sheets.notes import notes_on_table
from ludoteca.bowling.sheets.planning import plan_table
from ludoteca.bowling.sheets.refusals import ReadRequest
from ludoteca.bowling.sheets.table import SheetTable, column_name
from ludoteca.errors import NotationError, OptionError

# Decisions come from the first lines, so that a large file that is no sheet is refused quickly.
_TABLE_SAMPLE = 200
_HEADERLESS_SAMPLE = 1000
# A file is refused when it has more bad lines than both of these limits allow.
_MOST_PROBLEMS = 10_000
_LARGEST_SHARE_OF_PROBLEMS = 0.9
_MOST_TITLES_LISTED = 4


@dataclass
class _Part:
    """The rows and the notes that one block gave. Lines with no header have no `table`."""

    table: SheetTable | None = None
    rows: list[Row] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    filled_positions: set[int] = field(default_factory=set)


class TabReader:
    """One tab, and what it gave. If it holds nothing that we can read, `error` says why.

    `is_alone` is True if the file has no other tab that might hold its games.
    """

    def __init__(
        self, tab: Tab, request: ReadRequest, scoring: str | None, *, is_alone: bool
    ) -> None:
        self.tab = tab
        self.error: NotationError | None = None
        self.titles_seen: list[str] = []
        self._request = request
        self._given_scoring = scoring
        self._scoring = scoring or USUAL_SCORING
        self._recorded_scoring: str | None = None
        self._is_alone = is_alone
        self._parts: list[_Part] = []
        self._skipped: list[Skipped] = []
        self._table_errors: list[NotationError] = []
        self._row_count = 0
        self._problem_count = 0

    @property
    def rows(self) -> list[Row]:
        """The tab's rows, or none if it was refused."""
        return [] if self.error else [row for part in self._parts for row in part.rows]

    def read(self) -> None:
        """Read the tab. Raises NotationError only if it has too many problems to go on."""
        # Lines at the top that are not clearly games. They are headings if a header follows.
        undecided: list[Line] = []
        for header, header_lines, lines in read_blocks(self.tab, self._request.chosen):
            if header is None:
                undecided = self._read_top_lines(lines)
                if self.error:
                    return
            else:
                self._skip_headings(undecided)
                undecided = []
                self._read_table(header, header_lines, lines)
        if undecided:
            self._read_whole_tab(undecided, iter(undecided))
        if self._table_errors and self._row_count == 0:
            self.error = self._table_errors[-1]

    def _read_top_lines(self, lines: Iterator[Line]) -> list[Line]:
        """Read the lines above the first header if they are games, and else return them."""
        sample, lines = peek(lines, _HEADERLESS_SAMPLE)
        score_lines = HeaderlessLines(sample, self._scoring, self.tab.name)
        if score_lines.holds_games(is_whole_file=False):
            self._add(_Part(), score_lines.rows(lines), "skipped_empty")
        elif len(sample) == _HEADERLESS_SAMPLE:
            self._read_whole_tab(sample, lines)
        else:
            return sample
        return []

    def _read_whole_tab(self, sample: list[Line], lines: Iterator[Line]) -> None:
        """Read a tab that has no header, and is not clearly score lines."""
        name = self.tab.name
        named_totals = NamedTotals(sample)
        score_lines = HeaderlessLines(sample, self._scoring, name)
        # Beside other tabs, names and numbers may as well be averages or fees.
        if self._is_alone and named_totals.holds_games():
            part = _Part(notes=[Note("note_no_header", name, (), {})])
            self._add(part, named_totals.rows(lines, name), "skipped_summary")
        elif score_lines.holds_games(is_whole_file=name is None):
            self._add(_Part(), score_lines.rows(lines), "skipped_empty")
        else:
            self.error = refusals.unknown_titles_error("not_a_sheet", sample, self._request)

    def _skip_headings(self, lines: list[Line]) -> None:
        """Skip the lines above a header. If they hold scores, report a table that was not read."""
        for line in lines:
            if len(line.cells) > 1 and any(map(is_likely_score, line.cells)):
                error = refusals.unknown_titles_error("unknown_table", lines, self._request)
                self._add_problem(error, line.number)
                break
        for line in lines:
            self._skip(line, "skipped_text")

    def _read_table(
        self, header: Header, header_lines: tuple[int, ...], lines: Iterator[Line]
    ) -> None:
        self.titles_seen += header.titles
        game_lines = GameLines(header, self._skip)
        sample, lines = peek(game_lines.among(lines), _TABLE_SAMPLE)
        table = plan_table(header, sample, self._scoring, self.tab.name)
        try:
            header.check()
            refusals.check_holds_games(table, sample, self._request)
        except NotationError as error:
            self._refuse_table(error, header_lines, lines)
            return
        if "scoring" in table.used:
            self._note_scoring(table.scoring)
        part = _Part(table)
        self._add(part, read_rows(table, _noting_positions(lines, part)), "skipped_empty")
        if not part.rows:
            self._skipped += [Skipped(self.tab.name, n, "skipped_text") for n in header_lines]
            return
        part.notes += notes_on_table(table, part.rows, game_lines.filled_down)
        is_one_person_each = all((row.total or 0) <= HIGHEST_BOWLING_SCORE for row in part.rows)
        if is_one_person_each and not any(row.bowler for row in part.rows):
            command = refusals.command_for_names(table, sample, self._request)
            if command is not None:
                part.notes.append(Note("note_no_names", self.tab.name, (), {"command": command}))

    def _refuse_table(
        self, error: NotationError, header_lines: tuple[int, ...], lines: Iterator[Line]
    ) -> None:
        """Report the table as a single bad row, and name its lines as skipped."""
        numbers = [line.number for line in lines]
        self._add_problem(error, numbers[0] if numbers else header_lines[0])
        self._skipped += [
            Skipped(self.tab.name, number, "skipped_table") for number in (*header_lines, *numbers)
        ]

    def _note_scoring(self, recorded: str) -> None:
        """Record a table's own scoring system, unless the caller asked for another."""
        if self._given_scoring not in (None, recorded):
            raise OptionError("scoring_differs", recorded=recorded, given=self._given_scoring)
        self._recorded_scoring = recorded

    def _add(self, part: _Part, rows: Iterable[Row | Line], reason: SkipReason) -> None:
        """Put the rows into the part. A Line among them is skipped, for this reason."""
        self._parts.append(part)
        for row in rows:
            if isinstance(row, Line):
                self._skip(row, reason)
                continue
            part.rows.append(row)
            self._row_count += 1
            if row.problem is not None:
                self._count_problem()

    def _add_problem(self, problem: NotationError, line_number: int) -> None:
        """Add a row that holds only the problem of a whole table."""
        self._table_errors.append(problem)
        row = Row(line_number, None, None, None, problem, None, tab=self.tab.name)
        self._parts.append(_Part(rows=[row]))

    def _skip(self, line: Line, reason: SkipReason) -> None:
        self._skipped.append(Skipped(self.tab.name, line.number, reason))
        self._count_problem()

    def _count_problem(self) -> None:
        """Count one more bad line, and give up on the file if there are too many."""
        self._problem_count += 1
        lines_read = self._row_count + len(self._skipped)
        if self._problem_count > max(_MOST_PROBLEMS, _LARGEST_SHARE_OF_PROBLEMS * lines_read):
            raise NotationError("too_many_problems", limit=_MOST_PROBLEMS)

    def skip_totals(self, are_totals: Callable[[SheetTable, list[Row]], bool]) -> None:
        """Leave out each table that only adds up other tables, and name its lines as skipped."""
        for part in self._parts:
            if part.table is not None and part.rows and are_totals(part.table, part.rows):
                numbers = dict.fromkeys(row.line_number for row in part.rows)
                self._skipped += [Skipped(self.tab.name, n, "skipped_summary") for n in numbers]
                part.rows.clear()

    def add_to(self, sheet: Sheet) -> None:
        """Add the tab's rows to the sheet, with what was used, skipped and noted."""
        name = self.tab.name
        if self.tab.is_hidden:
            sheet.skipped.append(Skipped(name, None, "skipped_hidden"))
        elif self.error is not None:
            self._add_refusal_to(sheet, self.error)
        elif name is not None and not self.rows:
            sheet.skipped.append(Skipped(name, None, "skipped_tab"))
        else:
            for part in self._parts:
                if part.rows:
                    sheet += part.rows
                    sheet.notes += [note for note in part.notes if note not in sheet.notes]
                    _note_columns(sheet, part)
            sheet.skipped += sorted(self._skipped, key=lambda skipped: skipped.line_number or 0)
            sheet.scoring = self._recorded_scoring or sheet.scoring
            if name is not None:
                sheet.tabs.append(name)

    def _add_refusal_to(self, sheet: Sheet, error: NotationError) -> None:
        """Name the tab as skipped. If it has games, or may have, say so too."""
        name = self.tab.name
        sheet.skipped.append(Skipped(name, None, "skipped_tab"))
        advice = error.details.get("advice")
        if advice is None:
            rows = [row for part in self._parts for row in part.rows]
            sheet += [row for row in rows if row.problem is error]
        elif "command" in advice:
            sheet.notes.append(Note("note_tab_not_read", name, (), {"command": advice["command"]}))


def _noting_positions(lines: Iterator[Line], part: _Part) -> Iterator[Line]:
    """Yield the lines, and note each column with no title in which one of them holds something."""
    titles = part.table.header.titles if part.table else []
    untitled = [position for position, title in enumerate(titles) if not title]
    for line in lines:
        if untitled or len(line.cells) > len(titles):
            positions = [*untitled, *range(len(titles), len(line.cells))]
            part.filled_positions.update(at for at in positions if line.cells[at])
        yield line


def _note_columns(sheet: Sheet, part: _Part) -> None:
    """Record in the sheet which of the table's columns were used, and which were not."""
    if part.table is None:
        return
    titles = part.table.header.titles
    used_positions = set()
    for role, positions in part.table.used.items():
        used_positions.update(positions)
        role_titles = [titles[position] or column_name(position) for position in positions]
        if len(role_titles) <= _MOST_TITLES_LISTED:
            description = ", ".join(role_titles)
        else:
            description = f"{role_titles[0]} … {role_titles[-1]}"
        sheet.columns.setdefault(role, description)
    unused = [title for at, title in enumerate(titles) if title and at not in used_positions]
    unused += map(column_name, sorted(part.filled_positions - used_positions))
    sheet.unused = list(dict.fromkeys(sheet.unused + unused))
