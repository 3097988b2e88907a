"""Running jobs on copies of a student's work, so that the originals are never touched."""

import os
import sys
from pathlib import Path

from ludoteca.checker.copying import CopyRules, select_files
from ludoteca.checker.denials import Denials
from ludoteca.checker.jobs import Answer, Job, run_job
from ludoteca.checker.report import Confinement
from ludoteca.checker.sandbox.confinement import Protection
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.checker.sandbox.workspace import Workspace
from ludoteca.words import Words


class WorkingCopy:
    """One student's file or folder. Each job that runs on it gets a new copy.

    What the report should say about files that were left out, or actions that were refused, is
    added to `notes`.
    """

    def __init__(
        self,
        original: Path,
        rules: CopyRules,
        supervisor: Supervisor,
        words: Words,
        notes: list[str],
    ) -> None:
        self.original, self._supervisor, self._notes = original, supervisor, notes
        selection = select_files(original, rules)
        notes += selection.notes(words)
        self._root = root = selection.root
        self.handed_in = original.relative_to(root)
        """The work's path from the copy's folder. It is "." if the work is that whole folder."""
        self._workspace = Workspace(
            # The work may import its own folder by name.
            name=Path(os.path.abspath(root)).name or "work",  # noqa: PTH100
            contents=selection.contents(),
            private=frozenset({root, *rules.folders_of_others}),
        )

    def run(self, job: Job[Answer]) -> Answer:
        """Return the job's answer, or raise CheckError."""
        denials = Denials()
        try:
            return run_job(job, self._supervisor, self._workspace, denials)
        finally:
            for name in denials.missing_files:
                is_there = os.path.exists(self._root / name)  # noqa: PTH110
                if is_there and Path(name) not in self._workspace.contents:
                    denials.notes.append(job.words("not_in_copy", path=name))
            self._notes += [note for note in denials.notes if note not in self._notes]

    @property
    def confinement(self) -> Confinement:
        """How much the kernel enforced on the latest job."""
        if not self._workspace.protection:
            return "none"
        return "full" if self._workspace.protection == Protection.FULL else "partial"


def confinement_notice(supervisor: Supervisor, words: Words) -> str | None:
    """Return what was left open to the work that this supervisor ran, or None if nothing was."""
    protection = Protection.FULL
    for enforced in supervisor.protections:
        protection &= enforced
    if protection == Protection.FULL:
        return None
    if not supervisor.confine:
        return words("unconfined_as_asked")
    if sys.platform != "linux":
        return words("unconfined_system")
    if Protection.FILES in protection:
        return words("unconfined_system_calls")
    return words("unconfined_files" if protection else "unconfined_kernel")
