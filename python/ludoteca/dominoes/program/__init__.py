"""Playing a student's whole game of dominoes, whose questions we have never seen.

`add_program_verdict` is the one way in. `verdict` finds the main program, and a `Trial` plays many
games of it. In each, `watching` has the runner run the program, and a `Player` answers it. Then
`rules`, `results` and `views` say what the games show, and `rubric` turns that into a concept.
`results` compares the `endings` with the engine's, by their `announcements` and their `patterns`.
`screens` chooses what a teacher should see of whatever is still unknown.
`history` reads the commits, from which `rubric` suggests the team-work concept and the final one.
"""

from dataclasses import replace

from ludoteca.checker.failures import CheckError
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.program_report import Program
from ludoteca.checker.report import Report
from ludoteca.checker.repositories.git import Repository, Version
from ludoteca.checker.working_copy import WorkingCopy
from ludoteca.dominoes.program.history import read_history
from ludoteca.dominoes.program.rubric import grade_whole_work, with_history
from ludoteca.dominoes.program.verdict import play_program
from ludoteca.words import Words
from ludoteca_runner import browser


def add_program_verdict(
    report: Report, assignment: JudgedAssignment, version: Version | None, copy: WorkingCopy | None
) -> Report:
    """Return the report on the six functions, with its `program` filled in.

    `version` is None if the work could not be unpacked, and `copy` if it is not worth running.
    Raise CheckError at an error that is not the student's fault.
    """
    program = Program("absent")
    if copy:
        try:
            program = play_program(copy, assignment.wanted, Words(report.lang))
        except CheckError as error:
            if error.source != "student":
                raise
            program = Program("unplayed", detail=error.cause)
        copy.runner.close()
    history = read_history(version, program.file) if version else None
    if browser.IN_BROWSER and version and Repository.holding(version.path, program.file):
        report = replace(report, notes=[*report.notes, Words(report.lang)("no_git_in_a_browser")])
    program = with_history(grade_whole_work(report, program), history)
    return replace(report, program=program)
