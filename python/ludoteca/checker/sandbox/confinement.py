"""Deciding what a worker may still reach, and asking the kernel to keep it from all else."""

import os
import sys
import sysconfig
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import Flag
from importlib import import_module

from ludoteca._core import confine as confine_thread

# Programs, libraries, time zones and fonts. NixOS keeps all of those under /nix/store.
_SYSTEM_FOLDERS = (
    *("/bin", "/lib", "/lib32", "/lib64", "/nix/store"),
    *("/usr/bin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/share"),
    *("/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/share"),
)
# Libraries read these to learn about the machine. They hold nobody's work, and no password.
_SYSTEM_FILES = (
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/timezone", "/etc/mime.types", "/etc/os-release"),
    *("/etc/passwd", "/etc/group", "/etc/nsswitch.conf", "/etc/locale.alias", "/etc/terminfo"),
    *("/etc/fonts", "/var/cache/fontconfig", "/etc/ssl/openssl.cnf", "/etc/matplotlibrc"),
    *("/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu"),
    *("/dev/random", "/dev/urandom", "/sys/fs/cgroup"),
)
_WRITABLE_DEVICES = ("/dev/null", "/dev/zero")
# multiprocessing keeps its locks here.
_SHARED_MEMORY = "/dev/shm"
# The checker goes on loading parts of these, wherever they are installed.
_OUR_PACKAGES = ("ludoteca", "chardet")


class Protection(Flag):
    """What the kernel guards. SYSTEM_CALLS are the ways to the network and to other programs."""

    NONE = 0
    FILES = 1
    SYSTEM_CALLS = 2
    FULL = FILES | SYSTEM_CALLS


@dataclass(frozen=True)
class Reach:
    """The files and folders that a confined worker may use, with all that is inside them."""

    readable: list[str]
    writable: list[str]
    unlisted: list[str]
    """Folders in which it may make and use files, but not see which files there are."""

    def allows(self, real_path: str, *, writing: bool) -> bool:
        """Return whether the kernel will let the worker use this path, which holds no links."""
        folders = [*self.writable, *self.unlisted, *([] if writing else self.readable)]
        return any(_is_within(real_path, folder) for folder in folders)


def confine(
    *,
    own_folders: Iterable[str],
    also_readable: Iterable[str],
    private: Collection[str],
    landlock_version: int,
) -> tuple[Reach, Protection]:
    """Confine this process for good. Call this before it starts any thread.

    It keeps its own folders, Python, and the system's libraries. It may read the paths in
    `also_readable`, and the folders of modules that the user added, as with PYTHONPATH, except
    those that hold one of the `private` paths.
    """

    def holds_nothing_private(folder: str) -> bool:
        real_folder = os.path.realpath(folder)
        return not any(_is_within(path, real_folder) for path in private)

    python = _python_folders()
    sys.path[:] = [path for path in sys.path if path in python or holds_nothing_private(path)]
    libraries = filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep))
    readable = [*_SYSTEM_FOLDERS, *_SYSTEM_FILES, *python, *sys.path]
    reach = Reach(
        readable=_real([*readable, *filter(holds_nothing_private, [*libraries, *also_readable])]),
        writable=_real([*own_folders, *_WRITABLE_DEVICES]),
        unlisted=_real(filter(holds_nothing_private, [_SHARED_MEMORY])),
    )
    files, calls = confine_thread(reach.readable, reach.writable, reach.unlisted, landlock_version)
    protection = Protection.FILES if files else Protection.NONE
    if calls:
        protection |= Protection.SYSTEM_CALLS
    return reach, protection


def _python_folders() -> list[str]:
    """Return where Python and its packages are. The rest of a prefix may hold anything."""
    folders = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")]
    for prefix in {sys.prefix, sys.base_prefix}:
        folders += [f"{prefix}/{name}" for name in ("bin", "lib", "lib64", "share", "pyvenv.cfg")]
    for package in _OUR_PACKAGES:
        folders += import_module(package).__path__
    return folders


def _real(paths: Iterable[str]) -> list[str]:
    return [os.path.realpath(path) for path in paths]


def _is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)
