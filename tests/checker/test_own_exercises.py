"""What a teacher can set: examples, parts, a tolerance, and hidden cases."""

import json
from datetime import date

import pytest

import ludoteca
from ludoteca import OptionError
from ludoteca.checker import Assignment, Examples, Exercise

ACCOUNT = """
class Overdrawn(ValueError):
    pass
class Account:
    opened = 0
    def __init__(self, funds):
        Account.opened += 1
        self.funds = funds
    def withdraw(self, amount):
        if amount > self.funds:
            raise Overdrawn("no")
        self.funds -= amount
        print("left:", self.funds)
len = 3
"""
WEEK = '''
from ludoteca.checker import Assignment, Examples
assignment = Assignment("Week <5>", [
    Examples("Account", """
        >>> account = Account(10)  # a comment
        >>> account.withdraw(11)
        Traceback (most recent call last):
        bank.Overdrawn: any words
        >>> account.withdraw(3)
        left: 7
        >>> Account.opened, len("ab")
        (1, 2)
    """, part="withdraws", points=3),
    Examples("Account", """
        >>> Account(10).withdraw(4711)
        Traceback (most recent call last):
        ValueError: any words
        >>> Account.opened
        1
    """, part="refuses", hint="Refuse too much.", hidden=True).worth(2),
])
'''


def judge(exercise, function):
    report = ludoteca.check({exercise.name: function}, Assignment("W", [exercise]))
    return report.results[exercise.result_name]


@pytest.mark.slow
def test_a_class_is_judged_in_parts_that_each_start_afresh(write):
    report = ludoteca.check(write("a.py", ACCOUNT), write("course/week.py", WEEK))
    assert (report.mark, report.named("passed")) == (5, ["Account: withdraws", "Account: refuses"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "last_call", "expected", "got"),
    [
        ("-= amount", "-= 1", "withdraw(3)", "left: 7", "left: 9"),
        ('print("left:", self.funds)', "pass", "withdraw(3)", "left: 7", "no output"),
        ('raise Overdrawn("no")', "return", "withdraw(11)", "the error Overdrawn", "no output"),
        (
            'Overdrawn("no")',
            "KeyError",
            "withdraw(11)",
            "the error Overdrawn",
            "KeyError (line 11)",
        ),
        ("self.funds -= amount", "import os; os._exit(0)", "withdraw(3)", "left: 7", "a crash"),
    ],
)
def test_the_first_wrong_example_is_shown(write, old, new, last_call, expected, got):
    report = ludoteca.check(write("a.py", ACCOUNT.replace(old, new)), write("c/week.py", WEEK))
    result = report.results["Account: withdraws"]
    assert (result.status, result.expected) == ("failed", expected)
    assert result.call == f"account = Account(10); account.{last_call}"
    assert result.got.startswith(got)


@pytest.mark.slow
def test_a_student_sees_neither_the_call_nor_the_answers_of_a_hidden_exercise(
    console, write, tmp_path
):
    write("a.py", ACCOUNT.replace('raise Overdrawn("no")', "raise KeyError(amount)"))
    check = ["check", "a.py", "--assignment", write("course/week.py", WEEK)]
    assert "4711" in console(*check, "--feedback", "pages", "--csv", "marks.csv").stdout
    assert '"Account: refuses"' in (tmp_path / "marks.csv").read_text("utf-8")
    page = (tmp_path / "pages/a.html").read_text("utf-8")
    assert f"Week &lt;5&gt;. Marked on {date.today()}" in page
    services = [console(*check, "--format", name).stdout for name in ("gradescope", "prairielearn")]
    for shown in [page, *services]:
        assert ("4711" in shown, "Refuse too much." in shown, "(11)" in shown) == (
            False,
            True,
            True,
        )
    assert json.loads(services[0])["score"] == 0


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        (">>> xs = [2, 1]\n>>> f(xs)\n>>> xs\n[1, 2]", list.sort, sorted),
        (">>> f(2)(3)\n5\n>>> _ + 1\n6", lambda a: lambda b: a + b, lambda a: lambda b: a * b),
        (">>> f(1)\n1\n<BLANKLINE>\n1", lambda x: print(x, "", x, sep="\n", end=""), print),
        (">>> f(9)  # doctest: +ELLIPSIS\n[0, ..., 8]", lambda n: [*range(n)], range),
        (">>> for x in (1, -2):\n...     f(x)\n1\n2", abs, int),
    ],
    ids=["changes its argument", "returns a function", "prints", "an option", "a loop"],
)
def test_examples_in_a_notebook(text, right, wrong, capsys):
    statuses = [judge(Examples("f", text), function).status for function in (right, wrong)]
    assert (statuses, capsys.readouterr().out) == (["passed", "failed"], "")


@pytest.mark.slow
def test_examples_see_the_students_variables_as_they_change(write):
    work = "count = 0\ndef bump():\n    global count\n    count += 1\n    print(count, end=' ')\n"
    text = ">>> bump()\n1\n>>> count, [count for _ in 'a']\n(1, [1])\n>>> other"
    week = "from ludoteca.checker import *\n"
    week += f"assignment = Assignment('W', [Examples('bump', {text!r})])"
    result = ludoteca.check(write("a.py", work), write("course/week.py", week)).results["bump"]
    assert (result.cases, "uses the name other" in result.hint) == (3, True)


def test_a_misspelt_name_is_no_refusal():
    text = ">>> f()\nTraceback (most recent call last):\nException: any"
    assert judge(Examples("f", text), lambda: eval("misspelt")).status == "failed"
    assert judge(Examples("f", text), lambda: int("x")).status == "passed"


def test_a_wrong_answer_is_shown_as_it_was_given():
    def collect(item, items=[]):  # noqa: B006
        items.append(item)
        return items

    result = judge(Exercise("collect", lambda item: [item], [(1,), (2,)]), collect)
    assert (result.call, result.got) == ("collect(2); collect(2)", "[2, 2]")


def test_output_of_several_lines_is_shown_on_several_lines():
    assignment = Assignment("W", [Examples("f", ">>> f()\n<a>\nb")])
    report = ludoteca.check({"f": lambda: print("\x1b[2J")}, assignment)
    assert "    expected: <a>\n              b\n    got:      \\x1b[2J\n" in repr(report)
    assert "&lt;a&gt;<br>b" in report._repr_html_()


@pytest.mark.slow
@pytest.mark.parametrize("text", ["f(1)", ">>> f(1\n2", ">>>f(1)"])
def test_a_mistake_in_the_examples_is_the_teachers(write, text):
    week = (
        f"from ludoteca.checker import *\nassignment = Assignment('W', [Examples('f', {text!r})])"
    )
    with pytest.raises(ludoteca.NotationError, match=r"assignment's own file.*week\.py, line 2"):
        ludoteca.check(write("a.py", ""), write("course/week.py", week))


@pytest.mark.parametrize(
    ("expected", "near", "far"),
    [
        (1.67, 1.66, 1.659),
        (2, 2.004, 2.02),
        (2.004, 2, 3),
        ({"a": [(0.5, "x")]}, {"a": [[0.505, "x"]]}, {"a": [(0.505, "y")]}),
        ({0.5, 1.5}, {1.501, 0.499}, {0.5, 0.501}),
        (1e12, 1e12, 1e12 + 1),
    ],
)
def test_a_tolerance_holds_at_any_depth(expected, near, far):
    exercise = Exercise("f", lambda: expected, [()], tolerance=0.01)
    assert judge(exercise, lambda: near).status == "passed"
    assert judge(exercise, lambda: far).status == "failed"


def test_a_tolerance_in_the_class_is_refused_and_not_ignored():
    class Close(Exercise):
        tolerance = 0.5

    with pytest.raises(TypeError, match="tolerance="):
        Close("f", abs, [(1,)])


def test_bad_options_are_refused():
    for tolerance in (-1, float("nan"), float("inf")):
        with pytest.raises(OptionError):
            Exercise("f", abs, [(1,)], tolerance=tolerance)
    for options in ({"tolerance": "0.1"}, {"tolerance": True}, {"part": 1}, {"hidden": "no"}):
        with pytest.raises(TypeError):
            Exercise("f", abs, [(1,)], **options)
    with pytest.raises(OptionError, match="part"):
        Assignment("W", [Exercise("f", abs, [(1,)]), Exercise("f", abs, [(2,)], part="two")])


def test_one_part_is_not_excused_by_another():
    def factorial(n):
        return 1 if n == 1 else n * factorial(n - 1)

    right = {0: 1, 1: 1, 2: 2}.get
    parts = [Exercise("f", right, [(n,)], part=str(n)) for n in (0, 2)]
    report = ludoteca.check({"f": factorial}, Assignment("W", parts))
    assert (report.mark, report.named("failed")) == (1, ["f: 0"])


def test_leaving_an_exercise_out_never_lowers_the_total():
    few = ludoteca.check({"always_roll": lambda n: lambda *scores: n}, "hog")
    older_term = ludoteca.check({"free_bacon": abs}, "hog")
    assert (few.out_of, older_term.out_of) == (24, 24)


@pytest.mark.slow
@pytest.mark.parametrize("assignment", ["hog", "dominoes:program"])
def test_a_syntax_error_is_said_once_and_first(write, assignment):
    code = "def play():\n    soma_pecas(cria_pecas(input())\ndef soma_pecas(p): pass\n"
    _path, first, *rest = repr(ludoteca.check(write("a.py", code), assignment)).splitlines()
    assert "syntax error" in first
    assert not [line for line in rest if "syntax error:" in line or "No function" in line]
