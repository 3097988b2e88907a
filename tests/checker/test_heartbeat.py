"""What the supervisor sees of a worker that is in the middle of reporting a step."""

from contextlib import closing

import pytest

from ludoteca.checker.sandbox.channel import STARTING, Channel

STEPS = """
import os
from ludoteca.checker.sandbox.channel import Channel
# On Windows, mmap takes descriptor 0 to mean no file at all.
channel = Channel(os.fdopen(os.dup(0), "r+b"))
for number in range(300_000):
    channel.report_step(1, number, 60.0)
"""


@pytest.mark.slow
def test_a_step_is_never_seen_without_its_time_allowance(spawn):
    with closing(Channel.holding(b"")) as channel:
        worker, allowances = spawn("-c", STEPS, stdin=channel.file), set()
        while worker.poll() is None:
            allowances.add(channel.step().seconds)
    assert allowances == {STARTING.seconds, 60.0}
