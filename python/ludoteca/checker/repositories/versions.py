"""Choosing what to judge: the files as they were handed in, or those of one commit."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, tzinfo
from pathlib import Path

from ludoteca.checker.classroom.archives import unpack_within
from ludoteca.checker.classroom.roster import Submission
from ludoteca.checker.classroom.unpacking import report_damage
from ludoteca.checker.copying import CopyRules
from ludoteca.checker.doubts import Remarks
from ludoteca.checker.loading.source import files_in
from ludoteca.checker.repositories.checkout import check_out, uncommitted_code
from ludoteca.checker.repositories.deadline import last_in_time
from ludoteca.checker.repositories.git import Commit, GitError, Repository, Version
from ludoteca.signals import scratch_folder
from ludoteca.words import Words

_MOST_NAMED = 10


@contextmanager
def version_to_judge(
    submission: Submission, path: Path, rules: CopyRules, words: Words, remarks: Remarks
) -> Iterator[Version]:
    """Give the version of the work at `path` that counts. A commit's files are temporary.

    What the report should say about it is added to the `remarks`. Raise GitError if the repository
    cannot show which version that is.
    """
    notes = remarks.notes
    deadline, students = submission.deadline, len(submission.team) or 1
    repository = Repository.holding(path) if deadline or submission.team else None
    if (path / "HEAD").is_file() and (path / "objects").is_dir():
        raise GitError("git_bare")
    if repository is None:
        if deadline and any(path.glob("**/.git/HEAD")):
            raise GitError("git_holds_a_part")
        if deadline:
            notes.append(words("deadline_no_repository"))
        yield Version(path, students)
        return
    commits = [] if repository.is_empty() else repository.commits()
    latest = commits[0] if commits else None
    in_time = last_in_time(commits, deadline) if deadline and commits else commits[:1]
    judged = in_time[0] if in_time else None
    if commits and judged is None and repository.is_shallow:
        raise GitError("git_too_shallow")
    late = None
    if judged:
        moment = _written(judged.committed, deadline.tzinfo if deadline else None)
        subject = judged.subject[:80]
        notes.append(words("commit_judged", id=judged.id[:7], moment=moment, subject=subject))
    if others := [commit.id[:7] for commit in in_time[1:]]:
        notes.append(words("commits_side_by_side", ids=others))
    if deadline:
        late = any(commit.committed > deadline.timestamp() for commit in commits)
        if late:
            notes += _notes_on_late_commits(repository, commits, judged, deadline, words)
    with scratch_folder() as scratch:
        # The work may import its own folder by name.
        folder = scratch / (repository.folder.resolve().name or "work")
        folder.mkdir()
        left_out = check_out(repository, judged.id, folder, rules) if judged else []
        committed = set(files_in(folder))
        report_damage([lost.name for lost in unpack_within(folder)], folder, words, remarks)
        from_zips = {
            file.relative_to(folder).as_posix() for file in set(files_in(folder)) - committed
        }
        uncommitted = uncommitted_code(repository, latest.id if latest else None)
        not_judged = {
            "commit_left_out": left_out,
            "commit_uncommitted": [name for name in uncommitted if name not in from_zips],
            "commit_other_branches": _other_branches(repository) if latest else [],
        }
        for key, names in not_judged.items():
            if len(names) > _MOST_NAMED:
                names[_MOST_NAMED:] = [words("more_files", count=len(names) - _MOST_NAMED)]
            if names:
                notes.append(words(key, names=names))
        yield Version(folder, students, repository, judged.id if judged else None, late)


def _notes_on_late_commits(
    repository: Repository,
    commits: list[Commit],
    judged: Commit | None,
    deadline: datetime,
    words: Words,
) -> Iterator[str]:
    """Yield how many commits are not judged, and each reason to doubt that they are all late."""
    counted = repository.commits(judged.id) if judged else []
    counted_ids = {commit.id for commit in counted}
    later = [
        commit
        for commit in commits
        if commit.id not in counted_ids and commit.committed > deadline.timestamp()
    ]
    if later:
        written = _written(deadline.timestamp(), deadline.tzinfo)
        yield words("commits_later", count=len(later), deadline=written)
    if begun := [commit for commit in later if commit.written <= deadline.timestamp()]:
        yield words("commits_begun_in_time", count=len(begun), id=begun[0].id[:7])
    if misdated := [commit for commit in counted if commit.committed > deadline.timestamp()]:
        yield words("commits_out_of_order", id=misdated[0].id[:7])


def _written(seconds: float, zone: tzinfo | None) -> str:
    """Return the moment as in "2026-02-01 23:59 -03:00". With no zone, it is in the local one."""
    written = datetime.fromtimestamp(seconds, zone).astimezone(zone).isoformat(" ", "minutes")
    return f"{written[:16]} {written[16:]}"


def _other_branches(repository: Repository) -> list[str]:
    """Return the branches that have commits which the judged branch lacks."""
    return repository.text(
        "for-each-ref", "--no-merged=HEAD", "--format=%(refname:short)", "refs/heads"
    ).split()
