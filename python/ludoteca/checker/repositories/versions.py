"""Choosing what to judge: the files as they were handed in, or those of one commit.

The student may have meant another version, such as one on another branch. That is a *rival*. It
matters only if it would get another mark, so the examiner judges it too.
"""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from pathlib import Path
from typing import NamedTuple

from ludoteca.checker.classroom.roster import Submission
from ludoteca.checker.display.names import first_names
from ludoteca.checker.repositories.checkout import uncommitted_code
from ludoteca.checker.repositories.deadline import CommitGraph
from ludoteca.checker.repositories.git import Commit, GitError, Repository, Version, is_bare
from ludoteca.words import Words

_SHORT_ID = 7
_LONGEST_TEXT = 80


class Rival(NamedTuple):
    """Another `version` that may be the one that counts, and a sentence that gives the `cause`."""

    version: Version
    cause: str


@dataclass
class Choice:
    """The `version` to judge, with `notes` on it."""

    version: Version
    notes: list[str] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)
    """The versions that may earn more, with the likeliest first."""
    if_late: Rival | None = None
    """If the chosen commit may really be late, this is the version that would count instead."""


def version_to_judge(submission: Submission, path: Path, words: Words) -> Choice:
    """Return the version of the work at `path` that counts, and its rivals.

    Raise GitError if the repository cannot show which version that is.
    """
    handed_in = Version(path, students=len(submission.team) or 1)
    if not (submission.deadline or submission.team):
        if is_bare(path):
            raise GitError("git_bare")
        return Choice(handed_in)
    if repository := Repository.holding(path):
        return _Chooser(handed_in, repository, submission.deadline, words).choose()
    if any(path.glob("**/.git/HEAD")):
        raise GitError("git_holds_a_part")
    return Choice(handed_in, [words("deadline_no_repository")])


class _Chooser:
    """Chooses among the commits of one repository."""

    def __init__(
        self, handed_in: Version, repository: Repository, deadline: datetime | None, words: Words
    ) -> None:
        self._handed_in, self._repository = handed_in, repository
        self._deadline, self._words = deadline, words
        self._last_second = deadline.timestamp() if deadline else math.inf
        self._tip, self._branches = repository.main_line(), repository.branches()
        commits = repository.commits(self._tip, self._branches.values()) if self._tip else []
        self._graph = CommitGraph(commits)
        self._main_line = self._graph.up_to([self._tip] if self._tip else [])
        self._late = [each for each in self._main_line.values() if not self._is_in_time(each)]

    def choose(self) -> Choice:
        """Return the last commit of the main line that was in time, and its rivals."""
        in_time = self._graph.last(self._tip, self._is_in_time) if self._tip else []
        if self._late and not in_time and self._repository.is_shallow:
            raise GitError("git_too_shallow")
        judged = in_time[0] if in_time else None
        counted = self._graph.up_to([judged.id] if judged else [])
        return Choice(
            self._version(judged),
            notes=list(self._notes(judged, counted)),
            rivals=[*self._uncommitted_work(), *self._rival_commits(judged, counted)],
            if_late=self._if_late(judged, counted) if judged else None,
        )

    def _is_in_time(self, commit: Commit) -> bool:
        """The committer's date decides, as a commit that is amended later keeps its author's."""
        return commit.committed <= self._last_second

    def _may_be_in_time(self, commit: Commit) -> bool:
        """Only its message may have been changed afterwards, or its date is surely wrong."""
        is_begun_in_time = commit.written <= self._last_second
        return self._is_in_time(commit) or is_begun_in_time or _is_in_the_future(commit)

    def _version(self, commit: Commit | None) -> Version:
        return replace(
            self._handed_in,
            repository=self._repository,
            commit=commit.id if commit else None,
            late=bool(self._late) if self._deadline else None,
        )

    def _notes(self, judged: Commit | None, counted: dict[str, Commit]) -> Iterator[str]:
        """Yield which commit is judged, and how many came too late."""
        zone = self._deadline.tzinfo if self._deadline else None
        if judged:
            moment, subject = _written(judged.committed, zone), judged.subject[:_LONGEST_TEXT]
            yield self._words("commit_judged", id=_short_id(judged), moment=moment, subject=subject)
        if later := [commit for commit in self._late if commit.id not in counted]:
            deadline = _written(self._last_second, zone)
            yield self._words("commits_later", count=len(later), deadline=deadline)

    def _uncommitted_work(self) -> list[Rival]:
        """Return the files as they are, if they have code that no commit shows to be late."""
        if self._late:
            return []
        commits = {self._tip, self._repository.find("HEAD")}
        names = uncommitted_code(self._repository, filter(None, commits))
        if not names:
            return []
        cause = self._words("rival_uncommitted", names=first_names(names, self._words))
        return [Rival(self._handed_in, cause)]

    def _rival_commits(self, judged: Commit | None, counted: dict[str, Commit]) -> list[Rival]:
        """Return one commit for each other set of files that may have been handed in."""
        lines = [(None, self._tip), *self._branches.items()] if self._tip else []
        rivals, trees = [], {judged.tree} if judged else set()
        for branch, tip in lines:
            for is_in_time in (self._is_in_time, self._may_be_in_time):
                for commit in self._graph.last(tip, is_in_time):
                    if commit.id not in counted and commit.tree not in trees:
                        trees.add(commit.tree)
                        rivals.append(Rival(self._version(commit), self._cause(commit, branch)))
        return rivals

    def _cause(self, commit: Commit, branch: str | None) -> str:
        """Return why the commit is a rival. With no `branch`, it is on the main line."""
        words, id = self._words, _short_id(commit)
        if not self._is_in_time(commit):
            return words("rival_future" if _is_in_the_future(commit) else "rival_reworded", id=id)
        if branch is None:
            return words("rival_merged_late", id=id)
        return words("rival_on_branch", id=id, branch=branch[:_LONGEST_TEXT])

    def _if_late(self, judged: Commit, counted: dict[str, Commit]) -> Rival | None:
        """A commit cannot be older than one that it builds on, so it may be late if that one is."""
        late = [
            each.id for each in self._late if each.id in counted and not _is_in_the_future(each)
        ]
        if not late:
            return None
        maybe_late = self._graph.from_on(late)
        earlier = self._graph.last(judged.id, lambda commit: commit.id not in maybe_late)
        cause = self._words("commits_out_of_order", id=_short_id(judged), late=late[0][:_SHORT_ID])
        return Rival(self._version(earlier[0] if earlier else None), cause)


def _is_in_the_future(commit: Commit) -> bool:
    return commit.committed > time.time()


def _short_id(commit: Commit) -> str:
    return commit.id[:_SHORT_ID]


def _written(seconds: float, zone: tzinfo | None) -> str:
    """Return the moment as in "2026-02-01 23:59 -03:00". With no zone, it is in the local one."""
    written = datetime.fromtimestamp(seconds, zone).astimezone(zone).isoformat(" ", "minutes")
    return f"{written[:16]} {written[16:]}"
