"""The course's rubric: which concept, from I to A, to suggest for a program and its team."""

from collections import Counter
from dataclasses import replace
from typing import get_args

from ludoteca.checker.program_report import Concept, History, Program, TeamReason
from ludoteca.checker.report import Report

_NEEDED_FOR_B = ("keeps_rules", "shows_hand", "shows_table", "announces_result", "plays_again")
# The course gives no numbers for the team work. These are our own reading of its words.
_FEWEST_COMMITS = 3
_PERCENT_IN_AN_HOUR = 90
_FEWEST_DAYS = 3
_MOST_PERCENT_IN_A_DAY = 80


def between(program: Program, lowest: Concept, highest: Concept) -> Program:
    """Return the program with this range of concepts. It has a `concept` if only one is left."""
    concept = lowest if lowest == highest else None
    return replace(program, concept=concept, lowest_concept=lowest, highest_concept=highest)


def grade_working_program(program: Program) -> Program:
    """Return the program with the range from C to A that its evidence leaves."""
    lowest = {item: seen is True for item, seen in program.evidence.items()}
    highest = {item: seen is not False for item, seen in program.evidence.items()}
    return between(program, _concept(lowest), _concept(highest))


def _concept(has: dict[str, bool]) -> Concept:
    if not all(has[item] for item in _NEEDED_FOR_B):
        return "C"
    return "A" if has["checks_input"] and has["visual"] else "B"


def grade_whole_work(report: Report, program: Program) -> Program:
    """Return the program with the whole work's concept. The rubric asks for the functions first."""
    if len(report.named("passed")) < len(report.results):
        return between(program, "I", "I")
    if program.lowest_concept:
        return program
    return between(program, "D", "A" if program.status == "unplayed" else "D")


def grade_team_work(history: History) -> History:
    """Return the history with its team-work concept, and the reason for it."""
    concept, reason = _team_concept(history)
    return replace(history, concept=concept, reason=reason)


def _team_concept(history: History) -> tuple[Concept | None, TeamReason]:
    lines_by_day: Counter[str] = Counter()
    for day in history.work:
        lines_by_day[day["day"]] += day["lines"]
    lines = lines_by_day.total()
    if history.is_shallow:
        return None, "shallow"
    if not history.work:
        return "I", "no_code"
    # The course gives D to a student with no commit, but we cannot know which student that is.
    if len({day["author"] for day in history.work}) < history.students:
        return None, "fewer_authors"
    if sum(day["commits"] for day in history.work) < _FEWEST_COMMITS:
        return "C", "few_commits"
    if 100 * history.most_lines_in_an_hour >= _PERCENT_IN_AN_HOUR * lines:
        return "C", "one_hour"
    if len(lines_by_day) < _FEWEST_DAYS:
        return "B", "few_days"
    if 100 * max(lines_by_day.values()) > _MOST_PERCENT_IN_A_DAY * lines:
        return "B", "one_day"
    return "A", "steady"


def with_history(program: Program, history: History | None) -> Program:
    """Return the program with its history, and the final concept: the lower of their two."""
    program = replace(program, history=history)
    if not (history and history.concept and program.lowest_concept and program.highest_concept):
        return program
    order = get_args(Concept)
    lowest = min(program.lowest_concept, history.concept, key=order.index)
    highest = min(program.highest_concept, history.concept, key=order.index)
    return replace(
        program,
        final_concept=lowest if program.concept else None,
        lowest_final_concept=lowest,
        highest_final_concept=highest,
    )
