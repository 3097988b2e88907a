"""With no assignment named, a class is marked on the exercises that are found in its work."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SUM = "def soma_pecas(pecas):\n    return sum(map(sum, pecas))\n"
WRONG_WINNER = "def verifica_ganhador(jogadores):\n    return 3\n"


def sample(name):
    return (Path(__file__).parents[1] / f"homework/{name}.py").read_text()


def marks(console, given=("class", "--layout", "plain")):
    reports = json.loads(console("check", *given, "--json").stdout)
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


@pytest.mark.parametrize("work", ["def soma_pecas(pecas)", "print('no exercise')"])
def test_work_that_shows_no_exercise_has_the_total_that_the_class_agrees_on(console, write, work):
    write("class/a.py", SUM)
    write("class/b.py", WRONG_WINNER)
    write("class/c.py", work)
    assert marks(console)["c"] == (0, 2, False)
    write("class/d.py", "def bowling_score(rolls):\n    return sum(rolls)\n")
    assert marks(console)["c"] == (0, 0, False)


@pytest.mark.parametrize("work", ["def roll_dice(num_rolls)", "def bowling_score(rolls)"])
def test_unreadable_work_does_not_get_another_games_total(console, write, work):
    write("class/a.py", SUM)
    write("class/b.py", work)
    assert marks(console) == {"a": (1, 1, True), "b": (0, 0, False)}


def test_a_syntax_error_in_one_file_is_no_better_than_a_wrong_answer(console, write):
    write("class/a/ep.py", SUM + WRONG_WINNER)
    write("class/b/soma.py", SUM)
    write("class/b/ganhador.py", WRONG_WINNER.replace(":", ""))
    assert marks(console) == {"a": (1, 2, False), "b": (1, 2, False)}
    # The function is there, so the student must not be told that it is missing.
    _, broken = json.loads(console("check", "class", "--layout", "plain", "--json").stdout)
    assert broken["results"]["verifica_ganhador"]["hint"] is None


def test_files_that_share_no_exercise_are_compared_only_if_they_are_a_class(console, write):
    write("class/a.py", SUM)
    write("class/b.py", WRONG_WINNER)
    assert marks(console) == {"a": (1, 2, False), "b": (0, 2, False)}
    for files in (["class/a.py", "class/b.py"], ["class/*.py"]):
        assert marks(console, files) == {"a": (1, 1, True), "b": (0, 1, False)}


def test_a_course_sites_files_are_a_class_even_if_named_one_by_one(console, write):
    write("studenta_101_9001_ep.py", SUM)
    write("studentb_102_9002_ep.py", WRONG_WINNER)
    assert marks(console, ["*.py"]) == {"studenta": (1, 2, False), "studentb": (0, 2, False)}


def test_files_named_one_by_one_are_a_class_if_they_share_an_exercise(console, write):
    write("a.py", SUM)
    write("b.py", SUM + WRONG_WINNER)
    assert marks(console, ["a.py", "b.py"]) == {"a": (1, 2, False), "b": (1, 2, False)}


def test_a_missing_exercise_has_the_points_of_the_students_own_term(console, write):
    """`play` is worth 4 in Sus Fuss, and 5 in Square Swine."""
    write("class/a.py", sample("hog_beginner").replace("def play(", "def not_begun("))
    write("class/b.py", sample("hog_square"))
    write("class/c.py", sample("hog_square") + "def play(first, second, update): pass\n")
    found = marks(console)
    assert (found["a"], found["b"]) == ((20, 24, False), (9, 24, False))


def test_work_passes_without_an_optional_exercise_but_loses_its_points(console, write):
    hog = sample("hog_beginner")
    write("class/a.py", hog)
    write("class/b.py", hog.partition("def is_always_roll")[0])
    assert marks(console) == {"a": (24, 24, True), "b": (18, 24, True)}
