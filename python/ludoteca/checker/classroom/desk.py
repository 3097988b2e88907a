"""Laying one student's work out as they wrote it, and checking it there."""

import re
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.checker.classroom.archives import is_archive, unpack_within
from ludoteca.checker.classroom.sites import Upload
from ludoteca.checker.classroom.submissions import Submission
from ludoteca.checker.isolation.checking import Examiner
from ludoteca.checker.isolation.signals import ending_cleanly
from ludoteca.checker.loading.source import Source, files_in, is_clutter, is_code
from ludoteca.checker.report import Report
from ludoteca.errors import LudotecaError
from ludoteca.messages import Words

_LATER_UPLOAD = re.compile(r"(.+)-(\d+)")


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
    notes += [words("member_damaged", file=name) for name in submission.damaged]
    if not submission.uploads and not any(map(is_archive, files_in(submission.path))):
        yield submission.path
        return
    with (
        ending_cleanly(),
        TemporaryDirectory(prefix="ludoteca-", ignore_cleanup_errors=True) as name,
    ):
        folder = Path(name)
        whole = Upload("", "", "" if submission.path.is_dir() else submission.path.name)
        _copy(submission.uploads or {submission.path: whole}, folder, words, notes)
        notes += [words("member_damaged", file=it.name) for it in unpack_within(folder)]
        _restore_imported_names(folder, words, notes)
        # Folders that only wrap the work are no part of its files' names.
        while (
            len(inside := [it for it in folder.iterdir() if it.name != "__MACOSX"]) == 1
            and inside[0].is_dir()
        ):
            folder = inside[0]
        yield folder


def _copy(uploads: dict[Path, Upload], folder: Path, words: Words, notes: list[str]) -> None:
    work = {
        path: it for path, it in uploads.items() if path.is_dir() or (it.file and path.exists())
    }
    attempts = sorted({upload.attempt for upload in work.values()})
    if len(attempts) > 1:
        notes.append(words("earlier_attempts", latest=attempts[-1], earlier=attempts[:-1]))
    for path, upload in sorted(work.items(), key=lambda it: it[1].number):
        place = folder / upload.file.strip(". ")
        if upload.attempt != attempts[-1]:
            continue
        if path.is_dir():
            shutil.copytree(
                path, place, ignore=_clutter, ignore_dangling_symlinks=True, dirs_exist_ok=True
            )
        else:
            notes += [words("uploaded_again", file=upload.file, later=path.name)] * place.exists()
            shutil.copyfile(path, place)


def _clutter(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if is_clutter(Path(folder, name)) and name != ".git"]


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
