"""Copying a folder of our files out of the package, without replacing any of the user's."""

import os
from pathlib import Path

from ludoteca.ui.terminal import Terminal
from ludoteca.ui.writing import write_file


def copy_missing_files(terminal: Terminal, source: Path, folder: Path) -> list[str]:
    """Copy each file that is not there yet, and say which were copied and which were not.

    Return the names of those that were copied.
    """
    copied, kept = [], []
    for original in sorted(source.rglob("*")):
        name = original.relative_to(source)
        # pip compiles every .py file that it installs.
        if original.is_dir() or "__pycache__" in name.parts:
            continue
        copy = folder / name
        if os.path.lexists(copy):
            kept.append(name.as_posix())
        else:
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_file(copy, original.read_bytes())
            copied.append(name.as_posix())
    if copied:
        terminal.say("examples_copied", folder=str(folder.absolute()), names=copied)
    if kept:
        terminal.say("examples_kept", names=kept)
    return copied
