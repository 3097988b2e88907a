"""The runner, on a machine that is paused, and in a check that is ended."""

import os
import signal
import sys
import time

import pytest

import ludoteca

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="sends signals")]

SUM = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
# The work tells the test how far it is through files outside its folder.
CHECK = ["-m", "ludoteca", "check", "--no-confine"]
WAITS = """
import os
def soma_pecas(pecas):
    if not pecas and not os.path.exists({go!r}):
        with open({pid!r} + "~", "w") as file:
            file.write(str(os.getpid()))
        os.rename({pid!r} + "~", {pid!r})
        while not os.path.exists({go!r}):
            pass
    return sum(a + b for a, b in pecas)
"""


@pytest.fixture
def start(write, spawn, tmp_path, environment):
    """Starts a check, and gives it with its runner's id once the student's function is running."""

    def start(*command):
        write("work.py", WAITS.format(go=str(tmp_path / "go"), pid=str(tmp_path / "pid")))
        (tmp_path / "temp").mkdir()
        environment["TMPDIR"] = str(tmp_path / "temp")
        process = spawn(*command)
        while not (tmp_path / "pid").exists():
            assert process.poll() is None
            time.sleep(0.01)
        return process, int((tmp_path / "pid").read_text())

    return start


def test_a_pause_changes_no_verdict(start, tmp_path):
    # A call may now wait for 3 seconds.
    impatient = "import ludoteca.checker.judging.exercise as it; it.CALL_SECONDS = 1"
    check = "import ludoteca; assert ludoteca.check('work.py', confine=False).ok"
    process, runner = start("-c", f"{impatient}; {check}")
    os.kill(runner, signal.SIGSTOP)
    time.sleep(0.3)
    process.send_signal(signal.SIGSTOP)
    time.sleep(3.5)
    process.send_signal(signal.SIGCONT)
    os.kill(runner, signal.SIGCONT)
    time.sleep(0.2)
    (tmp_path / "go").touch()
    assert process.wait() == 0


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(
    "command",
    [[*CHECK, "work.py"], ["-c", "import ludoteca; ludoteca.check('work.py', confine=False)"]],
    ids=["console", "python"],
)
def test_a_signal_leaves_no_runner_and_no_folder(start, tmp_path, command, name):
    process, runner = start(*command)
    process.send_signal(signal.Signals[name])
    assert process.wait() == -signal.Signals[name]
    assert list((tmp_path / "temp").iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.kill(runner, 0)


def test_ctrl_c_ends_a_class_and_its_runners(start, write, tmp_path):
    for number in range(20):
        write(f"x{number}.py", "while True: pass")
    process, runner = start(*CHECK, "*.py")
    process.send_signal(signal.SIGINT)
    assert (process.wait(), process.stderr.read().strip()) == (130, "")
    assert list((tmp_path / "temp").iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.kill(runner, 0)


def test_a_statement_that_fills_memory_costs_only_itself(write):
    report = ludoteca.check(write("a.py", "x = []\nwhile True: x.append(bytes(10**7))\n" + SUM))
    assert report
    assert "line 2 was skipped" in report.notes[0]
