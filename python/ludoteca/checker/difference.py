"""Finding the first place where two long answers differ, which their short forms may leave out."""

from itertools import zip_longest
from typing import Any

from ludoteca.checker.answers import Phrase, Raised, Verbatim, same
from ludoteca.checker.showing import show
from ludoteca.words import Words
from ludoteca_runner.answers import short_text, shortened

# In answers that are no longer than this, the difference is plain to see.
_SHORT_ANSWER = 40
_LETTERS_AROUND = 15
# Python refuses to write a number that is much larger.
_LARGEST_NUMBER = 10**4000
_NOTHING = Phrase("difference_nothing")


def first_difference(expected: Any, got: Any, tolerance: float | None, words: Words) -> str | None:
    """Return a sentence on where two long answers first differ, if they are of the same kind."""
    if max(len(show(expected, words)), len(show(got, words))) < _SHORT_ANSWER:
        return None
    if isinstance(expected, Verbatim) and isinstance(got, Verbatim):
        return _in_printed_lines(expected.text, got.text, words)
    if any(isinstance(answer, Phrase | Verbatim | Raised) for answer in (expected, got)):
        return None
    place, right, wrong = "", expected, got
    while inner := _first_wrong_item(right, wrong, tolerance):
        step, right, wrong = inner
        place += step
    right, wrong = _excerpts(right, wrong)
    if right is expected:
        return None
    parts = {"expected": show(right, words), "got": show(wrong, words)}
    if place:
        return words("difference_at", place=shortened(place), **parts)
    return words("difference", **parts)


def _in_printed_lines(expected: str, got: str, words: Words) -> str | None:
    # Spaces at the end of a line never make an example fail.
    lines = [[line.rstrip(" \t") for line in text.split("\n")] for text in (expected, got)]
    for number, (right, wrong) in enumerate(zip_longest(*lines, fillvalue=_NOTHING), 1):
        if right != wrong:
            right_part, wrong_part = (show(part, words) for part in _excerpts(right, wrong))
            return words("difference_in_line", line=number, expected=right_part, got=wrong_part)
    return None


def _first_wrong_item(
    expected: Any, got: Any, tolerance: float | None
) -> tuple[str, Any, Any] | None:
    """Return a subscript such as "[3]", and the item that each answer has there."""
    if expected is _NOTHING or got is _NOTHING:
        return None
    if isinstance(expected, list | tuple) and isinstance(got, list | tuple):
        expected, got = dict(enumerate(expected)), dict(enumerate(got))
    if isinstance(expected, dict) and isinstance(got, dict):
        for key in expected | got:
            if (
                key not in expected
                or key not in got
                or not same(expected[key], got[key], tolerance)
            ):
                return f"[{short_text(key)}]", expected.get(key, _NOTHING), got.get(key, _NOTHING)
    are_sets = isinstance(expected, set | frozenset) and isinstance(got, set | frozenset)
    if are_sets and tolerance is None and expected != got:
        item = min(expected - got or got - expected, key=short_text)
        return ("", item, _NOTHING) if item in expected else ("", _NOTHING, item)
    return None


def _excerpts(expected: Any, got: Any) -> tuple[Any, Any]:
    """Cut two texts, or two numbers, down to the part around their first difference."""
    if type(expected) is not type(got):
        return expected, got
    if isinstance(expected, str | bytes):
        texts = expected, got
    elif isinstance(expected, int) and max(abs(expected), abs(got)) < _LARGEST_NUMBER:
        texts = str(expected), str(got)
    else:
        return expected, got
    pairs = enumerate(zip_longest(*texts))
    position = next((position for position, (one, other) in pairs if one != other), 0)
    start, end = max(0, position - _LETTERS_AROUND), position + _LETTERS_AROUND

    def excerpt(text: str | bytes) -> Verbatim:
        part = str(text[start:end]) if isinstance(expected, int) else repr(text[start:end])
        before, after = "..." if start else "", "..." if len(text) > end else ""
        return Verbatim(before + part + after)

    return excerpt(texts[0]), excerpt(texts[1])
