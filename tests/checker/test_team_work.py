"""The team-work concept and the final one."""

import pickle
from dataclasses import replace

import pytest

from ludoteca.checker import History, Program
from ludoteca.checker.display import program as program_display
from ludoteca.checker.repositories.git import Version
from ludoteca.dominoes.program.history import read_history
from ludoteca.dominoes.program.rubric import between, with_history
from ludoteca.words import Words
from tests.checker.repositories import commit, git, needs_git

pytestmark = needs_git


def code(lines):
    return "".join(f"x = {number}\n" for number in range(lines))


def history_of(folder, students=1):
    return read_history(Version(folder, students), None)


@pytest.mark.parametrize(
    ("commits", "concept", "reason"),
    [
        ({"01 10:00": 50, "05 10:00": 50}, "C", "few_commits"),
        ({"01 10:00": 10, "02 23:30": 45, "03 00:30": 45}, "C", "one_hour"),
        ({"01 10:00": 11, "02 23:30": 45, "03 00:30": 44}, "A", "steady"),
        ({"01 10:00": 10, "02 10:00": 45, "02 11:01": 45}, "B", "few_days"),
        ({"01 10:00": 10, "02 10:00": 9, "03 10:00": 81}, "B", "one_day"),
        ({"01 10:00": 10, "02 10:00": 10, "03 10:00": 80}, "A", "steady"),
    ],
)
def test_each_threshold(tmp_path, commits, concept, reason):
    for number, (day, lines) in enumerate(commits.items()):
        # They were all rebased at once, which does not change when they were written.
        commit(tmp_path, {f"part{number}.py": code(lines)}, "20 10:00", written=day)
    history = history_of(tmp_path)
    assert (history.concept, history.reason) == (concept, reason)
    for lang in ("en", "pt"):
        assert f": {concept}. " in program_display.html(
            Program("works", history=history), Words(lang)
        )


@pytest.mark.slow
def test_only_the_students_own_changes_to_code_count(tmp_path):
    commit(tmp_path, {"README.md": code(99)})
    assert history_of(tmp_path).concept == "I"
    tools = {"env/pyvenv.cfg": "home\n", "env/bin/a.py": "a\n", ".ipynb_checkpoints/a.py": "b\n"}
    commit(tmp_path, {"peças.py": code(10), **tools}, "02 10:00")
    git(tmp_path, "switch", "-c", "side")
    commit(tmp_path, {"jogo.PY": "a = 1\nb = 2\n"}, "03 10:00")
    git(tmp_path, "switch", "main")
    git(tmp_path, "mv", "peças.py", "funcoes.py")
    commit(tmp_path, {}, "04 10:00")
    git(tmp_path, "merge", "side", day="05 10:00")
    commit(tmp_path, {"funcoes.py": code(10).replace("\n", "\r\n")}, "06 10:00")
    history = history_of(tmp_path)
    assert history.work == [
        {"day": "2026-03-02", "author": "A", "commits": 1, "lines": 10},
        {"day": "2026-03-03", "author": "A", "commits": 1, "lines": 2},
    ]
    assert (history.commits, history.active_days) == ({"A": 6}, 6)


def test_one_person_under_several_names_is_no_pair(tmp_path):
    authors = ["A <1@x>", "a-laptop <2@x>", "A <2@X>", "á <3@x>", "Other <4@x>"]
    for number, author in enumerate(authors, 1):
        commit(tmp_path, {f"part{number}.py": code(5)}, f"0{number} 10:00", author=author)
    history = history_of(tmp_path, students=2)
    assert (history.commits, history.concept) == ({"A": 4, "Other": 1}, "A")
    commit(tmp_path, {".mailmap": "A <1@x> <4@x>\n"}, "09 10:00", author="Only text <5@x>")
    history = history_of(tmp_path, students=2)
    assert history.commits == {"A": 5, "Only text": 1}
    assert (history.concept, history.reason) == (None, "fewer_authors")


@pytest.mark.parametrize(
    ("program", "team", "final", "shown"),
    [
        ("AA", "C", "C", "C"),
        ("DD", "B", "D", "D"),
        ("CA", "B", None, "C to B"),
        ("BA", "C", None, "C"),
        ("AA", None, None, ""),
    ],
)
def test_the_final_concept_is_the_lower(program, team, final, shown):
    history = History({}, None, None, 0, 0, concept=team)
    graded = with_history(between(Program("works"), *program), history)
    assert graded.final_concept == final
    assert program_display.final_concept_text(graded, Words("en")) == shown


def test_the_chart_keeps_a_name_as_text(tmp_path):
    history = history_of(commit(tmp_path, {"a.py": code(1200)}, author="A&B <a@x>"))
    page = program_display.html(Program("works", history=history), Words("pt"))
    assert all(f">{cell}<" in page for cell in ("2026-03-01", "A&amp;B", "1.200"))


def test_a_released_history_opens_and_is_shown():
    history = History({"A": 1}, "2026-03-01", "2026-03-01", 1, 1, is_shallow=True)
    old = replace(history)
    for name in ("concept", "reason", "students", "work", "most_lines_in_an_hour"):
        del vars(old)[name]
    opened = pickle.loads(pickle.dumps(old))
    assert opened == history
    assert "shallow" in program_display.html(Program("works", history=opened), Words("en"))


def test_the_starter_code_of_github_classroom_is_no_partner(tmp_path):
    commit(tmp_path, {"a.py": code(30)}, author="github-classroom[bot] <bot@example.org>")
    commit(tmp_path, {"b.py": code(50)}, "05 23:50")
    commit(tmp_path, {"c.py": code(50)}, "06 00:05")
    assert history_of(tmp_path, students=2).reason == "fewer_authors"
    assert history_of(tmp_path).concept == "C"
