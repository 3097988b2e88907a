"""How Canvas, Moodle and Blackboard name a student's files in a download."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from ludoteca.checker.loading.source import MOST_NESTED_FOLDERS

Site: TypeAlias = Literal["canvas", "moodle", "blackboard"]
Layout: TypeAlias = Literal[Site, "plain"]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)

_CANVAS_FILE = r"(?:(?P<number>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
# student_LATE_101_9001_ep.py
_CANVAS = re.compile(rf"(?P<student>.+?)(?P<late>_LATE|_late)?_(?P<id>\d+)_{_CANVAS_FILE}")
# LATE_anon_aB3xK_9001_ep.py
_CANVAS_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<student>anon_[^\W_]{{5}})_{_CANVAS_FILE}")
# Canvas calls a second ep.py ep-1.py. After ep-7.py, it puts a random UUID in place of the number.
RENAMED_BY_CANVAS = re.compile(
    r"(?P<stem>.+)-(?:[1-7]|(?P<uuid>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}))"
    r"(?P<ending>(?:\.[A-Za-z0-9]+)*)"
)
# A shorter number in that place is far more often part of a date, as in ep_2024_03_15.py.
_LOWEST_CANVAS_NUMBER = 1000
# student_901_assignsubmission_file_ep.py. The students who are in no group share a name with no id.
_MOODLE = re.compile(r"(?P<student>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
# title_student_attempt_2024-03-03-11-00-00_ep.py, with "attempt" in the teacher's language
_BLACKBOARD = re.compile(
    r"(?P<title_and_student>.+?_.+?)_(?P<word>[^\d_]+)_(?P<attempt>\d{4}(?:-\d\d){5})"
    r"(?:_(?P<file>.+)|\.txt)?"
)


class ClassList(NamedTuple):
    """The `ids` of the students in a gradebook, as the `site` writes them in a download's names."""

    site: Site
    ids: frozenset[str]


class Upload(NamedTuple):
    """One file or folder of a course site's download.

    `identity` tells apart students who have the same name. `file` is the name that the student gave
    the file, or "" for a receipt or a whole folder. An `attempt` replaces all earlier ones. If two
    files have the same name, the one with the higher `number` counts.

    `id` is what finds the student in the site's gradebook. It and `late` are None if the name does
    not tell. A name `is_doubtful` if a student might well have given it to a file themselves.
    """

    student: str
    identity: str
    file: str
    attempt: str = ""
    number: int = 0
    site: Layout = "plain"
    id: str | None = None
    late: bool | None = None
    is_doubtful: bool = False


def parse_upload_names(
    names: Sequence[str], layout: Layout | None = None, class_list: ClassList | None = None
) -> dict[str, Upload]:
    """Return the student and file name for each name that fits a course site's pattern.

    With a `layout`, only that site's pattern is tried.
    """
    uploads: dict[str, Upload] = {}
    ids = class_list.ids if class_list else frozenset()
    # Canvas's pattern fits the most names, so the other two replace it.
    if layout in (None, "canvas"):
        is_expected = layout is not None or (class_list is not None and class_list.site == "canvas")
        uploads |= _canvas_uploads(names, ids, is_expected=is_expected)
    if layout in (None, "blackboard"):
        uploads |= _blackboard_uploads(names, ids)
    if layout in (None, "moodle"):
        uploads |= _moodle_uploads(names)
    # A Mac writes an accent apart from its letter.
    return {
        name: uploads[name]._replace(student=unicodedata.normalize("NFC", uploads[name].student))
        for name in names
        if name in uploads
    }


def count_students(paths: Sequence[Sequence[str]], layout: Layout | None = None) -> int:
    """Return how many students' uploads these paths hold, or 0 if they are not a site's download.

    Each path is a list of folder names and a file name. Folders that only wrap the rest are
    skipped.
    """
    paths = [path for path in paths if path and not path[0].startswith((".", "__MACOSX"))]
    top_names = list({path[0] for path in paths})
    uploads = parse_upload_names(top_names, layout)
    if len(top_names) == 1 and not uploads:
        if max(map(len, paths)) >= MOST_NESTED_FOLDERS:
            return 0
        return count_students([path[1:] for path in paths], layout)
    if len(uploads) <= len(top_names) / 2:
        return 0
    return len({(upload.student, upload.identity) for upload in uploads.values()})


def _canvas_uploads(
    names: Sequence[str], ids: frozenset[str], *, is_expected: bool
) -> dict[str, Upload]:
    """Return the likeliest reading of each name, as the other names and the gradebook show it."""
    readings = {}
    for name in names:
        found = _canvas_readings(name)
        if not is_expected:
            found = [each for each in found if not _has_short_number(each)]
        if found:
            readings[name] = found
    evidence = _CanvasEvidence(list(readings.values()), ids)
    uploads = {}
    for name, found in readings.items():
        best = max(map(evidence.signs_for, found))
        first, *others = [each for each in found if evidence.signs_for(each) == best]
        # A guessed id could take the mark to another student.
        uploads[name] = first._replace(id=None) if others else first
    return uploads


def _canvas_readings(name: str) -> list[Upload]:
    """Return each way to read the name, with the shortest student's name first.

    team_12_5501_88001_f.py may be from team, whose id is 12, or from team_12, whose id is 5501.
    """
    readings = []
    match = _CANVAS_ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name)
    while match:
        user_id, number = match.groupdict().get("id"), match["number"] or ""
        reading = Upload(
            match["student"],
            identity=user_id or "",
            file=match["file"] or match["entry"],
            number=int(number or 0),
            site="canvas",
            id=user_id,
            late=bool(match["late"]),
            is_doubtful=bool(user_id and number and not match["late"]),
        )
        readings.append(reading)
        if user_id is None or match["late"]:
            break
        longer_student = rf".{{{match.end('id')},}}?"
        match = re.fullmatch(_CANVAS.pattern.replace(".+?", longer_student, 1), name)
    return readings


def _has_short_number(reading: Upload) -> bool:
    return reading.number < _LOWEST_CANVAS_NUMBER and reading.is_doubtful


class _Signs(NamedTuple):
    """The signs that a reading of a Canvas name is the right one, strongest first."""

    has_number_of_its_own: bool
    is_listed: bool
    is_known_from_another_name: bool
    has_long_number: bool
    files_of_student: int
    has_no_namesake: bool


class _CanvasEvidence:
    """What all the readings of all the names have in common, and the gradebook's `ids`."""

    def __init__(self, readings: list[list[Upload]], ids: frozenset[str]) -> None:
        every = [each for of_one_name in readings for each in of_one_name]
        self._ids = ids
        self._numbers = Counter((each.student, each.id, each.number) for each in every)
        self._files = Counter((each.student, each.id) for each in every)
        self._namesakes = Counter(student for student, _ in self._files)
        self._known = {(only.student, only.id) for only, *others in readings if not others}

    def signs_for(self, reading: Upload) -> _Signs:
        """Return what speaks for this reading."""
        student, user_id = reading.student, reading.id
        return _Signs(
            has_number_of_its_own=self._numbers[student, user_id, reading.number] == 1,
            is_listed=user_id in self._ids,
            is_known_from_another_name=(student, user_id) in self._known,
            has_long_number=not _has_short_number(reading),
            files_of_student=self._files[student, user_id],
            has_no_namesake=self._namesakes[student] == 1,
        )


def _moodle_uploads(names: Sequence[str]) -> dict[str, Upload]:
    uploads = {}
    for name in names:
        if match := _MOODLE.fullmatch(name):
            student, number, file = match["student"], match["id"], match["file"] or ""
            uploads[name] = Upload(student, number or "", file, site="moodle", id=number)
    return uploads


def _blackboard_uploads(names: Sequence[str], usernames: frozenset[str]) -> dict[str, Upload]:
    matches = {name: match for name in names if (match := _BLACKBOARD.fullmatch(name))}
    # If the word before the date changes from file to file, it is no word for "attempt".
    if len({match["word"] for match in matches.values()}) != 1:
        known_words = ("attempt", "tentativa")
        matches = {name: match for name, match in matches.items() if match["word"] in known_words}
    starts = [match["title_and_student"] for match in matches.values()]
    title, is_sure = _blackboard_title(starts, usernames)
    uploads = {}
    for name, match in matches.items():
        start = match["title_and_student"]
        student = start.removeprefix(f"{title}_") if title else start.split("_")[-1]
        uploads[name] = Upload(
            student,
            identity=start,
            file=match["file"] or "",
            attempt=match["attempt"],
            site="blackboard",
            id=student if is_sure else None,
        )
    return uploads


def _blackboard_title(starts: Sequence[str], usernames: frozenset[str]) -> tuple[str, bool]:
    """Return the assignment's title, which begins every name, and whether we are sure of it.

    Both a title and a user name may hold underscores. So EP_al_a and EP_al_b may be the students
    al_a and al_b, or a and b. Only the gradebook's `usernames` can tell.
    """
    shared: list[str] = []
    # The last word always belongs to the user name.
    for words in zip(*(start.split("_")[:-1] for start in starts), strict=False):
        if len(set(words)) > 1:
            break
        shared.append(words[0])
    titles = ["_".join(shared[:length]) for length in range(1, len(shared) + 1)]
    found = {
        title: len(usernames & {start.removeprefix(f"{title}_") for start in starts})
        for title in titles
    }
    best = [title for title in titles if found[title] == max(found.values())]
    return (best[-1] if best else ""), len(best) == 1
