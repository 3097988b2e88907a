"""Reading a league's sheet into rows, and noting every line and column that gave no row."""

import os
from collections.abc import Mapping
from functools import partial
from typing import cast

from ludoteca._core import BowlingGame
from ludoteca.bowling.league import Note, Sheet
from ludoteca.bowling.sheets import refusals
from ludoteca.bowling.sheets.grid import read_tabs
from ludoteca.bowling.sheets.header import (
    CHOOSABLE_ROLES,
    ChosenTitles,
    comparable,
    count_titles,
    split_chosen,
)
from ludoteca.bowling.sheets.notes import notes_on
from ludoteca.bowling.sheets.refusals import ReadRequest
from ludoteca.bowling.sheets.sums import adds_up_other_tables
from ludoteca.bowling.sheets.tab_reader import TabReader
from ludoteca.errors import NotationError, OptionError
from ludoteca.files import AnyPath


def read_sheet(
    path: AnyPath, *, columns: Mapping[str, str] | None = None, scoring: str | None = None
) -> Sheet:
    """Read a league's sheet, of at most 100 MB, as a list with a Row for each game.

    The file is text, or an xlsx, xls or ods workbook. It holds score lines, or tables of totals,
    series, frames or balls. Common titles are recognised. Use `columns` to give the title for any
    other column's role, as in {"bowler": "Quem"}.

    With no `scoring`, games are scored by the system that the sheet records, or else the
    traditional one. Raises OptionError if `scoring` is not the system that the sheet records.

    A bad row gets a `problem`, and the other rows are still read. Raises NotationError if the file
    is not a sheet.
    """
    if scoring is not None:
        BowlingGame(scoring=scoring)  # Refuses an unknown option before any reading.
    request = ReadRequest(os.fsdecode(path), _check_columns(columns or {}))
    tabs = read_tabs(path, partial(count_titles, chosen=request.chosen))
    is_alone = sum(not tab.is_hidden for tab in tabs) == 1
    readers = [TabReader(tab, request, scoring, is_alone=is_alone) for tab in tabs]
    for reader in readers:
        if not reader.tab.is_hidden:
            reader.read()
    all_rows = [row for reader in readers for row in reader.rows]
    if not all_rows:
        _refuse(readers)
    _check_titles_were_found(request.chosen, readers)
    for reader in readers:
        reader.skip_totals(partial(adds_up_other_tables, all_rows=all_rows))
    sheet = Sheet()
    for reader in readers:
        reader.add_to(sheet)
    sheet.notes += notes_on(sheet)
    counted = {(row.team or "").casefold() for row in sheet}
    lost = {row.team: None for row in all_rows if row.team and row.team.casefold() not in counted}
    if lost:
        sheet.notes.append(Note("note_teams_left_out", None, (), {"teams": ", ".join(lost)}))
    if scoring is not None and sheet and not any(row.game for row in sheet):
        sheet.notes.append(Note("note_scoring_not_used", None, (), {}))
    return sheet


def _refuse(readers: list[TabReader]) -> None:
    """Raise the most helpful of the errors that the tabs gave, if they gave any."""
    hidden = [reader for reader in readers if reader.tab.is_hidden]
    visible = [reader for reader in readers if not reader.tab.is_hidden]
    for reader in hidden:
        reader.read()
        if reader.rows:
            raise NotationError("games_are_hidden", tab=reader.tab.name)
    errors = {reader.tab.name: reader.error for reader in visible if reader.error}
    if errors:
        tab, error = max(errors.items(), key=lambda pair: _helpfulness(pair[1]))
        if len(readers) > 1:
            error.details["in_tab"] = tab
        raise error


def _helpfulness(error: NotationError) -> tuple[bool, bool, bool]:
    """Rank a fault in a table of games first, then a command that may work, then a summary."""
    advice = error.details.get("advice")
    return advice is None, "command" in (advice or {}), error.reason != "not_a_sheet"


def _check_columns(columns: Mapping[str, str]) -> ChosenTitles:
    """Return the user's `columns`, or raise an error if it does not map roles to titles."""
    if not isinstance(columns, Mapping) or not all(
        isinstance(title, str) for title in columns.values()
    ):
        raise TypeError("expected a dict from roles to titles as columns")
    for role in columns:
        if role not in CHOOSABLE_ROLES:
            raise OptionError("unknown_option", option="role", value=role, choices=CHOOSABLE_ROLES)
    return cast(ChosenTitles, columns)


def _check_titles_were_found(chosen: ChosenTitles, readers: list[TabReader]) -> None:
    """Raise NotationError if the user gave a title that no header has."""
    seen = [title for reader in readers for title in reader.titles_seen]
    for role, titles in chosen.items():
        for title in split_chosen(role, titles):
            if comparable(title) not in map(comparable, seen):
                raise NotationError(
                    "no_such_column", column=title, titles=refusals.titles_for_error(seen)
                )
