"""Unpacking zips, within limits and never outside their folder."""

import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from ludoteca.checker.loading.source import files_in
from ludoteca.errors import NotationError

LARGEST_DOWNLOAD = 2_000_000_000
LARGEST_SUBMISSION = 200_000_000
_MOST_FILES = 50_000
_DEEPEST = 3
_MOST_FOLDERS = 30
_LONGEST_NAME = 240
# What an empty file takes on a disk, so that the limit on bytes also counts files in nested zips.
_BLOCK = 4096
_UTF8_NAME = 0x800


def is_archive(path: Path) -> bool:
    """By its name."""
    return path.suffix.lower() == ".zip" and path.is_file()


def names_in(archive: Path) -> list[list[str]]:
    """The folders and the name of each member, or nothing if it is no zip."""
    with suppress(Exception), zipfile.ZipFile(archive) as opened:
        return [*filter(None, map(_parts, opened.infolist()))]
    return []


def unpack(archive: Path, folder: Path, limit: int) -> tuple[int, list[Path]]:
    """Returns the bytes unpacked, and the places of the members that were damaged or locked.

    Raises NotationError, before anything is written, if it is no zip or is past a limit.
    """
    try:
        with zipfile.ZipFile(archive) as opened:
            members = opened.infolist()
            # zipfile reads no more of a member than the size that it declares.
            size = sum(max(member.file_size, _BLOCK) for member in members)
            if size <= limit and len(members) <= _MOST_FILES:
                folder.mkdir(parents=True, exist_ok=True)
                return size, [it for member in members for it in _extract(opened, member, folder)]
    except Exception:  # Each method of compression has errors of its own.
        raise NotationError("archive_damaged", file=archive.name) from None
    raise NotationError("archive_too_large", file=archive.name, limit=limit, files=_MOST_FILES)


def _parts(member: zipfile.ZipInfo) -> list[str]:
    """None of them leads out of a folder, or is too long for a disk."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        # A Mac writes UTF-8 without saying so, and Windows in Brazil writes code page 850.
        with suppress(UnicodeEncodeError):
            written = name.encode("cp437")
            name = written.decode("cp850")
            with suppress(UnicodeDecodeError):
                name = written.decode()
    parts = name.replace("\\", "/").replace(":", "_").split("/")
    return [_shortened(part) for part in parts if part.strip(". ")]


def _shortened(name: str) -> str:
    """The start tells the student, and the end the kind of file."""
    written = name.encode()
    return (written[:-20][: _LONGEST_NAME - 20] + written[-20:]).decode(errors="ignore")


def _extract(opened: zipfile.ZipFile, member: zipfile.ZipInfo, folder: Path) -> list[Path]:
    parts = _parts(member)
    place = folder.joinpath(*parts[:_MOST_FOLDERS])
    if len(parts) > _MOST_FOLDERS:
        return [place]
    is_folder = member.filename.endswith(("/", "\\")) or not parts
    try:
        (place if is_folder else place.parent).mkdir(parents=True, exist_ok=True)
        if not is_folder:
            _write(opened, member, place)
    except Exception:
        return [place]
    return []


def _write(opened: zipfile.ZipFile, member: zipfile.ZipInfo, place: Path) -> None:
    """Half a file is not left to be judged."""
    place.touch(exist_ok=False)
    try:
        with place.open("wb") as file, opened.open(member) as packed:
            shutil.copyfileobj(packed, file)
    except Exception:
        place.unlink()
        raise


def unpack_within(folder: Path, limit: int = LARGEST_SUBMISSION) -> list[Path]:
    """Replace each zip in a folder of our own by a folder. Returns what was damaged."""
    damaged: list[Path] = []
    room = limit
    for _ in range(_DEEPEST):
        for archive in _archives_in(folder):
            place = archive.with_suffix("")
            try:
                size, lost = unpack(
                    archive, archive.with_suffix("._zip") if place.exists() else place, room
                )
            except NotationError as error:
                if error.reason != "archive_damaged":
                    raise NotationError(error.reason, **{**error.details, "limit": limit}) from None
                size, lost = 0, [archive]
            room, damaged = room - size, damaged + lost
            archive.unlink()
    for archive in _archives_in(folder):
        raise NotationError("archive_too_deep", file=archive.name, depth=_DEEPEST)
    return damaged


def _archives_in(folder: Path) -> list[Path]:
    return [*filter(is_archive, files_in(folder, _MOST_FOLDERS))]
