"""Slips in writing an assignment are either understood, or refused with their cause."""

import pytest

import ludoteca
from ludoteca.checker import Assignment, Exercise

EXERCISES = [Exercise("first", abs, [(-1,)]), Exercise("second", abs, [(-1,)])]
CHECKS_ITSELF = """
import pathlib
import ludoteca
from ludoteca.checker import Assignment, Exercise
assignment = Assignment("Week", [Exercise("first", abs, [(-1,)])])
count = pathlib.Path(__file__).with_name("count")
count.write_text(count.read_text() + "x")
if len(count.read_text()) < 3:
    ludoteca.check({"first": abs}, __file__)
"""


def test_alternatives_may_be_a_list():
    assignment = Assignment("Week", EXERCISES, alternatives=["first", "second"])
    report = ludoteca.check({"second": abs}, assignment)
    assert (report.mark, report.out_of) == (1, 1)


@pytest.mark.parametrize("option", ["optional", "alternatives", "own_files", "files", "modules"])
def test_one_name_is_not_taken_for_a_list_of_letters(option):
    with pytest.raises(TypeError, match=option):
        Assignment("Week", EXERCISES, **{option: "second"})


@pytest.mark.slow
def test_a_file_that_checks_work_against_itself_is_refused_at_once(write):
    count = write("count", "")
    with pytest.raises(ludoteca.NotationError, match=r"week\.py, line 9: .*__main__"):
        ludoteca.check({"first": abs}, write("week.py", CHECKS_ITSELF))
    assert count.read_text() == "x"
