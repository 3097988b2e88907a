"""Measuring a runner's processes and disk space, which an ordinary user cannot make Linux limit."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from stat import S_ISREG

from ludoteca.checker.sandbox.process_tree import process_group
from ludoteca.checker.sandbox.workspace import Folders

# multiprocessing.Pool() starts a process for each core.
MOST_PROCESSES = 32 + (os.cpu_count() or 1)
MOST_NEW_BYTES = 200_000_000
MOST_NEW_FILES = 10_000
_SECONDS_BETWEEN_LOOKS = 0.05
# A folder with many files is slow to measure, so we rest this many times as long as a look took.
_REST_FACTOR = 10


class UsageMeter:
    """Make it once the folders are filled, and before the runner starts."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._sizes_at_first = list(self._sizes())
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS

    def is_due(self) -> bool:
        """Return whether it is time to measure again."""
        return time.monotonic() >= self._next_look

    def limit_passed(self, pid: int) -> str | None:
        """Return the key of the limit that this runner and its processes are past, if any."""
        began = time.monotonic()
        processes = process_group(pid)
        if len(processes) > MOST_PROCESSES:
            return "stopped_processes"
        sizes = [*self._sizes(), *_sizes_of_nameless_files(processes, self._folders)]
        new_bytes = sum(sizes) - sum(self._sizes_at_first)
        if new_bytes > MOST_NEW_BYTES or len(sizes) - len(self._sizes_at_first) > MOST_NEW_FILES:
            return "stopped_disk"
        now = time.monotonic()
        self._next_look = now + max(_SECONDS_BETWEEN_LOOKS, _REST_FACTOR * (now - began))
        return None

    def _sizes(self) -> Iterator[int]:
        """Yield the size of everything in the folders, which may change as we look."""
        waiting = [str(folder) for folder in self._folders]
        while waiting:
            with suppress(OSError), os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    with suppress(OSError):
                        yield entry.stat(follow_symlinks=False).st_size
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)


def _sizes_of_nameless_files(processes: list[int], folders: Folders) -> list[int]:
    """Return the sizes of open files that are in no folder, as those of TemporaryFile are."""
    sizes = {}
    for pid in processes:
        # Only Linux has /proc.
        with suppress(OSError), os.scandir(f"/proc/{pid}/fd") as descriptors:
            disk = folders.temporary.stat().st_dev
            for descriptor in descriptors:
                file = descriptor.stat()
                if S_ISREG(file.st_mode) and file.st_nlink == 0 and file.st_dev == disk:
                    sizes[file.st_ino] = file.st_size
    return list(sizes.values())
