"""`ludoteca bowling --file`: the league's figures, how the sheet was read, and what is wrong."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ludoteca.bowling import Handicap, Sheet, read_sheet
from ludoteca.console.bowling.options import Options
from ludoteca.console.terminal import EntryError, Status, Terminal

_MOST_LISTED = 8


def report_sheet(terminal: Terminal, file: str, options: Options) -> Status:
    """Report on the sheet."""
    handicap = None if options.handicap is None else _read_handicap(options.handicap)
    sheet = read_sheet(file, columns=_read_columns(options.column), scoring=options.scoring)
    if not sheet:
        raise EntryError("sheet_is_empty")
    if options.json:
        print(json.dumps(_as_json(sheet, handicap, terminal.words.lang), indent=2))
    else:
        _show_standings(terminal, sheet, handicap)
        _show_teams(terminal, sheet, handicap)
        _show_reading(terminal, sheet)
        _show_problems(terminal, sheet)
    return Status.FAULTS_FOUND if any(row.problem for row in sheet) else Status.OK


def _read_handicap(text: str) -> Handicap:
    if not (found := re.fullmatch(r"\s*([0-9]{1,9})%?\s*/\s*([0-9]{1,9})\s*", text)):
        raise EntryError("type_a_handicap", text=text)
    return Handicap(percent=int(found[1]), base=int(found[2]))


def _read_columns(pairs: Sequence[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for pair in pairs:
        role, _, title = (part.strip() for part in pair.partition("="))
        if not title or role in columns:
            raise EntryError("type_a_column", text=pair)
        columns[role] = title
    return columns


def _show_standings(terminal: Terminal, sheet: Sheet, handicap: Handicap | None) -> None:
    rates = {bowler.bowler: bowler for bowler in sheet.bowlers()}
    rows = [
        {
            "Bowler": it.bowler or terminal.words("no_name"),
            "Team": it.team,
            "Games": it.games,
            "Average": it.average,
            "High": it.high_game,
            "Series": it.high_series,
            "Hcp": it.handicap,
            "Strikes": rates[it.bowler].strike_rate,
            "Spares": rates[it.bowler].spare_rate,
        }
        for it in sheet.standings(handicap=handicap)
    ]
    _show_table(terminal, rows)


def _show_teams(terminal: Terminal, sheet: Sheet, handicap: Handicap | None) -> None:
    rows = [
        {
            "Team": it.team or terminal.words("no_team"),
            "Games": it.games,
            "Pins": it.pins,
            "With handicap": None if handicap is None else it.pins_with_handicap,
        }
        for it in sheet.teams(handicap=handicap)
    ]
    _show_table(terminal, rows)


def _show_table(terminal: Terminal, rows: Sequence[dict[str, Any]]) -> None:
    """Without the columns that no row fills."""

    def cell(value: str | float | None) -> str:
        if value is None or isinstance(value, str):
            return value or "-"
        return terminal.words.format_field(value, ".0%" if isinstance(value, float) else ",")

    if rows:
        headings = [it for it in rows[0] if any(row[it] is not None for row in rows)]
        names = len({"Bowler", "Team"}.intersection(headings))
        terminal.table(headings, ([cell(row[it]) for it in headings] for row in rows), names)
        terminal.show()


def _show_reading(terminal: Terminal, sheet: Sheet) -> None:
    if sheet.tabs:
        terminal.say("tabs_used", names=sheet.tabs)
    if sheet.columns:
        first, *others = (f"{role}={titles}" for role, titles in sheet.columns.items())
        terminal.flow([terminal.words("columns_used", names=[first]), *others])
    if sheet.unused:
        terminal.say("columns_unused", names=_few(terminal, sheet.unused, 3 * _MOST_LISTED))
    if tabs := [it.tab or "" for it in sheet.skipped if it.line_number is None]:
        terminal.say("tabs_skipped", names=tabs)
    groups = defaultdict(list)
    for tab, number, reason in sheet.skipped:
        if number is not None:
            groups[tab, reason].append(number)
    for (tab, reason), numbers in groups.items():
        lines = _few(terminal, _runs(numbers), _MOST_LISTED)
        said = terminal.words(f"lines_{reason}", count=len(numbers), lines=lines)
        _say_of_tab(terminal, tab, said)


def _runs(numbers: list[int]) -> list[str]:
    """As in 1-3, 7."""
    grouped = groupby(enumerate(sorted(numbers)), lambda it: it[1] - it[0])
    runs = ([number for _, number in run] for _, run in grouped)
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]


def _few(terminal: Terminal, items: list[str], most: int) -> list[str]:
    return items if len(items) <= most else [*items[:most], terminal.words("rest_in_json")]


def _show_problems(terminal: Terminal, sheet: Sheet) -> None:
    words = terminal.words
    problems = [(row, row.problem) for row in sheet if row.problem is not None]
    terminal.say("sheet_summary", style="bold", rows=len(sheet), problems=len(problems))
    for row, problem in problems:
        key = "sheet_problem_of" if row.bowler else "sheet_problem"
        cause = problem.message(words.lang)
        said = words(key, line=row.line_number, bowler=row.bowler, cause=cause)
        _say_of_tab(terminal, row.tab, said)


def _say_of_tab(terminal: Terminal, tab: str | None, sentence: str) -> None:
    terminal.write(sentence if tab is None else f"[{tab}] {sentence}")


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
        "bowlers": [it._asdict() for it in sheet.bowlers()],
        "problems": problems,
        "standings": [it._asdict() for it in sheet.standings(handicap=handicap)],
        "teams": [it._asdict() for it in sheet.teams(handicap=handicap)],
        "columns": sheet.columns,
        "unused": sheet.unused,
        "tabs": sheet.tabs,
        "skipped": [it._asdict() for it in sheet.skipped],
    }
