"""Playing a student's whole game of dominoes, whose questions we have never seen.

`add_program_verdict` is the one way in. It sends `job.PlayProgram` to a worker, where a `Trial`
plays many games. In each, `running` runs the program and a `Player` answers it. Then
`rules`, `endings` and `views` say what the games show, and `rubric` turns that into a concept.
`history` reads the commits, from which `rubric` suggests the team-work concept and the final one.
"""

from dataclasses import replace

from ludoteca.checker import browser
from ludoteca.checker.assignment import Assignment
from ludoteca.checker.failures import CheckError
from ludoteca.checker.program_report import Program
from ludoteca.checker.report import Report
from ludoteca.checker.repositories.git import Repository, Version
from ludoteca.checker.working_copy import WorkingCopy
from ludoteca.dominoes.program.history import read_history
from ludoteca.dominoes.program.job import PlayProgram
from ludoteca.dominoes.program.rubric import grade_whole_work, with_history
from ludoteca.words import Words


def add_program_verdict(
    report: Report, assignment: Assignment, version: Version | None, work: WorkingCopy | None
) -> Report:
    """Return the report on the six functions, with its `program` filled in.

    `version` is None if the work could not be unpacked, and `work` if it is not worth running.
    Raise CheckError at an error that is not the student's fault.
    """
    program = Program("absent")
    if work:
        words = Words(report.lang)
        job = PlayProgram(handed_in=work.handed_in, wanted=assignment.wanted, words=words)
        try:
            program = work.run(job)
        except CheckError as error:
            if error.source != "student":
                raise
            program = Program("unplayed", detail=error.cause)
    history = read_history(version, program.file) if version else None
    if browser.IN_BROWSER and version and Repository.holding(version.path, program.file):
        report = replace(report, notes=[*report.notes, Words(report.lang)("no_git_in_a_browser")])
    program = with_history(grade_whole_work(report, program), history)
    return replace(report, program=program)
