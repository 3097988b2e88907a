"""Right functions that stand in for a student's wrong ones, to see if others then pass."""

import marshal
import pickle
from collections.abc import Callable
from types import CellType, FunctionType
from typing import Any

from ludoteca_runner.answers import Packer
from ludoteca_runner.link import Judge


def asking_the_judge(judge: Judge, exercise: str) -> Callable[..., Any]:
    """Return a function that gives whatever the exercise's referee gives. The judge calls that."""
    replies: dict[str, bytes | None] = {}
    packer = Packer()

    def ask(*arguments: Any, **named: Any) -> Any:
        question = [exercise, packer.pack(list(arguments)), packer.pack(named) if named else None]
        key = repr(question)
        if key not in replies:
            replies[key] = judge.ask("referee", question)
        if (reply := replies[key]) is None:
            raise ValueError(f"{exercise} does not take these arguments")
        return pickle.loads(reply)

    return ask


def with_parameters_of(students: Any, right_one: Callable[..., Any]) -> Callable[..., Any]:
    """Return the right function, made to take the student's own names for its parameters."""

    def call(*arguments: Any, **named: Any) -> Any:
        if not named:
            return right_one(*arguments)
        # It is slow to import, and few calls name their arguments.
        import inspect

        given = inspect.signature(students).bind(*arguments, **named)
        return right_one(*given.args, **given.kwargs)

    return call


def new_function(compiled: bytes) -> FunctionType:
    """Return a teacher's function, without the values that it uses. `fill_function` adds those."""
    code = marshal.loads(compiled)
    cells = tuple(CellType() for _ in code.co_freevars)
    return FunctionType(code, {"__name__": __name__}, closure=cells)


def fill_function(function: FunctionType, values: dict[str, Any]) -> None:
    """Give the function the values that it uses. It may itself be among them."""
    function.__globals__.update(values["globals"])
    function.__defaults__, function.__kwdefaults__ = values["defaults"], values["named_defaults"]
    for cell, value in zip(function.__closure__ or (), values["cells"], strict=True):
        cell.cell_contents = value
