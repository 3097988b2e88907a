"""One small reader for each way that people lay a table out."""

from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from ludoteca._core import BowlingGame, parse_boxes, parse_frames
from ludoteca.bowling.league import Row
from ludoteca.bowling.names import name_key
from ludoteca.bowling.nights import without_time
from ludoteca.bowling.sheets.cells import (
    as_integer,
    as_single_value,
    as_typed,
    is_date,
    is_unplayed,
    shortened,
    split_name,
)
from ludoteca.bowling.sheets.checks import (
    Game,
    check_game,
    check_recorded,
    check_running_totals,
    check_series,
    check_total,
)
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.table import Rows, Series, SheetTable
from ludoteca.bowling.sheets.titles import Role
from ludoteca.errors import LudotecaError, NotationError

# The lines of one game, each with its frame number.
_FrameLines: TypeAlias = list[tuple[int, Line]]

# The frame that each of a score sheet's 21 boxes belongs to.
_FRAME_OF_BOX = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 10]
# Some sheets number the tenth frame's bonus balls as frames of their own.
_BONUS_FRAMES = (11, 12)


def read_rows(table: SheetTable, lines: Iterator[Line]) -> Rows:
    """Return the table's rows, from the reader for its layout."""
    readers = {"totals": _read_totals, "series": _read_series, "row_per_frame": _read_row_per_frame}
    return readers.get(table.layout, _read_games)(table, lines)


def _read_totals(table: SheetTable, lines: Iterator[Line]) -> Rows:
    """Read a table with one game's total on each line."""
    for line in lines:
        written = table.value(line, "score")
        if is_unplayed(written):
            yield table.skip(line)
        else:
            yield table.make_row(line, check_total(written, table.highest_total))


def _read_series(table: SheetTable, lines: Iterator[Line]) -> Rows:
    """Read a table with a night's games, or several nights', on each line."""
    for line in lines:
        nights: list[tuple[Series | None, list[Game]]] = []
        for series in table.series:
            cells, written_sum = series.written_in(line)
            handicap = as_integer(table.handicap(line, series)) or 0
            if games := check_series(cells, written_sum, handicap, table.highest_total):
                nights.append((series, games))
        yield from table.make_rows(line, nights) if nights else [table.skip(line)]


def _read_games(table: SheetTable, lines: Iterator[Line]) -> Rows:
    """Read a table with one game's balls on each line."""
    parsers = {
        "balls": _from_balls,
        "rolls": _from_rolls,
        "frames": _from_frames,
        "line": _from_line,
    }
    parse, positions = partial(parsers[table.layout], table), table.game_positions
    running_columns = table.header.columns("running_totals")
    for line in lines:
        written = table.value(line, "score")
        has_throws = line.cells[positions[0]] or any(line.cells[at] for at in positions)
        # A blank form has no throws, and a formula may have added them up to 0.
        if not has_throws and (written in ("", "0") or table.may_have_only_a_score):
            yield from _read_totals(table, iter([line]))
            continue
        game, problem = check_game(parse, line.cells)
        # The console saves a game that was stopped halfway with no score. That is no mistake.
        if "scoring" in table.used and game is not None and not game.is_over and not written:
            yield table.skip(line, "skipped_unfinished")
            continue
        if game is not None and problem is None:
            handicap = as_integer(table.value(line, "handicap")) or 0
            problem = check_recorded(written, game.score(), [handicap], "score_differs")
            if running_columns and problem is None:
                running_totals = {
                    frame: as_single_value(line.cells[position])
                    for position, (frame,) in running_columns.items()
                }
                problem = check_running_totals(game, running_totals)
        yield table.make_row(line, Game(problem, game, as_integer(written)))


def _from_balls(table: SheetTable, cells: list[str]) -> BowlingGame:
    """Read a column for each ball of each frame, such as "Frame 3 Ball 2"."""
    columns = table.header.columns("balls").items()
    boxes = [(min(frame, 10), as_single_value(cells[at])) for at, (frame, _) in columns]
    return parse_boxes(boxes, table.scoring)


def _from_rolls(table: SheetTable, cells: list[str]) -> BowlingGame:
    """Read "Roll 1" and so on as a score sheet's 21 boxes, or else as one ball after another."""
    written = [as_single_value(cells[position]) for position in table.used["rolls"]]
    boxes = list(zip(_FRAME_OF_BOX, written, strict=False))
    game, problem = check_game(partial(parse_boxes, scoring=table.scoring), boxes)
    if game is not None and problem is None and not any(written[len(_FRAME_OF_BOX) :]):
        return game
    return BowlingGame.parse(",".join(filter(None, written)), scoring=table.scoring)


def _from_frames(table: SheetTable, cells: list[str]) -> BowlingGame:
    """Read a column for each frame."""
    written = [as_typed(cells[position]) for position in table.used["frames"]]
    try:
        return parse_frames(written, table.scoring)
    except LudotecaError:
        for frame, cell in enumerate(written, 1):
            if is_date(cell):
                raise NotationError("frame_is_date", frame=frame, cell=shortened(cell)) from None
        raise


def _from_line(table: SheetTable, cells: list[str]) -> BowlingGame:
    """Read a whole score line in one column."""
    for at in table.used.get("scoring", []):
        if cells[at] not in ("", table.scoring):
            raise NotationError("mixed_scoring", cell=shortened(cells[at]), scoring=table.scoring)
    _, score_line = split_name(as_typed(cells[table.used["line"][0]]))
    return BowlingGame.parse(score_line, scoring=table.scoring)


def _read_row_per_frame(table: SheetTable, lines: Iterator[Line]) -> Rows:
    """Read a table with a line for each frame. The lines of several bowlers may be mixed.

    A frame number that does not rise begins that bowler's next game.
    """
    total_role: Role = "running_total" if "running_total" in table.used else "score"
    games: list[_FrameLines] = []
    current_games: dict[tuple[str, ...], _FrameLines] = {}
    for line in lines:
        written = table.value(line, "frame")
        frame = as_integer(written)
        if frame is None or not 1 <= frame <= _BONUS_FRAMES[-1]:
            is_empty = not written and not any(line.cells[at] for at in table.game_positions)
            problem = NotationError("no_such_frame", cell=shortened(written))
            yield table.skip(line) if is_empty else table.make_row(line, Game(problem))
            continue
        key = (
            name_key(table.bowler(line)),
            table.value(line, "game"),
            without_time(table.value(line, "night")),
            name_key(table.value(line, "team")),
            table.value(line, "season"),
        )
        if key not in current_games or frame <= current_games[key][-1][0]:
            current_games[key] = []
            games.append(current_games[key])
        current_games[key].append((frame, line))
    for frame_lines in games:
        yield _join_frames(table, frame_lines, total_role)


def _join_frames(table: SheetTable, frame_lines: _FrameLines, total_role: Role) -> Row:
    """Return the row for a game that was written with a line for each frame."""
    last_frame, _ = frame_lines[-1]
    boxes = []
    running_totals = {}
    for frame, line in frame_lines:
        balls = [as_single_value(line.cells[position]) for position in table.used["rolls"]]
        # Where bonus balls have lines of their own, the box after a strike is not a ball.
        if 10 <= frame < last_frame:
            is_strike = balls[0].upper() in ("10", "X")
            balls = balls[:1] if is_strike else balls[:2]
        boxes += [(min(frame, 10), ball) for ball in balls]
        if total := table.value(line, total_role):
            running_totals[frame] = total

    game, problem = check_game(partial(parse_boxes, scoring=table.scoring), boxes)
    if game is not None and problem is None:
        final_score = str(game.score())
        # The final score may stand beside a bonus ball, and not beside the tenth frame.
        for frame in _BONUS_FRAMES:
            if running_totals.pop(frame, None) == final_score:
                running_totals[10] = final_score
        # It may also be repeated on every line.
        if set(running_totals.values()) != {final_score}:
            problem = check_running_totals(game, running_totals)
    _, first_line = frame_lines[0]
    recorded = as_integer(running_totals.get(10, ""))
    return table.make_row(first_line, Game(problem, game, recorded))
