"""Taking a Hog strategy out of a student's file, which runs in the checker's isolation."""

import threading
from collections.abc import Sequence
from functools import partial
from itertools import product
from pathlib import Path

from ludoteca.checker import Assignment
from ludoteca.checker.guard import Guard, Stopped
from ludoteca.checker.isolation.process import JobError, run_job
from ludoteca.checker.loading.loader import load
from ludoteca.checker.showing import show
from ludoteca.console.hog.asking import Asker, unsteady
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.hog import Strategy
from ludoteca.messages import Words

# A strategy may well solve the whole game, as it loads or in its first call.
_STRATEGY_SECONDS = 10.0


class StrategyFileError(NotationError):
    """The file gives no strategy. Its message names the file."""

    @property
    def cause(self) -> str:
        """Why, without the path."""
        return str(self.details["cause"])


def load_strategy(
    path: Path,
    goal: int,
    words: Words,
    cancelled: threading.Event | None = None,
    classmates: Sequence[Path] = (),
) -> Strategy:
    """The file's final_strategy as a table, or StrategyFileError. `cancelled` ends its worker.

    It cannot import the work of its `classmates`.
    """
    hidden = [str(it.absolute()) for it in classmates]
    refusal = partial(StrategyFileError, "cannot_rate", path=str(path))
    try:
        rows = run_job(_tabulate, path, words, cancelled, goal=goal, hidden=hidden, insist=True)
        # Only a fresh process shows dice that were rolled once and remembered.
        again = run_job(_tabulate, path, words, cancelled, goal=goal, hidden=hidden, insist=False)
    except JobError as error:
        raise refusal(cause=str(error)) from None
    for score, other in product(range(goal), repeat=2):
        if (first := rows[score][other]) != (second := again[score][other]):
            raise refusal(cause=unsteady((score, other), first, second, words).message(words.lang))
    return Strategy(lambda score, opponent_score: rows[score][opponent_score], goal)


def _tabulate(
    path: Path, guard: Guard, words: Words, goal: int, hidden: list[str], insist: bool
) -> list[list[int]]:
    asker, modules = Asker(guard, words), Assignment.named("hog").modules
    work = load(
        path,
        {"final_strategy": ()},
        modules,
        guard,
        words,
        _STRATEGY_SECONDS,
        hidden={*map(Path, hidden)},
    )
    if not (written := work.definitions["final_strategy"]):
        raise NotationError("cannot_load", cause=work.error or words("no_final_strategy"))
    table = partial(asker.table, written[0].function, goal, insist=insist)
    try:
        return guard.run("rate", table, _STRATEGY_SECONDS)
    except LudotecaError:
        raise
    except (Exception, Stopped, SystemExit) as stop:
        score, opponent_score = asker.position
        raise NotationError(
            "strategy_stopped", score=score, opponent_score=opponent_score, cause=show(stop, words)
        ) from None
