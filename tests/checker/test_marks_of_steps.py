"""The marks of a class that did the kata."""

import csv

import pytest


@pytest.mark.slow
def test_each_step_has_a_column(console, write, tmp_path):
    write("ana.py", "def bowling_score(rolls): return sum(rolls)")
    console("check", "ana.py", "--assignment", "bowling:steps", "--csv", "marks.csv")
    [row] = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert (row["step_1"], row["step_10"] == "passed") == ("passed", False)
