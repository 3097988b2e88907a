"""The folders in which a runner runs. Each runner gets new ones."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ludoteca.signals import scratch_folder


class Folders(NamedTuple):
    """A runner's `working` folder, and the one for its `temporary` files."""

    working: Path
    temporary: Path


@dataclass(frozen=True)
class Workspace:
    """What a runner finds in its working folder, which has this `name`."""

    name: str = "work"
    contents: Mapping[Path, Path] = field(default_factory=dict)
    """Each place in the folder, with the file to copy there. A folder comes before its files."""
    handed_out: Mapping[Path, bytes] = field(default_factory=dict)
    """More places, with what to write there."""
    private: frozenset[Path] = frozenset()
    """Paths that must stay out of reach, even if they are in a folder of Python's modules."""

    @contextmanager
    def laid_out(self) -> Iterator[Folders]:
        """Make the folders and copy the contents. All of it is deleted after the block."""
        with scratch_folder() as scratch:
            folders = Folders(scratch / "copy" / self.name, scratch / "temporary")
            for folder in folders:
                folder.mkdir(parents=True)
            copy_into(folders.working, self.contents)
            for place, content in self.handed_out.items():
                (folders.working / place).parent.mkdir(parents=True, exist_ok=True)
                (folders.working / place).write_bytes(content)
            yield folders

    def real_private_paths(self) -> list[str]:
        """Return the private paths without links, with the folder of other runners' copies."""
        return [os.path.realpath(path) for path in (*self.private, Path(tempfile.gettempdir()))]


def copy_into(folder: Path, contents: Mapping[Path, Path]) -> None:
    """Copy each original to its place in the folder. The copies are never read-only."""
    folder.mkdir(exist_ok=True)
    for place, original in contents.items():
        if original.is_dir():
            (folder / place).mkdir(exist_ok=True)
        else:
            shutil.copyfile(original, folder / place)
