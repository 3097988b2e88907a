"""Functions as the arguments of a case, which print as code to paste."""

from functools import cache
from typing import NamedTuple

from ludoteca import hog
from ludoteca.checker.exercise import Function


class Code(NamedTuple):
    """A function that a case passes in, and the code that a student would write for it."""

    text: str
    function: Function

    def __repr__(self) -> str:
        return self.text


@cache
def code(text: str) -> Code:
    """The text may use the course's names."""
    return Code(text, eval(text, vars(hog).copy()))


def strategy(choice: str) -> Code:
    """The strategy that chooses this expression of the two scores."""
    return code(f"lambda score, opponent_score: {choice}")
