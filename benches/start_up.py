"""How long a new process takes to import the package, or to run a small command."""

import compileall
import subprocess
import sys
from functools import partial
from pathlib import Path

import ludoteca
from benches.timing import duration, heading, row, timed, times

ROUNDS = 21
WORKS = {
    "`import ludoteca`": ["-c", "import ludoteca"],
    "`ludoteca hog brawl 21 46`": ["-m", "ludoteca", "hog", "brawl", "21", "46"],
}


def seconds_to_run(arguments: list[str]) -> float:
    command = [sys.executable, *arguments]
    return timed(partial(subprocess.run, command, capture_output=True, check=True))[0]


def run() -> None:
    # pip compiles a package as it installs it, but not a checkout.
    compileall.compile_dir(Path(ludoteca.__file__).parent, quiet=1)
    heading("Work", "Ours", "Starting Python", "Times as long", "Spread")
    for work, arguments in WORKS.items():
        readings = []
        for _ in range(ROUNDS):
            python, ours = seconds_to_run(["-c", "pass"]), seconds_to_run(arguments)
            readings.append((ours / python, ours, python))
        readings.sort()
        ratio, ours, python = readings[ROUNDS // 2]
        spread = f"{times(readings[0][0])} to {times(readings[-1][0])}"
        row(work, duration(ours), duration(python), times(ratio), spread)
