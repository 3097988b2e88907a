"""Writing files whole or not at all, so that Ctrl-C or a full disk cannot leave half of one."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO
from uuid import uuid4

from ludoteca.signals import ending_cleanly

_TRIES_TO_REPLACE = 50
_TRIES_TO_LOCK = 50


def write_file(path: Path, content: bytes) -> None:
    """Write the file whole, or leave it as it was. A pipe or a device is simply written to."""
    if not is_stream(path):
        write_files({path: content})
        return
    with errors_naming(path):
        if stream := _standard_stream(path):
            # Opening it again would erase what we have printed.
            stream.flush()
            stream.buffer.write(content)
            stream.flush()
        else:
            path.write_bytes(content)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write a draft of every file, and only then put each in its place, in the order given.

    A file keeps its permissions, and a symbolic link is followed.
    """
    with ending_cleanly(), ExitStack() as stack:
        drafts = {path: stack.enter_context(_draft(path, contents[path])) for path in contents}
        for path, draft in drafts.items():
            with errors_naming(path):
                _replace(draft, path.resolve())


def try_writing(path: Path) -> None:
    """Raise OSError if the file cannot be written. This changes nothing."""
    if is_stream(path):
        # Opening and closing a pipe would tell its reader that we have finished.
        return
    # This fails for a folder, a read-only file, or one that is open in Excel.
    with suppress(FileNotFoundError):
        path.open("r+b").close()
    # An empty draft would fit on a full disk.
    with ending_cleanly(), _draft(path, b"trial"):
        pass


def is_stream(path: Path) -> bool:
    """Return whether the path is a pipe, a device or our own output, which cannot be replaced."""
    if not path.exists() or path.is_dir():
        return False
    return not path.is_file() or _standard_stream(path) is not None


@contextmanager
def folder_for_files(folder: Path) -> Iterator[None]:
    """Make the folder if it is missing, and remove it again if the block leaves it empty."""
    missing = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        for path in missing:
            with suppress(OSError):
                path.rmdir()


@contextmanager
def one_run_at_a_time(folder: Path) -> Iterator[None]:
    """Wait until no other run of ours is in this block for this folder. Keep the block short.

    A lock that is still there after a few seconds was left by a crash, so it is taken over.
    """
    lock = folder / ".ludoteca-lock"
    # If the folder cannot be written to, the block's own writing will say why.
    with suppress(OSError):
        for _ in range(_TRIES_TO_LOCK):
            with suppress(FileExistsError):
                lock.touch(exist_ok=False)
                break
            time.sleep(0.1)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.unlink()


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Make an OSError name this path. It might otherwise name a draft, or no file at all."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _standard_stream(path: Path) -> TextIO | None:
    """Return standard output or standard error if the path leads there, as /dev/stdout does."""
    for stream in (sys.stdout, sys.stderr):
        # In a notebook, these streams may be no files.
        with suppress(OSError, AttributeError):
            if os.path.samestat(path.stat(), os.fstat(stream.fileno())):
                return stream
    return None


@contextmanager
def _draft(path: Path, content: bytes) -> Iterator[Path]:
    """Write a hidden file beside the path's real place, and remove it if it is not renamed."""
    draft = path.resolve().with_name(f".ludoteca-{uuid4().hex}")
    try:
        with errors_naming(path), draft.open("xb") as file:
            # The file may be new, or on a disk that has no permissions.
            with suppress(OSError):
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Rename the draft over the target, and try again for a few seconds if that is denied.

    On Windows a rename fails while another program, such as a virus scanner, holds the file.
    """
    for _ in range(_TRIES_TO_REPLACE):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.1)
    draft.replace(target)


def keep_copy(path: Path) -> Path:
    """Copy marks.csv to marks-earlier.csv, or to marks-earlier-2.csv and so on, and return that.

    No file is overwritten. If one of those names holds the same bytes already, it is the copy.
    """
    content = path.read_bytes()
    copy = path.with_stem(f"{path.stem}-earlier")
    number = 1
    while os.path.lexists(copy):
        with suppress(OSError):
            if copy.is_file() and not copy.samefile(path) and copy.read_bytes() == content:
                return copy
        number += 1
        copy = path.with_stem(f"{path.stem}-earlier-{number}")
    write_file(copy, content)
    with suppress(OSError):
        shutil.copymode(path, copy)
    return copy


def with_kept_copies(path: Path) -> list[Path]:
    """Return the path, and the copies that keep_copy() has made of it."""
    name = re.compile(rf"{re.escape(path.stem)}-earlier(-\d+)?{re.escape(path.suffix)}")
    with suppress(OSError):
        return [path, *(file for file in path.parent.iterdir() if name.fullmatch(file.name))]
    return [path]
