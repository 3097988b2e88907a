"""Both ways of starting a worker give the same verdicts, and the fork server looks after itself."""

import multiprocessing
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest

import ludoteca
from ludoteca.checker import Assignment, pipeline
from ludoteca.checker.classroom.roster import Submission
from ludoteca.checker.sandbox.launcher import Launcher
from ludoteca.checker.sandbox.supervisor import Supervisor, choose_launcher
from ludoteca.words import Words

SUM = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
CRASH = "import os\ndef verifica_ganhador(maos):\n    os._exit(0)\n"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a fork server")


@pytest.mark.slow
def test_a_new_python_for_each_worker_gives_the_same_report(write):
    path = write("a.py", SUM + CRASH)
    settings = pipeline.Settings(Assignment.named(None), Words("en"))
    supervisor = Supervisor(launcher=Launcher())
    [report] = pipeline.check_class([Submission.at(path)], settings, supervisor)
    assert (report.named("passed"), report.named("failed")) == (
        ["soma_pecas"],
        ["verifica_ganhador"],
    )
    assert report == ludoteca.check(path)


def test_one_student_changes_nothing_for_the_next(write):
    ludoteca.check(write("a.py", f"{SUM}import builtins\nbuiltins.sum = len\n"))
    assert ludoteca.check(write("b.py", SUM))


@on_linux
@pytest.mark.slow
def test_a_server_that_was_killed_is_replaced(write):
    assert ludoteca.check(path := write("a.py", SUM))
    children = [child for child in psutil.Process().children() if child.status() != "zombie"]
    servers = [child for child in children if "sandbox.fork_server" in " ".join(child.cmdline())]
    assert servers
    for server in servers:
        server.kill()
    psutil.wait_procs(servers)
    assert ludoteca.check(path)


@on_linux
@pytest.mark.slow
def test_a_worker_that_ends_with_its_server_costs_no_mark(write):
    slow = write("a.py", "def soma_pecas(pecas):\n    while True: pass\n")
    assert ludoteca.check(write("b.py", SUM))
    with ThreadPoolExecutor(1) as pool:
        checking = pool.submit(ludoteca.check, slow)
        while not any(child.children() for child in psutil.Process().children()):
            assert not checking.done()
        time.sleep(0.3)
        choose_launcher().close()
        assert checking.result().error_source == "machine"


@on_linux
@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_copy_of_the_users_process_gets_its_own_server(write):
    assert ludoteca.check(path := write("a.py", SUM))
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as pool:
        assert all(pool.map(ludoteca.check, [path] * 6))
    assert ludoteca.check(path)


@pytest.mark.slow
def test_a_teachers_file_is_read_again_in_each_run(write):
    work = write("a.py", "def times(x):\n    return 2 * x\n")
    week = "from ludoteca.checker import *\n"
    week += "assignment = Assignment('W', [Exercise('times', lambda x: {} * x, [(1,)])])"
    marks = [ludoteca.check(work, write("course/w.py", week.format(n))).mark for n in (2, 3)]
    assert marks == [1, 0]
