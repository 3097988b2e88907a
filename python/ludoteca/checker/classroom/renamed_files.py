"""Giving a student's files their own names back, after Canvas has renamed them.

Canvas calls a second words.txt words-1.txt, and the student's code still opens words.txt. But a
student may also choose a name such as level-1.txt. Their code shows which name it needs.
"""

import filecmp
import re
import shutil
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ludoteca.checker.classroom.archives import usable_name
from ludoteca.checker.classroom.sites import RENAMED_BY_CANVAS
from ludoteca.checker.doubts import Remarks
from ludoteca.checker.loading.source import Source, files_in, is_code
from ludoteca.words import Words

_CALLS_THAT_LIST_FILES = {"glob", "iglob", "iterdir", "listdir", "rglob", "scandir", "walk"}


def restore_names(folder: Path, uploaded: Sequence[str], words: Words, remarks: Remarks) -> None:
    """Undo Canvas's renaming in a copy of the work. The latest of the `uploaded` comes last."""
    renamed: dict[Path, list[Path]] = defaultdict(list)
    surely_renamed = set()
    for name in dict.fromkeys(uploaded):
        # A zip has become a folder by now.
        name_now = name[: -len(".zip")] if name.lower().endswith(".zip") else name
        match = RENAMED_BY_CANVAS.fullmatch(name_now)
        if match and (folder / name_now).exists():
            place = folder / usable_name(match["stem"] + match["ending"])
            renamed[place].append(folder / name_now)
            if match["uuid"]:
                surely_renamed.add(place)
    if not renamed:
        return
    code = _StudentsCode(folder)
    # Shorter names go first, as level-1.txt may have to make room for level-1-1.txt.
    for place in sorted(renamed, key=lambda place: len(place.name)):
        files = renamed[place]
        versions = [file for file in files if not code.needs_its_name(file, place)]
        if versions and (place in surely_renamed or code.mentions(place.name)):
            for file in versions:
                _put_in_place(file, place, words, remarks)
        elif _is_data(files[-1]) and not place.exists() and not code.lists_files:
            # The code may build the name, or be given it, so the file gets both.
            shutil.copyfile(files[-1], place)


class _StudentsCode:
    """The names of files that a student's code imports or has in quotes."""

    def __init__(self, folder: Path) -> None:
        self._names: set[str] = set()
        self._starts_and_ends: set[tuple[str, str]] = set()
        self._modules: dict[Path, set[str]] = {}
        self.lists_files = False
        for file in filter(is_code, files_in(folder)):
            outline = Source.read(file).outline
            self._modules[file] = {part for name in outline.imports for part in name.split(".")}
            for module in self._modules[file]:
                self._names.update([module, f"{module}.py"])
            for text in outline.strings:
                self._names.update(re.split(r"[/\\]", text))
            self._starts_and_ends |= outline.templates
            if outline.calls & _CALLS_THAT_LIST_FILES:
                self.lists_files = True

    def mentions(self, name: str) -> bool:
        """Return whether the code has this name, or an f-string that can give it."""
        return name in self._names or any(
            name.startswith(start) and name.endswith(end) for start, end in self._starts_and_ends
        )

    def needs_its_name(self, file: Path, place: Path) -> bool:
        """Return whether the file is used under the name that it has, or itself imports `place`."""
        if file.suffix == ".py":
            # Code often has its own file's name in a docstring, so that is no sign.
            return place.stem in self._modules.get(file, ())
        return self.mentions(file.name)


def _is_data(file: Path) -> bool:
    return file.is_file() and not is_code(file)


def _put_in_place(file: Path, place: Path, words: Words, remarks: Remarks) -> None:
    """Move the file to its place, unless something is there of which it is no later version."""
    names = {"file": place.name, "later": file.name}
    if is_code(file) and is_code(place):
        earlier, later = Source.read(place), Source.read(file)
        if earlier.defined and earlier.defined.isdisjoint(later.defined):
            return
        if earlier.outline.functions <= later.defined:
            remarks.notes.append(words("uploaded_again", **names))
        else:
            remarks.doubts.append(words("maybe_uploaded_again", **names))
    elif file.is_file() and place.is_file():
        if not filecmp.cmp(file, place, shallow=False):
            remarks.doubts.append(words("maybe_uploaded_again", **names))
    elif place.exists():
        return
    file.replace(place)
