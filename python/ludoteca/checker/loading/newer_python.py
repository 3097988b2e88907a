"""Telling code that needs a newer Python than ours from code that is simply wrong."""

import re
import sys
from typing import TypeAlias

from ludoteca_runner.statements import PARSE_ERRORS, parse

Version: TypeAlias = tuple[int, int]

_FREER_F_STRING = r"""
    \b (?:[fF][rR]?|[rR][fF]) (?P<quote> "{3} | '{3} | ["'] )
    (?: (?!(?P=quote)) . ){0,200}? (?<!\{) \{ (?!\{)  # After some text, a field begins.
    (?: (?!(?P=quote)) [^{}\n] ){0,200}?
    (?: (?:(?P=quote)|\\) .* \} | $ )  # It holds the same quote, a backslash or a new line.
"""
_TYPE_PARAMETERS = r"^[ \t]*(?:(?:def|class) +\w+\[[A-Z*].*\] *[(:]|type +[A-Z]\w*(?:\[.*\])? *=)"
_EXCEPT_WITHOUT_BRACKETS = r"^[ \t]*except +[\w.]+ *, *[A-Z][\w., ]+:"
_SYNTAX: list[tuple[Version, re.Pattern[str]]] = [
    ((3, 14), re.compile(_EXCEPT_WITHOUT_BRACKETS, re.MULTILINE)),
    ((3, 12), re.compile(_FREER_F_STRING, re.MULTILINE | re.VERBOSE)),
    ((3, 12), re.compile(_TYPE_PARAMETERS, re.MULTILINE)),
]
# What a student may use from the standard library, with the version that brought it.
_NAMES: dict[str, Version] = {
    "itertools.batched": (3, 12),
    "math.sumprod": (3, 12),
    "random.binomialvariate": (3, 12),
    "typing.override": (3, 12),
    "copy.replace": (3, 13),
}


def version_for_syntax(code: str) -> str | None:
    """Return a version such as "3.12", if the code's first syntax error may be none there."""
    try:
        parse(code)
    except PARSE_ERRORS as error:
        line = getattr(error, "lineno", None) or 0
        up_to_the_error = "\n".join(code.split("\n")[:line])
        for version, pattern in _SYNTAX:
            if sys.version_info < version and pattern.search(up_to_the_error):
                return _written(version)
    return None


def version_for_name(dotted_name: str) -> str | None:
    """Return the version that brought a name such as "math.sumprod", if ours does not have it."""
    version = _NAMES.get(dotted_name)
    return _written(version) if version and sys.version_info < version else None


def _written(version: Version) -> str:
    return ".".join(map(str, version))
