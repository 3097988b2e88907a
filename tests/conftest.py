import os
import re
import signal
import subprocess
import sys

import pytest
from hypothesis import settings

from ludoteca.checker.judging import exercise
from ludoteca.checker.loading import loader
from ludoteca.console import main
from ludoteca.dominoes.program import trial
from tests.running import CAN_FORK, run_in_fork, run_in_new_python

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

ENVIRONMENT = {
    "PYTHONIOENCODING": "utf-8",
    "LC_ALL": "C.UTF-8",
    "COLUMNS": "80",
    "NO_COLOR": "",
    "FORCE_COLOR": "",
    "TERM": "xterm",
}
SHORT_SECONDS = 0.25

# With these seeds, the game of test_program.py ends in every way that a trial must see.
SEEDS_OF_EACH_ENDING = {
    "the person goes out": [33, 31, 35, 42],
    "another player goes out": [39, 34, 32, 41],
    "the person wins a block": [36, 106, 53],
    "the person has the most pips in a block": [30, 97, 92],
    "the person loses a block, without the most pips": [142, 38],
    "a tie with the person": [58],
    "a tie of the others": [59],
}


@pytest.fixture
def environment():
    return {name: value for name, value in (os.environ | ENVIRONMENT).items() if value}


def for_this_system(arguments):
    """Only Linux can confine code, and elsewhere a class is refused without --no-confine."""
    runs_homework = {"check", "corrigir", "contest"} & {*arguments} and "--command" not in arguments
    if runs_homework and sys.platform != "linux":
        arguments += ("--no-confine",)
    return [*map(str, arguments)]


@pytest.fixture
def console(tmp_path, environment):
    """Runs the real command in a temporary folder. No run may end in a traceback."""

    def run(*arguments, typed=(), **variables):
        # Python reads some variables only as it starts.
        start = run_in_fork if CAN_FORK and not variables else run_in_new_python
        entries = "".join(f"{entry}\n" for entry in typed)
        done = start(for_this_system(arguments), entries, tmp_path, environment | variables)
        if "--traceback" not in arguments:
            assert not re.search("Traceback|Ludoteca itself|própria Ludoteca", done.stderr), done
        return done

    return run


@pytest.fixture
def console_here(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, where a test's patches hold, and returns its output."""

    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("COLUMNS", "80")
        assert main(for_this_system(arguments)) in (0, 1)
        return capsys.readouterr().out

    return run


@pytest.fixture
def run_pytest(tmp_path, environment):
    """Runs pytest in a temporary folder, with none of our plugins, as a student would."""

    def run(*options):
        start = run_in_fork if CAN_FORK else run_in_new_python
        variables = environment | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        return start(["-q", "-p", "no:cacheprovider", *options], "", tmp_path, variables, "pytest")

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


@pytest.fixture
def short_limits(monkeypatch):
    """A call or a statement that never ends is stopped sooner. The limit is processor time."""
    monkeypatch.setattr(exercise, "CALL_SECONDS", SHORT_SECONDS)
    monkeypatch.setitem(loader.load_work.__kwdefaults__, "seconds", SHORT_SECONDS)


@pytest.fixture
def short_trial(monkeypatch):
    """A whole program plays a few chosen games, in place of the many that meet each ending by luck.

    Its six functions are tried on their first cases alone.
    """
    seeds = [seed for seeds in SEEDS_OF_EACH_ENDING.values() for seed in seeds]
    chosen, run_program = dict(enumerate(seeds)), trial.Trial._run_program
    first_cases = property(lambda self: self._answer_key[:8])

    def run_a_chosen_game(self, seed, *arguments, **options):
        return run_program(self, chosen.get(seed, seed), *arguments, **options)

    monkeypatch.setattr(trial.Trial, "_run_program", run_a_chosen_game)
    monkeypatch.setattr(trial, "_USUAL_GAMES", len(seeds))
    monkeypatch.setattr(trial, "_SECOND_GAMES", 3)
    monkeypatch.setattr(exercise.JudgedExercise, "answer_key", first_cases)
