"""Choosing the files that go into the copy on which a student's work runs."""

import filecmp
import os
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from stat import S_ISREG

from ludoteca.checker.display.names import first_names
from ludoteca.checker.loading.source import (
    MOST_NESTED_FOLDERS,
    SAVED_AGAIN,
    Source,
    files_in,
    is_clutter,
    is_code,
)
from ludoteca.words import Words

MOST_DATA_BYTES = 200_000_000
MOST_DATA_FILES = 10_000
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
        return [self._note(reason, entries, words) for reason, entries in self.left_out.items()]

    def doubts(self, words: Words) -> list[str]:
        """Return a sentence on what was left out, if it is the student's and may be code."""
        entries = [
            entry
            for reason, entries in self.left_out.items()
            for entry in entries
            if reason != _OTHERS and (entry.is_dir() or is_code(entry))
        ]
        return [self._note("not_copied_code", entries, words)] if entries else []

    def leave_out(self, files: Collection[Path]) -> None:
        """Copy none of these, and say nothing of them, as the teacher's files replace them."""
        self.entries = [entry for entry in self.entries if entry not in files]
        for reason, entries in list(self.left_out.items()):
            self.left_out[reason] = [entry for entry in entries if entry not in files]
            if not self.left_out[reason]:
                del self.left_out[reason]

    def _note(self, key: str, entries: list[Path], words: Words) -> str:
        names = first_names([entry.relative_to(self.root).as_posix() for entry in entries], words)
        limits = {"megabytes": MOST_DATA_BYTES // 1_000_000, "most": MOST_DATA_FILES}
        return words(key, files=names, count=len(entries), depth=MOST_NESTED_FOLDERS, **limits)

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
    """Return what to copy: all of a folder, or a single file with the modules that it imports.

    A folder's `.git` is copied only `with_history`.
    """
    if path.is_dir():
        selection = Selection(path, rules)
        _add_all_inside(path, selection, with_history)
        # The student never asked for the teacher's files, which only happen to lie in this folder.
        selection.left_out.pop(_OTHERS, None)
        return selection
    selection = Selection(path.parent, rules)
    # If the work cannot be read, these raise the error that its report should give.
    if S_ISREG(path.stat().st_mode):
        path.open("rb").close()
        selection.entries.append(path)
        _add_imported_modules(selection)
    return selection


def _add_all_inside(top: Path, selection: Selection, with_history: bool) -> None:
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


def _add_imported_modules(selection: Selection) -> None:
    """Add the modules that the selected code imports, and then those that they import."""
    try:
        # Windows and macOS ignore case.
        beside = {entry.name.casefold(): entry for entry in selection.root.iterdir()}
    except PermissionError:
        return
    work = selection.entries[0]
    beside.pop(work.name.casefold(), None)
    # The list grows as we go through it.
    for file in filter(Path.is_file, selection.entries):
        for name in _modules_imported(file):
            for entry in [beside.pop(f"{name}.py", None), beside.pop(name, None)]:
                if entry is None or is_clutter(entry):
                    continue
                if SAVED_AGAIN.fullmatch(work.stem) and _was_saved_again(entry):
                    # With ep(1).py and helper(1).py, helper.py may well be a classmate's.
                    selection.left_out.setdefault("not_copied_twice", []).append(entry)
                else:
                    _add_code_in(entry, selection)


def _was_saved_again(module: Path) -> bool:
    """Return whether a file such as helper(1).py lies beside helper.py, and differs from it."""
    for other in module.parent.glob("*.py"):
        match = SAVED_AGAIN.fullmatch(other.stem)
        if match and match["stem"] == module.stem and not filecmp.cmp(module, other, shallow=False):
            return True
    return False


def _add_code_in(module: Path, selection: Selection) -> None:
    """Add a module, or the code of a package. Any other file there may be a private one."""
    if not module.is_dir():
        if is_code(module):
            selection.add(module)
    elif selection.add(module):
        files = list(filter(is_code, files_in(module)))
        folders = {folder for file in files for folder in file.parents if module in folder.parents}
        # Sorted, each folder comes before its files.
        for entry in sorted([*folders, *files]):
            if entry.parent in selection.entries:
                selection.add(entry)


def _modules_imported(file: Path) -> list[str]:
    """Return each part of the name of each module that a script or a notebook imports."""
    source, modules = Source.read(file), []
    for outline in (part.outline for part in [source, *source.written_files]):
        modules += outline.imports
        if outline.calls & _IMPORTING_CALLS:
            modules += outline.strings
    return sorted({part.casefold() for module in modules for part in module.split(".")})
