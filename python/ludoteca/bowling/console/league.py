"""`ludoteca bowling --file`: the standings, how the sheet was read, and its problems."""

import json
import re
from collections.abc import Sequence
from typing import Any

from ludoteca.bowling import Handicap, Sheet, league_report, read_sheet
from ludoteca.bowling.console.options import Options
from ludoteca.errors import EntryError
from ludoteca.ui.terminal import Status, Terminal

# As in 90/220 or 90%/220.
_HANDICAP = re.compile(r"\s*(?P<percent>[0-9]{1,9})%?\s*/\s*(?P<base>[0-9]{1,9})\s*")


def report_sheet(terminal: Terminal, file: str, options: Options) -> Status:
    """Read the sheet and print its report, as tables or as JSON."""
    handicap = None if options.handicap is None else _read_handicap(options.handicap)
    columns, tabs = _read_columns(options.column), options.tab or None
    sheet = read_sheet(file, columns=columns, scoring=options.scoring, tabs=tabs)
    if league_report.is_empty(sheet):
        raise EntryError("sheet_is_empty")
    if options.json:
        print(json.dumps(_as_json(sheet, handicap, terminal.words.lang), indent=2))
    elif league_report.mostly_fails(sheet):
        _show_commonest_problem(terminal, sheet)
    else:
        _show_report(terminal, sheet, handicap)
    return Status.FAULTS_FOUND if any(row.problem for row in sheet) else Status.OK


def _read_handicap(text: str) -> Handicap:
    match = _HANDICAP.fullmatch(text)
    if match is None:
        raise EntryError("type_a_handicap", text=text)
    return Handicap(percent=int(match["percent"]), base=int(match["base"]))


def _read_columns(pairs: Sequence[str]) -> dict[str, str]:
    """Return the title for each role, from pairs such as "bowler=Who"."""
    columns: dict[str, str] = {}
    for pair in pairs:
        role, _, title = (part.strip() for part in pair.partition("="))
        if not title or role in columns:
            raise EntryError("type_a_column", text=pair)
        columns[role] = title
    return columns


def _show_commonest_problem(terminal: Terminal, sheet: Sheet) -> None:
    summary, example = league_report.commonest_problem(sheet, terminal.words)
    terminal.write_wrapped(f"{summary} {terminal.words('all_in_json')}", "bold")
    terminal.write_wrapped(example)
    _show_columns(terminal, sheet)


def _show_report(terminal: Terminal, sheet: Sheet, handicap: Handicap | None) -> None:
    words = terminal.words
    for table in (
        league_report.standings(sheet, handicap, words),
        league_report.teams(sheet, handicap, words),
    ):
        if table.rows:
            terminal.table(table.headings, table.rows, table.text_columns)
            terminal.show()
    _write_all(terminal, league_report.handicap_used(sheet, handicap, words))
    _show_columns(terminal, sheet)
    _write_all(terminal, league_report.skipped(sheet, words, words("rest_in_json")))
    terminal.write(league_report.summary(sheet, words), "bold")
    _write_all(terminal, league_report.problems(sheet, words) + league_report.notes(sheet, words))


def _show_columns(terminal: Terminal, sheet: Sheet) -> None:
    """Show which tabs and columns were used."""
    words = terminal.words
    _write_all(terminal, league_report.tabs_used(sheet, words))
    if sheet.columns:
        terminal.flow(league_report.columns_used(sheet, words))
    _write_all(terminal, league_report.columns_unused(sheet, words, words("rest_in_json")))


def _write_all(terminal: Terminal, sentences: list[str]) -> None:
    for sentence in sentences:
        terminal.write_wrapped(sentence)


def _as_json(sheet: Sheet, handicap: Handicap | None, lang: str) -> dict[str, Any]:
    problems = [
        {
            "tab": row.tab,
            "line_number": row.line_number,
            "bowler": row.bowler,
            "reason": row.problem.reason,
            "details": row.problem.details,
            "message": row.problem.message(lang),
        }
        for row in sheet
        if row.problem is not None
    ]
    return {
        "rows": len(sheet),
        "bowlers": [bowler._asdict() for bowler in sheet.bowlers()],
        "problems": problems,
        "standings": [standing._asdict() for standing in sheet.standings(handicap=handicap)],
        "teams": [team._asdict() for team in sheet.teams(handicap=handicap)],
        "columns": sheet.columns,
        "unused": sheet.unused,
        "tabs": sheet.tabs,
        "skipped": [skipped._asdict() for skipped in sheet.skipped],
        "notes": [note._asdict() | {"message": note.message(lang)} for note in sheet.notes],
    }
