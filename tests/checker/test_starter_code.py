"""What a course gives its students to begin with: a folder, a first commit, or a module."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ludoteca
from ludoteca import OptionError
from ludoteca.checker import Program
from ludoteca.checker.classroom.homework import Homework
from ludoteca.checker.classroom.submissions import find_submissions
from ludoteca.checker.display import program as program_display
from ludoteca.checker.repositories.git import Version
from ludoteca.dominoes.program.history import read_history
from ludoteca.words import Words
from tests.checker.repositories import RIGHT, commit, needs_git

HOMEWORK = Homework({"soma_pecas": ()})
WITH_TESTS = {"funcoes.py": RIGHT, "test_funcoes.py": "", "README.md": ""}


@pytest.mark.slow
def test_the_folder_that_start_wrote_is_checked_as_one_students(console):
    console("start", "hog")
    done = console("check", "hog")
    # Only Linux can confine the work, and any other system says so.
    notice = "" if sys.platform == "linux" else Words("en")("unconfined_as_asked") + "\n"
    assert (done.returncode, done.stderr) == (1, notice)
    assert done.stdout.startswith("One student's work: 3 files.")


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        ({}, ["all"]),
        ({"jogo.py": "from funcoes import soma_pecas"}, ["all"]),
        ({"student_a.py": ""}, "project_or_class"),
        ({"student_a.py": f"import funcoes\n{RIGHT}"}, "project_or_class"),
        ({"student_a/ep.py": RIGHT}, "project_or_class"),
    ],
)
def test_a_file_with_its_tests_is_one_students_unless_a_classmate_may_be_beside_it(
    tmp_path, write, others, expected
):
    for name, text in (WITH_TESTS | others).items():
        write(f"all/{name}", text)
    try:
        with find_submissions([tmp_path / "all"], HOMEWORK) as roster:
            found = [submission.student for submission in roster.submissions]
    except OptionError as error:
        found = error.reason
    assert found == expected


@needs_git
@pytest.mark.parametrize(
    ("authors", "students", "concept", "reason"),
    [
        # Each letter is the author of one day's commit, and T is the teacher.
        ("TAAA", 2, None, "maybe_starter"),
        ("TAA", 1, None, "maybe_starter"),
        ("TTAB", 2, None, "maybe_starter"),
        ("TABT", 2, None, "maybe_starter"),
        ("TABA", 2, "A", "steady"),
        ("TABTA", 2, "A", "steady"),
        ("ABA", 2, "A", "steady"),
        ("AABB", 2, "A", "steady"),
        ("AABB", 1, "A", "steady"),
    ],
)
def test_no_concept_rests_on_what_may_be_a_teachers_commits(
    tmp_path, authors, students, concept, reason
):
    for day, author in enumerate(authors, 1):
        files = {f"part{day}.py": f"x = {day}\n"}
        commit(tmp_path, files, f"0{day} 10:00", author=f"{author} <{author}@example.org>")
    history = read_history(Version(tmp_path, students), None)
    assert (history.concept, history.reason) == (concept, reason)
    page = program_display.html(Program("works", history=history), Words("en"))
    assert ("starter code" in page) == (concept is None)


ASSIGNMENT = """\
from ludoteca.checker import Assignment, Exercise

double = Exercise("double", referee=lambda n: 2 * n, cases=[(1,), (2,)])
assignment = Assignment("Doubles", [double], files=["two.py", "course"])
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the services run Linux")
@pytest.mark.parametrize(
    ("script", "own", "work"),
    [
        ("gradescope/run_autograder", "source", "submission"),
        ("prairielearn/tests/grade.sh", "tests", "student"),
    ],
)
def test_a_services_script_keeps_the_modules_that_are_handed_out(
    tmp_path, write, script, own, work
):
    write(f"{own}/assignment.py", ASSIGNMENT)
    write(f"{own}/two.py", "TWO = 2\n")
    write(f"{own}/course/one.py", "ONE = 1\n")
    imports = "from course.one import ONE\nfrom two import TWO\n"
    write(f"{work}/ep.py", f"{imports}def double(n):\n    return ONE * TWO * n\n")
    # Both scripts get the Ludoteca that is installed here, in place of a wheel's.
    command = write("venv/bin/ludoteca", f'#!/bin/sh\nexec "{sys.executable}" -m ludoteca "$@"\n')
    python = write("python", f'#!/bin/sh\n[ "$2" = pip ] || exec "{sys.executable}" "$@"\n')
    for program in (command, python):
        program.chmod(0o755)
    variables = {"AUTOGRADER_DIR": tmp_path, "GRADE_DIR": tmp_path, "PYTHON": python}
    sample = Path(ludoteca.__file__).parent / "samples" / script
    subprocess.run([shutil.which("bash"), sample], env=os.environ | variables, check=True)
    assert json.loads((tmp_path / "results/results.json").read_text())["score"] == 1
