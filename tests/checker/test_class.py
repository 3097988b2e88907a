"""From a course site's download to one row and one mark for each student."""

import csv
import io
import json
import os
import re
import signal
import struct
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import pytest

from ludoteca import NotationError, check
from ludoteca.checker import Assignment
from ludoteca.checker.classroom.homework import Homework
from ludoteca.checker.classroom.submissions import find_submissions
from tests.conftest import for_this_system

RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
WRONG = RIGHT.replace("a + b", "a")
HELPER = RIGHT.replace("soma_pecas", "total")
WITH_HELPER = "from apoio import total\ndef soma_pecas(pecas):\n    return total(pecas)\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and signals")


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def nested(depth):
    return zipped({"ep/ep.zip": nested(depth - 1)} if depth > 1 else {"ep/ep.py": RIGHT})


def claiming(data, offset, value):
    """With a field of the last member's entry in the zip's directory changed."""
    start = data.rindex(b"PK\x01\x02") + offset
    return data[:start] + value + data[start + len(value) :]


def with_members(count):
    """Return a zip whose directory lists one member many times, which is quick to make."""
    data = zipped({"a": ""})
    start, end = data.index(b"PK\x01\x02"), data.index(b"PK\x05\x06")
    directory = data[start:end] * count
    ending = struct.pack("<4s4xHHIIH", b"PK\x05\x06", count, count, len(directory), start, 0)
    return data[:start] + directory + ending


def inside(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def write_all(folder, files):
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def read_all(path):
    if path.is_file():
        return path.read_bytes()
    return {entry.name: read_all(entry) for entry in path.iterdir()}


@pytest.fixture
def handed_in(tmp_path, monkeypatch):
    """Returns what each student handed in, without running any of it."""
    monkeypatch.chdir(tmp_path)

    def find(files, *paths):
        write_all(tmp_path, files)
        homework = Homework({"soma_pecas": ()}, modules=["dice"])
        with find_submissions([*map(Path, paths)], homework) as roster:
            find.roster = roster
            found = {
                work.student: [read_all(path) for path in work.uploads or [work.path]]
                for work in roster.submissions
            }
        assert len(found) == len(roster.submissions)
        return found

    return find


@pytest.fixture
def rows(console, tmp_path):
    """Returns each student's mark or error, from the real command."""

    def run(files, *paths):
        write_all(tmp_path, files)
        run.done = console("check", *paths, "--json")
        reports = json.loads(run.done.stdout)
        found = {report["student"]: report["error"] or report["mark"] for report in reports}
        assert len(found) == len(reports)
        return found

    return run


NO_PYTHON = "No Python file was handed in, only ep.pdf."
SITES = {
    "canvas": (
        {
            "a_101_9001_ep.py": WITH_HELPER,
            "a_101_9002_apoio.py": "total = len",
            "a_101_9003_apoio-1.py": HELPER,
            "a_LATE_102_9004_ep.py": RIGHT,
            "a_LATE_102_9005_ep-1.py": WRONG,
            "b_103_9006_ep.pdf": "%PDF-",
            "c_104_9007_ep.zip": zipped({"ep.py": RIGHT}),
            "c_104_9008_ep-1.zip": zipped({"ep.py": WRONG}),
        },
        {"a (101)": 1, "a (102)": 0, "b": NO_PYTHON, "c": 0},
    ),
    "moodle": (
        {
            "Aluno É_901_assignsubmission_file/ep.py": WITH_HELPER,
            "Aluno E\u0301_901_assignsubmission_file_apoio.py": HELPER,
            "b_902_assignsubmission_file_/ep.zip": nested(3),
            "c_903_assignsubmission_file_ep.pdf": "%PDF-",
        },
        {"Aluno É": 1, "b": 1, "c": NO_PYTHON},
    ),
    "blackboard": (
        {
            "EP_2_a_x_attempt_2024-03-03-11-00-00_old.py": RIGHT,
            "EP_2_a_x_attempt_2024-03-04-09-00-00_ep.py": WRONG,
            "EP_2_b_x_attempt_2024-03-03-11-00-00_ep.py": RIGHT,
            "EP_2_b_x_attempt_2024-03-03-11-00-00.txt": "receipt",
            "EP_2_c_attempt_2024-03-03-11-00-00.txt": "receipt",
        },
        {"a_x": 0, "b_x": 1, "c": "No file was handed in."},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("site", SITES)
def test_each_student_of_a_site_gets_one_row(rows, site):
    files, expected = SITES[site]
    assert rows({"all.zip": zipped(files)}, "all.zip") == expected


@pytest.mark.parametrize("site", SITES)
def test_a_download_is_the_same_when_it_is_already_unpacked(handed_in, site):
    files, expected = SITES[site]
    in_folder = handed_in(inside("all", files), "all")
    assert in_folder.keys() == expected.keys()
    assert in_folder == handed_in({"all.zip": zipped(files)}, "all.zip")


TWO = {"a_101_9001_ep.py": RIGHT, "b_102_9002_ep.py": WRONG}


@pytest.mark.parametrize(
    "files",
    [
        inside("all/x/y", TWO),
        {"all/x.zip": zipped(TWO)},
        {"all.zip": zipped({"x.zip": zipped(inside("y", TWO))})},
        {"all.zip": zipped({"x/": "", **inside("x", TWO)})},
    ],
    ids=["folders", "zip in a folder", "zip in a zip", "folder in a zip"],
)
def test_a_wrapped_download_is_not_one_student(handed_in, files):
    top = next(iter(files)).split("/")[0]
    assert handed_in(files, top) == {"a": [RIGHT.encode()], "b": [WRONG.encode()]}


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_accents_in_a_zip_that_names_no_encoding(handed_in, encoding):
    name = "Irmão".encode(encoding)
    data = zipped({"X" * len(name) + ".py": RIGHT}).replace(b"X" * len(name), name)
    assert handed_in({"all.zip": data}, "all.zip") == {"Irmão": [RIGHT.encode()]}


@pytest.mark.slow
def test_work_that_cannot_be_unpacked_has_its_cause_and_costs_nobody_else(rows):
    files = {
        "broken.zip": "no zip",
        "locked.zip": claiming(zipped({"ep.py": RIGHT}), 8, b"\x01"),
        "large.zip": claiming(zipped({"ep.py": RIGHT}), 24, b"\0\0\0\x70"),
        "deep.zip": nested(4),
        "fine/ep.py": RIGHT,
        "fine/extra.zip": "no zip",
        "long/" + "x" * 300 + ".py": RIGHT,
        "flipped.py": RIGHT,
    }
    found = rows({"all.zip": claiming(zipped(files), 16, b"\0\0\0\0")}, "all.zip")
    assert (found.pop("fine"), found.pop("long"), len(found)) == (1, 1, 5)
    assert all(re.match("There is no mark.* could not be unpacked", it) for it in found.values())
    assert "200,000,000 bytes" in rows.done.stdout


@pytest.mark.slow
def test_a_download_past_a_limit_is_refused(console, tmp_path):
    (tmp_path / "large.zip").write_bytes(claiming(zipped(TWO), 24, b"\0\0\0\xf0"))
    (tmp_path / "many.zip").write_bytes(with_members(50_001))
    for name in ("large.zip", "many.zip"):
        done = console("check", name)
        assert (done.returncode, "50,000 files" in done.stderr) == (2, True)


def test_no_member_leaves_its_folder(handed_in, tmp_path, monkeypatch):
    (temp := tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temp))
    names = ["../a.py", "../../b.py", "..\\..\\c.py", str(tmp_path / "d.py"), ".."]
    found = handed_in({"all.zip": zipped(dict.fromkeys(names, RIGHT))}, "all.zip")
    assert found.keys() >= {"a", "b", "c"}
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["all.zip", "temp"]


@posix
@pytest.mark.slow
def test_links_that_go_round_cost_nobody_else(rows, write, tmp_path):
    folder = write("all/a_901_assignsubmission_file/ep.py", RIGHT).parent
    for name in ("here", "again"):
        (folder / name).symlink_to(".")
    (tmp_path / "all/b.py").symlink_to("b.py")
    found = rows({}, "all")
    assert (found["a"], "symbolic links" in found["b"]) == (1, True)


@posix
@pytest.mark.slow
def test_an_unreadable_folder_gets_a_row(rows, write):
    if os.geteuid() == 0:
        pytest.skip("root reads everything")
    (folder := write("all/b/ep.py", RIGHT).parent).chmod(0)
    found = rows({"all/a.py": RIGHT}, "all")
    folder.chmod(0o700)
    assert (found["a"], "denied" in found["b"]) == (1, True)


BESIDE_A_HELPER = {
    "a.py": "from b import *",
    "b.py": RIGHT,
    "c.py": WITH_HELPER,
    "apoio.py": HELPER,
}


@pytest.mark.slow
@pytest.mark.parametrize("paths", [["."], list(BESIDE_A_HELPER)], ids=["folder", "one by one"])
def test_a_helper_is_named_and_a_classmate_earns_nothing(rows, paths):
    found = rows(BESIDE_A_HELPER, *paths, "--assignment", "dominoes")
    assert "No exercise" in found.pop("a")
    assert (found, "apoio.py" in rows.done.stderr) == ({"b": 1, "c": 1}, True)


def test_files_that_are_given_one_by_one_are_read_as_their_folder_is(handed_in):
    one_by_one = handed_in(BESIDE_A_HELPER, *BESIDE_A_HELPER)
    roster = handed_in.roster
    assert (list(one_by_one), roster.left_out) == (["a", "b", "c"], {"helper": ["apoio.py"]})
    assert (handed_in({}, "."), handed_in.roster) == (one_by_one, roster)


def test_the_courses_module_and_what_is_not_code_get_no_row(handed_in):
    found = handed_in(dict.fromkeys(["a.py", "dice.py", "marks.txt", ".hidden.py"], ""), ".")
    assert list(found) == ["a"]
    assert handed_in.roster.left_out == {
        "helper": ["dice.py"],
        "not_python": ["marks.txt"],
        "tools": [".hidden.py"],
    }


def test_students_with_one_name_and_no_id_are_told_apart_by_their_paths(handed_in):
    found = handed_in({"x/a.py": RIGHT, "y/A.py": WRONG}, "x", "y", "x/a.py")
    assert list(found) == [f"a ({Path('x/a.py')})", f"A ({Path('y/A.py')})"]


def test_a_broken_zip_is_an_error_alone_and_a_row_among_others(handed_in):
    files = {"a.zip": "no zip", "b.py": RIGHT}
    assert list(handed_in(files, "a.zip", "b.py")) == ["a", "b"]
    with pytest.raises(NotationError) as raised:
        handed_in(files, "a.zip")
    assert raised.value.reason == "archive_damaged"


def test_a_member_in_too_many_folders_counts_as_damaged(handed_in):
    files = {"a/" + "x/" * 40 + "ep.py": RIGHT, "a/ep.py": RIGHT, "b.py": RIGHT}
    handed_in({"all.zip": zipped(files)}, "all.zip")
    assert [work.damaged for work in handed_in.roster.submissions] == [["x"], []]


@pytest.mark.slow
def test_a_zip_beside_a_folder_of_its_name_replaces_nothing(tmp_path):
    write_all(tmp_path, {"ep/ep.py": WRONG, "ep.zip": zipped({"ep.py": RIGHT})})
    report = check(tmp_path)
    assert report.mark is None
    assert all(name in report.error for name in ("ep/ep.py", "ep._zip/ep.py"))


@pytest.mark.parametrize("term", ["sus_fuss", "fuzzy_factors", "square_swine"])
def test_each_term_of_hog_has_24_points(term):
    assert check({}, f"hog:{term}").out_of == 24
    assert Assignment.named(f"hog:{term}")["simple_update"].points == 0


@pytest.mark.slow
def test_marks_for_a_brazilian_spreadsheet_and_what_failed_most(console, write, tmp_path):
    exercise = "Assignment.named('dominoes')['soma_pecas'].worth(1.5)"
    write("week.py", f"from ludoteca.checker import *\nassignment = Assignment('W', [{exercise}])")
    write("é.py", RIGHT)
    write("b.py", WRONG)
    options = ["--assignment", "week.py", "--csv", "m.csv", "--delimiter", ";"]
    done = console("check", "b.py", "week.py", "é.py", *options)
    assert "1 student failed soma_pecas, on soma_pecas([[0, 1]])." in done.stdout
    lines = (tmp_path / "m.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [[row[0], *row[2:4]] for row in csv.reader(lines, delimiter=";")] == [
        ["student", "mark", "out_of"],
        ["b", "0", "1,5"],
        ["é", "1,5", "1,5"],
    ]


@pytest.mark.slow
def test_a_workbook_is_kept(console, write, tmp_path):
    write("a.py", RIGHT)
    for name in ("m.xlsx", "m.csv"):
        (tmp_path / name).write_bytes(data := zipped({"sheet": ""}))
        assert console("check", "a.py", "--csv", name).returncode == 2
        assert (tmp_path / name).read_bytes() == data


@posix
@pytest.mark.slow
def test_a_signal_leaves_nothing_of_a_zip(spawn, environment, tmp_path):
    (temp := tmp_path / "temp").mkdir()
    environment["TMPDIR"] = str(temp)
    endless = "open('begun', 'w')\ndef soma_pecas(p):\n    while True: pass"
    (tmp_path / "all.zip").write_bytes(zipped(dict.fromkeys(TWO, endless)))
    process = spawn("-m", "ludoteca", *for_this_system(("check", "all.zip")))
    while process.poll() is None and not list(temp.glob("*/copy/*/begun")):
        time.sleep(0.02)
    process.terminate()
    assert (process.wait(), list(temp.iterdir())) == (-signal.SIGTERM, [])


def test_a_student_whose_name_starts_with_a_dot_gets_a_row(handed_in):
    names = [".one_1", "two_2", "._two_2"]
    files = {f"all/{name}_assignsubmission_file/ep.py": RIGHT for name in names}
    assert list(handed_in(files, "all")) == [".one", "two"]


@pytest.mark.slow
def test_a_name_that_windows_forbids_costs_no_mark(rows):
    files = {'a/ep "final"?.py': RIGHT, "b/week 1... /ep.py": RIGHT, "c/<1|2>*/ep.py": RIGHT}
    assert rows({"all.zip": zipped(files)}, "all.zip") == {"a": 1, "b": 1, "c": 1}
