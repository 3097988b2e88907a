"""When a usual name, such as `score` or `Game`, counts as a bowling scorer."""

from functools import partial

import pytest

from ludoteca import check
from tests.checker.test_bowling import ADD_UP, SUM, kata, of_a_line
from tests.checker.test_bowling import live as live_in_module

live = partial(live_in_module, module="kata")
JUST_BEGUN = {
    "a sum": "def score(rolls): return sum(rolls)",
    "a zero": "def score(x): return 0",
    "in Portuguese": "def pontos(x): return len(x)",
    "a class": kata(score="def score(self): return sum(self.balls)"),
    "a class that is given the game": "class Game:\n"
    "    def __init__(self, x): pass\n    def score(self): return 0",
}


@pytest.mark.parametrize("work", JUST_BEGUN.values(), ids=JUST_BEGUN)
def test_a_usual_name_counts_under_the_assignment_and_not_without_it(work):
    assert len(check(live(work), "bowling").named("failed")) == 1
    report = check(live(work))
    assert report.results == {}
    assert "--assignment bowling" in report.notes[-1]


@pytest.mark.slow
@pytest.mark.parametrize("file", ["bowling.py", "Boliche_v2.py", "my_bowling_kata.py"])
@pytest.mark.parametrize("work", ["a sum", "a class"])
def test_a_usual_name_counts_in_a_file_named_for_bowling(write, file, work):
    assert len(check(write(file, JUST_BEGUN[work])).named("failed")) == 1


def test_a_usual_name_counts_in_a_module_named_for_bowling():
    module = {"__name__": "kata.bowling"}
    exec(JUST_BEGUN["a sum"], module)
    assert check(module).named("failed") == ["bowling_score"]


@pytest.mark.parametrize("name", ["bowling", "pontuação_boliche", "calculate_bowling_score"])
def test_a_name_that_says_bowling_always_counts(name):
    assert check(live(f"def {name}(x): return 0")).named("failed") == ["bowling_score"]


def test_our_own_scorer_in_a_notebook_is_not_taken_for_homework():
    report = check(live("from ludoteca.bowling import score\n" + SUM))
    assert (report.ok, list(report.results)) == (True, ["soma_pecas"])


@pytest.mark.slow
def test_the_files_name_says_which_games_conta_pontos_it_is(write):
    scorer = ADD_UP.replace("add_up", "conta_pontos")
    assert list(check(write("boliche.py", scorer)).results) == ["bowling_score"]
    report = check(write("funcoes.py", SUM.replace("soma_pecas", "conta_pontos")))
    assert (report.ok, list(report.results)) == (True, ["soma_pecas"])


@pytest.mark.parametrize(
    ("body", "argument"),
    [
        ("return sum(game)", "(["),
        ("return game[0] + 1 + game[99]", "(["),
        ("return game[0] + 1", "(["),
        ("return len(game.split())", "('"),
        ("return 0", "('"),
    ],
)
def test_a_wrong_scorer_is_shown_a_game_in_the_form_that_it_takes(body, argument):
    work = live(f"def score(game):\n    {body}")
    [result] = check(work, "bowling").results.values()
    assert result.call.startswith(f"score{argument}")


@pytest.mark.slow
@pytest.mark.usefixtures("short_limits")
def test_a_right_scorer_passes_although_it_never_ends_on_another_form():
    waits = "(line):\n    while line[0] == 0: pass\n"
    work = ADD_UP + of_a_line("score", "line", "-").replace("(line):\n", waits)
    assert check(live(work), "bowling").ok


NEIGHBOURS = {
    "a menu": "class Game:\n    def run(self): input()\n",
    "a list of players": "class Game:\n    def add(self, name): pass\n",
    "a board": "class Scoreboard:\n    def __init__(self, names): self.total = 0\n",
    "a simulation": "import random\nclass Game:\n    score = 0\n"
    "    def roll(self, most): self.score += random.randint(0, most)\n",
}


@pytest.mark.slow
@pytest.mark.parametrize("assignment", [None, "bowling"])
@pytest.mark.parametrize("scorer", ["def score(rolls): return add_up(rolls)", kata("Scorer")])
@pytest.mark.parametrize("neighbour", NEIGHBOURS.values(), ids=NEIGHBOURS)
def test_another_class_with_a_usual_name_hides_no_right_scorer(neighbour, scorer, assignment):
    report = check(live_in_module(ADD_UP + neighbour + scorer, "bowling"), assignment)
    assert (report.ok, report.mark, report.out_of) == (True, 1, 1)
