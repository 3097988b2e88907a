"""Turning the verdicts on a student's functions into a report, with its points and its notes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.report import Report, Result
from ludoteca.checker.showing import show_hint
from ludoteca.checker.work import Definition, Work
from ludoteca.text import folded
from ludoteca.words import Words

# How alike two names must be, for one to be a misspelling. "player" is not near enough to "play".
_NEAR_MISS = 0.82


@dataclass
class Findings:
    """What the judge found in some `work`. It was `asked` for, and `due` is what applies to it."""

    work: Work
    asked: JudgedAssignment
    due: JudgedAssignment
    chosen: dict[str, Definition] = field(default_factory=dict)
    """The definition that counts, for each exercise that has one."""
    verdicts: dict[str, Result] = field(default_factory=dict)
    unjudged: set[str] = field(default_factory=set)
    """The exercises that could not be tried fairly. The report has no result for them."""


def write_report(findings: Findings, words: Words, strict: bool) -> Report:
    """Return the report, which has a result for each exercise that was written or is due."""
    work, due = findings.work, findings.due
    misspelt = _misspelt_names(work, findings.asked, words)
    results, absent = _results_and_absent(findings, misspelt, words)
    notes = [show_hint(due.remark, words), *_notes_on_rival_files(findings, words)]
    notes += [note for name, note in misspelt.items() if name in absent or not results]
    for name in _needless_alternatives(results, due):
        if results.pop(name).status == "failed":
            notes.append(words("other_form", name=findings.chosen[name].name))

    if work.error and not findings.asked.name and not due.exercises:
        # We can read the names in a file that has a syntax error, and they show its game.
        absent = list(work.files)

    error = work.error
    if not error and not findings.chosen and not findings.unjudged and not due.problem:
        error = work.why_no_code or words("no_exercise")
        if not work.why_no_code:
            notes.append(show_hint(due.forms_taken, words))

    if due.split_into_steps and results:
        furthest = max(results.values(), key=lambda each: (each.status == "passed", each.cases))
        results = due.split_into_steps(furthest, words)
    else:
        results = _with_points(results, due, strict)
    judged_points = sum(result.out_of for result in results.values())
    return Report(
        results,
        error=error,
        absent=[name for name in absent if name not in due.alternatives],
        notes=[*filter(None, notes), *work.notes],
        lang=words.lang,
        absent_points=max(0, round(_total_points(findings) - judged_points, 6)),
        in_steps=due.split_into_steps is not None,
    )


def _results_and_absent(
    findings: Findings, misspelt: dict[str, str], words: Words
) -> tuple[dict[str, Result], list[str]]:
    """Return the results in the assignment's order, and the optional exercises that are missing."""
    results, absent = {}, []
    # After a syntax error, the function may well be there.
    no_function = None if findings.work.error else words("hint_absent")
    for exercise in findings.due.exercises:
        name = exercise.result_name
        if name in findings.unjudged:
            continue
        if name in findings.verdicts:
            results[name] = replace(findings.verdicts[name], hidden=exercise.hidden)
        elif {name, exercise.name} & findings.due.optional:
            absent.append(name)
        else:
            results[name] = Result("unwritten", hint=misspelt.get(exercise.name, no_function))
    return results, absent


def _needless_alternatives(results: dict[str, Result], assignment: JudgedAssignment) -> list[str]:
    """Return the alternatives that did not pass, if another of them did."""
    alternatives = sorted(assignment.alternatives & results.keys())
    not_passed = [name for name in alternatives if results[name].status != "passed"]
    return not_passed if len(not_passed) < len(alternatives) else []


def _with_points(
    results: dict[str, Result], assignment: JudgedAssignment, strict: bool
) -> dict[str, Result]:
    """Return the results with their points.

    One mistake costs points only once, unless `strict`. Only the first alternative has points.
    """
    alternatives = [name for name in results if name in assignment.alternatives]
    marked = {}
    for name, result in results.items():
        out_of = 0 if name in alternatives[1:] else assignment[name].points
        points = out_of if earns_its_points(result, strict) else 0
        marked[name] = replace(result, points=points, out_of=out_of)
    return marked


def earns_its_points(result: Result, strict: bool) -> bool:
    """Return whether the exercise passed, or fails only because it uses a wrong one."""
    return result.status == "passed" or (bool(result.fix_first) and not strict)


def _total_points(findings: Findings) -> float:
    """Return the assignment's points, or 0 if none was named."""
    if not findings.asked.name:
        return 0
    if findings.asked.split_into_steps:
        return sum(step.points for step in findings.asked.exercises)
    # Work that cannot be judged in full is marked out of all that was asked.
    is_judged_in_full = findings.due.exercises and not findings.due.problem
    assignment = findings.due if is_judged_in_full else findings.asked
    alternatives = [name for name in assignment.names if name in assignment.alternatives]
    return sum(assignment[name].points for name in assignment.names if name not in alternatives[1:])


def _notes_on_rival_files(findings: Findings, words: Words) -> Iterator[str]:
    """Yield a note wherever an exercise is defined in more files than the one that counted."""
    work, exercises = findings.work, defaultdict(list)
    # The choice of a file for a hidden exercise could spell out one of its cases.
    shown = [name for name in findings.chosen if not findings.due[name].hidden]
    chosen = {findings.due[name].name: findings.chosen[name] for name in shown}
    for name, definition in chosen.items():
        if rivals := tuple(file for file in work.files.get(name, []) if file != definition.file):
            exercises[definition.file, rivals].append(name)
    for (file, rivals), names in exercises.items():
        yield words("rivals", names=names, count=len(names), file=file, rivals=rivals)


def _misspelt_names(work: Work, assignment: JudgedAssignment, words: Words) -> dict[str, str]:
    """Return a "did you mean" for each missing name that one of the student's is very like."""
    wanted = assignment.wanted
    known = {folded(spelling) for name in wanted for spelling in (name, *wanted[name])}
    others = {folded(name): name for name in sorted(work.names) if folded(name) not in known}
    notes = {}
    for name in wanted:
        is_missing = not work.definitions.get(name) and name not in work.files
        if is_missing and (close := get_close_matches(folded(name), others, 1, _NEAR_MISS)):
            notes[name] = words("did_you_mean", name=name, other=others[close[0]])
    return notes
