"""Reading a student's files, without running them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ludoteca.checker.loading import notebook
from ludoteca.errors import NotationError
from ludoteca.files import read_text

# A notebook's pictures make it large.
_LARGEST_FILE = 50_000_000
_DEFINITION = re.compile(r"^[ \t]*(?:def|class)[ \t]+(\w+)|^(\w+)[ \t]*=[^=]", re.MULTILINE)
_METHOD = re.compile(r"^[ \t]+def[ \t]+\w+[ \t]*\([ \t]*(?:self|cls)\b", re.MULTILINE)
_FROM = re.compile(r"^[ \t]*from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^)]*|.*)", re.MULTILINE)
_IMPORT = re.compile(r"^[ \t]*import[ \t]+([\w., ]+)", re.MULTILINE)


@dataclass(eq=False)
class Source:
    """A script, a notebook, or a script that a notebook writes. `error` says why it is unreadable.

    Its names are found by pattern and not by parsing, so that one with a syntax error has them too.
    """

    path: Path
    cells: list[str] = field(default_factory=list)
    written: list["Source"] = field(default_factory=list)
    error: NotationError | None = None

    @classmethod
    def read(cls, path: Path) -> "Source":
        """A notebook has its code cells, and a script is one cell."""
        try:
            text = read_text(path, limit=_LARGEST_FILE)
            if not is_notebook(path):
                return cls(path, [text])
            cells, files = notebook.read(text)
            return cls(path, cells, [cls(path.with_name(it), [files[it]]) for it in files])
        except NotationError as error:
            return cls(path, error=error)
        except OSError as error:
            return cls(
                path, error=NotationError("file_failed", path=path.name, cause=error.strerror)
            )

    @cached_property
    def text(self) -> str:
        """All its code."""
        return "\n".join(self.cells)

    @cached_property
    def functions(self) -> set[str]:
        """Its functions and classes."""
        return {name for name, _ in _DEFINITION.findall(_METHOD.sub("", self.text)) if name}

    @cached_property
    def defined(self) -> set[str]:
        """Those, and its variables, which may hold one."""
        return self.functions | {name for _, name in _DEFINITION.findall(self.text) if name}

    @cached_property
    def imported(self) -> list[str]:
        """In order, the dotted names that it imports, among which are some that are no modules."""
        found = [(it.start(), "", it[1]) for it in _IMPORT.finditer(self.text)]
        found += [(it.start(), it[1], it[2]) for it in _FROM.finditer(self.text)]
        return [
            f"{package}.{name}".strip(".")
            for _, package, names in sorted(found)
            for name in re.findall(r"(?:^|,)[\s(]*([\w.*]+)", names)
        ]


def is_clutter(path: Path) -> bool:
    """What tools leave beside a student's work."""
    with suppress(OSError):
        if (path / "pyvenv.cfg").exists():
            return True
    return path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX")


def files_in(path: Path, depth: int = 5) -> Iterator[Path]:
    """The file itself, or the files in a folder, shallowest first."""
    if not path.is_dir():
        yield path
    elif depth:
        for entry in sorted(path.iterdir(), key=lambda it: (it.is_dir(), len(it.name), it.name)):
            if (entry.is_file() or entry.is_dir()) and not is_clutter(entry):
                yield from files_in(entry, depth - 1)


def is_code(path: Path) -> bool:
    """Whether it is a Python file or a notebook."""
    return path.is_file() and (path.suffix.lower() == ".py" or is_notebook(path))


def is_notebook(path: Path) -> bool:
    """By its name."""
    return path.suffix.lower() == ".ipynb"
