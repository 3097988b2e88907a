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
from typing import Any

from ludoteca_runner.helpers import fill_function, new_function
from ludoteca_runner.inspecting import is_ours, names_used
from ludoteca_runner.origins import is_library

_CachedFunction = type(cache(len))


def pickled_function(function: object) -> bytes:
    """Return the function as a pickle. Raise an error if it uses a class of the teacher's own."""
    file = io.BytesIO()
    _Pickler(file).dump(function)
    return file.getvalue()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType):
            return import_module, (value.__name__,)
        if isinstance(value, _CachedFunction):
            return cache, (value.__wrapped__,)
        if not isinstance(value, FunctionType) or _is_installed(value):
            return NotImplemented
        names = names_used(value)
        values = {
            "globals": _values_of(names, value.__globals__),
            "defaults": value.__defaults__,
            "named_defaults": value.__kwdefaults__,
            "cells": [cell.cell_contents for cell in value.__closure__ or ()],
        }
        return new_function, (marshal.dumps(value.__code__),), values, None, None, fill_function


def _is_installed(function: FunctionType) -> bool:
    is_the_runners = function in (new_function, fill_function)
    return is_the_runners or is_ours(function) or is_library(function.__code__.co_filename)


def _values_of(names: list[str], scope: dict[str, Any]) -> dict[str, Any]:
    """Return the values that the scope has for these names."""
    values = {name: scope[name] for name in names if name in scope}
    for name, value in values.items():
        # A module beside the teacher's file may hold all their solutions.
        if isinstance(value, ModuleType) and sys.modules.get(value.__name__) is not value:
            parts = {part: vars(value)[part] for part in names if part in vars(value)}
            values[name] = SimpleNamespace(**parts)
    return values
