"""The probe for a teacher's Examples. It has their code, and not what they should print."""

import builtins
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from ludoteca_runner.guard import RanOutOfLines
from ludoteca_runner.inspecting import scope_of
from ludoteca_runner.origins import MODULE_PREFIX
from ludoteca_runner.silence import Keyboard, capturing_output, replaced

# An example may replace one of these, as in patch("builtins.input").
_PATCHED_BUILTINS = ("input", "print", "open")


class Session:
    """Runs examples in order. Each one sees the variables that those before it made."""

    def __init__(self, name: str, sources: list[str], typed: str | None) -> None:
        self._name, self._sources, self._typed = name, sources, typed
        self._scope: dict[str, Any] = {}
        self._latest: int | None = None
        # What the examples so far have put in the place of input() and the like.
        self._builtins: dict[str, Any] = {}
        self._stdin: Any = None

    def run(self, function: Any, number: int) -> list[Any]:
        """Run one example. If it is not the next one, start again from the first.

        Return what it printed, the error that it raised, and any name that it lacked.
        """
        if self._latest != number - 1:
            self._scope, self._builtins, self._stdin = _Scope(self._name, function), {}, None
            if self._typed is not None:
                self._stdin = Keyboard(self._typed.removesuffix("\n") + "\n", newline=None)
            with capturing_output(self._echo):
                for earlier in self._sources[:number]:
                    self._run_one(earlier)
        self._latest = number
        try:
            return self._run_one(self._sources[number])
        finally:
            # A bare `except:` in the student's code may have swallowed the first one.
            if isinstance(self._stdin, Keyboard) and self._stdin.ran_out:
                raise RanOutOfLines

    def _run_one(self, source: str) -> list[Any]:
        try:
            with capturing_output(self._echo) as output, self._own_patches():
                exec(compile(source, "<example>", "single", dont_inherit=True), self._scope)
        except (Exception, SystemExit) as error:
            *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
            is_in_example = frame.f_globals is self._scope
            return ["", error, _name_lacked(error) if is_in_example else None]
        return [output.getvalue(), None, None]

    @contextmanager
    def _own_patches(self) -> Iterator[None]:
        """Let a patch last from one example to the next, but not into another exercise."""
        builtins_now = {name: getattr(builtins, name) for name in _PATCHED_BUILTINS}
        with (
            replaced(vars(builtins), builtins_now | self._builtins),
            replaced(vars(sys), {"stdin": self._stdin or sys.stdin}),
            _following_patches(),
        ):
            try:
                yield
            finally:
                self._builtins = {name: getattr(builtins, name) for name in _PATCHED_BUILTINS}
                self._stdin = sys.stdin

    def _echo(self, value: object) -> None:
        if value is not None:
            self._scope["_"] = value
            print(repr(value))


def _name_lacked(error: BaseException) -> str | None:
    if isinstance(error, NameError | ModuleNotFoundError):
        return error.name
    # Before Python 3.12, only the message of this error has the name.
    found = re.match(r"cannot import name '(\w+)'", str(error))
    return found[1] if found and isinstance(error, ImportError) else None


@contextmanager
def _following_patches() -> Iterator[None]:
    """Each of a student's files has its own copy of the built-ins, which a patch would miss."""
    looking_up = {name: partial(_call_builtin, name) for name in _PATCHED_BUILTINS}
    with ExitStack() as stack:
        for name, module in list(sys.modules.items()):
            if name.startswith(MODULE_PREFIX):
                stack.enter_context(replaced(vars(module).get("__builtins__", {}), looking_up))
        yield


def _call_builtin(name: str, /, *arguments: Any, **options: Any) -> Any:
    return getattr(builtins, name)(*arguments, **options)


class _Scope(dict[str, Any]):
    """The examples' own variables. Any other name is looked up in the student's file."""

    def __init__(self, name: str, function: Any) -> None:
        # With our own `__name__`, an error's place is never said to be a line of an example.
        super().__init__({name: function, "__name__": __name__})
        self._theirs = scope_of(function)
        if "__builtins__" in self._theirs:
            self["__builtins__"] = self._theirs["__builtins__"]

    def __missing__(self, name: str) -> Any:
        value = self._theirs[name]
        # A student's `sum = 0` must not break an example that calls Python's own sum.
        if hasattr(builtins, name) and not callable(value):
            raise KeyError(name)
        return value
