"""Reading a league's sheet into rows."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from ludoteca._core import BowlingGame, parse_boxes, parse_frames, score_many
from ludoteca.bowling.columns import Columns
from ludoteca.bowling.league import Row, Sheet
from ludoteca.bowling.records import DELIMITERS, Cells, Header, find_header, split_rows
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.files import AnyPath, read_text

_LARGEST_SHEET = 100_000_000
_SAMPLE_ROWS = 20
# Spreadsheets write 7 as 7.0, and guard a cell as '9- or ="9-".
_DISGUISE = re.compile(r"""^(?:'|=(?="))|(?<=\d)\.0+$""")
_DECIMAL_COMMA = re.compile(r"(?<=\d),0+$")
# Any letter that is no mark tells a name from a first frame.
_NAME_CELL = re.compile(r"""("[^"]*"|[^,;\t]*)[,;\t](.*)""")
_NO_MARK = re.compile(r"[^\W\dXFGS_①-⑨]", re.IGNORECASE)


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
    """Whether not even a first frame could be read."""
    if row.problem is None:
        return False
    return (
        row.game is None
        and row.problem.details.get("frame", 1) == 1
        and row.problem.reason != "too_many_pins"
    )


def _plain_lines(lines: list[str], scoring: str) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.strip().strip(DELIMITERS + '" '):
            bowler, throws = _name_and_line(line)
            yield _row(number, bowler, partial(BowlingGame.parse, throws, scoring=scoring))


def _name_and_line(text: str) -> tuple[str, str]:
    name, colon, line = text.rpartition(":")
    if not colon and (cells := _NAME_CELL.match(text)) and len(_NO_MARK.findall(cells[1])) > 1:
        name, line = cells.groups()
    return name.strip().strip('"'), line.strip()


def _rows_under(header: Header, lines: list[str], scoring: str) -> Iterator[Row]:
    columns, delimiter, start = header
    if columns.problem:
        raise columns.problem
    sample = list(islice(split_rows(lines, delimiter, start), _SAMPLE_ROWS))
    columns.lines.sort(key=lambda index: -_games_in_column(sample, index, scoring))
    width, used = len(columns.titles), set(columns.used())
    for row in split_rows(lines, delimiter, start):
        # Under a lone title, a delimiter is part of the score line.
        cells = [delimiter.join(row.cells)] if width == 1 else row.cells
        if cells != columns.titles:
            yield _table_row(
                row.start + 1, cells + [""] * (width - len(cells)), columns, used, scoring
            )


def _games_in_column(sample: list[Cells], index: int, scoring: str) -> int:
    """Tells a column of score lines from one that only numbers the games."""
    lines = [row.cells[index] for row in sample if index < len(row.cells)]
    return sum(score is not None for score in score_many(lines, invalid="none", scoring=scoring))


def _table_row(
    number: int, cells: list[str], columns: Columns, used: set[int], scoring: str
) -> Row:
    bowler = "" if columns.bowler is None else cells[columns.bowler]
    if columns.balls:
        boxes = [(frame, _number(cells[index])) for frame, index in columns.balls]
        read = partial(parse_boxes, boxes, scoring)
    elif columns.frames:
        read = partial(
            parse_frames, [_undisguised(cells[index]) for index in columns.frames], scoring
        )
    else:
        line = _undisguised(cells[columns.lines[0]])
        if columns.bowler is None and ":" in line:
            bowler, line = _name_and_line(line)
        read = partial(BowlingGame.parse, line, scoring=scoring)
    others: dict[str, str] = {}
    for index, cell in enumerate(cells):
        title = columns.titles[index] if index < len(columns.titles) else ""
        if index not in used and (title or cell):
            others[title if title and title not in others else f"column {index + 1}"] = cell
    recorded = "" if columns.recorded is None else _number(cells[columns.recorded])
    spills = any(cells[len(columns.titles) :])
    return _row(number, bowler, read, recorded, others, spills=spills)


def _row(
    number: int,
    bowler: str,
    read: Callable[[], BowlingGame],
    written_score: str = "",
    others: dict[str, str] | None = None,
    *,
    spills: bool = False,
) -> Row:
    game, problem = None, None
    recorded = int(written_score) if re.fullmatch(r"-?[0-9]{1,9}", written_score) else None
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
            problem = NotationError(
                "too_many_cells", cause={"reason": error.reason, **error.details}
            )
    name = unicodedata.normalize("NFC", " ".join(bowler.split()))
    return Row(number, name or None, game, recorded, problem, others or None)


def _undisguised(cell: str) -> str:
    return _DISGUISE.sub("", cell).strip('"') if len(cell) > 1 else cell


def _number(cell: str) -> str:
    """For a cell that holds one value, where "7,0" cannot be two balls."""
    return _DECIMAL_COMMA.sub("", _undisguised(cell)) if len(cell) > 1 else cell
