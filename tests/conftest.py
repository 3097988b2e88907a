import os
import re
import signal
import subprocess
import sys

import pytest
from hypothesis import settings

from tests.running import CAN_FORK, run_in_fork, run_in_new_python

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150
)
settings.load_profile("seeded")

ENVIRONMENT = {
    "PYTHONIOENCODING": "utf-8",
    "LC_ALL": "C.UTF-8",
    "COLUMNS": "80",
    "NO_COLOR": "",
    "FORCE_COLOR": "",
    "TERM": "xterm",
}


@pytest.fixture
def environment():
    return {name: value for name, value in (os.environ | ENVIRONMENT).items() if value}


@pytest.fixture
def console(tmp_path, environment):
    """Runs the real command in a temporary folder. No run may end in a traceback."""

    def run(*arguments, typed=(), **variables):
        # Only Linux can confine code, and elsewhere a class is refused without this.
        runs_homework = {"check", "contest"} & {*arguments} and "--command" not in arguments
        if runs_homework and sys.platform != "linux":
            arguments += ("--no-confine",)
        # Python reads some variables only as it starts.
        start = run_in_fork if CAN_FORK and not variables else run_in_new_python
        entries = "".join(f"{entry}\n" for entry in typed)
        done = start([*map(str, arguments)], entries, tmp_path, environment | variables)
        if "--traceback" not in arguments:
            assert not re.search("Traceback|Ludoteca itself|própria Ludoteca", done.stderr), done
        return done

    return run


def heed_signals():
    """Tests that run in the background inherit these as ignored."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@pytest.fixture
def spawn(tmp_path, environment):
    """Starts Python with these arguments, and ends it after the test."""
    started = []

    def start(*arguments, **streams):
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
        command = [sys.executable, *map(str, arguments)]
        if sys.platform != "win32":
            streams["preexec_fn"] = heed_signals
        started.append(
            subprocess.Popen(command, cwd=tmp_path, env=environment, encoding="utf-8", **streams)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def write(tmp_path):
    def write(name, text, **how):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, **({"encoding": "utf-8"} | how))
        return path

    return write
