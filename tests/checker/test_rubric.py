"""A whole program's verdict, concept and history, wherever a report is shown."""

import csv
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from ludoteca.checker import History, Report, check
from tests.checker.repositories import git, needs_git

DUE = "dominoes:program"
FUNCTIONS = (Path(__file__).parents[1] / "homework/dominoes_terse.py").read_text("utf-8")
ONE_FUNCTION = "def soma_pecas(pecas):\n    return sum(map(sum, pecas))\n"
GAME = """
from funcoes import *

n = int(input("Quantos jogadores? "))
jogo = inicia_jogo(n, cria_pecas())
maos, monte, mesa = {k: list(v) for k, v in jogo["jogadores"].items()}, [*jogo["monte"]], []
vez = passes = 0
while verifica_ganhador(maos) == -1 and passes < n:
    mao = maos[vez]
    while monte and not posicoes_possiveis(mesa, mao):
        mao.append(monte.pop())
    posicoes = sorted(posicoes_possiveis(mesa, mao))
    passes = 0 if posicoes else passes + 1
    if posicoes:
        print("<i>Mesa</i>", mesa, "Mão", mao)
        i = posicoes[0] if vez else int(input(f"Escolha a peça {posicoes}: "))
        mesa = adiciona_na_mesa(mao.pop(i), mesa)
    vez = (vez + 1) % n
pontos = [soma_pecas(mao) if mao else -1 for mao in maos.values()]
print("Venceu", [j for j in maos if pontos[j] == min(pontos)])
"""
CRASHING = GAME.replace("monte and not", "not")
COMMITS = [("=&a", "2024-03-01"), ("student_b", "2024-03-01"), ("=&a", "2024-03-10")]
# The commits are empty, so they count here, but not toward the concept.
HISTORY = History(
    {"=&a": 2, "student_b": 1}, "2024-03-01", "2024-03-10", 10, 2, concept="I", reason="no_code"
)
pytestmark = [pytest.mark.slow, needs_git]


def hand_in(folder, game=None, commits=()):
    folder.mkdir(parents=True)
    (folder / "funcoes.py").write_text(FUNCTIONS if game else ONE_FUNCTION, "utf-8")
    if game:
        (folder / "jogo.py").write_text(game, "utf-8")
    if commits:
        git(folder, "init")
    for author, day in commits:
        signed = ["--author", f"{author} <{author}@example.org>"]
        git(folder, "commit", "--allow-empty", "-m", "x", *signed, "--date", f"{day}T23:30-0300")
    return folder


def test_the_history_is_read_in_a_folder_a_subfolder_and_a_zip(tmp_path):
    work = hand_in(tmp_path / "student_a/repo", commits=COMMITS)
    git(work, "gc")
    archive = shutil.make_archive(tmp_path / "work", "zip", work.parent)
    for path in (work, work.parent, archive):
        report = check(path, DUE)
        assert report.program.history == HISTORY
    assert Report.from_dict(report.to_dict()) == report


def test_an_enclosing_repository_is_not_the_students(tmp_path):
    course = hand_in(tmp_path / "course", commits=COMMITS)
    work = hand_in(course / "student_a")
    assert check(course / "funcoes.py", DUE).program.history is None
    assert check(work, DUE).program.history is None
    (work / ".git").mkdir()
    assert check(work, DUE).program.history is None


def test_no_git_or_a_damaged_repository_is_no_error(tmp_path, monkeypatch):
    work = hand_in(tmp_path / "student_a", commits=COMMITS)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        without_git = check(work, DUE)
    (work / ".git/objects").rename(work / ".git/lost")
    for report in (without_git, check(work, DUE)):
        assert (report.error, report.mark, report.program.history) == (None, 1, None)


def test_the_repositorys_config_is_never_read(tmp_path):
    work = hand_in(tmp_path / "student_a", commits=COMMITS)
    (work / ".git/config").write_text("[git stops at this line")
    with pytest.raises(subprocess.CalledProcessError):
        git(work, "log")
    assert check(work, DUE).program.history == HISTORY


def test_a_shallow_clone_says_so(tmp_path):
    work = hand_in(tmp_path / "student_a", commits=COMMITS)
    (work / ".git/shallow").write_text(git(work, "rev-parse", "HEAD") + "\n")
    report = check(work, DUE)
    assert (report.program.history.concept, report.program.final_concept) == (None, None)
    assert "No team-work concept is suggested. It is a shallow clone" in repr(report)


def test_a_fault_reaches_the_text_and_the_html(tmp_path):
    report = check(hand_in(tmp_path / "student_a", CRASHING, COMMITS), DUE)
    game = f"{report.program.players} players, after random.seed({report.program.seed})"
    for shown in (repr(report), report._repr_html_()):
        assert "Crash: jogo.py, line 11: IndexError" in shown
        assert "Suggested concept: C. It is only a suggestion" in shown
        assert "commits on 2 of 10 days, from 2024-03-01 to 2024-03-10" in shown
        assert game in shown
        assert "What we typed: " in shown
    assert "> <i>Mesa</i>" in repr(report)
    assert "&lt;i&gt;Mesa" in report._repr_html_()


@pytest.mark.usefixtures("short_trial")
def test_a_class_gets_it_at_the_console_and_in_every_file(console_here, tmp_path):
    hand_in(tmp_path / "class/student_a", GAME)
    hand_in(tmp_path / "class/student_b", CRASHING, COMMITS)
    files = ["--csv", "marks.csv", "--feedback", "pages", "--lang", "pt"]
    screen = console_here("check", "class", "--assignment", DUE, *files)
    index, page = (
        (tmp_path / f"pages/{it}.html").read_text("utf-8") for it in ("index", "student_b")
    )
    for shown in (screen, index):
        assert "Programa: funciona" in shown
        assert "Não atende: joga uma segunda partida, valida o que é digitado" in shown
    for shown in (screen, index, page):
        assert "Erro de execução: jogo.py, linha 11" in shown
        assert "Conceito sugerido: C. É só uma sugestão" in shown
        assert "student_b: 1 commit" in shown
    assert "<i>" not in index + page
    works, crashes = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert ",error,program,suggested_concept," in ",".join(works)
    assert (works["program"], works["shows_hand"], works["visual"]) == ("works", "true", "false")
    assert (crashes["fault"], crashes["git_days"]) == ("crash", "10")
    assert json.loads(crashes["answers"])[0] == crashes["players"]
    assert ",program_notes,team_concept,final_concept," in ",".join(works)
    assert [row["final_concept"] for row in (works, crashes)] == ["", "I"]
    assert crashes["git_commits"] == "'=&a: 2, student_b: 1"


def test_json_has_the_history_and_other_assignments_gain_none_of_its_columns(console, tmp_path):
    hand_in(tmp_path / "work", commits=COMMITS)
    [report] = json.loads(console("check", "work", "--one", "--assignment", DUE, "--json").stdout)
    assert report["program"]["history"] == vars(HISTORY)
    plain = console("check", "work", "--one", "--assignment", "dominoes", "--csv", "marks.csv")
    assert "Program" not in plain.stdout
    assert (
        (tmp_path / "marks.csv")
        .read_text("utf-8-sig")
        .splitlines()[0]
        .endswith('"adiciona_na_mesa","error"')
    )
