"""Names, addresses and options that must not be taken for more than they say."""

import pytest

from ludoteca import check
from ludoteca.checker.classroom.homework import Homework
from ludoteca.checker.classroom.sites import ClassList
from ludoteca.checker.classroom.submissions import find_submissions
from ludoteca.checker.repositories.addresses import parse_address
from tests.checker.repositories import RIGHT


@pytest.mark.parametrize(
    ("names", "listed", "ids"),
    [
        ("team_13_5502_88003_f.py", "", [None]),
        ("team_13_5502_88003_f.py", "5502", ["5502"]),
        ("owls_5501_88001_f.py team_13_5502_88003_f.py", "", ["5501", None]),
        ("a_101_9001_2024_f.py b_102_9002_2024_f.py", "", [None, None]),
        ("a_101_9001_2024_f.py b_102_9002_2024_f.py", "101 102", ["101", "102"]),
    ],
)
def test_a_canvas_name_with_two_readings_has_no_id_until_the_gradebook_gives_one(
    tmp_path, write, names, listed, ids
):
    for name in names.split():
        write(name, RIGHT)
    class_list = ClassList("canvas", frozenset(listed.split())) if listed else None
    homework = Homework({"soma_pecas": ()})
    with find_submissions([tmp_path], homework, class_list=class_list) as roster:
        assert [submission.id for submission in roster.submissions] == ids
        assert all(submission.uploads for submission in roster.submissions)


@pytest.mark.parametrize("typed", [".", "..", "./", "/"])
def test_a_dot_in_a_form_is_not_the_teachers_own_folder(tmp_path, typed):
    assert parse_address(typed, tmp_path) is None


def test_a_list_of_files_that_is_cut_short_says_so(tmp_path, write):
    for number in range(12):
        write(f"{number:02}.txt", "")
    assert "09.txt and 2 more." in check(tmp_path, "dominoes").error


def test_a_scorers_command_refuses_a_time_limit_that_it_would_not_use(console):
    done = console("check", "--command", "scorer", "--time-limit", "5")
    assert (done.returncode, "no --time-limit" in done.stderr) == (2, True)


@pytest.mark.slow
def test_a_student_with_no_python_is_not_told_the_forms_of_a_scorer(console):
    console("examples")
    printed = console("check", "class.zip").stdout
    assert ("only ep.txt" in printed, "scorer" in printed) == (True, False)
