"""A failure teaches: its call fails when pasted, and a common cause is named."""

import pytest

import ludoteca

KEEPS = {
    "seen": "seen = []\ndef soma_pecas(p):\n    seen.extend(p)\n    return sum(map(sum, seen))",
    "kept": "def soma_pecas(p, kept=[]):\n    kept += p\n    return sum(map(sum, kept))",
    "total": "total = 0\ndef soma_pecas(p):\n    global total\n    total += sum(map(sum, p))\n"
    "    return total",
    "Hand.tiles": "class Hand:\n    tiles = []\ndef soma_pecas(p):\n    Hand().tiles.extend(p)\n"
    "    return sum(map(sum, Hand.tiles))",
}


def run(source):
    exec(source, scope := {})
    return scope


@pytest.mark.parametrize("name", KEEPS)
def test_a_value_kept_between_calls_is_named_with_calls_that_show_it(name):
    result = ludoteca.check(run(KEEPS[name])).results["soma_pecas"]
    assert result.hint.startswith(f"{name} keeps its value")
    scope = run(KEEPS[name])
    answers = [eval(call, scope) for call in result.call.split("; ")]
    assert result.expected != repr(answers[-1]) == result.got


def test_a_hidden_builtin_is_named():
    work = run("def soma_pecas(p): return sum(a + b for a, b in p)\nsum = 3")
    assert "hides Python's own sum" in ludoteca.check(work).results["soma_pecas"].hint
    assert work["sum"] == 3


@pytest.mark.slow
def test_a_slow_function_is_tried_on_every_case():
    def num_factors(n):
        sum(range(10_000_000 * (n == 401)))
        return sum(n % k == 0 for k in range(1, n + 1))

    result = ludoteca.check(num_factors).results["num_factors"]
    assert (result.status, result.cases) == ("passed", result.total_cases)
