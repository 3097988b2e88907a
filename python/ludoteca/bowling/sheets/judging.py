"""Whether a row's game is legal, and agrees with the figures written beside it."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from ludoteca._core import HIGHEST_BOWLING_SCORE, BowlingGame
from ludoteca.bowling.sheets import cells
from ludoteca.errors import LudotecaError, NotationError

Problem: TypeAlias = LudotecaError | None


def judge_game(read: Callable[[], BowlingGame]) -> tuple[BowlingGame | None, Problem]:
    """The game if it is legal, and the problem if it is illegal or unfinished."""
    game = None
    try:
        game = read()
        game.score()
    except LudotecaError as error:
        # A traceback would keep the reader's variables alive for each bad row.
        return game, error.with_traceback(None)
    return game, None


def judge_total(written: str) -> tuple[int | None, Problem]:
    """A game's total, if a game can score it."""
    if (total := cells.integer(written)) is None:
        return None, NotationError("recorded_not_a_number", recorded=written[:40])
    if not 0 <= total <= HIGHEST_BOWLING_SCORE:
        return None, NotationError("impossible_total", total=total, highest=HIGHEST_BOWLING_SCORE)
    return total, None


def check_sum(written: str, score: int, handicaps: Sequence[int], reason: str) -> Problem:
    """A recorded figure may include any one of the `handicaps`."""
    if not written:
        return None
    if (recorded := cells.integer(written)) is None:
        return NotationError("recorded_not_a_number", recorded=written[:40])
    if recorded - score in (0, *handicaps):
        return None
    return NotationError(reason, recorded=recorded, score=score)


def check_running_totals(game: BowlingGame, written: dict[int, str]) -> Problem:
    """`written` is by frame. It may also hold each frame's own score throughout."""
    frames = [(frame, written.get(frame.number, "")) for frame in game.frames] if written else []
    if all(cells.integer(cell) == frame.score for frame, cell in frames if cell):
        return None
    for frame, cell in frames:
        if cell and cells.integer(cell) != frame.total:
            details = {"frame": frame.number, "recorded": cell[:40], "total": frame.total}
            return NotationError("running_total_differs", **details)
    return None
