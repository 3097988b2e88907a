"""What a teacher hands out, and the slips in their Examples that must cost no student a point."""

import json

import pytest

import ludoteca
from ludoteca.checker import Assignment

pytestmark = pytest.mark.slow

TRIPLE = "def triple(n):\n    return 3 * n\n"
USES_AIDS = "import aids\ndef triple(n):\n    return aids.TIMES * n\n"
EXERCISE = "Exercise('triple', lambda n: 3 * n, [(2,)])"


@pytest.fixture
def week(write):
    def week(exercise, options=""):
        write("course/aids.py", "TIMES = 3")
        write("course/data/three.txt", "3")
        start = "from ludoteca.checker import *\n"
        return write(
            "course/week.py", f"{start}assignment = Assignment('W', [{exercise}], {options})"
        )

    return week


def examples(text, options=""):
    return f"Examples('triple', {text!r}, {options})"


@pytest.mark.parametrize("folder", ["", "src/"])
def test_the_teachers_files_replace_the_students(write, week, tmp_path, folder):
    write(f"work/{folder}a.py", USES_AIDS)
    write(f"work/{folder}aids.py", "TIMES = 2")
    assert ludoteca.check(tmp_path / "work", week(EXERCISE, "files=['aids.py']")).mark == 1
    assert (tmp_path / f"work/{folder}aids.py").read_text() == "TIMES = 2"


def test_a_data_file_gives_no_mark_until_it_is_listed(write, week):
    work = write("a.py", TRIPLE.replace("3", "int(open('data/three.txt').read())"))
    report = ludoteca.check(work, week(EXERCISE))
    assert (report.mark, "data/three.txt" in report.error) == (None, True)
    assert ludoteca.check(work, week(EXERCISE, "files=['data']")).mark == 1


def test_a_handed_out_file_in_the_classs_folder_is_no_student(write, week, console):
    write("course/a.py", TRIPLE)
    write("course/b.py", TRIPLE)
    done = console("check", "course", "--assignment", week(EXERCISE, "files=['aids.py']"), "--json")
    assert [report["student"] for report in json.loads(done.stdout) if report["mark"]] == ["a", "b"]
    assert "aids" not in done.stdout


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("nowhere.txt", "is no file"),
        ("../a.py", "is no file"),
        ("week.py", "give the answers away"),
        (".", "give the answers away"),
        ("starter.py", "replace the student's own"),
    ],
)
def test_a_file_that_must_not_be_handed_out_is_refused(write, week, name, complaint):
    write("course/starter.py", "def triple(n): pass")
    with pytest.raises(ludoteca.NotationError, match=complaint):
        ludoteca.check(write("a.py", TRIPLE), week(EXERCISE, f"files=[{name!r}]"))


def test_files_is_a_list():
    with pytest.raises(TypeError, match="list of names"):
        Assignment("W", [], files="aids.py")


def test_examples_import_the_courses_helper(write, week):
    file = week(
        examples(">>> from aids import TIMES\n>>> triple(2) // TIMES\n2"), "files=['aids.py']"
    )
    assert ludoteca.check(write("a.py", TRIPLE), file).ok
    assert ludoteca.check({"triple": lambda n: 3 * n}, file).ok


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (">>> import aids", r'files=\["aids.py"\]'),
        (">>> from absent import close", "import absent"),
        (">>> math.isclose(triple(1), 3)\nTrue", ">>> import math"),
    ],
)
def test_examples_that_lack_a_module_are_the_teachers_mistake(write, week, text, complaint):
    with pytest.raises(ludoteca.NotationError, match=complaint):
        ludoteca.check(write("a.py", TRIPLE), week(examples(text)))


def test_a_missing_name_is_the_students_fault_only_if_it_was_asked_for(write, week):
    work, uses_half = write("a.py", TRIPLE), examples(">>> half(triple(2))\n3")
    report = ludoteca.check(work, week(uses_half))
    assert (report.mark, "the name half" in report.error) == (None, True)
    asked = f"{uses_half}, Exercise('half', lambda n: n // 2, [(2,)])"
    assert ludoteca.check(work, week(asked)).mark == 0


def test_a_doubt_cannot_spell_out_a_hidden_case(write, week):
    hidden = "Exercise('triple', lambda n: 3 * n, [(4711,)], hidden=True)"
    report = ludoteca.check(
        write("a.py", "def triple(n): __import__(f'm{n}'); return 0"), week(hidden)
    )
    assert (report.in_doubt, report.mark, "4711" in repr(report)) == (True, None, False)


@pytest.mark.parametrize("margin", ["", "    ", "\t"])
def test_a_tab_in_examples_stays_a_tab(write, week, margin):
    lines = [">>> triple('a\t')", "a\ta\ta", "\tdone"]
    file = week(examples("".join(f"\n{margin}{line}" for line in lines)))
    work = "def triple(text):\n    print(3 * text)\n    print('\\tdone')\n"
    assert ludoteca.check(write("a.py", work), file).ok
    assert ludoteca.check(write("a.py", work.replace("\\tdone", "done")), file).mark == 0


@pytest.mark.parametrize(
    "patch", ["'builtins.input', return_value='2'", "'sys.stdin', io.StringIO('2')"]
)
def test_examples_may_patch_input(write, week, patch):
    text = (
        f">>> import io\n>>> from unittest.mock import patch\n>>> with patch({patch}): triple()\n6"
    )
    write("work/helper.py", "def ask(): return int(input())")
    work = write("work/a.py", "from helper import ask\ndef triple(): return 3 * ask()")
    assert ludoteca.check(work, week(examples(text))).ok


@pytest.mark.parametrize(
    "tests",
    [
        "import unittest\nfrom ep import triple\nclass Cases(unittest.TestCase): pass",
        "from ep import triple\ndef test_it(): assert triple(1) == 3",
    ],
)
def test_a_file_of_tests_is_told_what_we_take(write, console, tests):
    done = console("check", write("a.py", TRIPLE), "--assignment", write("test_ep.py", tests))
    assert (done.returncode, "unittest or pytest" in done.stderr) == (2, True)


def test_code_that_a_student_added_to_a_handed_out_file_is_a_doubt(write, week):
    work = write("work/aids.py", f"TIMES = 3\n{TRIPLE}").parent
    report = ludoteca.check(work, week(EXERCISE, "files=['aids.py']"))
    assert (report.mark, "has more in it: triple" in report.error) == (None, True)


def test_a_name_that_an_example_misspells_in_an_import_is_not_the_students_fault(write, week):
    file = week(examples(">>> from aids import TIMEZ"), "files=['aids.py']")
    assert "the name TIMEZ" in ludoteca.check(write("a.py", TRIPLE), file).error


def test_a_students_variable_may_have_a_modules_name(write, week):
    work = write("a.py", f"queue = [1]\n{TRIPLE}")
    assert ludoteca.check(work, week(examples(">>> triple(queue.pop())\n3"))).ok


def test_a_patch_lasts_for_its_own_exercise_alone(write, week):
    first = ">>> import builtins\n>>> builtins.input = lambda: '1'\n>>> triple()\n3"
    second = ">>> import io, sys\n>>> sys.stdin = io.StringIO('2')\n>>> triple()\n6"
    parts = ", ".join([examples(first, "part='1'"), examples(second, "part='2'")])
    assert ludoteca.check(write("a.py", "def triple(): return 3 * int(input())"), week(parts)).ok
