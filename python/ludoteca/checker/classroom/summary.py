"""What went wrong most often in a class."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ludoteca.checker.report import Report


class Stumble(NamedTuple):
    """An exercise that so many `students` failed, of whom `on_call` did so on the commonest
    `call`."""

    exercise: str
    students: int
    call: str
    on_call: int


def stumbles(reports: Sequence[Report]) -> list[Stumble]:
    """Commonest first. A failure through another exercise counts only for that one."""
    calls: dict[str, Counter[str]] = defaultdict(Counter)
    for report in reports:
        for name, result in report.results.items():
            if result.status == "failed" and not result.fix_first:
                calls[name][result.call or ""] += 1
    found = [
        Stumble(name, count.total(), *count.most_common(1)[0]) for name, count in calls.items()
    ]
    return sorted(found, key=lambda stumble: -stumble.students)
