"""What a failure shows of a call: what it printed, what was typed, and where it went wrong."""

import pickle
from functools import cache

import pytest

from ludoteca import check
from ludoteca.checker import Examples, Report, Result
from ludoteca.checker.console.services import FORMATS
from ludoteca.checker.display.feedback import student_page
from ludoteca.checker.pipeline import find_assignment
from ludoteca.words import Words

DOUBLE = 'Exercise("f", lambda n: 2 * n, [(n,) for n in range(3, 200)])'
GREET = r'Examples("f", ">>> f()\nHi, Ana\n>>> f()\nHi, 7", typed="Ana\n7")'
WEEK = "from ludoteca.checker import *\nassignment = Assignment('Week', [{}])"


@pytest.fixture(scope="module")
def week_with(tmp_path_factory):
    """Loads a teacher's file only once for each exercise, as that takes another Python."""

    @cache
    def week_with(exercise):
        path = tmp_path_factory.mktemp("course") / "week.py"
        path.write_text(WEEK.format(exercise), encoding="utf-8")
        return find_assignment(path, Words("en"))

    return week_with


@pytest.fixture
def in_a_file(write, week_with):
    def in_a_file(code, exercise=DOUBLE, lang="en"):
        return check(write("work.py", code), week_with(exercise), lang)

    return in_a_file


def live(code, exercise=DOUBLE, lang="en"):
    teachers, students = {"__name__": "week"}, {"__name__": "work"}
    exec(WEEK.format(exercise), teachers)
    exec(code, students)
    return check({"f": students["f"]}, teachers["assignment"], lang)


@pytest.fixture(params=["live", pytest.param("file", marks=pytest.mark.slow)])
def judged(request, in_a_file):
    """Check some code through each of the two transports."""
    return live if request.param == "live" else in_a_file


def test_only_the_failing_call_has_its_text_shown(judged):
    report = judged("print('top')\ndef f(n):\n    print('n is', n)\n    return 2 * n + (n == 50)")
    assert report.results["f"].printed == "n is 50"
    assert "    printed:  n is 50" in repr(report)
    assert Report.from_dict(report.to_dict()) == pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize("ending", ["return 0", "1 / 0", "input()", "raise SystemExit"])
@pytest.mark.parametrize(
    "exercise", [DOUBLE, 'Examples("f", ">>> x = f(3)[0]")'], ids=["case", "example"]
)
def test_the_text_is_shown_however_the_call_ends(judged, ending, exercise):
    report = judged(f"def f(n):\n    print('here', end='')\n    {ending}", exercise)
    assert report.results["f"].printed == "here"


@pytest.mark.slow
def test_an_endless_loop_shows_its_first_lines(judged):
    # This needs the real limit. Under a short one, a slow runner is ended before it can answer.
    report = judged("def f(n):\n    while True:\n        print(n)\n        n += 1")
    assert report.results["f"].printed == "3\n4\n5\n6\n7\n..."


def test_a_right_function_may_print_and_an_example_is_not_shown_twice(judged):
    assert judged("def f(n):\n    print(n)\n    return 2 * n").results["f"].printed is None
    result = judged("def f():\n    print('no')", r'Examples("f", ">>> f()\nyes")').results["f"]
    assert (result.got, result.printed) == ("no", None)


def test_printed_text_stays_text(judged):
    report = judged("def f(n):\n    print('<b>\\x1b[2J\\n' + 'x' * 9999)\n    return 0")
    assert "\x1b" not in repr(report)
    assert len(repr(report)) < 1500
    assert "&lt;b&gt;\\x1b[2J<br>x" in report._repr_html_()


@pytest.mark.slow
def test_a_stream_of_the_students_own_is_heard(in_a_file):
    code = (
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\n"
        "def f(n):\n    print('peça')\n    return 0"
    )
    assert in_a_file(code).results["f"].printed == "peça"


@pytest.mark.slow
@pytest.mark.parametrize(("reply", "longest"), [("7", 0), ("['a']", 0), ("'a' * 99999", 603)])
def test_a_false_reply_is_dropped_or_cut(in_a_file, reply, longest):
    code = (
        "import sys\ndef f(n):\n"
        f"    sys.modules['ludoteca_runner.runner'].Runner.printed = lambda *_: {reply}\n"
        "    return 0"
    )
    report = in_a_file(code)
    assert (report.mark, len(report.results["f"].printed or "")) == (0, longest)


@pytest.mark.parametrize("ending", ["1 / 0", "pass"])
def test_a_student_sees_nothing_of_a_hidden_call(judged, ending):
    exercise = r'Examples("f", ">>> f()\n" + "word " * 20, typed="secret", hidden=True)'
    report = judged(f"def f():\n    print(input())\n    {ending}", exercise)
    assert repr(report).count("secret") > 1
    for shown in [student_page(report, ""), *(form(report) for form in FORMATS.values())]:
        assert "secret" not in shown


@pytest.mark.parametrize(
    ("printed", "status"),
    [
        ("2 * n", "failed"),
        ("2.0 * n", "failed"),
        ("f'working\\nTotal: {2 * n} points.'", "failed"),
        ("'to do'", "unwritten"),
        ("16, -6, 6.5, 0.6", "unwritten"),
    ],
)
def test_printing_the_right_answer_is_an_attempt(printed, status):
    result = live(f"def f(n):\n    print({printed})").results["f"]
    assert (result.status, result.points) == (status, 0)
    assert ("Use return, not print" in result.hint) == (status == "failed")


@pytest.mark.parametrize("name", ["bowling_score", "num_factors", "verifica_ganhador"])
def test_printing_the_argument_is_no_attempt(name):
    def work(argument):
        print(argument)

    assert check({name: work}).named("unwritten") == [name]


def test_typed_lines_may_end_as_on_windows(judged):
    assert judged(
        "def f():\n    return input()", r"""Examples("f", ">>> f()\n'1'", typed="1\r\n")"""
    ).ok


@pytest.mark.slow
def test_a_scorer_that_only_prints_still_gets_a_mark(write):
    report = check(write("bowling.py", "def bowling_score(rolls):\n    print(sum(rolls))"))
    assert (report.mark, report.named("failed")) == (0, ["bowling_score"])


LONG = list(range(100))


@pytest.mark.parametrize(
    ("expected", "got", "difference"),
    [
        (LONG, (*LONG[:70], 0, *LONG[71:]), ", at [70]: expected 70, got 0."),
        (LONG, LONG[:-1], ", at [99]: expected 99, got nothing."),
        (LONG, [*LONG, [1]], ", at [100]: expected nothing, got [1]."),
        ({"a": [LONG, 1]}, {"a": [LONG, 2]}, ", at ['a'][1]: expected 1, got 2."),
        ([0.3, *LONG], [0.1 + 0.2, *LONG[1:]], ", at [1]: expected 0, got 1."),
        (set(LONG), set(LONG) - {77}, ": expected 77, got nothing."),
        ("a" * 900 + "b", "a" * 900, f": expected ...'{'a' * 15}b', got ...'{'a' * 15}'."),
        (10**60, 10**60 + 1, f": expected ...{'0' * 16}, got ...{'0' * 15}1."),
        ([1, 2], [1, 3], None),
        (LONG, "text", None),
    ],
    ids=range(10),
)
def test_the_first_difference_of_long_answers(expected, got, difference):
    report = live(f"def f():\n    return {got!r}", f"Exercise('f', lambda: {expected!r}, [()])")
    assert report.results["f"].difference == (difference and f"First difference{difference}")
    assert ("First difference" in repr(report)) == bool(difference)
    assert ("First difference" in report._repr_html_()) == bool(difference)


def test_the_first_line_that_differs(judged):
    exercise = r'Examples("f", ">>> f()\n" + "a b\n" * 300)'
    report = judged("def f():\n    print('a b \\n' * 250 + 'a  b')", exercise, "pt")
    assert "Primeira diferença, na linha 251: esperado 'a b', obtido 'a  b'." in repr(report)


@pytest.mark.parametrize("asking", ["input('Name? ')", "input()", "sys.stdin.readline().strip()"])
def test_typed_lines_answer_input_and_a_prompt_is_free(judged, asking):
    assert judged(f"import sys\ndef f():\n    print('Hi,', {asking})", GREET).ok


@pytest.mark.parametrize("caught", ["ValueError", "Exception", "BaseException"])
def test_running_out_of_typed_lines_is_a_failure(judged, caught):
    code = f"def f():\n try:\n  print('Hi,', input())\n  input()\n except {caught}:\n  pass"
    report = judged(code, GREET)
    assert (report.mark, report.results["f"].typed) == (0, "Ana\n7")
    assert "no typed line was left" in report.results["f"].got


@pytest.mark.parametrize(("typed", "lines"), [("", [""]), ("a\n", ["a"]), ("a\n\n", ["a", ""])])
def test_an_empty_line_can_be_typed(typed, lines):
    exercise = rf'Examples("f", ">>> f({len(lines)})\n{lines}", typed={typed!r})'
    assert live("def f(n):\n    return [input() for _ in range(n)]", exercise).ok


def test_typed_must_be_text():
    with pytest.raises(TypeError, match="one line for each input"):
        Examples("f", ">>> f()", typed=["Ana"])


def test_a_report_from_before_these_fields_still_opens():
    report = live("def f(n):\n    return 0")
    del vars(report)["in_steps"]
    for name in ("typed", "printed", "difference"):
        del vars(report.results["f"])[name]
    assert "f(3)" in repr(pickle.loads(pickle.dumps(report)))


def test_a_report_in_steps_stops_at_the_next_step():
    results = {"step_1": Result("passed"), "step_2": Result("failed"), "step_3": Result("failed")}
    report = Report(results, in_steps=True)
    for shown in (repr(report), report._repr_html_()):
        assert [name in shown for name in results] == [True, True, False]
