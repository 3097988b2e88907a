"""A student's files get their own names back, and what is lost on the way costs no points."""

import json

import pytest

from ludoteca import check
from ludoteca.checker.classroom import archives
from tests.checker.test_class import (
    HELPER,
    RIGHT,
    WITH_HELPER,
    WRONG,
    claiming,
    nested,
    write_all,
    zipped,
)

pytestmark = pytest.mark.slow

UUID = "3f2a9c1e-7b44-4d0a-9e55-0c1d2e3f4a5b"
OTHER = "def adiciona_na_mesa(peca, mesa):\n    return mesa\n"


def adding(zero):
    """Return a solution that is right only if this expression gives 0."""
    return f"import glob\ndef soma_pecas(pecas):\n    return sum(map(sum, pecas)) + {zero}\n"


def reading(name):
    return adding(f"int(open({name}).read())")


@pytest.fixture
def report_on(console, tmp_path):
    """Returns the report on the one student of a download."""

    def run(files):
        write_all(tmp_path / "all", files)
        [report] = json.loads(console("check", "all", "--json").stdout)
        return report

    return run


def from_canvas(files):
    return {f"a_LATE_101_{9001 + at}_{name}": files[name] for at, name in enumerate(files)}


@pytest.mark.parametrize(
    "files",
    [
        {f"ep-{UUID}.py": WITH_HELPER, f"apoio-{UUID}.py": HELPER},
        {"ep-7.py": WRONG, f"ep-{UUID}.py": RIGHT},
        {"ep.py": reading("'zero.txt'"), "zero-3.txt": "0"},
        {"ep.py": reading("'zero'"), f"zero-{UUID}": "0"},
        {"ep.py": reading("'zero.old.txt'"), "zero-1.old.txt": "0"},
        {"ep.py": reading("'zero' + '.txt'"), "zero-1.txt": "0"},
        {"ep.py": reading("'zero.txt'"), "zero.txt": "5", "zero-1.txt": "0"},
        {"ep.py": reading("'data/zero.txt'"), "data-1.zip": zipped({"zero.txt": "0"})},
        {"ep.py": reading("f'level{1}.txt'"), "level1-1.txt": "0"},
        {"ep.py": reading("f'level-{1}.txt'"), "level-1-1.txt": "0", "level-2.txt": "5"},
        {"ep.py": reading("'level-1.txt'"), "level-1.txt": "0", "level-2.txt": "5"},
        {"ep.py": reading("'level-1.txt'") + "'level.txt'", "level.txt": "5", "level-1.txt": "0"},
        {"ep.py": reading("'level.txt'") + "'level-1.txt'", "level.txt": "0", "level-1.txt": "5"},
        {"ep.py": adding("len(glob.glob('*.txt')) - 1"), "level-1.txt": ""},
        {"ex-1.py": RIGHT, "ex-2.py": OTHER},
        {"ex-1.py": RIGHT, "ex-2.py": OTHER, "main.py": "import ex"},
        {"apoio-1.py": WITH_HELPER, "apoio-2.py": HELPER},
    ],
    ids=" ".join,
)
def test_the_code_finds_its_files_whatever_canvas_called_them(report_on, files):
    report = report_on(from_canvas(files))
    assert report["results"]["soma_pecas"]["status"] == "passed"
    assert report["mark"] >= 1


def test_two_files_for_one_name_give_no_mark_if_the_later_fails(report_on):
    files = {"ep.py": reading("'zero.txt'"), "zero.txt": "0", "zero-1.txt": "5"}
    report = report_on(from_canvas(files))
    assert (report["mark"], "zero-1.txt" in report["error"]) == (None, True)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("ep.py", WITH_HELPER), ("apoio.py", HELPER)),
        (("ep.zip", zipped({"ep.py": RIGHT})), ("report.pdf", "%PDF-")),
    ],
)
def test_an_attempt_that_only_adds_a_file_is_not_a_zero(report_on, first, second):
    files = {
        f"EP_a_attempt_2024-03-0{day}-11-00-00_{name}": content
        for day, (name, content) in enumerate([first, second], 1)
    }
    report = report_on(files)
    assert (report["mark"], "--one" in report["error"]) == (None, True)


def with_last_damaged(files):
    return claiming(zipped(files), 16, b"\0\0\0\0")


@pytest.mark.parametrize(
    ("data", "mark"),
    [
        (with_last_damaged({"ep.py": reading("'zero.txt'"), "zero.txt": "0"}), None),
        (with_last_damaged({"ep.py": RIGHT, "zero.txt": "0"}), 1),
        (with_last_damaged({"ep.py": WRONG, "report.pdf": "%PDF-"}), 0),
        (with_last_damaged({"ep.py": RIGHT}), None),
        (zipped({"old.py": WRONG, "x/" * 40 + "ep.py": RIGHT}), None),
        (claiming(zipped({"ep.py": RIGHT}), 24, b"\0\0\0\x70"), None),
        (nested(4), None),
    ],
    ids=["needed", "not needed", "a document", "all the code", "deep", "large", "in many zips"],
)
def test_what_cannot_be_unpacked_never_costs_points(tmp_path, data, mark):
    write_all(tmp_path, {"ep.zip": data})
    report = check(tmp_path / "ep.zip")
    assert report.mark == mark
    assert "could not be unpacked" in repr(report)


def test_a_name_that_windows_keeps_for_a_device_is_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "_IS_WINDOWS", True)
    names = ["nul.py", "AUX/com1 .tar.gz", "null.py", "ep?.py"]
    write_all(tmp_path, {"ep.zip": zipped(dict.fromkeys(names, RIGHT))})
    assert archives.unpack_within(tmp_path) == []
    found = {path.name for path in (tmp_path / "ep").rglob("*")}
    assert found == {"_nul.py", "_AUX", "_com1 .tar.gz", "null.py", "ep_.py"}
