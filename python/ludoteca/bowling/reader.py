"""Reading a league's sheet into rows."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, zip_longest
from typing import TypeAlias

from ludoteca._core import BowlingGame, parse_boxes, parse_frames, score_many
from ludoteca.bowling import cells
from ludoteca.bowling.columns import Columns
from ludoteca.bowling.league import Row, Sheet
from ludoteca.bowling.records import DELIMITERS, Header, TextRow, find_header, split_rows
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.files import AnyPath, read_text

_LARGEST_SHEET = 100_000_000
_SAMPLE_ROWS = 20

_ReadGame: TypeAlias = Callable[[], BowlingGame]


def read_csv(path: AnyPath, *, scoring: str = "traditional") -> Sheet:
    """Read a league's sheet, of at most 100 MB, as a list with a Row for each game.

    The sheet holds one score line per line, perhaps after "Name:"; or it has a header that names a
    column for the line, for each frame or for each ball. A bad row gets a `problem` and never costs
    the others. Raises NotationError if the file is no sheet.
    """
    BowlingGame(scoring=scoring)  # Refuses an unknown option before any reading.
    lines = io.StringIO(read_text(path, limit=_LARGEST_SHEET)).readlines()
    if header := find_header(lines):
        return Sheet(_rows_under(header, lines, scoring))
    sheet = Sheet(_plain_lines(lines, scoring))
    if sheet and all(map(_is_prose, sheet)):
        raise NotationError("not_a_sheet")
    return sheet


def _is_prose(row: Row) -> bool:
    """Whether it has no score line at all, as against an illegal one."""
    if row.problem is None or row.problem.details.get("frame", 1) > 1:
        return False
    return row.problem.reason in ("unknown_mark", "no_throws", "line_too_long")


def _plain_lines(lines: list[str], scoring: str) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.strip().strip(DELIMITERS + '" '):
            bowler, throws = cells.name_and_line(line)
            yield _judge(number, bowler, partial(BowlingGame.parse, throws, scoring=scoring))


def _rows_under(header: Header, lines: list[str], scoring: str) -> Iterator[Row]:
    columns, delimiter, start = header
    if columns.problem:
        raise columns.problem
    sample = list(islice(split_rows(lines, delimiter, start), _SAMPLE_ROWS))
    columns.lines.sort(key=lambda index: -_games_in_column(sample, index, scoring))
    width, used = len(columns.titles), set(columns.used())
    for record in split_rows(lines, delimiter, start):
        # Under a lone title, a delimiter is part of the score line.
        row = [delimiter.join(record.cells)] if width == 1 else record.cells
        row += [""] * (width - len(row))
        if row != columns.titles:
            bowler, read = _bowler_and_game(row, columns, scoring)
            recorded = "" if columns.recorded is None else cells.one_value(row[columns.recorded])
            others = _other_cells(row, columns.titles, used)
            yield _judge(record.start + 1, bowler, read, recorded, others, spills=any(row[width:]))


def _games_in_column(sample: list[TextRow], index: int, scoring: str) -> int:
    """Tells a column of score lines from one that only numbers the games."""
    lines = [record.cells[index] for record in sample if index < len(record.cells)]
    return sum(score is not None for score in score_many(lines, invalid="none", scoring=scoring))


def _bowler_and_game(row: list[str], columns: Columns, scoring: str) -> tuple[str, _ReadGame]:
    bowler = "" if columns.bowler is None else row[columns.bowler]
    if columns.balls:
        boxes = [(frame, cells.one_value(row[index])) for frame, index in columns.balls]
        return bowler, partial(parse_boxes, boxes, scoring)
    if columns.frames:
        frames = [cells.as_typed(row[index]) for index in columns.frames]
        return bowler, partial(parse_frames, frames, scoring)
    line = cells.as_typed(row[columns.lines[0]])
    if columns.bowler is None and ":" in line:
        bowler, line = cells.name_and_line(line)
    return bowler, partial(BowlingGame.parse, line, scoring=scoring)


def _other_cells(row: list[str], titles: list[str], used: set[int]) -> dict[str, str]:
    others: dict[str, str] = {}
    for index, (cell, title) in enumerate(zip_longest(row, titles, fillvalue="")):
        if index not in used and (title or cell):
            others[title if title and title not in others else f"column {index + 1}"] = cell
    return others


def _judge(
    number: int,
    bowler: str,
    read: _ReadGame,
    written_score: str = "",
    others: dict[str, str] | None = None,
    *,
    spills: bool = False,
) -> Row:
    game, problem, recorded = None, None, cells.integer(written_score)
    try:
        game = read()
        score = game.score()
        if recorded is None and written_score:
            raise NotationError("recorded_not_a_number", recorded=written_score[:40])
        if recorded not in (None, score):
            raise NotationError("score_differs", recorded=recorded, score=score)
    except LudotecaError as error:
        # A traceback would keep the reader's variables alive for each bad row.
        problem = error.with_traceback(None)
        if spills:
            cause = {"reason": error.reason, **error.details}
            problem = NotationError("too_many_cells", cause=cause)
    return Row(number, cells.name(bowler), game, recorded, problem, others or None)
