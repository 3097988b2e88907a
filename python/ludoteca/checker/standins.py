"""Stand-ins for modules that a submission imports but does not include."""

import random
from functools import partial
from types import ModuleType
from typing import Any

from ludoteca import hog


class _Anything(str):
    """Serves as a colour code, as a decorator, and as a function whose result nobody needs."""

    __slots__ = ()

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return arguments[0] if len(arguments) == 1 and callable(arguments[0]) else self

    def __getattr__(self, name: str) -> "_Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self


NOTHING = _Anything()


def stand_in(name: str) -> ModuleType:
    """A module that has every name. The Hog project's `dice` really works."""
    module = ModuleType(name)
    vars(module)["__getattr__"] = NOTHING.__getattr__
    if name == "dice":
        vars(module).update(
            six_sided=hog.six_sided,
            four_sided=partial(random.randint, 1, 4),
            make_fair_dice=lambda sides: partial(random.randint, 1, sides),
            make_test_dice=hog.make_test_dice,
        )
    return module
