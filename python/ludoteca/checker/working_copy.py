"""A student's work, ready to be run. Each runner gets a copy, so the originals are safe."""

import os
import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from ludoteca.checker.copying import CopyRules, select_files
from ludoteca.checker.runner import Runner
from ludoteca.checker.sandbox.confinement import Protection
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.checker.sandbox.workspace import Workspace
from ludoteca.checker.work import StudentFiles
from ludoteca.words import Words


class WorkingCopy:
    """One student's `files`, and their `runner`, which may take `time_limit` seconds in all."""

    def __init__(
        self,
        path: Path,
        rules: CopyRules,
        handed_out: Mapping[Path, Path],
        supervisor: Supervisor,
        time_limit: float,
        words: Words,
    ) -> None:
        path = path.absolute()
        self._selection, self._words = select_files(path, rules), words
        root = self._selection.root
        self.files = StudentFiles(path, root, frozenset(self._selection.entries))
        workspace = Workspace(
            # The work may import its own folder by name.
            name=Path(os.path.abspath(root)).name or "work",  # noqa: PTH100
            contents={**self._selection.contents(), **handed_out},
            private=frozenset({root, *rules.folders_of_others}),
        )
        self.runner = Runner(partial(supervisor.start, workspace), time_limit, words)

    def notes(self) -> list[str]:
        """Return the notes on files that were left out, and on actions that were refused."""
        notes = [*self._selection.notes(self._words), *self.runner.notes.on_refusals]
        for name in self.runner.notes.missing_files:
            original = self.files.root / name
            if os.path.exists(original) and original not in self.files.copied:  # noqa: PTH110
                notes.append(self._words("not_in_copy", path=name))
        return notes

    def doubts(self) -> list[str]:
        """Return a sentence on each thing that the work lacked, and that may have cost it points."""
        return []


def confinement_notice(supervisor: Supervisor, words: Words) -> str | None:
    """Return what was left open to the work that this supervisor ran, or None if nothing was."""
    protection = supervisor.protection
    if protection is None or protection == Protection.FULL:
        return None
    if not supervisor.confine:
        return words("unconfined_as_asked")
    if sys.platform != "linux":
        return words("unconfined_system")
    if Protection.FILES in protection:
        return words("unconfined_system_calls")
    return words("unconfined_files" if protection else "unconfined_kernel")
