"""Running the `ludoteca` command, or pytest, without waiting for Python to start each time.

A server imports the package once, and forks a process for each command. `sit` plays dominoes in
the test's own process, where the test can look at the game and pretend to be at a terminal.
"""

import io
import multiprocessing
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

from ludoteca.console import main
from ludoteca.dominoes.console.game_loop import GameLoop
from ludoteca.dominoes.session import PERSON, Session
from ludoteca.ui.terminal import Terminal
from ludoteca.words import Words

CAN_FORK = sys.platform == "linux"
SECONDS = 200
_MAINS = {"ludoteca": main, "pytest": pytest.main}
_STREAMS = [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]


def run_in_new_python(arguments, typed, folder, environment, module="ludoteca"):
    return subprocess.run(
        [sys.executable, "-m", module, *arguments],
        input=typed,
        capture_output=True,
        encoding=environment["PYTHONIOENCODING"],
        cwd=folder,
        env=environment,
        timeout=SECONDS,
        check=False,
    )


def run_in_fork(arguments, typed, folder, environment, module="ludoteca"):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "tests.preloaded"])
    with TemporaryDirectory() as name:
        streams = Path(name)
        (streams / "stdin").write_text(typed, encoding="utf-8")
        process = context.Process(
            target=_main, args=(_MAINS[module], arguments, streams, folder, environment)
        )
        process.start()
        try:
            process.join(SECONDS)
            assert process.exitcode is not None, "the command did not end"
        finally:
            process.kill()
        printed = [(streams / name).read_text(encoding="utf-8") for name in ("stdout", "stderr")]
    return subprocess.CompletedProcess(arguments, process.exitcode, *printed)


def _main(main, arguments, streams, folder, environment):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for number, (name, mode) in enumerate(_STREAMS):
        stream = (streams / name).open(mode, encoding="utf-8")
        os.dup2(stream.fileno(), number)
        setattr(sys, name, stream)
    sys.exit(int(main(arguments)))


def sit(game_or_match, *typed, answer=None, people=1, lang="en", terminals=(), save_file=None):
    """Play dominoes against "heaviest" bots, and return what was shown.

    The entries are `typed`, or come from `answer(question)`. `terminals` names the streams that
    claim to be a terminal. The text has "<typed>" after each question, and "<pause>" for each wait.
    """
    entries, keyboard, screen = iter(typed), io.StringIO(), io.StringIO()
    keyboard.isatty = lambda: "stdin" in terminals
    screen.isatty = lambda: "stdout" in terminals

    def ask(question):
        print(f"{question}<typed>")
        return answer(question) if answer else next(entries, "q")

    seats = range(getattr(game_or_match, "game", game_or_match).players)
    players = [PERSON if seat < people else "heaviest" for seat in seats]
    with (
        patch.dict(os.environ, COLUMNS="80", LINES="24", TERM="dumb", FORCE_COLOR=""),
        patch.multiple(sys, stdin=keyboard, stdout=screen),
        patch("builtins.input", ask),
        patch("time.sleep", lambda _: print("<pause>")),
        suppress(EOFError),
    ):
        GameLoop(
            Terminal(Words(lang)), Session(game_or_match, players, Words(lang)), save_file
        ).play()
    return screen.getvalue()
