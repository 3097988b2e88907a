"""A league's report, as plain tables and sentences.

Where a long list is cut short, `rest` is the text that stands for what was left out.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from ludoteca.bowling import Handicap, Row, Sheet
from ludoteca.errors import LudotecaError
from ludoteca.ui.tables import PlainTable
from ludoteca.words import Words

_MOST_RANGES_LISTED = 8
# A longer list of rows that failed would hide their one cause.
_MOST_FAILURES_LISTED = 20
_MOST_TITLES_LISTED = 24
_SKIPPED_LINES_KEYS = {
    "skipped_summary": "lines_skipped_summary",
    "skipped_empty": "lines_skipped_empty",
    "skipped_text": "lines_skipped_text",
    "skipped_table": "lines_skipped_table",
    "skipped_unfinished": "lines_skipped_unfinished",
}
_SKIPPED_TABS_KEYS = {
    "skipped_tab": "tabs_skipped",
    "skipped_hidden": "tabs_hidden",
    "skipped_unchosen": "tabs_unchosen",
}


def is_empty(sheet: Sheet) -> bool:
    """Return whether the sheet has no game, not even an unfinished one."""
    return not sheet and all(reason != "skipped_unfinished" for _, _, reason in sheet.skipped)


def mostly_fails(sheet: Sheet) -> bool:
    """Return whether so many rows hold no game that standings would mislead."""
    failed = sum(row.score is None for row in sheet)
    return failed > max(_MOST_FAILURES_LISTED, len(sheet) / 2)


def commonest_problem(sheet: Sheet, words: Words) -> tuple[str, str]:
    """Return a sentence that says that most rows failed, and an example of the commonest cause."""
    failed = [(row, row.problem) for row in sheet if row.score is None and row.problem]
    [(reason, _)] = Counter(problem.reason for _, problem in failed).most_common(1)
    row, problem = next(pair for pair in failed if pair[1].reason == reason)
    return words("most_rows_fail", failed=len(failed), rows=len(sheet)), _describe(
        row, problem, words
    )


def standings(sheet: Sheet, handicap: Handicap | None, words: Words) -> PlainTable:
    """Return the bowlers' table, with the best average first."""
    bowlers = {bowler.bowler: bowler for bowler in sheet.bowlers()}
    rows = [
        {
            "Bowler": standing.bowler or words("no_name"),
            "Team": standing.team,
            "Games": standing.games,
            "Average": standing.average,
            "High": standing.high_game,
            "Series": standing.high_series,
            "Hcp": standing.handicap,
            "Strikes": bowlers[standing.bowler].strike_rate,
            "Spares": bowlers[standing.bowler].spare_rate,
        }
        for standing in sheet.standings(handicap=handicap)
    ]
    return _as_table(rows, words)


def teams(sheet: Sheet, handicap: Handicap | None, words: Words) -> PlainTable:
    """Return the teams' table, which has no rows if the sheet names no team."""
    has_handicap = handicap is not None or _has_own_handicap(sheet)
    rows = [
        {
            "Team": team.team or words("no_team"),
            "Games": team.games,
            "Pins": team.pins,
            "With handicap": team.pins_with_handicap if has_handicap else None,
        }
        for team in sheet.teams(handicap=handicap)
    ]
    return _as_table(rows, words)


def handicap_used(sheet: Sheet, handicap: Handicap | None, words: Words) -> list[str]:
    """Return a sentence that says which handicap was used, if one was."""
    has_own, column = _has_own_handicap(sheet), sheet.columns.get("handicap")
    if handicap is not None:
        key = "handicap_given_instead" if has_own else "handicap_given"
        return [words(key, percent=handicap.percent, base=handicap.base, column=column)]
    return [words("handicap_of_sheet", column=column)] if has_own else []


def tabs_used(sheet: Sheet, words: Words) -> list[str]:
    """Return a sentence that names the tabs that were read, if the file has tabs."""
    return [words("tabs_used", names=sheet.tabs)] if sheet.tabs else []


def columns_used(sheet: Sheet, words: Words) -> list[str]:
    """Return the sentence on the columns that were used, in a piece for each column."""
    pieces = [f"{role}={titles}" for role, titles in sheet.columns.items()]
    return [words("columns_used", names=pieces[:1]), *pieces[1:]] if pieces else []


def columns_unused(sheet: Sheet, words: Words, rest: str) -> list[str]:
    """Return a sentence that names the columns that were not used, if there are any."""
    names = _shorten(sheet.unused, _MOST_TITLES_LISTED, rest)
    return [words("columns_unused", names=names)] if names else []


def skipped(sheet: Sheet, words: Words, rest: str) -> list[str]:
    """Return a sentence for each kind of tab or line that was skipped."""
    skipped_tabs = defaultdict(list)
    skipped_lines = defaultdict(list)
    for tab, line_number, reason in sheet.skipped:
        if line_number is None:
            skipped_tabs[_SKIPPED_TABS_KEYS[reason]].append(tab)
        else:
            skipped_lines[tab, reason].append(line_number)
    sentences = [words(key, names=names) for key, names in skipped_tabs.items()]
    for (tab, reason), line_numbers in skipped_lines.items():
        ranges = _shorten(_as_ranges(line_numbers), _MOST_RANGES_LISTED, rest)
        sentence = words(_SKIPPED_LINES_KEYS[reason], count=len(line_numbers), lines=ranges)
        sentences.append(_with_tab(tab, sentence))
    return sentences


def summary(sheet: Sheet, words: Words) -> str:
    """Return a sentence that counts the rows, the problems and the notes."""
    if not sheet:
        return words("only_unfinished_games")
    key = "sheet_summary_with_notes" if sheet.notes else "sheet_summary"
    count = sum(row.problem is not None for row in sheet)
    return words(key, rows=len(sheet), problems=count, notes=len(sheet.notes))


def problems(sheet: Sheet, words: Words) -> list[str]:
    """Return a sentence for each problem."""
    sentences: dict[object, str] = {}
    for row in sheet:
        if row.problem is not None:
            # The games of a series may all have one problem.
            key = row.tab, row.line_number, str(row.problem)
            sentences.setdefault(key, _describe(row, row.problem, words))
    return list(sentences.values())


def notes(sheet: Sheet, words: Words) -> list[str]:
    """Return a sentence for each thing to check."""
    return [words("sheet_note", note=note.message(words.lang)) for note in sheet.notes]


def _has_own_handicap(sheet: Sheet) -> bool:
    return any(row.handicap is not None for row in sheet) and bool(sheet.teams())


def _as_table(rows: Sequence[dict[str, Any]], words: Words) -> PlainTable:
    """Return the rows as a table, leaving out any column that is None in all of them."""
    if not rows:
        return PlainTable([], [], 0)
    headings = [heading for heading in rows[0] if any(row[heading] is not None for row in rows)]
    cells = [[_format_cell(row[heading], words) for heading in headings] for row in rows]
    return PlainTable(headings, cells, len({"Bowler", "Team"}.intersection(headings)))


def _format_cell(value: str | float | None, words: Words) -> str:
    if value is None or isinstance(value, str):
        return value or "-"
    # The only floats are the rates of strikes and spares.
    return words.format_field(value, ".0%" if isinstance(value, float) else ",")


def _as_ranges(numbers: list[int]) -> list[str]:
    """Join neighbouring numbers into ranges, so that [1, 2, 3, 7] gives ["1-3", "7"]."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]


def _shorten(items: list[str], limit: int, rest: str) -> list[str]:
    return items if len(items) <= limit else [*items[:limit], rest]


def _describe(row: Row, problem: LudotecaError, words: Words) -> str:
    key = "sheet_problem_of" if row.bowler else "sheet_problem"
    cause = problem.message(words.lang)
    return _with_tab(row.tab, words(key, line=row.line_number, bowler=row.bowler, cause=cause))


def _with_tab(tab: str | None, sentence: str) -> str:
    return sentence if tab is None else f"[{tab}] {sentence}"
