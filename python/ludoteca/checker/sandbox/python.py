"""Starting another Python, with none of the user's private settings."""

import os
import subprocess
import sys
import tempfile
from ast import literal_eval
from contextlib import suppress
from functools import cache
from pathlib import Path

from ludoteca.checker.sandbox.process_tree import ProcessTree
from ludoteca.checker.sandbox.transport import NoRunnerError
from ludoteca_runner.process import MEMORY_BYTES

# This folder holds both `ludoteca` and `ludoteca_runner`.
PACKAGES_FOLDER = Path(__file__).parents[3]

_LONGEST_COMMAND = 600

# Python and its libraries need these to start and to find their files. Others may hold secrets.
_KEPT_VARIABLES = (
    *("PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "PYTHONNOUSERSITE", "PYTHONUTF8"),
    *("SYSTEMROOT", "COMSPEC", "PATHEXT", "APPDATA", "USERPROFILE"),
)
# No window opens, a maths library's threads do not use up the memory, and sets keep their order.
_SET_VARIABLES = {
    "MPLBACKEND": "agg",
    "SDL_VIDEODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
}


def environment() -> dict[str, str]:
    """Return the environment variables that the other Python gets."""
    kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    if sys.platform == "win32":
        kept["__PYVENV_LAUNCHER__"] = sys.executable
    return kept | _SET_VARIABLES


def command_to_call(module: str) -> list[str]:
    """Return a command that calls `main()` in one of our modules."""
    python = sys.executable
    if sys.platform == "win32":
        # A virtual environment's python.exe only starts the real one, whose time we measure.
        python = getattr(sys, "_base_executable", python)
    code = f"import sys; sys.path.append(sys.argv.pop(1)); import {module}; {module}.main()"
    return [python, "-B", "-P", "-c", code, str(PACKAGES_FOLDER)]


def module_folders() -> list[str]:
    """Return the folders in which a new Python looks for modules. Ours has others, such as "."."""
    return _module_folders(sys.executable, tuple(environment().items()))


@cache
def _module_folders(python: str, variables: object) -> list[str]:
    """The `variables` are here so that we ask again if the user changes them."""
    code = "import sys; print(ascii(sys.path))"
    folders: list[str] = literal_eval(output_of([python, "-B", "-P", "-c", code]).splitlines()[-1])
    return folders


def output_of(command: list[str]) -> str:
    """Run a command of our own, and return what it prints."""
    try:
        done = subprocess.run(
            command, env=environment(), input=b"", capture_output=True, timeout=_LONGEST_COMMAND
        )
    except subprocess.TimeoutExpired as error:
        raise NoRunnerError(str(error)) from None
    if done.returncode != 0:
        raise NoRunnerError(done.stderr.decode(errors="replace"))
    return done.stdout.decode(errors="replace")


class OtherPython(ProcessTree):
    """A new Python, with a pipe to it and a pipe from it. It ends when our own process does."""

    def __init__(self, command: list[str], variables: dict[str, str]) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        pipe = subprocess.PIPE
        super().__init__(
            command,
            MEMORY_BYTES,
            env=environment() | variables,
            stdin=pipe,
            stdout=pipe,
            stderr=self._log,
        )
        self._keeper = None
        # On Windows, the job object does the keeper's work.
        if sys.platform != "win32":
            # This shell waits for its input to close, as it does even if we are ended by `kill -9`.
            script = f"read nothing; kill -s KILL -- -{self.pid}"
            self._keeper = ProcessTree(["/bin/sh", "-c", script], stdin=pipe, stderr=self._log)

    def send(self, data: bytes) -> None:
        """Write to its standard input."""
        assert self.stdin is not None
        self.stdin.write(data)
        self.stdin.flush()

    def read_line(self, most_bytes: int) -> bytes:
        """Wait for a line of its standard output. The line is empty once the process has ended."""
        assert self.stdout is not None
        return self.stdout.readline(most_bytes)

    def log(self) -> str:
        """Return what it has printed on standard error."""
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def end(self) -> None:
        """End it, and all that it has started."""
        super().end()
        files = [self._log, self.stdin, self.stdout]
        if self._keeper:
            self._keeper.end()
            files.append(self._keeper.stdin)
        for file in filter(None, files):
            # Closing a pipe fails if it still holds something to send.
            with suppress(OSError):
                file.close()
