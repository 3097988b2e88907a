"""No game is lost, however people leave it, and whoever else saves in its file."""

import errno
import json
import os
import select
import signal
import sys
import time
from contextlib import suppress

import psutil
import pytest

from ludoteca import bowling
from ludoteca.dominoes import DominoGame, Match
from ludoteca.words import Words
from tests.console.menu import DOMINOES
from tests.games import play_on

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pty")
both_languages = pytest.mark.parametrize("lang", ["en", "pt"])

CTRL_C = "\x03"
NIGHT = ["bowling", "--save", "night.csv"]
RESUME = ["dominoes", "--resume", "g.json"]
NEW_GAME = ["dominoes", "--players", "2", "--seed", "2", "--level", "random"]
# It takes the pty as its own terminal, so that the key Ctrl-C becomes a signal.
AT_ITS_TERMINAL = """
import fcntl, os, sys, termios
from ludoteca.console import main
os.setsid()
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
sys.exit(main())
"""


class Person:
    """Someone at a real terminal, who reads before typing."""

    def __init__(self, process, keyboard, lang):
        self.process, self.keyboard, self.words = process, keyboard, Words(lang)
        self.unread = b""

    def sees(self, text):
        while text.encode() not in self.unread:
            assert select.select([self.keyboard], [], [], 60)[0], self.unread.decode()
            self.unread += os.read(self.keyboard, 4096)
        self.unread = self.unread.split(text.encode(), 1)[1]

    def answers(self, question, keys, **details):
        self.is_asked(question, **details)
        self.types(keys)

    def is_asked(self, question, **details):
        self.sees(self.words(question, **details))
        # input() misses a signal that comes after its question, but before it starts to wait.
        while psutil.Process(self.process.pid).status() == psutil.STATUS_RUNNING:
            time.sleep(0.01)

    def types(self, keys):
        os.write(self.keyboard, keys.encode() if keys == CTRL_C else f"{keys}\n".encode())

    def exit_status(self):
        # Linux tells of the other side's end with an error.
        with suppress(OSError):
            while select.select([self.keyboard], [], [], 60)[0]:
                if not (more := os.read(self.keyboard, 4096)):
                    break
                self.unread += more
        assert b"Traceback" not in self.unread
        return self.process.wait(60)


@pytest.fixture
def sit_down(spawn):
    people = []

    def sit_down(*arguments, lang="en"):
        keyboard, terminal = os.openpty()
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
        process = spawn("-c", AT_ITS_TERMINAL, *arguments, "--lang", lang, **streams)
        os.close(terminal)
        people.append(Person(process, keyboard, lang))
        return people[-1]

    yield sit_down
    for person in people:
        if person.keyboard is not None:
            os.close(person.keyboard)


def ctrl_c(*arguments):
    raise KeyboardInterrupt


def lines_in(path):
    """Return the name, the line and the score of each row."""
    return [row.split(",")[1:4] for row in path.read_text("utf-8").splitlines()[1:]]


def bowl_a_strike(person):
    person.answers("ask_bowlers", "Lane 1")
    person.answers("ask_ball", "X", name="Lane 1", frame=1, standing=10)
    person.is_asked("ask_ball", name="Lane 1", frame=2, standing=10)


@pytest.mark.slow
@posix_only
@both_languages
@pytest.mark.parametrize("from_the_menu", [False, True])
def test_ctrl_c_offers_to_save_a_night(sit_down, tmp_path, lang, from_the_menu):
    person = sit_down(*[] if from_the_menu else ["bowling"], lang=lang)
    if from_the_menu:
        person.answers("your_choice", "7")
    bowl_a_strike(person)
    person.types(CTRL_C)
    person.answers("ask_save_night", "1")
    person.sees(person.words("night_file"))
    person.types("night")
    assert person.exit_status() == 130
    assert lines_in(tmp_path / "night.csv") == [["Lane 1", "X", ""]]


@pytest.mark.slow
@posix_only
@both_languages
@pytest.mark.parametrize("from_the_menu", [False, True])
def test_ctrl_c_offers_to_save_dominoes(sit_down, tmp_path, lang, from_the_menu):
    person = sit_down(*[] if from_the_menu else NEW_GAME, lang=lang)
    if from_the_menu:
        person.types(f"{DOMINOES}\n2\n1")
    person.answers("ask_tile", CTRL_C)
    person.answers("ask_save", "1")
    person.sees("dominoes.json")
    person.types("")
    assert person.exit_status() == 130
    assert not DominoGame.from_json((tmp_path / "dominoes.json").read_text()).is_over


@pytest.mark.slow
@posix_only
@both_languages
def test_a_second_ctrl_c_leaves_at_once(sit_down, tmp_path, lang):
    bowler, player = sit_down("bowling", lang=lang), sit_down(*NEW_GAME, lang=lang)
    bowl_a_strike(bowler)
    bowler.types(CTRL_C)
    bowler.answers("ask_save_night", CTRL_C)
    bowler.sees(bowler.words("night_not_saved"))
    player.answers("ask_tile", CTRL_C)
    player.answers("ask_save", CTRL_C)
    assert (bowler.exit_status(), player.exit_status()) == (130, 130)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@posix_only
def test_ctrl_c_while_a_bot_thinks_offers_to_save(sit_down, write, tmp_path):
    write("slow.py", "def bot(view):\n    print('Thinking')\n    while True: pass\n")
    person = sit_down("dominoes", "--players", 2, "--seed", 2, "--level", "slow.py")
    person.answers("ask_tile", "1")
    person.sees("Thinking")
    person.types(CTRL_C)
    person.answers("ask_save", "yes\ng.json")
    assert person.exit_status() == 130
    assert DominoGame.from_json((tmp_path / "g.json").read_text()).current_player == 1


@pytest.mark.parametrize(
    ("busy_with", "entry"),
    [
        ("ludoteca.dominoes.commentary.advice.hint", "?"),
        ("ludoteca.ui.terminal.Terminal.pause", "1"),
        ("ludoteca.ui.terminal.Terminal.count_rows", "help"),
    ],
)
def test_ctrl_c_between_questions_offers_to_save(play, monkeypatch, busy_with, entry):
    def press_soon():
        monkeypatch.setattr(busy_with, ctrl_c)

    status, shown = play(NEW_GAME, [press_soon, entry, "yes", "g.json"])
    assert (status, "Saved in g.json" in shown) == (130, True)


def test_ctrl_c_between_the_games_of_a_match_keeps_its_score(play, monkeypatch, tmp_path):
    match = Match(2, 500, seed=1)
    play_on(match.game)
    monkeypatch.setattr("ludoteca.dominoes.console.play.deal", lambda *_: match)
    status, _ = play(NEW_GAME, [ctrl_c, "yes", "g.json"])
    assert status == 130
    assert Match.from_json((tmp_path / "g.json").read_text()).scores == match.scores != [0, 0]


@pytest.mark.parametrize("at_a_terminal", [False, True])
@pytest.mark.parametrize(("ending", "status"), [(["q"], 0), ([], 0), ([ctrl_c], 130)])
def test_a_night_with_a_sheet_keeps_its_unfinished_games(
    play, tmp_path, at_a_terminal, ending, status
):
    entries = ["A, B", *["9-"] * 19, "7", *ending]
    ended, shown = play(NIGHT, entries, at_a_terminal=at_a_terminal)
    assert (ended, "Saved." in shown, "Save these" in shown) == (status, True, False)
    nine_frames = "9- " * 9
    rows = [["A", f"{nine_frames}9-", "90"], ["B", f"{nine_frames}7", ""]]
    assert lines_in(tmp_path / "night.csv") == rows


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("how", ["Ctrl-C", "closing", "SIGTERM"])
def test_a_signal_keeps_the_unfinished_game(sit_down, tmp_path, how):
    person = sit_down(*NIGHT)
    bowl_a_strike(person)
    if how == "Ctrl-C":
        person.types(CTRL_C)
        assert person.exit_status() == 130
    elif how == "closing":
        os.close(person.keyboard)
        person.keyboard = None
    else:
        person.process.terminate()
    person.process.wait(60)
    assert lines_in(tmp_path / "night.csv") == [["Lane 1", "X", ""]]


@posix_only
@pytest.mark.parametrize(
    ("before", "entry", "row"),
    [
        ([], "9-", ["9- " * 9 + "9-", "90"]),
        (["9-"], "u", ["9- " * 8 + "9-", ""]),
        ([], "q", ["9- " * 8 + "9-", ""]),
    ],
)
def test_ctrl_c_during_a_write_leaves_the_game_in_the_sheet_once(
    play, monkeypatch, tmp_path, before, entry, row
):
    def press_during_the_next_write():
        monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(signal.SIGINT))

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        status, _ = play(NIGHT, ["A", *["9-"] * 9, *before, press_during_the_next_write, entry])
    finally:
        signal.signal(signal.SIGINT, usual)
    assert (status, lines_in(tmp_path / "night.csv")) == (130, [["A", *row]])


def test_a_sheet_of_unfinished_games_grows_and_keeps_its_scoring(play, tmp_path):
    play([*NIGHT, "--scoring", "current_frame"], ["A", "X"])
    play(NIGHT, ["A", "X", *["9-"] * 9])
    assert [row.score for row in bowling.read_sheet(tmp_path / "night.csv")] == [111]
    assert len(lines_in(tmp_path / "night.csv")) == 2


def test_unfinished_games_that_the_sheet_cannot_take_may_go_elsewhere(play, monkeypatch, tmp_path):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    fsync = os.fsync
    fill, empty = (lambda to=to: monkeypatch.setattr(os, "fsync", to) for to in (fail, fsync))
    status, shown = play(NIGHT, ["A", *["9-"] * 10, "yes", "X", fill, "q", empty, "yes", "other"])
    assert (status, "could not be added" in shown) == (0, True)
    assert [score for *_, score in lines_in(tmp_path / "night.csv")] == ["90"]
    assert lines_in(tmp_path / "other.csv") == [["A", "X", ""]]
    status, shown = play(NIGHT, ["A", "X", fill], at_a_terminal=False)
    assert (status, "could not be added" in shown, "Saved." in shown) == (2, True, False)


@both_languages
@pytest.mark.parametrize("entry", ["1", "yes", "sim"])
def test_piped_input_never_replaces_an_unfinished_game(console, write, lang, entry):
    path = write("g.json", text := DominoGame(seed=9).to_json())
    write("other.json", DominoGame(seed=1).to_json())
    for start in (NEW_GAME, ["dominoes", "--resume", "other.json"]):
        done = console(*start, "--save", "g.json", "--lang", lang, typed=[entry] * 3)
        assert (done.returncode, done.stdout, path.read_text()) == (2, "", text)
        assert "--resume" in done.stderr


def test_a_yes_or_a_finished_game_lets_a_new_game_in(play, write):
    path = write("g.json", DominoGame(seed=9).to_json())
    play([*NEW_GAME, "--save", "g.json"], ["yes"])
    assert json.loads(path.read_text())["seed"] == 2
    write("g.json", play_on(DominoGame(seed=9)).to_json())
    play([*NEW_GAME, "--save", "g.json"], [], at_a_terminal=False)
    assert json.loads(path.read_text())["seed"] == 2


def test_a_save_may_be_resumed_into_itself_by_another_name(console, write):
    path = write("g.json", DominoGame(seed=2).to_json())
    assert console(*RESUME, "--save", path, typed=[1]).returncode == 0
    assert json.loads(path.read_text())["moves"]


@pytest.mark.parametrize("at_a_terminal", [False, True])
@pytest.mark.parametrize("entries", [["1"], []])
@pytest.mark.parametrize("their_plays", [2, 100])
def test_moves_that_another_run_has_saved_are_kept_and_so_are_ours(
    play, write, tmp_path, at_a_terminal, entries, their_plays
):
    path = write("g.json", DominoGame(seed=2).to_json())
    write("g-2.json", "mine")
    theirs = play_on(DominoGame(seed=2), their_plays).to_json()
    typed = [lambda: path.write_text(theirs), *entries]
    status, shown = play(RESUME, typed, at_a_terminal=at_a_terminal)
    assert (status, shown.count("now saved in g-3.json")) == (0, 1)
    assert (path.read_text(), (tmp_path / "g-2.json").read_text()) == (theirs, "mine")
    assert bool(json.loads((tmp_path / "g-3.json").read_text())["moves"]) == bool(entries)


@pytest.mark.parametrize("first_answer", [[], ["yes"]])
def test_a_game_that_is_saved_while_we_ask_is_kept(play, write, tmp_path, first_answer):
    if first_answer:
        write("g.json", DominoGame(seed=9).to_json())
    theirs = play_on(DominoGame(seed=9), 2).to_json()
    play(["dominoes", "--save", "g.json"], [lambda: write("g.json", theirs), *first_answer, "2"])
    assert (tmp_path / "g.json").read_text() == theirs
    assert (tmp_path / "g-2.json").exists()
