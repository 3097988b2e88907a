"""Marking a class that has no assignment. There, 1 out of 1 would look better than 5 out of 6."""

from dataclasses import replace

from ludoteca.checker.built_in import BUILT_IN, USUAL
from ludoteca.checker.report import Report, Result
from ludoteca.words import Words

_OPTIONAL = {name for game in USUAL for name in game.optional}


def share_an_exercise(reports: list[Report]) -> bool:
    """Return whether any exercise was found in two of the reports."""
    found = [name for report in reports for name in report.results]
    return len(set(found)) < len(found)


def with_the_same_exercises(reports: list[Report], words: Words) -> list[Report]:
    """Return the reports, in which what any classmate has of the same game counts for everyone."""
    found = {name for report in reports for name in report.results}
    reports = [_completed(each, found, words) if each.results else each for each in reports]
    readable = [report for report in reports if not report.error]
    return [report if report.results else _with_their_total(report, readable) for report in reports]


def _with_their_total(report: Report, classmates: list[Report]) -> Report:
    """Return the report out of its classmates' total, if they agree and it names no other game."""
    totals = {classmate.out_of for classmate in classmates}
    exercises = {name for each in classmates for name in [*each.results, *each.absent]}
    if len(totals) == 1 and exercises.issuperset(report.absent):
        return replace(report, absent_points=totals.pop())
    return report


def _completed(report: Report, found: set[str], words: Words) -> Report:
    """Return the report, with the exercises that it lacks and the class has in its total."""
    results = dict(report.results)
    absent_points: float = 0
    # After a syntax error, the function may well be there.
    hint = None if report.error else words("hint_absent")
    for name in report.absent:
        if name not in found:
            continue
        points = _points(name, report)
        if name in _OPTIONAL:
            # As under an assignment, work can pass without it, but loses its points.
            absent_points += points
        else:
            results[name] = Result("unwritten", hint=hint, out_of=points)
    absent = [name for name in report.absent if name not in results]
    return replace(report, results=results, absent=absent, absent_points=absent_points)


def _points(name: str, report: Report) -> float:
    """Return the exercise's points in the assignment that the report follows.

    Hog has an assignment for each term, and `play` is worth more in one of them.
    """
    due = {*report.results, *report.absent}
    possible = [each for each in BUILT_IN.values() if name in each.names]
    followed = max(possible, key=lambda each: len(due.intersection(each.names)))
    return followed[name].points
