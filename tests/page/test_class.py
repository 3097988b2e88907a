"""Marking a class on the page gives what the command gives, and asks its questions with buttons."""

import csv
import io
import json
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

import ludoteca
from ludoteca.checker.built_in import BUILT_IN
from ludoteca.checker.class_page import desk, worker
from ludoteca.checker.class_page.wording import PageWords
from ludoteca.checker.sandbox.supervisor import Supervisor

from .visitor import Visitor

pytestmark = pytest.mark.slow

SAMPLES = Path(ludoteca.__file__).parent / "samples"
CLASS, WEEK3, GRADES = (
    {name: (SAMPLES / name).read_bytes()} for name in ("class.zip", "week3.py", "grades.csv")
)
RIGHT = b"""
def soma_pecas(pecas): return sum(map(sum, pecas))
def maior_soma(pecas): return max(map(sum, pecas))
"""


@pytest.fixture(autouse=True)
def _as_in_a_new_tab(monkeypatch):
    Visitor("class").send("clear")
    # Outside a browser, only Linux could keep the students apart.
    monkeypatch.setattr(worker, "Supervisor", lambda: Supervisor(confine=False))


def zipped(files):
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def ready(download=CLASS, own_files=WEEK3, gradebook=None, lang="en"):
    teacher = Visitor("class", lang).send("download", download).send("own_files", own_files)
    return teacher.send("gradebook", gradebook)


def marked(*choices, **more):
    return ready(*choices, **more).send("mark").work()


def press(teacher, do, **fields):
    assert {"do": do, **fields} in teacher.buttons
    return teacher.send(do, **fields)


def marks_of(teacher):
    text = press(teacher, "save_marks", delimiter=",").downloaded().decode("utf-8-sig")
    return {row["student"]: row["mark"] for row in csv.DictReader(io.StringIO(text))}


def stopped_after_one(teacher):
    news = []
    worker.respond(teacher.send("mark").reply["work"]["request"], news.append)
    of_the_first = next(each for each in news if json.loads(each).get("student") == 0)
    teacher.send("news", news=news[0]).send("news", news=of_the_first)
    assert "Marking: 1 of 4 done" in teacher.text
    assert press(teacher, "stop").reply["stops_work"]
    return teacher.send("worked", ending="stopped")


@pytest.mark.parametrize(
    ("lang", "delimiter", "assignment"), [("en", ",", "week3.py"), ("pt", ";", "dominoes")]
)
def test_the_downloads_are_the_commands_own_files(tmp_path, lang, delimiter, assignment):
    for name, data in (CLASS | WEEK3 | GRADES).items():
        (tmp_path / name).write_bytes(data)
    options = f"--lang {lang} --assignment {assignment} --csv marks.csv --delimiter {delimiter}"
    options += " --feedback pages --gradebook grades.csv --no-confine"
    command = [sys.executable, "-m", "ludoteca", "check", "class.zip", *options.split()]
    subprocess.run([*command, "--column", "Week 3"], cwd=tmp_path, capture_output=True, check=False)

    teacher = ready(gradebook=GRADES, lang=lang)
    if assignment == "dominoes":
        teacher.send("assignment", assignment=assignment)
    teacher.send("mark").work()
    if assignment == "dominoes":
        assert not teacher.offered("save_gradebook")
        press(teacher, "column", column=1)
    assert "Canvas: 4 alunos" in teacher.text or "Canvas download: 4 students" in teacher.text
    assert "Student, E (105)" in teacher.text
    press(teacher, "save_marks", delimiter=delimiter)
    assert teacher.downloaded() == (tmp_path / "marks.csv").read_bytes()
    press(teacher, "save_gradebook")
    assert teacher.downloaded() == (tmp_path / "grades-marked.csv").read_bytes()
    pages = ZipFile(io.BytesIO(press(teacher, "save_feedback").downloaded()))
    assert {name: pages.read(name) for name in pages.namelist()} == {
        file.name: file.read_bytes() for file in (tmp_path / "pages").iterdir()
    }


def test_nothing_is_stored_and_the_tab_is_guarded_until_the_marks_are_downloaded():
    teacher = marked()
    assert teacher.stored == {"class": "{}"}
    assert teacher.reply["has_unsaved_work"]
    assert "have not downloaded" in teacher.send("go_to", detail="clear").text
    marks_of(teacher.back())
    assert not teacher.reply["has_unsaved_work"]
    assert "class.zip" in press(teacher.send("go_to", detail="clear"), "change").text
    assert teacher.place == "class"
    assert "class.zip" not in teacher.send("clear").text


def test_after_a_stop_the_rest_have_no_mark_and_are_not_absent():
    whole = marks_of(marked())
    Visitor("class").send("clear")
    teacher = stopped_after_one(ready(gradebook=GRADES))
    assert list(marks_of(teacher).values()) == ["10", "", "", ""]
    assert (
        "Their work got no mark, so their cells were not changed: Student, B (102) Student, C (103)"
        " Student, D (104) Handed in nothing, so their cells were not changed: Student, E"
    ) in teacher.text
    assert b"Section 1,7.50,,75.00" in press(teacher, "save_gradebook").downloaded()
    pages = ZipFile(io.BytesIO(press(teacher, "save_feedback").downloaded()))
    assert b"was stopped" in pages.read("student_b.html")
    assert press(teacher, "go_on").work().reply["has_unsaved_work"]
    assert marks_of(teacher) == whole


def test_the_rest_of_a_class_cannot_borrow_from_those_who_are_marked_already():
    borrows = b"from a import *"
    files = {"a.py": RIGHT, "b.py": borrows, "c.py": RIGHT, "d.py": RIGHT}
    whole = marks_of(marked(files))
    Visitor("class").send("clear")
    assert marks_of(press(stopped_after_one(ready(files)), "go_on").work()) == whole
    assert whole["a"] == "10" != whole["b"]


@pytest.mark.skipif(sys.platform == "win32", reason="no file there can have < in its name")
def test_a_report_lies_over_the_class_and_shows_names_as_text():
    teacher = marked({"<img src=x>.py": RIGHT, "b.py": b"def maior_soma(p): return '<hr>'"})
    assert "<img src=x>" in teacher.text
    assert "<img src=x>" not in teacher.html
    assert "'<hr>'" in press(teacher, "go_to", detail="report/2").text
    assert "<hr>" not in teacher.html
    assert teacher.back().reply["focus"] == "student-2"


@pytest.mark.parametrize(("reading", "students"), [("plain", ["main", "other"]), ("one", ["ep"])])
def test_the_teacher_says_whether_it_is_a_project_or_a_class(reading, students):
    teacher = marked({"ep.zip": zipped({"main.py": "import other", "other.py": RIGHT})})
    assert "Is ep.zip a whole class, or one student's work?" in teacher.text
    assert list(marks_of(press(teacher, "settle", reading=reading).work())) == students


@pytest.mark.parametrize(("reading", "count"), [("canvas", 1), ("plain", 2), ("one", 1)])
def test_the_teacher_says_who_named_the_files(reading, count):
    teacher = marked({"ep1_2024_11111_a.py": RIGHT, "ep1_2024_22222_b.py": RIGHT})
    assert len(marks_of(press(teacher, "settle", reading=reading).work())) == count


def test_a_gradebook_from_another_site_can_be_left_out():
    moodle = zipped({f"Student {n}_{n}5_assignsubmission_file_/ep.py": RIGHT for n in (1, 2)})
    teacher = marked({"moodle.zip": moodle}, gradebook=GRADES)
    assert "the gradebook is from Canvas" in teacher.text
    assert len(marks_of(press(teacher, "settle", without_gradebook=True).work())) == 2


def test_an_old_mark_stays_until_the_teacher_replaces_it():
    teacher = marked(gradebook={"g.csv": GRADES["grades.csv"].replace(b"9.00,,", b"9.00,3,")})
    assert "has 3, and ours is 20" in teacher.text
    assert b"9.00,3," in press(teacher, "save_gradebook").downloaded()
    assert teacher.reply["has_unsaved_work"]
    assert "was 3, now 20" in press(teacher, "replace_marks", replace=True).text
    assert b"9.00,20," in press(teacher, "save_gradebook").downloaded()


def test_work_that_ran_out_of_time_can_be_given_more(monkeypatch):
    monkeypatch.setattr(worker, "TIME_LIMIT", 1)
    slow = b"""
import time
def soma_pecas(pecas): return sum(map(sum, pecas))
def maior_soma(pecas):
    end = time.process_time() + 0.7
    while time.process_time() < end: pass
    return max(map(sum, pecas))
"""
    # Each later upload has lost a function. More time does not settle that doubt.
    earlier = RIGHT + b"def other(): return 1"
    again = "ep-12345678-1234-1234-1234-123456789012.py"
    files = {
        "quick_101_1001_ep.py": RIGHT,
        "slow_102_1002_ep.py": earlier,
        f"slow_102_1003_{again}": slow,
        "wrong_103_1004_ep.py": earlier,
        f"wrong_103_1005_{again}": RIGHT.replace(b"max(", b"min("),
    }
    teacher = marked({"submissions.zip": zipped(files)})
    assert marks_of(teacher) == {"quick": "10", "slow": "", "wrong": ""}
    assert "The work of 1 student ran out of time" in teacher.text
    assert "--" not in teacher.text
    press(teacher, "more_time").work()
    assert marks_of(teacher) == {"quick": "10", "slow": "10", "wrong": ""}
    assert not teacher.offered("more_time")


@pytest.mark.parametrize("in_a_zip", [False, True])
def test_the_teachers_file_may_hand_out_others(in_a_zip):
    own = WEEK3["week3.py"].replace(b"    ],\n)", b"    ],\n    files=['tools.py'],\n)")
    files = {"tools.py": b"def biggest(numbers): return max(numbers)", "week3.py": own}
    work = b"from tools import biggest" + RIGHT.replace(b"max(", b"biggest(")
    teacher = marked({"a.py": work}, {"own.zip": zipped(files)} if in_a_zip else files)
    assert marks_of(teacher) == {"a": "10"}


def test_the_teacher_says_which_file_has_the_assignment():
    teacher = marked(CLASS, WEEK3 | {"week4.py": b"assignment = 1 / 0"})
    assert "Week 3" in press(teacher, "settle", own_file="week3.py").work().text


def test_the_teachers_own_files_are_nobodys_work():
    teacher = marked({"a.py": RIGHT, "b.py": RIGHT} | WEEK3 | GRADES, gradebook=GRADES)
    assert "as the teacher's own: grades.csv and week3.py" in teacher.text


@pytest.mark.parametrize(
    ("download", "own_files", "said"),
    [
        (CLASS, {"week3.py": b"1 / 0"}, "own file, week3.py, has a mistake"),
        (CLASS, {"notes.txt": b""}, "None of the assignment's files is Python"),
        ({"class.zip": b"no zip"}, WEEK3, "class.zip is damaged, or is not a zip file"),
        ({"class.zip": zipped({"a.txt": ""})}, WEEK3, "no .py or .ipynb file"),
        ({"list.txt": b"https://example.com/a.git"}, WEEK3, "list of repositories"),
    ],
)
def test_what_cannot_be_marked_is_refused_in_a_sentence(download, own_files, said):
    teacher = marked(download, own_files)
    assert said in teacher.text
    assert teacher.reply["focus"] == "question"
    assert teacher.offered("mark")


def test_work_that_is_only_a_git_history_has_no_mark_and_names_no_option():
    files = {"a/ep.py": RIGHT, "b/ep.py": RIGHT, "c/HEAD": "", "c/objects/ab/cd": ""}
    teacher = marked({"class.zip": zipped(files)})
    assert marks_of(teacher) == {"a": "10", "b": "10", "c": ""}
    assert "only a git history" in teacher.text
    assert "--" not in teacher.text


def test_every_built_in_assignment_is_offered():
    assert re.findall(r'<option value="([^"]+)"', Visitor("class").html) == [*BUILT_IN]


@pytest.mark.parametrize(
    ("lang", "count", "said"),
    [
        ("en", 2, "0.py and 1.py Remove"),
        ("en", 5, "0.py, 1.py, 2.py and 2 more Remove"),
        ("pt", 5, "0.py, 1.py, 2.py e mais 2 Remover"),
    ],
)
def test_only_the_first_three_chosen_files_are_named(lang, count, said):
    assert said in ready({f"{number}.py": RIGHT for number in range(count)}, lang=lang).text


def test_a_file_is_refused_as_soon_as_it_is_chosen():
    teacher = Visitor("class")
    assert "at most 100 MB" in teacher.send("download", {"huge.zip": None}).text
    half = bytes(desk.LARGEST_OWN_FILES // 2 + 1)
    assert "20 MB together" in teacher.send("own_files", {"a.py": half, "b.py": half}).text
    assert "Two of the files" in teacher.send("download", {"a/x.py": b"", "b/x.py": b""}).text
    assert "Cannot fill in g.csv" in teacher.send("gradebook", {"g.csv": b"a,b\n1,2"}).text
    assert "First choose the students' work" in teacher.send("mark").text


def test_a_browser_that_cannot_keep_the_judge_apart_marks_no_class():
    teacher = ready()
    teacher.can_keep_apart = False
    assert "marks no class" in teacher.send("mark").text
    assert teacher.reply["work"] is None


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_no_sentence_of_the_place_names_an_option(lang):
    class Templates(PageWords):
        def vformat(self, template, *_):
            return template

    words = Templates(lang)
    package = Path(worker.__file__).parents[1]
    parts = [package / name for name in ("classroom", "gradebook", "class_page")]
    files = [*package.glob("*.py"), *(file for part in parts for file in part.glob("*.py"))]
    keys = set(re.findall(r'"(\w+)"', "".join(file.read_text("utf-8") for file in files)))
    keys |= {"bowling_forms", "exercism_form", "plain_kata", "scorer_in_doubt", "no_form_of_ours"}
    assert {"out_of_time", "unclear_names", "gradebook_kept_marks"} <= keys
    # Only an option of the command leads to these.
    keys -= {"no_such_method", "unconfined_as_asked", "unconfined_system"}
    keys -= {"gradebook_no_column", "gradebook_several_columns", "rival_settled_by"}
    assert [key for key in keys if words.knows(key) and re.search(r"--\w", words(key))] == []
