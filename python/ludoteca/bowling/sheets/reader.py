"""Reading a league's sheet into rows, and accounting for every line that gave none."""

from collections.abc import Iterator, Mapping

from ludoteca._core import BowlingGame
from ludoteca.bowling.league import Row, Sheet, Skipped
from ludoteca.bowling.sheets import cells
from ludoteca.bowling.sheets.blocks import read_blocks
from ludoteca.bowling.sheets.grid import Line, Tab, read_tabs
from ludoteca.bowling.sheets.header import ROLES, Header, titles_in
from ludoteca.bowling.sheets.layouts import read_table
from ludoteca.bowling.sheets.plain import PlainLines
from ludoteca.bowling.sheets.table import Table, sampled
from ludoteca.bowling.sheets.titles import is_summary, words
from ludoteca.errors import NotationError, OptionError
from ludoteca.files import AnyPath

# Past this many, a file in which nine rows of ten are bad is taken for no sheet.
_MOST_PROBLEMS = 10_000
_MOST_TITLES_NAMED = 20
_LONGEST_FOOTNOTE = 1000


def read_sheet(
    path: AnyPath, *, columns: Mapping[str, str] | None = None, scoring: str = "traditional"
) -> Sheet:
    """Read a league's sheet, of at most 100 MB, as a list with a Row for each game.

    It is text, or an xlsx, xls or ods workbook. It holds score lines, or tables of totals, series,
    frames or balls. Titles are known by their words, and `columns` names the others by role, as in
    {"bowler": "Quem"}. A bad row gets a `problem` and never costs the others. Raises NotationError
    if the file is no sheet.
    """
    BowlingGame(scoring=scoring)  # Refuses an unknown option before any reading.
    reader = _Reader(_checked(columns or {}), scoring)
    tabs, errors = read_tabs(path, reader.columns), []
    for tab in tabs:
        try:
            reader.read_tab(tab)
        except NotationError as error:
            errors.append(error)
            reader.sheet.skipped.append(Skipped(tab.name, None, "skipped_tab"))
    if errors and not reader.sheet:
        raise errors[0]
    for role, titles in reader.columns.items():
        for title in titles_in(role, titles):
            if (words(title) or title) not in [words(it) or it for it in reader.titles]:
                raise NotationError("no_such_column", column=title, titles=_named(reader.titles))
    return reader.sheet


def _checked(columns: Mapping[str, str]) -> Mapping[str, str]:
    if not isinstance(columns, Mapping) or not all(isinstance(it, str) for it in columns.values()):
        raise TypeError("expected a dict from roles to titles as columns")
    for role in columns:
        if role not in ROLES:
            raise OptionError("unknown_option", option="role", value=role, choices=ROLES)
    return columns


def _named(titles: list[str]) -> list[str]:
    return [title[:40] for title in dict.fromkeys(titles) if title][:_MOST_TITLES_NAMED]


class _Reader:
    def __init__(self, columns: Mapping[str, str], scoring: str) -> None:
        self.columns, self.scoring = columns, scoring
        self.sheet, self.titles = Sheet(), list[str]()
        self._problems = 0

    def read_tab(self, tab: Tab) -> None:
        """Raises NotationError if it holds no table that we can use."""
        above: PlainLines | None = None
        before, has_header = len(self.sheet), False
        for header, lines in read_blocks(tab.lines, self.columns):
            if header is None:
                plain = PlainLines(lines, self.scoring)
                if plain.holds_games(is_whole_file=False):
                    self._add(plain.rows())
                elif plain.is_all_sampled:
                    above = plain
                else:
                    raise _no_sheet(plain.sample)
                continue
            if above is not None:
                self._pass_over(above.sample, tab)
            above, has_header = None, True
            first, lines = sampled(lines)
            try:
                self._read_table(header, lines, tab)
            except NotationError as error:
                if len(self.sheet) == before or error.reason == "too_many_problems":
                    raise
                # The tables above it stand.
                self._add(
                    Row(it.number, None, None, None, error, None, tab=tab.name) for it in first[:1]
                )
        if above is not None and not has_header:
            if not above.holds_games(is_whole_file=tab.name is None):
                raise _no_sheet(above.sample)
            self._add(above.rows())
        if tab.name is not None and len(self.sheet) > before:
            self.sheet.tabs.append(tab.name)

    def _read_table(self, header: Header, lines: Iterator[Line], tab: Tab) -> None:
        header.check()
        table, before = Table(header, self.scoring, tab.name), len(self.sheet)
        for row in read_table(table, self._games_among(lines, table)):
            if isinstance(row, Row):
                self._add([row])
            else:
                self._skip(tab.name, row, "skipped_empty")
        self.titles += header.titles
        if len(self.sheet) > before:
            self._note_columns(header.titles, table.used)

    def _note_columns(self, titles: list[str], used: dict[str, list[int]]) -> None:
        for role, indices in used.items():
            named = [titles[index] for index in indices]
            shown = ", ".join(named) if len(named) < 5 else f"{named[0]} … {named[-1]}"
            self.sheet.columns.setdefault(role, shown)
        taken = {index for indices in used.values() for index in indices}
        unused = (title for index, title in enumerate(titles) if title and index not in taken)
        self.sheet.unused = list(dict.fromkeys([*self.sheet.unused, *unused]))

    def _games_among(self, lines: Iterator[Line], table: Table) -> Iterator[Line]:
        """A lone cell of text at the end of a table is the next one's heading, or a footnote."""
        held: list[Line] = []
        for line in lines:
            filled = list(filter(None, line.cells))
            if is_summary(table.bowler(line) or "") or any(map(is_summary, filled[:1])):
                self._skip(table.tab, line, "skipped_summary")
            elif len(filled) == 1 < len(table.header.titles) and cells.is_prose(filled[0]):
                held.append(line)
                if len(held) > _LONGEST_FOOTNOTE:
                    yield from held
                    held.clear()
            else:
                yield from [*held, line]
                held.clear()
        self.sheet.skipped += [Skipped(table.tab, it.number, "skipped_text") for it in held]

    def _pass_over(self, lines: list[Line], tab: Tab) -> None:
        """Headings are only noted, but a table that we cannot use is a problem."""
        figures = [
            it for it in lines if len(it.cells) > 1 and any(map(cells.may_be_score, it.cells))
        ]
        if figures:
            problem = _no_sheet(lines, "unknown_table")
            self._add([Row(figures[0].number, None, None, None, problem, None, tab=tab.name)])
        self.sheet.skipped += [Skipped(tab.name, it.number, "skipped_text") for it in lines]

    def _add(self, rows: Iterator[Row] | list[Row]) -> None:
        for row in rows:
            self.sheet.append(row)
            if row.problem is not None:
                self._count_problem()

    def _skip(self, tab: str | None, line: Line, reason: str) -> None:
        self.sheet.skipped.append(Skipped(tab, line.number, reason))
        self._count_problem()

    def _count_problem(self) -> None:
        self._problems += 1
        if self._problems > max(_MOST_PROBLEMS, 0.9 * (len(self.sheet) + len(self.sheet.skipped))):
            self.sheet.clear()
            raise NotationError("too_many_problems", limit=_MOST_PROBLEMS)


def _no_sheet(lines: list[Line], reason: str = "not_a_sheet") -> NotationError:
    titles = max((line.cells for line in lines[:50]), key=lambda it: sum(map(cells.is_prose, it)))
    return NotationError(reason, titles=_named(titles))
