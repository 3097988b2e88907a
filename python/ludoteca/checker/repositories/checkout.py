"""Writing the files of a commit into a folder.

We write them ourselves, so that we know their size beforehand, and no link or name leads outside.
"""

import hashlib
import io
import os
import posixpath
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ludoteca.checker.classroom.archives import MOST_FILES
from ludoteca.checker.copying import CopyRules
from ludoteca.checker.failures import is_machine_error
from ludoteca.checker.loading.source import MOST_NESTED_FOLDERS, files_in, is_code
from ludoteca.checker.repositories.git import MOST_MEGABYTES, GitError, Repository

_LINK, _SUBMODULE = "120000", "160000"


class _File(NamedTuple):
    mode: str
    id: str
    size: int


def check_out(repository: Repository, commit: str, folder: Path, rules: CopyRules) -> list[str]:
    """Write the commit's files, and return the names of those that had to be left out.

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
    left_out = []
    for name, file in files.items():
        if file.mode in (_LINK, _SUBMODULE) or not _write(folder, name, contents[file.id]):
            left_out.append(name)
    return left_out


def uncommitted_code(repository: Repository, commit: str | None) -> list[str]:
    """Return the names of the code files in the repository's folder that the commit lacks."""
    committed = {file.id for file in _files(repository, commit).values()} if commit else set()
    names = []
    for path in filter(is_code, files_in(repository.folder)):
        if path.is_symlink() or not os.access(path, os.R_OK):
            continue
        content = path.read_bytes()
        # On Windows, git changes the ends of lines as it commits.
        if committed.isdisjoint(map(_id_of, [content, content.replace(b"\r\n", b"\n")])):
            names.append(path.relative_to(repository.folder).as_posix())
    return names


def _id_of(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0%s" % (len(content), content), usedforsecurity=False).hexdigest()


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
    """Write one file, and return whether its name allowed that."""
    # Windows takes more characters for separators, so what is safe there is safe anywhere.
    as_on_windows = PureWindowsPath(name)
    parts = [part.rstrip(". ").lower() for part in as_on_windows.parts]
    if as_on_windows.anchor or "" in parts or ".git" in parts or len(parts) > MOST_NESTED_FOLDERS:
        return False
    place = folder / name
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_bytes(content)
    except OSError as error:
        if is_machine_error(error):
            raise
        return False
    return True
