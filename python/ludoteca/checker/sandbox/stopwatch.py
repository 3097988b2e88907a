"""Timing other processes, without counting the time in which a busy machine kept them waiting."""

import sys
import time
from contextlib import suppress

from ludoteca.checker.sandbox.process_tree import process_group

# Only Linux says whether a thread is asleep. Windows and macOS call a sleeping one "running".
_STATUS_SHOWS_SLEEP = sys.platform == "linux"
# There, processes are taken to be asleep once they go this long with almost no processor time.
# Even a very busy machine gives more than that to a process that wants to run.
_STALLED_SECONDS = 1.0
_ALMOST_NO_TIME = 0.02
# A longer gap between two ticks was a pause, as by Ctrl-Z.
_LONGEST_GAP = 0.25


class Stopwatch:
    """Times the first process of a ProcessTree, together with all that it starts."""

    def __init__(self, pid: int) -> None:
        self.busy = 0.0
        """The processor time of the first process."""
        self._pid = pid
        self._all_busy = self._waiting = 0.0
        self._last_tick = time.monotonic()
        self._busy_at_last_progress = self._stalled_for = 0.0

    @property
    def total(self) -> float:
        """The processor time of all the processes, and the time in which they all chose to wait."""
        return self._all_busy + self._waiting

    def tick(self, *, counts_waiting: bool = True) -> None:
        """Bring the times up to date. Call this many times a second."""
        now = time.monotonic()
        elapsed, self._last_tick = min(now - self._last_tick, _LONGEST_GAP), now
        statuses = self._measure()
        if self._all_busy - self._busy_at_last_progress > _ALMOST_NO_TIME:
            self._busy_at_last_progress, self._stalled_for = self._all_busy, 0.0
        else:
            self._stalled_for += elapsed
        if "running" in statuses and not _STATUS_SHOWS_SLEEP:
            is_waiting = self._stalled_for > _STALLED_SECONDS
        else:
            # Waiting for the disk is the machine's doing.
            is_waiting = statuses.isdisjoint(["running", "disk-sleep"])
        if is_waiting and counts_waiting:
            self._waiting += elapsed

    def _measure(self) -> set[str]:
        """Read the processor times, and return the status of every thread."""
        import psutil

        statuses, all_busy = set(), 0.0
        for pid in process_group(self._pid):
            with suppress(psutil.Error):
                times = psutil.Process(pid).cpu_times()
                # When a process ends, its time is added to that of its parent's children.
                all_busy += times.user + times.system + times.children_user + times.children_system
                if pid == self._pid:
                    self.busy = times.user + times.system
                statuses |= _statuses(pid)
        self._all_busy = max(self._all_busy, all_busy)
        return statuses


def has_busy_child() -> bool:
    """Return whether a process that ours has started is working, or is waiting for its turn to."""
    import psutil

    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "running" in _statuses(child.pid):
                return True
    return False


def _statuses(pid: int) -> set[str]:
    """Return the status of each of the process's threads, or else that of the whole process."""
    import psutil

    process = psutil.Process(pid)
    if not _STATUS_SHOWS_SLEEP:
        return {process.status()}
    statuses: set[str] = set()
    for thread in process.threads():
        with suppress(psutil.Error):
            statuses.add(psutil.Process(thread.id).status())
    return statuses
