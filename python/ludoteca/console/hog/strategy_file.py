"""Taking a Hog strategy out of a student's file, which runs in the checker's isolation."""

from pathlib import Path
from typing import Any

from ludoteca.checker import Assignment
from ludoteca.checker.guard import Guard, Stopped
from ludoteca.checker.isolation.process import JobError, run_job
from ludoteca.checker.loading.loader import load
from ludoteca.checker.showing import show
from ludoteca.errors import NotationError
from ludoteca.hog import Strategy
from ludoteca.messages import Words

# A strategy may well solve the whole game, as it loads or in its first call.
_STRATEGY_SECONDS = 10.0


def load_strategy(path: Path, goal: int, words: Words) -> Strategy:
    """The file's final_strategy as a table."""
    try:
        rows = run_job(_tabulate, path, words, goal=goal)
    except JobError as error:
        raise NotationError("cannot_rate", path=str(path), cause=str(error)) from None
    return Strategy(lambda score, opponent_score: rows[score][opponent_score], goal)


def _tabulate(path: Path, guard: Guard, words: Words, goal: int) -> list[list[int]]:
    modules = Assignment.named("hog").modules
    work = load(path, {"final_strategy": ()}, modules, guard, words, _STRATEGY_SECONDS)
    if not (written := work.definitions["final_strategy"]):
        raise NotationError("cannot_load", cause=work.error or words("no_final_strategy"))
    function = written[0].function
    position = (0, 0)

    def final_strategy(score: int, opponent_score: int) -> Any:
        nonlocal position
        position = score, opponent_score
        guard.step()
        return function(score, opponent_score)

    try:
        return guard.run("rate", lambda: Strategy(final_strategy, goal), _STRATEGY_SECONDS).rows
    except (Stopped, SystemExit) as stop:
        score, opponent_score = position
        raise NotationError(
            "strategy_stopped", score=score, opponent_score=opponent_score, cause=show(stop, words)
        ) from None
