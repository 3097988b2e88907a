"""Who handed in what: the files, folders and zips of a class, as one Submission for each
student."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.checker.classroom.archives import LARGEST_DOWNLOAD, is_archive, unpack
from ludoteca.checker.classroom.sites import Upload, read_names
from ludoteca.checker.isolation.signals import ending_cleanly
from ludoteca.checker.loading.source import Source, files_in, is_clutter, is_code
from ludoteca.checker.work import folded


@dataclass
class Submission:
    """A student's work: at `path`, or else in a site's `uploads`. `label` says where it came from.

    `damaged` names the files that a zip could not give, and `identity` tells namesakes apart.
    """

    student: str
    label: str
    path: Path
    uploads: dict[Path, Upload] = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)
    identity: str = ""

    @classmethod
    def at(cls, path: Path, label: str | None = None) -> "Submission":
        """All of a file, a folder or a zip."""
        name = path.resolve().name if path.is_dir() else path.stem
        return cls(name, label or str(path), path)


@dataclass
class Roster:
    """The submissions, and the files of the class's folders that are `helpers` or were
    `skipped`."""

    submissions: list[Submission] = field(default_factory=list)
    helpers: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


@contextmanager
def take_roll(
    paths: Sequence[Path],
    wanted: Collection[str],
    *,
    as_one: bool = False,
    course_modules: Collection[str] = (),
    not_work: Collection[Path] = (),
) -> Iterator[Roster]:
    """A folder or a zip is a class, unless `as_one`. A file that defines no `wanted` name may be a
    helper.

    A zip's files last as long as the block.
    """
    roster = Roster()
    finder = _Finder(
        roster, set(map(folded, wanted)), course_modules, {it.resolve() for it in not_work}
    )
    with (
        ending_cleanly(),
        TemporaryDirectory(prefix="ludoteca-", ignore_cleanup_errors=True) as temporary,
    ):
        loose = []
        for number, path in enumerate(dict.fromkeys(paths)):
            path.stat()
            if as_one:
                roster.submissions.append(Submission.at(path))
            elif is_archive(path) and not read_names([path.name]):
                finder.add_download(path, Path(temporary, str(number)))
            elif path.is_dir():
                finder.add_class(path, path)
            else:
                loose.append(path)
        rest = finder.add_uploads({path: str(path) for path in loose})
        roster.submissions += map(Submission.at, rest)
        roster.submissions = list({it.label: it for it in roster.submissions}.values())
        _tell_namesakes_apart(roster.submissions)
        yield roster


@dataclass
class _Finder:
    roster: Roster
    wanted: set[str]
    course_modules: Collection[str]
    not_work: set[Path]
    _damaged: list[Path] = field(default_factory=list)

    def add_download(self, archive: Path, folder: Path) -> None:
        self._damaged += unpack(archive, folder, LARGEST_DOWNLOAD)[1]
        label, entries = archive, self._entries(folder)
        # A zip of a folder is that folder.
        if len(entries) == 1 and entries[0].is_dir() and not read_names([entries[0].name]):
            folder, label = entries[0], archive / entries[0].name
        self.add_class(folder, label)

    def add_class(self, folder: Path, label: Path) -> None:
        labels = {entry: str(label / entry.name) for entry in self._entries(folder)}
        entries = self.add_uploads(labels)
        is_download = len(entries) < len(labels)
        work = [
            it
            for it in entries
            if it.is_dir() or is_code(it) or is_archive(it) or it in self._damaged
        ]
        helpers = self._helpers(work, is_download)
        for entry in entries:
            if entry in helpers or entry not in work:
                (self.roster.helpers if entry in helpers else self.roster.skipped).append(
                    labels[entry]
                )
            else:
                self._add(Submission.at(entry, labels[entry]), [entry])

    def add_uploads(self, labels: dict[Path, str]) -> list[Path]:
        """Returns the entries that no site has named."""
        uploads = read_names([entry.name for entry in labels])
        students: dict[tuple[str, str], dict[Path, Upload]] = defaultdict(dict)
        for entry in labels:
            if upload := uploads.get(entry.name):
                students[upload.student, upload.identity][entry] = upload
        for (student, identity), own in students.items():
            first = next(iter(own))
            self._add(Submission(student, labels[first], first, own, identity=identity), own)
        return [entry for entry in labels if entry.name not in uploads]

    def _add(self, submission: Submission, entries: Collection[Path]) -> None:
        submission.damaged = [
            it.name for it in self._damaged if any(map(it.is_relative_to, entries))
        ]
        self.roster.submissions.append(submission)

    def _entries(self, folder: Path) -> list[Path]:
        entries = {*folder.iterdir(), *(it for it in self._damaged if it.parent == folder)}
        return [
            it for it in sorted(entries) if not is_clutter(it) and it.resolve() not in self.not_work
        ]

    def _helpers(self, entries: list[Path], is_download: bool) -> set[Path]:
        """A helper holds no exercise, and is imported by a file beside it or handed out by the
        course."""
        imported, holders = {"__init__"}, set()
        for entry in entries:
            with suppress(OSError):
                for source in map(Source.read, filter(is_code, files_in(entry))):
                    if self.wanted & set(map(folded, source.defined)):
                        holders.add(entry)
                    if entry.is_file() and not is_download:
                        imported |= {name.partition(".")[0] for name in source.imported}
        handed_out = {it for it in entries if it.stem in self.course_modules and it.is_file()}
        return handed_out | {it for it in entries if it.stem in imported and it not in holders}


def _tell_namesakes_apart(submissions: list[Submission]) -> None:
    counts = Counter(it.student.casefold() for it in submissions)
    for it in submissions:
        if counts[it.student.casefold()] > 1:
            it.student = f"{it.student} ({it.identity or it.label})"
