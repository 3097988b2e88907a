"""Keeping Ludoteca's engines from doing a student's homework.

The student's code may still import them, as a file often ends by checking itself. It gets
stand-ins, and is stopped if it calls one. On Linux, the kernel also hides the real files.
"""

import builtins
import importlib
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, NoReturn

from ludoteca_runner.guard import CalledLudoteca
from ludoteca_runner.inspecting import functions_reached, globals_used, is_ours
from ludoteca_runner.origins import is_ludoteca
from ludoteca_runner.silence import replaced


class _Absent(type):
    """The type of each stand-in. Being a class, a stand-in also works as a base or a type hint."""

    def __call__(cls, *arguments: object, **options: object) -> NoReturn:
        raise CalledLudoteca

    def __getattr__(cls, name: str) -> "_Absent":
        if name.startswith("__"):
            raise AttributeError(name)
        return _absent(name)


def _absent(name: str, **members: object) -> _Absent:
    # As an exception, it also works after `except`.
    return _Absent(name, (Exception,), {"__module__": "ludoteca", **members})


@contextmanager
def hidden_from_imports(
    public_names: Mapping[str, list[str]], *, in_every_thread: bool
) -> Iterator[None]:
    """Make each import of Ludoteca give a stand-in, except those that Ludoteca itself makes.

    `public_names` has what `from ... import *` gives, for each of our modules.
    """
    thread = threading.get_ident()

    def instead_of(real: Callable[..., Any]) -> Callable[..., Any]:
        def import_module(name: str, *arguments: Any, **options: Any) -> Any:
            if is_ludoteca(name) and (in_every_thread or threading.get_ident() == thread):
                importer = sys._getframe(1).f_globals.get("__name__")
                if not is_ludoteca(importer):
                    return _absent(name, __all__=public_names.get(name, []))
            return real(name, *arguments, **options)

        return import_module

    with (
        replaced(vars(builtins), {"__import__": instead_of(builtins.__import__)}),
        replaced(vars(importlib), {"import_module": instead_of(importlib.import_module)}),
    ):
        yield


@contextmanager
def hidden_from(function: object) -> Iterator[None]:
    """Put a stand-in in the place of whatever the function has already imported from Ludoteca."""
    with ExitStack() as stack:
        for scope, name in globals_used(function):
            if is_ours(scope.get(name)):
                stack.enter_context(replaced(scope, {name: _absent(name)}))
        # A function that was defined inside another finds some of its names in cells.
        for reached in functions_reached(function):
            for cell in reached.__closure__ or ():
                # A cell is empty until its variable is assigned.
                with suppress(ValueError):
                    if is_ours(cell.cell_contents):
                        stack.callback(setattr, cell, "cell_contents", cell.cell_contents)
                        cell.cell_contents = _absent("engine")
        yield
