"""An error of the teacher's, the machine's or ours is named as such, and gives no mark."""

import csv
import errno
import json
import sys
import tempfile

import pytest

import ludoteca
from ludoteca.checker import Assignment, Examples, Exercise, Report
from ludoteca.checker.judging import choosing, teachers_exercise
from ludoteca.console import main

RIGHT = "def double(x):\n    return 2 * x\n"
WRONG = "def double(x):\n    return x\n"
WEEK = """\
from ludoteca.checker import Assignment, Exercise
class Mine(Exercise):
    def {method}:
        return {body}
assignment = Assignment("Week", [Mine("double", lambda x: 2 * x, [(1,), (2,)])])
"""
ACCEPTS = "accepts(self, arguments, expected, got)"
TYPO = WEEK.format(method=ACCEPTS, body="got == expected or expectd")


def live(source):
    exec(source, scope := {})
    return scope


@pytest.mark.slow
@pytest.mark.parametrize(
    ("method", "body", "error"),
    [
        ("accepts(self, arguments, expected, got)", "got == expected or gott", "NameError"),
        ("accepts(self, arguments, expected, got)", "got == expected or self.x", "AttributeError"),
        ("accepts(self, case, expected, got)", "got == expected or case[1]", "IndexError"),
        ("accepts(self, case, expected, got)", "got == expected or got.rael", "AttributeError"),
    ],
)
def test_a_slip_in_the_teachers_accepts_gives_no_mark(write, method, body, error):
    week = write("course/week.py", WEEK.format(method=method, body=body))
    report = ludoteca.check(write("a.py", WRONG), week)
    assert (report.mark, report.ok, report.error_source) == (None, False, "teacher")
    assert error in report.error
    assert error in report.traceback
    assert Report.from_dict(report.to_dict()) == report


@pytest.mark.slow
def test_an_endless_loop_in_accepts_is_the_teachers(write, monkeypatch):
    monkeypatch.setattr(teachers_exercise, "TEACHERS_SECONDS", 0.3)
    body = "got == expected or any(False for _ in iter(int, 1))"
    week = write(
        "course/week.py", WEEK.format(method="accepts(self, case, expected, got)", body=body)
    )
    assert ludoteca.check(write("a.py", WRONG), week).error_source == "teacher"


@pytest.mark.slow
def test_a_teachers_threads_and_seed_work_for_a_whole_class(console, write):
    start = "from concurrent.futures import ThreadPoolExecutor\nPOOL = ThreadPoolExecutor(1)\n"
    body = "POOL.submit(abs, got).result() == expected"
    week = write("week.py", start + WEEK.format(method=ACCEPTS, body=body))
    write("class/a.py", RIGHT)
    for name in "bc":
        write(f"class/{name}.py", "import random\ndef double(x): return random.random()")
    right, first, second = json.loads(
        console("check", "class", "--assignment", week, "--json").stdout
    )
    assert right["mark"] == 1
    assert first["results"]["double"]["got"] == second["results"]["double"]["got"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("method", "cause"),
    [
        ("accepts(self, got)", r"Mine.accepts must take \(self, arguments, "),
        ("observe(self, function, arguments)", "Mine.observe is never called"),
    ],
)
def test_a_method_that_cannot_work_is_found_before_anyone_is_judged(write, method, cause):
    week = write("course/week.py", WEEK.format(method=method, body="None"))
    with pytest.raises(ludoteca.NotationError, match=cause):
        ludoteca.check(write("a.py", RIGHT), week)


def test_examples_refuse_an_accepts_that_would_never_be_called():
    class Lenient(Examples):
        def accepts(self, arguments, expected, got):
            return True

    with pytest.raises(TypeError, match="cannot have an accepts"):
        Lenient("double", ">>> double(1)\n2")


@pytest.mark.slow
def test_a_slip_in_a_module_beside_the_teachers_file_has_its_own_place(write):
    write("course/tools.py", "def pair(a, b):\n    return a, c\n")
    week = WEEK.format(method=ACCEPTS, body="got == expected or tools.pair(expected, got)")
    report = ludoteca.check(live(WRONG), write("course/week.py", "import tools\n" + week))
    assert (report.mark, report.error_source) == (None, "teacher")
    assert "tools.py, line 2: NameError" in report.error


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "got"),
    [("'two'", "'two'"), ("y", "NameError: name 'y' is not defined (line 2)")],
)
def test_a_strange_answer_or_a_misspelt_name_of_the_students_is_theirs(write, answer, got):
    week = WEEK.format(
        method="accepts(self, arguments, expected, got)", body="abs(got) == expected"
    )
    work = write("a.py", f"def double(x):\n    return {answer}\n")
    report = ludoteca.check(work, write("course/week.py", week))
    assert (report.mark, report.error, report.results["double"].got) == (0, None, got)


@pytest.mark.slow
def test_a_class_keeps_the_marks_that_are_known(console, write, tmp_path):
    write("class/right.py", RIGHT), write("class/wrong.py", WRONG)
    command = ["check", "class", "--assignment", write("week.py", TYPO)]
    done = console(*command, "--csv", "marks.csv", "--feedback", "pages")
    assert done.returncode == 2
    assert "week.py, line 4: NameError: name 'expectd'" in done.stdout
    assert "1 submission has no mark" in done.stderr
    assert "--traceback" in done.stderr
    rows = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [row["mark"] for row in rows] == ["1", ""]
    assert "No mark." in (tmp_path / "pages/wrong.html").read_text("utf-8")
    done = console(*command, "--json", "--traceback")
    assert [report["mark"] for report in json.loads(done.stdout)] == [1, None]
    assert "or expectd" in done.stderr


@pytest.mark.slow
def test_a_grading_service_is_given_no_score(console, write):
    week = write("course/week.py", TYPO)
    done = console("check", write("a.py", WRONG), "--assignment", week, "--format", "gradescope")
    assert (done.returncode, done.stdout, "expectd" in done.stderr) == (2, "", True)


@pytest.mark.slow
def test_a_file_that_does_not_load_offers_its_traceback_too(console, write):
    week = write("course/week.py", "def half(x):\n    return x / 0\nhalf(1)\n")
    done = console("check", write("a.py", WRONG), "--assignment", week, "--traceback")
    assert done.returncode == 2
    assert "week.py, line 2: ZeroDivisionError" in done.stderr
    assert "    half(1)" in done.stderr


def test_the_maker_of_a_live_assignment_gets_their_own_exception():
    class Mine(Exercise):
        def accepts(self, arguments, expected, got):
            return expected[0] == got

    week = Assignment("Week", [Mine("double", lambda x: 2 * x, [(1,)])])
    with pytest.raises(TypeError, match="assignment's own code"):
        ludoteca.check(live(WRONG), week)


def test_an_error_of_ours_is_called_ours(monkeypatch):
    monkeypatch.setattr(choosing, "_MERIT", {})
    report = ludoteca.check({"soma_pecas": lambda tiles: 0})
    assert (report.mark, report.error_source) == (None, "ludoteca")
    assert "Ludoteca itself failed" in report.error
    assert "choosing.py, line" in report.error


def test_an_error_of_ours_in_any_command_is_no_traceback(monkeypatch, capsys):
    monkeypatch.setattr("ludoteca.hog.console.brawl.boar_brawl", None)
    assert main(["hog", "brawl", "1", "2", "--lang", "en"]) == 2
    printed = capsys.readouterr().err
    assert "Ludoteca itself failed. This is not your fault. brawl.py, line" in printed
    assert "Traceback" not in printed


def test_a_full_disk_is_the_machines_fault(write, monkeypatch):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "mkdtemp", full)
    report = ludoteca.check(write("a.py", RIGHT))
    assert (report.mark, report.error_source) == (None, "machine")


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
def test_a_python_that_does_not_start_is_the_machines_fault(write, monkeypatch):
    python = write("python", "#!/bin/sh\necho no such library >&2\nexit 1\n")
    python.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(python))
    report = ludoteca.check(write("a.py", RIGHT))
    assert (report.mark, report.error_source) == (None, "machine")
    assert "no such library" in report.traceback


@pytest.mark.slow
def test_a_crash_under_a_bowling_alias_costs_no_other_exercise(write):
    work = "def soma_pecas(tiles):\n    return sum(map(sum, tiles))\n"
    work += "import os\ndef score(rolls):\n    strike = 10\n    os._exit(1)\n"
    report = ludoteca.check(write("bowling.py", work))
    assert (report.error, report.named("passed")) == (None, ["soma_pecas"])
    assert "crash" in report.results["bowling_score"].got
