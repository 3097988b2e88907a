"""A student's work, ready to be run. Each runner gets a copy, so the originals are safe."""

import os
import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from ludoteca.checker.copying import CopyRules, Selection, select_files
from ludoteca.checker.display.names import first_names
from ludoteca.checker.loading.source import Source, is_code
from ludoteca.checker.runner import Runner
from ludoteca.checker.sandbox.confinement import Protection
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.checker.sandbox.workspace import Workspace
from ludoteca.checker.work import StudentFiles
from ludoteca.words import Words
from ludoteca_runner.answers import shortened


class WorkingCopy:
    """One student's `files`, and their `runner`, which may take `time_limit` seconds in all.

    `handed_out` has the content of each of the teacher's files, by its place in the copy.
    """

    def __init__(
        self,
        path: Path,
        rules: CopyRules,
        handed_out: Mapping[Path, bytes],
        supervisor: Supervisor,
        time_limit: float,
        words: Words,
    ) -> None:
        path = path.absolute()
        self._selection, self._words = select_files(path, rules), words
        root = self._selection.root
        handed_out = _in_place_of_namesakes(handed_out, self._selection, path)
        self._replaced = {
            entry: handed_out[place]
            for place, entry in self._selection.contents().items()
            if place in handed_out and is_code(entry)
        }
        self._selection.leave_out({root / place for place in handed_out})
        copied = frozenset(self._selection.entries)
        self.files = StudentFiles(path, root, copied, frozenset(handed_out), rules.others)
        workspace = Workspace(
            # The work may import its own folder by name.
            name=Path(os.path.abspath(root)).name or "work",  # noqa: PTH100
            contents=self._selection.contents(),
            handed_out=handed_out,
            private=frozenset({root, *rules.folders_of_others}),
        )
        self.runner = Runner(partial(supervisor.start, workspace), time_limit, words)

    def notes(self) -> list[str]:
        """Return the notes on files that were left out, and on actions that were refused."""
        return [*self._selection.notes(self._words), *self.runner.notes.on_refusals]

    def doubts(self) -> list[str]:
        """Return a sentence on any code that was left out, as an exercise may be in it."""
        doubts = self._selection.doubts(self._words)
        for file, teachers in self._replaced.items():
            handed_out = Source(file, [teachers.decode(errors="replace")])
            if added := sorted(Source.read(file).outline.functions - handed_out.defined):
                names = first_names([shortened(name) for name in added], self._words)
                doubts.append(self._words("replaced_own_code", file=file.name, names=names))
        return doubts


def _in_place_of_namesakes(
    handed_out: Mapping[Path, bytes], selection: Selection, handed_in: Path
) -> dict[Path, bytes]:
    """Return the teacher's files, which also replace the student's own copies in any subfolder."""
    placed = dict(handed_out)
    for place, entry in selection.contents().items():
        for start in range(1, len(place.parts)):
            ending = Path(*place.parts[start:])
            if ending in handed_out and entry.is_file():
                placed.setdefault(place, handed_out[ending])
    # A single file is the student's work, whatever it is called.
    return {place: placed[place] for place in placed if selection.root / place != handed_in}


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
