"""Keeping Ludoteca's engines from doing a student's homework.

The student's code may still import them, as a file often ends by checking itself. It gets
stand-ins, and is stopped if it calls one. On Linux, the kernel also hides the real files.
"""

import builtins
import importlib
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from types import ModuleType
from typing import Any, NamedTuple, NoReturn

from ludoteca_runner.guard import CalledLudoteca
from ludoteca_runner.inspecting import functions_reached, globals_used, is_ours
from ludoteca_runner.origins import is_ludoteca
from ludoteca_runner.silence import replaced
from ludoteca_runner.stand_ins import names_defined_by


class Catalogue(NamedTuple):
    """Ludoteca's `version`, and the `names` in each of the modules that students know."""

    version: str
    names: Mapping[str, list[str]]


class _Absent(type):
    """The type of each stand-in. Being a class, a stand-in also works as a base or a type hint."""

    def __call__(cls, *arguments: object, **options: object) -> NoReturn:
        raise CalledLudoteca

    def __getattr__(cls, name: str) -> "_Absent":
        if name.startswith("__"):
            raise AttributeError(name)
        return _absent(name)


def _absent(name: str) -> _Absent:
    # As an exception, it also works after `except`.
    return _Absent(name, (Exception,), {"__module__": "ludoteca"})


def _empty_report(*arguments: object, **options: object) -> _Absent:
    return _absent("Report")


class HiddenEngines:
    """Gives stand-ins for Ludoteca's names. Those that solve nothing go on working."""

    def __init__(self, catalogue: Catalogue, course_modules: Mapping[str, str]) -> None:
        self._names = catalogue.names
        self._harmless = {
            "__version__": catalogue.version,
            "check": _empty_report,
            "set_language": _empty_report,
        }
        # What the course hands out, such as its dice, is no answer to an exercise.
        for code in course_modules.values():
            self._harmless.update(names_defined_by(code))

    @contextmanager
    def from_imports(self, *, in_every_thread: bool) -> Iterator[None]:
        """Make each import of Ludoteca give a stand-in, except those that Ludoteca itself makes."""
        thread = threading.get_ident()
        real_import, real_import_module = builtins.__import__, importlib.import_module

        def is_hidden(name: str) -> bool:
            if not is_ludoteca(name) or not (in_every_thread or threading.get_ident() == thread):
                return False
            # Frame 1 is one of the two functions below, and frame 2 is the code that imports.
            return not is_ludoteca(sys._getframe(2).f_globals.get("__name__"))

        def import_statement(
            name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
        ) -> Any:
            if is_hidden(name):
                # As in Python, `import a.b` gives a, and `from a.b import c` gives a.b.
                return self._module(name if fromlist else "ludoteca")
            return real_import(name, globals, locals, fromlist, level)

        def import_module(name: str, package: str | None = None) -> Any:
            return self._module(name) if is_hidden(name) else real_import_module(name, package)

        with (
            replaced(vars(builtins), {"__import__": import_statement}),
            replaced(vars(importlib), {"import_module": import_module}),
        ):
            yield

    @contextmanager
    def from_function(self, function: object) -> Iterator[None]:
        """Put a stand-in in the place of whatever the function has already imported from us."""
        with ExitStack() as stack:
            for scope, name in globals_used(function):
                if is_ours(scope.get(name)):
                    stack.enter_context(replaced(scope, {name: self._instead_of(scope[name])}))
            # A function that was defined inside another finds some of its names in cells.
            for reached in functions_reached(function):
                for cell in reached.__closure__ or ():
                    # A cell is empty until its variable is assigned.
                    with suppress(ValueError):
                        if is_ours(value := cell.cell_contents):
                            stack.callback(setattr, cell, "cell_contents", value)
                            cell.cell_contents = self._instead_of(value)
            yield

    def _instead_of(self, ours: object) -> object:
        name = str(getattr(ours, "__name__", "engine"))
        return self._module(name) if isinstance(ours, ModuleType) else self._member(name)

    def _module(self, name: str) -> object:
        if name not in self._names:
            return _absent(name)
        module = ModuleType(name)
        for member in self._names[name]:
            inner = f"{name}.{member}"
            value = self._module(inner) if inner in self._names else self._member(member)
            setattr(module, member, value)
        return module

    def _member(self, name: str) -> object:
        return self._harmless[name] if name in self._harmless else _absent(name)
