"""A process that is ended together with all that it has started."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

if sys.platform == "win32":
    from ludoteca.checker.isolation.windows import SUSPENDED, JobObject

# For a worker.
MEMORY_BYTES = 2 << 30


class Family(subprocess.Popen[bytes]):
    """A job object on Windows, and a process group elsewhere.

    Only Windows takes `memory_bytes` from outside. Elsewhere a worker limits itself.
    """

    def __init__(self, command: str | Sequence[str], memory_bytes: int = 0, **how: Any) -> None:
        if sys.platform == "win32":
            # Suspended, so that it starts nothing before it is in the job.
            super().__init__(command, creationflags=SUSPENDED, **how)
            try:
                self._job = JobObject(self.pid, memory_bytes)
            except BaseException:
                self.kill()
                raise
        else:
            super().__init__(command, start_new_session=True, **how)

    def end(self) -> None:
        """Call it once, even if the first process has ended by itself."""
        if sys.platform == "win32":
            self._job.close()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
        self.kill()
        self.wait()
