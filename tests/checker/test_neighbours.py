"""The files that only happen to lie beside a student's file, or beside the teacher's."""

import sys

import pytest

import ludoteca

pytestmark = pytest.mark.slow

WITH_HELPER = "from apoio import total\ndef soma_pecas(pecas): return total(pecas)\n"
RIGHT_HELPER = "def total(pecas): return sum(a + b for a, b in pecas)\n"
WRONG_HELPER = "def total(pecas): return 7\n"
WEEK = """
from ludoteca.checker import Assignment, Examples
assignment = Assignment("Week", [Examples("one", ">>> one()\\n1")])
"""


@pytest.mark.parametrize("helpers", [(RIGHT_HELPER, WRONG_HELPER), (WRONG_HELPER, RIGHT_HELPER)])
def test_a_second_download_is_not_marked_by_the_first_ones_helper(write, helpers):
    write("apoio.py", helpers[0])
    write("apoio(1).py", helpers[1])
    report = ludoteca.check(write("ep(1).py", WITH_HELPER), "dominoes", only="soma_pecas")
    assert report.mark is None
    assert "a folder of their own" in report.notes[0]


@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("ep(1).py", {}),
        ("ep(1).py", {"apoio(1).py": RIGHT_HELPER}),
        ("ep.py", {"apoio(1).py": WRONG_HELPER}),
    ],
)
def test_a_file_gets_the_helper_that_is_plainly_its_own(write, name, others):
    for other, code in {"apoio.py": RIGHT_HELPER, **others}.items():
        write(other, code)
    assert ludoteca.check(write(name, WITH_HELPER)).ok


def test_a_file_beside_the_teachers_never_takes_the_place_of_a_library(write, tmp_path):
    marker = tmp_path / "marker"
    # doctest imports Python's own `code`.
    for name in ("code.py", "colorsys.py"):
        write(name, f"open({str(marker)!r}, 'w').close()")
    path_before = list(sys.path)
    week = write("week.py", "import colorsys" + WEEK)
    assert ludoteca.check(write("ana.py", "def one(): return 1"), week).ok
    assert not marker.exists()
    assert sys.path == path_before
