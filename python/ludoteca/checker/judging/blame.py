"""Telling a function that is wrong from one that only uses a wrong one."""

from contextlib import ExitStack
from dataclasses import replace

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.guard import replaced
from ludoteca.checker.judging.tracing import references
from ludoteca.checker.judging.verdict import Judge
from ludoteca.checker.report import Result
from ludoteca.checker.work import Definition


def fix_first(
    chosen: dict[str, Definition], results: dict[str, Result], assignment: Assignment, judge: Judge
) -> dict[str, Result]:
    """The results, in which each that fails only through others names them."""
    broken = {name: chosen[name] for name, result in results.items() if result.call is not None}
    culprits = {name: _culprits(name, broken, assignment, judge) for name in broken}
    stubs = {name for name in broken if results[name].status == "unwritten"}
    results = dict(results)
    for name in culprits:
        if roots := _roots(name, culprits):
            first = judge.words("hint_fix_first", names=roots, count=len(roots))
            hint = " ".join(filter(None, [first, judge.say(assignment[name].hint)]))
            results[name] = replace(results[name], status="failed", fix_first=roots, hint=hint)
            if assignment[name].supplied and stubs.issuperset(roots):
                results[name] = Result("unwritten", hint=first, file=results[name].file)
        elif results[name].status == "unwritten":
            key = "hint_stub" if results[name].got == "None" else "hint_untouched"
            results[name] = Result("unwritten", hint=judge.words(key), file=results[name].file)
    return results


def _culprits(
    name: str, broken: dict[str, Definition], assignment: Assignment, judge: Judge
) -> list[str]:
    """The broken exercises that this one uses, if it passes with the referee in their place."""
    others, used = {other: it.function for other, it in broken.items() if other != name}, set()
    with ExitStack() as stack:
        for scope, alias in references(broken[name].function, not_through=others.values()):
            for other, function in others.items():
                if scope.get(alias) is function:
                    stack.enter_context(replaced(scope, {alias: assignment[other].referee}))
                    used.add(other)
        if not used or judge.sweep(assignment[name], broken[name], "mended").failure:
            return []
    return [other for other in broken if other in used]


def _roots(name: str, culprits: dict[str, list[str]]) -> list[str]:
    """Follows the blame to those that are wrong by themselves."""
    reached = list(culprits[name])
    for culprit in reached:
        reached += [further for further in culprits[culprit] if further not in reached]
    return [other for other in culprits if other in reached and not culprits[other]]
