"""Stand-ins for modules that a submission imports but does not include."""

from collections.abc import Mapping
from types import ModuleType
from typing import Any


class _Anything(str):
    """Serves as a colour code, as a decorator, and as a function that would colour its text."""

    __slots__ = ()

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        first = arguments[0] if arguments else None
        return (
            first if isinstance(first, str) or (len(arguments) == 1 and callable(first)) else self
        )

    def __getattr__(self, name: str) -> "_Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self


NOTHING = _Anything()
# What IPython gives every cell.
NOTEBOOK_NAMES: dict[str, Any] = {"display": lambda *_, **__: None, "get_ipython": NOTHING}


def stand_in(name: str, contents: Mapping[str, Any]) -> ModuleType:
    """A module that has every name, of which those in `contents` really work."""
    module = ModuleType(name)
    vars(module).update(contents, __getattr__=NOTHING.__getattr__)
    return module
