"""One exercise at a time: with `only`, and as pytest tests."""

import pytest

from ludoteca import OptionError, check

WRONG_SUM = "def soma_pecas(pecas):\n    return sum(a for a, b in pecas)\n"
RIGHT_SUM = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
NEEDS_A_LIBRARY = "import no_such_library\ndef cria_pecas():\n    return no_such_library.tiles()\n"
WEEK = """
from ludoteca.checker import Assignment, Examples
assignment = Assignment("Week", [
    Examples("double", ">>> double(2)\\n4"),
    Examples("triple", ">>> triple(7)\\n21", hidden=True),
])
"""


@pytest.fixture
def run_tests(tmp_path, run_pytest):
    def run(work, assignment, *options, path="'.'"):
        (tmp_path / "work.py").write_text(work)
        (tmp_path / "test_work.py").write_text(
            f"from ludoteca.checker import as_tests\ntest_it = as_tests({path}, {assignment!r})\n"
        )
        return run_pytest(*options)

    return run


@pytest.mark.slow
def test_a_failure_shows_the_report_and_none_of_our_code(run_tests):
    shown = run_tests(WRONG_SUM, "dominoes", "-k", "soma_pecas").stdout
    assert "1 failed, 5 deselected" in shown
    assert "soma_pecas([[0, 1]])" in shown
    # Outside Linux, a warning follows that the code was not confined.
    assert "testing.py" not in shown.partition("warnings summary")[0]


@pytest.mark.slow
def test_another_form_is_skipped(run_tests):
    work = "def bowling_score(rolls):\n    return sum(rolls)\n"
    assert "1 failed, 1 skipped" in run_tests(work, "bowling").stdout


@pytest.mark.slow
def test_only_the_next_step_fails(run_tests):
    work = "def bowling_score(rolls):\n    return sum(rolls)\n"
    assert "1 failed, 2 passed, 7 skipped" in run_tests(work, "bowling:steps").stdout
    alone = run_tests(work, "bowling:steps", "-k", "step_10")
    assert (alone.returncode, "Finish step_3 first" in alone.stdout) == (1, True)


@pytest.mark.slow
def test_a_missing_exercise_that_is_worth_points_fails(run_tests):
    work = "def always_roll(n):\n    return lambda a, b: n\n"
    assert "1 failed" in run_tests(work, "hog", "-k", "make_averaged").stdout


@pytest.mark.slow
def test_a_teachers_file_keeps_its_hidden_cases(run_tests, tmp_path):
    (tmp_path / "week.py").write_text(WEEK)
    shown = run_tests("def double(n): return 2 * n\ndef triple(n): return n\n", "week.py").stdout
    assert "1 failed, 1 passed" in shown
    assert "triple(7)" not in shown


@pytest.mark.slow
def test_work_that_is_not_there_fails_with_one_sentence(run_tests):
    shown = run_tests(RIGHT_SUM, "dominoes", path="'other.py'").stdout
    assert "6 failed" in shown
    assert "There is no file or folder" in shown


@pytest.mark.slow
def test_only_gives_the_mark_of_one_exercise_whatever_the_others_lack(tmp_path):
    (path := tmp_path / "work.py").write_text(RIGHT_SUM + NEEDS_A_LIBRARY)
    report = check(path, "dominoes", only="soma_pecas")
    assert (list(report.results), report.ok, report.mark, report.out_of) == (
        ["soma_pecas"],
        True,
        1,
        1,
    )
    assert check(path, "dominoes", only="cria_pecas").mark is None


@pytest.mark.parametrize("assignment", [None, "hog"])
def test_only_says_that_its_exercise_is_not_written(assignment):
    report = check({"always_roll": lambda n: lambda a, b: n}, assignment, only="boar_brawl")
    assert (report.named("unwritten"), report.ok) == (["boar_brawl"], False)


@pytest.mark.slow
def test_only_takes_a_step_of_the_kata():
    work = {"bowling_score": lambda rolls: sum(rolls)}
    reports = [check(work, "bowling:steps", only=step) for step in ("step_2", "step_3")]
    assert [(it.mark, it.out_of) for it in reports] == [(1, 1), (0, 1)]


def test_only_refuses_an_unknown_name_and_a_gradebook(console):
    with pytest.raises(OptionError, match="soma_pecas"):
        check({}, "dominoes", only="soma")
    done = console("check", "--only", "soma_pecas", "--format", "gradescope")
    assert (done.returncode, "--only" in done.stderr) == (2, True)


@pytest.mark.slow
def test_a_game_that_was_not_played_is_told(tmp_path):
    (tmp_path / "funcoes.py").write_text(RIGHT_SUM)
    assert check(tmp_path, "dominoes").notes == []
    (tmp_path / "jogo.py").write_text(
        "from funcoes import *\nprint(soma_pecas(cria_pecas()), input())\n"
    )
    [note] = check(tmp_path, "dominoes").notes
    assert note.startswith("jogo.py seems to be a game")
    assert "--assignment dominoes:program" in note
