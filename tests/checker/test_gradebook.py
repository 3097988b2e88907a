"""`ludoteca check --gradebook`, from a download and an export to the file to upload."""

import json
import re
import shutil
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "python" / "ludoteca" / "samples"
WEEK = ["--assignment", EXAMPLES / "week3.py"]
SAMPLE = ["check", EXAMPLES / "class.zip"]
BOOK = ["--gradebook", "grades.csv"]
RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"


@pytest.fixture(autouse=True)
def export(tmp_path):
    return Path(shutil.copy(EXAMPLES / "grades.csv", tmp_path))


def marks(path):
    return [line.split(",")[-2] for line in path.read_text("utf-8").splitlines()[3:]]


@pytest.mark.slow
def test_the_copy_is_filled_in_and_nothing_is_lost(console, tmp_path, export, write):
    copy = write("grades-marked.csv", "corrected by hand")
    done = console(*SAMPLE, *WEEK, *BOOK, "--json")
    assert marks(copy) == ["20", "8", "0", "0", ""]
    assert export.read_bytes() == (EXAMPLES / "grades.csv").read_bytes()
    assert (tmp_path / "grades-marked-earlier.csv").read_text("utf-8") == "corrected by hand"
    assert (done.returncode, len(json.loads(done.stdout))) == (1, 4)
    assert "no penalty taken:\n  Student, C (103)\n" in done.stderr
    assert "nothing, so their cells were not changed:\n  Student, E (105)\n" in done.stderr


@pytest.mark.slow
def test_moodle_gets_a_comment_and_gives_lateness(console, tmp_path, write):
    write("class/Student A_55_assignsubmission_file/ep.py", RIGHT)
    titles = "Identificador,Nome completo,Status,Nota,Nota máxima,Comentários de feedback\n"
    row = 'Participante 55,Student A,Enviado - 2 horas atrasado,{},"1,00",{}\n'
    write("notas.csv", titles + row.format("", ""))
    done = console("check", "class", *WEEK, "--gradebook", "notas.csv", "--json", "--lang", "pt")
    comment = '"Exercícios corretos: 1 de 2. Por fazer: maior_soma."'
    assert (tmp_path / "notas-marked.csv").read_text("utf-8") == titles + row.format(
        '"0,4"', comment
    )
    assert json.loads(done.stdout)[0]["late"] is True


@pytest.mark.slow
def test_the_export_and_its_copies_stay_out_of_a_students_folder(console, tmp_path, write):
    names = ["grades.csv", "grades-marked.csv", "grades-marked-earlier.csv"]
    for name in names:
        write(f"student_a/{name}", (EXAMPLES / "grades.csv").read_text("utf-8"))
    write("student_a/data.csv", "1,2\n")
    looks = "import os\nif [name for name in os.listdir() if '.csv' in name] == ['data.csv']:\n    "
    write("student_a/ep.py", looks + RIGHT.replace("\n", "\n    "))
    console("check", "student_a", "--one", *WEEK, "--gradebook", "student_a/grades.csv")
    assert marks(tmp_path / "student_a/grades-marked.csv")[0] == "8"


@pytest.mark.slow
def test_a_gradebook_that_takes_no_mark_is_not_called_ready(console, write):
    done = console("check", write("guest.py", RIGHT), *WEEK, *BOOK)
    assert (done.returncode, "ready" in done.stdout) == (2, False)
    assert re.search(r"matches nobody in the gradebook.*:\n  .*guest.py", done.stdout)


@pytest.mark.slow
def test_a_title_that_only_starts_with_the_assignments_name_is_not_taken(console, export):
    export.write_text(export.read_text("utf-8").replace("Week 3", "Week 3 Quiz"), "utf-8")
    done = console(*SAMPLE, *WEEK, *BOOK)
    assert (done.returncode, done.stdout) == (2, "")
    assert '--column: "Week 2 (54)", "Week 3 Quiz (55)"' in done.stderr


@pytest.mark.slow
def test_the_teachers_mark_is_kept_unless_they_say_otherwise(console, export, write, tmp_path):
    export.write_text(export.read_text("utf-8").replace("9.00,,", "9.00,17,"), "utf-8")
    command = ["check", write("student_a.py", RIGHT), *WEEK, *BOOK]
    done = console(*command)
    assert (done.returncode, marks(tmp_path / "grades-marked.csv")[0]) == (1, "17")
    assert "--replace-marks:\n  Student, A (101): has 17, and ours is 8\n" in done.stdout
    assert "ready" not in done.stdout
    done = console(*command, "--replace-marks")
    assert marks(tmp_path / "grades-marked.csv")[0] == "8"
    assert re.search("ready to upload.*\n.*Complete/Incomplete", done.stdout)
    assert "Student, A (101): was 17, now 8" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("titles", "old", "is_said"),
    [
        ("Identificador,Nome completo,Nota,Nota máxima", "9", True),
        ("Identificador,Nome completo,Nota,Nota máxima", "", False),
        ("Identifier,Full name,Grade,Maximum grade", "9", False),
    ],
)
def test_a_translated_moodle_must_be_told_to_replace_marks(console, write, titles, old, is_said):
    write("class/Student A_55_assignsubmission_file/ep.py", RIGHT)
    write("m.csv", f"{titles}\nParticipante55,Student A,{old},10\n")
    done = console("check", "class", *WEEK, "--gradebook", "m.csv", "--replace-marks")
    assert ("tick the option" in done.stdout) == is_said
    assert "Complete/Incomplete" not in done.stdout


@pytest.mark.slow
def test_a_student_in_doubt_is_listed_and_keeps_their_cell(console, write, tmp_path):
    done = console("check", write("a_101_9001_ep.zip", "no zip"), *WEEK, *BOOK, "--replace-marks")
    assert (done.returncode, marks(tmp_path / "grades-marked.csv")) == (1, [""] * 5)
    assert "no mark, so their cells were not changed:\n  Student, A (101)\n" in done.stdout


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--column", "Week 3"], "needs --gradebook"),
        (["--replace-marks"], "needs --gradebook"),
        (BOOK, "needs --assignment"),
        ([*BOOK, "--assignment", "dominoes:program"], "concept"),
        ([*BOOK, "--assignment", "hog"], 'grades.csv: no column for marks is called "hog"'),
        (["--gradebook", "gone.csv", "--assignment", "hog"], "gone.csv"),
        (["--gradebook", EXAMPLES / "class.zip", "--assignment", "hog"], "Cannot fill in"),
        (
            [*BOOK, "--assignment", "hog", "--column", "Week 3", "--csv", "grades-marked.csv"],
            "elsewhere",
        ),
    ],
)
def test_what_cannot_work_is_refused_before_marking(console, tmp_path, options, said):
    done = console(*SAMPLE, *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["grades.csv"]


def test_a_copy_that_cannot_be_written_is_refused_before_marking(console, tmp_path):
    (tmp_path / "grades-marked.csv").mkdir()
    done = console(*SAMPLE, *BOOK, "--assignment", "hog", "--column", "Week 3")
    assert (done.returncode, done.stdout) == (2, "")
    assert "grades-marked.csv" in done.stderr
