"""A check as pytest tests, with one test for each exercise."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import pytest

from ludoteca.checker.built_in import possible_results
from ludoteca.checker.display import report as display
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.report import Report
from ludoteca.errors import LudotecaError
from ludoteca.words import Words

_WHOLE_PROGRAM = "program"


def make_tests(
    assignment: JudgedAssignment, check: Callable[[], Report], words: Words
) -> Callable[[str], None]:
    """Return a test that pytest runs for each exercise. The first to run calls `check`."""

    @cache
    def report() -> Report:
        try:
            return display.for_student(check())
        except FileNotFoundError as error:
            cause = words("tests_find_no_work", path=Path(error.filename))
        except LudotecaError as error:
            cause = error.message(words.lang)
        return Report({}, error=cause, lang=words.lang)

    names = possible_results(assignment) + ([_WHOLE_PROGRAM] if assignment.judge_program else [])

    have_run: set[str] = set()

    @pytest.mark.parametrize("exercise", names)
    def test_exercise(exercise: str) -> None:
        have_run.add(exercise)
        _give_verdict(exercise, report(), have_run, words)

    return test_exercise


def _give_verdict(name: str, report: Report, have_run: set[str], words: Words) -> None:
    """Fail or skip the test, unless the exercise passed. A failure shows only the report."""
    if report.error:
        pytest.fail(display.text(report), pytrace=False)
    if report.program and name == _WHOLE_PROGRAM:
        # We may be unable to play a right game, but one that crashed has a fault to show.
        if report.program.status == "unplayed" and not report.program.quote:
            pytest.skip(report.program.detail or words("test_does_not_apply"))
        if report.program.status != "works":
            pytest.fail(display.closing_text(report), pytrace=False)
        return
    if name in report.absent:
        pytest.fail(words("report_absent", names=[name]), pytrace=False)
    if name not in report.results:
        pytest.skip(words("test_does_not_apply"))
    not_passed = [each for each, result in report.results.items() if result.status != "passed"]
    if name not in not_passed:
        return
    if report.in_steps and name != not_passed[0]:
        advice = words("test_of_a_later_step", step=not_passed[0])
        # Without the test of the step that fails, a run of only skips would count as a success.
        if not_passed[0] not in have_run:
            pytest.fail(advice, pytrace=False)
        pytest.skip(advice)
    pytest.fail(display.exercise_text(name, report), pytrace=False)
