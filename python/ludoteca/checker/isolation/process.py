"""Running a submission in a worker process, and starting that again if it hangs or dies.

The worker stops endless Python loops by itself. What it cannot survive, such as a loop inside C
or os._exit(), we see from its beacon; the next run then counts that one step as failed.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ludoteca.checker.guard import IDLE_FACTOR
from ludoteca.checker.isolation import beacon
from ludoteca.checker.isolation.family import MEMORY_BYTES, Family
from ludoteca.checker.isolation.signals import scratch_folder
from ludoteca.checker.isolation.stopwatch import Stopwatch
from ludoteca.messages import Words

_SUBMISSION_SECONDS = 180.0
_BOOT = (
    "import sys, pathlib; sys.path.append(sys.argv.pop()); "
    "from ludoteca.checker.isolation.worker import main; main(pathlib.Path(sys.argv.pop()))"
)
# No window opens, and a maths library's threads do not use up the memory limit.
_ENVIRONMENT = {
    "MPLBACKEND": "agg",
    "SDL_VIDEODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
}


class JobError(Exception):
    """The worker gave no answer. Its text says why, in the job's language."""


def run_job(
    task: Callable[..., Any],
    path: Path,
    words: Words,
    cancelled: threading.Event | None = None,
    **options: Any,
) -> Any:
    """What `task(path, guard, words, **options)` returns in a worker. All of it crosses as JSON."""
    path.stat()
    cancelled = cancelled or threading.Event()
    fatal: dict[str, int] = {}
    seconds_left = _SUBMISSION_SECONDS
    with scratch_folder() as name:
        folder = Path(name)
        job = {
            "task": f"{task.__module__}:{task.__name__}",
            "path": str(path.absolute()),
            "lang": words.lang,
            "options": options,
            "fatal": fatal,
        }
        while seconds_left > 0 and not cancelled.is_set():
            (folder / "job").write_text(json.dumps(job), encoding="utf-8")
            ending, seconds = _run_worker(folder, seconds_left, cancelled)
            seconds_left -= seconds
            with suppress(FileNotFoundError, ValueError):
                answer = json.loads((folder / "answer").read_text(encoding="utf-8"))
                if "failure" in answer:
                    raise JobError(answer["failure"])
                return answer["value"]
            if (step := beacon.read(folder / "beacon").key) in fatal:
                break
            fatal[step] = ending
    raise JobError(words("could_not_finish"))


def _run_worker(folder: Path, seconds: float, cancelled: threading.Event) -> tuple[int, float]:
    """Returns how it ended, and the seconds that count against it."""
    beacon.reset(folder / "beacon")
    # What the student's code writes stays out of their folder, and out of ours.
    (scratch := folder / "scratch").mkdir(exist_ok=True)
    worker = Family(
        [sys.executable, "-B", "-P", "-c", _BOOT, str(folder), str(Path(__file__).parents[3])],
        MEMORY_BYTES,
        cwd=scratch,
        env=os.environ | _ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        watch, step, began = Stopwatch(worker.pid), None, (0.0, 0.0)
        while worker.poll() is None:
            watch.tick()
            if (now_at := beacon.read(folder / "beacon")) != step:
                step, began = now_at, (watch.busy, watch.idle)
            # Later than the worker's own guard, which gets the first try.
            is_late = (
                watch.busy - began[0] > 2 * now_at.seconds
                or watch.idle - began[1] > IDLE_FACTOR * now_at.seconds + 1
            )
            if is_late or watch.total > seconds or cancelled.wait(Stopwatch.TICK):
                return beacon.HUNG, watch.total
        return worker.returncode, watch.total
    finally:
        worker.end()
