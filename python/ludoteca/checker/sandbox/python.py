"""Starting another Python, with none of the user's private settings."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import IO

from ludoteca.checker.sandbox.process_tree import MEMORY_BYTES, ProcessTree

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
    return kept | _SET_VARIABLES


class OtherPython(ProcessTree):
    """A new Python that calls `main()` in one of our modules, with this file as its input."""

    def __init__(self, module: str, file: IO[bytes] | int) -> None:
        python, variables = sys.executable, environment()
        if sys.platform == "win32":
            # A virtual environment's python.exe only starts the real one, whose time we measure.
            python = getattr(sys, "_base_executable", python)
            variables["__PYVENV_LAUNCHER__"] = sys.executable
        code = f"import sys; sys.path.append(sys.argv.pop()); import {module}; {module}.main()"
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        super().__init__(
            [python, "-B", "-P", "-c", code, str(Path(__file__).parents[3])],
            MEMORY_BYTES,
            env=variables,
            stdin=file,
            stdout=subprocess.DEVNULL,
            stderr=self._log,
        )

    def log(self) -> str:
        """Return what it has printed on standard error."""
        if self._log.closed:
            return ""
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def end(self) -> None:
        """End it, and all that it has started."""
        super().end()
        self._log.close()
