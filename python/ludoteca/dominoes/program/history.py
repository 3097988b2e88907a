"""Who made the commits of a submission, when, and which team-work concept that suggests."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

from ludoteca.checker.program_report import DayOfWork, History
from ludoteca.checker.repositories.git import Commit, GitError, Repository, Version
from ludoteca.dominoes.program.rubric import grade_team_work
from ludoteca.text import folded

_LONGEST_NAME = 100
_HOUR = 3600
_VIRTUAL_ENVIRONMENT = "pyvenv.cfg"
_FILES_TO_COMPARE = [":(icase)*.py", ":(icase)*.ipynb", f"*/{_VIRTUAL_ENVIRONMENT}"]


def read_history(version: Version, main: str | None) -> History | None:
    """Return the history up to the version's commit, or else of the repository that holds `main`.

    Return None if there is no such repository, if it is damaged, or if git is not installed.
    """
    if version.repository and version.commit is None:
        return grade_team_work(History({}, None, None, 0, 0, students=version.students))
    with suppress(OSError, GitError):
        if repository := version.repository or Repository.holding(version.path, main):
            return _graded_history(repository, version.commit or "HEAD", version.students)
    return None


def _graded_history(repository: Repository, last: str, students: int) -> History:
    commits = repository.commits(last)
    authors, lines = _authors(commits), _lines_added(repository, last)
    with_code = [commit for commit in commits if commit.id in lines and not _is_by_a_bot(commit)]
    with_code.sort(key=lambda commit: commit.written)
    days = {commit.day for commit in commits}
    ungraded = History(
        dict(Counter(authors[commit.id] for commit in commits).most_common()),
        first=str(min(days)),
        last=str(max(days)),
        days=(max(days) - min(days)).days + 1,
        active_days=len(days),
        is_shallow=repository.is_shallow,
        students=students,
    )

    def graded_by(counted: list[Commit]) -> History:
        work, most = _days_of_work(counted, authors, lines), _most_in_an_hour(counted, lines)
        return grade_team_work(replace(ungraded, work=work, most_lines_in_an_hour=most))

    history = graded_by(with_code)
    if graded_by(_without_starter_code(with_code, authors, students)).concept != history.concept:
        return replace(history, concept=None, reason="maybe_starter")
    return history


def _without_starter_code(
    in_order: list[Commit], authors: dict[str, str], students: int
) -> list[Commit]:
    """Return the commits without the first author's, if those may be a teacher's starter code."""
    names = [authors[commit.id] for commit in in_order]
    if len(set(names)) < 2:
        return in_order
    by_others = [commit for commit in in_order if authors[commit.id] != names[0]]
    if 1 < students < len(set(names)):
        # The team is complete without the first author.
        return by_others
    # A teacher's commits usually come on one day, and before the students' do.
    count = names.count(names[0])
    is_a_student = names[0] in names[count:] or in_order[0].day != in_order[count - 1].day
    return in_order if is_a_student else by_others


def _days_of_work(
    commits: Sequence[Commit], authors: dict[str, str], lines: dict[str, int]
) -> list[DayOfWork]:
    by_day = defaultdict(list)
    for commit in commits:
        by_day[str(commit.day), authors[commit.id]].append(lines[commit.id])
    return [
        DayOfWork(day=day, author=author, commits=len(added), lines=sum(added))
        for (day, author), added in sorted(by_day.items())
    ]


def _authors(commits: Sequence[Commit]) -> dict[str, str]:
    """Return each commit's author, by its id. One name or one e-mail address is one person."""
    joined_to: dict[str, str] = {}

    def person(label: str) -> str:
        while joined_to.setdefault(label, label) != label:
            label = joined_to[label]
        return label

    for commit in commits:
        first, *others = _names_and_emails(commit)
        for other in others:
            joined_to[person(other)] = person(first)
    people = {commit.id: person(_names_and_emails(commit)[0]) for commit in commits}
    names: dict[str, Counter[str]] = defaultdict(Counter)
    for commit in commits:
        names[people[commit.id]][commit.names[0][:_LONGEST_NAME]] += 1
    return {id: names[author].most_common(1)[0][0] for id, author in people.items()}


def _names_and_emails(commit: Commit) -> list[str]:
    """Return the names and the e-mail addresses by which the commit's author is known."""
    names = [" ".join(folded(name[:_LONGEST_NAME]).split()) for name in commit.names]
    return names + [f"<{email.lower()}>" for email in commit.emails if email]


def _lines_added(repository: Repository, last: str) -> dict[str, int]:
    """Return the lines added by each commit that changes code and is no merge, by its id."""
    options = ["--no-merges", "--full-history", "--find-renames", "--ignore-cr-at-eol"]
    log = repository.text(
        "log", *options, "--numstat", "-z", "--format=%H", last, "--", *_FILES_TO_COMPARE
    )
    changes, commit = [], ""
    fields = iter(log.split("\0"))
    for field in fields:
        if "\t" not in field:
            commit = field
            continue
        added, removed, name = field.lstrip("\n").split("\t", 2)
        if not name:
            # The file was renamed, and its two names follow.
            _, name = next(fields), next(fields)
        changes.append((commit, added, removed, PurePosixPath(name)))
    environments = {file.parent for *_, file in changes if file.name == _VIRTUAL_ENVIRONMENT}
    lines: dict[str, int] = defaultdict(int)
    for commit, added, removed, file in changes:
        is_changed = (added, removed) != ("0", "0")
        if is_changed and environments.isdisjoint(file.parents) and not _is_made_by_a_tool(file):
            # Git gives no number for a file that it does not take for text.
            lines[commit] += int(added) if added.isdigit() else 0
    return dict(lines)


def _is_by_a_bot(commit: Commit) -> bool:
    """GitHub Classroom commits the course's starter code as github-classroom[bot]."""
    return commit.names[1].endswith("[bot]")


def _is_made_by_a_tool(file: PurePosixPath) -> bool:
    return any(part.startswith(".") or part == "site-packages" for part in file.parts)


def _most_in_an_hour(in_order: Sequence[Commit], lines: dict[str, int]) -> int:
    most = within_the_hour = first = 0
    for commit in in_order:
        within_the_hour += lines[commit.id]
        while commit.written - in_order[first].written > _HOUR:
            within_the_hour -= lines[in_order[first].id]
            first += 1
        most = max(most, within_the_hour)
    return most
