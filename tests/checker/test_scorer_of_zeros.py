"""A bowling scorer that gives 0 for every game may be only begun, or may want another form."""

import pytest

from ludoteca import check

OF_A_DICT = "return sum(game.values()) if isinstance(game, dict) else 0"
WORK = {
    "a function of a dict": (f"def score(game): {OF_A_DICT}", None),
    "a class of a dict": (f"class Bowling:\n    def score(self, game): {OF_A_DICT}", None),
    "a stub": ("def score(game): return 0\nGAME = [1] + [0] * 19", 1),
    "nothing added yet": ("def score(game):\n    total = 0\n    return total", 1),
    "the starter": ("def bowling_score(rolls): return sum(rolls[:0])", 1),
}


@pytest.mark.slow
@pytest.mark.parametrize(("code", "mark"), WORK.values(), ids=WORK)
def test_it_earns_the_first_step_only_if_we_know_that_it_does_no_more(write, code, mark):
    assert check(write("bowling.py", code), "bowling:steps").mark == mark
