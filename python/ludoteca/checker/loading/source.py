"""Finding and reading a student's files, without running them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from ludoteca.checker.loading import notebook
from ludoteca.checker.loading.outline import Outline
from ludoteca.errors import NotationError, file_error_key
from ludoteca.files import read_text

MOST_NESTED_FOLDERS = 30
# A browser saves a second ep.py in the same folder as ep(1).py, ep (1).py, ep-1.py or ep 2.py.
SAVED_AGAIN = re.compile(r"(?P<stem>.+?)(?: ?\(\d+\)|[ -]\d+)")
# A notebook's pictures make it large.
_LARGEST_FILE = 50_000_000
_MADE_BY_TOOLS = ("__pycache__", "__MACOSX", "site-packages", "node_modules")
_PARTS_OF_A_VENV = (
    "bin",
    "cachedir.tag",
    "etc",
    "include",
    "lib",
    "lib64",
    "pyvenv.cfg",
    "scripts",
    "share",
)


@dataclass(eq=False)
class Source:
    """A script, a notebook, or a script that a notebook writes."""

    path: Path
    cells: list[str] = field(default_factory=list)
    """The code cells of a notebook. A script is one cell."""
    written_files: list["Source"] = field(default_factory=list)
    """The scripts that a notebook writes with %%writefile."""
    error: NotationError | None = None
    """Why the file could not be read."""

    @classmethod
    def read(cls, path: Path) -> "Source":
        """Return the source in a file. If it cannot be read, its `error` says why."""
        try:
            text = read_text(path, limit=_LARGEST_FILE)
            if not is_notebook(path):
                return cls(path, [text])
            cells, files = notebook.read(text)
            written = [cls(path.with_name(name), [code]) for name, code in files.items()]
            return cls(path, cells, written)
        except NotationError as error:
            return cls(path, error=error)
        except OSError as error:
            failure = NotationError(file_error_key(error), path=path.name, cause=error.strerror)
            return cls(path, error=failure)

    @cached_property
    def text(self) -> str:
        """All of its code."""
        return "\n".join(self.cells)

    @cached_property
    def outline(self) -> Outline:
        """What it defines, imports and calls."""
        return _outline_of(tuple(self.cells))

    @property
    def defined(self) -> set[str]:
        """The names of its functions, classes and variables."""
        return self.outline.functions | self.outline.variables

    @property
    def imported(self) -> list[str]:
        """The dotted names that it imports, in order."""
        return self.outline.imports

    @property
    def asks_for_input(self) -> bool:
        """Whether it calls input()."""
        return "input" in self.outline.calls


# A file is read once to choose what to copy with it, and again to be judged.
@lru_cache(maxsize=16)
def _outline_of(cells: tuple[str, ...]) -> Outline:
    outline = Outline()
    for cell in cells:
        outline.add(cell)
    return outline


def is_clutter(path: Path) -> bool:
    """Return whether this is something that tools leave beside a student's work."""
    if path.name.startswith(".") or path.name in _MADE_BY_TOOLS:
        return True
    # A student may keep their work in a virtual environment's own folder.
    with suppress(OSError):
        if path.name.lower() in _PARTS_OF_A_VENV and (path.parent / "pyvenv.cfg").exists():
            return True
        if (path / "pyvenv.cfg").exists():
            return all(is_clutter(entry) for entry in path.iterdir())
    return False


def files_in(path: Path) -> Iterator[Path]:
    """Yield the file itself, or all the files in a folder. A folder's own come before deeper ones.

    Links to folders are not followed, as they may go round for ever.
    """
    waiting = [path]
    while waiting:
        current = waiting.pop()
        if not current.is_dir():
            yield current
            continue
        for entry in sorted(current.iterdir(), key=_files_and_short_names_first, reverse=True):
            is_folder = entry.is_dir() and not entry.is_symlink()
            if (entry.is_file() or is_folder) and not is_clutter(entry):
                waiting.append(entry)


def _files_and_short_names_first(entry: Path) -> tuple[bool, int, str]:
    return entry.is_dir(), len(entry.name), entry.name


def has_code(path: Path) -> bool:
    """Return whether this file or folder holds any Python file or notebook."""
    return any(is_code(file) for file in files_in(path))


def is_code(path: Path) -> bool:
    """Return whether this is a Python file or a notebook."""
    return path.is_file() and (path.suffix.lower() == ".py" or is_notebook(path))


def is_notebook(path: Path) -> bool:
    """Return whether the name is that of a notebook."""
    return path.suffix.lower() == ".ipynb"
