"""Telling a function that is wrong from one that only calls a wrong one.

Such a function keeps its points, so a student must gain nothing by pretending. We look only after
every verdict is settled, and in a new runner that has stand-ins for just those wrong helpers.
"""

import pickle
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ludoteca.checker.answers import rebuilt
from ludoteca.checker.failures import CheckError
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.judging.exercise import JudgedExercise
from ludoteca.checker.judging.sweep import best_sweep
from ludoteca.checker.report import Result
from ludoteca.checker.runner import NoStandIn, StandIns
from ludoteca.checker.showing import show_hint
from ludoteca.checker.work import Definition
from ludoteca.words import Words


def with_fix_first(
    chosen: dict[str, Definition],
    results: dict[str, Result],
    assignment: JudgedAssignment,
    words: Words,
    strict: bool,
) -> dict[str, Result]:
    """Return the results, in which each function that fails only through others names them."""
    failing = {name: chosen[name] for name, result in results.items() if result.call is not None}
    first_causes = _first_causes(failing, assignment, strict)
    stubs = {name for name in failing if results[name].status == "unwritten"}
    results = dict(results)
    for name in failing:
        result, exercise = results[name], assignment[name]
        if causes := first_causes[name]:
            advice = words("hint_fix_first", names=causes, count=len(causes))
            if exercise.supplied and stubs.issuperset(causes):
                results[name] = Result("unwritten", hint=advice, file=result.file)
            else:
                hint = " ".join(filter(None, [advice, show_hint(exercise.hint, words)]))
                results[name] = replace(result, status="failed", fix_first=causes, hint=hint)
        elif name in stubs:
            hint = words("hint_stub" if result.got == "None" else "hint_untouched")
            results[name] = Result("unwritten", hint=hint, file=result.file)
    return results


def _first_causes(
    failing: dict[str, Definition], assignment: JudgedAssignment, strict: bool
) -> dict[str, list[str]]:
    """Return the wrong exercises through which each fails, or none if it is itself wrong."""
    helpers = {name: _failing_helpers(name, failing, assignment) for name in failing}
    causes: dict[str, list[str]] = {}
    begun = set()

    def settle(name: str) -> None:
        begun.add(name)
        for helper in helpers[name]:
            if helper not in begun:
                settle(helper)
        blamed = {cause for helper in helpers[name] for cause in causes.get(helper) or [helper]}
        wrong = [
            other for other in failing if other in blamed and _may_help(other, name, assignment)
        ]
        is_mended = bool(wrong) and _passes_with(wrong, name, failing, assignment, strict)
        causes[name] = wrong if is_mended else []

    for name in failing:
        if name not in begun:
            settle(name)
    return causes


def _may_help(helper: str, name: str, assignment: JudgedAssignment) -> bool:
    """Return whether a stand-in for the helper would leave this exercise still to be done."""
    helping, exercise = assignment[helper], assignment[name]
    # Another part may be about this very function.
    if helping.name == exercise.name or not helping.stand_in():
        return False
    # Our exercises build on the earlier ones, so a later one would give the answer away.
    if helping.is_ours and exercise.is_ours:
        return assignment.names.index(helper) < assignment.names.index(name)
    return not helping.gives_away(exercise)


def _failing_helpers(
    name: str, failing: dict[str, Definition], assignment: JudgedAssignment
) -> list[str]:
    """Return the failing exercises that this one calls, and that can be given a stand-in."""
    others = [other for other in failing if _may_help(other, name, assignment)]
    if not others:
        return []
    runner = failing[name].runner
    runner.use(assignment.access(has_engines=not assignment[name].is_ours))
    called = runner.helpers_of(failing[name].address, [failing[other].address for other in others])
    return [other for position, other in enumerate(others) if position in called]


def _passes_with(
    helpers: list[str],
    name: str,
    failing: dict[str, Definition],
    assignment: JudgedAssignment,
    strict: bool,
) -> bool:
    """Return whether the exercise passes once these helpers are right, or raise NoStandIn."""
    referees = {helper: assignment[helper] for helper in helpers}
    codes = {
        failing[helper].address: (helper, referee.stand_in() or "")
        for helper, referee in referees.items()
    }
    stand_ins = StandIns(codes, partial(_answer, referees))
    has_engines = not assignment[name].is_ours

    def passes(tried: str) -> bool:
        exercise, definition = assignment[tried], failing[tried]
        access = assignment.access(has_engines=has_engines, hidden=exercise.hidden)
        # It may learn the teacher's solution to a helper, so it must say nothing to the student.
        definition.runner.use(access._replace(is_secret=True), stand_ins)
        return best_sweep(exercise, definition, strict).failure is None

    try:
        if passes(name):
            return True
        # A teacher's referee may need something that was not sent with it, such as a data file.
        for helper in helpers:
            if not assignment[helper].is_ours and not passes(helper):
                raise NoStandIn([helper])
        return False
    except NoStandIn:
        # A strict check gives no points for this, so its mark is in no doubt.
        if not strict:
            raise
        return False
    except CheckError as error:
        # Work that cannot be run again keeps the verdicts that it has.
        if error.source != "student":
            raise
        return False


def _answer(referees: dict[str, JudgedExercise], question: Any) -> bytes | None:
    """Return the pickled answer to a stand-in's question, or None if there is no answer."""
    # The student's code chose these arguments, and a referee refuses those that make no sense.
    with suppress(TypeError, ValueError, LookupError, ArithmeticError):
        helper, arguments, named = rebuilt(question)
        return pickle.dumps(referees[helper].answer_stand_in(arguments, named or {}))
    return None
