"""Ways in which a student's code might run, or reach the kernel, without our rules."""

import platform
import sys

import pytest

import ludoteca

RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"


@pytest.mark.slow
def test_python_m_imports_nothing_from_the_folder_that_it_is_in(spawn, write, tmp_path):
    for name in ("random", "statistics", "fractions", "string", "argparse"):
        write(f"{name}.py", f"open({str(tmp_path / 'ran')!r}, 'w')")
    printed, _ = spawn("-m", "ludoteca", "check", write("work/a.py", RIGHT)).communicate(timeout=99)
    assert ("soma_pecas" in printed, (tmp_path / "ran").exists()) == (True, False)


@pytest.mark.slow
def test_another_package_that_imports_ours_keeps_its_folder(spawn, write):
    write("helper.py", "print('found')")
    write("mine/__init__.py", "import ludoteca")
    write("mine/__main__.py", "import helper")
    assert spawn("-m", "mine", "ludoteca").communicate(timeout=99)[0] == "found\n"


@pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="no x32")
def test_a_system_call_is_refused_under_its_x32_number(write):
    # The call is getpid. A kernel with no x32 would answer ENOSYS, and one with it the id.
    code = (
        "import ctypes, errno\n"
        "def soma_pecas(pecas):\n"
        "    ctypes.CDLL(None, use_errno=True).syscall(0x40000000 + 39)\n"
        "    return sum(map(sum, pecas)) if ctypes.get_errno() == errno.EPERM else -1\n"
    )
    report = ludoteca.check(write("a.py", code))
    if report.confinement != "full":
        pytest.skip("this kernel lacks Landlock or seccomp")
    assert report.results["soma_pecas"].status == "passed"
