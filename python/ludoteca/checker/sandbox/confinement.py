"""Deciding what a runner may still reach. `confine.py` asks the kernel to keep it from all else."""

import json
import os
import sys
import sysconfig
from collections.abc import Collection, Iterable
from contextlib import suppress
from enum import Flag
from functools import cache
from pathlib import Path

from ludoteca import _core
from ludoteca.checker.sandbox.python import PACKAGES_FOLDER, module_folders, output_of
from ludoteca.checker.sandbox.transport import Access
from ludoteca.checker.sandbox.workspace import Folders
from ludoteca_runner.denials import Reach, is_within

# No kernel has this version, so we get all that the kernel has. Tests lower it to try older ones.
LANDLOCK_VERSION = 1000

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
    *("/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu"),
    *("/dev/random", "/dev/urandom", "/sys/fs/cgroup"),
)
_WRITABLE_DEVICES = ("/dev/null", "/dev/zero")


class Protection(Flag):
    """What the kernel guards. SYSTEM_CALLS are the ways to the network and to other programs."""

    NONE = 0
    FILES = 1
    SYSTEM_CALLS = 2
    FULL = FILES | SYSTEM_CALLS


def protection_of(guards_files: bool, guards_system_calls: bool) -> Protection:
    """Return the protection that has these parts."""
    protection = Protection.FILES if guards_files else Protection.NONE
    return protection | Protection.SYSTEM_CALLS if guards_system_calls else protection


def kernel_protection() -> Protection:
    """Return what this kernel can enforce, by confining a process that then does nothing."""
    if sys.platform != "linux":
        return Protection.NONE
    _, _, enforced = json.loads(output_of(confining_command(Reach([], [], []), [])))
    return protection_of(*enforced)


def reach_of(folders: Folders, access: Access, private: Collection[str]) -> Reach:
    """Return what a runner may use: its own folders, Python, and the system's libraries.

    It may also read the files that `access` names, and the folders of modules that the user added,
    as with PYTHONPATH, except those that hold one of the `private` paths.
    """
    libraries = filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep))
    added = _real([*module_folders(), *libraries, *access.files])
    readable = [folder for folder in added if not any(is_within(path, folder) for path in private)]
    # Many programs put ".." on sys.path. That folder holds only the working folder.
    readable += [os.path.realpath(folders.working.parent), *_always_readable()]
    reach = Reach([], _real([*folders, *_WRITABLE_DEVICES]), _real([PACKAGES_FOLDER]))
    engines = os.path.realpath(PACKAGES_FOLDER / "ludoteca")
    for path in dict.fromkeys(readable):
        if access.has_engines:
            reach.readable.append(path)
        else:
            _allow_all_but(engines, path, reach)
    return reach


def confining_command(reach: Reach, command: list[str]) -> list[str]:
    """Return a command that confines itself to the reach, and then runs this one."""
    script = [sys.executable, "-B", "-P", "-S", str(Path(__file__).with_name("confine.py"))]
    # An empty argument ends each list.
    paths = ["/proc/self", *reach.readable, "", *reach.writable, "", *reach.listable, ""]
    return [*script, _core.__file__, str(LANDLOCK_VERSION), *paths, *command]


def _allow_all_but(hidden: str, path: str, reach: Reach) -> None:
    """Add the path to the reach, without the `hidden` folder if that is inside it.

    The kernel can only allow a whole folder. So we allow each of the hidden one's neighbours.
    """
    if not is_within(hidden, path):
        if not is_within(path, hidden):
            reach.readable.append(path)
    elif path != hidden:
        reach.listable.append(path)
        with suppress(OSError), os.scandir(path) as entries:
            for entry in entries:
                if not entry.is_symlink():
                    _allow_all_but(hidden, entry.path, reach)


@cache
def _always_readable() -> list[str]:
    """Return the system's files, and Python's. The rest of Python's prefix may hold anything."""
    folders = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")]
    for prefix in {sys.prefix, sys.base_prefix}:
        folders += [f"{prefix}/{name}" for name in ("bin", "lib", "lib64", "share", "pyvenv.cfg")]
    folders += [f"{PACKAGES_FOLDER}/ludoteca", f"{PACKAGES_FOLDER}/ludoteca_runner"]
    return _real([*_SYSTEM_FOLDERS, *_SYSTEM_FILES, *folders])


def _real(paths: Iterable[str | Path]) -> list[str]:
    return [os.path.realpath(path) for path in paths]
