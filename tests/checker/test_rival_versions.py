"""Git's formats, and versions of the work that may count in place of the one that we chose."""

import json
import shutil
import subprocess
import sys

import pytest

from ludoteca.checker.classroom import archives
from ludoteca.checker.copying import CopyRules
from ludoteca.checker.doubts import Remarks
from ludoteca.checker.repositories.checkout import uncommitted_code, written_out
from ludoteca.checker.repositories.git import Repository, Version
from ludoteca.words import Words
from tests.checker.repositories import RIGHT, WRONG, commit, git, needs_git

DEADLINE = ("--deadline", "2026-03-10 23:59 -03:00")
LFS_POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 9\n"
pytestmark = [needs_git, pytest.mark.slow]


@pytest.fixture
def marked(console):
    def run(*arguments):
        done = console("check", *arguments, "--json")
        return {report["student"]: report for report in json.loads(done.stdout)}

    return run


@pytest.fixture
def listed(marked, write):
    """Mark a list that gives each student an address."""

    def run(addresses, *arguments):
        rows = [f"{student},{address}" for student, address in addresses.items()]
        write("list.csv", "\n".join(["student,repository", *rows]))
        return marked("--repos", "list.csv", *arguments)

    return run


def marks(reports):
    return {name: report["mark"] for name, report in reports.items()}


def on_branch(folder, branch, files, day="05 10:00", **how):
    """Commit the files on a new branch, go back to main, and return the commit's short id."""
    git(folder, "switch", "-c", branch)
    commit(folder, files, day, **how)
    git(folder, "switch", "main")
    return git(folder, "rev-parse", branch)[:7]


def with_format(folder, *options):
    folder.mkdir(parents=True)
    try:
        git(folder, "init", "--initial-branch=main", *options)
    except subprocess.CalledProcessError:
        pytest.skip("needs a newer git")
    return folder


@pytest.mark.parametrize(
    "options",
    [
        ["--object-format=sha256"],
        ["--ref-format=reftable"],
        ["--object-format=sha256", "--ref-format=reftable"],
    ],
)
def test_gits_newer_formats_get_their_marks_and_history(marked, listed, tmp_path, options):
    work = with_format(tmp_path / "class/folder", *options)
    for day, text in [("01", WRONG), ("02", RIGHT), ("11", WRONG)]:
        commit(work, {"ep.py": text}, f"{day} 10:00")
    shutil.make_archive(tmp_path / "class/zip", "zip", work)
    git(tmp_path, "clone", "--bare", work, "class/bare")
    arguments = [*DEADLINE, "--assignment", "dominoes:program"]
    reports = marked("class", "--layout", "plain", *arguments)
    reports |= listed({"listed": work}, *arguments)
    assert len(reports) == 4
    for report in reports.values():
        assert (report["results"]["soma_pecas"]["status"], report["late"]) == ("passed", True)
        assert report["program"]["history"]["commits"] == {"A": 2}
    (work / "new.py").write_text(RIGHT)
    assert uncommitted_code(Repository(work), ["HEAD"]) == ["new.py"]


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
def test_a_students_config_gives_its_format_and_runs_nothing(marked, write, tmp_path):
    work = commit(with_format(tmp_path / "a", "--object-format=sha256"), {"ep.py": RIGHT})
    program = write("program", f"#!/bin/sh\ntouch {tmp_path}/ran\n")
    program.chmod(0o755)
    for key in ("core.fsmonitor", "core.pager", "diff.external", "core.alternateRefsCommand"):
        git(work, "config", key, program)
    report = marked("a", "--one", *DEADLINE, "--assignment", "dominoes:program")["a"]
    assert report["program"]["history"]["commits"] == {"A": 1}
    assert not (tmp_path / "ran").exists()


def test_a_head_that_names_no_branch(marked, listed, tmp_path):
    names = ["ahead", "behind", "unborn", "unusual"]
    folders = {name: commit(tmp_path / "class" / name, {"ep.py": WRONG}) for name in names}
    git(folders["ahead"], "switch", "--detach")
    for folder in folders.values():
        commit(folder, {"ep.py": RIGHT}, "02 10:00")
    git(folders["behind"], "switch", "--detach", "HEAD~")
    git(folders["unusual"], "branch", "--move", "work")
    for name in ("unborn", "unusual"):
        git(folders[name], "symbolic-ref", "HEAD", "refs/heads/master")
    assert marks(marked("class", *DEADLINE)) == dict.fromkeys(names, 1)
    assert marks(listed(folders)) == dict.fromkeys(names, 1)


def test_a_branch_matters_only_if_it_does_better_and_was_in_time(marked, listed, tmp_path):
    names = ["better", "stale", "late", "reworded", "nothing_on_main"]
    folders = {name: commit(tmp_path / "server" / name, {"ep.py": WRONG}) for name in names[:-1]}
    folders["nothing_on_main"] = commit(tmp_path / "server/nothing_on_main", {"README": ""})
    better = on_branch(folders["better"], "ep", {"ep.py": RIGHT})
    on_branch(folders["stale"], "ep", {"ep.py": WRONG + "# A draft\n"})
    on_branch(folders["late"], "ep", {"ep.py": RIGHT}, "11 10:00")
    on_branch(folders["reworded"], "ep", {"ep.py": RIGHT}, "11 10:00", written="09 10:00")
    on_branch(folders["nothing_on_main"], "ep", {"ep.py": RIGHT})
    for name, folder in folders.items():
        git(tmp_path, "clone", folder, f"class/{name}")
    for reports in (listed(folders, *DEADLINE), marked("class", *DEADLINE)):
        assert marks(reports) == dict.fromkeys(names) | {"stale": 0, "late": 0}
        assert f"Commit {better}, on the branch" in reports["better"]["error"]
        assert "branch" not in json.dumps(reports["stale"]["notes"])
    # This is what the report says to do.
    git(tmp_path / "class/better", "checkout", better)
    assert marks(marked("class/better", "--one")) == {"better": 1}


def test_dates_matter_only_if_they_change_the_mark(marked, tmp_path):
    folder = tmp_path / "class"
    commit(folder / "reworded_wrong", {"ep.py": WRONG}, "12 10:00", written="09 10:00")
    commit(folder / "reworded_right", {"ep.py": WRONG})
    commit(folder / "reworded_right", {"ep.py": RIGHT}, "12 10:00", written="09 10:00")
    for day, files in [("01", {"ep.py": RIGHT}), ("20", {"README": "a"}), ("09", {"README": "b"})]:
        commit(folder / "out_of_order", files, f"{day} 10:00")
    future = commit(folder / "future", {"ep.py": RIGHT})
    person = "A <a@example.org> 4000000000 +0000"
    text = f"tree {git(future, 'write-tree')}\nauthor {person}\ncommitter {person}\n\nwork\n"
    id = git(future, "hash-object", "-t", "commit", "-w", "--stdin", typed=text.encode())
    git(future, "update-ref", "HEAD", id)

    merged = commit(folder / "merged_late", {"ep.py": WRONG})
    on_branch(merged, "side", {"ep.py": RIGHT})
    commit(merged, {"README": ""}, "06 10:00")
    git(merged, "merge", "side", day="12 10:00")
    git(merged, "branch", "--delete", "side")
    reports = marked("class", *DEADLINE)
    in_doubt = dict.fromkeys(["reworded_right", "future", "merged_late"])
    assert marks(reports) == {"reworded_wrong": 0, "out_of_order": 1} | in_doubt
    assert "dated in the future" in reports["future"]["error"]
    assert "merged only after the deadline" in reports["merged_late"]["error"]


def test_only_so_many_branches_are_judged(marked, tmp_path):
    work = commit(tmp_path / "a", {"ep.py": WRONG})
    for number in range(11):
        on_branch(work, f"draft{number}", {"README": str(number)})
    assert "1 more version may earn more" in marked("a", *DEADLINE)["a"]["error"]


def test_an_address_names_the_version(listed, tmp_path):
    work = commit(tmp_path / "work", {"ep.py": WRONG})
    first = git(work, "rev-parse", "HEAD")[:7]
    on_branch(work, "week/1", {"ep.py": RIGHT})
    on_branch(work, "draft", {"README": ""})
    git(work, "tag", "final", "week/1")
    pages = {
        "branch": "/tree/week/1",
        "file": "/blob/week/1/ep.py",
        "tag": "/tree/final",
        "draft": "/tree/draft",
        "commit": f"/commit/{first}",
        "default": "/tree/main",
        "deleted": "/tree/gone",
    }
    reports = listed({name: work.as_uri() + page for name, page in pages.items()}, *DEADLINE)
    right, wrong = dict.fromkeys(["branch", "file", "tag"], 1), {"draft": 0, "commit": 0}
    assert marks(reports) == right | wrong | {"default": None, "deleted": None}


def test_a_branch_that_was_left_behind_is_compared_with_the_default(listed, tmp_path):
    work = commit(tmp_path / "work", {"ep.py": WRONG})
    git(work, "branch", "old")
    commit(work, {"ep.py": RIGHT}, "02 10:00")
    assert "on the branch main" in listed({"a": "work/tree/old"})["a"]["error"]


def test_a_student_who_names_two_branches_has_named_none(marked, write, tmp_path):
    work = commit(tmp_path / "work", {"ep.py": WRONG})
    on_branch(work, "draft", {"README": ""})
    on_branch(work, "final", {"ep.py": RIGHT})
    write("list.csv", "student,repository\na,work/tree/draft\na,work/tree/final\n")
    assert "on the branch final" in marked("--repos", "list.csv")["a"]["error"]


def test_nobody_is_marked_on_a_classmates_folder(listed, tmp_path):
    commit(tmp_path / "all", {"a/ep.py": RIGHT, "b/README": ""})
    reports = listed({"a": "all/tree/main/a", "b": "all/tree/main/b"})
    assert marks(reports) == {"a": None, "b": None}
    assert marks(listed({"a": "all/tree/main/a", "b": "all"})) == {"a": 1, "b": 1}
    reports = listed({"a": "all/tree/gone/a", "b": "all/tree/gone/b"})
    assert marks(reports) == {"a": None, "b": None}


def test_a_file_that_the_commit_lacks_matters_if_the_work_may_need_it(listed, tmp_path):
    reader = "def soma_pecas(pecas):\n    return int(open('zero' + '.dat').read())\n"
    work = {
        "data": {"ep.py": reader, "zero.dat": LFS_POINTER},
        "code": {"ep.ipynb": LFS_POINTER},
        "zip": {"ep.zip": LFS_POINTER},
        "video": {"ep.py": WRONG, "demo.mp4": LFS_POINTER},
        "right": {"ep.py": RIGHT, "old.zip": LFS_POINTER},
        "submodule": {"README": ""},
    }
    folders = {name: commit(tmp_path / name, files) for name, files in work.items()}
    commit(tmp_path / "submodule/ep", {"ep.py": RIGHT})
    commit(tmp_path / "submodule", {})
    reports = listed(folders)
    assert marks(reports) == dict.fromkeys(work) | {"video": 0, "right": 1}
    assert "may need zero.dat" in reports["data"]["error"]


@pytest.mark.skipif(sys.platform == "win32", reason="commits names that Windows does not allow")
def test_no_file_vanishes_on_windows(monkeypatch, tmp_path):
    work = commit(tmp_path / "a", {"nul.py": RIGHT, "ep:1.py": RIGHT, "why?.md": ""})
    monkeypatch.setattr(archives, "_IS_WINDOWS", True)
    version, remarks = Version(work, repository=Repository(work), commit="HEAD"), Remarks()
    with written_out(version, CopyRules(), Words("en"), remarks) as written:
        assert {file.name for file in written.path.iterdir()} == {"_nul.py", "ep_1.py", "why_.md"}
    assert "may need ep:1.py and nul.py," in remarks.doubts[0]
