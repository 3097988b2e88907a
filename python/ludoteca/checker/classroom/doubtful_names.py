"""Deciding whether Canvas named some files, or the students did.

Canvas writes studenta_101_9001_ep.py, with a user's id and a file's number. A student who is told
to write the year and their own number writes ep1_2024_11111_a.py, which fits the same pattern.
"""

from collections import Counter, defaultdict
from pathlib import Path

from ludoteca.checker.classroom.homework import Homework
from ludoteca.checker.classroom.sites import RENAMED_BY_CANVAS, ClassList, Upload
from ludoteca.errors import OptionError


def is_from_canvas(
    uploads: dict[Path, Upload], others: int, homework: Homework, class_list: ClassList | None
) -> bool:
    """Return whether Canvas gave these names. So many `others` beside them do not fit its pattern.

    Raises OptionError if we cannot tell, and the answer would change who the students are.
    """
    if not all(upload.is_doubtful for upload in uploads.values()):
        return True
    files_of_student = _files_of_each_student(uploads)
    if _most_break_its_rules(list(uploads.values())):
        return False
    if class_list and class_list.site == "canvas":
        listed = sum(user_id in class_list.ids for _, user_id in files_of_student)
        if listed > len(files_of_student) / 2:
            return True

    largest = max(files_of_student.values(), key=len)
    # In a real download, only a few students hand in two answers to one exercise.
    repeated = [files for files in files_of_student.values() if _are_two_answers(files, homework)]
    may_be_class = sum(map(len, repeated)) >= len(uploads) / 3
    has_several_names = len({student for student, _ in files_of_student}) > 1
    if has_several_names and len(uploads) > others and not may_be_class:
        return True
    if class_list is not None:
        return False
    if len(largest) == 1:
        # Both readings give the same students, and the plain one claims the least about them.
        return len(uploads) == 1 and others == 0
    raise OptionError("unclear_names", first=largest[0].name, second=largest[1].name)


def refuse_short_numbers(uploads: dict[Path, Upload]) -> None:
    """Raise OptionError if a new Canvas site, whose numbers are still short, may have given these.

    If each student has one file, the students are the same either way.
    """
    files_of_student = _files_of_each_student(uploads)
    has_several_names = len({student for student, _ in files_of_student}) > 1
    if has_several_names and not _most_break_its_rules(list(uploads.values())):
        for files in files_of_student.values():
            if len(files) > 1:
                raise OptionError("unclear_names", first=files[0].name, second=files[1].name)


def _files_of_each_student(uploads: dict[Path, Upload]) -> dict[tuple[str, str], list[Path]]:
    files = defaultdict(list)
    for path, upload in uploads.items():
        files[upload.student, upload.identity].append(path)
    return files


def _are_two_answers(files: list[Path], homework: Homework) -> bool:
    first_uploads = [path for path in files if not RENAMED_BY_CANVAS.fullmatch(path.name)]
    return len(first_uploads) > 1 and homework.answer_same_exercise(first_uploads, at_least=2)


def _most_break_its_rules(uploads: list[Upload]) -> bool:
    """In Canvas, each file has a number of its own, and each id belongs to one name."""
    files_with_number = Counter(upload.number for upload in uploads)
    students = {(upload.student, upload.identity) for upload in uploads}
    names_with_id = Counter(user_id for _, user_id in students)
    broken = sum(
        files_with_number[upload.number] > 1 or names_with_id[upload.identity] > 1
        for upload in uploads
    )
    return broken > len(uploads) / 2
