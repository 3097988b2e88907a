"""A mark is right, or there is none.

A doubt is a sentence that names something which may have cost the work some points, and says what
settles it. Work that has lost no points is in no doubt.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ludoteca.checker.program_report import Program
from ludoteca.checker.report import Report
from ludoteca.words import Words


@dataclass(kw_only=True)
class Remarks:
    """What we noticed while getting some work ready. The `notes` cannot change its mark."""

    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def has_lost_nothing(report: Report) -> bool:
    """Return whether the work has every point, and if it is a whole program, the best concept."""
    if program := report.program:
        concept = program.final_concept if program.history else program.concept
        return _has_every_point(report) and concept == "A"
    return _has_every_point(report)


def _has_every_point(report: Report) -> bool:
    return report.error is None and bool(report.results) and report.mark == report.out_of


def unless_in_doubt(report: Report, doubts: Sequence[str]) -> Report:
    """Return the report, but without any mark or concept that the doubts may have lowered."""
    if not doubts or has_lost_nothing(report) or report.mark is None:
        return report
    if report.program and _has_every_point(report):
        program = replace(report.program, notes=[*doubts, *report.program.notes])
        return replace(report, program=_without_a_concept(program))
    return without_a_mark(report, doubts)


def without_a_mark(report: Report, doubts: Sequence[str]) -> Report:
    """Return the report with all that was found, but with the doubts in place of its mark."""
    error = " ".join([Words(report.lang)("there_is_no_mark"), *dict.fromkeys(doubts)])
    is_said = report.error is None or report.error in error
    notes = report.notes if is_said else [report.error or "", *report.notes]
    program = report.program and _without_a_concept(report.program)
    return replace(report, error=error, in_doubt=True, notes=notes, program=program)


def _without_a_concept(program: Program) -> Program:
    return replace(
        program,
        concept=None,
        lowest_concept=None,
        highest_concept=None,
        final_concept=None,
        lowest_final_concept=None,
        highest_final_concept=None,
    )
