"""--deadline: which commit counts, in clones that stay as they were."""

import json
import shutil
import sys

import pytest

from ludoteca.checker.copying import CopyRules
from ludoteca.checker.doubts import Remarks
from ludoteca.checker.repositories.checkout import written_out
from ludoteca.checker.repositories.deadline import parse_deadline
from ludoteca.checker.repositories.git import Repository, Version
from ludoteca.errors import OptionError
from ludoteca.words import Words
from tests.checker.repositories import RIGHT, WRONG, commit, git, needs_git

DEADLINE = ("--deadline", "2026-03-10 23:59 -03:00")
pytestmark = needs_git


@pytest.fixture
def marked(console):
    def run(*arguments):
        done = console("check", *arguments, *DEADLINE, "--json")
        return {report["student"]: report for report in json.loads(done.stdout)}

    return run


def outcomes(reports):
    return {name: (report["mark"], report["late"]) for name, report in reports.items()}


def notes(report):
    return " ".join(report["notes"])


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2026-02-01 23:59 -03:00", "2026-02-01T23:59:59-03:00"),
        ("2026-02-01T9:00:00Z", "2026-02-01T09:00:00+00:00"),
        (" 2026-02-01 18:00-0330", "2026-02-01T18:00:59-03:30"),
    ],
)
def test_a_deadline_with_a_zone(text, moment):
    deadline, is_local = parse_deadline(text)
    assert (deadline.isoformat(), is_local) == (moment, False)


@pytest.mark.parametrize("text", ["", "01/02/2026", "2026-02-30", "2026-02-01 25:00", "friday"])
def test_what_is_no_deadline(text):
    with pytest.raises(OptionError, match="is not a deadline"):
        parse_deadline(text)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sets TZ")
def test_a_day_with_no_zone_lasts_until_local_midnight(console, tmp_path):
    commit(tmp_path / "a", {"ep.py": WRONG}, "10 21:59:59")
    commit(tmp_path / "a", {"ep.py": RIGHT}, "10 22:00:00")
    done = console("check", "a", "--one", "--deadline", "2026-03-10", TZ="XXX+1")
    assert "2026-03-10 23:59:59, in this computer's time zone (-01:00)" in done.stdout
    assert "work of 10 21:59:59" in done.stdout


@pytest.mark.slow
def test_a_folder_of_clones_is_judged_at_the_deadline_and_left_alone(marked, write, tmp_path):
    folder = tmp_path / "class"
    commit(folder / "in_time", {"ep.py": RIGHT}, "10 23:59:59")
    (folder / "in_time/.git/config").write_text("[git stops at this line")
    commit(folder / "mended/repo", {"ep.py": WRONG})
    commit(folder / "mended/repo", {"ep.py": RIGHT}, "11 00:00")
    shutil.make_archive(folder / "zipped", "zip", folder / "mended")
    commit(folder / "amended", {"ep.py": RIGHT}, "12 10:00", written="09 10:00")
    commit(folder / "uncommitted", {"ep.py": WRONG})
    write("class/uncommitted/ep.py", RIGHT)
    write("class/plain/ep.py", RIGHT)
    commit(folder / "shallow", {"ep.py": RIGHT}, "12 10:00")
    write("class/shallow/.git/shallow", git(folder / "shallow", "rev-parse", "HEAD") + "\n")
    commit(folder / "damaged", {"ep.py": RIGHT})
    (folder / "damaged/.git/refs/heads/main").unlink()
    git(write("class/empty/ep.py", RIGHT).parent, "init")

    def everything():
        return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}

    before, reports = everything(), marked("class")
    assert everything() == before
    assert outcomes(reports) == {
        "in_time": (1, False),
        "mended": (0, True),
        "zipped": (0, True),
        "amended": (None, True),
        "uncommitted": (None, False),
        "plain": (1, None),
        "shallow": (None, None),
        "damaged": (None, None),
        "empty": (None, False),
    }
    assert "amended or rebased after" in reports["amended"]["error"]
    assert "never committed may earn more: ep.py" in reports["uncommitted"]["error"]
    assert "no git repository" in notes(reports["plain"])
    assert "--unshallow" in reports["shallow"]["error"]


@pytest.mark.slow
def test_a_commit_counts_if_it_was_made_in_time_and_merged_late(marked, tmp_path):
    merged = commit(tmp_path / "class/merged", {"ep.py": WRONG})
    git(merged, "switch", "-c", "side")
    commit(merged, {"ep.py": RIGHT}, "09 10:00")
    git(merged, "switch", "main")
    git(merged, "merge", "--no-ff", "side", day="12 10:00")

    server, pulled = commit(tmp_path / "server", {"ep.py": WRONG}), tmp_path / "class/pulled"
    git(tmp_path, "clone", server, pulled)
    commit(server, {"ep.py": RIGHT}, "08 10:00")
    commit(pulled, {"README.md": "Not pushed yet"}, "09 10:00")
    git(pulled, "pull", "--no-rebase", day="12 10:00")

    commit(tmp_path / "class/clock", {"ep.py": WRONG}, "20 10:00")
    commit(tmp_path / "class/clock", {"ep.py": RIGHT}, "09 10:00")
    reports = marked("class")
    assert outcomes(reports) == {"merged": (1, True), "pulled": (1, True), "clock": (None, True)}
    assert "One of the dates is wrong" in reports["clock"]["error"]


@pytest.mark.slow
def test_no_way_of_naming_a_clone_lets_late_work_count(marked, write, tmp_path):
    for name in ("a", "b", "class/stray/repo"):
        commit(tmp_path / name, {"ep.py": WRONG, "old.py": WRONG})
        commit(tmp_path / name, {"ep.py": RIGHT}, "11 10:00")
    reports = marked("a", "b")
    assert outcomes(reports) == {"a": (0, True), "b": (0, True)}
    assert "of 2026-03-01 10:00 -03:00 is judged" in notes(reports["a"])
    assert "the deadline of 2026-03-10 23:59 -03:00" in notes(reports["a"])
    write("class/stray/notes.py", "")
    git(tmp_path, "clone", "--bare", "a", "class/bare")
    reports = marked("class", "--layout", "plain")
    assert outcomes(reports) == {"bare": (0, True), "stray": (None, None)}


@pytest.mark.slow
def test_the_history_stops_at_the_deadline(marked, tmp_path):
    for day in ("09", "11", "12"):
        commit(tmp_path / "class/a", {f"part{day}.py": RIGHT}, f"{day} 10:00")
    commit(tmp_path / "class/b", {"ep.py": RIGHT}, "11 10:00")
    reports = marked("class", "--layout", "plain", "--assignment", "dominoes:program")
    some, none = (reports[name]["program"] for name in "ab")
    assert (some["history"]["last"], some["history"]["concept"]) == ("2026-03-09", "C")
    assert (none["history"]["concept"], none["final_concept"]) == ("I", "I")
    assert reports["b"]["error"] == "No commit came before the deadline."


@pytest.mark.slow
def test_no_name_or_link_in_a_commit_leads_outside(marked, write, tmp_path):
    secret = write("secret.txt", "the answers")
    work = commit(tmp_path / "a", {"real.txt": RIGHT})
    reader = "def soma_pecas(pecas):\n    return open('leak.txt').read()\n"

    def blob(text):
        return git(work, "hash-object", "-w", "--stdin", typed=text.encode())

    def tree(*entries):
        return git(work, "mktree", typed="\n".join(entries).encode())

    above = tree(f"100644 blob {blob('')}\tescaped.py")
    top = tree(
        f"100644 blob {blob(reader)}\treal.txt",
        f"120000 blob {blob('real.txt')}\tep.py",
        f"120000 blob {blob(str(secret))}\tleak.txt",
        f"040000 tree {above}\t..",
        f"160000 commit {'1' * 40}\tmodule",
    )
    git(work, "update-ref", "HEAD", git(work, "commit-tree", top, "-m", "odd"))
    report = marked("a", "--one")["a"]
    assert report["results"]["soma_pecas"]["status"] == "failed"
    assert "the answers" not in json.dumps(report)
    assert "may need leak.txt and module" in report["error"]
    version = Version(work, repository=Repository(work), commit="HEAD")
    with written_out(version, CopyRules(), Words("en"), Remarks()) as written:
        # Windows allows no name that ends in a dot, so there ".." becomes an ordinary folder.
        renamed = {"._"} if sys.platform == "win32" else set()
        assert {file.name for file in written.path.iterdir()} == {"ep.py", "real.txt", *renamed}
        assert list(written.path.parent.iterdir()) == [written.path]


@pytest.mark.slow
def test_a_classmate_inside_the_repository_stays_out_of_the_copy(marked, tmp_path):
    commit(tmp_path / "a", {"ep.py": WRONG, "b/answer.py": RIGHT, "ep2.py": ""})
    commit(tmp_path / "a", {"ep.py": "from b.answer import soma_pecas\n"})
    reports = marked("a", "a/b", "--one")
    assert (reports["a"]["mark"], reports["b"]["mark"]) == (0, 1)
    assert marked("a", "--one")["a"]["mark"] == 1
