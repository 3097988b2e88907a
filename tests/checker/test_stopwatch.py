"""Telling a process that waits from one that a busy machine holds up, as each system reports it."""

from types import SimpleNamespace

import psutil
import pytest

from ludoteca.checker.sandbox import stopwatch


@pytest.mark.parametrize(
    ("shows_sleep", "status", "share_of_a_core", "waiting"),
    [
        (True, "sleeping", 0, 10),
        (True, "running", 0.001, 0),
        (True, "stopped", 0, 0),
        (False, "running", 0, 9),
        (False, "running", 0.05, 0),
        (False, "stopped", 0, 0),
    ],
)
def test_ten_seconds_of_a_process(monkeypatch, shows_sleep, status, share_of_a_core, waiting):
    now = 0.0
    process = SimpleNamespace(
        status=lambda: status,
        threads=lambda: [SimpleNamespace(id=1)],
        cpu_times=lambda: SimpleNamespace(
            user=now * share_of_a_core, system=0, children_user=0, children_system=0
        ),
    )
    monkeypatch.setattr(stopwatch, "process_group", lambda pid: [pid])
    monkeypatch.setattr(psutil, "Process", lambda pid: process)
    monkeypatch.setattr(stopwatch, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(stopwatch, "_STATUS_SHOWS_SLEEP", shows_sleep)
    watch = stopwatch.Stopwatch(1)
    for _ in range(1000):
        now += 0.01
        watch.tick()
    waited = watch.total - watch.busy
    assert (watch.busy, waited) == pytest.approx((10 * share_of_a_core, waiting), abs=0.05)
