"""Letting `multiprocessing` work in a confined process.

It keeps its locks and shared values in /dev/shm. Confined code may not use that folder, as what one
runner left there could be read by the next. So here they are given memory that has no name.
"""

import mmap
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_SEMAPHORE_BYTES = 64


def let_pools_work() -> None:
    """Adapt each part of `multiprocessing` when it is imported. Most work never imports it."""
    sys.meta_path.insert(0, _Adapter())


class _Adapter:
    """Python asks this about each module that it is about to import."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name not in _ADAPTATIONS:
            return None
        spec: Any = PathFinder.find_spec(name, path)
        run_module = spec.loader.exec_module

        def run_and_adapt(module: ModuleType) -> None:
            run_module(module)
            _ADAPTATIONS[name](module)

        spec.loader.exec_module = run_and_adapt
        return spec  # type: ignore[no-any-return]


def _fork_by_default(context: Any) -> None:
    """Since Python 3.14, the default way to start a process needs a socket, which is refused."""
    # set_start_method() would make the student's own call of it fail.
    context._default_context._default_context = context._concrete_contexts["fork"]


def _share_values_in_temporary_files(heap: Any) -> None:
    heap.Arena._dir_candidates = []


def _use_nameless_locks(synchronize: Any) -> None:
    import ctypes

    inner: Any = import_module("_multiprocessing")
    named_lock, memories = inner.SemLock, []

    def nameless_lock(kind: int, value: int, most: int, name: str, unlink: bool) -> Any:
        # A forked process shares this memory. It must last as long as any lock that is in it.
        memories.append(mmap.mmap(-1, _SEMAPHORE_BYTES))
        address = ctypes.addressof(ctypes.c_char.from_buffer(memories[-1]))
        ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), True, value)
        return named_lock._rebuild(address, kind, most, None)

    inner.SemLock = nameless_lock


_ADAPTATIONS = {
    "multiprocessing.context": _fork_by_default,
    "multiprocessing.heap": _share_values_in_temporary_files,
    "multiprocessing.synchronize": _use_nameless_locks,
}
