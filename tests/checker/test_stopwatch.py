"""Telling a process that waits from one that a busy machine holds up, as each system reports it."""

from types import SimpleNamespace

import psutil
import pytest

from ludoteca.checker.sandbox import stopwatch


def stopwatch_on(monkeypatch, pids, process, clock, shows_sleep):
    monkeypatch.setattr(stopwatch, "process_group", lambda pid: pids)
    monkeypatch.setattr(psutil, "Process", process)
    monkeypatch.setattr(stopwatch, "time", SimpleNamespace(monotonic=clock))
    monkeypatch.setattr(stopwatch, "_STATUS_SHOWS_SLEEP", shows_sleep)
    return stopwatch.Stopwatch(1)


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
    watch = stopwatch_on(monkeypatch, [1], lambda pid: process, lambda: now, shows_sleep)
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

    watch = stopwatch_on(monkeypatch, list(threads), process, lambda: now, shows_sleep=True)
    for _ in range(100):
        now += 0.1
        watch.tick()
    assert watch.total == 0
