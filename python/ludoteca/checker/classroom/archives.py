"""Unpacking zips, within limits and never outside their folder."""

import re
import shutil
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ludoteca.checker.failures import is_machine_error
from ludoteca.checker.loading.source import MOST_NESTED_FOLDERS, files_in
from ludoteca.errors import NotationError

MOST_DOWNLOAD_BYTES = 2_000_000_000
MOST_SUBMISSION_BYTES = 200_000_000
MOST_FILES = 50_000
MOST_NESTED_ZIPS = 3
_IS_WINDOWS = sys.platform == "win32"
# On Windows a whole path may be limited to 260 characters.
_MOST_NAME_BYTES = 120 if _IS_WINDOWS else 240
_NAME_END_BYTES = 20
# What an empty file takes on a disk, so that the limit on bytes also counts files in nested zips.
_BLOCK_BYTES = 4096
_UTF8_NAME_FLAG = 0x800
# Windows allows none of these characters in a name, and no dot or space at its end.
_NOT_ON_WINDOWS = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ]$')
# Windows takes nul.py for the device NUL, so what is written there is lost with no error.
_WINDOWS_DEVICE = re.compile(
    r"(con|conin\$|conout\$|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE
)


class Unpacked(NamedTuple):
    """The `size` of a zip's files in bytes, and the paths of those that were damaged or locked."""

    size: int
    damaged: list[Path]


def is_archive(path: Path) -> bool:
    """Return whether the path is a file whose name ends in .zip."""
    return path.suffix.lower() == ".zip" and path.is_file()


def usable_name(part: str) -> str:
    """Return the name of one file or folder, changed if this computer could not keep it.

    The student's own system may have allowed a name that Windows does not.
    """
    if not _IS_WINDOWS:
        return part
    name = _NOT_ON_WINDOWS.sub("_", part)
    return f"_{name}" if _WINDOWS_DEVICE.fullmatch(name) else name


def member_paths(archive: Path) -> list[list[str]]:
    """Return the folder names and the file name of each member. A damaged zip has no members."""
    with suppress(Exception), zipfile.ZipFile(archive) as opened:
        paths = [_safe_parts(member) for member in opened.infolist()]
        return [path for path in paths if path]
    return []


def unpack(archive: Path, folder: Path, limit: int) -> Unpacked:
    """Unpack a zip of up to `limit` bytes into the folder.

    Raises NotationError, before anything is written, if the file is not a zip or is past a limit.
    """
    try:
        with zipfile.ZipFile(archive) as opened:
            members = opened.infolist()
            # zipfile reads no more of a member than the size that it declares.
            size = sum(max(member.file_size, _BLOCK_BYTES) for member in members)
            if size <= limit and len(members) <= MOST_FILES:
                return Unpacked(size, _extract_all(opened, folder))
    except Exception as error:  # Each method of compression has errors of its own.
        if is_machine_error(error):
            raise
        raise NotationError("archive_damaged", file=archive.name) from None
    raise NotationError("archive_too_large", file=archive.name, limit=limit, files=MOST_FILES)


def unpack_within(folder: Path, limit: int = MOST_SUBMISSION_BYTES) -> list[Path]:
    """Replace each zip in the folder by a folder of its files.

    Return the paths that were damaged, too large or too deep. The zips are deleted, so the folder
    must be a copy of the student's work.
    """
    damaged: list[Path] = []
    bytes_left = limit
    for _ in range(MOST_NESTED_ZIPS):
        for archive in _archives_in(folder):
            target = archive.with_suffix("")
            if target.exists():
                target = archive.with_suffix("._zip")
            try:
                unpacked = unpack(archive, target, bytes_left)
            except NotationError:
                unpacked = Unpacked(size=0, damaged=[archive])
            bytes_left -= unpacked.size
            damaged += unpacked.damaged
            archive.unlink()
    return damaged + _archives_in(folder)


def _archives_in(folder: Path) -> list[Path]:
    return [file for file in files_in(folder) if is_archive(file)]


def _extract_all(opened: zipfile.ZipFile, folder: Path) -> list[Path]:
    """Write each member into the folder, and return the paths of those that failed."""
    folder.mkdir(parents=True, exist_ok=True)
    damaged = []
    for member in opened.infolist():
        parts = _safe_parts(member)
        target = folder.joinpath(*parts[:MOST_NESTED_FOLDERS])
        if len(parts) > MOST_NESTED_FOLDERS:
            damaged.append(target)
            continue
        try:
            if member.filename.endswith(("/", "\\")) or not parts:
                target.mkdir(parents=True, exist_ok=True)
            else:
                _extract_file(opened, member, target)
        except Exception as error:
            if is_machine_error(error):
                raise
            damaged.append(target)
    return damaged


def _extract_file(opened: zipfile.ZipFile, member: zipfile.ZipInfo, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.touch(exist_ok=False)
    try:
        with target.open("wb") as file, opened.open(member) as packed:
            shutil.copyfileobj(packed, file)
    except Exception:
        # Half a file must not be judged.
        target.unlink()
        raise


def _safe_parts(member: zipfile.ZipInfo) -> list[str]:
    """Return the member's folder names and file name, changed so that they are safe to write.

    No part leads out of its folder, or is too long for a disk.
    """
    parts = _decoded_name(member).replace("\\", "/").replace(":", "_").split("/")
    return [usable_name(_shortened(part)) for part in parts if part.strip(". ")]


def _decoded_name(member: zipfile.ZipInfo) -> str:
    """Return the member's name with its accents, even if the zip does not give its encoding."""
    if member.flag_bits & _UTF8_NAME_FLAG:
        return member.filename
    try:
        # zipfile has read the name as code page 437.
        name_bytes = member.filename.encode("cp437")
    except UnicodeEncodeError:
        return member.filename
    # A Mac writes UTF-8 without saying so, and Windows in Brazil writes code page 850.
    try:
        return name_bytes.decode("utf-8")
    except UnicodeDecodeError:
        return name_bytes.decode("cp850")


def _shortened(name: str) -> str:
    """Cut the middle out of a long name. Its start names the student, and its end the file type."""
    name_bytes = name.encode()
    if len(name_bytes) <= _MOST_NAME_BYTES:
        return name
    start = name_bytes[: _MOST_NAME_BYTES - _NAME_END_BYTES]
    return (start + name_bytes[-_NAME_END_BYTES:]).decode(errors="ignore")
