"""What a student handed in: first as files, and then as the functions that loading found."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from ludoteca.checker.exercise import Function
from ludoteca.text import folded

# Each name to look for, with its aliases.
Wanted: TypeAlias = Mapping[str, tuple[str, ...]]

# A student's module is never "__main__", nor does it take the name of a real one.
MODULE_PREFIX = "homework_"


class StudentFiles(NamedTuple):
    """In a worker, the copy of the student's file or folder, and the folder where it starts."""

    path: Path
    root: Path

    @classmethod
    def in_working_folder(cls, handed_in: Path) -> "StudentFiles":
        """Return the work that is at this path from the working folder."""
        return cls(Path.cwd() / handed_in, Path.cwd())


class Definition(NamedTuple):
    """A student's `function`, the `name` that they gave it, and the `file` that it is in."""

    function: Function
    name: str
    file: str | None = None
    is_renamed: bool = False
    """Whether `--name` gave it, so that it is surely meant."""


@dataclass
class Work:
    """The functions that were found in a student's work."""

    definitions: dict[str, list[Definition]] = field(default_factory=dict)
    """For each wanted name, the definitions to judge. There are several if their files tie."""
    files: dict[str, list[str]] = field(default_factory=dict)
    """For each wanted name, every file that defines it."""
    names: set[str] = field(default_factory=set)
    """The names of all the student's functions and classes."""
    notes: list[str] = field(default_factory=list)
    error: str | None = None
    why_no_code: str | None = None
    """What was handed in instead of Python, to be said if no exercise is found."""
    missing_modules: list[str] = field(default_factory=list)
    """The imports that were not found. Running the work may add to them."""

    @classmethod
    def from_namespace(cls, namespace: Mapping[str, Any], wanted: Wanted) -> "Work":
        """Return the work that is among these live objects."""
        names = [name for name in namespace if isinstance(name, str) and callable(namespace[name])]
        work = cls(names=set(names))
        for name, aliases in wanted.items():
            work.definitions[name] = [
                Definition(namespace[spelling], spelling)
                for spelling in spellings(name, aliases, names)
            ]
        return work


def spellings(name: str, aliases: tuple[str, ...], among: Iterable[str]) -> list[str]:
    """Return the names `among` the student's that stand for `name`, the closest first.

    If the name itself is there, it is the only one. Accents and letter case do not matter.
    """
    candidates = list(among)
    if name in candidates:
        return [name]
    accepted = [folded(spelling) for spelling in (name, *aliases)]
    found = [candidate for candidate in candidates if folded(candidate) in accepted]
    return sorted(found, key=lambda spelling: (accepted.index(folded(spelling)), spelling))
