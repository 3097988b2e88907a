"""Right work in unusual forms keeps its mark."""

import io
import json
import zipfile

import pytest

from ludoteca import check
from tests.checker.repositories import RIGHT, commit, needs_git

pytestmark = pytest.mark.slow

DEADLINE = ["--deadline", "2099-01-01"]


def zipped(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name.replace("_", "."), content)
    return data.getvalue()


def test_an_import_with_a_fallback_falls_back(write):
    code = "try:\n    from absent import add_up\nexcept ImportError:\n    add_up = sum\n"
    report = check(write("a.py", code + RIGHT.replace("sum", "add_up")))
    assert (report.ok, report.notes) == (True, [])


@pytest.mark.parametrize(
    "line",
    [
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')",
        "sys.stdout = open(sys.stdout.fileno(), 'w', encoding='utf-8', buffering=1)",
        "sys.stdout = os.fdopen(sys.stdout.fileno(), 'w', 1, 'utf-8')",
        "sys.stdout = open(1, 'w', 1, 'utf-8')",
        "sys.stdout = io.TextIOWrapper(io.FileIO(sys.stdout.fileno(), 'w'), line_buffering=True)",
        "sys.stdout = io.TextIOWrapper(sys.__stdout__.buffer, 'utf-8', line_buffering=True)",
        "sys.stderr = codecs.getwriter('utf-8')(sys.stderr.detach())",
        "sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding='utf-8')",
        "sys.stdin.reconfigure(encoding='utf-8')",
    ],
)
def test_each_file_may_ask_for_utf_8(write, line):
    start = f"import codecs, io, os, sys\n{line}\n"
    write("work/a.py", start + RIGHT.replace("return", "print('peças'); return"))
    winner = "def verifica_ganhador(maos): return next((i for i in maos if not maos[i]), -1)"
    assert check(write("work/b.py", start + winner).parent).mark == 2


@pytest.mark.parametrize(
    "demo",
    [
        "with open(sys.stdout.fileno(), 'w') as out: print('fim', file=out)",
        "old = sys.stdout\nsys.stdout = open(old.fileno(), 'w')\nsys.stdout = old",
    ],
)
def test_a_function_may_print_after_a_demo_has_closed_the_output(write, demo):
    printing = RIGHT.replace("return", "print('peças', flush=True); return")
    assert check(write("a.py", f"import sys\n{printing}\n{demo}\n")).mark == 1


def test_a_backup_that_is_zipped_too_deep_costs_only_a_note(write):
    backup = zipped(notes_txt="")
    for _ in range(5):
        backup = zipped(backup_zip=backup)
    folder = write("work/a.py", RIGHT).parent
    (folder / "backup.zip").write_bytes(backup)
    report = check(folder)
    assert (report.ok, "backup.zip could not be unpacked" in report.notes[0]) == (True, True)


def test_a_decimal_answers_a_teachers_dataclass_exercise(write):
    week = """
from __future__ import annotations
from dataclasses import dataclass
from ludoteca.checker import Assignment, Exercise

@dataclass(frozen=True)
class Mine(Exercise):
    topic: str = ""

assignment = Assignment("week", [Mine("half", lambda n: n / 2, [(3,)])])
"""
    work = write("work/a.py", "from decimal import Decimal\ndef half(n): return Decimal(n) / 2")
    assert check(work, write("course/week.py", week)).ok


def test_an_empty_bowling_class_is_marked_out_of_all(write):
    report = check(write("a.py", "class BowlingGame: pass"), "bowling")
    assert (report.mark, report.out_of > 0) == (0, True)


@needs_git
def test_a_committed_zip_is_unpacked_under_a_deadline(console, tmp_path):
    (tmp_path / "work").mkdir()
    (tmp_path / "work/hw.zip").write_bytes(zipped(hw_py=RIGHT))
    commit(tmp_path / "work", {})
    done = console("check", "work", *DEADLINE)
    assert (done.returncode, "never committed" in done.stdout) == (0, False)


@needs_git
def test_a_deadline_never_takes_a_class_for_one_student(write, console):
    for name in "abc":
        folder = write(f"class/student_{name}.py", RIGHT).parent
    commit(folder, {})
    done = console("check", "class", *DEADLINE)
    assert (done.returncode, "--one" in done.stderr) == (2, True)
    [report] = json.loads(console("check", "class", *DEADLINE, "--one", "--json").stdout)
    assert report["mark"] == 1
