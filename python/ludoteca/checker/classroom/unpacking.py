"""Laying out one student's files as they wrote them: with their own names, and out of any zip."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ludoteca.checker.classroom.archives import is_archive, unpack_within
from ludoteca.checker.classroom.roster import Submission
from ludoteca.checker.classroom.sites import LATER_UPLOAD, Upload
from ludoteca.checker.copying import CopyRules, select_files
from ludoteca.checker.doubts import Remarks
from ludoteca.checker.loading.source import Source, files_in, has_code, is_clutter, is_code
from ludoteca.checker.sandbox.workspace import copy_into
from ludoteca.errors import NotationError
from ludoteca.signals import scratch_folder
from ludoteca.words import Words

_MOST_FILES_NAMED = 10


@contextmanager
def unpacked(
    submission: Submission, rules: CopyRules, words: Words, remarks: Remarks
) -> Iterator[Path]:
    """Give the path of the student's work, which is temporary if it was renamed or unzipped.

    What the report should say about that is added to the `remarks`.
    """
    path, notes = submission.path.absolute(), remarks.notes
    if not submission.uploads and not any(is_archive(file) for file in files_in(path)):
        report_damage(submission.damaged, path, words, remarks)
        yield path
        return
    with scratch_folder() as folder:
        whole = Upload(student="", identity="", file="" if path.is_dir() else path.name)
        _copy_uploads(submission.uploads or {path: whole}, folder, rules, words, notes)
        damaged = [*submission.damaged, *(lost.name for lost in unpack_within(folder))]
        _restore_imported_names(folder, words, notes)
        folder = _without_wrappers(folder)
        report_damage(damaged, folder, words, remarks)
        yield folder


def why_there_is_no_code(path: Path, words: Words) -> str | None:
    """Return a sentence on what was handed in instead of Python, or None if there is Python."""
    if has_code(path):
        return None
    names = sorted(file.name for file in files_in(path))[:_MOST_FILES_NAMED]
    return words("no_python", files=names) if names else words("nothing_handed_in")


def report_damage(damaged: list[str], path: Path, words: Words, remarks: Remarks) -> None:
    """Add a note for each damaged file, or raise NotationError if no code is left."""
    named = damaged[:_MOST_FILES_NAMED]
    if named and not has_code(path):
        raise NotationError("member_damaged", file=", ".join(named))
    remarks.notes += [words("member_damaged", file=name) for name in named]


def _contents(folder: Path) -> list[Path]:
    return [entry for entry in folder.iterdir() if not is_clutter(entry) or entry.name == ".git"]


def _without_wrappers(folder: Path) -> Path:
    """Return the folder that holds the work, below any that hold only one other folder."""
    while True:
        inside = _contents(folder)
        if len(inside) != 1 or not inside[0].is_dir() or inside[0].name == ".git":
            return folder
        folder = inside[0]


def _copy_uploads(
    uploads: dict[Path, Upload], folder: Path, rules: CopyRules, words: Words, notes: list[str]
) -> None:
    """Copy the files of the latest attempt into the folder, under the student's own names."""
    work = {path: upload for path, upload in uploads.items() if upload.file or path.is_dir()}
    attempts = sorted({upload.attempt for upload in work.values()})
    if len(attempts) > 1:
        notes.append(words("earlier_attempts", latest=attempts[-1], earlier=attempts[:-1]))
    for path in sorted(work, key=lambda path: work[path].number):
        upload = work[path]
        if upload.attempt != attempts[-1] or not path.exists():
            continue
        place = folder / upload.file.strip(". ")
        if path.is_dir():
            selection = select_files(path, rules, with_history=True)
            notes += selection.notes(words)
            copy_into(place, selection.contents())
        else:
            if place.exists():
                notes.append(words("uploaded_again", file=upload.file, later=path.name))
            shutil.copyfile(path, place)


def _restore_imported_names(folder: Path, words: Words, notes: list[str]) -> None:
    """Canvas calls a second funcoes.py funcoes-1.py, which nothing can import. Rename it back."""
    files = [file for file in folder.iterdir() if is_code(file)]
    renamed = [
        (int(found["number"]), found["name"], file)
        for file in files
        if (found := LATER_UPLOAD.fullmatch(file.stem))
    ]
    if not renamed:
        return
    imported = {name.partition(".")[0] for file in files for name in Source.read(file).imported}
    for _, name, file in sorted(renamed):
        if name in imported:
            place = file.with_stem(name)
            if place.exists():
                notes.append(words("uploaded_again", file=place.name, later=file.name))
            file.replace(place)
