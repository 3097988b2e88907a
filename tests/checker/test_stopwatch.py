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
        (True, "stopped", 0, 10),
        (False, "running", 0, 9),
        (False, "running", 0.05, 0),
        (False, "stopped", 0, 10),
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


@pytest.mark.parametrize("helper", ["process", "thread"])
def test_waiting_for_a_helper_that_the_machine_holds_up_costs_nothing(monkeypatch, helper):
    now, no_time = 0.0, SimpleNamespace(user=0, system=0, children_user=0, children_system=0)
    threads = {1: [1, 2]} if helper == "thread" else {1: [1], 2: [2]}

    def process(pid):
        return SimpleNamespace(
            status=lambda: "sleeping" if pid == 1 else "running",
            threads=lambda: [SimpleNamespace(id=id) for id in threads[pid]],
            cpu_times=lambda: no_time,
        )

    monkeypatch.setattr(psutil, "Process", process)
    monkeypatch.setattr(stopwatch, "process_group", lambda pid: list(threads))
    monkeypatch.setattr(stopwatch, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(stopwatch, "_STATUS_SHOWS_SLEEP", True)
    watch = stopwatch.Stopwatch(1)
    for _ in range(100):
        now += 0.1
        watch.tick()
    assert watch.total == 0
