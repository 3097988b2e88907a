"""Lending this process to a student's code, and putting back what that code changes.

This undoes what homework does by habit or by mistake. It cannot stop code that means harm.
"""

import gc
import importlib
import linecache
import os
import random
import sys
import warnings
from collections.abc import Iterator, MutableMapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from ludoteca_runner.origins import is_library

_ALWAYS_SHARED = {*sys.stdlib_module_names, "ludoteca", "ludoteca_runner"}


@contextmanager
def borrowed_process() -> Iterator[None]:
    """Hide the user's own modules, as a new Python has none. Put all back after the block."""
    # The stack undoes things in the opposite order.
    with ExitStack() as stack:
        stack.callback(importlib.invalidate_caches)
        stack.callback(os.chdir, Path.cwd())
        stack.callback(random.setstate, random.getstate())
        stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        stack.callback(sys.set_int_max_str_digits, sys.get_int_max_str_digits())
        stack.callback(gc.enable if gc.isenabled() else gc.disable)
        stack.callback(sys.settrace, sys.gettrace())
        stack.enter_context(warnings.catch_warnings())
        for items in (sys.path, sys.meta_path, sys.path_hooks, sys.argv):
            stack.callback(_refill_list, items, list(items))
        for mapping in (os.environ, sys.path_importer_cache, linecache.cache):
            stack.callback(_refill_mapping, mapping, dict(mapping))

        sys.path[:] = [folder for folder in sys.path if Path(folder).absolute() != Path.cwd()]
        folders = {Path(folder) for folder in sys.path}
        stack.callback(_restore_modules, dict(sys.modules), folders)
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] in _ALWAYS_SHARED and isinstance(module, ModuleType):
                stack.callback(_restore_names, vars(module), dict(vars(module)))
        for name in _private_modules(folders):
            # Those with no file, such as Pyodide's `js`, could not be imported again.
            if name != "__main__" and _file_of(name):
                del sys.modules[name]
        yield


def _refill_list(items: list[Any], before: list[Any]) -> None:
    items[:] = before


def _refill_mapping(mapping: MutableMapping[Any, Any], before: dict[Any, Any]) -> None:
    for key in set(mapping) - set(before):
        del mapping[key]
    mapping.update(before)


def _restore_names(scope: dict[str, Any], before: dict[str, Any]) -> None:
    """Give a module its names back. A package keeps the modules that were loaded into it."""
    # This comes first, as the lines below may need built-in functions that were replaced.
    scope.update(before)
    for name in scope.keys() - before.keys():
        if not isinstance(scope[name], ModuleType):
            del scope[name]


def _restore_modules(before: dict[str, ModuleType], folders: set[Path]) -> None:
    """Forget the student's own modules. Libraries stay, as some cannot be loaded twice."""
    for name in _private_modules(folders):
        del sys.modules[name]
    sys.modules.update(before)


def _private_modules(folders: set[Path]) -> list[str]:
    """Return the names of the loaded modules that a new Python would not find in these folders."""
    packages = {name.partition(".")[0] for name in sys.modules}
    private = {name for name in packages - _ALWAYS_SHARED if not _is_installed(name, folders)}
    return [name for name in sys.modules if name.partition(".")[0] in private]


def _is_installed(name: str, folders: set[Path]) -> bool:
    file = _file_of(name)
    if file is None:
        # A package that has no __init__.py has only its folders.
        return any(is_library(folder) for folder in _names_in(name).get("__path__", []))
    place = file.parent if file.stem == "__init__" else file
    is_on_the_path = place.parent in folders and place.name.partition(".")[0] == name
    return is_on_the_path or is_library(str(file))


def _file_of(name: str) -> Path | None:
    file = _names_in(name).get("__file__")
    return Path(file) if isinstance(file, str) else None


def _names_in(name: str) -> dict[str, Any]:
    module = sys.modules.get(name)
    return vars(module) if isinstance(module, ModuleType) else {}
