"""Score lines with no header, each perhaps after a name."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from ludoteca._core import BowlingGame, score_many
from ludoteca.bowling.league import Row
from ludoteca.bowling.sheets import cells
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.judging import judge_game

_SAMPLE_LINES = 1000
_FIRST_CELL = re.compile(r"""("[^"]*"|[^,;\t]*)[,;\t](.*)""")
# A letter that is no mark tells a name from a first frame. S is one only before a split's digit.
_NO_MARK = re.compile(r"[^\W\dXFGS_①-⑨]|S(?!\d)", re.IGNORECASE)

# The digits of a date, of a decimal or of several totals can pass for balls.
_TOTALS = re.compile(r"\b[12]\d\d\b.*\b[12]\d\d\b")
_DATE_OR_DECIMAL = re.compile(r"\b(?:\d{4}|\d\d?([-/])\d\d?\1\d\d|\d+\.\d*[1-9]\d*)\b")


class PlainLines:
    """Looks at the first lines only, so that a large file that is no sheet is known at once."""

    def __init__(self, lines: Iterator[Line], scoring: str) -> None:
        self.sample, self._rest = list(islice(lines, _SAMPLE_LINES)), lines
        self._scoring, self._has_names = scoring, False
        self._has_names = any(self._name_and_line(line.text)[0] for line in self.sample)
        self._first_rows = [self._row(line) for line in self.sample]

    @property
    def is_all_sampled(self) -> bool:
        """Whether there are no more lines than those of the `sample`."""
        return len(self.sample) < _SAMPLE_LINES

    def holds_games(self, *, is_whole_file: bool) -> bool:
        """A file of a line or two is a sheet even if they go wrong early, unless they are prose."""
        is_short = (
            is_whole_file and len(self.sample) <= 2 and not any(map(_is_prose, self._first_rows))
        )
        throws = (self._name_and_line(line.text)[1] for line in self.sample)
        return is_short or any(map(_is_surely_a_game, self._first_rows, throws))

    def rows(self) -> Iterator[Row]:
        """One for each line."""
        return chain(self._first_rows, map(self._row, self._rest))

    def _row(self, line: Line) -> Row:
        bowler, throws = self._name_and_line(line.text)
        game, problem = judge_game(partial(BowlingGame.parse, throws, scoring=self._scoring))
        return Row(line.number, cells.name(bowler), game, None, problem, None)

    def _name_and_line(self, text: str) -> tuple[str, str]:
        bowler, line = cells.name_and_line(text)
        if not bowler and (split := _FIRST_CELL.match(text)):
            first, rest = split.groups()
            if _NO_MARK.search(first) or self._is_name_made_of_marks(first, text, rest):
                return first.strip().strip('"'), rest
        return bowler, line

    def _is_name_made_of_marks(self, first: str, text: str, rest: str) -> bool:
        if not (self._has_names and first.isalpha()):
            return False
        whole, without = score_many([text, rest], invalid="none", scoring=self._scoring)
        return whole is None and without is not None


def _frame_reached(row: Row) -> int:
    return int(row.problem.details.get("frame", 1)) if row.problem else 10


def _is_surely_a_game(row: Row, throws: str) -> bool:
    """Any number may pass for the first few frames."""
    if _TOTALS.search(throws) or (row.problem and _DATE_OR_DECIMAL.search(throws)):
        return False
    has_marks = row.game is not None and "X" in row.game.notation and len(row.game.rolls) > 1
    return has_marks or _frame_reached(row) > 5


def _is_prose(row: Row) -> bool:
    """Whether it has no score line at all, as against an illegal one."""
    reasons = ("unknown_mark", "no_throws", "line_too_long")
    return row.problem is not None and _frame_reached(row) == 1 and row.problem.reason in reasons
