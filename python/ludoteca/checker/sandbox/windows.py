"""Windows's job objects, which Python's library does not wrap."""

import ctypes
import sys
from ctypes import c_int64, c_size_t, c_uint32, c_void_p

assert sys.platform == "win32"

SUSPENDED = 0x4
_EXTENDED_LIMITS = 9
_LIMIT_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x100, 0x400, 0x2000
_MAY_TERMINATE, _MAY_SET_QUOTA, _MAY_RESUME = 0x1, 0x100, 0x800

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = c_void_p
_native = ctypes.WinDLL("ntdll")


class _BasicLimits(ctypes.Structure):
    """JOBOBJECT_BASIC_LIMIT_INFORMATION."""

    _fields_ = (
        ("times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("priorities", c_uint32 * 2),
    )


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", c_int64 * 6),
        ("process_memory", c_size_t),
        ("other_memory", c_size_t * 3),
    )


class JobObject:
    """Takes in a suspended process and lets it run. If `memory_bytes` is 0, there is no limit."""

    def __init__(self, pid: int, memory_bytes: int) -> None:
        self._handle = c_void_p(_checked(_kernel.CreateJobObjectW(None, None)))
        flags = _KILL_ON_CLOSE | _NO_CRASH_DIALOG | (_LIMIT_MEMORY if memory_bytes else 0)
        limits = _Limits(_BasicLimits(flags=flags), process_memory=memory_bytes)
        _checked(
            _kernel.SetInformationJobObject(
                self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
        )
        rights = _MAY_TERMINATE | _MAY_SET_QUOTA | _MAY_RESUME
        process = c_void_p(_checked(_kernel.OpenProcess(rights, False, pid)))
        try:
            _checked(_kernel.AssignProcessToJobObject(self._handle, process))
            # ResumeThread needs the thread's handle, which Popen does not keep.
            if status := _native.NtResumeProcess(process):
                raise ctypes.WinError(_native.RtlNtStatusToDosError(status))
        finally:
            _kernel.CloseHandle(process)

    def close(self) -> None:
        """End every process in the job. Windows also does this when our own process ends."""
        if self._handle:
            _kernel.CloseHandle(self._handle)
            self._handle = c_void_p()


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
