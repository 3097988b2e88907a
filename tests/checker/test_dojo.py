"""A bowling scorer in any language, judged by what it prints."""

import csv
import json
import os
import select
import shutil
import subprocess
import sys

import pytest

from ludoteca import bowling
from ludoteca.bowling.homework import dojo_process
from ludoteca.bowling.homework.dojo import check_command
from ludoteca.checker.judging.exercise import JudgedExercise
from ludoteca.console import main
from ludoteca.words import Words

IN_C = r"""
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char line[100];
    while (fgets(line, sizeof line, stdin)) {
        int pins[24] = {0}, count = 0, score = 0;
        for (char *c = line; *c; c++) {
            if (*c == ' ' || *c == '\n') continue;
            pins[count] = *c == 'X' ? 10 : *c == '/' ? 10 - pins[count - 1]
                : *c == '-' ? 0 : *c - '0';
            count++;
        }
        for (int frame = 0, at = 0; frame < 10; frame++) {
            int two = pins[at] + pins[at + 1];
            score += two >= 10 ? two + pins[at + 2] : two;
            at += pins[at] == 10 ? 1 : 2;
        }
        /* slip */
        printf("%d\n", score);
    }
}
"""
# It imports nothing that is slow, because the search for a crash starts it many times.
IN_PYTHON = """
import sys, time
open("starts", "a").write(".")
def score(line):
    pins = []
    for mark in "".join(line.split()):
        pins.append(10 - pins[-1] if mark == "/" else "-123456789X".index(mark))
    total = 0
    for _ in range(10):
        total += sum(pins[: 3 if pins[0] + pins[1] >= 10 else 2])
        pins = pins[1 if pins[0] == 10 else 2 :]
    return total
for line in sys.stdin:
    points = score(line)
    {slip}
    print(points, flush={flush})
{end}
"""
GAMES = [f"{first}- -- -- -- -- -- -- -- -- --" for first in "-12345678"]
NINE_GAMES = JudgedExercise(
    "score", bowling.score, [(game,) for game in GAMES], hint="Add the pins."
)


@pytest.fixture
def scorer(write, tmp_path, monkeypatch):
    """Writes a scorer in Python, and returns the command that starts it."""
    monkeypatch.chdir(tmp_path)

    def scorer(slip="", end="", flush=False):
        path = write("my work/scorer.py", IN_PYTHON.format(slip=slip, end=end, flush=flush))
        return f'"{sys.executable}" -I -S "{path}"'

    return scorer


@pytest.fixture
def check_whole(capsys):
    """Returns the result of `ludoteca check --command`, which tries every game."""

    def check_whole(command, *options):
        status = main(["check", "--lang", "en", "--json", "--command", command, *options])
        [report] = json.loads(capsys.readouterr().out)
        assert (status, report["mark"]) == ((0, 1) if report["ok"] else (1, 0))
        return report["results"]["bowling_score"]

    return check_whole


def check_nine_games(command):
    report = check_command(NINE_GAMES, command, Words("en"), strict=False)
    assert report.mark == (1 if report.ok else 0)
    return report.results["score"]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@pytest.mark.parametrize(
    ("slip", "got"),
    [("", None), ("if (score == 30) score++;", "31"), ("if (score == 30) abort();", "a crash")],
)
def test_a_scorer_in_c(console, write, tmp_path, slip, got):
    source = write("scorer.c", IN_C.replace("/* slip */", slip))
    subprocess.run(["cc", source, "-o", tmp_path / "scorer"], check=True)
    done = console("check", "--command", "./scorer", "--json", "--csv", "marks.csv")
    result = json.loads(done.stdout)[0]["results"]["bowling_score"]
    [row] = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert (done.returncode, row["mark"]) == ((1, "0") if got else (0, "1"))
    if got:
        assert result["got"].startswith(got)
        assert bowling.score(result["call"]) == int(result["expected"]) == 30


def test_a_program_that_buffers_is_started_once(scorer, check_whole, tmp_path):
    result = check_whole(scorer())
    assert (result["status"], (tmp_path / "starts").read_text()) == ("passed", ".")
    assert result["cases"] == result["total_cases"] > 1000


@pytest.mark.parametrize(
    ("slip", "end", "said"),
    [
        ("points += 1", "", "1 Add the pins."),
        ("points = f'Score: {points}'", "", "'Score: 0'"),
        ("print(points)", "", "It printed 18 lines for 9 games. The program must"),
        ("while True: print('more' * 99)", "", "far too much"),
        ("while True: print(end='0' * 999)", "", "output without end"),
        ("if points: break", "", "no score"),
        ("print(points); break", "", "It printed 1 line for"),
        ("", "print(0)", "It printed"),
        ("1 / points", "", "ZeroDivisionError"),
    ],
)
def test_each_fault_is_named(scorer, slip, end, said):
    result = check_nine_games(scorer(slip, end))
    assert result.status == "failed"
    assert said in f"{result.got} {result.hint}"


def test_a_score_may_have_a_sign_a_zero_fraction_and_blank_space(scorer):
    assert check_nine_games(scorer(r"points = f'\n +{points}.00\r'")).status == "passed"


@pytest.mark.slow
@pytest.mark.parametrize("flush", [True, False])
def test_a_hang_names_its_line_only_if_that_is_known(scorer, monkeypatch, flush):
    monkeypatch.setattr(dojo_process, "_SILENT_SECONDS", 0.75)
    result = check_nine_games(scorer("if points == 7: time.sleep(60)", flush=flush))
    assert "endless loop" in result.got
    assert result.call == (GAMES[7] if flush else None)


def test_a_crash_after_the_last_score_is_a_warning(scorer, check_whole):
    command = scorer(end="input()")
    assert "EOFError" in check_whole(command)["warnings"][0]
    assert check_whole(command, "--strict")["status"] == "failed"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_no_child_is_left_behind(scorer):
    command = scorer(
        end="import subprocess as s; s.Popen(['sleep', '60'], stdout=open('held', 'w'))"
    )
    os.mkfifo("held")
    with os.fdopen(os.open("held", os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as held:
        result = check_nine_games(command)
        # A killed process takes a moment to close its files.
        select.select([held], [], [], 30)
        # None would mean that a writer still lives.
        assert (result.status, held.read()) == ("passed", b"")


posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows reads a command in its own way")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["./absent"], "no such program"),
        ([" "], "needs a program"),
        (["x", "."], "takes no path"),
        pytest.param(["./notes.txt"], "could not be started", marks=posix),
        pytest.param(["./scorer 'a"], "not closed", marks=posix),
    ],
)
def test_a_command_that_cannot_be_used(console, write, arguments, said):
    write("notes.txt", "This is not a program.")
    done = console("check", "--command", *arguments)
    assert (done.returncode, said in done.stderr) == (2, True)
