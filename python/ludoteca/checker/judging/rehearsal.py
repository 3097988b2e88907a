"""Finding a teacher's mistakes, before any student is judged by them."""

from functools import partial

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.exercise import Exercise
from ludoteca.checker.guard import Guard, Stopped
from ludoteca.checker.showing import show
from ludoteca.errors import NotationError
from ludoteca.messages import Words

_REFEREE_SECONDS = 10.0


def rehearse(assignment: Assignment, guard: Guard, words: Words) -> None:
    """Raises NotationError unless each referee answers every case, and passes its own exercise."""
    for exercise in assignment.exercises:
        asked = [exercise.name]
        try:
            guard.run(exercise.name, partial(_rehearse, exercise, guard, asked), _REFEREE_SECONDS)
        except _MistakeError as mistake:
            raise NotationError(mistake.args[0], call=asked[-1][:200]) from None
        except (Exception, SystemExit, Stopped) as error:
            raise NotationError(
                "referee_failed", call=asked[-1][:200], cause=show(error, words)
            ) from None


class _MistakeError(Exception):
    """Holds its key in the catalogue."""


def _rehearse(exercise: Exercise, guard: Guard, asked: list[str]) -> None:
    """Leaves the latest call in `asked`."""
    if type(exercise).__module__.startswith("ludoteca.checker.assignments"):
        return
    guard.step()
    cases, answers = exercise.all_cases(), []
    for arguments in (case.arguments for case in cases):
        asked[:] = [exercise.call(exercise.name, arguments)]
        answers.append(exercise.expect(arguments))
        if not exercise.accepts(
            arguments, answers[-1], exercise.observe(exercise.referee, arguments)
        ):
            raise _MistakeError("referee_varies")
    if not answers or all(answer is None for answer in answers):
        raise _MistakeError("referee_gives_none" if answers else "no_cases")
