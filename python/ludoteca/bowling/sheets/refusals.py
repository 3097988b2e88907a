"""Saying why a table cannot be read, and which command would read it."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import Any, Literal, NamedTuple

from ludoteca._core import HIGHEST_BOWLING_SCORE, UNSAVED_FORMULA, score_many
from ludoteca.bowling.sheets.cells import (
    are_names,
    as_integer,
    as_single_value,
    has_words,
    is_blank,
    is_date,
    is_likely_score,
    shortened,
)
from ludoteca.bowling.sheets.checks import check_total
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import ChosenTitles, comparable, read_header
from ludoteca.bowling.sheets.table import SheetTable
from ludoteca.bowling.sheets.titles import Role, is_figure, read_title
from ludoteca.bowling.sheets.totals import highest_total, scratch_totals
from ludoteca.errors import NotationError
from ludoteca.ui.markup import printable

_MOST_TITLES_IN_AN_ERROR = 20
_LINES_TO_SEARCH_FOR_TITLES = 50
# A column is refused when its sample has more impossible totals than both of these limits allow.
_MOST_BAD_TOTALS = 3
_LARGEST_SHARE_OF_BAD_TOTALS = 0.7
# A column holds one kind of value if this share of its cells do.
_MOST = 0.8

Advice = dict[str, Any]
"""A sentence that ends an error's message, as its `reason` and its details."""


class ReadRequest(NamedTuple):
    """What the user asked to read: the file, and the titles that they chose."""

    file: str
    chosen: ChosenTitles

    def command(self, more: ChosenTitles) -> str:
        """Return the command that reads the file with more titles chosen."""
        words = ["ludoteca", "bowling", "--file", self.file]
        for role, title in {**self.chosen, **more}.items():
            # Titles are compared by their words, so a space may stand for a line break.
            plain = "".join(letter if letter.isprintable() else " " for letter in title)
            words += ["--column", f"{role}={plain}"]
        return printable(" ".join(map(_quoted, words)))


def unknown_titles_error(
    reason: Literal["not_a_sheet", "unknown_table"], lines: list[Line], request: ReadRequest
) -> NotationError:
    """Return an error that lists the likely titles, which are in the line with the most text."""
    top = lines[:_LINES_TO_SEARCH_FOR_TITLES]
    title_line = max(top, key=lambda line: sum(map(has_words, line.cells)))
    below = [line for line in lines if line.number > title_line.number]
    is_heading = len(title_line.cells) == 1 and any(len(line.cells) > 1 for line in below)
    if is_heading or any(map(is_likely_score, title_line.cells)):
        advice: Advice = {"reason": "advice_add_titles"}
    else:
        advice = _advice(title_line.cells, below, request, ruled_out=[])
    return NotationError(reason, titles=titles_for_error(title_line.cells), advice=advice)


def check_holds_games(table: SheetTable, sample: list[Line], request: ReadRequest) -> None:
    """Raise NotationError if a table of totals holds something else, such as a season's pins."""
    if table.layout != "totals":
        return
    totals = [total for _, total in scratch_totals(table, iter(sample))]
    filled = [total for total in totals if not is_blank(total) and total != UNSAVED_FORMULA]
    bad = [total for total in filled if check_total(total, highest_total(table))[1] is not None]
    titles = table.header.titles
    count_position = _column_that_counts_games(table, sample)
    if filled and count_position is not None:
        advice: Advice = {"reason": "advice_summary", "count": shortened(titles[count_position])}
    elif len(bad) > max(_MOST_BAD_TOTALS, _LARGEST_SHARE_OF_BAD_TOTALS * len(filled)):
        advice = _advice(titles, sample, request, ruled_out=table.used["score"])
    else:
        return
    seen = titles_for_error(titles)
    raise NotationError(
        "column_holds_no_games",
        column=shortened(titles[table.used["score"][0]]),
        cell=shortened((bad or filled)[0]),
        advice={**advice, "reason": "advice_after_titles", "titles": seen, "advice": advice},
    )


def command_for_names(table: SheetTable, sample: list[Line], request: ReadRequest) -> str | None:
    """Return the command that takes the bowlers' names from a column with an unknown title."""
    title = _title_over_names(dict(_columns(table.header.titles, sample)))
    return None if title is None else request.command({"bowler": title})


def titles_for_error(titles: list[str]) -> list[str]:
    """Return the first few titles, without repeats or empty ones, and safe to print."""
    distinct = list(dict.fromkeys(filter(None, titles)))
    return [printable(shortened(title)) for title in distinct[:_MOST_TITLES_IN_AN_ERROR]]


def _column_that_counts_games(table: SheetTable, sample: list[Line]) -> int | None:
    """Return the position of a column such as "Games" that says how many games a line adds up.

    If some bowler's lines count 1, 2, it numbers the games instead.
    """
    for position in table.header.positions("game_list"):
        numbers = defaultdict(set)
        for line in sample:
            number = as_integer(as_single_value(line.cells[position]))
            if number is not None:
                numbers[table.bowler(line), table.value(line, "team")].add(number)
        is_numbering = any({1, 2} <= own for own in numbers.values())
        if not is_numbering and any(max(own) > 1 for own in numbers.values()):
            return position
    return None


def _advice(
    titles: list[str], lines: list[Line], request: ReadRequest, ruled_out: list[int]
) -> Advice:
    """Return a command that names each missing role, if the table can then be read."""
    offered = [title if at not in ruled_out else "" for at, title in enumerate(titles)]
    columns = dict(_columns(offered, lines))
    more = _titles_over_games(columns)
    if not more:
        return {"reason": "advice_no_games"}
    known = {title.role for title in map(read_title, titles) if title} | set(request.chosen)
    if "bowler" not in known and (names := _title_over_names(columns)):
        more["bowler"] = names
    dates = [title for title, cells in columns.items() if _mostly(list(map(is_date, cells)))]
    if "night" not in known and dates:
        more["night"] = dates[0]
    if read_header(titles, {**request.chosen, **more}) is None:
        return {"reason": "advice_no_games"}
    return {"reason": "advice_command", "command": request.command(more)}


def _columns(titles: list[str], lines: list[Line]) -> Iterator[tuple[str, list[str]]]:
    """Yield each title that `--column` can name, with the cells under it that are not empty."""
    names = [comparable(title) for title in titles]
    for position, title in enumerate(titles):
        cells = [line.cells[position] for line in lines if position < len(line.cells)]
        cells = [as_single_value(cell) for cell in cells]
        filled = [cell for cell in cells if not is_blank(cell)]
        if title and filled and names.count(names[position]) == 1:
            yield title, filled


def _titles_over_games(columns: dict[str, list[str]]) -> dict[Role, str]:
    """Return the titles of the columns that hold games, by the role that they would have."""
    for title, cells in columns.items():
        if _mostly([score is not None for score in score_many(cells, invalid="none")]):
            return {"line": title}
    titles = [
        title for title, cells in columns.items() if _are_scores(cells) and not is_figure(title)
    ]
    if len(titles) == 1:
        return {"score": titles[0]}
    # The option cannot name a title that has a comma.
    if not titles or any("," in title for title in titles):
        return {}
    sums = [sum(as_integer(cell) or 0 for cell in columns[title]) for title in titles]
    if len(titles) > 2 and sums[-1] == sum(sums[:-1]):
        return {"games": ",".join(titles[:-1]), "score": titles[-1]}
    return {"games": ",".join(titles)}


def _title_over_names(columns: dict[str, list[str]]) -> str | None:
    """Return the unknown title that has the most different names under it."""
    titles = [
        title for title, cells in columns.items() if not read_title(title) and are_names(cells)
    ]
    return max(titles, key=lambda title: len(set(columns[title])), default=None)


def _are_scores(cells: list[str]) -> bool:
    numbers = [as_integer(cell) for cell in cells]
    scores = [n for n in numbers if n is not None and 0 <= n <= HIGHEST_BOWLING_SCORE]
    return len(scores) >= _MOST * len(cells) and is_likely_score(str(round(median(scores))))


def _mostly(answers: list[bool]) -> bool:
    return sum(answers) >= _MOST * len(answers)


def _quoted(word: str) -> str:
    """Return the word as a shell needs it. Double quotes also work on Windows, where they can."""
    if re.fullmatch(r"[\w=./:-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`!]|\\$|\\\\', word) else f'"{word}"'
