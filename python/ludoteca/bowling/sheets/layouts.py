"""One small reader for each way that people lay a table out."""

from collections.abc import Callable, Iterator
from functools import partial

from ludoteca._core import BowlingGame, parse_boxes, parse_frames, score_many
from ludoteca.bowling.league import Row
from ludoteca.bowling.sheets import cells
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.judging import check_running_totals, check_sum, judge_game
from ludoteca.bowling.sheets.table import Rows, Table, sampled
from ludoteca.bowling.sheets.totals import series, totals
from ludoteca.errors import LudotecaError, NotationError

_BOXES = [*(frame for frame in range(1, 11) for _ in "12"), 10]


def _games(table: Table, lines: Iterator[Line], read: Callable[[list[str]], BowlingGame]) -> Rows:
    """A game's throws in each row."""
    table.take_one("score", "handicap")
    table.take("running_totals")
    running = table.header.roles.get("running_totals", [])
    for line in lines:
        game, problem = judge_game(partial(read, line.cells))
        written = table.value(line, "score")
        if game is not None and problem is None:
            problem = check_sum(written, game.score(), [table.handicap(line)], "score_differs")
            if running and problem is None:
                so_far = {frame: cells.one_value(line.cells[at]) for (frame,), at in running}
                problem = check_running_totals(game, so_far)
        yield table.row(line, game=game, recorded=cells.integer(written), problem=problem)


def balls(table: Table, lines: Iterator[Line]) -> Rows:
    """A column for each ball of each frame."""
    table.take("balls")
    boxes = [(frame, at) for (frame, _), at in table.header.roles["balls"]]

    def read(row: list[str]) -> BowlingGame:
        written = [(min(frame, 10), cells.one_value(row[at])) for frame, at in boxes]
        return parse_boxes(written, table.scoring)

    return _games(table, lines, read)


def rolls(table: Table, lines: Iterator[Line]) -> Rows:
    """Numbered balls: a score sheet's 21 boxes, or else one ball after another."""
    indices = table.take("rolls")

    def read(row: list[str]) -> BowlingGame:
        written = [cells.one_value(row[at]) for at in indices]
        boxes = list(zip(_BOXES, written, strict=False))
        game, problem = judge_game(partial(parse_boxes, boxes, table.scoring))
        if game is not None and problem is None and not any(written[len(_BOXES) :]):
            return game
        return BowlingGame.parse(",".join(filter(None, written)), scoring=table.scoring)

    return _games(table, lines, read)


def frames(table: Table, lines: Iterator[Line]) -> Rows:
    """A column for each frame."""
    indices = table.take("frames")

    def read(row: list[str]) -> BowlingGame:
        written = [cells.as_typed(row[at]) for at in indices]
        try:
            return parse_frames(written, table.scoring)
        except LudotecaError:
            for frame, cell in enumerate(written, 1):
                if cells.is_date(cell):
                    raise NotationError("frame_is_date", frame=frame, cell=cell[:40]) from None
            raise

    return _games(table, lines, read)


def line(table: Table, lines: Iterator[Line]) -> Rows:
    """A column with the score line, unless those that might hold it only count the games."""
    header, (sample, lines) = table.header, sampled(lines)

    def written(at: int) -> list[str]:
        return list(filter(None, (cells.as_typed(line.cells[at]) for line in sample)))

    def games_in(at: int) -> int:
        scores = score_many(written(at), invalid="none", scoring=table.scoring)
        return len(scores) - scores.count(None)

    column = max(header.indices("line") + header.indices("game"), key=games_in)
    numbers = [cells.integer(cell) for cell in written(column)]
    is_text = column in header.indices("line") and None in numbers
    if not games_in(column) and not is_text and header.has("score"):
        return totals(table, lines)
    if not games_in(column) and numbers and all(it is not None and it > 30 for it in numbers):
        header.roles["score"] = [((), column)]
        return totals(table, lines)
    table.used["line"] = [column]

    def read(row: list[str]) -> BowlingGame:
        text = cells.as_typed(row[column])
        return BowlingGame.parse(cells.name_and_line(text)[1], scoring=table.scoring)

    if "bowler" not in table.used:
        table.name_in = column
    return _games(table, lines, read)


def row_per_frame(table: Table, lines: Iterator[Line]) -> Rows:
    """Bowlers' frames may take turns. A frame number that does not rise begins a new game."""
    table.take_one(
        "frame", "game", "running_total" if table.header.has("running_total") else "score"
    )
    table.take("rolls", 3)
    games: list[list[tuple[int, Line]]] = []
    latest: dict[tuple[str | None, ...], list[tuple[int, Line]]] = {}
    for line in lines:
        frame = cells.integer(written := table.value(line, "frame"))
        if frame is None or not 1 <= frame <= 12:
            yield table.row(line, problem=NotationError("no_such_frame", cell=written[:40]))
            continue
        key = table.bowler(line), *(table.value(line, role) for role in ("game", "night", "team"))
        if key not in latest or frame <= latest[key][-1][0]:
            games.append([])
            latest[key] = games[-1]
        latest[key].append((frame, line))
    yield from (_game_of_frames(table, frames) for frames in games)


def _game_of_frames(table: Table, frames: list[tuple[int, Line]]) -> Row:
    boxes, last = [], frames[-1][0]
    for frame, line in frames:
        written = [cells.one_value(line.cells[at]) for at in table.used["rolls"]]
        # Where bonus balls have rows of their own, the box after a strike is no ball.
        if 10 <= frame < last:
            written = written[: 1 if written[0].upper() in ("10", "X") else 2]
        boxes += [(min(frame, 10), cell) for cell in written]
    game, problem = judge_game(partial(parse_boxes, boxes, table.scoring))
    role = "running_total" if "running_total" in table.used else "score"
    running = {frame: cell for frame, line in frames if (cell := table.value(line, role))}
    if game is not None and problem is None:
        bonus_rows = [running.pop(frame) for frame in (11, 12) if frame in running]
        if str(game.score()) in bonus_rows:
            running[10] = str(game.score())
        # The game's final score may be repeated in each row.
        if set(running.values()) != {str(game.score())}:
            problem = check_running_totals(game, running)
    return table.row(
        frames[0][1], game=game, recorded=cells.integer(running.get(10, "")), problem=problem
    )


_READERS = {it.__name__: it for it in (balls, rolls, frames, line, totals, series, row_per_frame)}


def read_table(table: Table, lines: Iterator[Line]) -> Rows:
    """By the layout that its header tells."""
    sample, lines = sampled(lines)
    table.prefer_pinfall(sample)
    return _READERS[table.header.layout() or ""](table, lines)
