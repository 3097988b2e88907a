"""The bowling kata in ten steps."""

import json
import re
import sys

import pytest

from ludoteca import check
from ludoteca.bowling.homework.cases import finished_games
from ludoteca.bowling.homework.steps import games_in_steps
from tests.checker.test_bowling import (
    ADD_UP,
    IMMUTABLE,
    IN_CONSTRUCTOR,
    IN_METHOD,
    STATIC,
    kata,
    live,
    of_a_line,
)

BALL_BY_BALL = """
def add_up(rolls):
    total = sum(rolls)
    for at in range(len(rolls) - 2):
        if rolls[at] + rolls[at + 1] == 10:
            total += rolls[at + 2]
        {strike}
    return total
"""
FRAME_BY_FRAME = """
def add_up(rolls):
    frames, rolls = [], list(rolls)
    while len(frames) < 10:
        size = 1 if rolls[0] == 10 else 2
        frames, rolls = frames + [rolls[:size]], rolls[size:]
    total = sum(map(sum, frames))
    for at in range({frames_with_a_bonus}):
        if sum(frames[at]) == 10:
            total += sum(({later_balls})[: 3 - len(frames[at])])
    return total
"""
NEXT_FRAME, LATER_FRAMES = "frames[at + 1]", "sum(frames[at + 1 :], [])"
# Each knows only what its own step and the earlier ones teach.
MINIMAL = {
    1: "def add_up(rolls):\n    return 0\n",
    2: "def add_up(rolls):\n    return sum(rolls)\n",
    3: BALL_BY_BALL.format(strike=""),
    4: BALL_BY_BALL.format(strike="if rolls[at] == 10: total += rolls[at + 1] + rolls[at + 2]"),
    5: FRAME_BY_FRAME.format(frames_with_a_bonus=9, later_balls=NEXT_FRAME),
    6: FRAME_BY_FRAME.format(frames_with_a_bonus=9, later_balls=LATER_FRAMES),
    7: FRAME_BY_FRAME.format(frames_with_a_bonus=10, later_balls=LATER_FRAMES + " + rolls[:1]"),
    # The last two steps add no rule, so only a scorer that refuses their games stops before them.
    8: ADD_UP.replace("return total", "return total * (sum(map(bool, rolls)) < 8 or total == 300"
                      " or total == sum(rolls))"),
    9: ADD_UP.replace("return total", "return total * (rolls != [5] * 21)"),
    10: ADD_UP,
}  # fmt: skip
FUNCTION = "def bowling_score(rolls): return add_up(rolls)\n"
FORMS = {
    "a class": (kata(), "game.roll(pins)"),
    "an immutable class": (IMMUTABLE, "game := game.roll(pins)"),
    "a constructor": (IN_CONSTRUCTOR, "Bowling(["),
    "a method": (IN_METHOD, "scorer.total(["),
    "a static method": (STATIC, "Scorer.total(["),
    "rolls": ("def conta_pontos(bolas): return add_up(bolas)", "conta_pontos(["),
    "frames": ("def score(frames): return add_up(sum(frames, []))", "score([["),
    "a line": (of_a_line("score", "line.replace(' ', '')", "-"), "-- --"),
    "a line with no spaces": (of_a_line("score", "line", "-"), "----"),
    "a line with zeros": (of_a_line("score", "line.replace(' ', '')", "0"), "00 00"),
}


def in_steps(source, **options):
    return check(live(source), "bowling:steps", **options)


def with_a_plain_0(work):
    return re.sub(r"return add_up\(.*\)", "return 0", work)


def next_step(report):
    return report.results[f"step_{report.mark + 1}"]


@pytest.mark.slow
@pytest.mark.parametrize("step", MINIMAL)
def test_a_step_needs_only_what_it_and_the_earlier_steps_teach(step):
    report = in_steps(MINIMAL[step] + FUNCTION)
    assert list(report.results) == [f"step_{number}" for number in range(1, 11)]
    assert report.named("passed") == list(report.results)[:step]
    assert (report.mark, report.out_of, report.ok) == (step, 10, step == 10)


def test_the_steps_have_every_game_of_the_whole_kata():
    assert set(map(tuple, finished_games())) <= set(map(tuple, games_in_steps()))


@pytest.mark.slow
@pytest.mark.parametrize("step", [2, 3, 6, 10])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_is_called_in_its_own_way_however_little_is_written(form, step):
    work, call = FORMS[form]
    report = in_steps(MINIMAL[step] + work)
    assert report.mark == step
    assert report.ok or call in next_step(report).call


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_in_each_form_only_a_0_that_ignores_the_game_has_a_mark(form):
    work, call = FORMS[form]
    from_a_helper = in_steps(MINIMAL[1] + work)
    assert from_a_helper.mark is None
    assert call in from_a_helper.results["step_2"].call
    # These read their line before they return.
    if not form.startswith("a line"):
        plain = in_steps(with_a_plain_0(work))
        assert plain.mark == 1
        assert call in next_step(plain).call


@pytest.mark.parametrize(
    ("lang", "rule"), [("en", "Step 3: a spare"), ("pt", "Passo 3: um spare")], ids=["en", "pt"]
)
def test_the_report_shows_only_the_next_step_with_its_rule_and_its_working(lang, rule):
    report = in_steps(MINIMAL[2] + FUNCTION, lang=lang)
    for shown in (repr(report), report._repr_html_()):
        for part in ["step_2", rule, "5/ 3- --", "Frame 1: 5 + 5 + 3 = 13.", "Total: 16."]:
            assert part in shown
        assert "step_4" not in shown


def test_the_working_is_that_of_the_game_that_went_wrong():
    report = in_steps("def bowling_score(rolls): return rolls[0]")
    assert "Frame 2: 3 + 4 = 7. Total: 10." in next_step(report).hint


@pytest.mark.parametrize(
    ("work", "call"),
    [
        ("def bowling_score(rolls): return 0", "bowling_score([1, 0, 0"),
        ("def score(line): return 0", "score('1- -- "),
        ("def score(frames): return 0", "score([[1, 0], [0, 0]"),
        ("class Game:\n    def roll(self, n): pass\n    def score(self): return 0", "[1, 0, 0"),
        ("def bowling_score(jogadas): return jogadas[20]", "bowling_score([0, 0, 0"),
        (
            "def score(b): return sum(b[i] + b[i + 1] + (b[i] + b[i + 1] == 10 and b[i + 2])"
            " for i in range(0, 20, 2))",
            "score([10, 3, 4, 0",
        ),
    ],
    ids=["rolls", "a line", "frames", "a class", "a slip in the starter", "a crash on a strike"],
)
def test_a_begun_scorer_has_a_mark_and_a_call_that_suits_it(work, call):
    assert call in next_step(in_steps(work)).call


@pytest.mark.slow
def test_a_scorer_that_wants_a_0_after_each_strike_gets_it():
    work = "def score(b): return add_up([n for i, n in enumerate(b) if i % 2 == 0 or i > 17"
    report = in_steps(ADD_UP + work + " or b[i - 1] < 10])")
    assert "a 0 after each strike" in report.results["step_10"].form
    assert report.ok


@pytest.mark.parametrize(
    "work",
    [
        "def score(game): return add_up(game['rolls'])",
        kata(score="def finish(self): self.total = add_up(self.balls)"),
    ],
    ids=["a function", "a class"],
)
def test_a_scorer_that_may_be_right_in_another_form_has_no_mark(work):
    assert in_steps(ADD_UP + work).mark is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "mark"),
    [
        ("add_up(game['rolls']) if type(game) is dict else 0", None),
        ("0", 1),
        ("sum([])", 1),
        ("max(game)", 1),
    ],
)
def test_a_0_for_every_game_may_be_a_right_scorers_answer_to_bad_input(write, answer, mark):
    work = write("bowling.py", f"{ADD_UP}def score(game): return {answer}")
    assert check(work, "bowling:steps").mark == mark


@pytest.mark.slow
@pytest.mark.parametrize(
    ("methods", "mark"),
    [
        (["score(self, game): return add_up(game['rolls']) if type(game) is dict else 0"], None),
        (["score(self, game): return by_key(game)"], None),
        (["score(self, game): return int(type(game) is dict and add_up(game['rolls']))"], None),
        (["score(self, game): return 0"], 1),
        (["roll(self, pins):\n        if pins > 10: raise ValueError", "score(self): return 0"], 1),
        (["__init__(self, game): self.game = game", "score(self): return 0"], 1),
        (["roll(self, pins): self.last = pins", "score(self): return 0"], 1),
        (["roll(self, pins): pass", "score(self): return self.total"], None),
        (["roll(self, pins): return pins < 0 or pins > 10", "score(self): return 0"], 1),
        (["__init__(self, game): self.total = by_key(game)"], None),
        (["__init__(self, game): self.total = by_key(game)", "get_score(self): pass"], None),
        (["roll(self, ball): self.total += by_key(ball)", "score(self): return self.total"], None),
        (["roll(self, n): Bowling.total += by_key(n)", "score(self): return Bowling.total"], None),
        (["score(self, game): return 0", "get_score(self, game): return by_key(game)"], None),
        (["score(self, game):\n        points = 0\n        return points"], 1),
        (["score(self, game): return sum(n for n in game if type(n) is float)"], None),
    ],
)
def test_a_class_that_always_gives_0_is_doubted_as_a_function_is(write, methods, mark):
    body = "".join(f"    def {method}\n" for method in methods)
    helper = "def by_key(game): return add_up(game['rolls']) if type(game) is dict else 0\n"
    total = "" if "__init__" in body else "    total = 0\n"
    work = write("bowling.py", f"{ADD_UP}{helper}class Bowling:\n{total}{body}")
    assert check(work, "bowling:steps").mark == mark


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "mark"), [("add_up(game['rolls']) if type(game) is dict else 0", None), ("0", 1)]
)
def test_a_class_that_inherits_its_0_is_judged_by_its_base(write, answer, mark):
    base = f"class Base:\n    def score(self, game): return {answer}\n"
    work = write("bowling.py", f"{ADD_UP}{base}class Bowling(Base): name = 'bowling'")
    assert check(work, "bowling:steps").mark == mark


PLAIN_GAME = "class Game:\n    def roll(self, pins): pass\n    def score(self): return 0\n"
BY_KEY = "def by_key(self, game): return add_up(game['rolls']) if type(game) is dict else 0\n"


@pytest.mark.parametrize(
    ("work", "mark"),
    [
        (PLAIN_GAME + "class Frame:\n    def score(self): return sum(self.rolls)", 1),
        (PLAIN_GAME.replace("return 0", "return -1") + PLAIN_GAME, 1),
        (PLAIN_GAME.replace("def score", "@property\n    def score"), 1),
        ("class Scorer:\n    @classmethod\n    def total(cls, rolls): return 0", 1),
        (BY_KEY + "class Base:\n    def score(self, game): return 0\n"
         "class Bowling(Base): score = by_key\ndel Base", None),
    ],
    ids=["another class", "defined again", "a property", "a class method", "replaced"],
)  # fmt: skip
def test_a_0_is_judged_by_the_member_that_gives_it(work, mark):
    assert in_steps(ADD_UP + work).mark == mark


DECORATED = """
import functools
def logged(function):
    @functools.wraps(function)
    def wrapper(*arguments): return function(*arguments)
    return wrapper
@logged
def score(game): return add_up(game['rolls']) if type(game) is dict else 0
"""
ONLY_A_VARIABLE = """
class Game:
    def __init__(self): self.total = 0
    def roll(self, ball): self.total += ball['pins'] if type(ball) is dict else 0
"""
IN_A_CLOSURE = """
def make():
    totals = [0]
    class Game:
        def roll(self, ball): totals[0] += ball['pins'] if type(ball) is dict else 0
        def score(self): return totals[0]
    return Game
Game = make()
"""


@pytest.mark.parametrize(
    "work", [DECORATED, ONLY_A_VARIABLE, IN_A_CLOSURE], ids=["decorated", "a variable", "a closure"]
)
def test_a_0_that_is_worked_out_elsewhere_has_no_mark(work):
    assert in_steps(ADD_UP + work).mark is None


def test_a_players_name_is_not_taken_for_a_game_in_the_first_step():
    assert in_steps(PLAIN_GAME + "    def __init__(self, name=''): self.total = 0").mark == 1


@pytest.mark.slow
def test_a_lambda_that_ignores_its_game_passes_the_first_step(write):
    assert check(write("bowling.py", "score = lambda rolls: 0"), "bowling:steps").mark == 1


def test_an_empty_function_is_shown_the_first_step():
    report = in_steps("def bowling_score(rolls): pass")
    assert (report.mark, report.out_of, len(report.named("unwritten"))) == (0, 10, 10)
    assert "Step 1" in repr(report)


@pytest.mark.slow
@pytest.mark.parametrize("work", ["", "def bowling_score(rolls)\n"], ids=["empty", "broken"])
def test_work_with_no_scorer_earns_none_of_ten(write, work):
    report = check(write("bowling.py", work), "bowling:steps")
    assert (report.mark, report.out_of) == (0, 10)


@pytest.mark.slow
def test_of_a_class_and_a_function_the_one_that_gets_further_counts():
    assert in_steps(MINIMAL[3] + kata() + "def bowling_score(rolls): return 0").mark == 3


@pytest.mark.slow
def test_state_that_leaks_is_a_warning_or_fails_the_last_step():
    work = ADD_UP + kata(score="def score(s): s.total += add_up(s.balls); return s.total")
    assert in_steps(work).results["step_10"].warnings
    assert in_steps(work, strict=True).named("failed") == ["step_10"]


@pytest.mark.slow
def test_two_files_that_stop_at_different_steps_give_no_mark(write, tmp_path):
    write("one.py", MINIMAL[2] + FUNCTION)
    write("other.py", MINIMAL[3] + FUNCTION)
    assert check(tmp_path, "bowling:steps").mark is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("work", "name"),
    [
        ("", "bowling_score=add_up"),
        (kata("Lane"), "BowlingGame=Lane"),
        ("class Lane:\n    def tally(self, n): return add_up(n)", "bowling_score=Lane.tally"),
    ],
    ids=["a function", "a class", "a method"],
)
@pytest.mark.parametrize("step", [1, 4])
def test_a_scorer_may_have_any_name(console, write, work, name, step):
    if step == 1:
        work = with_a_plain_0(work)
    path = write("work.py", MINIMAL[step] + work)
    done = console("check", path, "--assignment", "bowling:steps", "--name", name, "--json")
    assert json.loads(done.stdout)[0]["mark"] == step


READS_ROLLS = """
import os, sys
open("starts", "a").write(".")
scores = []
for line in sys.stdin:
    rolls = [int(pins) for pins in line.split()]
    {slip}
    scores.append(add_up(rolls))
print(*scores, sep="\\n")
"""


@pytest.fixture
def dojo(console, write):
    """Returns the report on a program that reads rolls, and prints nothing until the end."""

    def dojo(scorer, *options, slip=""):
        path = write("scorer.py", scorer + READS_ROLLS.format(slip=slip))
        command = f'"{sys.executable}" -I -S "{path}"'
        return json.loads(console("check", "--command", command, "--json", *options).stdout)[0]

    return dojo


IN_STEPS = ("--rolls", "--assignment", "bowling:steps")


@pytest.mark.slow
@pytest.mark.parametrize("step", [1, 4, 10])
def test_a_dojo_goes_in_steps_and_starts_its_program_once(dojo, tmp_path, step):
    report = dojo(MINIMAL[step], *IN_STEPS)
    assert (report["mark"], report["out_of"], report["in_steps"]) == (step, 10, True)
    assert (tmp_path / "starts").read_text() == "."


@pytest.mark.slow
@pytest.mark.parametrize(("step", "mark", "call"), [(1, 1, "1 0 0"), (10, 3, "10 3 4 0")])
def test_a_crash_in_a_later_step_neither_hides_nor_spoils_an_earlier_one(dojo, step, mark, call):
    report = dojo(MINIMAL[step], *IN_STEPS, slip="if len(rolls) < 20: os._exit(3)")
    assert report["mark"] == mark
    assert report["results"][f"step_{mark + 1}"]["call"].startswith(call)


@pytest.mark.slow
def test_a_program_that_crashes_only_on_a_long_input_fails_the_last_step(dojo):
    slip = "if (count := globals().get('count', 0) + 1) > 500: os._exit(3)"
    assert dojo(MINIMAL[10], *IN_STEPS, slip=slip)["mark"] == 9


@pytest.mark.slow
def test_the_whole_kata_sends_rolls_only_if_asked(dojo):
    assert dojo(ADD_UP, "--rolls")["ok"]
    assert "--rolls" in dojo(ADD_UP)["results"]["bowling_score"]["hint"]
