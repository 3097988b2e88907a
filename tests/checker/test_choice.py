"""Which of a student's definitions counts, how their files import, and what is passed over."""

import json

import pytest

import ludoteca

RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
WRONG = RIGHT.replace("a + b for", "a for")
TOTAL = RIGHT.replace("soma_pecas", "total")
WINNER = "def verifica_ganhador(maos):\n    return next((i for i in maos if not maos[i]), -1)\n"
GAME = "n = input()\nsoma_pecas([])\nverifica_ganhador({})\n"


@pytest.fixture
def check(write, tmp_path):
    def check(files, *options):
        for name, text in files.items():
            write(name, text)
        return ludoteca.check(tmp_path, *options)

    return check


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "judged"),
    [
        ({"jogo.py": "import f\n" + GAME, "f.py": WRONG, "teste.py": RIGHT}, "f.py"),
        ({"jogo.py": "from f import *\n" + WRONG + GAME, "f.py": RIGHT}, "jogo.py"),
        ({"jogo.py": "from a import soma_pecas\n", "a.py": WRONG, "b.py": RIGHT}, "a.py"),
        ({"jogo.py": WRONG + GAME, "f.py": RIGHT, "test_f.py": "import f"}, "jogo.py"),
        ({"ep.py": RIGHT + GAME, "ep (2).py": WRONG, "ep (10).py": WRONG}, "ep (10).py"),
        ({"ep_2024-03-09.py": RIGHT, "ep_2024-03-10.py": WRONG}, "ep_2024-03-10.py"),
        ({"ep.py": WRONG, "rascunho.py": RIGHT}, "ep.py"),
        ({"Soma das peças": RIGHT}, "Soma das peças"),
    ],
    ids=range(8),
)
def test_the_definition_that_counts_is_named_with_its_rivals(check, files, judged):
    report = check(files)
    result = report.results["soma_pecas"]
    assert (result.file, result.status == "passed") == (judged, RIGHT in files[judged])
    rivals = [name for name, text in files.items() if "def soma" in text and name != judged]
    assert all(name in report.notes[0] for name in rivals)


@pytest.mark.slow
@pytest.mark.parametrize("assignment", [None, "hog", "hog:sus_fuss"])
def test_the_latest_attempt_at_the_assignments_own_file_counts(check, assignment):
    right = "def always_roll(n):\n    return lambda score, opponent_score: n\n"
    files = {"hog.py": right, "hog (2).py": right.replace(": n", ": 5"), "other.py": right}
    report = check(files | {"game.py": "import hog, other"}, assignment)
    assert report.results["always_roll"].file == "hog (2).py"


def test_a_draft_does_not_stand_in_for_a_broken_file_that_the_program_imports(check):
    report = check({"jogo.py": "from f import *", "f.py": RIGHT + "(", "old.py": RIGHT})
    assert not report
    assert report.error.startswith("f.py, line 3")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "helper"),
    [
        ("from code import total", "code.py"),
        ("from random import total", "random.py"),
        ("import lib.util; total = lib.util.total", "lib/util.py"),
        ("from lib import total", "lib/__init__.py"),
        ("from .lib.util import total", "lib/util.py"),
        ("import sys; sys.path.append('src'); from util import total", "src/util.py"),
    ],
)
def test_a_students_modules_import_each_other(check, line, helper):
    report = check({"f.py": f"{line}\ndef soma_pecas(p): return total(p)", helper: TOTAL})
    assert (report.ok, report.notes) == (True, [])


def test_a_file_that_imports_its_own_name_gets_the_library(check):
    assert check({"math.py": "import math\ndef soma_pecas(p): return math.fsum(map(sum, p))"})


@pytest.mark.slow
def test_every_file_that_could_not_be_read_is_named(check):
    unread = {"jogo.py": "print((", "old.ipynb": "{", "Main.java": "class Main {}"}
    report = check({"f.py": RIGHT, "README.md": "Hello"} | unread)
    assert report
    assert [any(name in note for note in report.notes) for name in unread] == [True] * 3
    assert "README" not in repr(report)


@pytest.mark.slow
def test_accents_and_case_do_not_matter_and_a_near_miss_is_named(check):
    work = RIGHT.replace("soma_pecas", "Soma_Peças") + WINNER.replace("ganhador", "ganhadores")
    results = check({"f.py": work}, "dominoes").results
    assert results["soma_pecas"].status == "passed"
    assert (
        "verifica_ganhadores; did you mean verifica_ganhador?" in results["verifica_ganhador"].hint
    )


@pytest.mark.slow
def test_with_no_path_the_folder_is_one_students(write, console):
    write("soma.py", RIGHT)
    write("ganhador.py", WINNER)
    for arguments in ([], [".", "--one"]):
        [report] = json.loads(console("check", *arguments, "--json").stdout)
        assert [it["file"] for it in report["results"].values()] == ["ganhador.py", "soma.py"]
