"""A doubt that could change a mark gives none, and a doubt that could not changes nothing."""

import json
import re
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ludoteca

pytestmark = pytest.mark.slow

HOMEWORK = Path(__file__).parents[1] / "homework"
RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
WRONG = "def soma_pecas(pecas):\n    return 7\n"
STUB = "def soma_pecas(pecas):\n    pass\n"
WINNER = "def verifica_ganhador(maos):\n    return next((i for i in maos if not maos[i]), -1)\n"
NEWER = 'def show(game):\n    print(f"{game["table"]}")\n'
before_3_12 = pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python can read it")


@pytest.fixture
def check(write, tmp_path):
    def check(files, assignment="dominoes", target="."):
        for name, text in files.items():
            write(f"work/{name}", text)
        return ludoteca.check(tmp_path / "work" / target, assignment)

    return check


@pytest.mark.parametrize(
    "code",
    [
        "import absent\ndef soma_pecas(p): return absent.total(p)",
        "def soma_pecas(p):\n    import absent.more as more\n    return more.total(p)",
        "from absent import *\ndef soma_pecas(p): return total(p)",
        "from absent import soma_pecas",
        "from absent import pips\nN = len(pips(3))\ndef soma_pecas(p): return N",
        "import absent\nALL = []\nfor x in absent.f(): ALL.append(x)\nsoma_pecas = lambda p: ALL",
        "import absent\ndef total(p): return absent.f(p)\ndef soma_pecas(p): return total(p)",
        "import absent\nW = []\ndef f(w): w += absent.x\nf(W)\ndef soma_pecas(p): return len(W)",
        "import importlib\ndef soma_pecas(p): return importlib.import_module('absent').f(p)",
        "import helper\ndef soma_pecas(p): return helper.total(p)",
    ],
)
def test_work_that_needs_a_missing_module_gets_no_mark_and_no_invented_answer(check, code):
    helper = "import absent\ndef total(p): return absent.f(p)"
    report = check({"a.py": f"{code}\n{WINNER}", "helper.py": helper})
    assert (report.mark, report.ok, report.out_of, "'absent" in report.error) == (None, False, 6, 1)
    assert "ModuleNotFoundError" in report.error or "soma_pecas" not in report.results
    assert report.named("passed") == ["verifica_ganhador"]


@pytest.mark.parametrize(
    "code",
    [
        "import absent\n" + WRONG,
        "from absent import *\ndef soma_pecas(p): return len(p)",
        "import random, absent\ndef soma_pecas(p): return random.choice([7])",
        "import absent, random\nrandom.seed(absent.x)\nsoma_pecas = lambda p: random.choice([7])",
        "import absent\ndef show(p): print(absent.red(p))\n" + WRONG,
        "import absent\np = absent.red('hand')\ndef soma_pecas(p): return len(p)",
        "def soma_pecas(p): return int(open('nowhere.txt').read())",
    ],
)
def test_what_is_missing_but_played_no_part_changes_no_mark(check, code):
    assert check({"a.py": f"{code}\n{WINNER}"}).mark == 1


def test_right_work_keeps_its_mark_without_its_colours(check):
    coloured = RIGHT.replace("    return", "    print(absent.red(pecas))\n    return")
    assert check({"a.py": "import absent\n" + coloured}).mark == 1


def test_a_method_that_was_never_called_played_no_part(check):
    game = "import absent\nclass Game:\n    n = 0\n    def roll(self, pins): self.n += pins\n"
    game += "    def score(self): return self.n\n    def draw(self): absent.draw(self)\n"
    assert check({"a.py": game}, "bowling").mark == 0


@pytest.mark.parametrize(
    "reading",
    [
        "int(open('zero.txt').read())",
        "int(open('zero' + '.txt').read())",
        "0 if __import__('os').path.exists('zero.txt') else 1",
        "int(open('/content/zero.txt').read())",
    ],
)
def test_a_single_file_that_needs_its_neighbour_gets_no_mark(check, reading):
    files = {"a.py": f"ZERO = {reading}\n" + RIGHT.replace("return", "return ZERO +")}
    report = check(files | {"zero.txt": "0"}, target="a.py")
    assert (report.mark, "zero.txt" in report.error, "--one" in report.error) == (None, True, True)
    assert check({}).mark == (None if "/content" in reading else 1)


@pytest.mark.parametrize("listing", ["os.listdir('data')", "glob.glob('data/*.txt')"])
def test_a_single_file_that_lists_a_folder_beside_it_gets_no_mark(check, listing):
    code = "import glob, os\n" + RIGHT.replace("return", f"return len({listing}) - 1 +")
    assert check({"a.py": code, "data/zero.txt": ""}, target="a.py").mark is None
    assert check({}).mark == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore capital letters")
@pytest.mark.parametrize("place", ["Zero.txt", "src/zero.txt"])
def test_a_file_that_the_students_computer_would_find_is_a_doubt(check, place):
    code = RIGHT.replace("return", "return int(open('zero.txt').read()) +")
    report = check({"src/a.py": code, place: "0"})
    assert (report.mark, f"that file is at {place}" in report.error) == (None, True)


@before_3_12
@pytest.mark.parametrize(
    "code",
    [
        NEWER,
        "line = f'{', '.join([])}'",
        'line = f"{"\\n".join([])}"',
        "line = f\"a {'\\n'.join([])} b\"",
        'line = f"{\n1}"',
        "line = f'It\\'s {d['a']}'",
        "type Tile = list[int]",
        "def first[T](items: list[T]) -> T: ...",
        "try: pass\nexcept ValueError, TypeError: pass",
    ],
)
@pytest.mark.parametrize("assignment", [None, "dominoes"])
def test_a_newer_pythons_syntax_gets_no_mark(check, code, assignment):
    report = check({"a.py": f"{RIGHT}{code}\n"}, assignment)
    assert (report.mark, "seems to need Python 3.1" in report.error) == (None, True)


@pytest.mark.parametrize(
    "code",
    [
        "def f()\n    pass\n" + NEWER,
        'print(f"{1}", f"{2}"',
        "print(f'{d[\"a\"]}'",
        'x = f"{{" + "}" +',
        'f"{1"',
        'f"{1}}"',
    ],
)
def test_a_plain_syntax_error_still_gets_0(check, code):
    assert check({"a.py": f"{RIGHT}{code}\n"}).mark == 0


@before_3_12
def test_newer_python_is_a_doubt_only_where_it_is_needed(check):
    assert check({"a.py": WRONG + WINNER, "game.py": "import a\n" + NEWER}).mark == 1
    assert check({"a.py": "", "ep-1.py": RIGHT + NEWER, "ep-2.py": WRONG}).mark == 0
    batched = "from itertools import batched\ndef soma_pecas(p): return len(batched(p, 1))\n"
    assert "Python 3.12" in check({"ep-2.py": batched}).error


def test_a_type_hint_may_name_its_own_class(check):
    tile = "class Tile:\n    def turned(self) -> Tile: return self\n"
    assert check({"a.py": tile + RIGHT.replace("    return", "    Tile()\n    return")}).mark == 1


@pytest.mark.parametrize("name", ["my_hog.py", "drafts/hog.py", "test_hog.py"])
def test_written_work_counts_before_an_untouched_starter(check, name):
    starter = "def roll_dice(num_rolls, dice=None):\n    '*** YOUR CODE HERE ***'\n"
    starter += "def take_turn(num_rolls, a, b, dice=None):\n    '*** YOUR CODE HERE ***'\n"
    starter += "def simple_update(n, a, b, dice=None):\n    return a + take_turn(n, a, b, dice)\n"
    work = (HOMEWORK / "hog_terse.py").read_text("utf-8")
    report = check({"hog.py": starter, name: work}, "hog")
    assert (report.ok, {result.file for result in report.results.values()}) == (True, {name})


@settings(max_examples=12)
@given(st.lists(st.sampled_from([RIGHT, WRONG, STUB, "def soma_pecas(:"]), min_size=2, max_size=3))
def test_files_that_tie_give_a_mark_only_if_the_written_ones_agree(tmp_path_factory, answers):
    folder = tmp_path_factory.mktemp("work")
    for name, answer in zip("abc", answers, strict=False):
        (folder / f"{name}.py").write_text(answer)
    marks = {int(answer == RIGHT) for answer in answers if answer != STUB} or {0}
    assert ludoteca.check(folder, "dominoes").mark == (marks.pop() if len(marks) == 1 else None)


def test_answers_that_differ_are_named_and_own_files_settles_them(check, write):
    report = check({"ep.py": WRONG, "notes.py": RIGHT})
    assert "soma_pecas is written in ep.py and notes.py" in report.error
    week = "from ludoteca.checker import *\nexercise = Assignment.named('dominoes')['soma_pecas']\n"
    week += "assignment = Assignment('W', [exercise], own_files=('ep.py',))"
    assert check({}, write("week.py", week)).mark == 0


@pytest.mark.parametrize(
    ("code", "mark"),
    [
        ("print(sum(int(input()) for frame in range(10)))", None),
        ("def my_scorer(rolls): return sum(rolls)", None),
        ("def score(frames): return sum(frame.pins for frame in frames)", None),
        ("class Game:\n    def roll(self, pins): pass\n    def tally(self): return 0", None),
        ("def score(rolls): return sum([0, 1, 2, 3, 4][pins] for pins in rolls)", None),
        ("def score(rolls): return sum(rolls)", 0),
        ("def score(rolls): return 0", 0),
        ("def score(rolls): return summ(rolls)", 0),
        ("def score(rolls): pass", 0),
        ("# To do", 0),
    ],
)
def test_a_bowling_scorer_gets_0_only_if_we_know_that_it_is_wrong(check, code, mark):
    assert check({"a.py": code}, "bowling").mark == mark
    assert check({}, "bowling:exercism").mark == 0


@pytest.mark.parametrize(
    "rolls_of",
    [
        "[p for i, p in enumerate(game) if i > 17 or i % 2 == 0 or game[i - 1] != 10]",
        "[p for i, (a, b) in enumerate(game) for p in ([a] if a == 10 and i < 10 else [a, b])]",
    ],
    ids=["a 0 after each strike", "pairs, with an eleventh frame"],
)
def test_a_scorer_may_write_each_frame_as_two_balls(check, rolls_of):
    code = f"def score(game):\n    rolls, total = {rolls_of}, 0\n    for _ in range(10):\n"
    code += "        total += sum(rolls[: 3 if 10 in (rolls[0], sum(rolls[:2])) else 2])\n"
    code += "        rolls = rolls[1 if rolls[0] == 10 else 2 :]\n    return total\n"
    assert check({"a.py": code}, "bowling").ok


def test_a_starter_that_returns_0_is_a_stub_too(check):
    files = {"ep.py": WRONG.replace("7", "0  # To do"), "main.py": "import ep", "my_ep.py": RIGHT}
    assert check(files).mark == 1


def test_hog_of_an_older_term_gets_no_mark(check):
    report = check({"hog.py": "def free_bacon(score): return 3"}, "hog")
    assert (report.mark, "free_bacon" in report.error) == (None, True)


def test_a_damaged_zip_gets_no_mark(check):
    report = check({"ep.zip": "?"}, target="ep.zip")
    assert (report.mark, report.error_source, "ep.zip" in report.error) == (None, None, True)


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("soma_pecas", "(p): return sum(sum(p.pop()) for _ in p.copy())"),
        ("verifica_ganhador", "(m): return max([-1, *(i for i in list(m) if not m.pop(i))])"),
    ],
)
def test_changing_the_tiles_that_were_only_to_be_looked_at_is_a_warning(name, body):
    work = {}
    exec(f"def {name}{body}", work)
    result = ludoteca.check(work).results[name]
    assert (result.status, "changes the tiles" in result.warnings[0]) == ("passed", True)
    assert ludoteca.check(work, strict=True).mark == 0


def test_a_wrong_answer_is_shown_plainly_even_if_the_hand_was_emptied():
    report = ludoteca.check({"soma_pecas": lambda hand: hand.clear() or 0})
    assert (report.results["soma_pecas"].status, report.results["soma_pecas"].got) == (
        "failed",
        "0",
    )


NEEDS_A_LIBRARY = "import absent\ndef soma_pecas(p): return absent.total(p)"


def test_a_class_ends_with_those_who_have_no_mark_and_the_index_begins_with_them(
    write, console, tmp_path
):
    for name, code in {"a": RIGHT, "b": NEEDS_A_LIBRARY, "c": WRONG}.items():
        write(f"class/{name}.py", code)
    done = console("check", "class", "--assignment", "dominoes")
    assert done.returncode == 1
    assert done.stdout.partition("needs your attention:\n")[2].startswith("b: There is no mark.")
    console("check", "class", "--assignment", "dominoes", "--feedback", "pages")
    index = (tmp_path / "pages/index.html").read_text("utf-8")
    assert re.findall(r'href="(\w)\.html"', index) == ["b", "a", "c"]


@pytest.mark.parametrize("service", ["gradescope", "prairielearn"])
def test_a_service_is_given_no_score_and_the_student_is_told_why(write, console, service):
    done = console("check", write("a.py", NEEDS_A_LIBRARY), "--format", service)
    result = json.loads(done.stdout)
    assert (done.returncode, result.keys() & {"score", "tests"}) == (1, set())
    assert (result.get("gradable", False), "'absent'" in done.stdout) == (False, True)


@pytest.mark.parametrize(
    ("body", "mark"),
    [("return 0", 0), ("return sum(game.values()) if isinstance(game, dict) else 0", None)],
)
def test_a_scorer_that_gives_0_for_our_forms_may_be_right_in_another(write, body, mark):
    work = write("bowling.py", f"def bowling_score(game):\n    {body}\n")
    assert ludoteca.check(work, "bowling").mark == mark
