"""The judge's side of a check, from top to bottom. `ludoteca_runner.runner` tells the other side.

The judge holds the referees, the right answers and the points. It never runs a student's code. It
asks a runner to make each call, and compares the answer that comes back with its own.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ludoteca.checker.built_in import ANY
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.judging.causes import Diagnosis
from ludoteca.checker.judging.exercise import JudgedExercise, WrongAnswer
from ludoteca.checker.judging.fix_first import with_fix_first
from ludoteca.checker.judging.marking import Findings, write_report, write_unfinished_report
from ludoteca.checker.judging.sweep import Sweep, best_sweep
from ludoteca.checker.loading.loader import live_work, load_work
from ludoteca.checker.loading.renaming import apply_renamings, with_students_names
from ludoteca.checker.report import ExerciseStatus, Report, Result
from ludoteca.checker.runner import NoStandIn, Runner
from ludoteca.checker.sandbox.transport import OutOfTime
from ludoteca.checker.showing import show, show_hint
from ludoteca.checker.work import Definition, StudentFiles, Work
from ludoteca.errors import OptionError
from ludoteca.words import Words

TIME_LIMIT = 180
_LONGEST_TIME_LIMIT = 86_400
# One exercise that passes outweighs any number that fail.
_MERIT: dict[ExerciseStatus, int] = {"passed": 1000, "failed": 1, "unwritten": 0}


@dataclass(frozen=True)
class Settings:
    """How to check. `renamings` gives the student's own name for some of the exercises."""

    assignment: JudgedAssignment
    words: Words
    renamings: Mapping[str, str] = field(default_factory=dict)
    strict: bool = False
    """Whether a warning is a failure."""
    teachers_files: Collection[Path] = ()
    """Files such as the marks, which are nobody's work. The assignment's own need not be named."""
    time_limit: float = TIME_LIMIT
    """The seconds that one submission may take."""

    def __post_init__(self) -> None:
        if isinstance(self.time_limit, bool) or not isinstance(self.time_limit, int | float):
            raise TypeError("expected a number of seconds as the time limit")
        if not 1 <= self.time_limit <= _LONGEST_TIME_LIMIT:
            limits = {"lowest": 1, "highest": _LONGEST_TIME_LIMIT}
            raise OptionError("out_of_range", option="time_limit", **limits)


class _Verdict(NamedTuple):
    definition: Definition
    result: Result


def find_work(runner: Runner, files: StudentFiles | None, settings: Settings) -> Work:
    """Return the functions that are in the student's files, or among the runner's live objects."""
    asked, words = settings.assignment, settings.words
    # A teacher's own exercise may use our engines, but ours may not.
    runner.use(asked.access(has_engines=not all(each.is_ours for each in asked.judged)))
    if files is None:
        runner.load({}, ANY.modules)
        return live_work(runner, asked.wanted)
    work = load_work(
        runner,
        files,
        with_students_names(asked.wanted, settings.renamings),
        # A teacher's file may borrow built-in exercises, whose course hands out modules.
        {**ANY.modules, **asked.modules} if asked.file else asked.modules,
        words,
        own_files=asked.own_files,
        recognises=asked.recognises,
    )
    apply_renamings(work, asked.wanted, settings.renamings, words)
    return work


def judge(work: Work, settings: Settings) -> Report:
    """Judge each exercise that was written or is due, and return the report."""
    asked, words, strict = settings.assignment, settings.words, settings.strict
    candidates = _recognised(work, asked)
    due = asked.fitted({name: found[0] for name, found in candidates.items()})
    findings = Findings(work, asked, due)

    verdicts: dict[str, list[_Verdict]] = {}
    try:
        # Hidden exercises come last, in a runner and a copy of their own. So nothing that the
        # code learns there can come out in the answer to an exercise that the student is shown.
        for exercise in sorted(due.judged, key=lambda each: (each.hidden, each.is_ours)):
            if definitions := candidates.get(exercise.name):
                access = asked.access(has_engines=not exercise.is_ours, hidden=exercise.hidden)
                definitions[0].runner.use(access)
                verdicts[exercise.result_name] = [
                    _Verdict(each, _verdict(exercise, each, settings)) for each in definitions
                ]
        _choose_the_best(verdicts, findings)
        findings.verdicts = with_fix_first(findings.chosen, findings.verdicts, due, words, strict)
    except OutOfTime:
        _choose_the_best(verdicts, findings)
        return out_of_time(write_unfinished_report(findings, words, strict), settings)
    except NoStandIn as error:
        cause = words("no_stand_in", names=error.helpers)
        return replace(write_report(findings, words, strict), error=cause, in_doubt=True)
    return write_report(findings, words, strict)


def out_of_time(report: Report, settings: Settings) -> Report:
    """Return the report with no mark. Some cases were not tried, so the work may be right."""
    cause = settings.words("out_of_time", seconds=settings.time_limit)
    return replace(report, error=cause, in_doubt=True)


def _recognised(work: Work, assignment: JudgedAssignment) -> dict[str, list[Definition]]:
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


def _verdict(exercise: JudgedExercise, definition: Definition, settings: Settings) -> Result:
    """Return the result of one definition. A stub is unwritten, but keeps its failing call."""
    words = settings.words
    borrowed = Result("unwritten", hint=words("hint_borrowed"), file=definition.file)
    if exercise.is_ours and definition.facts.is_ours:
        return borrowed
    sweep = best_sweep(exercise, definition, settings.strict)
    if sweep.stop == "stopped_borrowing":
        return borrowed
    result = Result(
        "passed",
        sweep.cases_tried,
        file=definition.file,
        form=show_hint(sweep.exercise.form, words),
        warnings=[_warning(sweep, wrong, words) for wrong in sweep.excused.values()],
        total_cases=len(sweep.exercise.answer_key),
    )
    return _failed(result, sweep, sweep.failure, words) if sweep.failure else result


def _failed(result: Result, sweep: Sweep, failure: WrongAnswer, words: Words) -> Result:
    """Return the result with the call that failed, both answers, and a hint."""
    exercise, is_stub = sweep.exercise, sweep.found_a_stub()
    diagnosis = Diagnosis(sweep, failure, words)
    diagnosis.run()
    expected, got = exercise.contrast(diagnosis.wrong.expected, diagnosis.wrong.got)
    excuse = exercise.excuse(failure.case.arguments, failure.expected, failure.got)
    # A cause may quote what the student's code said, and that code has seen the hidden cases.
    hints = [exercise.hint] if exercise.hidden else [diagnosis.cause, excuse, exercise.hint]
    return replace(
        result,
        status="unwritten" if is_stub else "failed",
        call=diagnosis.call,
        expected=show(expected, words),
        got=show(got, words),
        hint=" ".join(filter(None, (show_hint(hint, words) for hint in hints))) or None,
    )


def _warning(sweep: Sweep, wrong: WrongAnswer, words: Words) -> str:
    exercise, arguments = sweep.exercise, wrong.case.arguments
    _, got = exercise.contrast(wrong.expected, wrong.got)
    return words(
        "warning_call",
        call=exercise.call(sweep.definition.called_as, arguments),
        got=show(got, words),
        excuse=show_hint(exercise.excuse(arguments, wrong.expected, wrong.got), words),
    )


def _choose_the_best(verdicts: dict[str, list[_Verdict]], findings: Findings) -> None:
    """Put the best definition of each exercise among the findings, with its verdict.

    The file that does best on the whole is preferred, so that a student's drafts are not mixed.
    """
    # What a hidden exercise found must not choose what the student is shown.
    merit_of_file: dict[str | None, int] = defaultdict(int)
    for name, rivals in verdicts.items():
        if not findings.due[name].hidden:
            for definition, result in rivals:
                merit_of_file[definition.file] += _MERIT[result.status]

    def rank(verdict: _Verdict) -> tuple[int, ...]:
        definition, result = verdict
        is_begun = result.status != "unwritten"
        return is_begun, merit_of_file[definition.file], _MERIT[result.status], result.cases

    for name in findings.due.names:
        if name in verdicts:
            findings.chosen[name], findings.verdicts[name] = max(verdicts[name], key=rank)
