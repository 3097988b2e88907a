"""The process in which one submission runs. Its job and its answer are files in its folder."""

import json
import os
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ludoteca.checker.beacon import BeaconGuard
from ludoteca.checker.exercises import EXERCISES
from ludoteca.checker.grading import grade
from ludoteca.checker.guard import Guard, Stopped, silence
from ludoteca.checker.loader import Loader
from ludoteca.checker.showing import show
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.hog import Strategy
from ludoteca.messages import Words

# A strategy may well solve the whole game, as it loads or in its first call.
_STRATEGY_SECONDS = 10.0
_MEMORY_BYTES = 2 << 30
_FILE_BYTES = 100 << 20
# Only for a worker whose parent has died; the parent's own limits are much shorter.
_PROCESSOR_SECONDS = 300


def main(folder: Path) -> None:
    """Do the job, write the answer, and end at once."""
    job = json.loads((folder / "job").read_text(encoding="utf-8"))
    _limit_resources()
    guard, words = BeaconGuard(folder / "beacon", job["fatal"]), Words(job["lang"])
    with silence():
        try:
            answer = (_check if job["task"] == "check" else _tabulate)(job, guard, words)
        except LudotecaError as error:
            answer = {"failure": error.message(words.lang)}
        except OSError as error:
            answer = {"failure": words("file_failed", path=job["path"], cause=error.strerror)}
        (folder / "answer").write_text(json.dumps(answer), encoding="utf-8")
        # The student's threads and exit handlers must not keep us.
        os._exit(0)


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, limit in [
            (resource.RLIMIT_AS, _MEMORY_BYTES),
            (resource.RLIMIT_FSIZE, _FILE_BYTES),
            (resource.RLIMIT_CPU, _PROCESSOR_SECONDS),
            (resource.RLIMIT_CORE, 0),
        ]:
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))


def _check(job: dict[str, Any], guard: Guard, words: Words) -> dict[str, Any]:
    names = {name: name for name in EXERCISES} | job["names"]
    loader = Loader(names.values(), guard, words)
    found = loader.load(Path(job["path"]))
    namespace = {exercise: found.get(name) for exercise, name in names.items()}
    report = grade(namespace, job["assignment"], words, guard)
    error = loader.error.message(words.lang) if loader.error else report.error
    return replace(report, error=error, notes=loader.notes).to_dict()


def _tabulate(job: dict[str, Any], guard: Guard, words: Words) -> dict[str, Any]:
    loader = Loader(["final_strategy"], guard, words, _STRATEGY_SECONDS)
    if (function := loader.load(Path(job["path"])).get("final_strategy")) is None:
        raise loader.error or NotationError("no_final_strategy")
    position = (0, 0)

    def final_strategy(score: int, opponent_score: int) -> Any:
        nonlocal position
        position = score, opponent_score
        guard.step()
        return function(score, opponent_score)

    try:
        return {
            "rows": guard.run(
                "rate", lambda: Strategy(final_strategy, job["goal"]), _STRATEGY_SECONDS
            ).rows
        }
    except (Stopped, SystemExit) as stop:
        score, opponent_score = position
        raise NotationError(
            "strategy_stopped", score=score, opponent_score=opponent_score, cause=show(stop, words)
        ) from None
