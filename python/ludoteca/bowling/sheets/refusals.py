"""Saying why a table cannot be read."""

from collections import defaultdict

from ludoteca._core import UNSAVED_FORMULA
from ludoteca.bowling.league import Row
from ludoteca.bowling.sheets.cells import (
    as_integer,
    as_single_value,
    has_words,
    is_likely_score,
    is_pinfall,
    is_unplayed,
    shortened,
    split_name,
    split_series,
)
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import ChosenTitles
from ludoteca.bowling.sheets.table import SheetTable
from ludoteca.bowling.sheets.titles import (
    is_a_total,
    is_figure,
    is_plainly_a_score,
    is_summary,
    may_be_a_sum,
    may_title_a_game,
    normalize_title,
)
from ludoteca.errors import NotationError
from ludoteca.ui.markup import printable

_MOST_TITLES_IN_AN_ERROR = 20
# A few totals that are too high are bad rows. If there are many, the column holds something else.
_MOST_BAD_TOTALS = 3


def unknown_titles(lines: list[Line]) -> NotationError:
    """Return the error for lines that are no table of ours. It lists what may be their titles."""
    title_line = max(lines, key=lambda line: sum(map(has_words, line.cells)))
    cells = title_line.cells if len(title_line.cells) > 1 else title_line.text.split()
    if any(map(is_likely_score, cells)):
        return NotationError("not_a_sheet_without_titles")
    return NotationError("not_a_sheet", titles=titles_for_error(title_line.cells))


def may_hold_games(lines: list[Line]) -> bool:
    """Return whether there are columns of scores, with no title such as "Average" or "Fee"."""
    columns = defaultdict(list)
    for line in lines:
        # A heading may say "Handicap base, 220".
        if not (any(map(is_likely_score, line.cells)) and is_figure(line.cells[0])):
            for position, cell in enumerate(line.cells):
                if not is_unplayed(cell):
                    columns[position].append(cell)
    scores = 0
    for cells in columns.values():
        count = sum(map(is_likely_score, cells))
        if count >= len(cells) / 2 and not any(map(is_figure, cells)):
            scores += count
    return scores > 1


def titles_for_error(titles: list[str]) -> list[str]:
    """Return the first few titles, without repeats or empty ones, and safe to print."""
    distinct = list(dict.fromkeys(filter(None, titles)))
    return [printable(shortened(title)) for title in distinct[:_MOST_TITLES_IN_AN_ERROR]]


def why_not_games(table: SheetTable, chosen: ChosenTitles) -> NotationError | None:
    """Return an error if the table holds something else, such as a season's pins, or text."""
    positions, sample = table.game_positions, table.sample
    written = [as_single_value(line.cells[at]) for line in sample for at in positions]
    cells = [cell for cell in written if not is_unplayed(cell) and cell != UNSAVED_FORMULA]
    if not cells or "scoring" in table.used:
        return None
    # The user may know that these are games, although they are low or look like sums.
    is_chosen = bool(chosen.keys() & {"score", "games"})
    odd = [cell for cell in cells if _is_no_game(cell, table, may_be_low=is_chosen)]
    high = [cell for cell in cells if (as_integer(cell) or 0) > table.highest_total]
    has_totals = table.layout in ("totals", "series")
    column = shortened(table.header.titles[positions[0]])
    if table.layout == "totals" and not is_chosen and _may_be_sums(table, high):
        titles = titles_for_error(table.header.titles)
        return NotationError("column_may_be_sums", column=column, titles=titles)
    if has_totals and len(high) > _MOST_BAD_TOTALS:
        odd += high
    if len(odd) > len(cells) / 2:
        return NotationError("column_holds_no_games", column=column, cell=shortened(odd[0]))
    return None


def check_other_columns(table: SheetTable) -> None:
    """Raise NotationError if a column beside the games leaves their pins in doubt."""
    if table.layout not in ("totals", "series"):
        return
    titles, used = table.header.titles, table.game_positions
    column = shortened(titles[used[0]])
    is_unsure = table.layout == "totals" and not is_plainly_a_score(column)
    has_handicaps = table.layout == "totals" and "handicap" in table.filled_roles
    if has_handicaps and is_a_total(column) and "scratch" not in column.lower():
        raise NotationError("total_may_have_handicap", column=column)
    # Beside a handicap, a second score is the first with that handicap.
    rivals = table.header.positions("score") if is_unsure and "handicap" not in table.used else []
    for at, title in enumerate(titles):
        own = [line.cells[at] for line in table.sample if line.cells[at] != line.cells[used[0]]]
        has_scores = sum(map(is_likely_score, own)) > sum(not is_unplayed(it) for it in own) / 2
        if has_scores and at not in used and (at in rivals or may_title_a_game(title)):
            reason = "two_score_columns" if at in rivals else "other_column_of_games"
            raise NotationError(reason, column=column, other=shortened(title))


def check_some_row_is_a_game(table: SheetTable, rows: list[Row]) -> None:
    """Raise NotationError if several rows are all illegal. We may have mistaken their layout."""
    are_bad = table.layout != "line" and all(it.game is None and it.total is None for it in rows)
    if are_bad and len(rows) > _MOST_BAD_TOTALS and (problem := rows[0].problem):
        cause = {"reason": problem.reason, **problem.details}
        raise NotationError("no_row_is_a_game", line=rows[0].line_number, cause=cause)


def _is_no_game(cell: str, table: SheetTable, *, may_be_low: bool) -> bool:
    """Return whether the cell is not even a game with a mistake in it."""
    number = as_integer(cell)
    if table.layout == "line":
        is_a_count = number is not None and number <= table.highest_total
        return is_a_count or has_words(split_name(cell)[1])
    if table.layout not in ("totals", "series"):
        return has_words(cell) or (number or 0) >= 100
    if number is None:
        return not split_series(cell)
    return not is_pinfall(cell) and not may_be_low


def _may_be_sums(table: SheetTable, too_high: list[str]) -> bool:
    """Return whether each score may add up several games, although one game could score it."""
    header, sample = table.header, table.sample
    numbers = defaultdict(list)
    for line in sample:
        counts = [as_single_value(line.cells[at]) for at in header.positions("game_list")]
        numbers[table.bowler(line), table.value(line, "team")].append(counts[0] if counts else "")
    # If some bowler's lines count 1, 2, then "Games" numbers the games.
    if not any({"1", "2"} <= set(own) for own in numbers.values()):
        counted = [as_integer(count) or 0 for own in numbers.values() for count in own]
        if max(counted) > 1:
            return True
    title = header.titles[table.used["score"][0]]
    if not may_be_a_sum(title):
        return False
    if normalize_title(title) in ("series", "serie") or len(too_high) > max(1, len(sample) / 4):
        return True
    has_an_average = any(is_summary(other) and not may_be_a_sum(other) for other in header.titles)
    has_one_line_each = len(numbers) == len(sample) and "night" not in table.used
    return has_one_line_each and (has_an_average or bool(too_high))
