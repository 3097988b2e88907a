"""Choosing the files that go into the copy on which a student's work runs."""

import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from stat import S_ISREG

from ludoteca.checker.loading.source import MOST_NESTED_FOLDERS, Source, is_clutter, is_code
from ludoteca.words import Words

MOST_DATA_BYTES = 200_000_000
MOST_DATA_FILES = 10_000
_MOST_FILES_NAMED = 10
_OTHERS = "not_copied_others"
# With these, a module is imported by a name that is in a string.
_IMPORTING_CALLS = {"import_module", "__import__"}


@dataclass(frozen=True)
class CopyRules:
    """What no copy may hold. `others` are the real paths of the teacher's and classmates' files."""

    others: frozenset[Path] = frozenset()
    follows_links: bool = False
    """Whether to copy a file that a link leads to, even if it is outside the student's folder."""

    @cached_property
    def folders_of_others(self) -> set[Path]:
        """The folders that hold the `others`."""
        return {path.parent for path in self.others}

    def why_not(self, entry: Path, root: Path) -> str | None:
        """Return the catalogue's key for why this entry of the folder `root` is left out."""
        real_path = Path(os.path.realpath(entry))
        if real_path in self.others:
            return _OTHERS
        if entry.is_symlink():
            is_inside = real_path.is_relative_to(os.path.realpath(root))
            # Links to folders may go round for ever.
            if not entry.is_file() or not (is_inside or self.follows_links):
                return "not_copied_link"
        if not os.access(entry, os.R_OK):
            return "not_copied_unreadable"
        return None


@dataclass
class Selection:
    """The files and folders to copy from the folder `root`, and those that were left out."""

    root: Path
    rules: CopyRules
    entries: list[Path] = field(default_factory=list)
    """A folder comes before the files in it."""
    left_out: dict[str, list[Path]] = field(default_factory=dict)
    """The entries that are not copied, under the catalogue's key for the reason."""
    _data_bytes: int = 0
    _data_files: int = 0

    def add(self, entry: Path) -> bool:
        """Add a file or an empty folder, if it may be copied. Return whether it was added."""
        if not (entry.is_file() or entry.is_dir() or entry.is_symlink()):
            return False
        reason = self.rules.why_not(entry, self.root) or self._count_if_data(entry)
        if reason is None:
            self.entries.append(entry)
        else:
            self.left_out.setdefault(reason, []).append(entry)
        return reason is None

    def contents(self) -> dict[Path, Path]:
        """Return each entry's place in the copy, with the entry."""
        return {entry.relative_to(self.root): entry for entry in self.entries}

    def notes(self, words: Words) -> list[str]:
        """Return a note for each reason for which something was left out."""
        notes = []
        for reason, entries in self.left_out.items():
            named = entries[:_MOST_FILES_NAMED]
            names = [entry.relative_to(self.root).as_posix() for entry in named]
            if len(entries) > len(named):
                names.append(words("more_files", count=len(entries) - len(named)))
            limits = {"megabytes": MOST_DATA_BYTES // 1_000_000, "most": MOST_DATA_FILES}
            limits["depth"] = MOST_NESTED_FOLDERS
            notes.append(words(reason, files=names, count=len(entries), **limits))
        return notes

    def _count_if_data(self, entry: Path) -> str | None:
        """Code is always copied, and other files only until they reach a limit."""
        if entry.is_dir() or is_code(entry):
            return None
        size = entry.stat().st_size
        if self._data_bytes + size > MOST_DATA_BYTES or self._data_files == MOST_DATA_FILES:
            return "not_copied_too_large"
        self._data_bytes += size
        self._data_files += 1
        return None


def select_files(path: Path, rules: CopyRules, *, with_history: bool = False) -> Selection:
    """Return what to copy: all of a folder, or a single file with what it names beside it.

    A folder's `.git` is copied only `with_history`.
    """
    if path.is_dir():
        selection = Selection(path, rules)
        _add_all_inside(path, selection, with_history=with_history)
        # The student never asked for the teacher's files, which only happen to lie in this folder.
        selection.left_out.pop(_OTHERS, None)
        return selection
    selection = Selection(path.parent, rules)
    # If the work cannot be read, these raise the error that its report should give.
    if S_ISREG(path.stat().st_mode):
        path.open("rb").close()
        selection.entries.append(path)
        _add_what_is_named(selection)
    # A word in quotes may be a classmate's name by chance, so only a module is worth a note.
    modules = [entry for entry in selection.left_out.pop(_OTHERS, []) if is_code(entry)]
    if modules:
        selection.left_out[_OTHERS] = modules
    return selection


def _add_all_inside(top: Path, selection: Selection, *, with_history: bool = False) -> None:
    folders = [top]
    # The list grows as we go through it, so the shallowest files are the first to be counted.
    for folder in folders:
        for entry in sorted(folder.iterdir()):
            is_history = with_history and entry.name == ".git"
            if entry.is_dir() and is_clutter(entry) and not is_history:
                continue
            if entry.is_dir() and len(entry.parts) - len(top.parts) >= MOST_NESTED_FOLDERS:
                selection.left_out.setdefault("not_copied_too_deep", []).append(entry)
            elif selection.add(entry) and entry.is_dir():
                folders.append(entry)


def _add_what_is_named(selection: Selection) -> None:
    """Add the files and whole folders that the selected code names, then what those name."""
    try:
        beside = {name for name in os.listdir(selection.root) if not name.startswith(".")}  # noqa: PTH208
    except PermissionError:
        return
    beside -= {entry.name for entry in selection.entries}
    # The list grows as we go through it.
    for file in filter(is_code, selection.entries):
        names = _NamesInCode(file)
        for name in sorted(filter(names.include, beside)):
            beside.remove(name)
            entry = selection.root / name
            if not is_clutter(entry) and selection.add(entry) and entry.is_dir():
                _add_all_inside(entry, selection)


class _NamesInCode:
    """Every name that a script or a notebook might use for a file or a folder beside it."""

    def __init__(self, file: Path) -> None:
        source = Source.read(file)
        names, modules = set(), []
        self._starts_and_ends: list[tuple[str, str]] = []
        for outline in (part.outline for part in [source, *source.written_files]):
            for text in outline.strings:
                names.update(re.split(r"[/\\]", text))
            modules += outline.imports
            if outline.calls & _IMPORTING_CALLS:
                modules += outline.strings
            for start, end in outline.templates:
                self._starts_and_ends.append((start.casefold(), end.casefold()))
        for module in modules:
            for part in module.split("."):
                names.update([part, f"{part}.py"])
        # Windows and macOS ignore case.
        self._names = {name.casefold() for name in names}

    def include(self, name: str) -> bool:
        """Return whether the code has this name, or an f-string that can give it."""
        name = name.casefold()
        return name in self._names or any(
            name.startswith(start) and name.endswith(end) for start, end in self._starts_and_ends
        )
