"""Reading a deadline, and choosing the commit that counts."""

import re
from collections.abc import Sequence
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


def last_in_time(commits: Sequence[Commit], deadline: datetime) -> list[Commit]:
    """Return the last commit up to the deadline in each line of work that leads to `commits[0]`.

    There are several if they were merged only afterwards. The first is then the likeliest to have
    been on the server. The committer's date decides, because a commit that is amended later keeps
    its author's date.
    """
    by_id = {commit.id: commit for commit in commits}
    found, seen, to_visit = [], set(), [commits[0].id]
    while to_visit:
        commit = by_id[to_visit.pop()]
        if commit.id in seen:
            continue
        seen.add(commit.id)
        if commit.committed <= deadline.timestamp():
            found.append(commit)
        elif _MAIN_BRANCH_MERGED_IN.match(commit.subject):
            # After a pull, the first parent is the student's own copy, which nobody else had seen.
            to_visit += commit.parents
        else:
            to_visit += reversed(commit.parents)
    earlier = _ancestors(found, by_id)
    return [commit for commit in found if commit.id not in earlier]


def _ancestors(commits: Sequence[Commit], by_id: dict[str, Commit]) -> set[str]:
    ancestors: set[str] = set()
    to_visit = [parent for commit in commits for parent in commit.parents]
    while to_visit:
        id = to_visit.pop()
        if id not in ancestors:
            ancestors.add(id)
            to_visit += by_id[id].parents
    return ancestors
