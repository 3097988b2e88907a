"""The doubts that are left once every exercise has its verdict. Each could change the mark."""

from collections.abc import Iterator, Mapping

from ludoteca.checker.judging.exercise import JudgedExercise
from ludoteca.checker.judging.marking import Findings, earns_its_points
from ludoteca.checker.report import Result
from ludoteca.checker.showing import show_hint
from ludoteca.words import Words


def exercises_without_points(findings: Findings, strict: bool) -> list[JudgedExercise]:
    """Return the exercises that are worth some points, and did not earn them."""
    due, asked = findings.due, findings.asked
    earned = {name for name, each in findings.verdicts.items() if earns_its_points(each, strict)}
    if earned & due.alternatives:
        earned |= due.alternatives
    # A file that could not be read may hold an exercise that would then be due.
    exercises = [*asked.judged, *due.judged] if findings.work.error else due.judged
    by_name = {exercise.result_name: exercise for exercise in exercises}
    return [each for name, each in by_name.items() if each.points and name not in earned]


def doubts_on_the_whole(findings: Findings, words: Words) -> Iterator[str]:
    """Yield a sentence if the work answers another assignment, or has a form that we lack."""
    work, due = findings.work, findings.due
    if problem := show_hint(due.problem, words):
        yield problem
    elif due.has_free_form and work.has_code and not work.error and not findings.chosen:
        yield words("no_form_of_ours")


def doubts_on_rivals(
    findings: Findings, at_worst: Mapping[str, Result], words: Words, strict: bool
) -> Iterator[str]:
    """Yield a sentence on the files that tie for an exercise, if the choice changes its points.

    `at_worst` has the results that the student would get if the worse files counted.
    """
    work, split_into_steps = findings.work, findings.due.split_into_steps

    def earned(result: Result) -> int:
        parts = split_into_steps(result, words).values() if split_into_steps else [result]
        return sum(earns_its_points(part, strict) for part in parts)

    exercises_by_files: dict[tuple[str, ...], list[str]] = {}
    for name, result in findings.verdicts.items():
        exercise = findings.due[name]
        rival_is_broken = exercise.name in work.broken_rivals
        rival_earns = 0 if rival_is_broken else earned(at_worst[name])
        if exercise.points and earned(result) != rival_earns:
            exercises_by_files.setdefault(tuple(work.files.get(exercise.name, ())), []).append(name)
    for files, names in exercises_by_files.items():
        yield words("rivals_differ", names=names, count=len(names), files=files)
