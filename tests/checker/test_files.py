"""Files as students hand them in, and whole classes of them."""

import csv
import json
import sys

import pytest

import ludoteca

pytestmark = pytest.mark.slow

SUM = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
WINNER = "def verifica_ganhador(maos):\n    return next((i for i in maos if not maos[i]), -1)\n"


def notebook(*sources):
    return json.dumps({"cells": [{"cell_type": "code", "source": source} for source in sources]})


@pytest.mark.parametrize(
    "noise",
    [
        "nome = input('Nome? ')\nprint(nome)\n",
        "while True:\n try:\n  n = int(input())\n  break\n except:\n  print('?')\n",
        "while True:\n    print('x' * 1000)\n",
        "import time\ntime.sleep(3600)\n",
        "exit()\n",
        "import os\nos._exit(1)\n",
        "import threading\nthreading.Thread(target=threading.Event().wait).start()\n",
        "from cores import Cor\nfrom ucb import main\n@main\ndef run(): print(Cor.AZUL + 'x')\n",
        "open('jogo.log', 'w').write('x')\n",
        "if 'soma_pecas' in dir():\n    soma_pecas = soma_pecas([])\n",
    ],
)
@pytest.mark.usefixtures("short_limits")
def test_what_runs_at_import_does_not_hide_right_work(write, tmp_path, noise):
    report = ludoteca.check(write("domino.py", SUM + noise + WINNER))
    assert report.named("passed") == ["verifica_ganhador", "soma_pecas"]
    assert [path.name for path in tmp_path.iterdir()] == ["domino.py"]


@pytest.mark.parametrize(
    ("body", "got"),
    [
        ("while True: pass", "endless loop"),
        ("return sum(range(10**15))", "endless loop"),
        ("return soma_pecas(pecas)", "RecursionError"),
        ("__import__('os')._exit(0)", "crash"),
        pytest.param(
            "return bytearray(3 << 30)",
            "MemoryError",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS"),
        ),
    ],
)
@pytest.mark.usefixtures("short_limits")
def test_a_hang_or_a_crash_costs_one_exercise_and_names_the_call(write, body, got):
    source = f"def soma_pecas(pecas):\n    if not pecas: return 0\n    {body}\n{WINNER}"
    results = ludoteca.check(write("domino.py", source)).results
    assert (results["verifica_ganhador"].status, results["soma_pecas"].call) == (
        "passed",
        "soma_pecas([[0, 0]])",
    )
    assert got in results["soma_pecas"].got


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1", "utf-16"])
def test_files_as_editors_save_them(write, encoding):
    source = f"# -*- coding: utf-8 -*-\n# Dominó\n{SUM.replace('a + b for a, b', 'é + b for é, b')}"
    assert ludoteca.check(write("dominó (1).py", source, encoding=encoding, newline="\r\n")).ok


def test_a_syntax_error_names_its_line(write):
    report = ludoteca.check(write("hog.py", "x = 1\ndef play(:\n"), assignment="hog", lang="pt")
    assert report.error.startswith("hog.py, linha 2: erro de sintaxe")
    assert len(report.named("unwritten")) == 11


def test_a_notebook_with_magics_a_broken_cell_and_a_second_try(write):
    cells = [
        "%matplotlib inline\n!ls",
        "def soma_pecas(pecas): return 0",
        "oops(",
        "%%time\n" + SUM,
    ]
    report = ludoteca.check(write("work.ipynb", notebook(*cells)))
    assert report.ok
    assert "code cell 3" in report.notes[0]
    assert "damaged" in ludoteca.check(write("bad.ipynb", "{")).error


def test_a_students_files_are_taken_together(write, tmp_path):
    write("ana/ajuda.py", "input()\ndef valor(peca): return sum(peca)\n")
    write(
        "ana/src/ganhador.py", WINNER.replace("not maos[i]", "not maos[i] and not soma_pecas([])")
    )
    write(
        "ana/funcoes.py",
        "from ajuda import *\ndef soma_pecas(pecas): return sum(map(valor, pecas))\n",
    )
    write("ana/rascunho.py", "this is no Python")
    assert ludoteca.check(tmp_path / "ana").named("passed") == ["verifica_ganhador", "soma_pecas"]


def test_a_broken_file_in_a_folder_is_an_error_but_the_others_are_checked(write, tmp_path):
    write("ana/soma.py", SUM)
    write("ana/ganhador.py", "def verifica_ganhador(:")
    report = ludoteca.check(tmp_path / "ana")
    assert (report.ok, report.named("passed")) == (False, ["soma_pecas"])
    assert report.error.startswith("ganhador.py, line 1")


def test_a_class_gets_one_row_per_submission(write, console, tmp_path):
    write("good.py", "import dice\n" + SUM + WINNER)
    write("dice.py", "six_sided = 6\n")
    write("=HYPERLINK(1).py", SUM.replace("a + b", "a"))
    write("bia/main.py", SUM + WINNER)
    write("empty.py", "")
    write("caio.docx", "")
    done = console("check", ".", "--json", "--csv", "marks.csv")
    reports = {
        report["path"]: (report["ok"], bool(report["error"])) for report in json.loads(done.stdout)
    }
    assert reports == {
        "=HYPERLINK(1).py": (False, False),
        "bia": (True, False),
        "empty.py": (False, True),
        "good.py": (True, False),
    }
    assert (done.returncode, "caio.docx" in done.stderr) == (1, True)
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert rows[0][:4] == ["student", "id", "mark", "out_of"]
    assert rows[0][4:] == [
        "path",
        "ok",
        "passed",
        "exercises",
        "verifica_ganhador",
        "soma_pecas",
        "error",
    ]
    assert rows[1] == [
        "'=HYPERLINK(1)",
        "",
        "0",
        "2",
        "'=HYPERLINK(1).py",
        "false",
        "0",
        "2",
        "unwritten",
        "failed",
        "",
    ]
    assert "passed everything: 2 of 4" in console("check", ".").stdout


def test_the_command_renames_and_keeps_a_students_text_from_the_terminal(write, console):
    write("work.py", "def somar(pecas):\n    raise ValueError('\\x1b[2J[bold]')\n")
    done = console("check", "work.py", "--name", "soma_pecas=somar")
    assert "call:     somar([])" in done.stdout
    assert r"ValueError: \x1b[2J[bold] (line 2)" in done.stdout
    for arguments in (
        ["missing.py"],
        ["work.py", "--name", "somar"],
        ["work.py", "--csv", "work.py"],
    ):
        assert console("check", *arguments).returncode == 2


def test_rate_gives_exact_win_rates_and_five_habits_on_one_screen(write, console):
    write("hog.py", "from dice import six_sided\ninput()\ndef final_strategy(a, b): return 5\n")
    done = console("hog", "rate", "hog.py")
    assert "always_roll(6) 53.1813% 45.1140% 49.1476%" in " ".join(done.stdout.split())
    assert done.stdout.partition("Loses")[2].count("%") == 5
    lines = done.stdout.splitlines()
    assert len(lines) < 24
    assert max(map(len, lines)) <= 80
    assert "##" in "".join(lines[-11:])
    worst = ludoteca.hog.advice(5)
    cost = sum(it.cost for it in worst if it.best_dice == 0)
    assert [*lines[6].split()[2:4], lines[6].split()[-1]] == ["5", "0", f"{cost:.2%}"]


def test_rate_takes_another_terms_rules(write, console):
    write("hog.py", "def final_strategy(a, b): return 0")
    done = console("hog", "rate", "hog.py", "--zero-dice", "pig_tail", "--goal", 7)
    rate = ludoteca.hog.win_rate(0, 6, goal=7, zero_dice="pig_tail")
    assert f"{rate.mean:.4%}" in done.stdout


@pytest.mark.parametrize(
    ("answer", "position"),
    [
        ("random.choice([0, 6])", "("),
        ("random.SystemRandom().choice([0, 6]) if (a, b) == (37, 58) else 4", "(37, 58)"),
        ("int((a, b) == (9, 2) and random.random() < 0.005)", "(9, 2)"),
        ("os.urandom(1)[0] % 11 if (a, b) == (99, 0) else 4", "(99, 0)"),
        ("ROLLED_ONCE[a]", "("),
        ("next(CALLS) % 2", "("),
    ],
)
def test_rate_refuses_a_strategy_whose_answer_changes(write, console, answer, position):
    source = "import itertools, os, random\nCALLS = itertools.count()\n"
    source += "ROLLED_ONCE = random.choices(range(11), k=100)\n"
    write("hog.py", f"{source}def final_strategy(a, b): return {answer}")
    done = console("hog", "rate", "hog.py")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"hog.py: final_strategy{position}" in done.stderr
    assert "when asked again" in done.stderr


def test_a_draw_that_changes_no_answer_is_no_fault(write, console):
    write("hog.py", "import random\ndef final_strategy(a, b): return random.choice([5, 5])")
    assert "49.1476%" in console("hog", "rate", "hog.py").stdout


def test_a_files_strategy_may_be_the_opponent(write, console):
    write("mine.py", "def final_strategy(a, b): return 0")
    options = ["--opponent", "mine.py", "--zero-dice", "pig_tail"]
    shown = console("hog", *options, typed=["0"]).stdout
    assert "Opponent: mine.py." in shown
    assert (
        "Bot rolls 0 dice.\nPig Tail: 1 has tens digit 0 and ones digit 1; 2 × (1 - 0) + 1 = 3."
        in shown
    )


@pytest.mark.usefixtures("short_limits")
def test_rate_waits_for_a_table_that_is_built_at_import(write, console_here):
    busy = "import time\nwhile time.process_time() < 0.6: pass\nelse: DICE = 5\n"
    write("hog.py", busy + "def final_strategy(a, b): return DICE")
    assert "49.1476%" in console_here("hog", "rate", "hog.py", "--lang", "en")


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("", "no function named final_strategy"),
        ("def final_strategy(a, b): return b", "returned 11 at (0, 11)"),
        (
            "def final_strategy(a, b): return exit() if a == 7 else 4",
            "final_strategy(7, 0) gave a call to exit()",
        ),
    ],
)
def test_rate_explains_a_bad_file(write, console, source, complaint):
    done = console("hog", "rate", write("hog.py", source))
    assert done.returncode == 2
    assert complaint in done.stderr


def test_a_broken_helper_is_named_and_costs_only_what_needs_it(write):
    write("ajuda.py", "def valor(:")
    report = ludoteca.check(write("work.py", "import ajuda\n" + SUM))
    assert report
    assert report.notes[0].startswith("ajuda.py, line 1: syntax error")


def test_an_answer_that_crashes_as_it_is_shown_costs_its_exercise(write):
    crash = "import os\nclass Odd:\n    def __repr__(self): os._exit(1)\n"
    report = ludoteca.check(write("a.py", crash + "def soma_pecas(p): return Odd()"), "dominoes")
    assert (report.mark, report.out_of) == (0, 6)
    assert "crash" in report.results["soma_pecas"].got
