"""Writing the files of a commit into a folder.

We write them ourselves, so that we know their size beforehand, and no link or name leads outside.
"""

import hashlib
import io
import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from ludoteca.checker.classroom.archives import MOST_FILES, unpack_within, usable_name
from ludoteca.checker.classroom.unpacking import report_damage
from ludoteca.checker.copying import CopyRules
from ludoteca.checker.display.names import first_names
from ludoteca.checker.doubts import Remarks
from ludoteca.checker.failures import is_machine_error
from ludoteca.checker.loading.source import MOST_NESTED_FOLDERS, files_in, is_clutter, is_code
from ludoteca.checker.repositories.git import MOST_MEGABYTES, GitError, Repository, Version
from ludoteca.signals import scratch_folder
from ludoteca.words import Words

_LINK, _SUBMODULE = "120000", "160000"
# Git LFS commits a few lines that start like this, and keeps the file itself on a server.
_LFS_POINTER = b"version https://git-lfs.github.com/spec/"
_MAY_HOLD_CODE = (".py", ".ipynb", ".zip")


class _File(NamedTuple):
    mode: str
    id: str
    size: int


@contextmanager
def written_out(
    version: Version, rules: CopyRules, words: Words, remarks: Remarks
) -> Iterator[Version]:
    """Give the version with its files at its `path`. A commit's files are temporary.

    If the work may need a file that could not be written, a doubt is added to the `remarks`.
    """
    repository = version.repository
    if repository is None or version.commit is None:
        yield version
        return
    with scratch_folder() as scratch:
        # The work may import its own folder by name.
        folder = scratch / (repository.folder.resolve().name.removesuffix(".git") or "work")
        folder.mkdir()
        left_out = _check_out(repository, version.commit, folder, rules)
        damaged = unpack_within(folder)
        if needed := _maybe_needed(left_out, folder):
            remarks.doubts.append(words("commit_left_out", names=first_names(needed, words)))
        report_damage([lost.name for lost in damaged], folder, words, remarks)
        yield replace(version, path=folder)


def _check_out(
    repository: Repository, commit: str, folder: Path, rules: CopyRules
) -> dict[str, _File]:
    """Write the commit's files, and return those that are not there under their own names.

    A link to another of its files becomes a copy of that file. Raise GitError if it is too large.
    """
    files = _only_own_files(_files(repository, commit), repository, rules)
    ids = {file.id for file in files.values() if file.mode != _SUBMODULE}
    _refuse_if_too_large(list(files.values()))
    contents = _contents(repository, ids)
    for name, file in files.items():
        if file.mode == _LINK:
            target = posixpath.join(posixpath.dirname(name), os.fsdecode(contents[file.id]))
            files[name] = files.get(posixpath.normpath(target), file)
    _refuse_if_too_large(list(files.values()))
    left_out = {}
    for name, file in files.items():
        is_elsewhere = file.mode in (_LINK, _SUBMODULE) or contents[file.id].startswith(
            _LFS_POINTER
        )
        if is_elsewhere or not _write(folder, name, contents[file.id]):
            left_out[name] = file
    return left_out


def _maybe_needed(left_out: dict[str, _File], folder: Path) -> list[str]:
    """Return the files that may hold code, or that the code in the folder may use."""
    if not left_out:
        return []
    code = b"\n".join(path.read_bytes() for path in files_in(folder) if is_code(path)).lower()
    needed = []
    for name, file in left_out.items():
        path = PurePosixPath(name)
        if any(is_clutter(folder / each) for each in path.parents if each.name):
            continue
        # Code may put a file's name together, as in f"{n}.txt", so its ending is enough.
        ending = (path.suffix or path.name).lower()
        is_named = re.search(re.escape(ending.encode()) + rb"(?!\w)", code)
        if file.mode == _SUBMODULE or ending in _MAY_HOLD_CODE or is_named:
            needed.append(name)
    return needed


def uncommitted_code(repository: Repository, commits: Iterable[str]) -> list[str]:
    """Return the names of the code files in the repository's folder that no such commit has."""
    files = [pair for commit in commits for pair in _files(repository, commit).items()]
    committed = {file.id for _, file in files}
    submodules = tuple(f"{name}/" for name, file in files if file.mode == _SUBMODULE)
    names, hash_name = [], repository.hash_name
    for path in filter(is_code, files_in(repository.folder)):
        name = path.relative_to(repository.folder).as_posix()
        if path.is_symlink() or not os.access(path, os.R_OK) or name.startswith(submodules):
            continue
        content = path.read_bytes()
        # On Windows, git changes the ends of lines as it commits.
        forms = [content, content.replace(b"\r\n", b"\n")]
        if committed.isdisjoint(_id_of(form, hash_name) for form in forms):
            names.append(name)
    return names


def _id_of(content: bytes, hash_name: str) -> str:
    stored = b"blob %d\0%s" % (len(content), content)
    return hashlib.new(hash_name, stored, usedforsecurity=False).hexdigest()


def _files(repository: Repository, commit: str) -> dict[str, _File]:
    files = {}
    for line in filter(None, repository.text("ls-tree", "-r", "-l", "-z", commit).split("\0")):
        facts, _, name = line.partition("\t")
        mode, _, id, size = facts.split()
        files[name] = _File(mode, id, int(size) if size.isdigit() else 0)
    return files


def _only_own_files(
    files: dict[str, _File], repository: Repository, rules: CopyRules
) -> dict[str, _File]:
    """The teacher's file or a classmate's folder may lie in the repository, and be committed."""
    root = Path(os.path.realpath(repository.folder))
    others = [path.relative_to(root).as_posix() for path in rules.others if root in path.parents]
    starts = tuple(f"{other}/" for other in others)
    return {name: file for name, file in files.items() if not f"{name}/".startswith(starts)}


def _refuse_if_too_large(files: list[_File]) -> None:
    if len(files) > MOST_FILES:
        raise GitError("git_too_many_files", most=MOST_FILES)
    if sum(file.size for file in files) > MOST_MEGABYTES * 1_000_000:
        raise GitError("git_too_large", megabytes=MOST_MEGABYTES)


def _contents(repository: Repository, ids: set[str]) -> dict[str, bytes]:
    typed = "".join(f"{id}\n" for id in ids).encode()
    printed = io.BytesIO(repository.read("cat-file", "--batch", typed=typed))
    contents = {}
    while heading := printed.readline().decode():
        id, *_, size = heading.split()
        if not size.isdigit():
            raise GitError("git_failed", cause=heading.strip())
        contents[id] = printed.read(int(size))
        printed.readline()
    return contents


def _write(folder: Path, name: str, content: bytes) -> bool:
    """Write one file, under another name if need be. Return whether it is there under its own."""
    usable = "/".join(map(usable_name, re.split(r"[/\\]", name)))
    # Windows takes more characters for separators, so what is safe there is safe anywhere.
    as_on_windows = PureWindowsPath(usable)
    parts = [part.rstrip(". ").lower() for part in as_on_windows.parts]
    if as_on_windows.anchor or "" in parts or ".git" in parts or len(parts) > MOST_NESTED_FOLDERS:
        return False
    place = folder / usable
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        # Windows and macOS ignore case, so another file may have taken this name.
        with place.open("xb") as file:
            file.write(content)
    except OSError as error:
        if is_machine_error(error):
            raise
        return False
    return usable == name
