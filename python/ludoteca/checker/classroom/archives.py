"""Unpacking zips, within limits and never outside their folder."""

import zipfile
import zlib
from pathlib import Path

from ludoteca.checker.loading.source import files_in
from ludoteca.errors import NotationError

LARGEST_DOWNLOAD = 2_000_000_000
LARGEST_SUBMISSION = 200_000_000
_MOST_FILES = 50_000
_DEEPEST = 3
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def is_archive(path: Path) -> bool:
    """By its name."""
    return path.suffix.lower() == ".zip" and path.is_file()


def unpack(archive: Path, folder: Path, limit: int) -> tuple[int, list[Path]]:
    """Returns the bytes unpacked, and the places of the members that were damaged or locked.

    Raises NotationError, before anything is written, if it is no zip or is past a limit.
    """
    try:
        with zipfile.ZipFile(archive) as opened:
            members = opened.infolist()
            # zipfile reads no more of a member than the size that it declares.
            size = sum(member.file_size for member in members)
            if size <= limit and len(members) <= _MOST_FILES:
                folder.mkdir(parents=True, exist_ok=True)
                return size, [it for member in members for it in _extract(opened, member, folder)]
    except _DAMAGE:
        raise NotationError("archive_damaged", file=archive.name) from None
    raise NotationError("archive_too_large", file=archive.name, limit=limit, files=_MOST_FILES)


def _extract(opened: zipfile.ZipFile, member: zipfile.ZipInfo, folder: Path) -> list[Path]:
    parts = member.filename.replace("\\", "/").split("/")
    place = folder.joinpath(*(part.replace(":", "_") for part in parts if part.strip(". ")))
    try:
        (place if not parts[-1] else place.parent).mkdir(parents=True, exist_ok=True)
        if parts[-1]:
            with place.open("xb") as file, opened.open(member) as packed:
                while block := packed.read(1 << 20):
                    file.write(block)
    except _DAMAGE:
        return [place]
    return []


def unpack_within(folder: Path, limit: int = LARGEST_SUBMISSION) -> list[Path]:
    """Replace each zip in a folder of our own by a folder. Returns the damaged members."""
    damaged: list[Path] = []
    for _ in range(_DEEPEST):
        for archive in [file for file in files_in(folder) if is_archive(file)]:
            place = archive.with_suffix("")
            size, lost = unpack(
                archive, archive.with_suffix("._zip") if place.exists() else place, limit
            )
            limit, damaged = limit - size, damaged + lost
            archive.unlink()
    for archive in filter(is_archive, files_in(folder)):
        raise NotationError("archive_too_deep", file=archive.name, depth=_DEEPEST)
    return damaged
