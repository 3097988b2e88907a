"""Pickling a teacher's function, with all that it uses and with nothing else from their file.

A plain pickle holds only a function's name, and the runner cannot open the file that defines it.
`ludoteca_runner.helpers` makes the function again.
"""

import io
import marshal
import pickle
import sys
from functools import cache
from importlib import import_module
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from ludoteca_runner.helpers import fill_function, new_function
from ludoteca_runner.inspecting import is_ours, names_used
from ludoteca_runner.origins import is_library

_CachedFunction = type(cache(len))


class SentFunction(NamedTuple):
    """A function as a `pickle`, and each of the teacher's `functions` that is in it."""

    pickle: bytes
    functions: list[FunctionType]


def to_send(function: object) -> SentFunction:
    """Return the function, ready to send. Raise an error if it uses a teacher's own class."""
    # Each function that we meet may use more of a module's names, so we go round until none does.
    names: set[str] = set()
    while True:
        pickler = _Pickler(names)
        pickler.dump(function)
        used = {name for sent in pickler.functions for name in names_used(sent)}
        if used <= names:
            return SentFunction(pickler.file.getvalue(), pickler.functions)
        names |= used


class _Pickler(pickle.Pickler):
    """Of a teacher's module, which may hold all their solutions, it takes only these `names`."""

    def __init__(self, names: set[str]) -> None:
        self.file = io.BytesIO()
        self.functions: list[FunctionType] = []
        self._names = names
        super().__init__(self.file)

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType):
            if is_ours(value) or _is_installed(value):
                return import_module, (value.__name__,)
            return SimpleNamespace, (), _values_of(sorted(self._names), vars(value))
        if isinstance(value, _CachedFunction):
            return cache, (value.__wrapped__,)
        if not isinstance(value, FunctionType) or not _is_the_teachers(value):
            return NotImplemented
        self.functions.append(value)
        values = {
            "globals": _values_of(names_used(value), value.__globals__),
            "defaults": value.__defaults__,
            "named_defaults": value.__kwdefaults__,
            "cells": [cell.cell_contents for cell in value.__closure__ or ()],
        }
        return new_function, (marshal.dumps(value.__code__),), values, None, None, fill_function


def _is_installed(module: ModuleType) -> bool:
    file = vars(module).get("__file__")
    return module.__name__.partition(".")[0] in sys.stdlib_module_names or is_library(str(file))


def _is_the_teachers(function: FunctionType) -> bool:
    is_the_runners = function in (new_function, fill_function)
    return not (is_the_runners or is_ours(function) or is_library(function.__code__.co_filename))


def _values_of(names: list[str], scope: dict[str, Any]) -> dict[str, Any]:
    return {name: scope[name] for name in names if name in scope}
