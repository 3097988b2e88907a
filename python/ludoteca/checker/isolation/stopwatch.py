"""How long a worker has taken, leaving out the time in which the machine gave it no chance."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path


class Stopwatch:
    """`busy` is the worker's processor time, and `idle` the time that it chose to wait.

    Only Linux tells the two apart. Elsewhere all the time that we are awake counts as idle.
    """

    TICK = 0.01

    def __init__(self, pid: int) -> None:
        self.busy = self.idle = 0.0
        self._status, self._last = Path(f"/proc/{pid}/stat"), time.monotonic()

    @property
    def total(self) -> float:
        """Both together."""
        return self.busy + self.idle

    def tick(self) -> None:
        """Call it every TICK seconds. A much longer gap was a pause, as by Ctrl-Z."""
        is_waiting = True
        if sys.platform == "linux":
            with suppress(OSError):
                state, *fields = self._status.read_bytes().rpartition(b")")[2].split()
                self.busy = (int(fields[10]) + int(fields[11])) / os.sysconf("SC_CLK_TCK")
                is_waiting = state == b"S"
        now = time.monotonic()
        self.idle += is_waiting * min(now - self._last, 5 * self.TICK)
        self._last = now
