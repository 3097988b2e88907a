"""Following an address that names a branch, a tag or a commit, as in ".../tree/week1"."""

import re
import shutil
from pathlib import Path

from ludoteca.checker.repositories.git import Repository

# A branch's name may have slashes, and so we cannot see where it ends and a folder's starts.
_MOST_PARTS_OF_A_NAME = 5
# Git would take these for a way to search, as in main~2.
_NOT_IN_A_NAME = re.compile(r"[\s~^:?*\[\\]|@\{|\.\.")
_COMMIT_ID = re.compile(r"[0-9a-f]{7,64}")


def follow(clone: Path, place: str, spare: Path) -> tuple[Path, str]:
    """Return a clone whose HEAD is the version that the place names, and any folder that it names.

    If that needs another clone, it is made in the folder `spare`. A branch is often deleted once it
    has been merged, so a name that we cannot find stands for the default branch.
    """
    repository, parts = Repository(clone), place.split("/")
    for length in range(min(len(parts), _MOST_PARTS_OF_A_NAME), 0, -1):
        name, folder = "/".join(parts[:length]), "/".join(parts[length:])
        commit = None if _NOT_IN_A_NAME.search(name) else repository.find(name)
        if commit is None:
            continue
        default, is_an_id = repository.main_line(), _COMMIT_ID.fullmatch(name)
        if commit == default and not is_an_id:
            return clone, folder
        # An id leaves no doubt. But work on a branch may have gone on after it was merged.
        branches = {} if is_an_id else _default_branch(repository, default)
        return _with_only(repository, commit, branches, spare / clone.name), folder
    return clone, "/".join(parts[1:])


def _default_branch(repository: Repository, default: str | None) -> dict[str, str]:
    return {name: id for name, id in repository.branches().items() if id == default}


def _with_only(repository: Repository, head: str, branches: dict[str, str], folder: Path) -> Path:
    """Make a clone that has only this `head` and these `branches`, and shares all of its files."""
    original, copy = repository.git_folder, folder / ".git"
    shutil.copytree(original, copy, ignore=shutil.ignore_patterns("objects", "refs"))
    (copy / "objects" / "info").mkdir(parents=True)
    (copy / "objects" / "info" / "alternates").write_bytes(bytes(original / "objects"))
    # The head may be a tag or a commit, so it gets a branch of its own.
    listing = "".join(f"{id} refs/heads/{name}\n" for name, id in branches.items())
    listing += f"{head} refs/heads/at-{head}\n"
    (copy / "packed-refs").write_bytes(listing.encode())
    (copy / "HEAD").write_bytes(f"ref: refs/heads/at-{head}\n".encode())
    return folder
