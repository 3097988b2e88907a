"""Letting a record gain a field, while the pickles from before it still open."""

from dataclasses import MISSING, fields
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)


def opens_old_pickles(cls: Class) -> Class:
    """For a frozen dataclass: a field that a pickle lacks gets its default."""

    def restore(record: Any, state: list[Any] | dict[str, Any]) -> None:
        # With slots the state is a list, so a new field must come last.
        names = [it.name for it in fields(record)]
        known = state if isinstance(state, dict) else dict(zip(names, state, strict=False))
        for it in fields(record):
            default = it.default if it.default_factory is MISSING else it.default_factory()
            object.__setattr__(record, it.name, known.get(it.name, default))

    cls.__setstate__ = restore  # type: ignore[attr-defined]
    return cls
