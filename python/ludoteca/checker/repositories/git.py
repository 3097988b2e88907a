"""Running git, and reading a student's repository without trusting it or changing it."""

import os
import shutil
import subprocess
import textwrap
import threading
import time
from collections.abc import Mapping, Sequence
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
_COMMIT_FORMAT = "%H%x00%P%x00%ct%x00%at%x00%ad%x00%aN%x00%an%x00%aE%x00%ae%x00%s"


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


@dataclass(frozen=True)
class Repository:
    """The repository whose `.git` is in this `folder`. If it is damaged, methods raise GitError."""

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
            if git_folder.is_dir() and not git_folder.is_symlink():
                return cls(path / folder)
        return None

    @property
    def is_shallow(self) -> bool:
        """Whether it was cloned without its earlier commits."""
        return (self.folder / ".git" / "shallow").is_file()

    def read(self, *arguments: str, typed: bytes = b"") -> bytes:
        """Return what a git command prints.

        A repository's config can name programs to run, so git sees only its objects and branches.
        """
        original = self.folder.absolute() / ".git"
        with scratch_folder() as bare:
            (bare / "refs").mkdir()
            lists = [original / part for part in ("HEAD", "packed-refs", "shallow")]
            for file in filter(Path.is_file, [*lists, *files_in(original / "refs" / "heads")]):
                place = bare / file.relative_to(original)
                place.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, place)
            environment = {key: os.environ[key] for key in os.environ if not key.startswith("GIT_")}
            environment |= {
                "GIT_DIR": str(bare),
                "GIT_OBJECT_DIRECTORY": str(original / "objects"),
                "GIT_CONFIG_GLOBAL": os.devnull,
                "GIT_CONFIG_NOSYSTEM": "1",
                "GIT_NO_REPLACE_OBJECTS": "1",
            }
            return run_git(arguments, bare, environment, typed=typed)

    def text(self, *arguments: str) -> str:
        """Return what a git command prints, as text."""
        return self.read(*arguments).decode(errors="replace")

    def is_empty(self) -> bool:
        """Return whether nothing was ever committed. A branch that we cannot read is not that."""
        if self.text("rev-list", "--all", "--max-count=1"):
            return False
        kinds = self.text("cat-file", "--batch-all-objects", "--batch-check=%(objecttype)")
        return "commit" not in kinds

    def commits(self, last: str = "HEAD") -> list[Commit]:
        """Return the `last` commit, and then all that it builds on."""
        mailmap = f"mailmap.blob={last}:.mailmap"
        log = self.text(
            "-c", mailmap, "log", "--date=short", f"--format={_COMMIT_FORMAT}", last, "--"
        )
        try:
            return [_commit(*line.split("\0")) for line in log.split("\n") if line]
        except ValueError as error:
            raise GitError("git_failed", cause=str(error)) from None


def _commit(*fields: str) -> Commit:
    id, parents, committed, written, day, name, own_name, email, own_email, subject = fields
    return Commit(
        id=id,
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
