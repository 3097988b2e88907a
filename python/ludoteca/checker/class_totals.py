"""Marking a class that has no assignment. There, 1 out of 1 would look better than 5 out of 6."""

from collections import defaultdict
from dataclasses import replace

from ludoteca.checker.built_in import USUAL
from ludoteca.checker.report import Report, Result
from ludoteca.words import Words

_OPTIONAL = {name for game in USUAL for name in game.optional}


def with_the_same_exercises(reports: list[Report], words: Words) -> list[Report]:
    """Return the reports, in which an exercise that a classmate began counts for everyone."""
    points: dict[str, list[float]] = defaultdict(list)
    for report in reports:
        for name, result in report.results.items():
            points[name].append(result.out_of)
    # Files that share no exercise may well be one student's, with a function in each.
    if all(len(found) == 1 for found in points.values()):
        return reports
    # An exercise of Hog is worth more in some terms than in others.
    worth = {name: max(found) for name, found in points.items()}
    return [report if report.error else _completed(report, worth, words) for report in reports]


def _completed(report: Report, worth: dict[str, float], words: Words) -> Report:
    """As under an assignment, work can pass without an optional exercise, but loses its points."""
    results, absent_points = dict(report.results), 0.0
    for name in report.absent:
        if name in _OPTIONAL:
            absent_points += worth.get(name, 0)
        elif name in worth:
            results[name] = Result("unwritten", hint=words("hint_absent"), out_of=worth[name])
    absent = [name for name in report.absent if name not in results]
    return replace(report, results=results, absent=absent, absent_points=absent_points)
