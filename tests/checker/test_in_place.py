"""Checking with no other process, as in a browser. web/tests/test_package.py uses a real one."""

import builtins
import itertools
import math
import os
import random
import signal
import subprocess
import sys
import threading
import warnings
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from unittest.mock import MagicMock

import pytest

from ludoteca import check
from ludoteca_runner import browser
from ludoteca_runner.guard import Stopped

RIGHT = "def soma_pecas(pecas):\n    return sum(map(sum, pecas))\n"
HAS_MONITORING = hasattr(sys, "monitoring")
needs_monitoring = pytest.mark.skipif(not HAS_MONITORING, reason="it came in Python 3.12")


@pytest.fixture(autouse=True)
def as_in_a_browser(monkeypatch):
    """A browser has no thread and no process, so a check that starts one must fail here too."""

    def refuse(*arguments, **options):
        pytest.fail("a browser cannot start this")

    monkeypatch.setattr(browser, "IN_BROWSER", True)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    monkeypatch.setattr(subprocess.Popen, "__init__", refuse)
    if not HAS_MONITORING:
        # The browser's own guard still runs, but this Python tells it of no jump and no call.
        monitoring = MagicMock(get_tool=lambda tool: None)
        monkeypatch.setattr(sys, "monitoring", monitoring, raising=False)


def guarded(action, seconds):
    with browser.BrowserGuard() as guard:
        return guard.run(action, seconds)


def state():
    lists = [sys.path, sys.meta_path, sys.path_hooks, warnings.filters]
    return [
        *(Path.cwd(), dict(os.environ), sys.stdout, sys.stdin, sys.getrecursionlimit(), os._exit),
        *(random.getstate(), random.randint, math.pi, dict(vars(builtins)), *map(list, lists)),
        signal.getsignal(signal.SIGINT),
        [name for name in sys.modules if name.startswith(("homework_", "helper", "invented"))],
    ]


@pytest.mark.parametrize(
    "statement",
    [
        "os.chdir('..')",
        "os.environ['NAME'] = 'Ana'",
        "sys.path.insert(0, 'elsewhere')",
        "sys.meta_path.append(sys.meta_path[0])",
        "sys.stdout = sys.stdin = None",
        "sys.setrecursionlimit(5000)",
        "sys.modules['invented'] = 1",
        "random.seed(1)",
        "random.randint = math.pi = builtins.answer = 3",
        "warnings.simplefilter('ignore')",
        "importlib.import_module('helper')",
    ],
)
def test_what_the_work_changes_is_put_back(write, statement):
    write("ana/helper.py", "")
    imports = "import builtins, importlib, math, os, random, sys, warnings"
    work = write("ana/work.py", f"{imports}\n{statement}\n{RIGHT}")
    check(write("first.py", RIGHT))
    before = state()
    report = check(work.parent)
    assert (report.mark, report.notes) == (1, [])
    assert state() == before


@pytest.mark.slow
def test_the_work_runs_here_on_a_copy_with_no_warning(write):
    work = write(
        "a.py", f"import os\nassert os.getpid() == {os.getpid()}\nos.remove('a.py')\n{RIGHT}"
    )
    with warnings.catch_warnings(action="error"):
        report = check(work)
    assert (report.mark, report.notes, report.confinement) == (1, [], "none")
    assert work.exists()


def test_an_edited_helper_is_read_again(write):
    work = write("ana/a.py", "import importlib\nadd = importlib.import_module('helper').add")
    write("ana/a.py", f"{work.read_text()}\ndef soma_pecas(pecas): return add(map(add, pecas))")
    marks = []
    for function in ("len", "sum"):
        write("ana/helper.py", f"add = {function}")
        marks.append(check(work.parent).mark)
    assert marks == [0, 1]


def test_the_users_own_modules_are_hidden_and_then_given_back(write, monkeypatch, tmp_path):
    solution = ModuleType("solution")
    exec(RIGHT, vars(solution))
    solution.__file__ = str(tmp_path / "solution.py")
    monkeypatch.setitem(sys.modules, "solution", solution)
    code = "import solution\ndef soma_pecas(pecas): return solution.soma_pecas(pecas)"
    assert check(write("ana/a.py", code)).error.count("'solution', which is not here") == 1
    assert sys.modules["solution"] is solution


def test_ending_the_process_fails_one_exercise(write):
    report = check(write("a.py", f"import os\ndef cria_pecas(): os._exit(1)\n{RIGHT}"))
    assert (report.named("failed"), report.named("passed")) == (["cria_pecas"], ["soma_pecas"])


def test_a_statement_that_fills_the_memory_leaves_no_trace(write):
    code = "extra = 0\nif True:\n    extra = 1\n    raise MemoryError\n"
    report = check(write("a.py", f"{code}{RIGHT.rstrip()} + extra"))
    assert report.mark == 1
    assert "line 2" in report.notes[0]


def test_the_users_interrupt_is_not_the_students_fault(write):
    work = write("a.py", f"import signal\nsignal.raise_signal(signal.SIGINT)\n{RIGHT}")
    # Tests that run in the background inherit this signal as ignored.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            check(work)
    finally:
        signal.signal(signal.SIGINT, usual)


@pytest.mark.parametrize(("lang", "word"), [("en", "browser"), ("pt", "navegador")])
def test_work_that_needs_a_thread_gets_no_mark(write, lang, word):
    work = write("a.py", """def soma_pecas(pecas): raise RuntimeError("can't start new thread")""")
    report = check(work, lang=lang)
    assert (report.mark, report.traceback) == (None, None)
    assert word in report.error


@needs_monitoring
@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "return n < 90 and [f(n + 1), f(n + 1)]",
        "while True:\n  try:\n   while True: pass\n  except: pass",
        "try: f(n)\n except: f(n)",
        "import itertools, statistics; statistics.mean(itertools.count())",
    ],
)
def test_endless_code_is_stopped(body):
    scope = {}
    exec(f"def f(n):\n {body}", scope)
    with pytest.raises(Stopped):
        guarded(lambda: scope["f"](0), 0.01)
    assert "ludoteca" not in map(sys.monitoring.get_tool, range(6))


@needs_monitoring
@pytest.mark.usefixtures("short_limits")
def test_an_endless_loop_fails_one_exercise(write):
    report = check(write("a.py", f"def cria_pecas():\n    while True: pass\n{RIGHT}"))
    assert "endless loop" in report.results["cria_pecas"].got
    assert report.named("passed") == ["soma_pecas"]


@needs_monitoring
def test_our_own_work_does_not_use_up_the_students_time(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(browser, "process_time", lambda: next(ticks) / 100)

    def student():
        return sum(number for number in range(50))

    scope = {"__name__": "ludoteca.example", "student": student}
    exec("def run():\n for _ in range(50_000): pass\n return student()", scope)
    assert guarded(scope["run"], 2) == 1225


@needs_monitoring
def test_our_own_code_tidies_up_after_a_stop():
    scope = {"__name__": "ludoteca.example", "contextmanager": contextmanager, "done": []}
    code = """
@contextmanager
def tidy():
    try:
        yield
    finally:
        done.extend(number for number in range(100))
def run(action):
    with tidy():
        action()
"""
    exec(code, scope)

    def endless():
        while True:
            pass

    with pytest.raises(Stopped):
        guarded(lambda: scope["run"](endless), 0.01)
    assert len(scope["done"]) == 100
