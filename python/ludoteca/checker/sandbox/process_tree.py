"""A process that is ended together with all that it has started."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

if sys.platform == "win32":
    from ludoteca.checker.sandbox.windows import SUSPENDED, JobObject


class ProcessTree(subprocess.Popen[bytes]):
    """A process and its descendants: a job object on Windows, and a process group elsewhere.

    `memory_bytes` has an effect only on Windows. Elsewhere a runner sets its own limit.
    """

    def __init__(self, command: str | Sequence[str], memory_bytes: int = 0, **options: Any) -> None:
        if sys.platform == "win32":
            # Suspended, so that it starts nothing before it is in the job.
            super().__init__(command, creationflags=SUSPENDED, **options)
            try:
                self._job = JobObject(self.pid, memory_bytes)
            except BaseException:
                self.kill()
                raise
        else:
            super().__init__(command, start_new_session=True, **options)

    def kill_all(self) -> None:
        """End all of the processes, without waiting. Any thread may call this."""
        if sys.platform == "win32":
            self._job.close()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
        self.kill()

    def end(self) -> None:
        """End all of the processes. Call this once, even if the first has ended by itself."""
        self.kill_all()
        self.wait()


def process_group(leader: int) -> list[int]:
    """Return a ProcessTree's first process, and all those that it has started."""
    import psutil

    group = []
    if sys.platform == "win32":
        with suppress(psutil.Error):
            group = [leader, *(child.pid for child in psutil.Process(leader).children(True))]
    else:
        for pid in psutil.pids():
            with suppress(OSError):
                if os.getpgid(pid) == leader:
                    group.append(pid)
    return group
