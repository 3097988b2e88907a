"""The marks file and the feedback pages: tried first, written whole, and losing nothing."""

import csv
import errno
import json
import os
import sys
from pathlib import Path

import pytest

from ludoteca.console import main
from tests.checker.test_whose_fault import WEEK

pytestmark = pytest.mark.slow

RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
WRONG = RIGHT.replace("a + b", "a")
STRATEGY = "def final_strategy(a, b):\n    return 4\n"
BOTH = ["--csv", "marks.csv", "--feedback", "pages"]
HEADER = "path,ok,passed,exercises,soma_pecas,error,student,mark,out_of"
ROW = "é.py,TRUE,1,1,passed,,é,1,1"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and /dev/stdout")


def files(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def column(path, title):
    return [row[title] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--csv", "nowhere/m.csv", "--feedback", "new/pages"], "não encontrado"),
        (["--csv", "class"], "é uma pasta"),
        (["--csv", "out", "--feedback", "out/pages"], "é uma pasta"),
        (["--csv", "m.csv", "--feedback", "book.csv"], "deveria haver uma pasta"),
        (["--csv", "book.csv"], "ficou intacto"),
        (["--csv", "new.py"], "termine o nome em .csv"),
    ],
)
def test_a_bad_output_is_refused_before_marking(console, write, tmp_path, options, cause):
    write("class/a.py", RIGHT), write("book.csv", "student,mark\nstudent_a,9\n")
    before = sorted(tmp_path.rglob("*")), files(tmp_path)
    done = console("check", "class", *options, "--lang", "pt")
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)
    assert (sorted(tmp_path.rglob("*")), files(tmp_path)) == before


@pytest.mark.parametrize(
    ("old", "encoding", "is_kept"),
    [
        ("", "utf-8-sig", False),
        (f"{HEADER}\n{ROW}\n,,,\n".replace(",", ";"), "cp1252", False),
        (f"{HEADER}\n{ROW}\n".replace(",", "\t"), "utf-16", False),
        (f"id,{HEADER}\n17,{ROW}\n", "utf-8", True),
        (f"{HEADER}\n{ROW},late\n", "utf-8", True),
        (f"{HEADER}\n{ROW.replace('é,1', 'é,0.5')}\n", "utf-8", True),
        (f"{HEADER}\nother/{ROW}\n", "utf-8", True),
    ],
)
def test_old_marks_are_kept_if_they_hold_more(console, write, tmp_path, old, encoding, is_kept):
    write("é.py", RIGHT)
    before = write("marks.csv", old, encoding=encoding).read_bytes()
    done = console("check", "é.py", "--csv", "marks.csv")
    assert column(tmp_path / "marks.csv", "mark") == ["1"]
    assert files(tmp_path).get("marks-earlier.csv") == (before if is_kept else None)
    assert ("marks-earlier.csv" in done.stderr) == is_kept


def test_a_mark_that_would_become_empty_is_kept(console, write, tmp_path):
    write("a.py", "def double(x):\n    return -1\n")
    for body in ("True", "got == expected or misspelt"):
        write("week.py", WEEK.format(method="accepts(self, case, expected, got)", body=body))
        console("check", "a.py", "--assignment", "week.py", "--csv", "marks.csv")
    marks = [column(tmp_path / name, "mark") for name in ("marks-earlier.csv", "marks.csv")]
    assert marks == [["1"], [""]]


def test_marking_one_student_again_keeps_the_class(console, write, tmp_path):
    write("a.py", RIGHT), write("b.py", WRONG), write("marks-earlier.csv", "mine")
    console("check", ".", *BOTH)
    before = files(tmp_path)
    write("b.py", RIGHT)
    done = console("check", "b.py", *BOTH)
    after = files(tmp_path)
    assert after["marks-earlier.csv"] == b"mine"
    assert after["marks-earlier-2.csv"] == before["marks.csv"]
    assert after["pages/index-earlier.html"] == before["pages/index.html"]
    assert all(name in done.stderr for name in ("earlier-2.csv", "index-earlier.html", "a.html"))
    done = console("check", "*", *BOTH, "--json")
    assert [report["student"] for report in json.loads(done.stdout)] == ["a", "b"]
    assert files(tmp_path).keys() == after.keys()


def test_a_page_is_replaced_only_by_the_same_students(console, write, tmp_path):
    write("class/a b.py", RIGHT), write("class/a-b.py", WRONG), write("class/c.py", RIGHT)
    console("check", "class", "--feedback", "pages")
    write("pages/c.html", "Rewritten by hand")
    before = files(tmp_path / "pages")
    done = console("check", "class/a-b.py", "class/c.py", "--feedback", "pages")
    assert files(tmp_path / "pages")["a-b.html"] == before["a-b.html"]
    assert "not from this run: a-b.html and c.html\n" in done.stderr


@pytest.mark.parametrize(
    ("error", "status"), [(KeyboardInterrupt(), 130), (OSError(errno.ENOSPC, "full"), 2)]
)
@pytest.mark.parametrize(("victim", "other"), [(b'"path"', "pages"), (b"<a href", "marks.csv")])
def test_a_write_that_is_stopped_costs_nothing_else(
    write, tmp_path, monkeypatch, capsys, error, status, victim, other
):
    def stop_at_the_victim(descriptor):
        if any(victim in draft.read_bytes() for draft in tmp_path.rglob(".ludoteca-*")):
            raise error

    monkeypatch.chdir(tmp_path)
    write("a.py", WRONG)
    main(["check", "a.py", *BOTH])
    write("a.py", RIGHT)
    before = files(tmp_path)
    capsys.readouterr()
    monkeypatch.setattr(os, "fsync", stop_at_the_victim)
    assert main(["check", "a.py", *BOTH, "--lang", "en"]) == status
    changed = files(tmp_path).items() ^ before.items()
    assert {Path(name).parts[0] for name, _ in changed} - {"marks-earlier.csv"} == {other}
    shown = capsys.readouterr()
    assert "soma_pecas" in shown.out
    assert ("did not finish" in shown.err, "no space" in shown.err) == (True, status == 2)


@posix
def test_a_link_is_followed_and_private_marks_stay_private(console, write, tmp_path):
    real = write("real/marks.csv", f"{HEADER}\n{ROW}\n")
    real.chmod(0o600)
    (tmp_path / "marks.csv").symlink_to(real)
    console("check", write("a.py", RIGHT), "--csv", "marks.csv")
    assert column(real, "student") == ["a"]
    assert {path.stat().st_mode & 0o777 for path in tmp_path.glob("marks*")} == {0o600}


@posix
@pytest.mark.parametrize("variables", [{}, {"NEW_PYTHON": "1"}], ids=["file", "pipe"])
def test_marks_can_go_to_standard_output(console, write, variables):
    done = console("check", write("a.py", RIGHT), "--json", "--csv", "/dev/stdout", **variables)
    shown, marks = done.stdout.split("\ufeff")
    assert (json.loads(shown)[0]["mark"], marks.splitlines()[1].startswith('"a","",1,1,')) == (
        1,
        True,
    )


def test_a_contest_replaces_only_a_contest_and_keeps_those_left_out(console, write, tmp_path):
    write("a.py", STRATEGY), write("b.py", STRATEGY), write("marks.csv", f"{HEADER}\n{ROW}\n")
    contest = ["hog", "contest", "--goal", 10, "--csv"]
    for name in ("marks.csv", "nowhere/ranks.csv"):
        done = console(*contest, name, ".")
        assert (done.returncode, done.stdout) == (2, "")
    console(*contest, "ranks.csv", ".")
    assert "ranks-earlier.csv" in console(*contest, "ranks.csv", "b.py").stderr
    assert column(tmp_path / "ranks-earlier.csv", "student") == ["a", "b"]


def test_a_corrected_mark_is_kept_although_an_exercise_is_called_mark(console, write, tmp_path):
    exercise = "Exercise('mark', abs, [(-1,)], points=5)"
    write(
        "course/week.py",
        f"from ludoteca.checker import *\nassignment = Assignment('W', [{exercise}])",
    )
    write("a.py", "def mark(x): return abs(x)")
    command = ["check", "a.py", "--assignment", "course/week.py", "--csv", "marks.csv"]
    console(*command)
    marks = tmp_path / "marks.csv"
    assert (column(marks, "mark"), column(marks, "mark()")) == (["5"], ["passed"])
    marks.write_bytes(marks.read_bytes().replace(b",5,5,", b",3,5,"))
    console(*command)
    assert column(tmp_path / "marks-earlier.csv", "mark") == ["3"]
