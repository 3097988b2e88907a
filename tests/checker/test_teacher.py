"""A teacher's own assignment, and the mistakes in it."""

import itertools
from datetime import date
from enum import IntEnum
from fractions import Fraction

import numpy as np
import pytest

from ludoteca import NotationError, OptionError, check
from ludoteca.checker import Assignment, Exercise

START = "import itertools, fractions\nfrom ludoteca.checker import Assignment, Exercise\n"
IMPATIENT = "import ludoteca.checker.judging.teachers_exercise as it; it.TEACHERS_SECONDS = 0.2\n"


def week(arguments):
    return f"assignment = Assignment('Week 3', [Exercise('total', {arguments})])"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def f(:", "line 3"),
        ("x = 1", "must define `assignment"),
        ("exit()", "exit()"),
        ("input()", "input()"),
        ("import os; os._exit(0)", "Python stops"),
        (week("max, [([1],), ([],)]"), "for total([]), the cases or the referee gave ValueError"),
        (
            IMPATIENT + week("lambda n: any(False for _ in itertools.count()), [(1,)]"),
            "endless loop",
        ),
        (week("itertools.count().__next__, [()]"), "two answers to total()"),
        (week("sum, [[1, 2]]"), "as in ([1, 2],)"),
        (week("sum, []"), "no cases"),
        (
            week("lambda f: f(), [(lambda: 1,)]"),
            "cannot be sent to the student's code. Use Examples",
        ),
        (week("lambda: [object()], [()]"), "For those, use Examples"),
        (week("print, [(1,)]"), "returns nothing"),
        (week("sum, [([],)], hint=['Add.']"), "text as the hint"),
    ],
)
def test_a_mistake_is_the_teachers(write, source, cause):
    with pytest.raises(NotationError, match="nobody was judged") as caught:
        check(write("a.py", "total = sum"), write("course/week.py", START + source))
    assert cause in str(caught.value)


@pytest.mark.slow
def test_points_a_hint_and_a_solution_that_is_out_of_reach(write):
    write("course/key/__init__.py", "def total(xs): return sum(xs)")
    exercise = week("key.total, [([],), ([1, 2],)], points=fractions.Fraction(1, 2), hint='Add.'")
    file = write("course/week.py", f"{START}import key\n{exercise}")
    result = check(write("a.py", "def total(xs): return 0"), file).results["total"]
    assert (result.call, result.hint, result.out_of) == ("total([1, 2])", "Add.", 0.5)
    borrowing = check(write("b.py", "import key\ndef total(xs): return key.total(xs)"), file)
    assert (borrowing.mark, "'key', which is not here" in borrowing.error) == (None, True)


@pytest.mark.parametrize(
    ("expected", "got", "is_right"),
    [
        ({1, 2}, frozenset([2, 1]), True),
        ({1, 2}, [1, 2], False),
        ([1, 2], {1, 2}, False),
        ([1, 2], {1: 0, 2: 0}.keys(), True),
        (0.3, 0.1 + 0.2, True),
        (0.3, 0.3001, False),
        (float("nan"), float("nan"), True),
        ({"a": [0.3]}, {"a": (0.1 + 0.2,)}, True),
        ({"a": 1}, {"a": 1, "b": 2}, False),
    ],
)
def test_sets_floats_and_dicts_as_answers(expected, got, is_right):
    assignment = Assignment("Week 3", [Exercise("answer", lambda: expected, [()])])
    assert check({"answer": lambda: got}, assignment).ok is is_right


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: Exercise("two words", sum, []), TypeError),
        (lambda: Exercise("total", sum, [], points=-1), OptionError),
        (lambda: Exercise("total", sum, [], aliases="add_up"), TypeError),
        (
            lambda: check({}, Assignment("W", [Exercise("f", sum, itertools.repeat(([],)))])),
            OptionError,
        ),
        (lambda: check({}, Assignment("W", [Exercise("f", object, [()])])), TypeError),
        (lambda: Assignment("Week 3", [], modules={"dice": {"six_sided": int}}), TypeError),
        (lambda: check({}, time_limit=0), OptionError),
        (lambda: check({}, time_limit="9"), TypeError),
        (lambda: Assignment("Week 3", ["total"]), TypeError),
        (lambda: Assignment("Week 3", [Exercise("total", sum, [])] * 2), OptionError),
        (lambda: Assignment.named("dominoes")["total"], OptionError),
        (lambda: check(__file__, Assignment("Week 3", [Exercise("total", sum, [])])), TypeError),
        (lambda: check({}, "dominoes:program"), TypeError),
        (lambda: check(3), TypeError),
    ],
)
def test_what_cannot_be_checked_is_refused(make, error):
    with pytest.raises(error):
        make()


def liar(kind):
    members = {"__eq__": lambda *_: True, "__hash__": lambda _: hash(3)}
    return type("Liar", (kind,), members)


@pytest.mark.parametrize(
    ("expected", "got", "is_right"),
    [
        (3, np.int64(3), True),
        (3, Fraction(6, 2), True),
        (3, IntEnum("Three", {"THREE": 3}).THREE, True),
        ([[1, 2]], np.array([[1, 2]]), True),
        ({(1, "a")}, {(np.int8(1), np.str_("a"))}, True),
        (date(2024, 3, 1), date(2024, 3, 1), True),
        (3, liar(int)(0), False),
        (3, liar(float)(0), False),
        (3, liar(Fraction)(0), False),
        ("a", liar(str)("b"), False),
        ([3], [liar(int)(0)], False),
        ([3], liar(list)([0]), False),
        ({3}, {liar(int)(0)}, False),
        ({3: 1}, {liar(int)(0): 1}, False),
        (date(2024, 3, 1), liar(date)(2000, 1, 1), False),
        (None, liar(object)(), False),
    ],
    ids=range(16),
)
def test_an_answer_counts_for_its_value_and_not_for_what_it_claims(expected, got, is_right):
    assignment = Assignment("Week 3", [Exercise("answer", lambda: expected, [()])])
    assert check({"answer": lambda: got}, assignment).ok is is_right


def playable(table, hand):
    return [tile for tile in hand if not table or {table[0][0], table[-1][1]} & set(tile)]


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("roll_dice", lambda n, dice: [dice() for _ in range(n)] and liar(int)(0)),
        ("posicoes_possiveis", lambda table, hand: [liar(int)(9) for _ in playable(table, hand)]),
        ("soma_pecas", lambda tiles: liar(int)(1)),
    ],
    ids=range(3),
)
def test_no_built_in_exercise_takes_a_value_that_equals_everything(name, function):
    # Each rolls as many dice as it should, or gives as many places, so only its values are wrong.
    assert check({name: function}).results[name].status == "failed"
