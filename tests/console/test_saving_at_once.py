"""Two runs that save dominoes in one file at the same moment."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from ludoteca.dominoes import DominoGame
from ludoteca.dominoes.console import saving
from ludoteca.dominoes.session import PERSON, Session
from ludoteca.ui.terminal import Terminal
from ludoteca.words import Words


def session(seed):
    return Session(DominoGame(seed=seed), [PERSON, "expert"], Words())


def seeds_in(folder):
    return {file.name: int(json.loads(file.read_text())["seed"]) for file in folder.iterdir()}


def test_a_run_that_saves_while_another_is_writing_keeps_both_games(tmp_path, monkeypatch):
    first, second = (saving.SaveFile(Terminal(Words()), tmp_path / "g.json") for _ in range(2))
    write_file, sleep, has_waited_or_ended = saving.write_file, time.sleep, Event()

    def let_the_other_run_in(path, content):
        monkeypatch.setattr(saving, "write_file", write_file)
        other_run.submit(second.write, session(2)).add_done_callback(
            lambda _: has_waited_or_ended.set()
        )
        has_waited_or_ended.wait()
        write_file(path, content)

    def wait(seconds):
        has_waited_or_ended.set()
        sleep(seconds)

    monkeypatch.setattr(saving, "write_file", let_the_other_run_in)
    monkeypatch.setattr(time, "sleep", wait)
    with ThreadPoolExecutor() as other_run:
        first.write(session(1))
    assert seeds_in(tmp_path) == {"g.json": 1, "g-2.json": 2}


def test_a_lock_that_a_crash_left_behind_does_not_stop_the_saving(tmp_path, monkeypatch):
    (tmp_path / ".ludoteca-lock").touch()
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    saving.SaveFile(Terminal(Words()), tmp_path / "g.json").write(session(1))
    assert seeds_in(tmp_path) == {"g.json": 1}
