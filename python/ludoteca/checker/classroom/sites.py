"""How Canvas, Moodle and Blackboard name a student's files in a download."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

_CANVAS = re.compile(r"(\D.*?)(?:_LATE|_late)?_(\d{3,})_(?:(\d{4,})_(.+)|(?:text|link)\.html)")
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?")
_BLACKBOARD = re.compile(r"(.+?_.+?)_(?:attempt|tentativa)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)?")
_DEEPEST = 30


class Upload(NamedTuple):
    """A file or folder of a download. `file` is its own name, or "" for a receipt or a whole
    folder.

    An `attempt` replaces all earlier ones, and of two files with one name the later `number`
    counts.
    """

    student: str
    identity: str
    file: str
    attempt: str = ""
    number: int = 0


def read_names(names: Sequence[str]) -> dict[str, Upload]:
    """Those that a site has named."""
    uploads = {}
    stems = [found[1] for found in map(_BLACKBOARD.fullmatch, names) if found]
    # Both the assignment's title and a user's name may hold underscores.
    shared = (
        parts[0]
        for parts in takewhile(_are_alike, zip(*(it.split("_")[:-1] for it in stems), strict=False))
    )
    title = "_".join(shared)
    for name in names:
        if found := _MOODLE.fullmatch(name):
            uploads[name] = Upload(found[1], found[2], found[3] or "")
        elif found := _BLACKBOARD.fullmatch(name):
            user = found[1][len(title) + 1 :] if title else found[1].rpartition("_")[2]
            uploads[name] = Upload(user, found[1], found[3] or "", attempt=found[2])
        elif found := _CANVAS.fullmatch(name):
            uploads[name] = Upload(found[1], found[2], found[4] or "", number=int(found[3] or 0))
    # A Mac writes an accent apart from its letter.
    return {
        name: it._replace(student=unicodedata.normalize("NFC", it.student))
        for name, it in uploads.items()
    }


def students_in(paths: Sequence[Sequence[str]]) -> int:
    """How many a site has named in these paths, below any folders that only wrap them."""
    paths = [it for it in paths if it and not it[0].startswith((".", "__MACOSX"))]
    names = list({it[0] for it in paths})
    uploads = read_names(names)
    if len(names) == 1 and not uploads:
        return students_in([it[1:] for it in paths]) if max(map(len, paths)) < _DEEPEST else 0
    return len({it[:2] for it in uploads.values()}) if 2 * len(uploads) > len(names) else 0


def _are_alike(parts: tuple[str, ...]) -> bool:
    return len(set(parts)) == 1
