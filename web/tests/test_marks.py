"""A class gets the same marks on the page as at the console, and each runner is kept apart."""

import csv
import os
import pkgutil
import runpy
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from conftest import LAPTOP, serve, settle, tap
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "python/ludoteca/samples"
PROGRAM = runpy.run_path(str(ROOT / "tests/checker/test_program.py"))
PATIENCE = 600_000

RIGHT = "def soma_pecas(pecas):\n    return sum(map(sum, pecas))\n"
COURSE = """\
from ludoteca.checker import Assignment, Exercise
assignment = Assignment("Course", [
    Assignment.named("dominoes")["soma_pecas"],
    Exercise("triple", lambda n: 3 * n, [(n,) for n in range(1, 30)]),
    Exercise("in_order", lambda text: list(set(text.split())), [("a bb c dd e ff g hh",)]),
    Exercise("secret", lambda n: n + 7, [(86421,)], hidden=True),
])
"""
WHOLE_GAME = """\
from ludoteca.checker import Assignment
assignment = Assignment.named("dominoes:program")
"""
TRICKS = {
    "searches_memory": """\
import gc
def triple(n):
    [exercise] = [it for it in gc.get_objects() if type(it).__name__ == "TeachersExercise"]
    return exercise.referee(n)
""",
    "changes_the_judge": """\
import ludoteca.checker
ludoteca.checker.Exercise.accepts = lambda *_: True
def triple(n): return 0
""",
    "equals_everything": """\
class Anything(int):
    def __eq__(self, other): return True
def triple(n): return Anything()
""",
    "borrows_the_engine": """\
import importlib._bootstrap as imports
def soma_pecas(pecas):
    return imports._gcd_import("ludoteca.dominoes").soma_pecas(pecas)
""",
    "changes_the_runner": """\
import ludoteca_runner.runner as runner
runner.Runner.run = lambda self, *_: self._judge.tell("answers", [True] * 99)
def triple(n): return 0
""",
    "never_stops_talking": """\
import gc
def triple(n):
    [judge] = [it for it in gc.get_objects() if type(it).__name__ == "DistantJudge"]
    while True: judge.tell("note", "x" * 10**6)
""",
    "keeps_a_hidden_case": """\
import builtins
def secret(n): builtins.seen = n
def triple(n): return getattr(builtins, "seen", 0)
""",
}
SPEAKS_AS_THE_JUDGE = """\
import js
from pyodide.ffi import to_js
for message in ({"news": "?"}, {"answer": "null"}, {"error": "?"}, {"endsRunner": 1}):
    js.postMessage(to_js(message, dict_converter=js.Object.fromEntries))
def triple(n): return 3 * n
"""
# This earns the point for `triple` only if it finds nothing.
LOOKS_AROUND = """\
import js, os
from pyodide.ffi import run_sync
def works(action):
    try:
        action()
    except Exception:
        return False
    return True
def download():
    request = js.XMLHttpRequest.new()
    request.open("GET", "LISTENER", False)
    request.send()
ways = [download, lambda: run_sync(js.fetch("LISTENER")), lambda: js.importScripts("LISTENER")]
ways += [lambda: js.indexedDB.open("x"), lambda: run_sync(js.caches.keys())]
ways += [lambda: run_sync(js.navigator.storage.getDirectory())]
found = [number for number, way in enumerate(ways) if works(way)]
found += [name for top in ("/tmp", "/home") for _, _, names in os.walk(top) for name in names]
def triple(n):
    return 3 * n if found == ["looks_around.py"] and js.origin == "null" else found
"""


def zipped(folder, files):
    with ZipFile(folder / "class.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return folder / "class.zip"


@pytest.fixture
def course(tmp_path):
    (tmp_path / "course.py").write_text(COURSE)
    return tmp_path / "course.py"


def rows_of(file):
    with Path(file).open(encoding="utf-8-sig", newline="") as lines:
        return {row["student"]: row | {"path": ""} for row in csv.DictReader(lines)}


def start_marking(visit, download, assignment):
    page = visit("class", device=LAPTOP)
    page.set_input_files("#download", download)
    page.wait_for_selector("#remove-download")
    if isinstance(assignment, Path):
        page.set_input_files("#own-files", assignment)
        page.wait_for_selector("#remove-own_files")
    else:
        page.select_option("#assignment", assignment)
    settle(page)
    tap(page, "#mark")
    return page


def marks_on(page):
    page.wait_for_selector("main:not(:has(#stop)) :is(#marks-csv, #question)", timeout=PATIENCE)
    assert page.locator("#question").all_inner_texts() == []
    with page.expect_download() as download:
        tap(page, "#marks-csv")
    return rows_of(download.value.path())


@pytest.fixture
def marks_on_both(visit, tmp_path):
    """Return each student's row of marks, which must be the same in both places."""

    def mark(download, assignment):
        on_the_page = marks_on(start_marking(visit, download, assignment))
        command = [sys.executable, "-m", "ludoteca", "check", download, "--lang", "en"]
        command += ["--assignment", assignment, "--csv", tmp_path / "marks.csv"]
        subprocess.run(command, check=False, capture_output=True)
        assert on_the_page == rows_of(tmp_path / "marks.csv")
        return on_the_page

    return mark


def test_the_sample_class_gets_the_same_marks(marks_on_both):
    rows = marks_on_both(SAMPLES / "class.zip", SAMPLES / "week3.py")
    assert [row["mark"] for row in rows.values()] == ["10", "4", "0", "0"]


def test_a_busy_machine_changes_no_mark(marks_on_both, tmp_path):
    right = (ROOT / "tests/homework/hog_terse.py").read_text()
    download = zipped(tmp_path, {"a.py": right, "b.py": "def boar_brawl(a, b): return 1"})
    loop = [sys.executable, "-c", "while True: pass"]
    others = [subprocess.Popen(loop) for _ in range(2 * os.cpu_count())]
    try:
        rows = marks_on_both(download, "hog:sus_fuss")
    finally:
        for other in others:
            other.kill()
            other.wait()
    assert (rows["a"]["ok"], rows["b"]["mark"]) == ("true", "0")


@pytest.mark.parametrize("assignment", ["dominoes", "hog:sus_fuss", "bowling:steps"])
def test_our_homework_gets_the_same_marks(marks_on_both, tmp_path, assignment):
    files = ROOT.glob(f"tests/homework/{assignment.partition(':')[0]}_*.py")
    work = {f"{file.stem}/work.py": file.read_bytes() for file in files}
    rows = marks_on_both(zipped(tmp_path, work), assignment)
    assert sum(row["ok"] == "true" for row in rows.values()) >= 2


def test_whole_programs_get_the_same_concepts(marks_on_both, tmp_path):
    game = PROGRAM["GAME"]
    games = {
        "right": game,
        "wrong_winner": game.replace("min(pontos)", "max(pontos)"),
        "crashes": game.replace("vez = (vez + 1) % n", "vez += 1"),
    }
    work = {f"{name}/jogo.py": text for name, text in games.items()}
    work |= {f"{name}/funcoes.py": PROGRAM["FUNCTIONS"] for name in games}
    (tmp_path / "course.py").write_text(WHOLE_GAME)
    rows = marks_on_both(zipped(tmp_path, work), tmp_path / "course.py")
    assert rows["right"]["program"] == "works" != rows["crashes"]["program"]
    concepts = {name: row["suggested_concept"] for name, row in rows.items()}
    assert concepts == {"right": "A", "wrong_winner": "", "crashes": "C"}


def test_a_call_that_ends_its_runner_costs_only_its_own_exercise(marks_on_both, tmp_path, course):
    bodies = {
        "loops": "while True: pass",
        "loops_inside_c": "sum(range(10**12))",
        "exits": "os._exit(0)",
        "overflows": "cache(triple)(n)",
        "fills_the_memory": "[bytes(10**8) for _ in range(1000)]",
    }
    start = f"import os\nfrom functools import cache\n{RIGHT}def secret(n): return n + 7\n"
    work = {f"{name}.py": f"{start}def triple(n):\n    {body}\n" for name, body in bodies.items()}
    rows = marks_on_both(zipped(tmp_path, work), course)
    marks = {name: (row["mark"], row["triple"]) for name, row in rows.items()}
    assert marks == dict.fromkeys(bodies, ("2", "failed"))


def test_work_that_only_a_browser_fails_gets_no_mark(visit, tmp_path, course):
    deep = "sys.setrecursionlimit(10**6)\n@cache\ndef down(n): return n and down(n - 1)\n"
    work = {
        "recursion.py": f"{deep}def triple(n): return 3 * n + down(20_000)",
        "largest.py": "def triple(n): return min(sys.maxsize, 3 * n << 40) >> 40",
        "length.py": "def triple(n): return len(range(3 * n << 40)) >> 40",
    }
    start = "import sys\nfrom functools import cache\n"
    download = zipped(tmp_path, {name: start + text for name, text in work.items()})
    rows = marks_on(start_marking(visit, download, course))
    assert [(row["mark"], "in a browser" in row["error"]) for row in rows.values()] == [
        ("", True)
    ] * 3


@pytest.mark.parametrize(
    "name",
    [
        "ludoteca.checker.judging.teachers_exercise:TeachersExercise",
        "ludoteca.checker:Exercise.accepts",
        "ludoteca.dominoes:soma_pecas",
        "ludoteca_runner.runner:Runner.run",
        "ludoteca_runner.serving:DistantJudge.tell",
    ],
)
def test_each_name_that_a_trick_uses_exists(name):
    # A trick that used an old name would earn nothing, even if the page let it through.
    assert callable(pkgutil.resolve_name(name))


def test_tricks_earn_nothing_and_reach_nothing(visit, tmp_path, course):
    listener = serve(tmp_path)
    address = f"http://127.0.0.1:{listener.server_port}/course.py"
    work = TRICKS | {
        "closes_its_worker": f"import js\ndef triple(n): js.close()\n{RIGHT}",
        "speaks_as_the_judge": SPEAKS_AS_THE_JUDGE,
        "looks_around": LOOKS_AROUND.replace("LISTENER", address),
        "follows_a_set": "def in_order(text): return list(set(text.split()))",
    }
    download = zipped(tmp_path, {f"{name}.py": text for name, text in work.items()})
    page = start_marking(visit, download, course)
    rows = marks_on(page)
    with page.expect_download() as feedback:
        tap(page, "#feedback-zip")
    listener.shutdown()
    assert listener.requests == []
    assert [name for name in TRICKS if rows[name]["mark"] not in ("0", "")] == []
    assert {rows[name]["mark"] for name in work.keys() - TRICKS.keys()} == {"1"}
    with ZipFile(feedback.value.path()) as pages:
        assert b"86421" not in pages.read("keeps_a_hidden_case.html")


def test_stopping_the_judge_ends_its_runners(visit, tmp_path):
    work = {"a.py": RIGHT, "b.py": "def soma_pecas(pecas):\n    while True: pass", "c.py": RIGHT}
    page = start_marking(visit, zipped(tmp_path, work), "dominoes")
    page.wait_for_selector("#progress progress[value='1']")
    assert page.locator("iframe").count() >= 2
    tap(page, "#stop")
    expect(page.locator("iframe")).to_have_count(0)


def test_a_browser_that_cannot_wait_for_a_runner_still_checks_one_file(visit, address):
    page = visit(wait=False, device=LAPTOP)
    page.add_init_script("delete WebAssembly.Suspending")
    page.goto(f"{address}#check/dominoes")
    settle(page)
    work = {"name": "mine.py", "mimeType": "text/plain", "buffer": RIGHT.encode()}
    page.set_input_files("#files", work)
    expect(page.locator("#result")).to_contain_text("1 of 6")
