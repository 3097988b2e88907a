"""With no assignment named, a class is marked on the exercises that any of its students began."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SUM = "def soma_pecas(pecas):\n    return sum(map(sum, pecas))\n"
WRONG_WINNER = "def verifica_ganhador(jogadores):\n    return 3\n"


def marks(console):
    reports = json.loads(console("check", "class", "--layout", "plain", "--json").stdout)
    return {it["student"]: (it["mark"], it["out_of"], it["ok"]) for it in reports}


def test_leaving_an_exercise_out_is_no_better_than_failing_it(console, write):
    write("class/a.py", SUM)
    write("class/b.py", SUM + WRONG_WINNER)
    assert marks(console) == {"a": (1, 2, False), "b": (1, 2, False)}
    shown = console("check", "class").stdout
    assert "unwritten: verifica_ganhador" in shown
    assert "passed everything: 0 of 2" in shown


def test_neither_another_game_nor_what_nobody_began_is_due(console, write):
    write("class/a.py", SUM)
    write("class/b.py", SUM)
    write("class/c.py", "def bowling_score(rolls):\n    return sum(rolls)\n")
    assert marks(console) == {"a": (1, 1, True), "b": (1, 1, True), "c": (0, 1, False)}


def test_files_that_share_no_exercise_are_not_compared(console, write):
    write("class/a.py", SUM)
    write("class/b.py", WRONG_WINNER)
    assert marks(console) == {"a": (1, 1, True), "b": (0, 1, False)}


def test_work_passes_without_an_optional_exercise_but_loses_its_points(console, write):
    hog = (Path(__file__).parents[1] / "homework/hog_beginner.py").read_text()
    write("class/a.py", hog)
    write("class/b.py", hog.partition("def is_always_roll")[0])
    assert marks(console) == {"a": (24, 24, True), "b": (18, 24, True)}
