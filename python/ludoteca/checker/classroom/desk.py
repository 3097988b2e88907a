"""Laying one student's work out as they wrote it, and checking it there."""

import re
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ludoteca.checker.classroom.archives import is_archive, unpack_within
from ludoteca.checker.classroom.sites import Upload
from ludoteca.checker.classroom.submissions import Submission
from ludoteca.checker.isolation.checking import Examiner
from ludoteca.checker.isolation.signals import scratch_folder
from ludoteca.checker.loading.source import Source, files_in, is_clutter, is_code
from ludoteca.checker.report import Report
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.messages import Words

_LATER_UPLOAD = re.compile(r"(.+)-(\d+)")
_MOST_FILES_NAMED = 10


def check_submission(
    submission: Submission,
    examiner: Examiner,
    cancelled: threading.Event | None = None,
    classmates: Sequence[Submission] = (),
) -> Report:
    """Work that cannot be read gets a report with the cause."""
    words, notes = examiner.words, list[str]()
    beside = [it.path for it in classmates if it.path.parent == submission.path.parent]
    try:
        with laid_out(submission, words, notes) as path:
            report = examiner.check(path, cancelled, beside if path.is_file() else ())
            if report.error == words("no_exercise") and not any(map(is_code, files_in(path))):
                files = sorted(it.name for it in files_in(path))[:_MOST_FILES_NAMED]
                cause = words("no_python", files=files) if files else words("nothing_handed_in")
                report = replace(report, error=cause)
    except LudotecaError as error:
        report = examiner.unread(error.message(words.lang))
    except OSError as error:
        name = Path(error.filename or submission.label).name
        report = examiner.unread(words("file_failed", path=name, cause=error.strerror or error))
    notes = [*notes, *report.notes]
    return replace(report, path=submission.label, student=submission.student, notes=notes)


@contextmanager
def laid_out(submission: Submission, words: Words, notes: list[str]) -> Iterator[Path]:
    """The work itself, or a copy with its own names and its zips unpacked. It adds to `notes`."""
    damaged = list(submission.damaged)
    if not submission.uploads and not any(map(is_archive, files_in(submission.path))):
        _account_for(damaged, submission.path, words, notes)
        yield submission.path
        return
    with (
        scratch_folder() as name,
    ):
        folder = Path(name)
        whole = Upload("", "", "" if submission.path.is_dir() else submission.path.name)
        _copy(submission.uploads or {submission.path: whole}, folder, words, notes)
        damaged += [it.name for it in unpack_within(folder)]
        _restore_imported_names(folder, words, notes)
        # Folders that only wrap the work are no part of its files' names.
        while (
            len(inside := _contents(folder)) == 1
            and inside[0].is_dir()
            and inside[0].name != ".git"
        ):
            folder = inside[0]
        _account_for(damaged, folder, words, notes)
        yield folder


def _account_for(damaged: list[str], work: Path, words: Words, notes: list[str]) -> None:
    """Damage is a note while some code is left, and else the reason for having no mark."""
    if damaged and not any(map(is_code, files_in(work))):
        raise NotationError("member_damaged", file=", ".join(damaged[:_MOST_FILES_NAMED]))
    notes += [words("member_damaged", file=name) for name in damaged[:_MOST_FILES_NAMED]]


def _contents(folder: Path) -> list[Path]:
    return [it for it in folder.iterdir() if not is_clutter(it) or it.name == ".git"]


def _copy(uploads: dict[Path, Upload], folder: Path, words: Words, notes: list[str]) -> None:
    work = {path: it for path, it in uploads.items() if it.file or path.is_dir()}
    attempts = sorted({upload.attempt for upload in work.values()})
    if len(attempts) > 1:
        notes.append(words("earlier_attempts", latest=attempts[-1], earlier=attempts[:-1]))
    for path, upload in sorted(work.items(), key=lambda it: it[1].number):
        place = folder / upload.file.strip(". ")
        if upload.attempt != attempts[-1] or not path.exists():
            continue
        if path.is_dir():
            _copy_folder(path, place)
        else:
            notes += [words("uploaded_again", file=upload.file, later=path.name)] * place.exists()
            shutil.copyfile(path, place)


def _copy_folder(folder: Path, place: Path) -> None:
    """Without links to folders, which may go round for ever, and without read-only modes."""
    place.mkdir(exist_ok=True)
    for entry in _contents(folder):
        if entry.is_file():
            shutil.copyfile(entry, place / entry.name)
        elif entry.is_dir() and not entry.is_symlink():
            _copy_folder(entry, place / entry.name)


def _restore_imported_names(folder: Path, words: Words, notes: list[str]) -> None:
    """Canvas calls a second funcoes.py funcoes-1.py, which nothing can import."""
    files = [file for file in folder.iterdir() if is_code(file)]
    imported = {name.partition(".")[0] for file in files for name in Source.read(file).imported}
    later = [(found, file) for file in files if (found := _LATER_UPLOAD.fullmatch(file.stem))]
    for found, file in sorted(later, key=lambda it: int(it[0][2])):
        if found[1] in imported:
            place = file.with_stem(found[1])
            notes += [words("uploaded_again", file=place.name, later=file.name)] * place.exists()
            file.replace(place)
