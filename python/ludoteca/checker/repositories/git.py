"""Running git, and reading a student's repository without trusting it or changing it."""

import os
import re
import shutil
import subprocess
import textwrap
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from ludoteca.checker.loading.source import files_in, is_code
from ludoteca.checker.sandbox.process_tree import ProcessTree
from ludoteca.errors import LudotecaError
from ludoteca.signals import scratch_folder

MOST_SECONDS = 120
MOST_MEGABYTES = 200
_SECONDS_BETWEEN_LOOKS = 0.1
_LONGEST_CAUSE = 300
_COMMIT_FORMAT = "%H%x00%T%x00%P%x00%ct%x00%at%x00%ad%x00%aN%x00%an%x00%aE%x00%ae%x00%s"
_LONGEST_CONFIG = 100_000
_SHA256_SETTING = re.compile(rb'^\s*objectformat\s*=\s*"?sha256', re.IGNORECASE | re.MULTILINE)
# The files and folders that say where each branch is, in both of git's formats.
_LISTS_OF_BRANCHES = ("HEAD", "packed-refs", "shallow")
_FOLDERS_OF_BRANCHES = ("refs/heads", "refs/remotes", "reftable")
_USUAL_BRANCHES = ("main", "master", "origin/main", "origin/master")


class GitError(LudotecaError):
    """Git failed, or went past a limit."""


def run_git(
    arguments: Sequence[str],
    folder: Path,
    environment: Mapping[str, str],
    *,
    typed: bytes = b"",
    cancelled: threading.Event | None = None,
) -> bytes:
    """Run git in a temporary folder of ours, and return what it prints.

    Raise GitError if it fails, takes too long, or puts too much in the folder.
    """
    given, output, errors = (folder / name for name in ("input", "output", "errors"))
    given.write_bytes(typed)
    with given.open("rb") as stdin, output.open("wb") as stdout, errors.open("wb") as stderr:
        command = ["git", *arguments]
        process = ProcessTree(
            command, cwd=folder, env=environment, stdin=stdin, stdout=stdout, stderr=stderr
        )
        try:
            _wait_within_limits(process, folder, cancelled)
        finally:
            process.end()
    if process.returncode != 0:
        cause = errors.read_text("utf-8", errors="replace")
        raise GitError("git_failed", cause=textwrap.shorten(cause, _LONGEST_CAUSE))
    return output.read_bytes()


def _wait_within_limits(
    process: ProcessTree, folder: Path, cancelled: threading.Event | None
) -> None:
    end = time.monotonic() + MOST_SECONDS
    while process.returncode is None and not (cancelled and cancelled.is_set()):
        if time.monotonic() > end:
            raise GitError("git_too_slow", seconds=MOST_SECONDS)
        with suppress(subprocess.TimeoutExpired):
            process.wait(_SECONDS_BETWEEN_LOOKS)
        if _bytes_in(folder) > MOST_MEGABYTES * 1_000_000:
            raise GitError("git_too_large", megabytes=MOST_MEGABYTES)


def _bytes_in(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            # Git renames its files as we look.
            with suppress(OSError):
                total += Path(parent, name).lstat().st_size
    return total


@dataclass(frozen=True)
class Commit:
    """One commit. Its times are in seconds since 1970, as the student's machine gave them."""

    id: str
    tree: str
    """The id of its files. Commits that have the same files have the same tree."""
    parents: list[str]
    committed: int
    """When it took its present form. Amending or rebasing it sets this again."""
    written: int
    """When its author first made it."""
    day: date
    """The day on which it was written, where its author was."""
    names: tuple[str, str]
    """The author's name as .mailmap gives it, and as the commit does."""
    emails: tuple[str, str]
    subject: str


def is_bare(folder: Path) -> bool:
    """Return whether the folder is a repository that has its history, but no working files."""
    return (folder / "HEAD").is_file() and (folder / "objects").is_dir()


@dataclass(frozen=True)
class Repository:
    """The repository in this `folder`. If it is damaged, methods raise GitError."""

    folder: Path

    @classmethod
    def holding(cls, path: Path, main: str | None = None) -> "Repository | None":
        """Return the repository in `path` that holds the `main` file, or else all of the code."""
        if not path.is_dir():
            return None
        files = [path / main] if main else list(files_in(path))
        parents = [file.parent.relative_to(path) for file in list(filter(is_code, files)) or files]
        innermost = Path(os.path.commonpath(parents or [Path()]))
        for folder in (innermost, *innermost.parents):
            git_folder = path / folder / ".git"
            if (git_folder.is_dir() and not git_folder.is_symlink()) or is_bare(path / folder):
                return cls(path / folder)
        return None

    @property
    def git_folder(self) -> Path:
        """The folder that holds the history."""
        folder = self.folder.absolute()
        return folder if is_bare(folder) else folder / ".git"

    @property
    def is_shallow(self) -> bool:
        """Whether it was cloned without its earlier commits."""
        return (self.git_folder / "shallow").is_file()

    @property
    def hash_name(self) -> str:
        """The way in which its ids are worked out, which is "sha1" or "sha256"."""
        config = self.git_folder / "config"
        if not config.is_file():
            return "sha1"
        with config.open("rb") as file:
            return "sha256" if _SHA256_SETTING.search(file.read(_LONGEST_CONFIG)) else "sha1"

    def read(self, *arguments: str, typed: bytes = b"") -> bytes:
        """Return what a git command prints.

        A repository's config can name programs to run, so git sees only its objects and branches.
        """
        with scratch_folder() as bare:
            self._copy_branches(bare)
            (bare / "config").write_text(self._safe_config(), encoding="utf-8")
            environment = {key: os.environ[key] for key in os.environ if not key.startswith("GIT_")}
            environment |= {
                "GIT_DIR": str(bare),
                "GIT_OBJECT_DIRECTORY": str(self.git_folder / "objects"),
                "GIT_CONFIG_GLOBAL": os.devnull,
                "GIT_CONFIG_NOSYSTEM": "1",
                "GIT_NO_REPLACE_OBJECTS": "1",
            }
            return run_git(arguments, bare, environment, typed=typed)

    def text(self, *arguments: str, typed: bytes = b"") -> str:
        """Return what a git command prints, as text."""
        return self.read(*arguments, typed=typed).decode(errors="replace")

    def find(self, name: str) -> str | None:
        """Return the id of the commit that has this name or short id, or None if there is none."""
        typed = f"{name}^{{commit}}\n".encode()
        answer = self.text("cat-file", "--batch-check=%(objectname)", typed=typed).strip()
        # Otherwise git gives the name, and then a word such as "missing".
        return answer if answer.isalnum() else None

    def branches(self, *options: str) -> dict[str, str]:
        """Return the last commit of each branch, newest first. Those of its server count too."""
        listing = self.text(
            "for-each-ref",
            "--sort=-committerdate",
            "--format=%(objectname) %(refname:lstrip=2) %(symref)",
            *options,
            "refs/heads",
            "refs/remotes",
        )
        rows = [line.split(" ") for line in listing.split("\n") if line]
        return {name: id for id, name, alias_of in rows if not alias_of}

    def main_line(self) -> str | None:
        """Return the last commit of the branch that counts, or None if nothing was ever committed.

        That is the branch which HEAD names. If it names none, we prefer one with a usual name, and
        then the newest.
        """
        head = self.find("HEAD")
        if head and self.text("branch", "--show-current").strip():
            return head
        # HEAD may have been moved back along a branch, to look at an earlier commit.
        branches = self.branches(f"--contains={head}") if head else self.branches()
        for name in (*_USUAL_BRANCHES, *branches):
            if name in branches:
                return branches[name]
        if head is None and self._has_commits():
            raise GitError("git_no_branch")
        return head

    def commits(self, last: str = "HEAD", others: Iterable[str] = ()) -> list[Commit]:
        """Return the `last` commit and any `others`, with all that they build on."""
        mailmap = f"mailmap.blob={last}:.mailmap"
        typed = "".join(f"{name}\n" for name in (last, *others)).encode()
        options = ["--date=short", f"--format={_COMMIT_FORMAT}", "--stdin"]
        log = self.text("-c", mailmap, "log", *options, typed=typed)
        try:
            return [_commit(*line.split("\0")) for line in log.split("\n") if line]
        except ValueError as error:
            raise GitError("git_failed", cause=str(error)) from None

    def _has_commits(self) -> bool:
        kinds = self.text("cat-file", "--batch-all-objects", "--batch-check=%(objecttype)")
        return "commit" in kinds

    def _copy_branches(self, bare: Path) -> None:
        original = self.git_folder
        files = [original / name for name in _LISTS_OF_BRANCHES]
        for name in _FOLDERS_OF_BRANCHES:
            files += (original / name).rglob("*")
        (bare / "refs").mkdir()
        for file in filter(Path.is_file, files):
            place = bare / file.relative_to(original)
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, place)

    def _safe_config(self) -> str:
        """Return a config that says only how the objects and the branches are stored."""
        lines = ["[core]", "repositoryFormatVersion = 1", "[extensions]"]
        # An older git refuses these settings, so they are there only if they are needed.
        if self.hash_name == "sha256":
            lines.append("objectFormat = sha256")
        if (self.git_folder / "reftable" / "tables.list").is_file():
            lines.append("refStorage = reftable")
        return "\n".join(lines) + "\n"


def _commit(*fields: str) -> Commit:
    id, tree, parents, committed, written, day, name, own_name, email, own_email, subject = fields
    return Commit(
        id=id,
        tree=tree,
        parents=parents.split(),
        committed=int(committed),
        written=int(written),
        day=date.fromisoformat(day),
        names=(name, own_name),
        emails=(email, own_email),
        subject=subject,
    )


@dataclass(frozen=True)
class Version:
    """The files to judge, which are at `path`, and where they came from."""

    path: Path
    students: int = 1
    """How many students handed it in."""
    repository: Repository | None = None
    """It is None if the files are simply those that were handed in."""
    commit: str | None = None
    """It is None if the repository has no commit to judge."""
    late: bool | None = None
