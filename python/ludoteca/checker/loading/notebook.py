"""What IPython makes of a notebook's cells, as plain Python. Shell commands do nothing."""

import json
import re
import textwrap
from pathlib import PurePosixPath
from typing import NamedTuple

from ludoteca.errors import NotationError
from ludoteca_runner.statements import PARSE_ERRORS, parse

# Other cell magics hand their body to another language, or run it in a scope of its own.
_RUNS_ITS_BODY = ("time", "capture", "prun")
_PROMPT = re.compile(r"^(>>>|\.\.\.|In \[\d+\]:| +\.\.\.:)( |$)", re.MULTILINE)
_LINE_MAGICS = [
    (re.compile(r"(\s*)(\S[^=]*= *)?%(?:time|prun) +(.*)"), r"\1\2\3"),
    (re.compile(r"(\s*)%run +(?:-\w +)*(\w+)(?:\.py)?(?: .*)?"), r"\1from \2 import *"),
    (re.compile(r"(\s*)([\w., ]+= *)[%!].*"), r"\1\2[]"),
    (re.compile(r"(\s*)([%!?].*|[\w.*]+\?+ *|(pip|conda|cd|ls|matplotlib) .*)"), r"\1pass"),
]


class Notebook(NamedTuple):
    """The code of each code cell, and the Python `files` that %%writefile makes, by name."""

    cells: list[str]
    files: dict[str, str]


def read(text: str) -> Notebook:
    """Return the notebook in this JSON text. Raise NotationError if it is not one."""
    try:
        code = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        sources = ["".join(cell["source"]) for cell in code]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise NotationError("not_a_notebook") from None
    files: dict[str, str] = {}
    return Notebook([_as_python(source, files) for source in sources], files)


def _as_python(cell: str, files: dict[str, str]) -> str:
    """Return the cell as plain Python. If it writes a Python file, add that to `files`."""
    cell = textwrap.dedent(cell.replace("\r\n", "\n"))
    if _PROMPT.match(cell.lstrip("\n")):
        cell = _PROMPT.sub("", cell)
    first, _, body = cell.lstrip("\n").partition("\n")
    if not first.startswith("%%"):
        return _without_line_magics(cell)
    magic, *arguments = first[2:].split() or [""]
    if magic in ("writefile", "file") and arguments:
        name = PurePosixPath(arguments[-1].strip("'\"")).name
        before = files.get(name, "") if {"-a", "--append"} & set(arguments) else ""
        if name.endswith(".py"):
            files[name] = f"{before}{body}\n"
    return "\n" + _as_python(body, files) if magic in _RUNS_ITS_BODY else ""


def _without_line_magics(cell: str) -> str:
    """Only a line that Python rejects is a magic: a `%` may also go on from the line above."""
    lines = cell.split("\n")
    while (index := _first_bad_line(lines)) is not None:
        python = _magic_as_python(lines[index])
        if python is None:
            break
        # A magic goes on to the next line after a backslash.
        last = index
        while lines[last].endswith("\\") and last + 1 < len(lines):
            last += 1
        lines[index : last + 1] = [python] + [""] * (last - index)
    return "\n".join(lines)


def _magic_as_python(line: str) -> str | None:
    for pattern, replacement in _LINE_MAGICS:
        if found := pattern.fullmatch(line):
            return found.expand(replacement)
    return None


def _first_bad_line(lines: list[str]) -> int | None:
    try:
        parse("\n".join(lines))
    except PARSE_ERRORS as error:
        line = getattr(error, "lineno", None)
        return line - 1 if line and line <= len(lines) else None
    return None
