"""Saying in the report what the kernel refused to let a student's code do.

The kernel does not tell us. Python announces each file and socket before it opens it, and we work
out what the kernel will answer. Nothing here enforces anything.
"""

import os
import socket
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from ludoteca.checker.sandbox.confinement import Protection, Reach
from ludoteca.checker.tracebacks import students_current_place
from ludoteca.words import Words

_MOST_NOTES = 5
_LONGEST_PATH = 200
_WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# For each event that changes files, the positions of its arguments that are paths.
_CHANGES = {
    "os.remove": [0],
    "os.rmdir": [0],
    "os.mkdir": [0],
    "os.truncate": [0],
    "os.rename": [0, 1],
    "os.link": [0, 1],
    "os.symlink": [1],
    "shutil.rmtree": [0],
}
_LISTINGS = ("os.listdir", "os.scandir")
_NETWORK = ("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname")
_SIGNALS = ("os.kill", "os.killpg")
_EVENTS = {"open", *_CHANGES, *_LISTINGS, *_NETWORK, *_SIGNALS}


@dataclass
class Denials:
    """`notes` on what the code was not allowed to do, and files that were not in its copy."""

    notes: list[str] = field(default_factory=list)
    missing_files: list[str] = field(default_factory=list)
    """Paths from the working folder. Only our own process can tell if the originals exist."""


@contextmanager
def watching_for_denials(
    denials: Denials, reach: Reach, protection: Protection, words: Words
) -> Iterator[None]:
    """Add to `denials` until the block ends."""
    watchers = _listening_watchers()
    watchers.append(_Watcher(denials, reach, protection, words, os.path.realpath(os.curdir)))
    try:
        yield
    finally:
        watchers.pop()


@cache
def _listening_watchers() -> list["_Watcher"]:
    """Return the list of those that hear each event. A hook cannot be removed, so all share one."""
    watchers: list[_Watcher] = []

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if watchers and event in _EVENTS:
            # An error here would be raised in the student's code.
            with suppress(Exception):
                watchers[-1].look_at(event, arguments)

    sys.addaudithook(on_event)
    return watchers


@dataclass(frozen=True)
class _Watcher:
    denials: Denials
    reach: Reach
    protection: Protection
    words: Words
    working_folder: str

    def look_at(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _mode, flags = arguments
            self._look_at_file(path, writing=bool(flags & _WRITING_FLAGS))
        elif event in _LISTINGS:
            self._look_at_file(arguments[0] or ".", writing=False)
        elif event in _CHANGES:
            is_made_already = event == "os.mkdir" and Path(arguments[0]).is_dir()
            for position in [] if is_made_already else _CHANGES[event]:
                self._look_at_file(arguments[position], writing=True)
        elif Protection.SYSTEM_CALLS in self.protection:
            if event in _NETWORK and not _is_making_a_pair():
                self._note("refused_network")
            elif event in _SIGNALS and _is_refused_signal(event, *arguments):
                self._note("refused_signal")

    def _look_at_file(self, path: Any, *, writing: bool) -> None:
        # A number stands for a file that is already open.
        if isinstance(path, int):
            return
        name = os.fsdecode(path)
        real_path = Path(os.path.realpath(name))
        if not writing and not real_path.exists():
            self._note_missing(real_path)
            return
        is_allowed = self.reach.allows(str(real_path), writing=writing)
        if Protection.FILES in self.protection and not is_allowed and real_path.parent.exists():
            key = "refused_writing" if writing else "refused_reading"
            self._note(key, path=name[-_LONGEST_PATH:])

    def _note_missing(self, real_path: Path) -> None:
        missing = self.denials.missing_files
        is_near = real_path.is_relative_to(Path(self.working_folder).parent)
        if is_near and len(missing) < _MOST_NOTES and students_current_place():
            name = Path(os.path.relpath(real_path, self.working_folder)).as_posix()
            if name not in missing:
                missing.append(name)

    def _note(self, key: str, **details: str) -> None:
        notes = self.denials.notes
        if len(notes) < _MOST_NOTES and (place := students_current_place()):
            note = self.words(key, file=place.file, line=place.line, **details)
            if note not in notes:
                notes.append(note)


def _is_making_a_pair() -> bool:
    """asyncio and multiprocessing talk through pairs of sockets, which are allowed."""
    callers = traceback.walk_stack(sys._getframe())
    return any(frame.f_code is socket.socketpair.__code__ for frame, _ in callers)


def _is_refused_signal(event: str, pid: int, number: int) -> bool:
    """Signal 0 does nothing, and so is a safe way to ask the kernel."""
    try:
        if number != 0:
            os.kill(-pid if event == "os.killpg" else pid, 0)
    except PermissionError:
        return True
    return False
