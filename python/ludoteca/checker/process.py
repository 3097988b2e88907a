"""Running a submission in a worker process, and starting that again if it hangs or dies.

The worker stops endless Python loops by itself. What it cannot survive, such as a loop inside C
or os._exit(), we see from its beacon; the next run then counts that one step as failed.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ludoteca.checker import beacon
from ludoteca.checker.grading import grade
from ludoteca.checker.guard import CLOCK_FACTOR, Guard
from ludoteca.checker.report import Report
from ludoteca.messages import Words

_START_SECONDS = 20.0
_SUBMISSION_SECONDS = 180.0
_BOOT = (
    "import sys, pathlib; sys.path.append(sys.argv.pop()); "
    "from ludoteca.checker.worker import main; main(pathlib.Path(sys.argv.pop()))"
)
# No window opens, and a maths library's threads do not use up the memory limit.
_ENVIRONMENT = {
    "MPLBACKEND": "agg",
    "SDL_VIDEODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
}


def check_path(
    path: Path,
    assignment: str | None,
    lang: str,
    names: Mapping[str, str] | None = None,
    cancelled: threading.Event | None = None,
) -> Report:
    """The report on a file or a student's folder. `names` maps exercises to the student's names."""
    job = {"task": "check", "assignment": assignment, "lang": lang, "names": dict(names or {})}
    answer = run_job(path, job, cancelled)
    if "failure" in answer:
        report = replace(grade({}, assignment, Words(lang), Guard()), error=answer["failure"])
    else:
        report = Report.from_dict(answer)
    return replace(report, path=str(path))


def run_job(
    path: Path, job: dict[str, Any], cancelled: threading.Event | None = None
) -> dict[str, Any]:
    """The worker's answer, which holds "failure" if there is no other."""
    path.stat()
    cancelled = cancelled or threading.Event()
    deadline = time.monotonic() + _SUBMISSION_SECONDS
    fatal: dict[str, str] = {}
    with tempfile.TemporaryDirectory(prefix="ludoteca-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        whole_job = job | {"path": str(path.absolute()), "fatal": fatal}
        while time.monotonic() < deadline and not cancelled.is_set():
            (folder / "job").write_text(json.dumps(whole_job), encoding="utf-8")
            ending = _run_worker(folder, deadline, cancelled)
            with suppress(FileNotFoundError, ValueError):
                return dict(json.loads((folder / "answer").read_text(encoding="utf-8")))
            if (step := beacon.read(folder / "beacon").key) in fatal:
                break
            fatal[step] = ending
    return {"failure": Words(job["lang"])("could_not_finish")}


def _run_worker(folder: Path, deadline: float, cancelled: threading.Event) -> str:
    """Returns how it ended, if it left no answer: "crashed" or "hung"."""
    beacon.reset(folder / "beacon", _START_SECONDS)
    # What the student's code writes stays out of their folder, and out of ours.
    (scratch := folder / "scratch").mkdir(exist_ok=True)
    worker = subprocess.Popen(
        [sys.executable, "-B", "-P", "-c", _BOOT, str(folder), str(Path(__file__).parents[2])],
        cwd=scratch,
        env=os.environ | _ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        step, since = None, time.monotonic()
        while worker.poll() is None:
            if (now_at := beacon.read(folder / "beacon")) != step:
                step, since = now_at, time.monotonic()
            # A second later than the worker's own guard, which gets the first try.
            step_deadline = since + CLOCK_FACTOR * now_at.seconds + 1
            if cancelled.wait(0.02) or time.monotonic() > min(deadline, step_deadline):
                return "hung"
        return "crashed"
    finally:
        _end(worker)


def _end(worker: subprocess.Popen[bytes]) -> None:
    """Ends whatever the student's code started, too."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker.pid, signal.SIGKILL)
    worker.kill()
    worker.wait()
