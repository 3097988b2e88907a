"""The built-in assignments, gathered from each game's module `homework`."""

from collections.abc import Mapping
from dataclasses import replace

from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.work import Definition
from ludoteca.errors import OptionError
from ludoteca.games import GAMES
from ludoteca.text import folded

BUILT_IN: dict[str, JudgedAssignment] = {
    assignment.name: assignment
    for game in GAMES
    for assignment in game.load("homework").ASSIGNMENTS
}
# Each game's usual assignment has the game's own name.
USUAL = [BUILT_IN[game.name] for game in GAMES]


class _AnyExercises(JudgedAssignment):
    """What is checked when no assignment is named: each game that the student has begun."""

    @property
    def wanted(self) -> dict[str, tuple[str, ...]]:
        return {name: aliases for game in USUAL for name, aliases in game.wanted.items()}

    def recognises(self, name: str, definition: Definition) -> bool:
        """Return whether an alias is meant for this game. Any program may have a `score`."""
        game = next((game for game in USUAL if name in game.wanted), None)
        if game is not None and folded(definition.name) != folded(name):
            named_games = [other.name for other in USUAL if _is_named_for(definition, other)]
            if game.name not in named_games and (game.keywords or named_games):
                return False
        return super().recognises(name, definition)

    def fitted(self, found: Mapping[str, Definition]) -> JudgedAssignment:
        possible = [game for game in USUAL if found.keys() & game.wanted]
        certain = [game for game in possible if _is_certain(game, found)]
        begun = [game.fitted(found) for game in certain or possible]
        exercises = [exercise for game in begun for exercise in game.exercises]
        return JudgedAssignment(
            "",
            exercises,
            optional=frozenset(exercise.name for exercise in exercises),
            alternatives=frozenset(name for game in begun for name in _alternatives(game, found)),
            remark=next((game.remark for game in begun if game.remark), None),
            problem=next((game.problem for game in begun if game.problem), None),
            forms_taken=next((game.forms_taken for game in USUAL if game.forms_taken), None),
        )


def _alternatives(game: JudgedAssignment, found: Mapping[str, Definition]) -> frozenset[str]:
    """Return the exercises of which one is enough.

    An alias may be a helper's name. But whoever uses the exercises' own names means each of them.
    """
    written = game.alternatives & found.keys()
    has_an_alias = any(found[name].facts.own_name not in ("", name) for name in written)
    return game.alternatives if has_an_alias else frozenset()


def _is_named_for(definition: Definition, game: JudgedAssignment) -> bool:
    """Return whether the definition's name, or its file's, has one of the game's keywords."""
    file = definition.file
    # A live object has no file, but its module has the file's name.
    if file is None and not definition.facts.is_ours:
        file = definition.facts.module
    names = folded(f"{definition.name} {file}")
    return any(word in names for word in game.keywords)


def _is_certain(game: JudgedAssignment, found: Mapping[str, Definition]) -> bool:
    """Return whether the work is surely about this game. Any game may have a `play`."""
    # Its aliases were counted only because they were named for it.
    if game.keywords:
        return True
    names = found.keys() & game.wanted
    return any(game.recognises(name, replace(found[name], name=name)) for name in names)


ANY = _AnyExercises(
    "",
    [exercise for game in USUAL for exercise in game.exercises],
    modules={name: module for game in USUAL for name, module in game.modules.items()},
    own_files=tuple(name for game in USUAL for name in game.own_files),
)


def built_in(name: str | None) -> JudgedAssignment:
    """Return the assignment of this name. None gives one that judges whatever has been begun."""
    if name is not None and name not in list(BUILT_IN):
        choices = tuple(BUILT_IN)
        raise OptionError("unknown_option", option="assignment", value=name, choices=choices)
    return ANY if name is None else BUILT_IN[name]


def possible_results(assignment: JudgedAssignment) -> list[str]:
    """Return the name of each exercise that may turn out to be due. In Hog, the term decides."""
    names, own = list(assignment.names), {each.name for each in assignment.exercises}
    # The kata's steps are not functions to look for, and the scorer is not one of its results.
    if own <= assignment.wanted.keys():
        of_other_terms = assignment.wanted.keys() - own
        for other in BUILT_IN.values():
            names += [each.result_name for each in other.exercises if each.name in of_other_terms]
    return list(dict.fromkeys(names))


def is_built_in(assignment: JudgedAssignment) -> bool:
    """Return whether this is one of our own assignments, unchanged."""
    return any(assignment is ours for ours in [ANY, *BUILT_IN.values()])
