"""`ludoteca bowling --file`: each bowler's figures, then the rows that are wrong."""

import json
from typing import Any

from ludoteca.bowling import Bowler, Row, Sheet, read_csv
from ludoteca.console.bowling.options import Options
from ludoteca.console.terminal import EntryError, Status, Terminal
from ludoteca.errors import LudotecaError

_HEADINGS = ["Bowler", "Games", "Average", "High", "Strikes", "Spares"]


def report_sheet(terminal: Terminal, file: str, options: Options) -> Status:
    """Report on the sheet."""
    sheet = read_csv(file, scoring=options.scoring)
    if not sheet:
        raise EntryError("sheet_is_empty")
    words = terminal.words
    problems = [(row, row.problem) for row in sheet if row.problem is not None]
    if options.json:
        print(json.dumps(_as_json(sheet, problems, words.lang), indent=2))
    else:
        terminal.table(_HEADINGS, (_cells(terminal, bowler) for bowler in sheet.bowlers()))
        terminal.show()
        terminal.say("sheet_summary", style="bold", rows=len(sheet), problems=len(problems))
        for row, problem in problems:
            key = "sheet_problem_of" if row.bowler else "sheet_problem"
            cause = problem.message(words.lang)
            terminal.write(words(key, line=row.line_number, bowler=row.bowler, cause=cause))
    return Status.FAULTS_FOUND if problems else Status.OK


def _cells(terminal: Terminal, bowler: Bowler) -> list[str]:
    number = terminal.words.format_field
    return [
        bowler.bowler or terminal.words("no_name"),
        number(bowler.games, ","),
        number(bowler.average, ".1f"),
        str(bowler.high_game),
        number(bowler.strike_rate, ".0%"),
        "-" if bowler.spare_rate is None else number(bowler.spare_rate, ".0%"),
    ]


def _as_json(sheet: Sheet, problems: list[tuple[Row, LudotecaError]], lang: str) -> dict[str, Any]:
    described = [
        {
            "line_number": row.line_number,
            "bowler": row.bowler,
            "reason": problem.reason,
            "details": problem.details,
            "message": problem.message(lang),
        }
        for row, problem in problems
    ]
    bowlers = [bowler._asdict() for bowler in sheet.bowlers()]
    return {"rows": len(sheet), "bowlers": bowlers, "problems": described}
