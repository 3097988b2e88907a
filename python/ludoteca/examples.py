"""`ludoteca examples`: copying the manual's sample files out of the package."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from ludoteca.ui.commands import Command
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
    copied, kept = [], []
    for sample in sorted(_SAMPLES.rglob("*")):
        # pip compiles every .py file that it installs.
        if sample.is_dir() or "__pycache__" in sample.parts[len(_SAMPLES.parts) :]:
            continue
        name = sample.relative_to(_SAMPLES)
        copy = Path(options.folder, name)
        if copy.exists() or copy.is_symlink():
            kept.append(name.as_posix())
        else:
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(sample, copy)
            copied.append(name.as_posix())
    if copied:
        terminal.say("examples_copied", folder=str(Path(options.folder).absolute()), names=copied)
    if kept:
        terminal.say("examples_kept", names=kept)
