"""A script that confines its own process, and then becomes the runner.

Confinement lasts across `exec`. Our engines, which this needs in order to ask for it, do not.
It runs once for every runner, so it imports as little as it can, and not the package `ludoteca`.
"""

import os
import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec


def main() -> None:
    """Confine this process, say what the kernel enforces, and run the command if there is one.

    `confinement.confining_command` writes the arguments.
    """
    core_file, landlock_version, *rest = sys.argv[1:]
    lists: list[list[str]] = [[]]
    for argument in rest:
        if argument:
            lists[-1].append(argument)
        else:
            lists.append([])
    readable, writable, listable, command = lists

    loader = ExtensionFileLoader("ludoteca._core", core_file)
    core = loader.create_module(ModuleSpec(loader.name, loader, origin=core_file))
    loader.exec_module(core)
    files, system_calls = core.confine(readable, writable, listable, int(landlock_version))
    print(f'["done", "confined", [{files:d}, {system_calls:d}]]', flush=True)
    if command:
        if files:
            # Libraries keep their settings and caches at home, which is now out of reach.
            os.environ["HOME"] = os.environ["TMPDIR"]
        os.execv(command[0], command)


if __name__ == "__main__":
    main()
