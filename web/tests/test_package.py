"""The built wheel, in Pyodide under Node, gives what the package gives on this machine."""

import json
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from os import environ
from pathlib import Path
from zipfile import ZipFile

import pytest

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CACHE = Path(environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
TOOLS = Path(environ.get("LUDOTECA_WEB_TOOLS") or CACHE / "ludoteca-web")
HOMEWORK = sorted(ROOT.glob("tests/homework/*.py"))
PROGRAM = runpy.run_path(str(ROOT / "tests/checker/test_program.py"))

RIGHT = "def soma_pecas(pecas):\n    return sum(map(sum, pecas))\n"
ENDLESS = f"""\
def cria_pecas():
    while True:
        try:
            while True: pass
        except BaseException:
            pass
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
def inicia_jogo(n, pecas):
    return fib(90)
def verifica_ganhador(maos):
    return verifica_ganhador(maos)
def posicoes_possiveis(mesa, pecas):
    import os
    os._exit(1)
{RIGHT}"""
RUNAWAY = f"""\
import sys
sys.setrecursionlimit(100_000)
def cria_pecas():
    return cria_pecas()
{RIGHT}"""
UNTIDY = """\
import builtins, math, os, random, sys
from helper import soma_pecas
os.chdir("..")
os.environ["NAME"] = "Ana"
sys.path.insert(0, ".")
sys.stdout = None
sys.setrecursionlimit(2000)
random.seed(1)
random.randint = builtins.answer = math.pi = 3
"""
MISTAKEN = """\
from ludoteca.checker import Assignment, Exercise
import json
class Mine(Exercise):
    def accepts(self, arguments, expected, got):
        return got == expected or json.loads("?")
assignment = Assignment("Mine", [Mine("soma_pecas", lambda pecas: 1, [([],)])])
"""
CELLS = [{"cell_type": "code", "source": text} for text in ("%time x = 1", "input()", RIGHT)]
FILES = {
    "endless.py": ENDLESS,
    "runaway.py": RUNAWAY,
    "untidy/main.py": UNTIDY + "def cria_pecas(): return []",
    "untidy/helper.py": RIGHT,
    "mistaken.py": MISTAKEN,
    "notebook.ipynb": json.dumps({"cells": CELLS, "nbformat": 4}),
    "broken.py": "def soma_pecas(pecas:\n",
    "threads.py": f"import threading\nthreading.Thread(target=print).start()\n{RIGHT}",
    "library.py": "import numpy\ndef soma_pecas(pecas): return int(numpy.sum(pecas))",
    "game/funcoes.py": PROGRAM["FUNCTIONS"],
    "game/jogo.py": PROGRAM["GAME"],
    "repository/funcoes.py": RIGHT,
    "repository/.git/HEAD": "ref: refs/heads/main\n",
}
CHECKS = [
    *(path.name for path in HOMEWORK),
    *("endless.py", "broken.py dominoes", "notebook.ipynb", "notebook.ipynb week3.py"),
    *("ana.zip dominoes", "game dominoes:program"),
]
# These must come out differently. A browser has no threads, no git, and a smaller stack.
UNLIKE = ["threads.py", "library.py", "repository dominoes:program", "runaway.py"]
USES = ["deals", "dice", "simulations", "tournaments", "expert", "console_game", "sheets"]
USES += ["live_objects", "untidy_work", "teachers_mistake"]


def lay_out(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    samples = ROOT / "python/ludoteca/samples"
    examples = [samples / "week3.py", samples / "league.csv", HERE / "scenarios.py"]
    for path in [*HOMEWORK, *examples, *ROOT.glob("tests/bowling/workbooks/league.*")]:
        shutil.copy(path, folder)
    with ZipFile(folder / "ana.zip", "w") as archive:
        archive.writestr("ana/funcoes.py", PROGRAM["FUNCTIONS"])
    (folder / "checks.json").write_text(json.dumps(CHECKS + UNLIKE), "utf-8")
    return folder


def pack_libraries(folder):
    """The page needs no rich, so that comes from this machine. It is all Python."""
    packages = [TOOLS / "libraries" / "chardet"]
    for name in ("rich", "pygments", "markdown_it", "mdurl"):
        packages.append(Path(find_spec(name).origin).parent)
    with ZipFile(folder / "libraries.zip", "w") as archive:
        for package in packages:
            for file in package.rglob("*"):
                if "__pycache__" not in file.parts:
                    archive.write(file, file.relative_to(package.parent))


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """What each scenario gave on this machine, and what it gave in Pyodide."""
    wheel = max(ROOT.glob("dist/*wasm32.whl"), default=None)
    assert wheel, "Build the wheel first, with `make web`."
    here, there = (lay_out(tmp_path_factory.mktemp(name)) for name in ("here", "there"))
    pack_libraries(there)
    pyodide = TOOLS / "js" / "node_modules" / "pyodide"
    with subprocess.Popen([sys.executable, "scenarios.py"], cwd=here):
        command = ["node", HERE / "run_in_pyodide.mjs", pyodide, wheel, there]
        subprocess.run(command, check=True, timeout=600)
    return [json.loads((folder / "results.json").read_text("utf-8")) for folder in (here, there)]


@pytest.mark.parametrize("name", USES + CHECKS)
def test_pyodide_gives_what_this_machine_gives(results, name):
    here, there = results
    assert "raised" not in there[name], there[name]["raised"]
    assert there[name] == here[name]


def test_each_endless_exercise_fails_alone(results):
    verdicts = [result[0] for result in results[1]["endless.py"]["results"].values()]
    assert sorted(verdicts) == ["failed"] * 4 + ["passed"]


def test_a_simulation_shows_its_progress(results):
    has_reached_its_end, _ = results[1]["simulations"]
    assert has_reached_its_end


def test_untidy_work_leaves_python_as_it_was(results):
    report, is_as_it_was = results[1]["untidy_work"]
    assert report["results"]["soma_pecas"][0] == "passed"
    assert is_as_it_was


def test_a_teachers_mistake_gives_no_mark(results):
    report = results[1]["teachers_mistake"]
    assert report["mark"] is None
    assert "JSONDecodeError" in report["error"]


def test_a_whole_program_is_played(results):
    assert results[1]["game dominoes:program"]["program"][0] == "works"


def test_work_that_needs_a_thread_gets_no_mark(results):
    report = results[1]["threads.py"]
    assert report["mark"] is None
    assert "more than Python has in a browser" in report["error"]


def test_work_that_fails_without_a_library_gets_no_mark(results):
    report = results[1]["library.py"]
    assert report["mark"] is None
    assert "'numpy', which is not here" in report["error"]


def test_a_raised_recursion_limit_does_not_end_python(results):
    verdicts = results[1]["runaway.py"]["results"]
    assert (verdicts["cria_pecas"][0], verdicts["soma_pecas"][0]) == ("failed", "passed")


def test_the_report_says_that_git_is_missing(results):
    assert "cannot run git" in results[1]["repository dominoes:program"]["notes"][-1]


def test_nothing_is_confined(results):
    assert results[1]["confinement"] == "none"
