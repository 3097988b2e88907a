"""Sorting the files, folders and zips of a class into one Submission for each student.

Every file ends up with exactly one student, or is named as left out. Where the files can be read in
two ways, this raises an OptionError that names the options that settle it.
"""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

from ludoteca.checker.classroom.archives import MOST_NESTED_ZIPS, is_archive
from ludoteca.checker.classroom.doubtful_names import is_from_canvas, refuse_short_numbers
from ludoteca.checker.classroom.entries import (
    Entries,
    is_container,
    is_left_by_a_tool,
    paths_inside,
)
from ludoteca.checker.classroom.homework import Homework
from ludoteca.checker.classroom.roster import Reason, Roster, Submission, make_names_unique
from ludoteca.checker.classroom.sites import (
    ClassList,
    Layout,
    Upload,
    count_students,
    parse_upload_names,
)
from ludoteca.checker.copying import CopyRules
from ludoteca.checker.failures import is_machine_error
from ludoteca.checker.loading.source import files_in, is_code
from ludoteca.errors import NotationError, OptionError
from ludoteca.signals import scratch_folder

Shape: TypeAlias = Literal["class", "one_student"]

# One student may keep two versions of a file, but seldom this many.
_RIVALS_IN_A_CLASS = 3
_MOST_ENTRIES_NAMED = 3


@contextmanager
def find_submissions(
    paths: Sequence[Path],
    homework: Homework,
    *,
    shape: Shape | None = None,
    layout: Layout | None = None,
    class_list: ClassList | None = None,
    not_work: Collection[Path] = (),
) -> Iterator[Roster]:
    """Find each student's work in the paths. Unpacked files are deleted after the `with` block.

    `shape` says what each folder or zip holds, and `layout` how a class's files are named, if the
    user has told us. The paths in `not_work`, such as the teacher's own file, are left out.
    """
    roster = Roster()
    paths = list(dict.fromkeys(paths))
    for path in paths:
        path.stat()  # Raises if the path does not exist.
    with scratch_folder() as temporary:
        if shape == "one_student":
            roster.submissions = [Submission.at(path) for path in paths]
        else:
            entries = Entries(temporary, {os.path.realpath(path) for path in not_work})
            is_class = shape == "class" or layout is not None
            _Finder(roster, homework, entries, layout, class_list, is_class).add_paths(paths)
        # A file may have been given both by itself and in its folder.
        by_label = {submission.label: submission for submission in roster.submissions}
        roster.submissions = list(by_label.values())
        make_names_unique(roster.submissions)
        yield roster


def copy_rules(
    submissions: Sequence[Submission], teachers_files: Collection[Path], *, confine: bool
) -> CopyRules:
    """Return the rules that keep these files and submissions out of any other work's copy."""
    paths = [*teachers_files]
    for submission in submissions:
        # A folder with no code has a row, but it may well be data that the whole class reads.
        if submission.uploads or not _is_folder_of_data(submission.path):
            paths += [submission.path, *submission.uploads]
    real_paths = frozenset(Path(os.path.realpath(path)) for path in paths)
    return CopyRules(real_paths, follows_links=not confine)


def _is_folder_of_data(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir() and not any(
            is_code(file) or is_archive(file) for file in files_in(path)
        )
    return False


@dataclass
class _Finder:
    """Fills in the `roster`. A label is an entry's path as the teacher knows it."""

    roster: Roster
    homework: Homework
    entries: Entries
    layout: Layout | None
    class_list: ClassList | None
    is_class: bool
    """Whether we know that each folder or zip that the user gave holds a class."""
    _opened: set[Path] = field(default_factory=set)

    def add_paths(self, paths: list[Path]) -> None:
        """Add the work in the paths that the user gave. With *.py, some may be helpers."""
        labels = {}
        for path in paths:
            if len(paths) > 1 and self.entries.is_teachers(path):
                self._leave_out(path, "teachers")
            else:
                labels[path] = path
        others = self._add_uploads(labels)
        files = [path for path in others if not is_container(path)]
        helpers = set()
        if len(labels) - len(others) + len(files) > 1:
            self.homework.refuse_mixed_modules(files, may_share=self.layout is not None)
            helpers = self.homework.helpers_among(files, is_download=len(others) < len(labels))
        for path in others:
            if path in helpers:
                self._leave_out(path, "helper")
            elif path in files:
                self._add_student(path, path)
            else:
                try:
                    self._add_class(path, label=path)
                except (NotationError, OSError) as error:
                    if len(paths) == 1 or is_machine_error(error):
                        raise
                    # Checking it will fail in the same way, and its row will give the cause.
                    self._add_student(path, path)

    def _add_class(self, container: Path, label: Path) -> None:
        """Add the work of each student in a folder or a zip."""
        self._opened.add(container.resolve())
        inside = self.entries.inside(container)
        work = [entry for entry in inside if self.entries.may_be_work(entry)]
        if not self.is_class and self.homework.is_work_with_its_tests(work):
            self._add_student(container, label)
            return
        labels = {}
        for entry in inside:
            if self.entries.is_teachers(entry):
                self._leave_out(label / entry.name, "teachers")
            elif is_left_by_a_tool(entry):
                self._leave_out(label / entry.name, "tools")
            else:
                labels[entry] = label / entry.name
        others = self._add_uploads(labels)
        is_download = len(others) < len(labels)
        work = [entry for entry in others if self.entries.may_be_work(entry)]
        self.homework.refuse_mixed_modules(work, may_share=self.layout is not None)
        helpers = self.homework.helpers_among(work, is_download=is_download)
        for entry in others:
            if entry in helpers or entry not in work:
                self._leave_out(labels[entry], "helper" if entry in helpers else "not_python")
        work = [entry for entry in work if entry not in helpers]

        if not is_download and not self.is_class and self.homework.may_be_one_project(work):
            raise OptionError("project_or_class", path=str(label), names=_first_names(work))
        for entry in work:
            is_alone = len(work) == 1 and not is_download
            # A zip that holds only one folder stands for that folder.
            is_wrapper = len(labels) == 1 and is_archive(container) and entry.is_dir()
            if is_wrapper or self._holds_class(entry, labels[entry], len(work), is_alone=is_alone):
                self._add_class(entry, labels[entry])
            else:
                self._add_student(entry, labels[entry])

    def _holds_class(self, entry: Path, label: Path, neighbours: int, *, is_alone: bool) -> bool:
        """Return whether an entry holds a class, and not the work of one student."""
        # A link may lead back to a folder that we are in.
        if not is_container(entry) or entry.resolve() in self._opened:
            return False
        paths = paths_inside(entry)
        # Beside other work, a folder of one student's uploads is that student's submission.
        if count_students(paths, self.layout) >= (1 if is_alone else 2):
            return True
        if is_alone:
            inside = self._work_inside(entry)
            if len(inside) < 2 or self.is_class:
                return len(inside) > 1
            if self.homework.may_be_one_project(inside):
                return False
            if self.homework.answer_same_exercise(inside, at_least=_RIVALS_IN_A_CLASS):
                return True
            raise OptionError("student_or_class", path=str(label), names=_first_names(inside))
        # It may be one of a course's sections, which has more students than there are sections.
        rivals = max(neighbours + 1, _RIVALS_IN_A_CLASS)
        if self.layout is None and len(paths) >= rivals:
            inside = self._work_inside(entry)
            if len(inside) >= rivals and self.homework.answer_same_exercise(
                inside, at_least=rivals
            ):
                raise OptionError("student_or_section", path=str(label), names=_first_names(inside))
        return False

    def _work_inside(self, entry: Path) -> list[Path]:
        """Return the entries that may be work, below any folders and zips that only wrap them."""
        work, zips = [entry], 0
        try:
            while len(work) == 1 and is_container(work[0]):
                zips += is_archive(work[0])
                if zips > MOST_NESTED_ZIPS:
                    break
                inside = list(filter(self.entries.may_be_work, self.entries.inside(work[0])))
                helpers = self.homework.helpers_among(inside, is_download=False)
                work = [entry for entry in inside if entry not in helpers]
        except (NotationError, OSError) as error:
            if is_machine_error(error):
                raise
        return work

    def _add_uploads(self, labels: dict[Path, Path]) -> list[Path]:
        """Add the entries that a course site has named, by student, and return the others."""
        uploads = self._uploads_among(labels)
        by_student: dict[tuple[str, str], dict[Path, Upload]] = defaultdict(dict)
        for entry, upload in uploads.items():
            by_student[upload.student, upload.identity][entry] = upload
        for own in by_student.values():
            first, upload = next(iter(own.items()))
            self.roster.submissions.append(
                Submission(
                    upload.student,
                    str(labels[first]),
                    first,
                    own,
                    damaged=self.entries.damaged_in(own),
                    identity=upload.identity,
                    id=upload.id,
                    late=any(other.late for other in own.values()) or upload.late,
                )
            )
        return [entry for entry in labels if entry not in uploads]

    def _uploads_among(self, labels: dict[Path, Path]) -> dict[Path, Upload]:
        names = [entry.name for entry in labels]
        by_name = parse_upload_names(names, self.layout, self.class_list)
        uploads = {entry: by_name[entry.name] for entry in labels if entry.name in by_name}
        canvas = {entry: upload for entry, upload in uploads.items() if upload.site == "canvas"}
        if self.layout is None and self.class_list is None:
            rest = {entry.name: entry for entry in labels if entry not in uploads}
            maybe = parse_upload_names(list(rest), "canvas")
            refuse_short_numbers({rest[name]: upload for name, upload in maybe.items()})
        if not canvas or self.layout is not None:
            return uploads
        others = sum(self.entries.may_be_work(entry) for entry in labels if entry not in canvas)
        is_canvas = is_from_canvas(canvas, others, self.homework, self.class_list)
        if is_canvas and len(canvas) == 1:
            # The class's own folder may have such a name, as course_101_2024_ep1 does.
            [(entry, upload)] = canvas.items()
            is_canvas = not (upload.is_doubtful and self._is_surely_a_class(entry))
        if is_canvas:
            return uploads
        return {entry: upload for entry, upload in uploads.items() if entry not in canvas}

    def _is_surely_a_class(self, entry: Path) -> bool:
        if count_students(paths_inside(entry)) > 1:
            return True
        return self.homework.answer_same_exercise(
            self._work_inside(entry), at_least=_RIVALS_IN_A_CLASS
        )

    def _add_student(self, entry: Path, label: Path) -> None:
        submission = Submission.at(entry, str(label))
        submission.damaged = self.entries.damaged_in([entry])
        self.roster.submissions.append(submission)

    def _leave_out(self, label: Path, reason: Reason) -> None:
        self.roster.left_out.setdefault(reason, []).append(str(label))


def _first_names(entries: list[Path]) -> list[str]:
    names = [entry.name for entry in entries[:_MOST_ENTRIES_NAMED]]
    return names if len(entries) == len(names) else [*names, "..."]
