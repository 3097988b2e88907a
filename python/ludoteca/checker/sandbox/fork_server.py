"""A process that does once what every worker needs, and then forks a worker for each order.

Starting Python and working out the right answers takes longer than judging one student. The user's
own process cannot be forked instead, as it may have threads, and it holds their secrets.
"""

import gc
import os
import pickle
import signal
import socket
import sys
import traceback
from contextlib import suppress
from typing import NamedTuple, NoReturn

from ludoteca.checker.sandbox import worker
from ludoteca.checker.sandbox.launcher import Preparation

assert sys.platform != "win32"

LONGEST_MESSAGE = 100_000


class StartWorker(NamedTuple):
    """A request that comes with a channel's descriptor. The reply is a pid, or an OSError."""

    preparations: list[Preparation]


class EndWorker(NamedTuple):
    """A request to end a worker, and all that it has started."""

    pid: int


def main() -> NoReturn:
    """Serve the requests on standard input until it is closed, as it is if our parent dies."""
    connection = socket.socket(fileno=0)
    workers: set[int] = set()
    try:
        while _serve_one(connection, workers):
            pass
    except BaseException:
        traceback.print_exc()
    for pid in workers:
        kill_group(pid)
    os._exit(0)


def kill_group(pid: int) -> None:
    """End every process in the group that this one leads."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)


def _serve_one(connection: socket.socket, workers: set[int]) -> bool:
    """Answer one request. Return False if there will be no more."""
    message, descriptors, _, _ = socket.recv_fds(connection, LONGEST_MESSAGE, 1)
    if not message:
        return False
    reply: int | OSError = 0
    match pickle.loads(message):
        case StartWorker(preparations):
            _prepare(preparations)
            try:
                reply = _fork_worker(descriptors[0])
                workers.add(reply)
            except OSError as error:
                reply = error
            os.close(descriptors[0])
        case EndWorker(pid):
            workers.remove(pid)
            kill_group(pid)
            os.waitpid(pid, 0)
    connection.send(pickle.dumps(reply))
    return True


def _prepare(preparations: list[Preparation]) -> None:
    for prepare in preparations:
        # If one fails, each worker will meet the same error, and report it.
        with suppress(Exception, SystemExit):
            prepare()
    if preparations:
        # Otherwise each worker would copy all of this memory, as its garbage collector visits it.
        gc.collect()
        gc.freeze()


def _fork_worker(channel: int) -> int:
    pid = os.fork()
    if pid == 0:
        try:
            os.setpgid(0, 0)
            # The channel takes the place of the connection, which is not for the worker to use.
            os.dup2(channel, 0)
            os.close(channel)
            worker.main(is_forked=True)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    # Both sides make the group, so that it exists whichever of them runs first.
    with suppress(OSError):
        os.setpgid(pid, pid)
    return pid
