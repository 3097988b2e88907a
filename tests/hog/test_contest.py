import csv
import json
import zipfile

import pytest

from ludoteca import hog


def entry(dice):
    return f"import random\ndef final_strategy(a, b):\n    return {dice}\n"


@pytest.mark.slow
def test_every_student_is_ranked_or_refused_with_a_cause(console, write, tmp_path):
    files = {
        "=six.py": entry(6),
        "also_six/hog.py": entry(6),
        "one.py": entry(1),
        "eleven.py": entry(11),
        "lucky.py": entry("random.randint(1, 9)"),
        "broken.py": "def final_strategy(:",
        "empty.py": "",
        "copier.py": "from one import final_strategy",
        "caller.py": "import also_six.hog\n" + entry("also_six.hog.final_strategy(a, b)"),
    }
    for name, text in files.items():
        write(f"class/{name}", text)
    done = console("hog", "contest", "class", "--goal", 20, "--json", "--csv", "out.csv")
    ranking, refused = json.loads(done.stdout).values()
    assert (done.returncode, ranking) == (1, ["=six", "also_six", "one"])
    assert sorted(refused) == ["broken", "caller", "copier", "eleven", "empty", "lucky"]
    assert "syntax error" in refused["broken"]
    assert "asked again" in refused["lucky"]
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["rank"] for row in rows] == ["1", "1", "3", *[""] * 6]
    assert (rows[0]["student"], rows[3]["error"]) == ("'=six", refused["broken"])


@pytest.mark.slow
def test_a_sites_zip_is_ranked_under_the_given_rules(console, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as download:
        download.writestr("zero_101_5001_hog.py", entry(0))
        download.writestr("four_102_5002_hog.py", "from mine import DICE\n" + entry("DICE"))
        download.writestr("four_102_5003_mine.py", "DICE = 4")
        download.writestr("essay_103_5004_hog.pdf", "")
    done = console("hog", "contest", "all.zip", "--goal", 30, "--bonus", "none")
    rate = hog.tournament({"a": 4, "b": 0}, goal=30, bonus=None).win_rate("a", "b")
    assert [f"{rate:.4%}" in line for line in done.stdout.splitlines() if "four" in line] == [True]
    assert "essay: it has no function named final_strategy" in done.stdout


@pytest.mark.slow
def test_an_entry_for_another_terms_rules_plays_and_is_named(console, write):
    functions = {"a": "tail_points", "b": "sus_points", "c": "fuzzy_points", "d": "free_bacon"}
    for student, name in functions.items():
        write(f"class/{student}.py", f"{entry(4)}def {name}(score):\n    return 1\n")
    done = console("hog", "contest", "class", "--goal", 10, "--bonus", "fuzzy_factors", "--json")
    assert (done.returncode, json.loads(done.stdout)["ranking"]) == (0, list(functions))
    said = " ".join(done.stderr.split())
    named = [key for key, name in functions.items() if f"{key}: The function {name}" in said]
    assert named == ["a", "b", "d"]
    assert "--zero-dice pig_tail" in said
    assert "Pig Tail" in console("hog", "rate", "class/a.py", "--goal", 10).stderr


@pytest.mark.slow
@pytest.mark.parametrize(("dice", "ranking"), [(4, ["only"]), (11, [])])
def test_a_class_of_one(console, write, dice, ranking):
    done = console("hog", "contest", write("only.py", entry(dice)), "--goal", 10, "--json")
    assert json.loads(done.stdout)["ranking"] == ranking


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--csv", "a.py"], "would be overwritten"),
        (["--csv", "b.xlsx"], "end the name in .csv"),
        (["--goal", 0], "at least 1, not 0"),
    ],
)
def test_a_teachers_slip_is_refused_first_and_costs_no_file(console, write, options, complaint):
    homework = write("a.py", entry(4))
    done = console("hog", "contest", homework, *options)
    assert (done.returncode, done.stdout, homework.read_text()) == (2, "", entry(4))
    assert complaint in done.stderr
