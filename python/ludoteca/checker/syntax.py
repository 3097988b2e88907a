"""Saying where in its line a syntax error is, and putting the commonest ones into plain words."""

import re
from typing import NamedTuple

from ludoteca.checker.quoting import line_of, marked
from ludoteca.words import Words
from ludoteca_runner.answers import shortened
from ludoteca_runner.statements import PARSE_ERRORS, parse

# The syntax tree of a longer text could fill the memory, and no student writes that much by hand.
LONGEST_PARSED = 1_000_000
# Python gives its errors no codes, so we know each by how its complaint starts.
_KEYS = {
    r"expected ':'": "syntax_colon",
    r"expected an indented block .* line (?P<line>\d+)": "syntax_needs_indentation",
    r"unexpected indent": "syntax_extra_indentation",
    r"unindent does not match": "syntax_uneven_indentation",
    r"inconsistent use of tabs": "syntax_tabs",
    r"'return' outside function": "syntax_return_outside",
    r"'(?P<opening>.)' was never closed": "syntax_never_closed",
    r"unmatched '(?P<closing>.)'": "syntax_never_opened",
    r"closing parenthesis '(?P<closing>.)' .* '(?P<opening>.)'": "syntax_other_bracket",
    r"unterminated (f-)?string": "syntax_open_string",
    r"unterminated triple-quoted": "syntax_open_long_string",
    r"Missing parentheses in call to 'print'": "syntax_print",
    r"invalid character '[\u2018\u2019\u201c\u201d]'": "syntax_curly_quotes",
    r"invalid non-printable character": "syntax_invisible",
    r"invalid syntax\. Perhaps you forgot a comma": "syntax_comma",
}
_ABOUT_INDENTATION = (
    "syntax_needs_indentation",
    "syntax_extra_indentation",
    "syntax_uneven_indentation",
    "syntax_tabs",
)
_CLOSING_CURLY_QUOTE = re.compile(r"[\u2019\u201d][\s)\]},:]*$")
_ELSE_WITH_MORE = re.compile(r"\s*else\b\s*[^\s:#].*:\s*(#.*)?$")
_CONDITION = re.compile(r"\s*(if|elif|while|return|assert)\b")
_LONE_EQUALS = re.compile(r"(?<![-+*/%=!<>:])=(?![=<>])")
_MOST_REPAIRS = 4


class Explanation(NamedTuple):
    """What the `problem` is, and a `quote` of its line with a mark under the place."""

    problem: str
    quote: list[str]


def explain(code: str, number: int, complaint: str, words: Words) -> Explanation:
    """Explain Python's complaint about the line of this number. A rare one keeps Python's words."""
    line = line_of(code, number)
    error = _first_error(code) if len(code) <= LONGEST_PARSED else SyntaxError()
    # Some errors have no line of their own, such as a null byte.
    if error and error.lineno != number:
        return Explanation(shortened(complaint), [])
    indentation = len(_indentation(line))
    # The parser does not see every error. The rest are about a whole statement, such as a `break`.
    column = _column(error, code, line) if error else indentation
    key, details = _recognised(complaint)
    # The = of a named argument is meant, although == would also end Python's complaint.
    may_compare = error and key != "syntax_colon" and "positional argument" not in complaint

    if key in _ABOUT_INDENTATION:
        column = indentation
        if key != "syntax_needs_indentation" and _mixes_tabs_and_spaces(code, number):
            key = "syntax_tabs"
    elif key == "syntax_open_string" and (quote := _CLOSING_CURLY_QUOTE.search(line)):
        key, column = "syntax_curly_quotes", quote.start()
    elif key == "syntax_colon" and _ELSE_WITH_MORE.match(line):
        key = "syntax_else"
    elif may_compare and (equals := _equals_to_double(code, number)) is not None:
        key, column = "syntax_equals", equals
    problem = words(key, **details) if key else shortened(complaint)
    if not line.strip():
        return Explanation(problem, [])
    return Explanation(problem, marked(line, 0)[:1] if column is None else marked(line, column))


def _column(error: SyntaxError, code: str, line: str) -> int | None:
    """Return the error's place in its line, from 0, or None if Python does not give it."""
    # Python 3.11 counts from the brace of an f-string, and does not say from which.
    if error.msg.startswith("f-string") and (error.text or "").strip() != line.strip():
        return None
    # It also counts some places in bytes, which agree with letters only in ASCII.
    in_ascii = _first_error(re.sub(r"[^\x00-\x7f]", "z", code))
    if in_ascii and (in_ascii.lineno, in_ascii.msg) == (error.lineno, error.msg):
        error = in_ascii
    return min(max(0, (error.offset or 0) - 1), len(line))


def _recognised(complaint: str) -> tuple[str | None, dict[str, str]]:
    for pattern, key in _KEYS.items():
        if found := re.match(pattern, shortened(complaint)):
            return key, found.groupdict()
    return None, {}


def _first_error(code: str) -> SyntaxError | None:
    try:
        parse(code)
    except PARSE_ERRORS as error:
        return error if isinstance(error, SyntaxError) else SyntaxError()
    return None


def _indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _mixes_tabs_and_spaces(code: str, number: int) -> bool:
    """Return whether this line and the line of code above it are indented with both."""
    lines = [line for line in code.split("\n")[:number] if line.strip()[:1] not in ("", "#")]
    return set("".join(map(_indentation, lines[-2:]))) == {" ", "\t"}


def _equals_to_double(code: str, number: int) -> int | None:
    """Return the column of a = in a condition, if writing == there mends the error.

    Python itself suggests == for some mistakes that it would not mend, and misses others.
    """
    lines = code.split("\n")
    line = line_of(code, number)
    if not _CONDITION.match(line) or number > len(lines):
        return None
    columns = [found.start() for found in _LONE_EQUALS.finditer(line)][:_MOST_REPAIRS]
    # Each one alone, and then all together, as in `if a = 1 or b = 2:`.
    repairs = [(column, f"{line[:column]}={line[column:]}") for column in columns]
    repairs += [(column, _LONE_EQUALS.sub("==", line)) for column in columns[:1]]
    for column, repaired in repairs:
        lines[number - 1] = repaired
        error = _first_error("\n".join(lines))
        # The same line may also lack its colon.
        if error is None or (error.lineno or 0) > number or error.msg == "expected ':'":
            return column
    return None
