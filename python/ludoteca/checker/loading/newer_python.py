"""Telling code that needs a newer Python than ours from code that is simply wrong."""

import re
import sys
from collections.abc import Set
from typing import TypeAlias

from ludoteca.checker.loading.parts import Part
from ludoteca_runner.statements import PARSE_ERRORS, parse

Version: TypeAlias = tuple[int, int]

_LONGEST_LINE = 500
# Since 3.12, the braces of an f-string may hold its own quotes, a backslash or a new line. An older
# Python then complains of the f-string, or else takes it to have ended at that point.
_OPEN_BRACE_IN_F_STRING = re.compile(r"""\b(?:[fF][rR]?|[rR][fF])["'].*\{[^}]*(?:["']|$)""")
_COMPLAINTS_AFTER_AN_EARLY_END = ("unterminated string", "unexpected character", "invalid char")
# The other syntax that a student may use, as it looks on the line of the error.
_SYNTAX: dict[str, Version] = {
    r"\s*(def|class) +\w+\[[A-Z*].*\] *[(:]": (3, 12),
    r"\s*type +\w+(\[.*\])? *=": (3, 12),
    r"\s*except +[\w.]+ *, *[A-Z][\w., ]+:": (3, 14),
    r""".*[(=,] *t["']""": (3, 14),
}
# What a student may use from the standard library, with the version that brought it.
_NAMES: dict[str, Version] = {"batched": (3, 12), "sumprod": (3, 12), "binomialvariate": (3, 12)}


def version_needed(part: Part, own_names: Set[str]) -> str | None:
    """Return a version such as "3.12", if this part of the work needs it and ours is older.

    A student may define a `batched` of their own, so their `own_names` need nothing.
    """
    names = (part.names | part.attributes) - own_names
    versions = [_version_for_syntax(part.unread_code), *map(_version_for_name, names)]
    return max(filter(None, versions), default=None)


def _version_for_syntax(code: str) -> str | None:
    """Return a version such as "3.12", if the code's first syntax error may be none there."""
    try:
        parse(code)
    except SyntaxError as error:
        line = "".join(code.split("\n")[: error.lineno][-1:]).rstrip()[:_LONGEST_LINE]
        versions = [version for pattern, version in _SYNTAX.items() if re.match(pattern, line)]
        if _is_about_an_f_string(error.msg, line):
            versions.append((3, 12))
        return _if_newer(max(versions)) if versions else None
    except PARSE_ERRORS:
        pass
    return None


def _is_about_an_f_string(complaint: str, line: str) -> bool:
    if complaint.startswith(_COMPLAINTS_AFTER_AN_EARLY_END):
        return _OPEN_BRACE_IN_F_STRING.search(line) is not None
    # A brace that has no partner is a mistake in every Python.
    lacks_a_brace = "}" in complaint and line.count("{") != line.count("}")
    return complaint.startswith("f-string") and not lacks_a_brace


def _version_for_name(name: str) -> str | None:
    """Return the version that brought a name such as "batched", if ours does not have it."""
    return _if_newer(_NAMES[name]) if name in _NAMES else None


def _if_newer(version: Version) -> str | None:
    return ".".join(map(str, version)) if sys.version_info < version else None
