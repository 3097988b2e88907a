"""--repos: reading the list, and cloning it. No test here uses a network."""

import csv
import itertools
import json
import os
import re
import signal
import sys
import time
from pathlib import Path

import psutil
import pytest

from ludoteca.checker.repositories import git as running_git
from ludoteca.checker.repositories.addresses import parse_address
from ludoteca.checker.repositories.cloning import clone_all
from ludoteca.checker.repositories.repository_list import read_list
from ludoteca.errors import NotationError
from ludoteca.words import Words
from tests.checker.repositories import RIGHT, WRONG, commit, git, needs_git

URL = "https://example.invalid/a/ep"
runs_scripts = pytest.mark.skipif(sys.platform == "win32", reason="runs shell scripts")


@pytest.fixture
def script(write):
    def make(name, text):
        path = write(name, f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)
        return path

    return make


@pytest.mark.parametrize(
    "text",
    [
        "https://github.com/x/y.git",
        "https://github.com/x/y/",
        "https://github.com/x/y/tree/main",
        "https://www.GitHub.com/X/Y/blob/main/jogo.py#L3",
        "http://github.com/x/y?tab=readme-ov-file",
        "github.com/x/y.git/",
        "git@github.com:x/y.git",
        "ssh://git@github.com/x/y",
        "https://me:s3cr@t@github.com/x/y",
    ],
)
def test_one_repository_however_it_is_written(tmp_path, text):
    address = parse_address(text, tmp_path)
    assert address.key == "github.com/x/y"
    assert address.url.lower().removesuffix(".git").endswith(("github.com/x/y", "github.com:x/y"))
    assert "s3cr" not in address.url


@pytest.mark.parametrize(
    "text",
    ["--upload-pack=x", "ext::sh -c x", "ssh://-oX=y/a", "-o@host:a/b", "ftp://a.b/c", "não fiz"],
)
def test_what_is_no_address(tmp_path, text):
    assert parse_address(URL, tmp_path).url == URL
    assert parse_address(text, tmp_path) is None


@pytest.mark.parametrize("text", ["file://", "file://work", "file://.", "file://:a/ep"])
def test_a_file_address_never_starts_from_the_teachers_own_folder(tmp_path, text):
    assert parse_address(text, tmp_path) is None


@pytest.mark.parametrize("start", ["//", "\\\\", "file:////"])
def test_a_shared_folder_is_refused_without_a_look_at_it(tmp_path, monkeypatch, start):
    looks = []
    monkeypatch.setattr(os.path, "isdir", lambda path: looks.append(path))
    monkeypatch.setattr(os.path, "realpath", lambda path: looks.append(path) or path)
    address = parse_address(f"{start}server.invalid/work", tmp_path)
    monkeypatch.undo()
    assert (address, looks) == (None, [])


def test_an_address_is_a_path_or_starts_with_its_protocol_or_user(tmp_path):
    """Git would take a user or a host that starts with a hyphen for an option."""
    starts = ["", "-", "ssh://", "https://", "file://", "git://", "ftp://"]
    logins = ["", "git@", "-o@", "a:b@", "@"]
    hosts = ["b.org", "-b.org", "b.org:22", "[", "b org", ""]
    paths = ["/a/ep", ":a/ep", ":-a", "/%", "/\0", ""]
    kinds = set()
    for parts in [*itertools.product(starts, logins, hosts, paths), [str(tmp_path)]]:
        address = parse_address("".join(parts), tmp_path)
        if address is None:
            kinds.add("refused")
        elif Path(address.url).is_absolute():
            kinds.add("path")
        else:
            start = re.match(r"(https://|git://|ssh://|ssh://\w+@|\w+@)b\.org", address.url)
            assert start, parts
            kinds.add(start[1])
    assert kinds >= {"refused", "path", "https://", "git://", "ssh://git@", "git@"}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (f"student,repository\nAluna Ç,{URL}\n", "utf-8-sig"),
        (f"sep=;\nTurma 1\n\nRepositório ; Aluno\n {URL} ; Aluna  Ç \n;\n", "cp1252"),
        (f"Name\tGitHub link\nAluna Ç\t{URL}\u200b\n", "utf-16"),
        (
            '"Carimbo de data/hora","Nome de usuário","Nome completo","Link do repositório","Obs"\n'
            f'"2026/03/01 10:00","a@example.org","Aluna Ç","{URL}/tree/main","um,\ndois"\n',
            "utf-8",
        ),
    ],
)
def test_a_list_as_it_is_really_saved(write, text, encoding):
    [entry] = read_list(write("list.csv", text, encoding=encoding, newline="\r\n")).entries
    assert (entry.student, entry.address.url) == ("Aluna Ç", URL)


@pytest.mark.parametrize(
    "form", ["sep=,\n{}\n", '"sep=;"\n{}', "sep=\t\n{}", "```\n{}\n```\n", "```csv\n{}\n```"]
)
@pytest.mark.parametrize("rows", [URL, f"student,repository\nA,{URL}"])
def test_what_is_put_around_a_list_is_no_student(write, form, rows):
    [entry] = read_list(write("list.csv", form.format(rows), newline="\r\n")).entries
    assert (entry.address.url, entry.line) == (URL, 2 + rows.count("\n"))


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("https://github.com/x/y", ""),
        ("https://github.com/x/y/pull/1", ""),
        ("https://github.com/x/y/tree/week/1/", "week/1"),
        ("https://github.com/x/y/blob/vers%C3%A3o/src/ep.py#L3", "versão/src"),
        ("https://gitlab.com/x/group/y/-/tree/ep?ref_type=heads", "ep"),
        ("https://github.com/x/y/commit/abc1234", "abc1234"),
    ],
)
def test_the_version_that_an_address_names(tmp_path, text, place):
    assert parse_address(text, tmp_path).place == place


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "list_has_no_address"),
        ("student,repository\n", "list_has_no_address"),
        (f"Student A,{URL}\n", "list_needs_titles"),
        (f"Aluno 1,Aluno 2,Repositório\nA,B,{URL}\n", "list_unclear"),
        (f'student,repository,note\nA,{URL},"oops\nB,{URL},\n', "list_bad_row"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(write, text, reason):
    with pytest.raises(NotationError) as raised:
        read_list(write("list.csv", text))
    assert raised.value.reason == reason


@pytest.mark.slow
@needs_git
def test_every_row_of_the_list_is_accounted_for(console, write, tmp_path):
    # Its answer shows whether it was run once, or once for each student.
    pair = commit(tmp_path / "pair", {"ep.py": "import os\ndef soma_pecas(p): return os.getpid()"})
    alone = commit(tmp_path / "alone", {"ep.py": RIGHT})
    git(alone, "switch", "-c", "draft")
    commit(alone, {"ep.py": WRONG})
    git(alone, "switch", "main")
    rows = [f"A,{pair.as_uri()}", f"B,{pair.as_uri()}.git/", "a,pair", ",alone", "C,", "D,gone/x"]
    rows += [f"E,{(tmp_path / 'gone').as_uri()}", "F,--upload-pack=touch ran"]
    write("list.csv", "\n".join(["student,repository", *rows]))
    for _ in range(2):
        done = console("check", "--repos", "list.csv", "--json", "--csv", "marks.csv")
    assert done.stderr.startswith("List of repositories: 7 students, 3 repositories.\n")
    assert "lines 2 and 4, and counts once" in done.stderr
    assert "Line 5 of the list has no student's name" in done.stderr
    reports = {report["student"]: report for report in json.loads(done.stdout)}
    marks = {name: report["mark"] for name, report in reports.items()}
    assert marks == {"A": 0, "B": 0, "alone": 1} | dict.fromkeys("CDEF")
    assert reports["A"]["results"] == reports["B"]["results"]
    assert "could not be cloned" in reports["E"]["error"]
    assert "could not be cloned" not in reports["F"]["error"]
    assert (reports["E"]["unavailable"], reports["E"]["error_source"]) == (True, None)
    [written] = tmp_path.glob("marks*")
    assert len(list(csv.DictReader(written.read_text("utf-8-sig").splitlines()))) == 7


@pytest.mark.slow
@needs_git
def test_a_plain_list_gives_a_row_for_each_line(console, write, tmp_path):
    commit(tmp_path / "ep", {"ep.py": RIGHT})
    write("list.txt", "ep\n\nep/\n")
    done = console("check", "--repos", "list.txt", "--assignment", "dominoes:program")
    assert done.stdout.startswith("List of repositories: 2 students, 1 repository.\n")
    assert "ep (line 1) and ep (line 3) gave the same repository" in done.stdout
    assert "2 students gave this repository, but its code has only 1 author" in done.stdout


@pytest.mark.slow
@needs_git
def test_what_stops_the_whole_run(console, write, tmp_path):
    write("list.txt", f"{tmp_path / 'gone'}\n{tmp_path / 'lost'}\n")
    for arguments, variables, cause in [
        ([], {}, "none of the 2 repositories could be cloned"),
        ([], {"PATH": str(tmp_path)}, "needs the program git"),
        (["--one"], {}, "takes no path"),
        (["."], {}, "takes no path"),
        (["--layout", "plain"], {}, "takes no path"),
    ]:
        done = console("check", "--repos", "list.txt", *arguments, **variables)
        assert (done.returncode, cause in done.stderr) == (2, True)


@pytest.mark.slow
@needs_git
@runs_scripts
def test_no_hook_or_filter_runs_and_no_password_is_shown(console, write, script, tmp_path):
    commit(tmp_path / "site/a/ep", {"ep.py": RIGHT, ".gitattributes": "* filter=x\n"})
    for hook in ("post-checkout", "reference-transaction"):
        program = script(f"hooks/{hook}", f"touch {tmp_path}/ran; cat")
    logins = ["", "me:s3cret@"]
    config = f'[core]\nhooksPath = {program.parent}\n[filter "x"]\nsmudge = {program}\n'
    config += f'[url "{tmp_path}/site/"]\n'
    config += "".join(f"insteadOf = https://{login}example.invalid/\n" for login in logins)
    rows = [f"https://me:s3cret@example.invalid/a/{name}" for name in ("ep", "gone", "a b")]
    write("list.txt", "\n".join(rows))
    variables = {"GIT_CONFIG_GLOBAL": str(write("config", config))}
    done = console("check", "--repos", "list.txt", "--json", **variables)
    assert [report["mark"] for report in json.loads(done.stdout)] == [1, None, None]
    assert "s3cret" not in done.stdout + done.stderr
    assert not (tmp_path / "ran").exists()


@pytest.fixture
def silent_server(script, tmp_path):
    """The teacher's own ssh command, which notes its process and then never answers."""
    return str(
        script("ssh", f"echo $$ > {tmp_path}/new; mv {tmp_path}/new {tmp_path}/pid; sleep 60")
    )


@pytest.mark.slow
@needs_git
@runs_scripts
def test_a_clone_past_a_limit_is_stopped(silent_server, monkeypatch, tmp_path):
    def cause(text):
        clones, causes = clone_all([parse_address(text, tmp_path)], tmp_path / "to", Words("en"))
        assert clones == {}
        return causes.popitem()[1]

    commit(tmp_path / "ep", {"ep.py": RIGHT})
    with monkeypatch.context() as patch:
        patch.setattr(running_git, "MOST_MEGABYTES", 0)
        assert "past the limit of 0 MB" in cause("ep")
    monkeypatch.setenv("GIT_SSH_COMMAND", silent_server)
    monkeypatch.setattr(running_git, "MOST_SECONDS", 0.2)
    assert "more than 0.2 seconds" in cause("git@example.invalid:a/ep")


@pytest.mark.slow
@needs_git
@runs_scripts
def test_ctrl_c_leaves_nothing_behind(silent_server, spawn, environment, write, tmp_path):
    (tmp_path / "temporary").mkdir()
    environment |= {"GIT_SSH_COMMAND": silent_server, "TMPDIR": str(tmp_path / "temporary")}
    write("list.txt", "git@example.invalid:a/ep\n")
    process = spawn("-m", "ludoteca", "check", "--repos", "list.txt")
    while not (tmp_path / "pid").exists():
        assert process.poll() is None
        time.sleep(0.01)
    ssh = psutil.Process(int((tmp_path / "pid").read_text()))
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 130
    assert not ssh.is_running() or ssh.status() == psutil.STATUS_ZOMBIE
    assert list((tmp_path / "temporary").iterdir()) == []


@pytest.mark.slow
@needs_git
@runs_scripts
def test_stored_passwords_work_and_none_is_asked_for(console, write, script, tmp_path):
    """This ssh asks git for a password, as https would, and then serves a local repository."""
    commit(tmp_path / "ep", {"ep.py": RIGHT})
    asks = script("asks", f"touch {tmp_path}/asked; echo typed")
    script(
        "bin/ssh",
        f'echo "$@" > {tmp_path}/arguments\n'
        'for last; do :; done; host=$(basename "$last" "\'")\n'
        'printf "protocol=https\\nhost=$host\\n" | git credential fill > /dev/null || exit 1\n'
        f"exec git upload-pack {tmp_path}/ep",
    )
    stored = write("stored", "https://teacher:s3cret@known\n")
    config = f"[core]\naskPass = {asks}\n[credential]\n"
    # An empty helper drops those of the system, such as the keychain of a Mac.
    config += f"helper =\nhelper = store --file {stored}\n"
    variables = dict.fromkeys(["GIT_ASKPASS", "SSH_ASKPASS"], str(asks))
    variables["GIT_CONFIG_GLOBAL"] = str(write("config", config))
    variables["PATH"] = f"{tmp_path}/bin:{os.environ['PATH']}"
    write("list.txt", "git@example.invalid:a/known\ngit@example.invalid:a/unknown\n")
    known, unknown = json.loads(
        console("check", "--repos", "list.txt", "--json", **variables).stdout
    )
    assert (known["mark"], unknown["mark"]) == (1, None)
    assert not (tmp_path / "asked").exists()
    assert "BatchMode=yes" in (tmp_path / "arguments").read_text()


@pytest.mark.parametrize(
    "start", ["a:SECRET", "https:/a:SECRET", "https://a:12/SECRET", "a:SEC RET"]
)
def test_a_mistyped_address_does_not_show_its_password(write, start):
    listed = read_list(write("list.txt", f"{URL}\n{start}@example.invalid:8443/b/ep\n"))
    right, mistyped = listed.entries
    assert (right.address.url, mistyped.address, "SEC" in repr(listed)) == (URL, None, False)


@pytest.mark.slow
@needs_git
def test_namesakes_in_a_form_are_kept_apart_by_their_surnames(console, write, tmp_path):
    commit(tmp_path / "pair", {"ep.py": RIGHT})
    write("form.csv", "Nome,Sobrenome,Link\nStudent,A,pair\nStudent,B,pair\n")
    done = console("check", "--repos", "form.csv", "--json")
    assert (len(json.loads(done.stdout)), '"Sobrenome"' in done.stderr) == (2, True)


FORM = "student,repository,comment\n{}\nStudent B,https://example.org/b/work,\n"


@pytest.mark.parametrize(
    "row",
    [
        'Student A,https://example.org/a/work,"All done, I think,\nbut for the bonus, sorry."',
        'Student A,https://example.org/a/work,"\nA comment after an empty line"',
        '"Student" A,https://example.org/a/work,',
    ],
)
def test_quotes_in_a_forms_export_lose_no_student(write, row):
    entries = read_list(write("list.csv", FORM.format(row))).entries
    assert [(entry.student, bool(entry.address)) for entry in entries] == [
        ("Student A", True),
        ("Student B", True),
    ]


@pytest.mark.parametrize(
    "text",
    [
        'student,repository,note\nA,"https://example.org/a/work\nB,https://example.org/b/work",late\n',
        '"https://example.org/a/work\nhttps://example.org/b/work"\n',
    ],
)
def test_quotes_that_would_hide_a_student_are_refused(write, text):
    with pytest.raises(NotationError, match="quote"):
        read_list(write("list.csv", text))
