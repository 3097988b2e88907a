"""Turning a student's work into a report."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.judging.fix_first import with_fix_first
from ludoteca.checker.judging.verdict import Judge
from ludoteca.checker.report import ExerciseStatus, Report, Result
from ludoteca.checker.showing import show_hint
from ludoteca.checker.work import Definition, Work
from ludoteca.text import folded
from ludoteca.words import Words

# How alike two names must be, for one to be a misspelling. "player" is not near enough to "play".
_NEAR_MISS = 0.82
# One exercise that passes outweighs any number that fail.
_MERIT: dict[ExerciseStatus, int] = {"passed": 1000, "failed": 1, "unwritten": 0}


class _Verdict(NamedTuple):
    definition: Definition
    result: Result


def grade(work: Work, assignment: Assignment, judge: Judge) -> Report:
    """Judge each exercise that was written or is due, and return the report."""
    words = judge.words
    candidates = _recognised(work, assignment)
    misspelt = _misspelt_names(work, assignment, words)
    asked = assignment
    assignment = asked.fitted({name: found[0].function for name, found in candidates.items()})

    verdicts = _best_verdicts(candidates, assignment, judge)
    chosen = {name: verdict.definition for name, verdict in verdicts.items()}
    judged = {name: verdict.result for name, verdict in verdicts.items()}
    judged = with_fix_first(chosen, judged, assignment, judge)

    results, absent = {}, []
    # After a syntax error, the function may well be there.
    no_function = None if work.error else words("hint_absent")
    for exercise in assignment.exercises:
        name = exercise.result_name
        if name in judged:
            results[name] = replace(judged[name], hidden=exercise.hidden)
        elif {name, exercise.name} & set(assignment.optional):
            absent.append(name)
        else:
            results[name] = Result("unwritten", hint=misspelt.get(exercise.name, no_function))

    functions = {assignment[name].name: definition for name, definition in chosen.items()}
    notes = [show_hint(assignment.remark, words), *_notes_on_rival_files(work, functions, words)]
    notes += [note for name, note in misspelt.items() if name in absent or not results]
    for name in _needless_alternatives(results, assignment):
        if results.pop(name).status == "failed":
            notes.append(words("other_form", name=chosen[name].name))

    error = work.error or show_hint(assignment.problem, words)
    if not error and not chosen:
        error = work.why_no_code or words("no_exercise")
        notes.append(show_hint(assignment.forms_taken, words))
    results = _with_points(results, assignment, judge.strict)
    # Work that cannot be judged in full is marked out of all that was asked.
    is_judged_in_full = assignment.exercises and not assignment.problem
    total = _total_points(assignment if is_judged_in_full else asked) if asked.name else 0
    return Report(
        results,
        error=error,
        absent=[name for name in absent if name not in assignment.alternatives],
        notes=[*filter(None, notes), *work.notes],
        lang=words.lang,
        absent_points=max(0, round(total - sum(result.out_of for result in results.values()), 6)),
    )


def _recognised(work: Work, assignment: Assignment) -> dict[str, list[Definition]]:
    """Leave out the functions that have an alias's name, such as `Game`, but another purpose."""
    recognised = {}
    for name, definitions in work.definitions.items():
        meant = [
            definition
            for definition in definitions
            if definition.name == name
            or definition.is_renamed
            or assignment.recognises(name, definition)
        ]
        if meant:
            recognised[name] = meant
    return recognised


def _best_verdicts(
    candidates: dict[str, list[Definition]], assignment: Assignment, judge: Judge
) -> dict[str, _Verdict]:
    """Judge every candidate, and keep the best for each exercise.

    The file that does best on the whole is preferred, so that a student's drafts are not mixed.
    """
    verdicts: dict[str, list[_Verdict]] = defaultdict(list)
    merit_of_file: dict[str | None, int] = defaultdict(int)
    for exercise in assignment.exercises:
        for definition in candidates.get(exercise.name, []):
            result = judge.verdict(exercise, definition)
            verdicts[exercise.result_name].append(_Verdict(definition, result))
            merit_of_file[definition.file] += _MERIT[result.status]

    def rank(verdict: _Verdict) -> tuple[int, ...]:
        definition, result = verdict
        is_begun = result.status != "unwritten"
        return is_begun, merit_of_file[definition.file], _MERIT[result.status], result.cases

    return {name: max(rivals, key=rank) for name, rivals in verdicts.items()}


def _needless_alternatives(results: dict[str, Result], assignment: Assignment) -> list[str]:
    """Return the alternatives that did not pass, if another of them did."""
    alternatives = sorted(assignment.alternatives & results.keys())
    not_passed = [name for name in alternatives if results[name].status != "passed"]
    return not_passed if len(not_passed) < len(alternatives) else []


def _with_points(
    results: dict[str, Result], assignment: Assignment, strict: bool
) -> dict[str, Result]:
    """Return the results with their points.

    One mistake costs points only once, unless `strict`. Only the first alternative has points.
    """
    alternatives = [name for name in results if name in assignment.alternatives]
    marked = {}
    for name, result in results.items():
        out_of = 0 if name in alternatives[1:] else assignment[name].points
        is_earned = result.status == "passed" or (bool(result.fix_first) and not strict)
        marked[name] = replace(result, points=out_of if is_earned else 0, out_of=out_of)
    return marked


def _total_points(assignment: Assignment) -> float:
    alternatives = [name for name in assignment.names if name in assignment.alternatives]
    return sum(assignment[name].points for name in assignment.names if name not in alternatives[1:])


def _notes_on_rival_files(work: Work, chosen: dict[str, Definition], words: Words) -> Iterator[str]:
    """Yield a note wherever an exercise is defined in more files than the one that counted."""
    exercises = defaultdict(list)
    for name, definition in chosen.items():
        if rivals := tuple(file for file in work.files.get(name, []) if file != definition.file):
            exercises[definition.file, rivals].append(name)
    for (file, rivals), names in exercises.items():
        yield words("rivals", names=names, count=len(names), file=file, rivals=rivals)


def _misspelt_names(work: Work, assignment: Assignment, words: Words) -> dict[str, str]:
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
