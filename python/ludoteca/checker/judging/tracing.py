"""What a student's function leans on: their other exercises, or the referee itself."""

import inspect
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from ludoteca.checker.exercise import Exercise, Function
from ludoteca.checker.guard import Guard
from ludoteca.checker.work import MODULE_PREFIX


def references(
    function: Function, not_through: Iterable[Function] = ()
) -> list[tuple[dict[str, Any], str]]:
    """Each global name that the function may read, itself or through others, with its namespace."""
    found: list[tuple[dict[str, Any], str]] = []
    waiting: list[Any] = [function]
    seen = {id(other) for other in not_through}
    while waiting:
        it = waiting.pop()
        if id(it) in seen or not callable(it) or is_ours(it):
            continue
        seen.add(id(it))
        if isinstance(it, type):
            waiting += vars(it).values()
        elif isinstance(bare := _unwrapped(it), FunctionType):
            names = list(_names(bare.__code__))
            found += [(bare.__globals__, name) for name in names]
            reached = [bare.__globals__.get(name) for name in names]
            # As in `helpers.total(hand)`.
            for module in [it for it in reached if _is_students_module(it)]:
                found += [(vars(module), name) for name in names]
                reached += [vars(module).get(name) for name in names]
            waiting += reached
    return found


def _is_students_module(it: object) -> bool:
    return isinstance(it, ModuleType) and it.__name__.startswith(MODULE_PREFIX)


def _unwrapped(function: Function) -> object:
    with suppress(Exception):
        return inspect.unwrap(function)
    return function


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def is_ours(function: object) -> bool:
    """Whether it was imported from Ludoteca."""
    return str(getattr(function, "__module__", "")).startswith("ludoteca.")


def calls_referee(exercise: Exercise, function: Function, guard: Guard, label: str) -> bool:
    """Whether the function gets its answers from Ludoteca's own to this exercise."""
    borrowed = is_ours(getattr(function, "func", None))
    # A teacher's referee may be a built-in such as sum, which a student is free to call.
    if not is_ours(exercise.referee):
        return False
    referee_code = getattr(exercise.referee, "__code__", None)

    def spy(frame: FrameType, event: str, callee: Any) -> None:
        nonlocal borrowed
        if event == "call":
            borrowed |= frame.f_code is referee_code
        elif event == "c_call":
            borrowed |= exercise.is_answered_by(callee)

    def watch() -> None:
        for case, _ in key:
            guard.step()
            exercise.observe(function, case.arguments)

    key = exercise.answer_key[:3]
    # Someone else's profiler could not be put back.
    if sys.getprofile() is None:
        sys.setprofile(spy)
        try:
            guard.attempt(f"{label} borrowed", watch)
        finally:
            sys.setprofile(None)
    return borrowed
