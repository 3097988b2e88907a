"""Turning a namespace into a report."""

import sys
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.exercise import Function
from ludoteca.checker.guard import Guard, replaced, silence
from ludoteca.checker.judging.sweep import Sweep
from ludoteca.checker.judging.tracing import calls_referee, is_ours, references
from ludoteca.checker.report import Report, Result
from ludoteca.checker.showing import show
from ludoteca.messages import Words


def check_live(namespace: Mapping[str, Any], assignment: Assignment, words: Words) -> Report:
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
    namespace: Mapping[str, Any], assignment: Assignment, words: Words, guard: Guard
) -> Report:
    """Judge each exercise that is there or is due."""
    assignment = assignment.fitted(_find(namespace, assignment))
    found = _find(namespace, assignment)
    judged = _Grader(assignment, found, words, guard).results()
    absent = [name for name in assignment.names if name in assignment.optional - found.keys()]
    missing = Result("unwritten", hint=words("hint_absent"))
    results = {name: judged.get(name, missing) for name in assignment.names if name not in absent}
    return Report(
        results, error=None if found else words("no_exercise"), absent=absent, lang=words.lang
    )


def _find(namespace: Mapping[str, Any], assignment: Assignment) -> dict[str, Function]:
    return {name: namespace[name] for name in assignment.names if callable(namespace.get(name))}


class _Grader:
    def __init__(
        self, assignment: Assignment, found: dict[str, Function], words: Words, guard: Guard
    ) -> None:
        self.assignment, self.found, self.words, self.guard = assignment, found, words, guard
        self.broken: set[str] = set()

    def results(self) -> dict[str, Result]:
        results = {name: self._judge(name) for name in self.found}
        culprits = {name: self._culprits(name) for name in self.found if name in self.broken}
        for name in culprits:
            if roots := _roots(name, culprits):
                first = self.words("hint_fix_first", names=roots, count=len(roots))
                hint = " ".join(filter(None, [first, self._hint(name)]))
                results[name] = replace(results[name], status="failed", fix_first=roots, hint=hint)
            elif results[name].status == "unwritten":
                results[name] = Result("unwritten", hint=self.words("hint_stub"))
        return results

    def _judge(self, name: str) -> Result:
        exercise, function = self.assignment[name], self.found[name]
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
            self._hint(name),
        )

    def _hint(self, name: str) -> str | None:
        hint = self.assignment[name].hint
        return hint if hint is None or isinstance(hint, str) else show(hint, self.words)

    def _culprits(self, name: str) -> list[str]:
        """The broken exercises that this one uses, if it passes with the referee in their place."""
        others, used = {other: self.found[other] for other in self.broken - {name}}, set()
        with ExitStack() as stack:
            for scope, alias in references(self.found[name], not_through=others.values()):
                for other, function in others.items():
                    if scope.get(alias) is function:
                        stack.enter_context(
                            replaced(scope, {alias: self.assignment[other].referee})
                        )
                        used.add(other)
            sweep = Sweep(self.assignment[name], self.found[name], self.guard, self.words)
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
