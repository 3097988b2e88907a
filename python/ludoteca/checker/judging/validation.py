"""Finding the mistakes in a teacher's exercise, before any student is judged by it."""

import inspect

from ludoteca.checker.examples import Examples
from ludoteca.checker.exercise import Exercise
from ludoteca.checker.failures import CheckError, blame
from ludoteca.checker.guard import Guard, Stopped
from ludoteca.words import Words

_REFEREE_SECONDS = 10.0
_LONGEST_CALL = 200


def validate_exercise(exercise: Exercise, guard: Guard, words: Words) -> None:
    """Raise CheckError unless the referee answers every case, and passes its own exercise."""
    _validate_methods(exercise, words)
    if isinstance(exercise, Examples):
        return
    latest_call = exercise.name

    def find_mistake() -> str | None:
        """Return the catalogue's key for the mistake, if there is one."""
        nonlocal latest_call
        answers = []
        for arguments, _ in exercise.all_cases():
            latest_call = exercise.call(exercise.name, arguments)[:_LONGEST_CALL]
            expected = exercise.expect(arguments)
            asked_again = exercise.observe(exercise.referee, arguments)
            if not exercise.accepts(arguments, expected, asked_again):
                return "referee_varies"
            answers.append(expected)
        if not answers:
            return "no_cases"
        return "referee_gives_none" if all(answer is None for answer in answers) else None

    try:
        mistake = guard.run(exercise.result_name, find_mistake, _REFEREE_SECONDS)
    except (Exception, SystemExit, Stopped) as error:
        failure = blame("teacher", error, words)
        failure.cause = words("referee_failed", call=latest_call, cause=failure.cause)
        if isinstance(error, Exception):
            failure.cause += words("referee_may_raise")
        raise failure from None
    if mistake:
        raise CheckError("teacher", words(mistake, call=latest_call))


def _validate_methods(exercise: Exercise, words: Words) -> None:
    """Raise CheckError if a subclass's method cannot take the arguments that we will give it."""
    for name, ours in inspect.getmembers(Exercise, inspect.isfunction):
        if name.startswith("_"):
            continue
        parameters = list(inspect.signature(ours).parameters)
        try:
            inspect.signature(getattr(exercise, name)).bind(*parameters[1:])
        except TypeError:
            method = f"{type(exercise).__name__}.{name}"
            cause = words("wrong_parameters", method=method, parameters=parameters)
            raise CheckError("teacher", cause) from None
