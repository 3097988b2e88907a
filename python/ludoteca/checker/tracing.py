"""What a student's function leans on: their other exercises, or the referee itself."""

import inspect
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from types import CodeType, FrameType, FunctionType
from typing import Any

from ludoteca import bowling
from ludoteca.checker.exercise import Exercise, Function
from ludoteca.checker.guard import Guard, Stopped


def references(function: Function) -> list[tuple[dict[str, Any], str]]:
    """Each global name that the function may read, itself or through others, with its namespace."""
    found: list[tuple[dict[str, Any], str]] = []
    waiting: list[object] = [function]
    seen: set[object] = set()
    while waiting:
        it = waiting.pop()
        if isinstance(it, type) and it not in seen:
            seen.add(it)
            waiting += vars(it).values()
        elif callable(it) and isinstance(it := _unwrapped(it), FunctionType) and it not in seen:
            seen.add(it)
            if not _is_ours(it):
                names = list(_names(it.__code__))
                found += [(it.__globals__, name) for name in names]
                waiting += [it.__globals__.get(name) for name in names]
    return found


def _unwrapped(function: Function) -> object:
    with suppress(Exception):
        return inspect.unwrap(function)
    return function


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _is_ours(function: object) -> bool:
    return str(getattr(function, "__module__", "")).startswith("ludoteca.")


def borrows_referee(exercise: Exercise, function: Function, guard: Guard) -> bool:
    """Whether the function is Ludoteca's own answer to this exercise, or calls it."""
    borrowed = _is_ours(getattr(function, "func", function))
    referee_code = getattr(exercise.referee, "__code__", None)

    def spy(frame: FrameType, event: str, callee: Any) -> None:
        nonlocal borrowed
        if event == "call":
            borrowed |= frame.f_code is referee_code
        elif event == "c_call":
            borrowed |= callee in (exercise.referee, bowling.score, bowling.score_many)
            borrowed |= isinstance(getattr(callee, "__self__", None), bowling.BowlingGame)

    def watch() -> None:
        for case in cases:
            guard.step()
            exercise.observe(function, case.arguments)

    cases = list(islice(exercise.cases(), 3))
    # Someone else's profiler could not be put back.
    if sys.getprofile() is None:
        sys.setprofile(spy)
        try:
            with suppress(Exception, SystemExit, Stopped):
                guard.run(f"{exercise.name} borrowed", watch)
        finally:
            sys.setprofile(None)
    return borrowed
