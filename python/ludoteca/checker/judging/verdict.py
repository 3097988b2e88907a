"""The verdict on one definition of one exercise."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ludoteca.checker.difference import first_difference
from ludoteca.checker.judging.causes import Diagnosis, prints_the_answer
from ludoteca.checker.judging.exercise import JudgedExercise, NeverAnswered, WrongAnswer
from ludoteca.checker.judging.sweep import Sweep, best_sweep
from ludoteca.checker.report import Result
from ludoteca.checker.showing import show, show_hint, show_printed
from ludoteca.checker.work import Definition
from ludoteca.words import Words
from ludoteca_runner.answers import shortened


class Verdict(NamedTuple):
    """The `result` of one `definition`. If it failed, a `doubt` says why it may yet be right."""

    definition: Definition
    result: Result
    doubt: str | None = None


def verdict_on(
    exercise: JudgedExercise,
    definition: Definition,
    asked_for: Collection[str],
    words: Words,
    strict: bool,
) -> Verdict:
    """Try the definition on every case. A stub is unwritten, but keeps its failing call.

    `asked_for` has the names of all the assignment's functions and classes.
    """
    borrowed = Result("unwritten", hint=words("hint_borrowed"), file=definition.file)
    if exercise.is_ours and definition.facts.is_ours:
        return Verdict(definition, borrowed)
    sweep = best_sweep(exercise, definition, strict)
    if sweep.stop == "stopped_borrowing":
        return Verdict(definition, borrowed)
    result = Result(
        "passed",
        sweep.cases_tried,
        file=definition.file,
        form=show_hint(sweep.exercise.form, words),
        warnings=[_warning(sweep, wrong, words) for wrong in sweep.excused.values()],
        total_cases=len(sweep.exercise.answer_key),
    )
    if sweep.failure is None:
        return Verdict(definition, result)
    is_stub = sweep.found_a_stub()
    result, doubt = _failed(result, sweep, sweep.failure, is_stub, words), None
    # A function that returns no answer to any case is surely not right, whatever it prints.
    if not is_stub:
        with suppress(NeverAnswered):
            doubt = exercise.doubt(definition, sweep.failure, asked_for)
    return Verdict(definition, result, show_hint(doubt, words))


def _failed(
    result: Result, sweep: Sweep, failure: WrongAnswer, is_stub: bool, words: Words
) -> Result:
    """Return the result with the call that failed, both answers, and a hint."""
    exercise, only_prints = sweep.exercise, prints_the_answer(sweep, failure)
    diagnosis = Diagnosis(sweep, failure, words)
    diagnosis.run()
    expected, got = exercise.contrast(diagnosis.wrong.expected, diagnosis.wrong.got)
    excuse = exercise.excuse(failure.case.arguments, failure.expected, failure.got)
    # A cause may quote what the student's code said, and that code has seen the hidden cases.
    causes = [words("hint_prints")] if only_prints else [diagnosis.cause, excuse]
    hints = [exercise.hint] if exercise.hidden else [*causes, exercise.hint]
    difference = None
    if exercise.is_compared_exactly(failure.case.arguments):
        difference = first_difference(expected, got, exercise.tolerance, words)
    return replace(
        result,
        status="unwritten" if is_stub and not only_prints else "failed",
        call=diagnosis.call,
        expected=show(expected, words),
        got=show(got, words),
        hint=" ".join(filter(None, (show_hint(hint, words) for hint in hints))) or None,
        typed=exercise.typed and shortened(exercise.typed.removesuffix("\n")),
        printed=show_printed(diagnosis.printed),
        difference=difference,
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
