"""The built-in assignments. No other part of the checker knows the rules of a game."""

from collections.abc import Mapping
from dataclasses import replace

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.assignments import bowling, dominoes, hog, old_names
from ludoteca.checker.assignments.dominoes.program import add_program_verdict
from ludoteca.checker.exercise import Exercise, Function

__all__ = ["ANY", "BUILT_IN", "GAMES", "add_program_verdict", "built_in_original", "is_built_in"]

old_names.restore()

GAMES = [hog.ASSIGNMENT, dominoes.ASSIGNMENT, bowling.ASSIGNMENT]
BUILT_IN: dict[str, Assignment] = {
    assignment.name: assignment
    for game in (hog, dominoes, bowling)
    for assignment in (game.ASSIGNMENT, *game.EDITIONS)
}


class _AnyExercises(Assignment):
    """What is checked when no assignment is named: each game that the student has begun."""

    @property
    def wanted(self) -> dict[str, tuple[str, ...]]:
        return {name: aliases for game in GAMES for name, aliases in game.wanted.items()}

    def fitted(self, found: Mapping[str, Function]) -> Assignment:
        possible = [game for game in GAMES if found.keys() & game.wanted]
        certain = [game for game in possible if _is_certain(game, found)]
        begun = [game.fitted(found) for game in certain or possible]
        exercises = [exercise for game in begun for exercise in game.exercises]
        return Assignment(
            "",
            exercises,
            optional=frozenset(exercise.name for exercise in exercises),
            remark=next((game.remark for game in begun if game.remark), None),
            problem=next((game.problem for game in begun if game.problem), None),
            forms_taken=bowling.ASSIGNMENT.forms_taken,
        )


def _is_certain(game: Assignment, found: Mapping[str, Function]) -> bool:
    """Return whether the work is surely about this game, some of whose names it has."""
    # Only Hog has an exercise whose own name, play, may belong to any game.
    if game is not hog.ASSIGNMENT:
        return True
    return any(game.recognises(name, found[name]) for name in found.keys() & game.wanted)


ANY = _AnyExercises(
    "",
    [exercise for game in GAMES for exercise in game.exercises],
    modules={name: module for game in GAMES for name, module in game.modules.items()},
    own_files=tuple(name for game in GAMES for name in game.own_files),
)


def is_built_in(assignment: Assignment) -> bool:
    """Return whether this is one of our own assignments, unchanged."""
    return any(assignment is ours for ours in [ANY, *BUILT_IN.values()])


def built_in_original(exercise: Exercise) -> Exercise | None:
    """Return the built-in exercise that this one copies, perhaps with other points, or None."""
    for assignment in BUILT_IN.values():
        for ours in assignment.exercises:
            is_alike = type(ours) is type(exercise) and ours.cases is exercise.cases
            if is_alike and ours == replace(exercise, points=ours.points, hint=ours.hint):
                return ours
    return None
