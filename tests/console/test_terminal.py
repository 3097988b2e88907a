"""Long sentences on a narrow terminal, and commands that are printed to be copied."""

import shlex
import sys

import pytest

from ludoteca.console import main

SHEET = "Bowler,Line\nAna,X X X X X X X X X XXX\nBo,X X X 7z\n"


def test_a_terminal_gets_whole_words_and_a_pipe_gets_whole_lines(write, monkeypatch, capsys):
    command = ["bowling", "--file", str(write("league.csv", SHEET)), "--lang", "en"]
    monkeypatch.setenv("COLUMNS", "60")
    main(command)
    problem = capsys.readouterr().out.splitlines()[-1]
    assert problem.startswith("Line 3 (Bo)")
    assert len(problem) > 60

    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    main(command)
    rows = capsys.readouterr().out.splitlines()[-2:]
    assert " ".join(rows) == problem
    assert max(map(len, rows)) <= 60


@pytest.mark.skipif(sys.platform == "win32", reason="its shells have other quotes")
@pytest.mark.parametrize(
    ("file", "typed"),
    [("a.csv", "a.csv"), ("a(1)&b.csv", '"a(1)&b.csv"'), ("$5 night.csv", "'$5 night.csv'")],
)
def test_the_command_for_a_saved_night_can_be_pasted(console, file, typed):
    shown = console("bowling", "--save", file, typed=["Ana", "X"]).stdout.splitlines()[-1]
    assert shown.endswith(f"--file {typed}")
    assert shlex.split(shown)[-1] == file
