"""Reading a student's files, without running them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ludoteca.errors import NotationError
from ludoteca.files import read_text

# A notebook's pictures make it large.
_LARGEST_FILE = 50_000_000
_DEFINITION = re.compile(r"^(?:[ \t]*(?:def|class)[ \t]+(\w+)|(\w+)[ \t]*=[^=])", re.MULTILINE)
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+\.*(\w+)|import[ \t]+([\w., ]+))", re.MULTILINE)


def is_clutter(path: Path) -> bool:
    """What tools leave beside a student's work."""
    is_environment = path.is_dir() and (path / "pyvenv.cfg").exists()
    return path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX") or is_environment


def code_files(path: Path, depth: int = 5) -> Iterator[Path]:
    """The file itself, or the Python files and notebooks in a folder, shallowest first."""
    if not path.is_dir():
        yield path
    elif depth:
        for entry in sorted(path.iterdir(), key=lambda it: (it.is_dir(), len(it.name), it.name)):
            if (is_code(entry) or entry.is_dir()) and not is_clutter(entry):
                yield from code_files(entry, depth - 1)


def is_code(path: Path) -> bool:
    """Whether it is a Python file or a notebook."""
    return path.is_file() and (path.suffix.lower() == ".py" or is_notebook(path))


def is_notebook(path: Path) -> bool:
    """By its name."""
    return path.suffix.lower() == ".ipynb"


def cells(path: Path) -> list[str]:
    """A notebook's code cells, or a script as one cell."""
    text = read_text(path, limit=_LARGEST_FILE)
    if not is_notebook(path):
        return [text]
    try:
        code = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        return ["".join(cell["source"]) for cell in code]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise NotationError("not_a_notebook") from None


def _text(path: Path) -> str:
    with suppress(NotationError, OSError):
        return "\n".join(cells(path))
    return ""


def defined_names(path: Path) -> set[str]:
    """By pattern and not by parsing, so that a file with a syntax error has them too."""
    return {function or variable for function, variable in _DEFINITION.findall(_text(path))}


def imported_names(path: Path) -> set[str]:
    """The modules that a file imports, and perhaps some other words."""
    imports = _IMPORT.findall(_text(path))
    return {name for found in imports for name in re.findall(r"\w+", " ".join(found))}
