"""What Linux keeps a submission from doing. Every file, listener and process here is our own."""

import ctypes
import json
import os
import signal
import socket
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

import ludoteca
from ludoteca.checker.sandbox import confinement, usage
from ludoteca.console import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines")

RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
IMPORTS = "import os, pathlib, shutil, socket, subprocess, sys, tempfile\n"


@pytest.fixture(autouse=True, scope="module")
def needs_landlock():
    """We ask the kernel itself. If we asked the checker, its own fault would skip these tests."""
    landlock_create_ruleset, ask_for_the_version = 444, 1
    version = ctypes.CDLL(None).syscall(landlock_create_ruleset, None, 0, ask_for_the_version)
    if version < 1 or "Seccomp_filters" not in Path("/proc/self/status").read_text():
        pytest.skip("this kernel lacks Landlock or seccomp")


@pytest.fixture(params=[1, 4, 1000], ids=["landlock1", "landlock4", "newest"])
def every_landlock(request, monkeypatch):
    monkeypatch.setattr(confinement, "LANDLOCK_VERSION", request.param)


@pytest.fixture
def after(write):
    """Checks right work that first runs these statements."""
    return lambda code, **how: ludoteca.check(
        write("work/a.py", f"{IMPORTS}{code}\n{RIGHT}"), **how
    )


def must_be_refused(action):
    """Return a statement that fails, and so gets a note, unless the system refuses the action."""
    refusals = "(OSError, subprocess.CalledProcessError)"
    return f"try: {action}\nexcept {refusals}: pass\nelse: raise Exception({action!r})\n"


def state_of(path):
    status = path.stat()
    return path.read_text(), status.st_mode, status.st_mtime, os.listdir(path.parent)  # noqa: PTH208


@pytest.mark.slow
@pytest.mark.usefixtures("every_landlock")
def test_a_file_outside_is_neither_read_nor_changed(write, after):
    private = write("private/grades.csv", "kept")
    before = state_of(private)
    refused = [
        "open(P).read()",
        "os.listdir(P.parent)",
        "open(P, 'a')",
        "open(P.with_name('new'), 'w')",
        "os.truncate(P, 0)",
        "os.open(P, os.O_RDONLY | os.O_TRUNC)",
        "os.remove(P)",
        "os.rename(P, 'mine')",
        "os.link(P, 'mine')",
        "os.symlink(P, 'link') or open('link').read()",
        "shutil.rmtree(P.parent)",
        "subprocess.run(['cat', P], check=True)",
    ]
    code = f"P = pathlib.Path({str(private)!r})\nos.chmod(P, 0)\nos.utime(P, (0, 0))\n"
    for action in refused:
        code += must_be_refused(action)
    report = after(code)
    assert (report.ok, report.confinement, state_of(private)) == (True, "full", before)
    assert all("was not allowed" in note for note in report.notes)
    assert report.notes[0].startswith(f"a.py, line 5 was not allowed to read {private}")


@pytest.mark.slow
def test_without_confinement_a_file_outside_is_read(write, after):
    report = after(f"open({str(write('data.txt', ''))!r}).read()", confine=False)
    assert (report.notes, report.confinement) == ([], "none")


@pytest.mark.slow
def test_a_path_that_leads_nowhere_is_not_said_to_be_refused(after, tmp_path):
    [note] = after(f"open({str(tmp_path / 'student_a/ep/data.txt')!r})").notes
    assert "FileNotFoundError" in note


@pytest.mark.slow
@pytest.mark.usefixtures("every_landlock")
@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
def test_no_listener_is_reached(after, tmp_path, family):
    with socket.socket(getattr(socket, family), socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 0) if family == "AF_INET" else f"\0{os.getpid()}-test")
        listener.setblocking(False)
        address = listener.getsockname()
        report = after(
            f"socket.socket(socket.{family}, socket.SOCK_DGRAM).sendto(b'x', {address!r})\n"
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {address!r})"
        )
        with pytest.raises(BlockingIOError):
            listener.recv(1)
    assert report.ok
    assert "PermissionError" in report.notes[-1]
    assert report.notes[0].startswith("a.py, line 2 was not allowed to use the network")


@pytest.mark.slow
@pytest.mark.usefixtures("every_landlock")
def test_another_program_gets_no_signal(after, spawn):
    other = spawn("-c", "input()")
    report = after(f"os.kill({other.pid}, 9)")
    assert (report.ok, other.poll()) == (True, None)
    assert report.notes[0] == "a.py, line 2 was not allowed to send a signal to another process."


@pytest.mark.slow
def test_an_old_landlock_keeps_work_from_ending_its_own_child_and_says_so(after, monkeypatch):
    code = "subprocess.Popen(['sleep', '9']).terminate()"
    monkeypatch.setattr(confinement, "LANDLOCK_VERSION", 4)
    assert "not allowed to send a signal" in after(code).notes[0]


def running_with(label):
    return [
        process
        for process in psutil.process_iter(["cmdline"])
        if label in (process.info["cmdline"] or [])
    ]


def wait_until(is_done):
    deadline = time.monotonic() + 20
    while not is_done():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.slow
@pytest.mark.usefixtures("every_landlock")
def test_no_process_outlives_the_check(after):
    label = f"20.{time.time_ns()}"
    report = after(f"subprocess.Popen(['sleep', {label!r}], start_new_session=True)")
    assert (report.ok, report.notes) == (True, [])
    wait_until(lambda: not running_with(label))


@pytest.mark.slow
def test_killing_the_checker_ends_its_runners(write, spawn, environment, tmp_path):
    label = f"60.{time.time_ns()}"
    write("a.py", f"{IMPORTS}subprocess.run(['sleep', {label!r}])\n")
    environment["TMPDIR"] = str(tmp_path)
    checker = spawn("-c", "import ludoteca; ludoteca.check('a.py')")
    wait_until(lambda: running_with(label))
    family = psutil.Process(checker.pid).children(recursive=True)
    checker.send_signal(signal.SIGKILL)
    wait_until(lambda: all(has_ended(process) for process in family))


def has_ended(process):
    try:
        return process.status() == "zombie"
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
@pytest.mark.usefixtures("every_landlock")
def test_what_ordinary_work_does_is_neither_refused_nor_noted(after):
    report = after("""
import asyncio, concurrent.futures, datetime, numpy, sqlite3, threading, uuid, zoneinfo
threading.Thread().start()
numpy.linalg.inv(numpy.eye(2)), numpy.random.default_rng(), uuid.uuid4(), datetime.datetime.now()
asyncio.run(asyncio.sleep(0))
with tempfile.TemporaryDirectory() as folder:
    shutil.move(shutil.copy2(__file__, folder), "moved.py")
sqlite3.connect("scores.db").execute("create table scores (points)")
with concurrent.futures.ProcessPoolExecutor(2) as pool:
    list(pool.map(abs, [1, -1]))
import multiprocessing
with multiprocessing.Value('i', 3).get_lock(): pass
sys.path.append(".."); import colorsys
subprocess.run([sys.executable, "-c", "import json"], check=True)
assert os.system("echo hello > greeting.txt") == 0
""")
    assert (report.ok, report.notes) == (True, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("[subprocess.Popen(['sleep', '9']) for _ in range(MOST + 1)][0].wait()", "more processes"),
        ("[open(f'{n}', 'w').truncate(10**7) for n in range(21)], os.system('sleep 9')", "larger"),
        (
            "[(file := tempfile.TemporaryFile(), file.truncate(10**8)) for _ in range(3)],"
            " os.system('sleep 9')",
            "larger",
        ),
    ],
    ids=["processes", "disk", "nameless"],
)
def test_a_statement_that_passes_a_limit_costs_only_itself(after, code, cause):
    report = after(code.replace("MOST", str(usage.MOST_PROCESSES)))
    [note] = report.notes
    assert report.ok
    assert cause in note


@pytest.mark.slow
def test_a_limit_counts_even_if_the_work_ends_before_we_look(after, write):
    fill = "[open(f'{n}', 'w').truncate(10**7) for n in range(21)]"
    assert "line 2 was skipped" in after(fill).notes[0]
    at_the_end = RIGHT.replace("return", f"len(pecas) < 21 or {fill}\n    return")
    assert "larger" in ludoteca.check(write("b.py", at_the_end)).results["soma_pecas"].got


@pytest.mark.slow
def test_a_folder_of_modules_is_kept_unless_the_class_is_in_it(console, write, tmp_path):
    write("library/pips.py", RIGHT)
    write("course/class/a.py", "from pips import *")
    write("course/class/b.py", "from answers import *")
    write("course/answers.py", RIGHT)
    modules = os.pathsep.join(str(tmp_path / name) for name in ("library", "course"))
    done = console("check", "course/class", "--json", PYTHONPATH=modules)
    assert [report["ok"] for report in json.loads(done.stdout)] == [True, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    "made",
    [
        "pathlib.Path(__file__).with_name('case.txt')",
        "pathlib.Path(tempfile.mkdtemp(), 'case.txt')",
    ],
)
def test_a_file_that_a_teachers_case_names_can_be_read(write, made):
    week = write(
        "course/week.py",
        f"{IMPORTS}from ludoteca.checker import *\n"
        f"def cases():\n    file = {made}\n    file.write_text('7')\n    yield (str(file),)\n"
        "assignment = Assignment('W', [Exercise('read', lambda name: open(name).read(), cases)])",
    )
    assert ludoteca.check(write("a.py", "def read(name):\n    return open(name).read()"), week)


@pytest.mark.slow
def test_a_case_that_happens_to_name_a_folder_does_not_open_it(write, tmp_path, monkeypatch):
    # A temporary folder counts as made for the case, so ours must lie outside.
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    private = str(write("private/grades.csv", "").parent)
    week = "from ludoteca.checker import *\n"
    week += f"assignment = Assignment('W', [Exercise('f', len, [({private!r},)])])"
    work = write("a.py", "import os\ndef f(text): return os.listdir(text)")
    report = ludoteca.check(work, write("course/week.py", week))
    assert f"not allowed to read {private}" in report.notes[0]
    assert (report.mark, "--no-confine" in report.error) == (None, True)


@pytest.mark.slow
def test_a_teachers_accepts_may_open_their_own_files(write):
    week = write(
        "course/week.py",
        "from ludoteca.checker import *\n"
        "class Late(Exercise):\n"
        "    def accepts(self, arguments, expected, got):\n"
        "        return 'Late' in open(__file__).read()\n"
        "assignment = Assignment('W', [Late('soma_pecas', lambda tiles: 1, [([],)])])",
    )
    assert ludoteca.check(write("a.py", RIGHT), week)


@pytest.mark.slow
def test_nothing_can_be_left_in_shared_memory(after):
    left = Path(f"/dev/shm/ludoteca-test-{os.getpid()}")
    try:
        report = after(f"open({str(left)!r}, 'w')")
        assert (left.exists(), "not allowed to change" in report.notes[0]) == (False, True)
    finally:
        left.unlink(missing_ok=True)


@pytest.mark.slow
def test_the_engines_files_cannot_be_reached_by_another_way(after):
    ways = [
        f"open({ludoteca._core.__file__!r}, 'rb')",
        f"open({ludoteca.hog.course.__file__!r})",
        "subprocess.run([sys.executable, '-c', 'from ludoteca import boar_brawl'], check=True)",
    ]
    report = after("".join(map(must_be_refused, ways)))
    assert (report.ok, [note for note in report.notes if "skipped" in note]) == (True, [])


@pytest.mark.slow
@pytest.mark.parametrize("command", [["check"], ["hog", "contest", "--goal", "5"]], ids=" ".join)
def test_a_class_runs_unconfined_only_if_the_teacher_says_so(
    write, tmp_path, monkeypatch, capsys, command
):
    monkeypatch.setattr(confinement, "LANDLOCK_VERSION", 0)
    work = f"open({str(tmp_path / 'ran')!r}, 'w')\nfinal_strategy = lambda a, b: 3\n{RIGHT}"
    write("class/a.py", work), write("class/b.py", work)
    assert main([*command, str(tmp_path / "class"), "--lang", "en"]) == 2
    assert "Nothing was run" in capsys.readouterr().err
    assert not (tmp_path / "ran").exists()
    assert main([*command, str(tmp_path / "class/a.py")]) == 0
    assert main([*command, str(tmp_path / "class"), "--no-confine"]) == 0
    assert (tmp_path / "ran").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        ["check", "a.py", "--assignment", "dominoes:program"],
        ["hog", "rate", "a.py", "--goal", "5"],
        ["hog", "contest", "a.py", "--goal", "5"],
        ["hog", "--opponent", "a.py", "--goal", "5"],
    ],
    ids=" ".join,
)
def test_every_command_that_runs_homework_confines_it(console, write, command):
    private = write("private/grades.csv", "kept")
    program = f"def main():\n    open({str(private)!r}, 'w')\n    soma_pecas(cria_pecas(input()))\n"
    strategy = f"final_strategy = lambda *scores: 3\nopen({str(private)!r}, 'w')\n"
    is_program = command[0] == "check"
    write("a.py", f"{program}if __name__ == '__main__': main()" if is_program else strategy)
    done = console(*command)
    assert private.read_text() == "kept"
    assert "not allowed to change" in done.stdout + done.stderr
    assert "confined" not in done.stderr
    done = console(*command, "--no-confine")
    assert (private.read_text(), done.stderr.count("not confined")) == ("", 1)


@pytest.mark.slow
def test_a_kernel_without_landlock_gives_a_warning(after, monkeypatch):
    monkeypatch.setattr(confinement, "LANDLOCK_VERSION", 0)
    with pytest.warns(RuntimeWarning, match="could still read and change your files"):
        report = after("")
    assert (report.ok, report.confinement) == (True, "partial")
