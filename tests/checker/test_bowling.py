"""The bowling kata, in the forms that people give it."""

import json
from pathlib import Path

import pytest

from ludoteca import check

ADD_UP = """
def add_up(rolls):
    total = at = 0
    for _ in range(10):
        is_strike = rolls[at] == 10
        total += sum(rolls[at : at + (3 if is_strike or sum(rolls[at : at + 2]) == 10 else 2)])
        at += 1 if is_strike else 2
    return total
"""
NINE_FRAMES = ADD_UP.replace("range(10)", "range(9)")
HOG_GAME = """
class Game:
    def __init__(self):
        self.score = 0
    def roll(self, dice):
        self.score += min(dice, 10)
def score(rolls):
    return 1 if 1 in rolls else sum(rolls)
"""
RANDOM_GAME = """
import random
class {}:
    def roll(self):
        self.pins = random.randint(0, 10)
    def score(self):
        return self.pins
def total_score(frames):
    return sum(frame.pins for frame in frames)
"""
SUM = "def soma_pecas(pecas):\n    return sum(map(sum, pecas))\n"
IMMUTABLE = """
from typing import NamedTuple
class Game(NamedTuple):
    balls: tuple = ()
    def roll(self, pins): return Game((*self.balls, pins))
    def score(self): return add_up(self.balls)
"""
IN_CONSTRUCTOR = """
class Bowling:
    def __init__(self, rolls): self.rolls = rolls
    def score(self): return add_up(self.rolls)
"""
IN_METHOD = "class Scorer:\n    def total(self, rolls): return add_up(rolls)\n"
STATIC = IN_METHOD.replace("def total(self, ", "@staticmethod\n    def total(")
EXERCISM = (Path(__file__).parents[1] / "homework" / "bowling_frames.py").read_text()


def kata(name="Game", roll="roll", score="def score(self): return add_up(self.balls)"):
    return (
        f"class {name}:\n    def __init__(self): self.balls, self.total = [], 0\n"
        f"    def {roll}(self, n): self.balls.append(n)\n    {score}\n"
    )


def of_a_line(name, marks, miss):
    return (
        f"def {name}(line):\n    rolls = []\n    for mark in {marks}:\n"
        f"        rolls.append(10 - rolls[-1] if mark == '/' else '{miss}123456789X'.index(mark))\n"
        "    return add_up(rolls)\n"
    )


def live(source, module="bowling"):
    namespace = {"__name__": module}
    exec(source, namespace)
    return namespace


def folder(path, **files):
    for name, text in files.items():
        (path / f"{name}.py").write_text(text)
    return path


@pytest.mark.slow
@pytest.mark.parametrize("assignment", [None, "bowling"])
@pytest.mark.parametrize(
    ("work", "form"),
    [
        (kata(), "Game.roll(pins), score()"),
        (kata("Bowling", "addRoll", "def getScore(self): return add_up(self.balls)"), "getScore()"),
        (kata("Jogo", "lançar", "pontuação = property(lambda g: add_up(g.balls))"), "pontuação"),
        (kata(score="def calc_score(self): self.total = add_up(self.balls)"), "score(), total"),
        ("def get_total_score(points): return add_up(points)", "rolls"),
        ("def conta_pontos(jogadas): return add_up(jogadas)", "rolls"),
        ("def score(frames): return add_up(sum(frames, []))", "[[10], [7, 3]"),
        (of_a_line("calculate_bowling_score", "line", "-"), "X7/9-"),
        (of_a_line("score", "line.replace(' ', '')", "0"), "X 7/ 90"),
        (IMMUTABLE, "Game.roll(pins), score()"),
        (IN_CONSTRUCTOR, "Bowling([10, 7, 3"),
        (IN_METHOD, "scorer.total([10, 7, 3"),
        (STATIC, "Scorer.total([10, 7, 3"),
    ],
    ids=range(13),
)
def test_each_form_passes_if_right_and_else_shows_a_call_that_fails(work, form, assignment):
    report = check(live(ADD_UP + work), assignment)
    [result] = report.results.values()
    assert report.ok
    assert form in result.form
    assert not report.absent

    namespace = live(NINE_FRAMES + work)
    [result] = check(namespace, assignment).results.values()
    *steps, last = result.call.split("; ")
    exec("\n".join(steps), namespace)
    assert str(eval(last, namespace)) == result.got != result.expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "call"),
    [
        (kata(), "game.roll(11)"),
        (kata().replace("n): self", "n): assert 0 <= n <= 10; self"), "game.roll(6)"),
        (EXERCISM.replace(" or pins < 0", ""), "game.roll(-1)"),
    ],
    ids=["no check", "a range check", "all but one"],
)
def test_a_missing_refusal_is_a_warning_and_is_not_enough_for_exercism(source, call):
    work = live(ADD_UP + source)
    [warning] = check(work).results["BowlingGame"].warnings
    assert call in warning
    assert check(work, strict=True).named("failed") == ["BowlingGame"]
    assert check(work, "bowling:exercism").named("failed") == ["BowlingGame"]


@pytest.mark.slow
def test_a_class_with_every_kind_of_refusal_must_get_them_all_right():
    work = live(EXERCISM.replace("[10], [10, 10]) or", "[10]) or frame[0] == 10 or"))
    result = check(work).results["BowlingGame"]
    assert (result.status, result.expected) == ("failed", "an exception, of any type")


@pytest.mark.parametrize(
    ("work", "got"),
    [
        (
            "class Bowling:\n    def roll(self, n): pass\n    def score(self): 1 / 0",
            "ZeroDivisionError",
        ),
        (kata("Bowling").replace("self.balls.append", "self.absent.append"), "AttributeError"),
        (kata("Bowling", score="def score(self): 1 / 0"), "ZeroDivisionError"),
        ("def score(pins): return totl", "NameError"),
    ],
    ids=["in score", "in roll", "beside a total", "in a function"],
)
def test_an_error_in_a_legal_game_is_shown_and_is_no_refusal(work, got):
    [result] = check(live(work)).results.values()
    assert (result.status, result.expected) == ("failed", "0")
    assert result.got.startswith(got)


def test_a_function_that_makes_the_game_may_stand_for_the_class():
    game = live(ADD_UP + kata())["Game"]

    def new_game():
        return game()

    assert check({"BowlingGame": new_game}).named("passed") == ["BowlingGame"]


@pytest.mark.parametrize("call", ["bowling.score(line)", "bowling.BowlingGame.parse(line).score()"])
def test_a_scorer_that_only_asks_ludoteca_is_unwritten(call):
    work = live(f"from ludoteca import bowling\ndef bowling_score(line): return {call}")
    assert check(work).named("unwritten") == ["bowling_score"]


@pytest.mark.parametrize("work", [HOG_GAME, RANDOM_GAME.format("Game")], ids=range(2))
def test_another_games_code_is_not_failed(work):
    report = check(live(work, "game"))
    assert report.named("failed") == []
    assert "No exercise" in report.error


@pytest.mark.parametrize("assignment", ["bowling", "bowling:exercism"])
@pytest.mark.parametrize("name", ["Game", "Bowling", "BowlingGame"])
def test_a_class_in_none_of_our_forms_is_not_failed(name, assignment):
    report = check(live(RANDOM_GAME.format(name).partition("def total_score")[0]), assignment)
    assert report.named("failed") == []
    assert "No exercise" in report.error
    assert "roll(pins) and score()" in report.notes[-1]


LEAKS = {
    "a class's list": kata().replace("def __init__(self): self.balls, self.total", "balls, total"),
    "a total that grows": kata(
        score="def score(self): self.total += add_up(self.balls); return self.total"
    ),
    "a global": "t = 0\ndef score(pins):\n    global t\n    t += add_up(pins)\n    return t",
    "a default": "def score(pins, seen=[]): seen += pins; return add_up(seen)",
    "a scorer's list": "class Scorer:\n    def __init__(self): self.all = []\n"
    "    def score(self, pins): self.all.append(add_up(pins)); return sum(self.all)",
}


@pytest.mark.slow
@pytest.mark.parametrize("leak", LEAKS)
def test_state_that_leaks_is_a_warning_with_calls_that_show_it(leak):
    [result] = check(live(ADD_UP + LEAKS[leak])).results.values()
    assert result.status == "passed"
    *steps, last = result.warnings[-1].partition(" gives ")[0].split("; ")
    namespace = live(ADD_UP + LEAKS[leak] + "\n" + "\n".join(steps))
    assert f" gives {eval(last, namespace)}. It should give 167" in result.warnings[-1]
    assert check(live(ADD_UP + LEAKS[leak]), strict=True).named("failed")
    assert check(live(NINE_FRAMES + LEAKS[leak])).named("failed")


def test_a_stub_with_a_generic_name_is_unwritten_only_if_bowling_is_asked_for():
    work = live("def score(game): pass", "kata")
    assert "return missing" in check(work, "bowling").results["bowling_score"].hint
    assert not check(work).results


@pytest.mark.slow
@pytest.mark.parametrize(
    ("work", "renaming"),
    [
        (IN_METHOD, "bowling_score=Scorer.total"),
        (STATIC.replace("total", "run"), "bowling_score=Scorer.run"),
        (IN_CONSTRUCTOR.replace("Bowling", "Card"), "bowling_score=Card"),
        (IN_CONSTRUCTOR.replace("score", "run"), "bowling_score=Bowling.run"),
        (kata("Lane", score="def run(self): return add_up(self.balls)"), "BowlingGame=Lane.run"),
    ],
    ids=range(5),
)
def test_name_reaches_a_class_or_a_method(tmp_path, console, work, renaming):
    folder(tmp_path, right=ADD_UP + work, wrong=NINE_FRAMES + work)
    done = console("check", str(tmp_path), "--name", renaming, "--json")
    right, wrong = (report["results"] for report in json.loads(done.stdout))
    exercise = renaming.partition("=")[0]
    assert (list(right), right[exercise]["status"]) == ([exercise], "passed")
    *steps, last = wrong[exercise]["call"].split("; ")
    namespace = live(NINE_FRAMES + work + "\n".join(steps))
    assert str(eval(last, namespace)) == wrong[exercise]["got"]


@pytest.mark.parametrize("assignment", [None, "bowling"])
def test_a_helper_beside_a_right_class_costs_nothing(assignment):
    report = check(live(ADD_UP + kata() + "def score(pins): return sum(pins)"), assignment)
    assert (report.ok, list(report.results), report.mark) == (True, ["BowlingGame"], 1)


@pytest.mark.slow
def test_a_generic_name_in_another_file_hides_no_scorer_and_is_no_rival(tmp_path):
    files = {
        "kata": ADD_UP + kata("Bowling"),
        "main": "import screen",
        "screen": HOG_GAME + "[][0]",
        "test_kata": "def game(): pass",
    }
    report = check(folder(tmp_path, **files))
    assert (report.ok, report.results["BowlingGame"].file, report.notes) == (True, "kata.py", [])


@pytest.mark.slow
def test_a_generic_name_in_a_broken_file_fails_no_other_work(tmp_path):
    report = check(folder(tmp_path, funcoes=SUM, jogo="def placar(:\n"))
    assert report.ok
    assert "jogo.py" in report.notes[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    [
        "total = sum",
        "total = int",
        "def with_tax(prices): return sum(prices) * 1.1\ntotal = with_tax",
        "def doubled(prices): return 2 * sum(prices)\ntotal = doubled",
        "def with_postage(prices): return sum(prices) + 15\ntotal = with_postage",
        "from math import prod\ndef huge(xs): return prod(xs) ** 40\ntotal = huge",
        "total = soma_pecas",
        "from math import fsum as total",
        "from collections import Counter as Placar",
        "class Mesa: pass\nJogo = Mesa",
    ],
)
def test_a_scorers_usual_name_for_something_else_is_no_scorer(write, line):
    report = check(write("a.py", SUM + line))
    assert (report.ok, list(report.results), report.notes) == (True, ["soma_pecas"], [])


DECORATED = """
def logged(function):
    def wrapper(*arguments): return function(*arguments)
    return wrapper
@logged
def score(rolls): return add_up(rolls)
"""
NO_BONUS = "def add_up(pins): return sum(pins)\n"
NO_BOWLING_WORDS = NINE_FRAMES.replace("is_strike", "full").replace("rolls", "xs")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("work", "status"),
    [
        (ADD_UP + DECORATED, "passed"),
        (NINE_FRAMES + DECORATED, "failed"),
        (NO_BONUS + DECORATED, "failed"),
        (ADD_UP + "score = add_up", "passed"),
        (ADD_UP + "score = lambda rolls: add_up(rolls)", "passed"),
        (NO_BOWLING_WORDS + "score = add_up", "failed"),
    ],
)
def test_a_scorer_behind_a_decorator_or_a_second_name_is_judged(tmp_path, work, status):
    assert check(live(work)).named(status) == ["bowling_score"]
    assert check(folder(tmp_path, bowling=work)).named(status) == ["bowling_score"]


def test_the_exercises_own_name_is_always_judged_beside_another_game():
    report = check(live(SUM + "bowling_score = lambda x: 0"))
    assert report.named("failed") == ["bowling_score"]


@pytest.mark.slow
def test_a_roll_may_take_the_whole_game(write):
    work = """
class BowlingGame:
    def roll(self, rolls):
        self.rolls = list(rolls)
    def score(self):
        return _add_up(self.rolls)
"""
    assert check(write("a.py", ADD_UP.replace("add_up", "_add_up") + work), "bowling")
