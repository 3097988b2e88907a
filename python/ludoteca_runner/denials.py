"""Saying in the report what the kernel refused to let a student's code do.

The kernel does not tell us. Python announces each file and socket before it opens it, and we work
out what the kernel will answer. Nothing here enforces anything.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ludoteca_runner.origins import current_place, running_frames

_MOST_NOTES = 10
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


class Reach(NamedTuple):
    """What the kernel lets a runner use. A folder stands for all that is inside it."""

    readable: list[str]
    writable: list[str]
    listable: list[str]
    """Folders of which it may see only the names inside."""
    guards_files: bool = False
    guards_system_calls: bool = False


def watch_for_denials(reach: Reach, tell: Callable[[str, Any], None]) -> None:
    """From now on, tell the judge of each refusal, and of each file that is not in the copy."""
    watcher = _Watcher(reach, tell)

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS:
            # An error here would be raised in the student's code.
            with suppress(Exception):
                watcher.look_at(event, arguments)

    sys.addaudithook(on_event)


def is_within(path: str, folder: str) -> bool:
    """Return whether the path is this folder, or is inside it. Neither may hold a link."""
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


class _Watcher:
    def __init__(self, reach: Reach, tell: Callable[[str, Any], None]) -> None:
        self._reach, self._tell = reach, tell
        self._working_folder = Path(os.path.realpath(os.curdir))
        self._told: list[tuple[str, Any]] = []

    def look_at(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _mode, flags = arguments
            self._look_at_file(path, writing=bool(flags & _WRITING_FLAGS))
        elif event in _LISTINGS:
            if os.path.realpath(arguments[0] or ".") not in self._reach.listable:
                self._look_at_file(arguments[0] or ".", writing=False)
        elif event in _CHANGES:
            is_made_already = event == "os.mkdir" and Path(arguments[0]).is_dir()
            for position in [] if is_made_already else _CHANGES[event]:
                self._look_at_file(arguments[position], writing=True)
        elif self._reach.guards_system_calls:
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
            if real_path.is_relative_to(self._working_folder.parent) and (line := current_place()):
                place = Path(os.path.relpath(real_path, self._working_folder))
                self._tell_once("missing_file", [place.as_posix(), *line])
        elif not self._is_allowed(real_path, writing) and real_path.parent.exists():
            self._note("refused_writing" if writing else "refused_reading", name[-_LONGEST_PATH:])

    def _is_allowed(self, real_path: Path, writing: bool) -> bool:
        folders = self._reach.writable
        if not writing:
            folders = [*folders, *self._reach.readable, f"/proc/{os.getpid()}"]
        path = str(real_path)
        return not self._reach.guards_files or any(is_within(path, folder) for folder in folders)

    def _note(self, key: str, path: str = "") -> None:
        if place := current_place():
            self._tell_once("refused", [key, *place, path])

    def _tell_once(self, subject: str, facts: Any) -> None:
        told = [earlier for about, earlier in self._told if about == subject]
        if facts not in told and len(told) < _MOST_NOTES:
            self._told.append((subject, facts))
            self._tell(subject, facts)


def _is_making_a_pair() -> bool:
    """asyncio and multiprocessing talk through pairs of sockets, which are allowed."""
    return any(frame.f_code.co_name == "socketpair" for frame in running_frames())


def _is_refused_signal(event: str, pid: int, number: int) -> bool:
    """Signal 0 does nothing, and so is a safe way to ask the kernel."""
    try:
        if number != 0:
            os.kill(-pid if event == "os.killpg" else pid, 0)
    except PermissionError:
        return True
    return False
