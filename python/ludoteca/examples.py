"""`ludoteca examples`: copying the manual's sample files out of the package."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from ludoteca.ui.commands import Command
from ludoteca.ui.copying import copy_missing_files
from ludoteca.ui.terminal import Terminal

_SAMPLES = Path(__file__).parent / "samples"


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of `ludoteca examples`."""

    folder: str = "."


def add_options(command: Command) -> None:
    """Add an argument for each field of Options."""
    command.add(
        "folder", "help_examples_folder", nargs="?", metavar=command.words("EXAMPLES_FOLDER")
    )


def run(terminal: Terminal, options: Options) -> None:
    """Copy each sample file that is not there yet, and say which were copied and which were not."""
    folder = Path(options.folder)
    for name in copy_missing_files(terminal, _SAMPLES, folder):
        # Some of the samples are scripts, which must stay executable.
        shutil.copymode(_SAMPLES / name, folder / name)
