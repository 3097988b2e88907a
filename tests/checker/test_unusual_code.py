"""Code that a student's own Python runs is judged, however it is written."""

import pytest

import ludoteca

pytestmark = pytest.mark.slow

BODY = ":\n    return sum(a + b for a, b in pecas)\n"
WEEK = """
from ludoteca.checker import Assignment, Examples
assignment = Assignment("Week", [Examples("f", ">>> f.__annotations__['x'] == List[int]\\nTrue")])
"""


@pytest.mark.parametrize("hint", ["List[int]", "list(int)", "Later"])
def test_a_type_hint_that_python_3_14_never_runs_costs_nothing(write, hint):
    assert ludoteca.check(
        write("ep.py", f"def soma_pecas(pecas: {hint}){BODY}class Later: pass")
    ).ok


def test_a_right_type_hint_keeps_its_value(write):
    work = write("ep.py", "from typing import List\ndef f(x: List[int]): return x")
    assert ludoteca.check(work, write("week.py", WEEK)).ok


def test_a_very_long_chain_of_elif_is_judged(write):
    chain = "".join(f"    elif n == {n}: return {n}\n" for n in range(1500))
    table = f"def table(n):\n    if n < 0: return 0\n{chain}"
    assert ludoteca.check(write("ep.py", f"def soma_pecas(pecas){BODY}{table}")).ok


def test_a_very_long_sum_is_judged(write):
    long_sum = "def many(x):\n    return " + " + ".join(["x"] * 400)
    assert ludoteca.check(write("ep.py", f"def soma_pecas(pecas){BODY}{long_sum}")).ok
