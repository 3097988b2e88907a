"""Taking a Hog strategy out of a student's file."""

from pathlib import Path

from ludoteca.checker.process import run_job
from ludoteca.errors import NotationError
from ludoteca.hog import Strategy
from ludoteca.messages import Words


def load_strategy(path: Path, goal: int, words: Words) -> Strategy:
    """The file's final_strategy as a table, made in a worker process."""
    answer = run_job(path, {"task": "tabulate", "goal": goal, "lang": words.lang})
    if "failure" in answer:
        raise NotationError("cannot_rate", path=str(path), cause=answer["failure"])
    return Strategy(lambda score, opponent_score: answer["rows"][score][opponent_score], goal)
