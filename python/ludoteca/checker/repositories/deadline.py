"""Reading a deadline, and finding the last commit that met it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime

from ludoteca.checker.repositories.git import Commit
from ludoteca.errors import OptionError

_DEADLINE = re.compile(
    r"(?P<day>\d{4}-\d\d-\d\d)"
    r"(?:(?:T| +)(?P<minute>\d?\d:\d\d)(?P<second>:\d\d)? *(?P<zone>Z|[+-]\d\d(?::?\d\d)?)?)?"
)
# This is how git words a merge that brings the main branch in, as `git pull` does.
_MAIN_BRANCH_MERGED_IN = re.compile(r"Merge (remote-tracking )?branch '(\S+/)?(main|master)'")


def parse_deadline(text: str) -> tuple[datetime, bool]:
    """Return the last second that is in time, and whether we took it to be in the local zone.

    A day lasts until its end, and so does a minute.
    """
    if found := _DEADLINE.fullmatch(text.strip()):
        time = (found["minute"] or "23:59").zfill(5) + (found["second"] or ":59")
        with suppress(ValueError, OverflowError, OSError):
            moment = datetime.fromisoformat(f"{found['day']}T{time}{found['zone'] or ''}")
            return (moment, False) if found["zone"] else (moment.astimezone(), True)
    raise OptionError("bad_deadline", text=text)


class CommitGraph:
    """The commits of a repository, each with the way to those that it builds on."""

    def __init__(self, commits: Sequence[Commit]) -> None:
        self._by_id = {commit.id: commit for commit in commits}

    def last(self, tip: str, is_in_time: Callable[[Commit], bool]) -> list[Commit]:
        """Return the last commit that is in time, in each line of work that leads to the `tip`.

        There are several if they were merged only afterwards. The first is then the likeliest to
        have been on the server.
        """
        found, seen, to_visit = [], set(), [tip]
        while to_visit:
            commit = self._by_id[to_visit.pop()]
            if commit.id in seen:
                continue
            seen.add(commit.id)
            if is_in_time(commit):
                found.append(commit)
            elif _MAIN_BRANCH_MERGED_IN.match(commit.subject):
                # After a pull, the first parent is the student's own copy, which nobody had seen.
                to_visit += commit.parents
            else:
                to_visit += reversed(commit.parents)
        earlier = self.up_to(parent for commit in found for parent in commit.parents)
        return [commit for commit in found if commit.id not in earlier]

    def up_to(self, tips: Iterable[str]) -> dict[str, Commit]:
        """Return these commits and all that they build on, by their ids."""
        commits, to_visit = {}, list(tips)
        while to_visit:
            id = to_visit.pop()
            if id not in commits:
                commits[id] = self._by_id[id]
                to_visit += commits[id].parents
        return commits

    def from_on(self, ids: Iterable[str]) -> set[str]:
        """Return these ids, and those of all the commits that build on them."""
        children = defaultdict(list)
        for commit in self._by_id.values():
            for parent in commit.parents:
                children[parent].append(commit.id)
        found, to_visit = set(), list(ids)
        while to_visit:
            id = to_visit.pop()
            if id not in found:
                found.add(id)
                to_visit += children[id]
        return found
