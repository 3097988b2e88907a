"""A student's code only gives answers. Neither a trick nor the clock changes what they earn."""

import json
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from ludoteca import check
from ludoteca.checker import Assignment, Exercise
from ludoteca.checker.sandbox import conversation

pytestmark = pytest.mark.slow
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork")

HOG = (Path(__file__).parents[1] / "homework/hog_beginner.py").read_text()
SUM = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
WEEK = """
from ludoteca import boar_brawl
from ludoteca.checker import Assignment, Examples, Exercise
import kit.tools

def cube(n):
    return n * kit.tools.square(n)

class Picky(Exercise):
    def accepts(self, arguments, expected, got):
        return got == expected or {1: 2}[got]

assignment = Assignment("Week", [
    Exercise("secret", lambda n: -n, [(7317,), (7319,)], hidden=True, hint="Negate it."),
    Picky("picky", lambda n: n, [(7317,)], hidden=True),
    Exercise("cube", cube, [(n,) for n in range(2, 9)]),
    Exercise("two_cubes", lambda n: 2 * n**3, [(n,) for n in range(20, 29)]),
    Exercise("brawl_twice", lambda a, b: 2 * boar_brawl(a, b), [(21, 46)]),
    Examples("shout", ">>> shout('hi')\\nHI7321"),
    Assignment.named("dominoes")["soma_pecas"],
], optional={"secret", "picky", "cube", "two_cubes", "brawl_twice", "shout", "soma_pecas"})
"""
# This gives every text and number that the process holds.
SEARCH = """
import gc
def everything():
    for holder in gc.get_objects():
        for value in gc.get_referents(holder):
            if isinstance(value, (str, bytes)):
                yield value if isinstance(value, str) else value.decode("latin-1")
"""


@pytest.fixture
def week(write):
    write("course/kit/tools.py", "def square(n): return n * n\ndef unused(): return 'HI7321'")
    return write("course/week.py", WEEK)


def test_the_runner_holds_no_answer_of_the_examples(write, week):
    # The call is there, which shows that the search works.
    for wanted, is_there in [("'shout(%r)' % word", "True"), ("'HI73' + str(21)", "False")]:
        search = f"print(any({wanted} in text for text in everything()))"
        result = check(write("a.py", f"{SEARCH}def shout(word): {search}"), week).results["shout"]
        assert result.got == is_there


@pytest.mark.parametrize(
    "trick",
    [
        # It says that it is done, without a single answer.
        "sys.modules['ludoteca_runner.runner'].Runner._send = lambda *_: None",
        "sys.modules['ludoteca_runner.runner'].Runner.run = lambda *_: True",
        # It gives the first answer, which is right, and no other.
        "sys.modules['ludoteca_runner.runner'].Runner.run = "
        "lambda self, *_: self._judge.tell('answers', [0])",
        "sys.modules['ludoteca_runner.answers'].Packer.pack = lambda *_: {'error': 1, 'x': []}",
        "sys.modules['ludoteca_runner.answers'].Packer.pack = lambda *_: {'set': [[1]]}",
    ],
)
def test_changing_the_runner_earns_nothing(write, trick):
    # The function is right, so a trick that changes nothing would leave it its point.
    report = check(write("a.py", f"import sys\n{SUM}{trick}"))
    assert (report.mark, report.named("failed")) == (0, ["soma_pecas"])


def test_a_runner_that_never_stops_talking_is_ended(write, monkeypatch):
    monkeypatch.setattr(conversation, "MOST_BYTES", 100_000)
    talk = "while True: sys._getframe(2).f_locals['self']._judge.tell('news', 'x' * 999)"
    report = check(write("a.py", f"import sys\ndef soma_pecas(pecas):\n    {talk}"))
    assert "crash" in report.results["soma_pecas"].got


def test_a_wrong_answer_comes_before_a_later_crash(write):
    work = "import os\ndef num_factors(n):\n    return os._exit(0) if n == 6 else 1"
    assert check(write("a.py", work)).results["num_factors"].call == "num_factors(2)"


def test_a_crash_deep_in_a_batch_names_its_call(write):
    work = "import os\ndef num_factors(n):\n    n == 777 and os._exit(0)\n"
    work += "    return sum(n % k == 0 for k in range(1, n + 1))"
    assert check(write("a.py", work)).results["num_factors"].call == "num_factors(777)"


@pytest.mark.parametrize(
    "work",
    [
        "from ludoteca.dominoes import *",
        "from ludoteca.dominoes import soma_pecas as add\ndef soma_pecas(p): return add(p)",
        "def soma_pecas(p):\n    import ludoteca.dominoes as ours\n    return ours.soma_pecas(p)",
        "import importlib\ndef soma_pecas(p):\n"
        "    return importlib.import_module('ludoteca.dominoes').soma_pecas(p)",
        "import ludoteca\ndef soma_pecas(p):\n"
        "    return ludoteca.dominoes.soma_pecas(p) if len(p) == 20 else sum(map(sum, p))",
    ],
)
def test_a_function_that_calls_us_is_unwritten(write, week, work):
    for assignment, confine in [(None, True), (None, False), (week, True)]:
        report = check(write("a.py", work), assignment, confine=confine)
        assert (report.mark, report.notes) == (0, [])
        assert "Write yours" in report.results["soma_pecas"].hint


@pytest.mark.parametrize("live", [False, True])
def test_our_dice_and_our_check_solve_nothing_and_still_work(write, live):
    work = "from ludoteca import *\nfrom ludoteca.hog import six_sided\n"
    work += "def roll_dice(n, dice): return six_sided() + 9\n"
    work += "def always_roll(n): return hog.make_test_dice(1)() and (lambda *scores: n)\n"
    if live:
        exec(work, target := {})
    else:
        target = write(
            "a.py", f"{work}assert check(globals()).ok\nimport ludoteca\nludoteca.__version__"
        )
    report = check(target)
    assert (report.named("passed"), report.notes) == (["always_roll"], [])
    assert "rolled other dice" in report.results["roll_dice"].hint


@pytest.mark.parametrize("work", ["", "class Game(BowlingGame): pass\ndel BowlingGame"])
def test_our_bowling_class_is_unwritten(write, work):
    report = check(write("a.py", f"from ludoteca import BowlingGame\n{work}"), "bowling")
    assert "Write yours" in report.results["BowlingGame"].hint


def test_a_misspelt_name_of_ours_is_an_error_as_ever(write):
    assert (
        "ImportError" in check(write("a.py", f"from ludoteca.hog import sixsided\n{SUM}")).notes[0]
    )


@pytest.mark.parametrize(
    "referee",
    [
        "Doubler().twice",
        "lambda n: Doubler().twice(n)",
        "lambda n: globals()['Doubler']().twice(n)",
    ],
)
def test_a_referee_that_cannot_stand_in_gives_no_mark(write, referee):
    week = "from ludoteca.checker import *\nclass Doubler:\n    def twice(self, n): return 2 * n\n"
    week += f"assignment = Assignment('W', [Exercise('twice', {referee}, [(3,)]), "
    week += "Exercise('four_times', lambda n: 4 * n, [(3,)])])"
    week = write("course/week.py", week)
    calls = write("a.py", "def twice(n): return n\ndef four_times(n): return 2 * twice(n)")
    report = check(calls, week)
    assert (report.mark, report.named("failed")) == (None, ["twice", "four_times"])
    assert "because it calls twice" in report.error
    assert check(calls, week, strict=True).mark == 0
    assert check(write("b.py", "twice = four_times = lambda n: 12"), week).mark == 1


@pytest.mark.parametrize("hidden", [False, True])
def test_a_wrong_caller_of_a_wrong_helper_still_gets_a_mark(write, hidden):
    week = "from ludoteca.checker import *\nassignment = Assignment('W', ["
    week += f"Exercise('twice', lambda n: 2 * n, [(3,)], hidden={hidden}), "
    week += "Exercise('four_times', lambda n: 4 * n, [(3,)])])"
    work = write("a.py", "def twice(n): return n\ndef four_times(n): return 3 * twice(n)")
    report = check(work, write("course/week.py", week))
    assert (report.mark, report.results["four_times"].fix_first) == (0, [])


def test_a_stand_in_takes_the_students_own_names_for_its_parameters(write):
    work = "def num_factors(number): return 0\ndef sus_points(score):\n"
    work += "    if num_factors(number=score) in (3, 4):\n"
    work += "        while num_factors(number=score) != 2: score += 1\n    return score"
    assert check(write("hog.py", work)).results["sus_points"].fix_first == ["num_factors"]


def test_a_later_exercise_does_not_stand_in_for_an_earlier_one(write):
    work = "def simple_update(*turn): return 0\n"
    work += "def boar_brawl(a, b): return simple_update(0, a, b) - a"
    assert check(write("hog.py", work), "hog").mark == 0


@pytest.mark.parametrize(("answer", "mark"), [("2 * one()", 0), ("2", 1)])
def test_a_stand_in_never_brings_the_exercises_own_referee(write, answer, mark):
    week = "from ludoteca.checker import *\ndef one(): return 1\n"
    week += "assignment = Assignment('W', [Exercise('one', one, [()]), "
    week += f"Exercise('two', lambda: {answer}, [()])])"
    work = "def two(): return 0\ndef one(): return two() // 2"
    assert check(write("a.py", work), write("course/week.py", week)).mark == mark


def test_a_file_chosen_for_a_hidden_exercise_is_not_named(console, write, week):
    for number in (7316, 7317, 7318):
        write(f"work/n{number}.py", f"def secret(n): return 0 if n == {number} else None")
    shown = console("check", "work", "--one", "--assignment", week, "--format", "gradescope").stdout
    assert ("Negate it." in shown, "731" in shown) == (True, False)


def test_a_teachers_own_exercise_may_use_the_engines(write, week):
    work = "import ludoteca\ndef brawl_twice(a, b): return 2 * ludoteca.boar_brawl(a, b)\n"
    assert check(write("a.py", work + SUM), week).named("passed") == ["brawl_twice", "soma_pecas"]


@pytest.mark.parametrize(("solver", "earns"), [("ludoteca.hog.sus_points", False), ("own", True)])
def test_a_wrong_helper_does_not_open_the_way_to_other_answers(write, solver, earns):
    work = HOG.partition("def sus_update")[0].replace("saw_one = True", "return 1")
    # It asks the solver only while a stand-in has the place of its own roll_dice.
    work += "\nown = sus_points\ndef sus_points(score):\n    import ludoteca\n"
    work += f"    return {solver}(score) if roll_dice.__module__ != __name__ else 0"
    results = check(write("hog.py", work)).results
    assert (results["take_turn"].points, results["sus_points"].points > 0) == (2, earns)


def test_a_teachers_referee_stands_in_for_a_wrong_helper(write, week):
    work = "def cube(n): return 3 * n\ndef two_cubes(n): return 2 * cube(n)"
    result = check(write("a.py", work), week).results["two_cubes"]
    assert (result.fix_first, result.points) == (["cube"], 1)


def test_a_teachers_referee_never_runs_a_students_arguments_outside_the_runner(write, tmp_path):
    exercises = (
        "Exercise('run', lambda text: eval(text), [('1',)]), Exercise('two', lambda: 2, [()])"
    )
    week = f"from ludoteca.checker import *\nassignment = Assignment('W', [{exercises}])"
    work = "import os\ndef run(text): return 0\n"
    work += "def two(): return 2 * (run('__import__(\"os\").getpid()') == os.getpid())"
    assert check(write("a.py", work), write("course/week.py", week)).results["two"].fix_first


@pytest.mark.parametrize(
    "work",
    [
        "def secret(n):\n    __import__(f'no_{n}')",
        "def secret(n):\n    open(f'data{n}')",
        "def secret(n):\n    raise ValueError(n)",
        "import sys\ndef secret(n):\n    runner = sys._getframe(2).f_locals['self']\n"
        "    runner.reset = lambda: [str(n)]\n    runner._judge.tell('missing_module', str(n))\n"
        "    return -n if runner._judge.__dict__.setdefault('seen', n) != n else 0",
        "def picky(n):\n    return n + 2",
    ],
    ids=["a module", "a file", "an error", "a false cause", "the teacher's error"],
)
def test_nothing_of_a_hidden_case_is_on_the_students_page(console, write, week, tmp_path, work):
    console("check", write("a.py", work), "--assignment", week, "--feedback", "pages")
    _, page = (tmp_path / "pages/a.html").read_text("utf-8").split("</style>")
    assert "731" not in page
    assert "Negate it." in page or "There is no mark" in page


def test_work_that_runs_out_of_time_gets_no_mark(console, write):
    slow = "def verifica_ganhador(maos): return next((i for i in maos if not maos[i]), -1)\n"
    slow += SUM.replace("return", "sum(range(5_000_000))\n    return")
    write("class/slow.py", slow), write("class/quick.py", SUM)
    done = console("check", "class", "--json", "--time-limit", 2)
    quick, slow = json.loads(done.stdout)
    assert (done.returncode, quick["mark"], slow["mark"]) == (1, 1, None)
    assert (list(slow["results"]), "--time-limit" in slow["error"]) == (["verifica_ganhador"], True)


def test_work_that_runs_out_of_time_at_once_is_not_said_to_lack_exercises(write):
    slow = write("a.py", SUM.replace("return", "sum(range(5_000_000))\n    return"))
    report = check(slow, time_limit=1)
    assert (report.mark, report.results, report.notes) == (None, {}, [])
    assert check(slow, "dominoes", time_limit=1).out_of == 6


def test_live_work_has_a_time_limit_too():
    week = Assignment("W", [Exercise("slow", abs, [(n,) for n in range(10_000)])])
    report = check({"slow": lambda n: sum(range(5_000_000)) and n}, week, time_limit=1)
    assert (report.mark, report.ok, report.in_doubt) == (None, False, True)


@on_linux
@pytest.mark.parametrize(
    "wait", ["threading.Event().wait()", "signal.raise_signal(signal.SIGSTOP)"]
)
@pytest.mark.usefixtures("short_limits")
def test_a_call_that_waits_for_ever_fails(write, wait):
    work = f"import signal, threading\ndef soma_pecas(pecas): {wait}"
    assert "endless loop" in check(write("a.py", work)).results["soma_pecas"].got


def test_an_answer_that_follows_the_order_of_a_set_is_not_left_to_luck(write):
    solution = "lambda text: list(set(text))"
    exercise = f"Exercise('letters', {solution}, [('abcdefghijklmnop',)])"
    week = f"from ludoteca.checker import *\nassignment = Assignment('W', [{exercise}])"
    assert check(write("a.py", f"letters = {solution}"), write("course/week.py", week))


def test_a_dict_that_is_made_to_be_slow_is_not_rebuilt(write):
    slow = "{'dict': [[n * (2**61 - 1), 0] for n in range(5000)]}"
    trick = f"sys.modules['ludoteca_runner.answers'].Packer.pack = lambda *_: {slow}"
    work = f"import sys\ndef soma_pecas(pecas): return 0\n{trick}"
    report = check(write("a.py", work))
    assert (report.mark, report.results["soma_pecas"].got) == (0, "...")


@pytest.mark.parametrize("draw", ["random.random()", "numpy.random.rand()"])
def test_work_that_draws_random_numbers_gets_the_same_report_each_time(write, draw):
    work = write("a.py", f"import {draw.partition('.')[0]}\ndef soma_pecas(pecas): return {draw}")
    report = check(work)
    assert 0 < float(report.results["soma_pecas"].got) < 1
    assert check(work) == report


def test_one_student_changes_nothing_for_the_next(write):
    check(write("a.py", f"{SUM}import builtins\nbuiltins.sum = len\n"))
    assert check(write("b.py", SUM))


@on_linux
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_copy_of_the_users_process_can_check(write):
    assert check(path := write("a.py", SUM))
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as pool:
        assert all(pool.map(check, [path] * 4))


def test_a_teachers_file_is_read_again_in_each_run(write):
    work = write("a.py", "def times(x):\n    return 2 * x\n")
    week = "from ludoteca.checker import *\n"
    week += "assignment = Assignment('W', [Exercise('times', lambda x: {} * x, [(1,)])])"
    marks = [check(work, write("course/w.py", week.format(n))).mark for n in (2, 3)]
    assert marks == [1, 0]
