"""Starting workers quickly on Linux, by asking a fork server for them."""

import atexit
import os
import pickle
import select
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from subprocess import TimeoutExpired

from ludoteca.checker.sandbox import fork_server
from ludoteca.checker.sandbox.channel import Channel
from ludoteca.checker.sandbox.launcher import Launcher, NoWorkerError, Preparation, Worker
from ludoteca.checker.sandbox.python import OtherPython, environment

assert sys.platform == "linux"


class ForkingLauncher(Launcher):
    """Keeps a fork server, which it starts when a worker is needed. Threads may share it."""

    def __init__(self) -> None:
        # There is a server for each Python and environment, in case the user changes them.
        self._servers: dict[str, _Server] = {}
        self._preparations: list[Preparation] = []
        self._lock = threading.Lock()

    def prepare_later(self, preparation: Preparation) -> None:
        """Have the server call this before it forks the next worker, unless it has done so."""
        with self._lock:
            if preparation not in self._preparations:
                self._preparations.append(preparation)

    @contextmanager
    def start(self, channel: Channel) -> Iterator[Worker]:
        """Start a worker on the channel's order. End it, and all it started, after the block."""
        with self._lock:
            server = self._running_server()
            request = fork_server.StartWorker(self._preparations[server.prepared :])
            server.prepared = len(self._preparations)
            pid = server.ask(request, channel.file.fileno())
        try:
            with closing(_ExitWatch(pid)) as watch:
                yield Worker(
                    pid, watch.ends_within, server.process.log, lambda: not server.is_running()
                )
        finally:
            with self._lock:
                try:
                    server.ask(fork_server.EndWorker(pid))
                except NoWorkerError:
                    fork_server.kill_group(pid)

    def close(self) -> None:
        """End the server and its workers."""
        while self._servers:
            _, server = self._servers.popitem()
            server.close()

    def forget_servers(self) -> None:
        """Call this in a forked copy of our process, which must leave our servers to us."""
        for server in self._servers.values():
            server.connection.close()
        self._servers, self._lock = {}, threading.Lock()

    def _running_server(self) -> "_Server":
        key = f"{sys.executable} {environment()}"
        if key in self._servers and not self._servers[key].is_running():
            self._servers.pop(key).close()
        if key not in self._servers:
            self._servers[key] = _Server()
        return self._servers[key]


class _Server:
    """A running fork server, and our end of the connection to it."""

    def __init__(self) -> None:
        self.connection, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self.connection.settimeout(None)
        with theirs:
            theirs.settimeout(None)
            self.process = OtherPython(fork_server.__name__, theirs.fileno())
        # How many of the launcher's preparations it has been sent.
        self.prepared = 0

    def is_running(self) -> bool:
        return self.connection.fileno() != -1 and self.process.poll() is None

    def ask(self, request: object, *descriptors: int) -> int:
        try:
            socket.send_fds(self.connection, [pickle.dumps(request)], descriptors)
            reply: int | OSError = pickle.loads(self.connection.recv(fork_server.LONGEST_MESSAGE))
        except (OSError, EOFError):
            self.connection.close()
            raise NoWorkerError(self.process.log()) from None
        except BaseException:
            # After Ctrl-C, this request's reply would be taken for that of the next one.
            self.connection.close()
            raise
        if isinstance(reply, OSError):
            raise reply
        return reply

    def close(self) -> None:
        self.connection.close()
        with suppress(TimeoutExpired):
            self.process.wait(timeout=1)
        self.process.end()


class _ExitWatch:
    """Waits for the end of a process that is not our own child."""

    def __init__(self, pid: int) -> None:
        self._pid, self._poll = pid, select.poll()
        self._descriptor: int | None = None
        # This wakes us the moment that the process ends. Old kernels and some containers lack it.
        with suppress(OSError, AttributeError):
            self._descriptor = os.pidfd_open(pid)
            self._poll.register(self._descriptor, select.POLLIN)

    def ends_within(self, seconds: float) -> bool:
        import psutil

        if self._poll.poll(seconds * 1000):
            return True
        try:
            return self._descriptor is None and psutil.Process(self._pid).status() == "zombie"
        except psutil.NoSuchProcess:
            return True

    def close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)


# One server lasts as long as our process, so that checks in a loop start quickly too.
SHARED = ForkingLauncher()
atexit.register(SHARED.close)
os.register_at_fork(after_in_child=SHARED.forget_servers)
