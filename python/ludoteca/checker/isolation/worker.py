"""The process in which one submission runs. Its job and its answer are files in its folder."""

import json
import os
import pkgutil
import sys
from contextlib import suppress
from pathlib import Path

from ludoteca.checker.guard import silence
from ludoteca.checker.isolation.beacon import BeaconGuard
from ludoteca.checker.isolation.family import MEMORY_BYTES
from ludoteca.errors import LudotecaError
from ludoteca.messages import Words

_FILE_BYTES = 100 << 20
# Only for a worker whose parent has died; the parent's own limits are much shorter.
_PROCESSOR_SECONDS = 300


def main(folder: Path) -> None:
    """Do the job, write the answer, and end at once."""
    job = json.loads((folder / "job").read_text(encoding="utf-8"))
    _limit_resources()
    guard, words = BeaconGuard(folder / "beacon", job["fatal"]), Words(job["lang"])
    task = pkgutil.resolve_name(job["task"])
    with silence():
        try:
            answer = {"value": task(Path(job["path"]), guard, words, **job["options"])}
        except LudotecaError as error:
            answer = {"failure": error.message(words.lang)}
        except OSError as error:
            answer = {"failure": words("file_failed", path=job["path"], cause=error.strerror)}
        (folder / "answer").write_text(json.dumps(answer), encoding="utf-8")
        # The student's threads and exit handlers must not keep us.
        os._exit(0)


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, limit in [
            (resource.RLIMIT_AS, MEMORY_BYTES),
            (resource.RLIMIT_FSIZE, _FILE_BYTES),
            (resource.RLIMIT_CPU, _PROCESSOR_SECONDS),
            (resource.RLIMIT_CORE, 0),
        ]:
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))
