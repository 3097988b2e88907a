"""Laying out one student's files as they wrote them: with their own names, and out of any zip."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ludoteca.checker.classroom.archives import (
    MOST_FILES,
    MOST_SUBMISSION_BYTES,
    is_archive,
    unpack_within,
    usable_name,
)
from ludoteca.checker.classroom.renamed_files import restore_names
from ludoteca.checker.classroom.roster import Submission
from ludoteca.checker.classroom.sites import Upload
from ludoteca.checker.copying import CopyRules, select_files
from ludoteca.checker.display.names import first_names
from ludoteca.checker.doubts import Remarks
from ludoteca.checker.loading.source import Source, files_in, has_code, is_clutter, is_code
from ludoteca.checker.sandbox.workspace import copy_into
from ludoteca.errors import NotationError
from ludoteca.signals import scratch_folder
from ludoteca.words import Words

# These are for people to read, so the code does the same without them.
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".ppt", ".pptx", ".md", ".mp4")


@contextmanager
def unpacked(
    submission: Submission, rules: CopyRules, words: Words, remarks: Remarks
) -> Iterator[Path]:
    """Give the path of the student's work, which is temporary if it was renamed or unzipped.

    What the report should say about that is added to the `remarks`.
    """
    path = submission.path.absolute()
    if not submission.uploads and not any(is_archive(file) for file in files_in(path)):
        report_damage(submission.damaged, path, words, remarks)
        yield path
        return
    with scratch_folder() as folder:
        whole = Upload(student="", identity="", file="" if path.is_dir() else path.name)
        uploads, earlier = _latest_attempt(submission.uploads or {path: whole})
        _copy_uploads(uploads, folder, rules, words, remarks)
        damaged = [*submission.damaged, *(lost.name for lost in unpack_within(folder))]
        from_canvas = [_own_name(upload) for upload in uploads.values() if upload.site == "canvas"]
        restore_names(folder, from_canvas, words, remarks)
        if earlier:
            _report_attempts(uploads, earlier, folder, words, remarks)
        folder = _without_wrappers(folder)
        report_damage(damaged, folder, words, remarks)
        yield folder


def why_there_is_no_code(path: Path, words: Words) -> str | None:
    """Return a sentence on what was handed in instead of Python, or None if there is Python."""
    if has_code(path):
        return None
    names = first_names(sorted(file.name for file in files_in(path)), words)
    return words("no_python", files=names) if names else words("nothing_handed_in")


def report_damage(damaged: list[str], path: Path, words: Words, remarks: Remarks) -> None:
    """Add a note on the files that could not be unpacked, and a doubt if the code may need them.

    Raises NotationError, in place of the note, if no code is left.
    """
    if not damaged:
        return
    names = list(dict.fromkeys(damaged))
    needed = [name for name in names if not (name.lower().endswith(_DOCUMENTS) or name[:1] == ".")]
    if needed:
        remarks.doubts.append(words("may_need_unpacking", names=first_names(needed, words)))
    limits = {"limit": MOST_SUBMISSION_BYTES, "files": MOST_FILES}
    if not has_code(path):
        raise NotationError("not_unpacked", names=first_names(names, words), **limits)
    remarks.notes.append(words("not_unpacked", names=first_names(names, words), **limits))


def _contents(folder: Path) -> list[Path]:
    return [entry for entry in folder.iterdir() if not is_clutter(entry) or entry.name == ".git"]


def _without_wrappers(folder: Path) -> Path:
    """Return the folder that holds the work, below any that hold only one other folder."""
    while True:
        inside = _contents(folder)
        if len(inside) != 1 or not inside[0].is_dir() or inside[0].name == ".git":
            return folder
        folder = inside[0]


def _latest_attempt(uploads: dict[Path, Upload]) -> tuple[dict[Path, Upload], dict[Path, Upload]]:
    """Return the uploads of the latest attempt, in the order in which they came, and the others."""
    work = [path for path, upload in uploads.items() if upload.file or path.is_dir()]
    work.sort(key=lambda path: uploads[path].number)
    last = max((uploads[path].attempt for path in work), default="")
    latest = {path: uploads[path] for path in work if uploads[path].attempt == last}
    earlier = {path: uploads[path] for path in work if path not in latest}
    return latest, earlier


def _own_name(upload: Upload) -> str:
    return usable_name(upload.file.strip(". "))


def _copy_uploads(
    uploads: dict[Path, Upload], folder: Path, rules: CopyRules, words: Words, remarks: Remarks
) -> None:
    """Copy the files into the folder, under the student's own names."""
    for path, upload in uploads.items():
        place = folder / _own_name(upload)
        if path.is_dir():
            selection = select_files(path, rules, with_history=True)
            remarks.notes += selection.notes(words)
            if lost := [entry.name for each in selection.left_out.values() for entry in each]:
                remarks.doubts.append(words("may_need_copying", names=first_names(lost, words)))
            copy_into(place, selection.contents())
        elif path.exists():
            if place.exists():
                remarks.notes.append(words("uploaded_again", file=upload.file, later=path.name))
            shutil.copyfile(path, place)


def _report_attempts(
    latest: dict[Path, Upload],
    earlier: dict[Path, Upload],
    folder: Path,
    words: Words,
    remarks: Remarks,
) -> None:
    """Say which attempt counts. That is in doubt if the latest seems only to add to the others."""
    attempts = sorted({upload.attempt for upload in [*earlier.values(), *latest.values()]})
    remarks.notes.append(words("earlier_attempts", latest=attempts[-1], earlier=attempts[:-1]))
    if functions_before := _functions_in(earlier):
        only_adds = functions_before.isdisjoint(_functions_in([folder]))
    else:
        only_adds = any(map(is_archive, earlier)) and not has_code(folder)
    if only_adds:
        remarks.doubts.append(words("attempt_only_adds", latest=attempts[-1]))


def _functions_in(paths: Iterable[Path]) -> set[str]:
    files = [file for path in paths for file in files_in(path) if is_code(file)]
    return {name for file in files for name in Source.read(file).outline.functions}
