"""A folder of feedback: a page for each student, and an index."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from ludoteca.checker.classroom.summary import stumbles
from ludoteca.checker.loading.source import is_clutter
from ludoteca.checker.report import Report
from ludoteca.display.feedback import index_page, student_page
from ludoteca.messages import Words

_SEAL = b"<!-- ludoteca feedback "
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
# At four bytes a letter, this is within every file system's 255.
_LONGEST_NAME = 50


def write_pages(folder: Path, reports: Sequence[Report], words: Words) -> Path:
    """Returns the index. Only our own pages, unedited, are written over."""
    folder.mkdir(parents=True, exist_ok=True)
    taken = {_folded(it.name) for it in folder.iterdir() if not _is_as_we_wrote_it(it)}
    index = folder / _claim("index", taken)
    pages = {_claim(_stem(it.student or ""), taken): it.to_dict() for it in reports}
    for name, report in pages.items():
        (folder / name).write_bytes(_sealed(student_page(report).encode()))
    commonest = [it._asdict() for it in stumbles(reports)]
    index.write_bytes(_sealed(index_page(pages, commonest, words).encode()))
    return index


def holds_only_pages(folder: Path) -> bool:
    """Whether it is the feedback of an earlier run, and so no student's work."""
    with suppress(OSError):
        files = [it for it in folder.iterdir() if not is_clutter(it)]
        return bool(files) and all(_content(it).startswith(_SEAL) for it in files)
    return False


def _folded(name: str) -> str:
    """Windows and macOS ignore case, and macOS also how an accent is encoded."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def _stem(student: str) -> str:
    stem = "-".join(re.findall(r"\w+", _folded(student)))[:_LONGEST_NAME]
    return f"{stem}_" if not stem or _WINDOWS_DEVICE.fullmatch(stem) else stem


def _claim(stem: str, taken: set[str]) -> str:
    names = (f"{stem}-{number}.html" if number > 1 else f"{stem}.html" for number in count(1))
    taken.add(name := next(it for it in names if it not in taken))
    return name


def _sealed(page: bytes) -> bytes:
    """The digest in its first line shows whether a teacher has added to the page."""
    return b"%s%s -->\n%s" % (_SEAL, sha256(page).hexdigest().encode(), page)


def _content(path: Path) -> bytes:
    with suppress(OSError):
        if path.suffix == ".html" and path.is_file() and not path.is_symlink():
            return path.read_bytes()
    return b""


def _is_as_we_wrote_it(path: Path) -> bool:
    content = _content(path)
    return content == _sealed(content.partition(b"\n")[2])
