"""The points that each result earns."""

from dataclasses import replace

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.report import Result


def with_points(
    results: dict[str, Result], assignment: Assignment, strict: bool
) -> dict[str, Result]:
    """One slip costs once, unless `strict`. Among alternatives, only the first has points."""
    spare = [name for name in results if name in assignment.alternatives][1:]
    marked = {}
    for name, result in results.items():
        out_of = 0 if name in spare else assignment[name].points
        is_earned = result.status == "passed" or (bool(result.fix_first) and not strict)
        marked[name] = replace(result, points=out_of if is_earned else 0, out_of=out_of)
    return marked
