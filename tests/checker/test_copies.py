"""Each submission runs on its own copy. These hold on every system, with or without confinement."""

import json
import os
import sys

import pytest

import ludoteca
from ludoteca.checker import copying

RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
WRONG = "def soma_pecas(pecas):\n    return 0\n"
# A top-level statement that fails is skipped with a note, which shows us what the copy holds.
LISTS_ITS_COPY = """
import pathlib
raise Exception(" ".join(sorted(file.as_posix() for file in pathlib.Path().rglob("*.*"))))
"""
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")


def copied(notes):
    [listing] = [note for note in notes if "Exception: " in note]
    return listing.partition("Exception: ")[2].removesuffix(".").split()


def marked(console, *arguments):
    done = console("check", *arguments, "--json", "--no-confine")
    return {report["student"]: report for report in json.loads(done.stdout)}


@pytest.mark.slow
@pytest.mark.parametrize("harm", ["file.unlink()", "file.write_text('')"])
def test_work_that_tidies_its_folder_harms_no_classmate(console, write, tmp_path, harm):
    tidies = f"import pathlib\nfor file in pathlib.Path(__file__).parent.iterdir(): {harm}\n"
    files = {"a.py": tidies + RIGHT, "b.py": RIGHT, "c.py": RIGHT, "d.py": RIGHT}
    for name, text in files.items():
        write(f"class/{name}", text)
    assert [report["ok"] for report in marked(console, "class").values()] == [True] * 4
    assert {file.name: file.read_text() for file in (tmp_path / "class").iterdir()} == files


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "beside"),
    [
        ("", []),
        ("import helper", ["helper.py", "inner.py"]),
        ("from pack.tools import x", ["pack/__init__.py", "pack/other.py", "pack/tools.py"]),
        ("import importlib; importlib.import_module('inner')", ["inner.py"]),
        ("import importlib; importlib.import_module('os'); name = 'words.txt'", []),
        ("name = 'words.txt'", []),
        ("name = 'data/one.txt'", []),
        ("import data", []),
        ("name = 'inner'", []),
        ("name = '.env'", []),
        ("name = '../outside.txt'", []),
    ],
)
def test_a_single_file_gets_only_the_code_that_it_imports(write, code, beside):
    files = {"helper.py": "import inner", "inner.py": "name = 'words.txt'", "pack/tools.py": "x=1"}
    empty = ["words.txt", "data/one.txt", "data/two.txt", "pack/__init__.py", "pack/other.py"]
    empty.append("pack/grades.csv")
    for name, text in (files | dict.fromkeys([*empty, ".env", "../outside.txt"], "")).items():
        write(f"work/{name}", text)
    report = ludoteca.check(write("work/a.py", f"{code}\n{RIGHT}{LISTS_ITS_COPY}"))
    assert copied(report.notes) == ["a.py", *beside]


@pytest.mark.slow
def test_a_file_gets_neither_a_classmates_work_nor_the_teachers(console, write):
    names = "import shared\ndef later(): import b, c.ep, week, answers, marks\n"
    write("class/a.py", names + WRONG + LISTS_ITS_COPY)
    write("class/b.py", RIGHT)
    write("class/c/ep.py", RIGHT)
    write("class/shared.py", "")
    write("class/marks.csv", "")
    write("class/answers.py", "def right(pecas):\n    return sum(map(sum, pecas))\n")
    write(
        "class/week.py",
        "import answers, shared\nfrom ludoteca.checker import *\n"
        "assignment = Assignment('W', [Exercise('soma_pecas', answers.right, [([[1, 2]],)])])",
    )
    reports = marked(console, "class", "--assignment", "class/week.py", "--csv", "class/marks.csv")
    assert copied(reports["a"]["notes"]) == ["a.py", "shared.py"]
    assert "answers.py, b.py, c and week.py" in reports["a"]["notes"][0]
    assert "answers" not in reports


@pytest.mark.slow
def test_a_folder_opens_its_data_and_changes_only_the_copy(write, tmp_path):
    zero = write("work/data/.zero", "0")
    (tmp_path / "work/saves").mkdir()
    code = "ZERO = int(open('data/.zero').read())\nopen('data/.zero', 'w').write('1')\n"
    code += "open('saves/game', 'w').close()\n" + RIGHT.replace("return", "return ZERO +")
    # This ends the first worker, and the second must find the data as it was.
    write("work/a.py", code + "import os\nos._exit(0)\n")
    report = ludoteca.check(tmp_path / "work")
    assert (report.ok, len(report.notes), zero.read_text()) == (True, 1, "0")
    assert list((tmp_path / "work/saves").iterdir()) == []


@pytest.mark.slow
def test_data_past_the_limit_is_named_and_code_is_still_copied(write, tmp_path, monkeypatch):
    monkeypatch.setattr(copying, "MOST_DATA_BYTES", 5)
    write("work/large.txt", "123456")
    write("work/small.txt", "12")
    write("work/work.py", RIGHT + LISTS_ITS_COPY)
    report = ludoteca.check(tmp_path / "work")
    assert copied(report.notes) == ["small.txt", "work.py"]
    assert report.notes[0].startswith("The work ran without large.txt.")


@pytest.mark.slow
@needs_links
@pytest.mark.parametrize("with_zip", [False, True])
def test_a_link_brings_in_nothing_from_outside(write, tmp_path, with_zip):
    write("work/a.py", RIGHT + LISTS_ITS_COPY)
    (tmp_path / "work/out.txt").symlink_to(write("grades.txt", "private"))
    (tmp_path / "work/in.txt").symlink_to(write("work/data.txt", ""))
    (tmp_path / "work/up").symlink_to("..")
    if with_zip:
        write("work/damaged.zip", "")
    report = ludoteca.check(tmp_path / "work")
    assert copied(report.notes[1:]) == ["a.py", "data.txt", "in.txt"]
    assert report.notes[0].startswith("The work ran without out.txt and up.")


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["{", "42"])
def test_a_garbled_answer_costs_only_that_statement(console, write, answer):
    write("class/a.py", f"import json\njson.JSONEncoder.encode = lambda *_: {answer!r}\n{RIGHT}")
    write("class/b.py", RIGHT)
    reports = marked(console, "class")
    assert (reports["a"]["ok"], reports["b"]["ok"]) == (True, True)
    assert "was skipped" in reports["a"]["notes"][0]


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_copy_of_the_runner_does_not_answer_for_it(write):
    code = "import os\nIS_COPY = os.fork() == 0\nif not IS_COPY: os.wait()\n"
    assert ludoteca.check(write("a.py", code + RIGHT.replace("return", "return IS_COPY +")))


@pytest.mark.slow
def test_a_full_disk_gives_no_mark_and_the_work_is_tried_again_alone(console, write, tmp_path):
    full = "raise OSError(errno.ENOSPC, 'No space left')"
    flag = repr(str(tmp_path / "tried"))
    write("class/a.py", f"import errno\n{full}\n{RIGHT}")
    once = f"if not os.path.exists({flag}):\n    os.mkdir({flag})\n    {full}"
    write("class/b.py", f"import errno, os\n{once}\n{RIGHT}")
    reports = marked(console, "class")
    assert [(report["mark"], report["error_source"]) for report in reports.values()] == [
        (None, "machine"),
        (1, None),
    ]
