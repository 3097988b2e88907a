"""Reading score lines that have no header. Each may come after a bowler's name."""

import re
from collections.abc import Iterator
from functools import partial

from ludoteca._core import BowlingGame
from ludoteca.bowling.league import Row
from ludoteca.bowling.sheets.cells import as_name, is_surely_a_name, split_name
from ludoteca.bowling.sheets.checks import check_game
from ludoteca.bowling.sheets.grid import Line

# Among this many lines, a few that read as games may do so by chance.
_MANY_LINES = 20
_LEAST_SHARE_OF_GAMES = 0.1
_LEAST_SHARE_IN_A_TAB = 0.5
_FIRST_CELL_AND_REST = re.compile(r"""("[^"]*"|[^,;\t]*+)[,;\t](.*)""")

# The digits of several totals, of a date or of a decimal can be mistaken for balls.
_SEVERAL_TOTALS = re.compile(r"\b[12]\d\d\b.*\b[12]\d\d\b")
_DATE_OR_DECIMAL = re.compile(r"\b(?:\d{4}|\d\d?([-/])\d\d?\1\d\d|\d+\.\d*[1-9]\d*)\b")


class HeaderlessLines:
    """Lines that may be games, or may be any other text.

    We decide from a `sample` of the first lines, so that a large file that is not a sheet is
    refused quickly.
    """

    def __init__(self, sample: list[Line], scoring: str, tab: str | None) -> None:
        self._sample = sample
        self._tab = tab
        self._scoring = scoring

    def holds_games(self, *, is_whole_file: bool) -> bool:
        """Return whether the lines should be read as games."""
        rows = list(self.rows(iter(self._sample)))
        # A file of one or two score lines is a sheet, even if they go wrong in an early frame.
        if is_whole_file and len(rows) <= 2 and not any(map(_has_no_score_line, rows)):
            has_totals = any(_SEVERAL_TOTALS.search(line.text) for line in self._sample)
            return not has_totals or any(row.problem is None for row in rows)
        games = 0
        for line, row in zip(self._sample, rows, strict=True):
            _, score_line = _split(line.text)
            # A workbook's blank form may be a row of zeros.
            took_pins = row.game is not None and any(row.game.rolls)
            if _is_surely_a_game(row, score_line) and (self._tab is None or took_pins):
                games += 1
        # A workbook has many tabs of other numbers.
        if self._tab is not None:
            return games >= _LEAST_SHARE_IN_A_TAB * len(rows)
        return games > 0 and (len(rows) < _MANY_LINES or games >= _LEAST_SHARE_OF_GAMES * len(rows))

    def rows(self, lines: Iterator[Line]) -> Iterator[Row]:
        """Yield a row for each line."""
        parse = partial(BowlingGame.parse, scoring=self._scoring)
        for number, cells, text in lines:
            is_only_marks = len(cells) == 1 and ":" not in text and "," not in text
            name, score_line = ("", text) if is_only_marks else _split(text)
            game, problem = check_game(parse, score_line)
            yield Row(number, as_name(name), game, None, problem, None, None, None, self._tab)


def _split(text: str) -> tuple[str, str]:
    """Return the name and the score line. A name ends at a colon, or is the first cell."""
    name, score_line = split_name(text)
    if not name and (match := _FIRST_CELL_AND_REST.match(text)) and is_surely_a_name(match[1]):
        return match[1].strip().strip('"'), match[2]
    return name, score_line


def _frame_reached(row: Row) -> int:
    """Return the frame of the row's problem, or 10 if it has no problem."""
    return 10 if row.problem is None else int(row.problem.details.get("frame", 1))


def _is_surely_a_game(row: Row, score_line: str) -> bool:
    """Return whether the row is a game, and not other numbers that can be read as a few frames."""
    if _SEVERAL_TOTALS.search(score_line):
        return False
    if row.problem is not None and _DATE_OR_DECIMAL.search(score_line):
        return False
    has_strike = row.game is not None and "X" in row.game.notation and len(row.game.rolls) > 1
    return has_strike or _frame_reached(row) > 5


def _has_no_score_line(row: Row) -> bool:
    """Return whether the row is ordinary text, and not even an illegal score line."""
    reasons = ("unknown_mark", "no_throws", "line_too_long")
    return row.problem is not None and _frame_reached(row) == 1 and row.problem.reason in reasons
