"""Timing another process, without counting the time in which a busy machine kept it waiting."""

import sys
import time
from contextlib import suppress

# Only Linux says whether a process is asleep. Windows and macOS call a sleeping one "running".
_STATUS_SHOWS_SLEEP = sys.platform == "linux"
# There, a process is taken to be asleep once it goes this long with almost no processor time.
# Even a very busy machine gives more than that to a process that wants to run.
_STALLED_SECONDS = 1.0
_ALMOST_NO_TIME = 0.02


class Stopwatch:
    """`busy` is the process's processor time, and `waiting` is the time that it chose to wait."""

    TICK = 0.01

    def __init__(self, pid: int) -> None:
        import psutil

        self.busy = self.waiting = 0.0
        self._last_tick = time.monotonic()
        self._busy_at_last_progress = self._stalled_for = 0.0
        self._process = None
        with suppress(psutil.Error):
            self._process = psutil.Process(pid)

    @property
    def total(self) -> float:
        """The seconds that count against the process."""
        return self.busy + self.waiting

    def tick(self) -> None:
        """Bring the times up to date. Call this every TICK seconds."""
        now = time.monotonic()
        # A much longer gap than a tick was a pause, as by Ctrl-Z.
        elapsed = min(now - self._last_tick, 5 * self.TICK)
        self._last_tick = now
        status = self._measure()
        if self.busy - self._busy_at_last_progress > _ALMOST_NO_TIME:
            self._busy_at_last_progress, self._stalled_for = self.busy, 0.0
        else:
            self._stalled_for += elapsed
        if status == "running" and not _STATUS_SHOWS_SLEEP:
            is_waiting = self._stalled_for > _STALLED_SECONDS
        else:
            is_waiting = status == "sleeping"
        if is_waiting:
            self.waiting += elapsed

    def _measure(self) -> str:
        """Update `busy`, and return the status. A process that we may not look at is "sleeping"."""
        import psutil

        if self._process is not None:
            with suppress(psutil.Error), self._process.oneshot():
                times = self._process.cpu_times()
                self.busy = times.user + times.system
                return self._process.status()
        return psutil.STATUS_SLEEPING
