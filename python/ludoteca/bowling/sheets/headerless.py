"""Reading lines with no header: score lines, or each a name and its totals, as "Ana 181 200"."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import zip_longest
from statistics import correlation

from ludoteca._core import HIGHEST_BOWLING_SCORE, BowlingGame
from ludoteca.bowling.league import Row, Skipped
from ludoteca.bowling.sheets.cells import (
    MOST_LEAGUE_POINTS,
    as_integer,
    as_name,
    as_single_value,
    has_words,
    is_blank,
    is_pinfall,
    is_surely_a_name,
    shortened,
    split_name,
)
from ludoteca.bowling.sheets.checks import Game, check_game, check_series
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.titles import is_no_bowler, is_summary
from ludoteca.errors import NotationError

_FIRST_CELL_AND_REST = re.compile(r"""("[^"]*"|[^,;\t]*+)[,;\t](.*)""")

# The digits of several totals, of a date or of a decimal can be mistaken for balls.
_SEVERAL_TOTALS = re.compile(r"\b[12]\d\d\b.*\b[12]\d\d\b")
_DATE_OR_DECIMAL = re.compile(r"\b(?:\d{4}|\d\d?([-/])\d\d?\1\d\d|\d+\.\d*[1-9]\d*)\b")


def are_score_lines(
    sample: list[Line], scoring: str, tab: str | None, *, is_whole_file: bool
) -> bool:
    """Return whether the lines that start with this sample are games, and not any other text.

    Raises NotationError if the games have no names, and the names may be on lines of their own.
    """
    rows = list(read_score_lines(sample, scoring, tab))
    # A file of one or two score lines is a sheet, even if they go wrong in an early frame.
    if is_whole_file and len(rows) <= 2 and not any(map(_has_no_score_line, rows)):
        has_totals = any(_SEVERAL_TOTALS.search(line.text) for line in sample)
        return not has_totals or any(row.problem is None for row in rows)
    lines = list(zip(sample, rows, strict=True))
    games = [row for line, row in lines if _is_surely_a_game(row, line)]
    if tab is not None:
        # A workbook has many tabs of other numbers, and its blank form may be a row of zeros.
        enough = sum(bool(row.game and any(row.game.rolls)) for row in games) >= len(rows) / 2
    else:
        # Among many lines, a few may read as games by chance.
        enough = bool(games) and (len(rows) < 20 or len(games) >= len(rows) / 10)
    # If text stands above the first game and between later ones, it may be the bowlers' names.
    texts = [row for line, row in lines if _has_no_score_line(row) and has_words(line.text)]
    if enough and texts[:1] == rows[:1] and not any(game.bowler for game in games):
        between = range(games[0].line_number, games[-1].line_number)
        if any(text.line_number in between for text in texts):
            raise NotationError("text_among_games", cell=shortened(sample[0].text))
    return enough


def read_score_lines(lines: Iterable[Line], scoring: str, tab: str | None) -> Iterator[Row]:
    """Yield a row for each line."""
    parse = partial(BowlingGame.parse, scoring=scoring)
    for number, cells, text in lines:
        is_only_marks = len(cells) == 1 and ":" not in text and "," not in text
        name, score_line = ("", text) if is_only_marks else _split(text)
        game, problem = check_game(parse, score_line)
        yield Row(number, as_name(name), game, None, problem, None, tab=tab)


def _split(text: str) -> tuple[str, str]:
    """Return the name and the score line. A name ends at a colon, or is the first cell."""
    name, score_line = split_name(text)
    if not name and (match := _FIRST_CELL_AND_REST.match(text)) and is_surely_a_name(match[1]):
        return match[1].strip().strip('"'), match[2]
    return name, score_line


def _frame_reached(row: Row) -> int:
    """Return the frame of the row's problem, or 10 if it has no problem."""
    return 10 if row.problem is None else int(row.problem.details.get("frame", 1))


def _is_surely_a_game(row: Row, line: Line) -> bool:
    """Return whether the row is a game, and not other numbers that can be read as a few frames."""
    _, score_line = _split(line.text)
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


class NamedTotals:
    """Lines that may each be a name and its totals. We decide from a `sample` of the first ones."""

    def __init__(self, sample: list[Line]) -> None:
        self._sample = sample
        # "Lane 1" shows that the 12 of "Lane 12" is no game.
        self._numbered = {name for name, n, _ in map(_split_totals, sample) if len(n) == 1}
        self._numbers = []
        for name, cells in map(self._name_and_totals, sample):
            numbers = [number for number in map(as_integer, cells) if number is not None]
            if name and len(numbers) == len(cells) and any(map(is_pinfall, cells)):
                self._numbers.append(numbers)
        # It takes two numbers to make a sum or an average.
        longer = [numbers for numbers in self._numbers if len(numbers) > 2]
        sums = sum(numbers[-1] == sum(numbers[:-1]) for numbers in longer)
        self._ends_with_sum = sums > len(longer) / 2
        # Equal games are their own average, and so show nothing.
        longer = [numbers for numbers in longer if len(set(numbers)) > 1]
        averages = sum(abs(last - sum(games) / len(games)) < 1 for *games, last in longer)
        self._ends_with_average = averages > max(1, len(longer) / 2)

    def holds_games(self) -> bool:
        """Return whether the lines are names and totals, with no titles and no other numbers."""
        has_titles = not any(map(as_integer, _split_totals(self._sample[0])[2]))
        # If several names have numbers, those may be weeks.
        if has_titles or len(self._numbered) > 1 or len(self._numbers) < 0.8 * len(self._sample):
            return False
        games = [own[:-1] if self._ends_with_sum else own for own in self._numbers]
        are_low = sum(max(own, default=0) < 60 for own in games) > len(games) / 2
        return not (are_low or self._ends_with_average or _has_other_numbers(games))

    def rows(self, lines: Iterator[Line], tab: str | None) -> Iterator[Row | Skipped]:
        """Yield a Row for each game, and each line that holds none."""
        for line in lines:
            name, cells = self._name_and_totals(line)
            if is_summary(name) or is_no_bowler(name):
                yield Skipped(tab, line.number, "skipped_summary")
                continue
            written_sum = cells.pop() if self._ends_with_sum and len(cells) > 1 else ""
            games = check_series(cells, written_sum)
            if not name or not cells:
                games = [Game(NotationError("no_name_and_totals", cell=shortened(line.text)))]
            elif not games:
                yield Skipped(tab, line.number, "skipped_empty")
            for problem, _, _, total in games:
                who = line.number, as_name(name)
                yield Row(*who, None, total, problem, None, tab=tab, total=total, in_series=True)

    def _name_and_totals(self, line: Line) -> tuple[str, list[str]]:
        """Return the line's name and totals. A small number between them may belong to either."""
        name, number, cells = _split_totals(line)
        if name in self._numbered:
            return f"{name} {number}".strip(), cells
        return name, [number, *cells] if number else cells


def _has_other_numbers(lines: list[list[int]]) -> bool:
    """Return whether one column is unlike the rest, as weeks, handicaps and sums are."""
    sums = list(map(sum, lines))
    means = [sum(own) / max(1, len(own) - own.count(0)) for own in lines]
    for column in zip_longest(*lines, fillvalue=0):
        filled = [(number, mean) for number, mean in zip(column, means, strict=True) if number]
        low = sum(number <= max(MOST_LEAGUE_POINTS, 0.7 * mean) for number, mean in filled)
        high = sum(number > min(HIGHEST_BOWLING_SCORE, 1.35 * mean) for number, mean in filled)
        if max(low, high) > max(1, len(filled) * 2 / 3):
            return True
        # A handicap falls as the games rise.
        others = [pins - number for pins, number in zip(sums, column, strict=True)]
        if min(len(set(column)), len(set(others))) > 3 and correlation(column, others) < -0.8:
            return True
    return False


def _split_totals(line: Line) -> tuple[str, str, list[str]]:
    """Return the name, any small number that only a space parts from it, and the other cells."""
    first, *others = [cell for cell in line.cells if cell]
    others = [part for cell in others for part in ([cell] if has_words(cell) else cell.split())]
    cells = [cell for cell in map(as_single_value, others) if not is_blank(cell)]
    name, colon, after_colon = first.partition(":")
    small_number = ""
    if colon:
        cells = after_colon.split() + cells
    else:
        # Spaces may part the name from its totals.
        words, numbers = first.split(), []
        while words and words[-1].isdecimal():
            numbers.append(words.pop())
        if numbers and not is_pinfall(numbers[-1]) and numbers[-1] != "0":
            small_number = numbers.pop()
        # At the end of the name's own cell, it is surely a part of the name.
        if small_number and not numbers:
            words, small_number = [*words, small_number], ""
        cells = numbers[::-1] + cells
        name = " ".join(words).rstrip(" -–=")
    return (name if re.search(r"[^\W\d_]", name) else ""), small_number, cells
