"""Finding what is doubtful in a sheet's games, though no row is wrong by itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ludoteca.bowling.league import Note, Row
from ludoteca.bowling.sheets.cells import shortened
from ludoteca.bowling.sheets.sums import has_one_row_each, lines_that_add_up
from ludoteca.bowling.sheets.table import SheetTable, column_name
from ludoteca.bowling.sheets.titles import is_summary, may_be_a_sum, normalize_title
from ludoteca.text import without_accents


def notes_on(rows: list[Row]) -> Iterator[Note]:
    """Yield a note for each doubt about the figures that these rows give."""
    games = [row for row in rows if row.problem is None or row.score is not None]
    yield from _notes_by_tab("note_zeros", [row for row in games if row.total == 0])
    if any(row.team for row in games):
        yield from _notes_by_tab("note_no_team", [row for row in games if row.team is None])
        if any(row.handicap is not None for row in games):
            without = [row for row in games if row.handicap is None]
            yield from _notes_by_tab("note_no_handicap", without)
    yield from _similar_names([row.bowler for row in games])
    yield from _similar_names([row.team for row in games])
    yield from _copied_tabs(games)
    yield from _shared_nights(games)


def notes_on_table(table: SheetTable, rows: list[Row], filled_down: set[int]) -> Iterator[Note]:
    """Yield a note for each guess that reading this table took."""

    def note(reason: str, position: int) -> Note:
        title = table.header.titles[position] or column_name(position)
        return Note(reason, table.tab, (), {"column": shortened(title)})

    for position in sorted(filled_down):
        yield note("note_filled_down", position)
    for position in table.used.get("bowler", []):
        if not table.header.titles[position]:
            yield note("note_untitled_names", position)
    if table.layout == "totals" and _may_be_a_summary(table, rows):
        yield note("note_may_be_sums", table.used["score"][0])
    one_for_each_line = {row.line_number: row for row in rows}.values()
    remarked = [row for row in one_for_each_line if row.cells and _says_total(row.cells, row.team)]
    yield from _notes_by_tab("note_says_total", remarked)
    if table.layout == "series" and (numbers := tuple(lines_that_add_up(rows))):
        yield Note("note_adds_up", table.tab, numbers, {})


def _says_total(cells: dict[str, str], team: str | None) -> bool:
    return any(cell != team and cell.isalpha() and is_summary(cell) for cell in cells.values())


def _may_be_a_summary(table: SheetTable, rows: list[Row]) -> bool:
    """Return whether each score may be the sum of several games, though one game could score it."""
    title = table.header.titles[table.used["score"][0]]
    if not may_be_a_sum(title):
        return False
    is_series = normalize_title(title) in ("series", "serie")
    has_one_each = "night" not in table.used and has_one_row_each(rows)
    return is_series or has_one_each or "game_list" in table.header.roles


def _notes_by_tab(reason: str, rows: list[Row]) -> Iterator[Note]:
    line_numbers: dict[str | None, dict[int, None]] = defaultdict(dict)
    for row in rows:
        line_numbers[row.tab][row.line_number] = None
    for tab, numbers in line_numbers.items():
        yield Note(reason, tab, tuple(numbers), {})


def _similar_names(names: Iterable[str | None]) -> Iterator[Note]:
    """Yield a note for two names that differ only in their accents. They may be two people."""
    different = dict.fromkeys(filter(None, names))
    first_spellings: dict[str, str] = {}
    for name in {name.casefold(): name for name in reversed(different)}.values():
        other = first_spellings.setdefault(without_accents(name).casefold(), name)
        if other != name:
            yield Note(
                "note_similar", None, (), {"name": shortened(name), "other": shortened(other)}
            )


def _shared_nights(games: list[Row]) -> Iterator[Note]:
    """Yield a note if a name has two teams on one night, and if it has one night in two tabs."""

    def note(reason: str, row: Row, name: str, night: str) -> Note:
        return Note(reason, row.tab, (), {"name": shortened(name), "night": shortened(night)})

    firsts: dict[tuple[str, str], Row] = {}
    notes: dict[str, Note] = {}
    for row in games:
        if row.bowler is not None and row.night is not None:
            first = firsts.setdefault((row.bowler, row.night), row)
            if first.tab != row.tab:
                notes.setdefault("tabs", note("note_night_in_two_tabs", row, row.bowler, row.night))
            elif first.team and row.team and first.team.casefold() != row.team.casefold():
                notes.setdefault(row.bowler, note("note_two_teams", row, row.bowler, row.night))
    yield from notes.values()


def _copied_tabs(games: list[Row]) -> Iterator[Note]:
    """Yield a note for each tab that has the very games of an earlier one."""
    by_tab = defaultdict(list)
    for row in games:
        if row.tab is not None:
            by_tab[row.tab].append((row.bowler, row.night, row.score))
    first_tabs: dict[tuple[object, ...], str] = {}
    for tab, own_games in by_tab.items():
        first = first_tabs.setdefault(tuple(own_games), tab)
        if first != tab:
            yield Note("note_copied_tab", tab, (), {"other": first})
