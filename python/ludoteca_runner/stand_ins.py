"""Stand-ins for modules that a submission imports but does not include."""

from functools import cache
from types import ModuleType
from typing import Any


class _Placeholder(str):
    """An empty text that also works as a decorator, and as a function that colours its text."""

    __slots__ = ()

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        first = arguments[0] if arguments else None
        is_decorating = len(arguments) == 1 and callable(first)
        return first if is_decorating or isinstance(first, str) else self

    def __getattr__(self, name: str) -> "_Placeholder":
        if name.startswith("__"):
            raise AttributeError(name)
        return self


PLACEHOLDER = _Placeholder()
# What IPython gives every cell.
NOTEBOOK_NAMES: dict[str, Any] = {"display": lambda *_, **__: None, "get_ipython": PLACEHOLDER}


def stand_in(name: str, code: str) -> ModuleType:
    """Return a module that has what the code defines. Every other name is a placeholder."""
    module = ModuleType(name)
    vars(module).update(names_defined_by(code), __name__=name, __getattr__=PLACEHOLDER.__getattr__)
    return module


@cache
def names_defined_by(code: str) -> dict[str, Any]:
    """Run some code of the judge's, such as a probe, and return what it defines. It runs once."""
    # With this name, an error's place is never said to be a line of this code.
    scope: dict[str, Any] = {"__name__": __name__}
    exec(compile(code, "<ludoteca>", "exec"), scope)
    return scope
