"""Marking a class with the real command, beside a loop that only runs the students' functions.

It reads Linux's /proc.
"""

import json
import pickle
import resource
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import psutil

from benches.timing import duration, heading, row, times
from ludoteca.checker.built_in import built_in
from ludoteca.checker.judging.exercise import JudgedExercise
from ludoteca_runner.stand_ins import names_defined_by

HOMEWORK = Path(__file__).parents[1] / "tests" / "homework"
STUDENTS = 24
ROUNDS = 3
SMALL_AND_LARGE = (4, 40)


def solutions(game: str) -> list[Path]:
    return [HOMEWORK / f"{game}_beginner.py", HOMEWORK / f"{game}_terse.py"]


@contextmanager
def command_for_class(game: str, students: int) -> Iterator[list[str]]:
    """Write a class of right solutions, and give the command that marks it."""
    with tempfile.TemporaryDirectory() as folder:
        for number, solution in enumerate(islice(cycle(solutions(game)), students)):
            Path(folder, f"student_{number}.py").write_text(f"# {number}\n{solution.read_text()}")
        yield [sys.executable, "-m", "ludoteca", "check", folder, "--assignment", game, "--json"]


def marking_seconds(game: str) -> float:
    """The processor time for each file, in the command and in every process that it starts."""
    with command_for_class(game, STUDENTS) as command:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        output = subprocess.run(command, check=True, capture_output=True).stdout
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if [report["ok"] for report in json.loads(output)] != [True] * STUDENTS:
        raise SystemExit(f"{game}: a right solution did not pass")
    return (after.ru_utime - before.ru_utime + after.ru_stime - before.ru_stime) / STUDENTS


def bare_seconds(game: str) -> float:
    """The processor time for each file, to call its functions on every case and compare nothing."""
    files = [runpy.run_path(str(solution)) for solution in solutions(game)]
    exercises = built_in(game).judged
    seconds = sum(loop_seconds(exercise, file) for exercise in exercises for file in files)
    return seconds / len(files)


def loop_seconds(exercise: JudgedExercise, file: dict[str, Any]) -> float:
    # A call needs its own dice and its own copy of the tiles, which the probe and the pickle give.
    function, probe = file[exercise.name], names_defined_by(exercise.probe)["probe"]
    cases = [case.sent for case in exercise.answer_key]
    started = time.process_time()
    for case in cases:
        probe(function, *pickle.loads(case))
    return time.process_time() - started


def peak_mebibytes(game: str, students: int) -> float:
    """The most memory that all the processes held at once. A shared page counts only once."""
    peak = 0
    with command_for_class(game, students) as command:
        parent = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while parent.poll() is None:
            with suppress(psutil.Error):
                # Until it starts its own program, a new process shows its parent's memory.
                children = parent.children(recursive=True)
                processes = [parent, *(each for each in children if each.cmdline() != command)]
                peak = max(peak, sum(process.memory_full_info().pss for process in processes))
            time.sleep(0.02)
    return peak / 2**20


def run() -> None:
    heading(f"Each file in a class of {STUDENTS}", "Marking", "Bare loop", "Ratio", "Spread")
    for game in ("hog", "dominoes"):
        readings = [(marking_seconds(game), bare_seconds(game)) for _ in range(ROUNDS)]
        readings.sort(key=lambda reading: reading[0] / reading[1])
        ratios = [times(marking / bare) for marking, bare in readings]
        marking, bare = map(duration, readings[ROUNDS // 2])
        row(f"`{game}`", marking, bare, ratios[ROUNDS // 2], f"{ratios[0]} to {ratios[-1]}")
    print()
    heading("Peak memory", *(f"{students} files" for students in SMALL_AND_LARGE))
    for game in ("hog", "dominoes"):
        peaks = [peak_mebibytes(game, students) for students in SMALL_AND_LARGE]
        row(f"`{game}`", *(f"{peak:.0f} MiB" for peak in peaks))
