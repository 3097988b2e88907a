"""`--repos`: from the teacher's list to a clone for each student."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path

from ludoteca.checker.classroom.roster import Roster, Submission, make_names_unique
from ludoteca.checker.repositories.cloning import clone_all
from ludoteca.checker.repositories.git import GitError
from ludoteca.checker.repositories.named_versions import follow
from ludoteca.checker.repositories.repository_list import Entry, RepositoryList, read_list
from ludoteca.errors import EntryError
from ludoteca.signals import scratch_folder
from ludoteca.text import folded
from ludoteca.ui.terminal import Terminal
from ludoteca.words import Words

_LONGEST_TEXT = 200


@contextmanager
def clone_listed(terminal: Terminal, path: Path, tell: Callable[[str], None]) -> Iterator[Roster]:
    """Give a submission for each student in the list. The clones last until the block ends."""
    words, listed = terminal.words, read_list(path)
    entries = _without_repeats(listed.entries)
    addresses = [entry.address for entry in listed.entries if entry.address]
    repositories = len({address.key for address in addresses})
    tell(words("list_read", students=len(entries), repositories=repositories))
    if listed.titles not in ([], ["student", "repository"]):
        tell(words("list_columns", student=listed.titles[0], repository=listed.titles[1]))
    for remark in _remarks(listed, words):
        terminal.complain(remark)
    with scratch_folder() as folder:
        clones, causes = clone_all(addresses, folder, words)
        # One address may simply be wrong. If several all fail, the cause is probably on our side.
        if not clones and len(causes) > 1:
            terminal.complain(*(f"{key}: {cause}" for key, cause in causes.items()))
            raise EntryError("no_clone_worked", count=len(causes))
        submissions = []
        for entry in entries:
            submission = _submission(entry, folder / "nothing", words)
            if entry.address and entry.address.key in clones:
                submission.path = clones[entry.address.key]
            else:
                submission.problem = _problem(entry, causes, words)
            submissions.append(submission)
        make_names_unique(submissions)
        _join_teams(submissions)
        _follow_addresses(entries, submissions, folder / "named", words)
        yield Roster(submissions)


def _without_repeats(entries: Sequence[Entry]) -> list[Entry]:
    """A student who sends a form twice is not a pair."""
    firsts: dict[object, Entry] = {}
    for entry in entries:
        repository = entry.address.key if entry.address else entry.text
        names = (folded(entry.student) or entry.line, *map(folded, entry.other_names))
        first = firsts.setdefault((names, repository), entry)
        if first.address and entry.address and first.address.place != entry.address.place:
            # They have named two versions, so every branch has to be looked at.
            firsts[names, repository] = replace(first, address=replace(first.address, place=""))
    return list(firsts.values())


def _remarks(listed: RepositoryList, words: Words) -> Iterator[str]:
    """Yield a sentence on each row that has no name, and on each name that has several rows."""
    if listed.unused_titles:
        yield words("list_unused_names", titles=[f'"{title}"' for title in listed.unused_titles])
    by_name = defaultdict(list)
    for entry in listed.entries:
        if entry.student:
            by_name[folded(entry.student)].append(entry)
        elif listed.titles:
            yield words("list_no_name", line=entry.line)
    for same in by_name.values():
        if len(same) > 1:
            key = "list_repeated" if len(_without_repeats(same)) == 1 else "list_same_name"
            yield words(key, student=same[0].student, lines=[str(entry.line) for entry in same])


def _submission(entry: Entry, path: Path, words: Words) -> Submission:
    line = words("list_line", line=entry.line)
    student = entry.student or (entry.address.name if entry.address else "") or line
    return Submission(student, entry.text[:_LONGEST_TEXT] or student, path, identity=line)


def _problem(entry: Entry, causes: dict[str, str], words: Words) -> str:
    if entry.address:
        return words("clone_failed", cause=causes[entry.address.key])
    key = "list_bad_address" if entry.text else "list_no_address"
    return words(key, line=entry.line, text=entry.text[:_LONGEST_TEXT])


def _follow_addresses(
    entries: Sequence[Entry], submissions: Sequence[Submission], spare: Path, words: Words
) -> None:
    """Give each student the version that their address names, if it names one."""
    followed: dict[tuple[Path, str], tuple[Path, str]] = {}
    by_folder: dict[Path, dict[str, list[Submission]]] = defaultdict(lambda: defaultdict(list))
    for entry, submission in zip(entries, submissions, strict=True):
        if submission.problem or not (entry.address and entry.address.place):
            continue
        clone, place = submission.path, entry.address.place
        try:
            if (clone, place) not in followed:
                followed[clone, place] = follow(clone, place, spare / str(entry.line))
        except GitError as error:
            _refuse(submission, words("git_unreadable", cause=error.message(words.lang)))
            continue
        submission.path, folder = followed[clone, place]
        if folder:
            by_folder[clone][folder].append(submission)
    for folders in by_folder.values():
        if len(folders) > 1:
            # Each may have a folder of their own, and must not get a classmate's mark.
            for submission in chain.from_iterable(folders.values()):
                _refuse(submission, words("list_different_folders"))


def _refuse(submission: Submission, problem: str) -> None:
    # A team is checked only once, and this problem may not be the whole team's.
    submission.problem, submission.team = problem, []


def _join_teams(submissions: Sequence[Submission]) -> None:
    """Tell each submission who shares its clone, and give each a label of its own."""
    teams = defaultdict(list)
    labels = Counter(submission.label for submission in submissions)
    for submission in submissions:
        if submission.problem is None:
            teams[submission.path].append(submission.student)
            submission.team = teams[submission.path]
        # The label is what tells the rows of the CSV apart.
        if labels[submission.label] > 1:
            submission.label += f" ({submission.student})"
