"""Reading a league's sheet into rows, and noting every line and column that gave no row."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import cast

from ludoteca._core import BowlingGame
from ludoteca.bowling import league
from ludoteca.bowling.league import Note, Sheet, Skipped, SkipReason, problem_row
from ludoteca.bowling.names import name_key
from ludoteca.bowling.sheets import header, refusals, repeats
from ludoteca.bowling.sheets.grid import Tab, read_tabs
from ludoteca.bowling.sheets.sums import AllGames
from ludoteca.bowling.sheets.tab_reader import TabReader, note_columns
from ludoteca.errors import NotationError, OptionError
from ludoteca.files import AnyPath


def read_sheet(
    path: AnyPath,
    *,
    columns: Mapping[str, str] | None = None,
    scoring: str | None = None,
    tabs: Sequence[str] | None = None,
) -> Sheet:
    """Read a league's sheet, of at most 100 MB, as a list with a Row for each game.

    The file is text, or an xlsx, xls or ods workbook. It holds score lines, or tables of totals,
    series, frames or balls. Common titles are recognised. Use `columns` to give the title for any
    other column's role, as in {"bowler": "Quem"}. With `tabs`, just those are read, hidden or not.

    With no `scoring`, games are scored by the system that the sheet records, or else the
    traditional one. Raises OptionError if `scoring` is not the system that the sheet records.

    A bad row gets a `problem`, and the other rows are still read. Raises NotationError if the file
    is not a sheet, or if some part of it may hold games that we cannot be sure of.
    """
    if scoring is not None:
        BowlingGame(scoring=scoring)  # Refuses an unknown option before any reading.
    chosen = _check_columns(columns or {})
    all_tabs = read_tabs(path, partial(header.count_titles, chosen=chosen))
    wanted = _names_of_tabs_to_read(all_tabs, tabs)
    system = scoring or league.USUAL_SCORING
    readers = [TabReader(tab, chosen, system, is_alone=len(wanted) == 1) for tab in all_tabs]
    in_use = [reader for reader in readers if reader.tab.name in wanted]
    for reader in in_use:
        reader.read()
        if scoring is not None and reader.recorded_scoring not in (None, scoring):
            raise OptionError("scoring_differs", recorded=reader.recorded_scoring, given=scoring)
    if tabs is None:
        _ask_about_hidden_tabs(readers, in_use)
    _refuse_if_no_games(in_use)
    _check_titles_were_found(chosen, in_use)
    _leave_out_tables_of_totals(in_use)

    tables = [it.table for reader in in_use for it in reader.parts if it.table and it.rows]
    # A user who names the columns of scores has settled any doubt about the others.
    if "score" not in chosen and "games" not in chosen:
        for table in tables:
            refusals.check_other_columns(table)

    rows_by_tab = [reader.rows for reader in in_use]
    rows = rows_by_tab[0] if len(in_use) == 1 else repeats.without_copied_tabs(rows_by_tab)
    if not tables or not all(table.is_a_saved_night for table in tables):
        rows = repeats.without_repeated_runs(repeats.without_repeated_rows(rows))
    sheet = Sheet(rows)
    for reader in readers:
        if reader in in_use:
            _account_for(reader, sheet)
        else:
            reason: SkipReason = "skipped_hidden" if tabs is None else "skipped_unchosen"
            sheet.skipped.append(Skipped(reader.tab.name, None, reason))
    sheet.notes += league.check_namesakes(sheet)
    if sheet.unused and not any(row.bowler or row.team for row in sheet):
        sheet.notes.append(Note("note_names_not_found", None, (), {}))
    return sheet


def _names_of_tabs_to_read(tabs: list[Tab], asked: Sequence[str] | None) -> list[str | None]:
    if asked is None:
        return [tab.name for tab in tabs if not tab.is_hidden]
    if isinstance(asked, str) or not asked or not all(isinstance(name, str) for name in asked):
        raise TypeError("expected a list of one or more names as tabs")
    # A spreadsheet does not tell its tabs apart by their capital letters.
    known = {tab.name.strip().casefold(): tab.name for tab in tabs if tab.name}
    for name in asked:
        if name.strip().casefold() not in known:
            names = refusals.titles_for_error(list(known.values()))
            reason = "no_such_tab" if known else "file_has_no_tabs"
            raise NotationError(reason, tab=name, tabs=names)
    return list({known[name.strip().casefold()]: None for name in asked})


def _ask_about_hidden_tabs(readers: list[TabReader], in_use: list[TabReader]) -> None:
    """Raise NotationError if a hidden tab has games of its own, which may or may not count."""
    for reader in readers:
        if reader not in in_use:
            question = NotationError("games_are_hidden", tab=reader.tab.name)
            try:
                reader.read()
            except NotationError:
                raise question from None
            rows = [row for other in in_use for row in other.rows] if reader.rows else []
            games, all_games = Counter(map(repeats.game_of, rows)), AllGames(rows + reader.rows)
            for part in reader.parts:
                own_games = Counter(repeats.game_of(row) for row in part.rows if row.score) - games
                if own_games and not all_games.are_added_up_in(part.table, part.rows):
                    raise question


def _refuse_if_no_games(readers: list[TabReader]) -> None:
    """Raise the error of a table that holds no games, if no other table holds any."""
    errors = [reader.no_games for reader in readers if reader.no_games]
    if errors and not any(part.rows for reader in readers for part in reader.parts):
        # A table whose titles we know is the likeliest to have been meant.
        raise min(errors, key=lambda error: error.reason.startswith("not_a_sheet"))


def _leave_out_tables_of_totals(readers: list[TabReader]) -> None:
    """Skip each table that only adds up others. A team that is only there is a problem."""
    parts = [(reader, part) for reader in readers for part in reader.parts if part.rows]
    all_rows = [row for _, part in parts for row in part.rows] if len(parts) > 1 else []
    teams = {name_key(row.team) for row in all_rows if row.bowler and row.team}
    all_games = AllGames(all_rows)
    for reader, part in parts:
        if all_games.are_added_up_in(part.table, part.rows):
            lines = {row.line_number: row for row in part.rows}
            part.rows = []
            for number, row in lines.items():
                if teams and row.team and name_key(row.team) not in teams:
                    problem = NotationError("team_has_no_bowlers", team=row.team)
                    part.rows.append(problem_row(row, problem))
                else:
                    reader.skipped.append(Skipped(row.tab, number, "skipped_summary"))


def _account_for(reader: TabReader, sheet: Sheet) -> None:
    """Add to the sheet what was used, skipped and noted in one tab."""
    name, parts = reader.tab.name, [part for part in reader.parts if part.rows]
    sheet.scoring = reader.recorded_scoring or sheet.scoring
    if name is not None and not parts and not reader.recorded_scoring:
        sheet.skipped.append(Skipped(name, None, "skipped_tab"))
        return
    for part in parts:
        note_columns(sheet, part)
    sheet.skipped += sorted(reader.skipped, key=lambda skipped: skipped.line_number or 0)
    if name is not None:
        sheet.tabs.append(name)


def _check_columns(columns: Mapping[str, str]) -> header.ChosenTitles:
    """Return the user's `columns`, or raise an error if it does not map roles to titles."""
    if not isinstance(columns, Mapping) or not all(
        isinstance(title, str) for title in columns.values()
    ):
        raise TypeError("expected a dict from roles to titles as columns")
    for role in columns:
        if role not in header.CHOOSABLE_ROLES:
            raise OptionError(
                "unknown_option", option="role", value=role, choices=header.CHOOSABLE_ROLES
            )
    return cast(header.ChosenTitles, columns)


def _check_titles_were_found(chosen: header.ChosenTitles, readers: list[TabReader]) -> None:
    """Raise NotationError if the user gave a title that no header has."""
    seen = [title for reader in readers for title in reader.titles_seen]
    for role, titles in chosen.items():
        for title in header.split_chosen(role, titles):
            if header.comparable(title) not in map(header.comparable, seen):
                known = refusals.titles_for_error(seen)
                raise NotationError("no_such_column", column=title, titles=known)
