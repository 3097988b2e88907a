"""Turning a namespace into a report."""

import inspect
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from ludoteca.checker.exercise import Function
from ludoteca.checker.exercises import ASSIGNMENTS, EXERCISES
from ludoteca.checker.guard import Guard, replaced, silence
from ludoteca.checker.report import Report, Result
from ludoteca.checker.sweep import Sweep
from ludoteca.checker.tracing import calls_referee, is_ours, references
from ludoteca.messages import Words


def check_live(namespace: Mapping[str, Any], assignment: str | None, words: Words) -> Report:
    """Check objects in this process, and leave them as they were."""
    with ExitStack() as stack:
        stack.enter_context(silence())
        for function in _find(namespace, assignment).values():
            for scope, name in references(function):
                # In a notebook, these would end the kernel.
                if name in ("exit", "quit"):
                    stack.enter_context(replaced(scope, {name: sys.exit}))
        return grade(namespace, assignment, words, Guard())


def grade(
    namespace: Mapping[str, Any], assignment: str | None, words: Words, guard: Guard
) -> Report:
    """Judge each exercise that is there or is due."""
    found = _find(namespace, assignment)
    results, absent = _Grader(found, words, guard).results(), []
    if assignment is None:
        begun = [group for group in ASSIGNMENTS.values() if any(it.name in found for it in group)]
        absent = [it.name for group in begun for it in group if it.name not in found]
    else:
        missing = Result("unwritten", hint=words("hint_absent"))
        results = {it.name: results.get(it.name, missing) for it in ASSIGNMENTS[assignment]}
    return Report(
        results, error=None if found else words("no_exercise"), absent=absent, lang=words.lang
    )


def _find(namespace: Mapping[str, Any], assignment: str | None) -> dict[str, Function]:
    due = EXERCISES.values() if assignment is None else ASSIGNMENTS[assignment]
    found = {it.name: namespace[it.name] for it in due if callable(namespace.get(it.name))}
    # Any game may have a play() of its own.
    hog_work = [it.name for it in ASSIGNMENTS["hog"] if it.name in found]
    if assignment is None and hog_work == ["play"] and len(found) > 1:
        try:
            inspect.signature(found["play"]).bind(*range(7))
        except (TypeError, ValueError):
            del found["play"]
    return found


class _Grader:
    def __init__(self, found: dict[str, Function], words: Words, guard: Guard) -> None:
        self.found, self.words, self.guard = found, words, guard
        self.broken: set[str] = set()

    def results(self) -> dict[str, Result]:
        results = {name: self._judge(name) for name in self.found}
        culprits = {name: self._culprits(name) for name in self.found if name in self.broken}
        for name in culprits:
            if roots := _roots(name, culprits):
                hint = self.words(
                    "hint_fix_first", names=roots, count=len(roots), rule=f"rule_{name}"
                )
                results[name] = replace(results[name], status="failed", fix_first=roots, hint=hint)
            elif results[name].status == "unwritten":
                results[name] = Result("unwritten", hint=self.words("hint_stub"))
        return results

    def _judge(self, name: str) -> Result:
        exercise, function = EXERCISES[name], self.found[name]
        borrowed = Result("unwritten", hint=self.words("hint_borrowed"))
        if is_ours(function):
            return borrowed
        sweep = Sweep(exercise, function, self.guard, self.words)
        if (failure := sweep.run(name)) is None:
            is_own_work = not calls_referee(exercise, function, self.guard)
            return Result("passed", sweep.cases) if is_own_work else borrowed
        self.broken.add(name)
        return Result(
            "unwritten" if failure.is_stub else "failed",
            sweep.cases,
            exercise.call(_own_name(function) or name, failure.arguments),
            failure.expected,
            failure.got,
            self.words(f"rule_{name}"),
        )

    def _culprits(self, name: str) -> list[str]:
        """The broken exercises that this one uses, if it passes with the referee in their place."""
        others, used = {other: self.found[other] for other in self.broken - {name}}, set()
        with ExitStack() as stack:
            for scope, alias in references(self.found[name], not_through=others.values()):
                for other, function in others.items():
                    if scope.get(alias) is function:
                        stack.enter_context(replaced(scope, {alias: EXERCISES[other].referee}))
                        used.add(other)
            sweep = Sweep(EXERCISES[name], self.found[name], self.guard, self.words)
            if not used or sweep.run(f"{name} mended") is not None:
                return []
        return [other for other in self.found if other in used]


def _roots(name: str, culprits: dict[str, list[str]]) -> list[str]:
    """The culprits, and theirs in turn, that have only themselves to blame."""
    reached = list(culprits[name])
    for culprit in reached:
        reached += [further for further in culprits[culprit] if further not in reached]
    return [other for other in culprits if other in reached and not culprits[other]]


def _own_name(function: Function) -> str | None:
    """The name by which its author would call it, if it was renamed for us."""
    name = getattr(function, "__name__", None)
    module = sys.modules.get(getattr(function, "__module__", None) or "")
    scope = getattr(function, "__globals__", None) or getattr(module, "__dict__", {})
    return name if isinstance(name, str) and scope.get(name) is function else None
