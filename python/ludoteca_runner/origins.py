"""Telling our own code, and that of Python's libraries, from what a student or a teacher wrote."""

import functools
import os
import sys
from collections.abc import Iterator
from types import FrameType

# A student's module is never "__main__", nor does it take the name of a real one.
MODULE_PREFIX = "homework_"

# Pyodide keeps the standard library in a zip.
_STANDARD_ZIP = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
_STANDARD_LIBRARY = ("<frozen", os.path.dirname(functools.__file__), _STANDARD_ZIP)  # noqa: PTH120


def is_ludoteca(module_name: object) -> bool:
    """Return whether this names the package `ludoteca`, or one of its modules."""
    return str(module_name).partition(".")[0] == "ludoteca"


def is_our_frame(frame: FrameType) -> bool:
    """Return whether the frame is running Ludoteca's code, or the runner's."""
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return package in ("ludoteca", "ludoteca_runner")


@functools.lru_cache(maxsize=1000)
def is_library(file: str) -> bool:
    """Return whether the file belongs to Python, or to an installed package."""
    folders = file.replace("\\", "/").split("/")
    is_installed = "site-packages" in folders or "dist-packages" in folders
    return is_installed or file.startswith(_STANDARD_LIBRARY)


def is_users(frame: FrameType) -> bool:
    """Return whether a student or a teacher wrote the frame's code."""
    if is_our_frame(frame) or is_library(frame.f_code.co_filename):
        return False
    # Python writes the code of each named tuple itself, under this name.
    return not str(frame.f_globals.get("__name__")).startswith("namedtuple_")


def place_of(error: BaseException) -> tuple[str, int] | None:
    """Return the file and the line of the user's that is nearest to the error, if there is one."""
    entries, entry = [], error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    for entry in reversed(entries):
        if is_users(entry.tb_frame):
            return entry.tb_frame.f_code.co_filename, entry.tb_lineno or 0
    return None


def current_place() -> tuple[str, int] | None:
    """Return the file and the line of the user's that this thread is running, if there is one."""
    frame = next(filter(is_users, running_frames()), None)
    return (frame.f_code.co_filename, frame.f_lineno or 0) if frame else None


def running_frames() -> Iterator[FrameType]:
    """Yield the frame of each call that this thread is in, the latest first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        yield frame
        frame = frame.f_back
